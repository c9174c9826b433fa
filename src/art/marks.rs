//! A tile's resources as one picture: dots on the smallest tiles, then shapes, then their own pictures.

use super::colour::{self, BLACK, Colour, WHITE};
use super::drawing::Drawing;
use super::look::Look;
use super::{Picture, layout};
use crate::grid::Shape;

/// From this many pixels a tile, resources show.
pub const MARKS_FROM: f64 = 2.0;

/// From this many, they show as their pictures.
pub const SPRITES_FROM: f64 = 14.0;

/// The side of a lone mark with its rim, as a share of the tile's.
const LONE: f32 = 0.73;

/// The most of a tile that marks may cover.
const MOST_COVER: f32 = 2.0 / 3.0;

const SHADOW: Colour = [20, 22, 36];

/// The side of the square that holds what is on a tile of `shape`, in tiles. Only its corners stick out.
pub fn room(shape: Shape) -> f64 {
    if shape == Shape::Square { 1.0 } else { 0.86 }
}

/// The side in pixels of a tile's marks at `scale`. Small ones are the same on every grid.
pub fn side(shape: Shape, scale: f64) -> usize {
    (scale * room(shape)).max(scale.min(SPRITES_FROM)) as usize
}

/// A clear tile, `side` pixels wide, with the resources that have these `looks`.
pub fn render(looks: &[&Look], side: usize) -> Picture {
    let mut tile = Picture::clear(side, side);
    if side as f64 >= SPRITES_FROM {
        for (place, look) in looks.iter().enumerate() {
            let (x, y, size) = layout::slot(place, looks.len(), side);
            let picture = look.render(0, size, size);
            // A shadow lifts it off busy ground.
            let drop = size.div_ceil(28) as isize;
            let shadow = shadow_of(&picture);
            for (right, down) in [(drop, drop), (0, drop)] {
                tile.lay(&shadow, x + right, y + down);
            }
            tile.lay(&picture, x, y);
        }
    } else if let [look] = looks {
        let mark = lone(look, side);
        let start = |length: usize| (side - length).div_ceil(2) as isize;
        tile.lay(&mark, start(mark.width), start(mark.height));
    } else {
        share(&mut tile, looks);
    }
    tile
}

/// The mark of a resource that has a small tile of `side` pixels to itself.
pub fn lone(look: &Look, side: usize) -> Picture {
    if side == 2 {
        // The eye hardly sees the colour of a single pixel.
        return Picture::filled(1, 2, colour::opaque(look.colour));
    }
    mark(look, ((side as f32 * LONE).round() as usize).max(1))
}

fn shadow_of(picture: &Picture) -> Picture {
    let pixels = picture.pixels.iter().map(|pixel| colour::translucent(SHADOW, pixel[3] / 3)).collect();
    Picture { pixels, ..*picture }
}

/// Sets the marks out in a grid, as large as leaves the terrain its share.
fn share(tile: &mut Picture, looks: &[&Look]) {
    let side = tile.width;
    let room = (side as f32 * side as f32 * MOST_COVER) as usize;
    // Rule sets list the rarer resources later, so those are kept if pixels run out.
    let looks = &looks[looks.len().saturating_sub(room)..];
    let Some(each) = room.checked_div(looks.len()) else { return };
    let columns = (looks.len() - 1).isqrt() + 1;
    let rows = looks.len().div_ceil(columns).max(2);
    let size = each.isqrt().min(side / columns);
    let is_tall = size == 1 && each >= 2 && side >= 2 * rows;
    for (place, look) in looks.iter().enumerate() {
        let cell = if looks.len() == 2 { 3 * place } else { place };
        let start = |index: usize, count: usize, length: usize| {
            (index * side / count + (side / count - length) / 2) as isize
        };
        let mark =
            if is_tall { Picture::filled(1, 2, colour::opaque(look.colour)) } else { mark(look, size) };
        tile.lay(&mark, start(cell % columns, columns, mark.width), start(cell / columns, rows, mark.height));
    }
}

/// The mark of a resource in `size` by `size` pixels, with as much of a rim as there is room for.
fn mark(look: &Look, size: usize) -> Picture {
    let (fill, rim) = (colour::opaque(look.colour), colour::opaque(rim_of(look.colour)));
    if size <= 2 {
        return Picture::filled(size, size, fill);
    }
    // Shapes need an odd width for their points. The pixel or two left over go to the rim.
    let (body, inset) = match size {
        3 => (2, 0),
        _ if size.is_multiple_of(2) => (size - 1, 0),
        _ => (size - 2, 1),
    };
    let filled = silhouette(look, body);
    let is_filled = |x: usize, y: usize| {
        let (x, y) = (x.wrapping_sub(inset), y.wrapping_sub(inset));
        x < body && y < body && filled[y * body + x]
    };
    let is_hole = |at: usize| at.abs_diff(inset + body / 2) <= body / 7;
    let pixel = |at: usize| {
        let (x, y) = (at % size, at / size);
        let is_shadow = is_filled(x, y.wrapping_sub(1)) || size > 3 && is_filled(x.wrapping_sub(1), y);
        if is_filled(x, y) {
            if look.symbol.hollow && body >= 3 && is_hole(x) && is_hole(y) { rim } else { fill }
        } else if is_shadow || inset > 0 && (is_filled(x + 1, y) || is_filled(x, y + 1)) {
            rim
        } else {
            colour::CLEAR
        }
    };
    Picture { width: size, height: size, pixels: (0..size * size).map(pixel).collect() }
}

/// Which pixels of a square `side` wide the resource's shape covers.
fn silhouette(look: &Look, side: usize) -> Vec<bool> {
    let shape = look.symbol.shape;
    let read = |lines: &str| lines.chars().filter(|&dot| dot != ' ').map(|dot| dot == '#').collect();
    match side {
        ..3 => vec![true; side * side],
        3 => read(shape.pixels()[0]),
        5 => read(shape.pixels()[1]),
        _ => {
            let mut picture = Picture::clear(side, side);
            if let Some(drawing) =
                Drawing::of_shapes("5 5 54 54", &format!(r#"<path d="{}"/>"#, shape.outline()))
            {
                drawing.draw_on(&mut picture);
            }
            picture.pixels.iter().map(|pixel| pixel[3] > 110).collect()
        }
    }
}

/// A dark rim for a light colour and a pale one for a dark, so that one of the two shows on any ground.
fn rim_of(fill: Colour) -> Colour {
    if colour::lightness(fill) > 0.42 {
        colour::mix(fill, BLACK, 0.72)
    } else {
        colour::mix(fill, WHITE, 0.9)
    }
}

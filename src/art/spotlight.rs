//! Makes one resource stand out at any zoom: the map is veiled, and each tile that holds it gets a badge.

use super::colour::{self, Pixel};
use super::marks::{self, SPRITES_FROM};
use super::scene::{Scene, each_holding};
use super::stamp::Stamp;
use super::{Cutout, Picture};
use crate::world::ResourceId;

/// What lies over the rest of the map.
pub const VEIL: Pixel = colour::translucent([18, 22, 32], 120);

const DISC: Pixel = colour::opaque([255, 250, 232]);

/// Badges are from the first of these pixels wide to the second, or as wide as their tiles.
const SIDES: (f64, f64) = (5.0, 22.0);

/// The share of the map that badges would cover if none overlapped. The rarer the resource, the larger they are.
const COVER: f64 = 0.16;

/// Badges of small tiles move to a mesh of this many pixels, so that their number follows the cutout.
const MESH: isize = 2;

/// Draws a badge on every tile that holds resource `id`.
pub fn draw_badges(picture: &mut Picture, scene: Scene<'_>, id: ResourceId) {
    let (side, look) = (badge_side(scene, id), &scene.art.resources[id.index()]);
    let mesh = if scene.cutout.scale < MESH as f64 { MESH } else { 1 };
    let Cutout { left, top, width, height, .. } = scene.cutout;
    let (mut corners, mut is_taken) = (Vec::new(), vec![false; (width + side) * (height + side)]);
    each_holding(scene, 1 << id.0, side as isize + MESH, |brick, _| {
        let corner = |pixels: &std::ops::Range<isize>, start: isize| {
            let first = (2 * start + pixels.start + pixels.end - side as isize).div_euclid(2);
            first - first.rem_euclid(mesh) - start
        };
        let (x, y) = (corner(brick.xs, left), corner(brick.ys, top));
        let [column, row] = [x, y].map(|at| (at + side as isize) as usize);
        if column < width + side
            && row < height + side
            && !std::mem::replace(&mut is_taken[row * (width + side) + column], true)
        {
            corners.push((x, y));
        }
    });
    let mark = if side as f64 >= SPRITES_FROM {
        look.render(0, side * 4 / 5, side * 4 / 5)
    } else {
        marks::lone(look, side - usize::from(side > 6))
    };
    let (disc, inset) = (Stamp::from(disc(side)), (side - mark.width) as isize / 2);
    let mark = Stamp::from(mark);
    corners.iter().for_each(|&(x, y)| disc.press(picture, x, y));
    corners.iter().for_each(|&(x, y)| mark.press(picture, x + inset, y + inset));
}

fn badge_side(Scene { map, topology, cutout, .. }: Scene<'_>, id: ResourceId) -> usize {
    let holders: usize =
        (0..map.rows()).map(|row| map.row(row).iter().filter(|tile| tile.has(id)).count()).sum();
    let whole = Cutout::whole(topology, cutout.scale);
    let side = (COVER * whole.width as f64 * whole.height as f64 / holders.max(1) as f64).sqrt();
    side.clamp(SIDES.0, SIDES.1).max(cutout.scale * 0.94) as usize
}

fn disc(side: usize) -> Picture {
    let radius = side as f32 / 2.0;
    let pixel = |at: usize| {
        let [x, y] = [at % side, at / side].map(|at| at as f32 + 0.5 - radius);
        colour::faded(DISC, ((radius + 0.5 - x.hypot(y)) * 255.0) as u8)
    };
    Picture { width: side, height: side, pixels: (0..side * side).map(pixel).collect() }
}

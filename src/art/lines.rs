//! Resources such as rivers, which are drawn as lines that join their neighbours.

use super::Picture;
use super::colour::{self, BLACK, Colour, WHITE, hex, mix};
use super::drawing::Drawing;
use crate::grid::Position;
use crate::world::{Map, ResourceId, Tile};

/// The change of row and column to each side, clockwise from north.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Below this many pixels a tile, lines are straight and keep to whole pixels.
const CURVES_FROM: usize = 7;

/// Where the line on one tile leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    /// Whether it crosses each of [`SIDES`].
    crosses: [bool; 4],
    /// The side on which it runs into water.
    mouth: Option<usize>,
    /// Which way a straight stretch sways.
    sways_back: bool,
}

impl Course {
    /// The course of resource `id` at `position`. A line that would end beside water runs into it.
    pub fn at(map: &Map, position: Position, id: ResourceId) -> Self {
        let beside = SIDES.map(|(down, right)| {
            map.tile(Position::new(
                position.row.wrapping_add_signed(down),
                position.column.wrapping_add_signed(right),
            ))
        });
        let is_water = |tile: Tile| map.rules().terrain_of(tile).is_water();
        let mut crosses = beside.map(|tile| tile.is_some_and(|tile| tile.has(id)));
        let ends = crosses.iter().filter(|&&crosses| crosses).count() <= 1 && !is_water(map[position]);
        let mouths = (0..4).filter(|&side| ends && !crosses[side] && beside[side].is_some_and(is_water));
        let mouth = mouths.max_by_key(|side| crosses[(side + 2) % 4]);
        if let Some(side) = mouth {
            crosses[side] = true;
        }
        Self { crosses, mouth, sways_back: (position.row + position.column) % 2 == 1 }
    }

    /// The line on a tile of `width` by `height`, with a [`margin`] all round for its mouth.
    pub fn render(self, colour: Colour, width: usize, height: usize) -> Picture {
        let (left, top) = (margin(width), margin(height));
        let mut picture = Picture::clear(width + 2 * left, height + 2 * top);
        if width.min(height) < CURVES_FROM {
            self.draw_straight(&mut picture, colour, width, height);
        } else {
            let [x, y] =
                [(left, width), (top, height)].map(|(margin, length)| 64.0 * margin as f32 / length as f32);
            let view_box = format!("{} {} {} {}", -x, -y, 64.0 + 2.0 * x, 64.0 + 2.0 * y);
            if let Some(drawing) = Drawing::of_shapes(&view_box, &self.shapes(colour)) {
                drawing.draw_on(&mut picture);
            }
        }
        picture
    }

    fn draw_straight(self, picture: &mut Picture, colour: Colour, width: usize, height: usize) {
        let [north, east, south, west] = self.crosses;
        let span = |length: usize, from_start: bool, to_end: bool| {
            // The middle is the same for tiles a pixel longer, which lie among the others.
            let (start, thickness) = ((length - 1) / 2, if length < 5 { 1 } else { 2 });
            let (start, end) =
                (if from_start { 0 } else { start }, if to_end { length } else { start + thickness });
            (margin(length) + start) as isize..(margin(length) + end) as isize
        };
        let is_lone = self.crosses == [false; 4];
        picture.wash(span(width, west, east || is_lone), span(height, false, false), colour::opaque(colour));
        picture.wash(
            span(width, false, false),
            span(height, north, south || is_lone),
            colour::opaque(colour),
        );
    }

    /// SVG elements for a tile of 64 by 64.
    fn shapes(self, colour: Colour) -> String {
        let point = |side: usize, out: isize, across: isize| {
            let (down, right) = SIDES[side];
            format!("{} {}", 32 + right * out + down.abs() * across, 32 + down * out + right.abs() * across)
        };
        let sides = Vec::from_iter((0..4).filter(|&side| self.crosses[side]));
        let sway = if self.sways_back { -7 } else { 7 };
        let arm = |side: usize, sway: isize| {
            format!(
                "M{}C{} {} {}",
                point(side, 33, 0),
                point(side, 18, 0),
                point(side, 14, sway),
                point(side, 0, sway)
            )
        };
        let path = match sides[..] {
            [from, to] if to - from == 2 => arm(from, sway) + &arm(to, sway),
            [from, to] => {
                format!(
                    "M{}C{} {} {}",
                    point(from, 33, 0),
                    point(from, 12, 0),
                    point(to, 12, 0),
                    point(to, 33, 0)
                )
            }
            _ => sides.iter().map(|&side| arm(side, 0)).collect(),
        };
        let stroke = |colour: Colour, width: f32| {
            let pool = match sides.len() {
                0 => width / 2.0 + 9.0,
                2 => 0.0,
                _ => width / 2.0,
            };
            let colour = hex(colour);
            format!(
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>
                <circle cx="32" cy="32" r="{pool}" fill="{colour}"/>"#
            )
        };
        let mouth = |side: usize| {
            let [a, b, c, d, e] = [(26, -6), (42, -12), (54, 0), (42, 12), (26, 6)]
                .map(|(out, across)| point(side, out, across));
            format!(
                r#"<path d="M{a}L{b}Q{c} {d}L{e}Z" fill="{}" opacity="0.75"/>"#,
                hex(mix(colour, WHITE, 0.2))
            )
        };
        stroke(mix(colour, BLACK, 0.16), 16.0)
            + &self.mouth.map(mouth).unwrap_or_default()
            + &stroke(mix(colour, WHITE, 0.08), 12.5)
    }
}

/// How many pixels a line may reach past a tile's side of `length`.
pub fn margin(length: usize) -> usize {
    length / 4
}

/// A stretch of line, to stand for the resource where it has no picture.
pub fn sample(colour: Colour) -> Option<Drawing> {
    let course = Course { crosses: [false, true, false, true], mouth: None, sways_back: true };
    Drawing::of_shapes("0 0 64 64", &course.shapes(colour))
}

//! Resources such as rivers, which are drawn as lines that join their neighbours.

use super::Picture;
use super::colour::{self, BLACK, Colour, WHITE, hex, mix};
use super::drawing::Drawing;

use crate::grid::{Cell, Layout, Point, Shape, Tiling, Wrap};
use crate::world::{Map, ResourceId, Tile};

const MOST_SIDES: usize = 6;

/// Below this many pixels a tile, lines are straight and keep to whole pixels.
const CURVES_FROM: usize = 7;

/// Where the line on one tile leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    shape: Shape,
    /// Whether it crosses each side, clockwise from north.
    crosses: [bool; MOST_SIDES],
    /// The side on which it runs into water.
    mouth: Option<usize>,
    /// Which way a straight stretch sways.
    sways_back: bool,
}

impl Course {
    /// The course of resource `id` on `tile`, at `cell`. A line that would end beside water runs into it.
    pub fn at(map: &Map, cell: Cell, tile: Tile, id: ResourceId) -> Self {
        let topology = map.topology();
        let (tiling, mut beside) = (topology.tiling(), [None; MOST_SIDES]);
        let sides = tiling.layout().corners().len();
        for (other, cell) in beside.iter_mut().zip(tiling.sides(cell)) {
            *other = topology.wrapped(cell).map(|position| map[position]);
        }
        let is_water = |tile: Tile| map.rules().terrain_of(tile).is_water();
        let mut crosses = beside.map(|tile| tile.is_some_and(|tile| tile.has(id)));
        let ends = crosses.iter().filter(|&&crosses| crosses).count() <= 1 && !is_water(tile);
        let mouths = (0..sides).filter(|&side| ends && !crosses[side] && beside[side].is_some_and(is_water));
        let mouth = mouths.max_by_key(|side| crosses[(side + sides / 2) % sides]);
        if sides == MOST_SIDES {
            // Three hexagons meet at a corner. Leaving out the same one of their three links leaves no ring.
            for side in [0, 3] {
                crosses[side] &= !crosses[side + 1] && !crosses[(side + 5) % sides];
            }
        }
        if let Some(side) = mouth {
            crosses[side] = true;
        }
        Self { shape: tiling.shape, crosses, mouth, sways_back: (cell.row + cell.column) % 2 != 0 }
    }

    /// The line on a brick of `width` by `height`, with a [`margin`] all round for its mouth.
    pub fn render(self, colour: Colour, width: usize, height: usize) -> Picture {
        let margin = margin(width, height);
        let mut picture = Picture::clear(width + 2 * margin, height + 2 * margin);
        if width.midpoint(height) >= CURVES_FROM {
            let pitch = self.layout().pitch() * 64.0;
            let across = pitch.x * picture.width as f64 / width as f64;
            let down = pitch.y * picture.height as f64 / height as f64;
            let view_box = format!("{} {} {across} {down}", -across / 2.0, -down / 2.0);
            if let Some(drawing) = Drawing::of_shapes(&view_box, &self.shapes(colour)) {
                drawing.draw_on(&mut picture);
            }
        } else if self.shape == Shape::Square {
            self.draw_straight(&mut picture, colour, width, height);
        } else {
            self.draw_slanting(&mut picture, colour, width, height);
        }
        picture
    }

    fn layout(self) -> Layout {
        Tiling::new(self.shape, Wrap::default()).layout()
    }

    /// Dots from the middle of the brick to the middle of each side that is crossed.
    fn draw_slanting(self, picture: &mut Picture, colour: Colour, width: usize, height: usize) {
        let (pitch, steps) = (self.layout().pitch(), width.max(height));
        let thickness = if width.midpoint(height) < 5 { 1 } else { 2 };
        let pixels = |along: f64, length: usize| {
            let middle = margin(width, height) as f64 + (along + 0.5) * length as f64;
            let first = (middle - thickness as f64 / 2.0).round() as isize;
            first..first + thickness
        };
        let ways = self.layout().directions().zip(self.crosses).filter(|(_, crosses)| *crosses);
        let dots =
            ways.flat_map(|(way, _)| (1..steps).map(move |step| way * (step as f64 / steps as f64 / 2.0)));
        for Point { x, y } in dots.chain([Point::default()]) {
            picture.wash(pixels(x / pitch.x, width), pixels(y / pitch.y, height), colour::opaque(colour));
        }
    }

    fn draw_straight(self, picture: &mut Picture, colour: Colour, width: usize, height: usize) {
        let ([north, east, south, west, ..], margin) = (self.crosses, margin(width, height));
        let span = |length: usize, from_start: bool, to_end: bool| {
            // The middle is the same for tiles a pixel longer, which lie among the others.
            let (start, thickness) = ((length - 1) / 2, if length < 5 { 1 } else { 2 });
            let (start, end) =
                (if from_start { 0 } else { start }, if to_end { length } else { start + thickness });
            (margin + start) as isize..(margin + end) as isize
        };
        let is_lone = self.crosses == [false; MOST_SIDES];
        picture.wash(span(width, west, east || is_lone), span(height, false, false), colour::opaque(colour));
        picture.wash(
            span(width, false, false),
            span(height, north, south || is_lone),
            colour::opaque(colour),
        );
    }

    /// SVG elements for a tile whose centre is at 0, 0 and whose sides are 32 from that.
    fn shapes(self, colour: Colour) -> String {
        let ways = Vec::from_iter(self.layout().directions());
        let half = ways.len() / 2;
        let point = |side: usize, out: i8, across: i8| {
            // Opposite sides agree on which way is across.
            let sideways = Point::new(-ways[side % half].y, ways[side % half].x);
            let Point { x, y } = ways[side] * f64::from(out) + sideways * f64::from(across);
            format!("{x:.2} {y:.2}")
        };
        let sides = Vec::from_iter((0..ways.len()).filter(|&side| self.crosses[side]));
        let sway = if self.sways_back { -7 } else { 7 };
        let arm = |side: usize, sway: i8| {
            format!(
                "M{}C{} {} {}",
                point(side, 33, 0),
                point(side, 18, 0),
                point(side, 14, sway),
                point(side, 0, sway)
            )
        };
        let path = match sides[..] {
            [from, to] if to - from == half => arm(from, sway) + &arm(to, sway),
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
                <circle r="{pool}" fill="{colour}"/>"#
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

/// How many pixels a line may reach past a brick of `width` by `height`.
pub fn margin(width: usize, height: usize) -> usize {
    width.max(height) / 4
}

/// A stretch of line, to stand for the resource where it has no picture.
pub fn sample(colour: Colour) -> Option<Drawing> {
    let crosses = [false, true, false, true, false, false];
    let course = Course { shape: Shape::Square, crosses, mouth: None, sways_back: true };
    Drawing::of_shapes("-32 -32 64 64", &course.shapes(colour))
}

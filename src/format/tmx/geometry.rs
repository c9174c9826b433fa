//! Between Tiled's pixels and the plane on which our tiles lie.

use super::element::Element;
use crate::base::Problem;
use crate::base::text::quoted;
use crate::grid::{Cell, Point, Shape, Tiling};

/// An offset is kept within this many tiles, so that no sum of cells overflows.
const FARTHEST: f64 = 1e9;

/// How Tiled draws a map's grid.
#[derive(Clone, Copy)]
pub struct Geometry {
    /// Without wrapping. Diamonds in staggered columns lie as hexagons in columns do.
    pub tiling: Tiling,
    /// The box round a tile, in pixels.
    pub width: usize,
    pub height: usize,
    /// The length of the sides along which a hexagon's shifted lines do not overlap.
    side: usize,
    orientation: Orientation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Orientation {
    Orthogonal,
    /// Squares that are drawn turned.
    Isometric,
    Staggered,
    Hexagonal,
}

impl Orientation {
    const ALL: [(Self, &str); 4] = [
        (Self::Orthogonal, "orthogonal"),
        (Self::Isometric, "isometric"),
        (Self::Staggered, "staggered"),
        (Self::Hexagonal, "hexagonal"),
    ];
}

impl Geometry {
    /// How we export `tiling`, with about `tile_size` pixels between the centres of neighbours.
    pub fn new(tiling: Tiling, tile_size: usize) -> Self {
        let (tiling, tile) = (tiling.of_piece(Cell::default()), tiling.layout().tile_box());
        // Tiled halves these lengths in whole pixels.
        let in_steps = |length: f64, step: usize| {
            step * (length * tile_size as f64 / step as f64).round().max(1.0) as usize
        };
        let (orientation, width, height, side) = match tiling.shape {
            Shape::Square => (Orientation::Orthogonal, tile_size, tile_size, 0),
            Shape::Diamond => (Orientation::Staggered, in_steps(tile.x, 2), in_steps(tile.y, 2), 0),
            Shape::HexColumns => {
                (Orientation::Hexagonal, in_steps(tile.x, 4), in_steps(tile.y, 2), in_steps(tile.x, 4) / 2)
            }
            Shape::HexRows => {
                (Orientation::Hexagonal, in_steps(tile.x, 2), in_steps(tile.y, 4), in_steps(tile.y, 4) / 2)
            }
        };
        Self { tiling, width, height, side, orientation }
    }

    /// That of a `<map>`.
    pub fn of(map: Element) -> Result<Self, Problem> {
        let word = map.attribute("orientation").unwrap_or_else(|| "orthogonal".to_owned());
        let Some((orientation, _)) = Orientation::ALL.into_iter().find(|(_, known)| *known == word) else {
            let expected = "orthogonal, isometric, staggered or hexagonal";
            return Err(map.error(format!("the map is {}; expected {expected}", quoted(&word))));
        };
        let has = |name, value| map.attribute(name).is_some_and(|found| found == value);
        let shape = match orientation {
            Orientation::Orthogonal | Orientation::Isometric => Shape::Square,
            _ if has("staggeraxis", "x") => Shape::HexColumns,
            Orientation::Staggered => Shape::Diamond,
            Orientation::Hexagonal => Shape::HexRows,
        };
        let first_shifted = shape != Shape::Square && has("staggerindex", "even");
        let pixels = |name| map.real(name).map(|length| length as usize);
        Ok(Self {
            tiling: Tiling { shape, first_shifted, ..Tiling::default() },
            width: pixels("tilewidth")?.max(1),
            height: pixels("tileheight")?.max(1),
            side: if orientation == Orientation::Hexagonal { pixels("hexsidelength")? } else { 0 },
            orientation,
        })
    }

    /// The attributes of a `<map>` that say this.
    pub fn attributes(self) -> String {
        let Self { tiling, width, height, side, orientation } = self;
        let word = Orientation::ALL
            .into_iter()
            .find(|&(known, _)| known == orientation)
            .map_or("", |(_, word)| word);
        let plain = format!(r#"orientation="{word}" tilewidth="{width}" tileheight="{height}""#);
        let axis = if tiling.shape.shifts_columns() { "x" } else { "y" };
        let index = if tiling.first_shifted { "even" } else { "odd" };
        match orientation {
            Orientation::Orthogonal | Orientation::Isometric => plain,
            _ => format!(r#"{plain} hexsidelength="{side}" staggeraxis="{axis}" staggerindex="{index}""#),
        }
    }

    /// Whether the tiles are diamonds in staggered columns, which no map of ours has.
    pub fn has_diamond_columns(self) -> bool {
        self.orientation == Orientation::Staggered && self.tiling.shape.shifts_columns()
    }

    /// Whether the tiles are squares that are drawn turned.
    pub fn is_isometric(self) -> bool {
        self.orientation == Orientation::Isometric
    }

    /// How far a layer or group is moved from its parent, on the plane.
    pub fn offset(self, layer: Element) -> Result<Point, Problem> {
        let Point { x, y } = self.in_units(Point::new(layer.real("offsetx")?, layer.real("offsety")?));
        let offset = if self.is_isometric() { Point::new(y + x, y - x) } else { Point::new(x, y) };
        // Old files move a tile layer by whole tiles.
        let pitch = self.tiling.layout().pitch();
        let old = if layer.is("layer") {
            Point::new(layer.real("x")? * pitch.x, layer.real("y")? * pitch.y)
        } else {
            Point::default()
        };
        Ok(bounded(offset + old))
    }

    /// The cell to which `offset` carries the first, and whether it does so as exactly as can be seen.
    pub fn first_cell(self, offset: Point) -> (Cell, bool) {
        let layout = self.tiling.layout();
        let moved = layout.centre(Cell::default()) + offset;
        let cell = layout.cell_at(moved);
        (cell, (layout.centre(cell) - moved).length() < 0.001)
    }

    /// The cell under a place among the objects of a layer that is moved by `offset`.
    pub fn cell_at(self, place: Point, offset: Point) -> Cell {
        let layout = self.tiling.layout();
        let point = if self.is_isometric() {
            // There objects are measured along the grid, in tile heights both ways.
            place * (1.0 / self.height as f64)
        } else {
            self.in_units(place - self.tile() * 0.5) + layout.tile_box() * 0.5
        };
        layout.cell_at(bounded(point + offset))
    }

    /// The pixel at the centre of `cell`.
    pub fn centre(self, cell: Cell) -> Point {
        let layout = self.tiling.layout();
        let (point, unit) = (layout.centre(cell) - layout.tile_box() * 0.5, self.unit());
        let Point { x, y } = Point::new(point.x * unit.x, point.y * unit.y) + self.tile() * 0.5;
        Point::new((2.0 * x).round(), (2.0 * y).round()) * 0.5
    }

    fn tile(self) -> Point {
        Point::new(self.width as f64, self.height as f64)
    }

    fn in_units(self, pixels: Point) -> Point {
        Point::new(pixels.x / self.unit().x, pixels.y / self.unit().y)
    }

    /// The pixels to a unit of the plane.
    fn unit(self) -> Point {
        let (Point { x, y }, shape, pitch) = (self.tile(), self.tiling.shape, self.tiling.layout().pitch());
        let apart = |length: f64, overlaps| if overlaps { length.midpoint(self.side as f64) } else { length };
        Point::new(apart(x, shape.shifts_columns()) / pitch.x, apart(y, shape.shifts_rows()) / pitch.y)
    }
}

fn bounded(Point { x, y }: Point) -> Point {
    Point::new(x.clamp(-FARTHEST, FARTHEST), y.clamp(-FARTHEST, FARTHEST))
}

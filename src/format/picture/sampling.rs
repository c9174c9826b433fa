//! Where in a picture each tile looks.

use crate::base::{Cancelled, Progress};
use crate::grid::{Cell, Grid, Layout, Point, Position, Size, Topology};

/// The most samples along a tile's side.
const MOST_SAMPLES: usize = 8;

/// An even lattice of samples in each tile of a map that a picture is stretched over.
pub struct Sampling {
    pixels: Size,
    tiles: Size,
    layout: Layout,
    /// Where the picture's corner is on the plane. A ragged edge reaches as far past the picture as short of it.
    corner: Point,
    /// The pixels to a unit of the plane.
    scale: Point,
    /// From a tile's centre to each of its samples.
    offsets: Vec<Point>,
}

impl Sampling {
    /// The samples of `map` in a picture of `pixels`.
    pub fn new(pixels: Size, map: Topology) -> Self {
        let (tiles, layout) = (map.size(), map.tiling().layout());
        let (period, tile) = (layout.period(tiles), layout.tile_box());
        let scale = Point::new(pixels.columns as f64 / period.x, pixels.rows as f64 / period.y);
        // A tile that does not fill its box gets an odd lattice, so that at least its centre is inside.
        let odd = usize::from(tile != layout.pitch());
        let lattice = move |side: f64, scale: f64| {
            let count = ((side * scale).ceil() as usize).min(MOST_SAMPLES) | odd;
            (0..count).map(move |sample| side * ((sample as f64 + 0.5) / count as f64 - 0.5))
        };
        let offsets = lattice(tile.y, scale.y)
            .flat_map(|y| lattice(tile.x, scale.x).map(move |x| Point::new(x, y)))
            .filter(|&offset| layout.cell_at(layout.centre(Cell::default()) + offset) == Cell::default())
            .collect();
        Self { pixels, tiles, layout, corner: (layout.extent(tiles) - period) * 0.5, scale, offsets }
    }

    /// The samples of a plain square map of `tiles`.
    pub fn of_squares(pixels: Size, tiles: Size) -> Self {
        Self::new(pixels, Topology::new(tiles, Default::default()))
    }

    /// How many samples a tile has.
    pub fn count(&self) -> usize {
        self.offsets.len()
    }

    /// How far down and across each sample of `tile` lies, in pixels from the picture's corner.
    pub fn points(&self, tile: Position) -> impl Iterator<Item = (f64, f64)> {
        let centre = self.layout.centre(tile) - self.corner;
        let inside = |place: f64, pixels: usize| place.clamp(0.0, pixels as f64 - 0.5);
        self.offsets.iter().map(move |&offset| {
            let Point { x, y } = centre + offset;
            (inside(y * self.scale.y, self.pixels.rows), inside(x * self.scale.x, self.pixels.columns))
        })
    }

    /// What `decide` makes of each tile, given the `value` at each of its samples.
    pub fn decide<S, T: Clone + Default>(
        &self,
        mut value: impl FnMut((f64, f64)) -> S,
        decide: impl Fn(&mut [S]) -> T,
        progress: &Progress,
    ) -> Result<Grid<T>, Cancelled> {
        let (mut tiles, mut samples) = (Grid::filled(self.tiles, T::default()), Vec::new());
        for (row, line) in tiles.cells_mut().chunks_mut(self.tiles.columns).enumerate() {
            progress.report(row, self.tiles.rows)?;
            for (column, tile) in line.iter_mut().enumerate() {
                samples.clear();
                samples.extend(self.points(Position::new(row, column)).map(&mut value));
                *tile = decide(&mut samples);
            }
        }
        Ok(tiles)
    }
}

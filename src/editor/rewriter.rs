use super::{Clip, Span};
use crate::base::{Cancelled, Progress};
use crate::generator::Symmetry;
use crate::grid::{Area, Cell, Mask, Position};
use crate::world::{Map, Tile};

/// Makes a copy of a map with some tiles changed. A row that is only looked at stays shared, so that caches
/// of the map stay valid.
pub struct Rewriter<'a> {
    pub map: &'a Map,
    /// Tiles outside it may be left as they are.
    pub window: Area,
    pub progress: &'a Progress,
}

impl Rewriter<'_> {
    /// Replaces each tile of `spans` by what `new` makes of its position and of itself.
    pub fn rewrite(&self, spans: Vec<Span>, new: impl Fn(Position, Tile) -> Tile) -> Result<Map, Cancelled> {
        let mut map = self.map.clone();
        for (done, span) in spans.iter().enumerate() {
            self.progress.report(done, spans.len())?;
            let (row, columns) = (span.row, span.area().intersection(self.window).columns());
            let old = map.row(row);
            let differs = |&column: &usize| new(Position::new(row, column), old[column]) != old[column];
            let Some(first) = columns.clone().find(differs) else { continue };
            for (column, tile) in (first..).zip(&mut map.row_mut(row)[first..columns.end]) {
                *tile = new(Position::new(row, column), *tile);
            }
        }
        Ok(map)
    }

    /// Does the same to the tiles of `mask`, which may be too scattered for spans.
    pub fn rewrite_mask(&self, mask: &Mask, new: impl Fn(Position, Tile) -> Tile) -> Result<Map, Cancelled> {
        let mut map = self.map.clone();
        for row in self.window.rows() {
            self.progress.report(row, map.rows())?;
            let old = self.map.row(row);
            let new = |column: usize| new(Position::new(row, column), old[column]);
            if mask.columns_in(row, self.window.columns()).any(|column| new(column) != old[column]) {
                let tiles = map.row_mut(row);
                mask.columns_in(row, self.window.columns()).for_each(|column| tiles[column] = new(column));
            }
        }
        Ok(map)
    }

    /// Puts `clip` down with its middle at `centre`, and again at each twin of that place.
    pub fn paste(&self, clip: &Clip, centre: Cell, symmetry: Symmetry) -> Result<Map, Cancelled> {
        let (size, topology) = (self.map.size(), self.map.topology());
        let clip = clip.on_grid(topology.tiling().shape);
        let landing = clip.landing(topology, centre);
        let twins = |area| symmetry.transforms(size).iter().map(move |transform| transform.area(size, area));
        let areas = landing.block().areas(topology).flat_map(|area| twins(area).chain([area]));
        let spans = areas.flat_map(|area| Span::of_area(area.intersection(self.window))).collect();
        if symmetry == Symmetry::None {
            return self.rewrite(spans, |position, tile| landing.tile(position).unwrap_or(tile));
        }
        self.rewrite(spans, |position, tile| {
            let places = std::iter::once(position).chain(symmetry.twins(size, position));
            let offers = places.filter_map(|place| Some((place, landing.tile(place)?)));
            // Where the clip overlaps its own twin, the side that holds its middle wins.
            let nearest = offers.min_by(|&(a, _), &(b, _)| {
                topology.span(centre, a).total_cmp(&topology.span(centre, b)).then(a.cmp(&b))
            });
            nearest.map_or(tile, |(_, offer)| offer)
        })
    }
}

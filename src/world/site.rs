use std::sync::Arc;

use super::{Map, Rules, Tile};
use crate::base::{Chance, Report};
use crate::grid::{Area, Cell, Point, Position, Size};

/// The one bridge from a map to a game: a copy of the tiles around a position, and a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// Squares that look as the map does within [`Site::REACH`] of the chosen tile. They run over a seam, but show
    /// no place twice, and are cut off at any other edge.
    pub land: Map,
    /// The chosen tile, in `land`.
    pub centre: Position,
    /// The chosen tile, on the whole map.
    pub origin: Position,
    pub seed: u64,
}

impl Site {
    /// How far from the chosen tile any game looks.
    pub const REACH: usize = 32;

    /// The site at `origin`, which is on `map`. Without a seed, the same place always gives the same one.
    pub fn new(map: &Map, origin: Position, seed: Option<u64>) -> Self {
        let (topology, layout) = (map.topology(), map.topology().tiling().layout());
        let (middle, half, wrap) = (layout.centre(origin), layout.tile_box() * 0.5, topology.tiling().wrap);
        let (extent, period) = (layout.extent(map.size()), layout.period(map.size()));
        let (above, rows) = span(middle.y - half.y, extent.y - half.y - middle.y, wrap.y.then_some(period.y));
        let (left, columns) =
            span(middle.x - half.x, extent.x - half.x - middle.x, wrap.x.then_some(period.x));
        let tile = |at: Position| {
            let cell = layout
                .cell_at(middle + Point::new(at.column as f64 - left as f64, at.row as f64 - above as f64));
            // A square may lie in a notch of a ragged edge.
            let nearest = |line: isize, count: usize, wraps| {
                if wraps { line } else { line.clamp(0, count as isize - 1) }
            };
            let cell =
                Cell::new(nearest(cell.row, map.rows(), wrap.y), nearest(cell.column, map.columns(), wrap.x));
            map[topology.wrapped(cell).unwrap_or(origin)]
        };
        let place = (origin.row as u64) << 32 | origin.column as u64;
        Self {
            land: Map::from_fn(Arc::clone(map.rules()), Size::new(rows, columns), tile),
            centre: Position::new(above, left),
            origin,
            seed: seed.unwrap_or_else(|| Chance::new(place).below(1_000_000_000) as u64),
        }
    }

    /// All of `map` with its markers, for a game that is played on the whole of it.
    pub fn whole(map: &Map) -> Self {
        Self { land: map.clone(), centre: Position::default(), origin: Position::default(), seed: 0 }
    }

    /// The rules of the map.
    pub fn rules(&self) -> &Rules {
        self.land.rules()
    }

    /// The tiles within `radius` of the chosen one, in reading order.
    pub fn tiles_within(&self, radius: usize) -> impl Iterator<Item = Tile> {
        Area::around(self.centre, radius, self.land.size()).positions().map(|position| self.land[position])
    }
}

/// How many lines of a site come before the chosen one, and how many it has, on a map that goes on so far `before`
/// and `after` it or repeats with a `period`.
fn span(before: f64, after: f64, period: Option<f64>) -> (usize, usize) {
    let whole = |length: f64| (length + 1e-6) as usize;
    let Some(period) = period else {
        let [before, after] = [before, after].map(|length| whole(length).min(Site::REACH));
        return (before, before + 1 + after);
    };
    let count = whole(period).clamp(1, 2 * Site::REACH + 1);
    (count / 2, count)
}

/// Why a game cannot be played at a site, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unplayable(pub String);

impl From<Unplayable> for Report {
    fn from(reason: Unplayable) -> Self {
        crate::base::Problem::error(reason).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Shape, Tiling, Wrap};
    use crate::world::fixtures::{classic, noise, tile};

    #[test]
    fn on_squares_a_site_is_a_copy_that_runs_over_the_seam() {
        let (map, origin) = (noise(&classic(), Size::new(50, 80), 1), Position::new(3, 78));
        assert_eq!(
            Site::new(&map, origin, None).land,
            map.cropped(Area::around(origin, Site::REACH, map.size()))
        );
        let site = Site::new(
            &map.clone().with_tiling(Tiling::new(Shape::Square, Wrap { x: true, y: true })),
            origin,
            None,
        );
        assert_eq!((site.land.size(), site.centre), (Size::new(50, 65), Position::new(25, 32)));
        assert!(
            site.land.tiles().all(|(at, tile)| tile == map.row((at.row + 28) % 50)[(at.column + 46) % 80])
        );
    }

    #[test]
    fn a_round_island_is_a_round_site_from_any_grid_and_corner() {
        let (size, origin, [land, sea]) =
            (Size::new(40, 30), Position::new(20, 15), ["hills", "ocean"].map(|code| tile(&classic(), code)));
        for tiling in Shape::ALL.map(|shape| Tiling::new(shape, Wrap::default())) {
            let from_origin =
                |at: Position| (tiling.layout().centre(at) - tiling.layout().centre(origin)).length();
            let map = Map::from_fn(classic(), size, |at| if from_origin(at) < 8.0 { land } else { sea })
                .with_tiling(tiling);
            let site = Site::new(&map, origin, None);
            for (at, tile) in site.land.tiles() {
                let distance = (at.row.abs_diff(site.centre.row) as f64)
                    .hypot(at.column.abs_diff(site.centre.column) as f64);
                assert!((distance - 8.0).abs() < 0.75 || (tile == land) == (distance < 8.0), "{tiling} {at}");
            }
            let map = noise(&classic(), size, 1).with_tiling(tiling);
            for corner in [Position::default(), Position::new(39, 29)] {
                let site = Site::new(&map, corner, None);
                assert_eq!(site.land[site.centre], map[corner]);
            }
        }
    }
}

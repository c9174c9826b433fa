//! Whether a place is fit to start on. It needs no game, so that starts can be placed by it.

use super::city::Hinterland;
use super::geometry::disc;
use super::{Currencies, EmpireConfig};
use crate::grid::Position;
use crate::world::Map;

/// How many citizens a first city at `position` could feed, before any advance. It is 0 where none can stand.
pub fn first_city_size(map: &Map, config: &EmpireConfig, position: Position) -> usize {
    if !map.is_passable(position) {
        return 0;
    }
    let currencies = Currencies::of(map.rules());
    let yield_at = |tile| currencies.split(map.rules().wealth_of(map[tile]));
    let tiles = disc(map.topology(), position, config.cities.reach).filter(|&tile| tile != position);
    let tiles = tiles.map(|tile| (tile, yield_at(tile))).collect();
    Hinterland::new(yield_at(position), tiles, true, &config.cities).largest_size(&config.cities)
}

/// Whether a first city at `position` would grow past the size at which a site is called poor.
pub fn can_grow(map: &Map, config: &EmpireConfig, position: Position) -> bool {
    first_city_size(map, config, position) > config.cities.poor_size
}

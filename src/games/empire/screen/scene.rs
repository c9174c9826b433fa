//! What the screen may show of a game, worked out once for each change.

use crate::analysis::starts::{Claim, Territory};
use crate::empire::{City, CitySighting, Game, PlayerId, Unit};
use crate::games::empire::play::Play;
use crate::grid::{Grid, Position, Size};
use crate::world::Map;

/// How much of a tile the person at the screen knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Hidden,
    Remembered,
    Seen,
}

/// The game through the eyes at the screen.
pub struct Scene {
    /// That of the [`Play`] that it shows.
    pub version: u64,
    pub map: Map,
    pub light: Grid<Light>,
    pub borders: Territory,
    pub cities: Vec<CitySighting>,
    pub units: Vec<Unit>,
    pub ruins: Vec<Position>,
}

impl Scene {
    /// The scene of `play`. It keeps the map of the `last` one if that is the same, so that it is not painted again.
    pub fn of(play: &Play, last: Option<Self>) -> Self {
        let (game, view) = (play.game(), play.view());
        let map = view.map_or_else(|| game.map(), |view| view.map());
        let light = |at| match view {
            Some(view) if !view.is_explored(at) => Light::Hidden,
            Some(view) if !view.sees(at) => Light::Remembered,
            _ => Light::Seen,
        };
        let (cities, units) = match view {
            Some(view) => (
                view.known_cities().collect(),
                view.own_units().chain(view.foreign_units()).cloned().collect(),
            ),
            None => {
                (game.cities().iter().map(|city| city.sighting()).collect(), game.units().cloned().collect())
            }
        };
        Self {
            version: play.version,
            map: last.map(|last| last.map).filter(|last| *last == map).unwrap_or(map),
            light: Grid::from_fn(game.size(), light),
            borders: borders(game.size(), |at| view.map_or_else(|| game.owner(at), |view| view.owner(at))),
            cities,
            units,
            ruins: view.map_or_else(|| game.ruins().collect(), |view| view.ruins().collect()),
        }
    }
}

/// The borders and cities at the end of an earlier turn.
pub struct Past {
    pub turn: u32,
    pub borders: Territory,
    /// Their sizes were not recorded, and are 0.
    pub cities: Vec<CitySighting>,
}

impl Past {
    pub fn of(game: &Game, turn: u32) -> Self {
        let owners = game.history().borders(game.size(), turn);
        let as_it_was = |city: &City| {
            game.history().founding(city).filter(|&(founded, _)| founded <= turn)?;
            let owner = owners[city.position]?;
            Some(CitySighting { owner, size: 0, has_walls: false, wounds: 0, ..city.sighting() })
        };
        let cities = game.cities().iter().filter_map(as_it_was).collect();
        Self { turn, borders: borders(game.size(), |at| owners[at]), cities }
    }
}

/// The tiles of a map of `size`, each with its `owner`.
fn borders(size: Size, owner: impl Fn(Position) -> Option<PlayerId>) -> Territory {
    Territory(Grid::from_fn(size, |at| owner(at).map_or(Claim::Nobody, |owner| Claim::Player(owner.0))))
}

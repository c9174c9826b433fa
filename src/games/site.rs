use crate::base::{Chance, Report};
use crate::grid::{Area, Position};
use crate::world::{Map, Rules, Tile};

/// The one bridge from a map to a game: a copy of the tiles around a position, and a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// The tiles within [`Site::REACH`] of the chosen one, cut off at the map's edge.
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
        let area = Area::around(origin, Self::REACH, map.size());
        let place = (origin.row as u64) << 32 | origin.column as u64;
        Self {
            land: map.cropped(area),
            centre: Position::new(origin.row - area.corner.row, origin.column - area.corner.column),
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

/// Why a game cannot be played at a site, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unplayable(pub String);

impl From<Unplayable> for Report {
    fn from(reason: Unplayable) -> Self {
        crate::base::Problem::error(reason).into()
    }
}

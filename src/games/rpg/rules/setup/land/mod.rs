//! A world made of tiles.

mod planning;
mod rooms;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::wilds::TileContents;
use crate::base::Chance;
use crate::games::rpg::rules::room::Service;
use crate::grid::{Grid, Position};
use crate::world::{Map, Role, Site, StoredTiles};

/// Even a small land draws from this many names, so that it does not always get the first few.
const NAME_NUMBERS: usize = 1000;

/// Tiles, and where the camp, the shops and the final foe are. A room is worked out when it is asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredLand", into = "StoredLand")]
pub struct Land {
    tiles: Map,
    /// How far the walk from the camp is, for each tile that is a room.
    steps: Grid<Option<usize>>,
    /// The number of each tile's name, in reading order. No two are the same.
    name_numbers: Vec<usize>,
    plan: Plan,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Plan {
    seed: u64,
    camp: Position,
    lair: Position,
    /// The first are those near the camp, one of each.
    services: Vec<(Position, Service)>,
    #[serde(rename = "lore")]
    contents: Arc<TileContents>,
}

#[derive(Serialize, Deserialize)]
struct StoredLand {
    tiles: StoredTiles,
    plan: Plan,
}

impl Land {
    fn new(tiles: Map, steps: Grid<Option<usize>>, plan: Plan) -> Self {
        let mut name_numbers: Vec<usize> = (0..tiles.size().cells().max(NAME_NUMBERS)).collect();
        Chance::new(plan.seed).shuffle(&mut name_numbers);
        Self { tiles, steps, name_numbers, plan }
    }

    /// The services near the camp, and the lair.
    pub fn signposts(&self) -> impl Iterator<Item = (Position, &'static str)> {
        let near = self.plan.services.iter().take(Service::ALL.len());
        near.map(|&(place, service)| (place, service.name())).chain([(self.plan.lair, "Lair")])
    }

    pub fn tiles(&self) -> &Map {
        &self.tiles
    }

    /// Text that differs between any two lands that differ in their tiles or seed.
    pub fn identity(&self) -> String {
        format!("{} {} {}", self.plan.seed, self.plan.camp, StoredTiles::of(&self.tiles).identity())
    }
}

/// The money that the tile at `place` yields, or all its wealth under rules that have no money.
fn worth(tiles: &Map, place: Position) -> i64 {
    let wealth = tiles.rules().wealth_of(tiles[place]);
    tiles.rules().wealth_with_role(Role::Money).map_or_else(|| wealth.total(), |money| wealth.amount(money))
}

impl From<Land> for StoredLand {
    fn from(land: Land) -> Self {
        Self { tiles: StoredTiles::of(&land.tiles), plan: land.plan }
    }
}

impl TryFrom<StoredLand> for Land {
    type Error = String;

    fn try_from(StoredLand { tiles, plan }: StoredLand) -> Result<Self, String> {
        let tiles = tiles.restore()?;
        if tiles.rows().max(tiles.columns()) > 2 * Site::REACH + 1 {
            return Err("the stored tiles do not make up a site".to_owned());
        }
        if !tiles.size().contains(plan.camp) {
            return Err("the camp is not on the stored tiles".to_owned());
        }
        let steps = planning::steps_from(plan.camp, &tiles);
        Ok(Self::new(tiles, steps, plan))
    }
}

//! Units and their orders.

use serde::{Deserialize, Serialize};

use super::{PlayerId, UnitKind};
use crate::grid::Position;

/// Names one unit for a whole game. Later units have greater ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnitId(pub u32);

impl UnitId {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a worker can do to the tile that it stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Takes every danger away.
    Clean,
    /// Takes away the resource with this place in the rule set, for a gain at once.
    Strip(u8),
}

/// What a unit goes on doing, turn after turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Goes to a tile, or next to it if it is taken. It never attacks.
    Go(Position),
    /// A settler goes to a tile and founds a city there.
    Settle(Position),
    /// Goes to look at what is hidden, and searches ruins, until nothing is left within reach.
    Explore,
    /// A worker does one job where it stands.
    Work(Job),
    /// A worker cleans every danger inside the borders, the nearest first.
    AutoWork,
    /// Stays, until a hostile unit comes next to it.
    Rest,
    /// Stays for this turn only.
    Skip,
}

/// A settler, worker or soldier. No two share a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub owner: PlayerId,
    pub kind: UnitKind,
    pub position: Position,
    /// The steps that it can still take this turn. An attack needs one, and uses up all.
    pub moves: usize,
    pub order: Option<Order>,
    /// The turns that a worker has put into its job.
    pub turns_worked: u32,
    /// The health that it has lost.
    #[serde(default)]
    pub wounds: u32,
    /// The tiles that its order still leads over, the last first.
    pub(super) path: Vec<Position>,
    pub(super) is_alive: bool,
}

impl Unit {
    /// Whether it can still do something this turn, and has not been told what.
    pub fn needs_orders(&self) -> bool {
        self.order.is_none() && self.moves > 0
    }

    pub(super) fn set_order(&mut self, order: Option<Order>) {
        self.order = order;
        self.turns_worked = 0;
        self.path.clear();
    }
}

//! What happens in a game.

use serde::{Deserialize, Serialize};

use super::player::PlayerSet;
use super::{AdvanceId, CityId, Find, Item, PlayerId, UnitId, UnitKind, Yield};
use crate::grid::Position;

/// How a game ended. A team is named by its best player, and [`Game::winners`](super::Game::winners) has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// All the others are out.
    Conquest(PlayerId),
    /// The best score at the turn limit.
    Score(PlayerId),
    /// The best scores at the turn limit are equal.
    Draw,
}

impl Ending {
    /// Who won, if anyone did.
    pub fn winner(self) -> Option<PlayerId> {
        match self {
            Self::Conquest(winner) | Self::Score(winner) => Some(winner),
            Self::Draw => None,
        }
    }
}

/// Something that happened. [`Game::describe`](super::Game::describe) words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub turn: u32,
    /// Who did it, or whose unit or city it befell.
    pub player: PlayerId,
    pub position: Option<Position>,
    pub what: Happening,
    /// Who may know of it.
    pub(super) witnesses: PlayerSet,
}

/// The sorts of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    /// A step, or several past the player's own units.
    Moved {
        unit: UnitId,
        kind: UnitKind,
        from: Position,
    },
    /// The player saw new land, a foreign unit or changed borders.
    Revealed,
    /// A unit gave up its order, as it can get no further or has nothing left to do.
    Halted(UnitKind),
    Founded(CityId),
    Bought(CityId, Item),
    /// Without a `defender`, it was a city's militia that fought.
    Fought {
        attacker: UnitKind,
        from: Position,
        enemy: PlayerId,
        defender: Option<UnitKind>,
        /// Whether the defender fell. If not, the attacker did, unless both stand.
        won: bool,
        #[serde(default)]
        both_stand: bool,
        /// The health that the defender lost, and that the attacker did.
        #[serde(default)]
        harm: (u32, u32),
    },
    Captured {
        city: CityId,
        from: PlayerId,
    },
    Grew {
        city: CityId,
        size: usize,
    },
    Starved {
        city: CityId,
        size: usize,
    },
    Learnt(AdvanceId),
    /// A unit of the player's searched ruins.
    Found(Find),
    /// The player, who alone is told, has first seen this rival or been seen by it.
    Met(PlayerId),
    TruceEnded,
    PeaceOffered(PlayerId),
    /// The player let this rival's offer lapse.
    PeaceRefused(PlayerId),
    PeaceMade {
        with: PlayerId,
        until: u32,
    },
    PeaceEnded(PlayerId),
    Cleaned,
    /// `resource` and `danger` are places in the rule set.
    Stripped {
        resource: u8,
        gain: Yield,
        danger: Option<u8>,
    },
    /// A unit left because its upkeep could not be paid.
    Deserted(UnitKind),
    Eliminated,
    TurnBegan,
    Ended(Ending),
}

impl Event {
    /// Whether `player` saw it or is told of it.
    pub fn is_known_to(&self, player: PlayerId) -> bool {
        self.witnesses.contains(player)
    }

    /// Whether undoing it would leave the player knowing more than before.
    pub fn forbids_undo(&self) -> bool {
        use Happening::{Ended, Fought, Met, Revealed, Stripped, TurnBegan};
        matches!(self.what, Revealed | Met(_) | Fought { .. } | Stripped { .. } | TurnBegan | Ended(_))
    }
}

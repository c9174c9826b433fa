//! What two players have agreed, or may.

use serde::{Deserialize, Serialize};

use crate::empire::PlayerId;

/// An offer of peace, and what became of it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Treaty {
    pub from: PlayerId,
    pub to: PlayerId,
    pub state: TreatyState,
    /// The last turn of the peace, or else of the wait for another offer.
    pub until: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TreatyState {
    Offered,
    Lapsed,
    Made,
}

impl Treaty {
    pub fn is_between(&self, one: PlayerId, other: PlayerId) -> bool {
        [(one, other), (other, one)].contains(&(self.from, self.to))
    }
}

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::text::{counted, grouped};
use crate::grid::Size;

/// What a player may choose about a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub rows: usize,
    pub columns: usize,
    /// How many passages there are beyond those that join every place.
    pub interconnectivity: usize,
    /// Whether passages may cross an edge to the opposite one.
    pub wrapping: bool,
    /// The percentage of caves with treasure, and of all places with an arrow.
    pub treasure: usize,
    pub otyughs: usize,
}

impl Settings {
    /// The most rows or columns.
    pub const LONGEST_SIDE: usize = 500;
    /// The least that rows times columns may be.
    pub const FEWEST_PLACES: usize = 11;
    /// The fewest moves from the start to the end.
    pub const SHORTEST_ROUTE: usize = 5;

    /// The rows and columns.
    pub fn size(self) -> Size {
        Size::new(self.rows, self.columns)
    }

    /// Refuses what can be seen to be impossible without digging a maze.
    pub(super) fn check(self) -> Result<(), Impossible> {
        let side = 1..=Self::LONGEST_SIDE;
        if !side.contains(&self.rows) {
            Err(Impossible::Side("rows"))
        } else if !side.contains(&self.columns) {
            Err(Impossible::Side("columns"))
        } else if self.size().cells() < Self::FEWEST_PLACES {
            Err(Impossible::TooSmall(self.size()))
        } else if self.treasure > 100 {
            Err(Impossible::Treasure)
        } else if self.otyughs == 0 {
            Err(Impossible::NoOtyugh)
        } else {
            Ok(())
        }
    }

    /// The ways to make the routes of a maze longer.
    fn remedies(self) -> String {
        let remedies = [
            Some("add rows or columns"),
            (self.interconnectivity > 0).then_some("lower the interconnectivity"),
            self.wrapping.then_some("turn wrapping off"),
        ];
        crate::base::text::listed(remedies.into_iter().flatten(), "or")
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wrapping = if self.wrapping { "wrapping" } else { "no wrapping" };
        write!(f, "{}, interconnectivity {}, {wrapping}, ", self.size(), grouped(self.interconnectivity))?;
        write!(f, "{}% treasure, {}", self.treasure, counted(self.otyughs, "Otyugh"))
    }
}

/// Why some settings give no dungeon, and what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the number of {0} must be from 1 to {most}", most = Settings::LONGEST_SIDE)]
    Side(&'static str),
    #[error(
        "a dungeon of {0} is too small; add rows or columns, to make at least {least} places",
        least = Settings::FEWEST_PLACES
    )]
    TooSmall(Size),
    #[error("the treasure percentage must be from 0 to 100")]
    Treasure,
    #[error("the number of Otyughs must be at least 1, as one guards the end cave")]
    NoOtyugh,
    #[error(
        "found no two caves {} moves apart for the start and the end; {}",
        Settings::SHORTEST_ROUTE, .0.remedies()
    )]
    NoRoute(Settings),
    #[error(
        "too many Otyughs: each needs a cave of its own, away from the start; ask for at most {}, or add rows or columns",
        grouped(.room_for)
    )]
    Crowded { room_for: usize },
}

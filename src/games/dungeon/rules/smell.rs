use std::collections::BTreeSet;
use std::fmt;

use super::layout::Layout;
use crate::grid::Position;

/// How strongly a place smells of nearby Otyughs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Smell {
    Fresh,
    /// One is two moves away.
    Faint,
    /// One is within a move, or several are within two.
    Strong,
}

impl Smell {
    /// The smell in `place`. It spreads along passages, and only from the living.
    pub(super) fn at(place: Position, layout: &Layout) -> Self {
        let spread = |places: &BTreeSet<Position>| -> BTreeSet<Position> {
            let beside = places.iter().flat_map(|&from| layout.maze.passages(from).map(|(_, next)| next));
            beside.chain(places.iter().copied()).collect()
        };
        let lairs =
            |places: &BTreeSet<Position>| places.iter().filter(|&&at| layout.rooms[at].is_lair()).count();
        let near = spread(&BTreeSet::from([place]));
        match (lairs(&near), lairs(&spread(&near))) {
            (_, 0) => Self::Fresh,
            (0, 1) => Self::Faint,
            _ => Self::Strong,
        }
    }
}

impl fmt::Display for Smell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fresh => "The air is fresh.",
            Self::Faint => "There is a faint smell of rot.",
            Self::Strong => "There is a strong smell of rot!",
        })
    }
}

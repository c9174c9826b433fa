use std::fmt;

use crate::base::text::quoted;
use crate::grid::Position;
use crate::world::{Marker, Markers};

/// A start or label that was added, removed, moved or reworded. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkerChange {
    /// The place of a start among the players, or `None` for a label.
    pub player: Option<usize>,
    pub old: Option<Marker>,
    pub new: Option<Marker>,
}

impl MarkerChange {
    /// Where the marker is, or else where it was.
    pub fn position(&self) -> Position {
        self.new.as_ref().or(self.old.as_ref()).map(|marker| marker.position).unwrap_or_default()
    }
}

impl fmt::Display for MarkerChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.player {
            Some(place) => write!(f, "Start {}", place + 1)?,
            None => f.write_str("The label")?,
        }
        if let Some(marker) =
            self.old.as_ref().or(self.new.as_ref()).filter(|marker| !marker.text().is_empty())
        {
            write!(f, " {}", quoted(marker.text()))?;
        }
        let (Some(old), Some(new)) = (&self.old, &self.new) else {
            return write!(
                f,
                " is {} at {}.",
                if self.new.is_some() { "added" } else { "removed" },
                self.position()
            );
        };
        if old.position == new.position {
            write!(f, " at {}", new.position)?;
        } else {
            write!(f, " moves from {} to {}", old.position, new.position)?;
        }
        if old.text() != new.text() {
            write!(
                f,
                "{} is now {}",
                if old.position == new.position { "" } else { " and" },
                quoted(new.text())
            )?;
        }
        f.write_str(".")
    }
}

/// Starts are matched by their player. Labels have no order, so they are matched by their words or their tile.
pub fn changes(old: &Markers, new: &Markers) -> Vec<MarkerChange> {
    let start = |place: usize| MarkerChange {
        player: Some(place),
        old: old.starts.get(place).cloned(),
        new: new.starts.get(place).cloned(),
    };
    let mut changes = Vec::from_iter((0..old.starts.len().max(new.starts.len())).map(start));
    let label = |old, new| MarkerChange { player: None, old, new };
    let (mut removed, mut added) = (old.labels.clone(), new.labels.clone());
    let tests: [fn(&Marker, &Marker) -> bool; 3] =
        [|a, b| a == b, |a, b| a.text() == b.text(), |a, b| a.position == b.position];
    for is_same in tests {
        removed.retain(|old| {
            let twin = added.iter().position(|new| is_same(old, new));
            changes.extend(twin.map(|place| label(Some(old.clone()), Some(added.remove(place)))));
            twin.is_none()
        });
    }
    changes.extend(removed.into_iter().map(|old| label(Some(old), None)));
    changes.extend(added.into_iter().map(|new| label(None, Some(new))));
    changes.retain(|change| change.old != change.new);
    changes
}

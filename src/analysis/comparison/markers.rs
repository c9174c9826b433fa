use std::fmt;

use super::old_position;
use crate::base::text::quoted;
use crate::grid::{Cell, Position};
use crate::world::{Marker, Markers};

/// A start or label that was added, removed, moved or reworded. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkerChange {
    /// The place of a start among the players, or `None` for a label.
    pub player: Option<usize>,
    pub old: Option<Marker>,
    pub new: Option<Marker>,
    /// Whether both are on the same tile, once the maps are lined up.
    stays: bool,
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
        if self.stays {
            write!(f, " at {}", new.position)?;
        } else {
            write!(f, " moves from {} to {}", old.position, new.position)?;
        }
        if old.text() != new.text() {
            write!(f, "{} is now {}", if self.stays { "" } else { " and" }, quoted(new.text()))?;
        }
        f.write_str(".")
    }
}

/// Starts are matched by their player. Labels have no order, so they are matched by their words or their tile.
pub fn changes(old: &Markers, new: &Markers, corner: Cell) -> Vec<MarkerChange> {
    let same_tile = |old: &Marker, new: &Marker| old.position == old_position(new.position, corner);
    let same_text = |old: &Marker, new: &Marker| old.text() == new.text();
    let change = |player, old: Option<Marker>, new: Option<Marker>| {
        let stays = old.as_ref().zip(new.as_ref()).is_some_and(|(old, new)| same_tile(old, new));
        MarkerChange { player, old, new, stays }
    };
    let start =
        |place: usize| change(Some(place), old.starts.get(place).cloned(), new.starts.get(place).cloned());
    let mut changes = Vec::from_iter((0..old.starts.len().max(new.starts.len())).map(start));
    let label = |old, new| change(None, old, new);
    let (mut removed, mut added) = (old.labels.clone(), new.labels.clone());
    let same_in_both = |old: &Marker, new: &Marker| same_tile(old, new) && same_text(old, new);
    for is_same in [&same_in_both as &dyn Fn(&Marker, &Marker) -> bool, &same_text, &same_tile] {
        removed.retain(|old| {
            let twin = added.iter().position(|new| is_same(old, new));
            changes.extend(twin.map(|place| label(Some(old.clone()), Some(added.remove(place)))));
            twin.is_none()
        });
    }
    changes.extend(removed.into_iter().map(|old| label(Some(old), None)));
    changes.extend(added.into_iter().map(|new| label(None, Some(new))));
    changes.retain(|change| {
        !change.stays || change.old.as_ref().map(Marker::text) != change.new.as_ref().map(Marker::text)
    });
    changes
}

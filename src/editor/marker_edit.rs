//! Changes to the starts and labels.

use crate::world::{Map, Marker, MarkerId, Markers};

/// A start or a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkerKind {
    Start,
    Label,
}

impl MarkerKind {
    /// The kind of the marker `id`.
    pub fn of(id: MarkerId) -> Self {
        match id {
            MarkerId::Start(_) => Self::Start,
            MarkerId::Label(_) => Self::Label,
        }
    }

    fn list(self, markers: &Markers) -> &[Marker] {
        match self {
            Self::Start => &markers.starts,
            Self::Label => &markers.labels,
        }
    }

    fn id(self, index: usize) -> MarkerId {
        match self {
            Self::Start => MarkerId::Start(index),
            Self::Label => MarkerId::Label(index),
        }
    }
}

/// A change to one marker. It names the marker by its tile and text, since its place in the list may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MarkerEdit {
    Add(MarkerKind, Marker),
    Change {
        kind: MarkerKind,
        old: Marker,
        new: Marker,
    },
    Remove(MarkerKind, Marker),
    /// Pins or frees a start.
    Pin(Marker, bool),
    /// Puts a start in the team at this place, which may be after the last, or else in none.
    Join(Marker, Option<usize>),
}

impl MarkerEdit {
    /// What follows "Undo" in a menu.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Add(MarkerKind::Start, _) => "new start",
            Self::Add(MarkerKind::Label, _) => "new label",
            Self::Change { kind: MarkerKind::Start, .. } => "change to a start",
            Self::Change { kind: MarkerKind::Label, .. } => "change to a label",
            Self::Remove(MarkerKind::Start, _) => "removal of a start",
            Self::Remove(MarkerKind::Label, _) => "removal of a label",
            Self::Pin(..) => "change to a pin",
            Self::Join(..) => "change of team",
        }
    }

    /// The markers of `map` afterwards, or why the change cannot be made.
    pub fn applied_to(&self, map: &Map) -> Result<Markers, String> {
        let markers = map.markers();
        let find = |kind: MarkerKind, marker: &Marker| {
            let index = kind.list(markers).iter().position(|other| other == marker);
            index.ok_or("That marker has been moved or removed meanwhile.")
        };
        let mut changed = Markers::clone(markers);
        let (id, new) = match self {
            Self::Add(kind, new) => (kind.id(kind.list(markers).len()), new),
            Self::Change { kind, old, new } => (kind.id(find(*kind, old)?), new),
            Self::Remove(kind, old) => return Ok(markers.without(kind.id(find(*kind, old)?))),
            Self::Pin(start, is_pinned) => {
                changed.pin(find(MarkerKind::Start, start)?, *is_pinned);
                return Ok(changed);
            }
            Self::Join(start, team) => {
                changed.set_team(find(MarkerKind::Start, start)?, *team);
                return Ok(changed);
            }
        };
        if map.tile(new.position).is_none() {
            return Err("That tile is off the map.".to_owned());
        }
        // A start that the user puts on a tile is pinned there.
        if let MarkerId::Start(index) = id
            && markers.get(id).is_none_or(|old| old.position != new.position)
        {
            changed.pin(index, true);
        }
        changed.with(id, new.clone())
    }
}

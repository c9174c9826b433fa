//! Putting markers on the map, and taking them off.

use crate::editor::Edit;
use crate::model::editing::EditCommand;
use crate::model::starts::StartsCommand;
use crate::view::ViewContext;
use crate::world::{Map, Marker, MarkerId, Markers};

/// A start or a label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkerKind {
    Start,
    Label,
}

impl MarkerKind {
    /// The id of one more of this kind.
    pub fn next_id(self, markers: &Markers) -> MarkerId {
        match self {
            Self::Start => MarkerId::Start(markers.starts.len()),
            Self::Label => MarkerId::Label(markers.labels.len()),
        }
    }
}

/// Asks for `marker` in the place of `id`, or says why not. If it `joins`, it is part of the last undo step.
///
/// A start that the user puts on a tile is pinned there.
pub fn put(
    map: &Map,
    id: MarkerId,
    marker: Marker,
    joins: bool,
    cx: &mut ViewContext<'_>,
) -> Result<(), String> {
    let (position, old) = (marker.position, map.markers().get(id));
    let markers = map.markers().with(id, marker)?;
    let name = match (id, old) {
        (MarkerId::Start(_), None) => "new start",
        (MarkerId::Start(_), Some(_)) => "change to a start",
        (MarkerId::Label(_), None) => "new label",
        (MarkerId::Label(_), Some(_)) => "change to a label",
    };
    if matches!(id, MarkerId::Start(_)) && old.is_none_or(|old| old.position != position) {
        if let Some(old) = old.filter(|_| joins) {
            cx.send(StartsCommand::Pin(old.position, false));
        }
        cx.send(StartsCommand::Pin(position, true));
    }
    let edit = Edit::Markers { markers, name };
    cx.send(if joins { EditCommand::Extend(edit) } else { EditCommand::Apply(edit) });
    Ok(())
}

/// Asks for the marker `id` to go.
pub fn remove(map: &Map, id: MarkerId, cx: &mut ViewContext<'_>) {
    let name = if matches!(id, MarkerId::Start(_)) { "removal of a start" } else { "removal of a label" };
    cx.send(EditCommand::Apply(Edit::Markers { markers: map.markers().without(id), name }));
}

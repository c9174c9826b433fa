//! Putting markers on the map, and taking them off.

use crate::editor::{Edit, MarkerEdit, MarkerKind};
use crate::model::editing::EditCommand;
use crate::view::ViewContext;
use crate::world::{Map, Marker};

/// Asks for `new` in the place of `old`, or says why not. If it `joins`, it is part of the last undo step.
pub fn put(
    map: &Map,
    kind: MarkerKind,
    old: Option<&Marker>,
    new: Marker,
    joins: bool,
    cx: &mut ViewContext<'_>,
) -> Result<(), String> {
    let edit = match old {
        Some(old) => MarkerEdit::Change { kind, old: old.clone(), new },
        None => MarkerEdit::Add(kind, new),
    };
    edit.applied_to(map)?;
    let edit = Edit::Marker(edit);
    cx.send(if joins { EditCommand::Extend(edit) } else { EditCommand::Apply(edit) });
    Ok(())
}

/// Asks for `marker` to go.
pub fn remove(kind: MarkerKind, marker: &Marker, cx: &mut ViewContext<'_>) {
    cx.send(EditCommand::Apply(Edit::Marker(MarkerEdit::Remove(kind, marker.clone()))));
}

//! Pictures in the window: making a map of one, and tracing one.

mod form;
mod import;
mod sea_level;
mod texture;
mod tracing;

pub use import::{ImportDialog, show_dialog};
pub use tracing::TracingView;

use eframe::egui::{Key, Modifiers};

use super::action::Action;
use crate::model::picture::{PictureCommand, PictureUse};
use crate::view::view_command::MapViewCommand;

/// Asks for a picture to make a map of.
pub const IMPORT: Action =
    Action::new("New map from a picture…", |cx| cx.send(PictureCommand::Choose(PictureUse::Import)));

/// Tracing, in the View menu.
pub const TRACING: &[Action] = &[TRACE, SHOW_TRACING];

const TRACE: Action = Action::new("Trace a picture…", |cx| {
    if let Some(open) = cx.model.open() {
        cx.send(PictureCommand::Choose(PictureUse::Trace(open.id)));
    }
})
.with_map();

const SHOW_TRACING: Action =
    Action::new("Show the traced picture", |cx| cx.tell_view(MapViewCommand::ToggleTracing))
        .key(Modifiers::NONE, Key::U)
        .checked(|shown, model| {
            !shown.hides_tracing && model.open().is_some_and(|open| open.tracing.is_some())
        })
        .when(|_, model| model.open().is_some_and(|open| open.tracing.is_some()));

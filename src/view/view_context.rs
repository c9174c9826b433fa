use eframe::egui::Context;

use super::sprites::Sprites;
use super::view_command::ViewCommand;
use crate::base::Workers;
use crate::grid::Position;
use crate::model::{Command, Model, Settings};

/// What every view gets for one frame: the model to read, the art, and a way to ask for changes.
pub struct ViewContext<'a> {
    pub model: &'a Model,
    pub sprites: &'a Sprites,
    /// For pictures that are slow to paint. Work that changes the model is the app's to start.
    pub workers: &'a Workers,
    /// For actions, which have no `Ui`, to reach the clipboard.
    pub egui: &'a Context,
    pub(super) shown: Shown,
    pub(super) commands: Vec<Command>,
    pub(super) view_commands: Vec<ViewCommand>,
}

/// What the actions need to know of the window, beside the model.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub selected: Option<Position>,
    /// Whether the list of maps is hidden. The side panel then shows only for the other jobs.
    pub hides_maps: bool,
    pub hides_tracing: bool,
}

impl ViewContext<'_> {
    /// Asks the app for a change, which it makes after this frame. A change to a map is for the one drawn.
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(match self.model.open() {
            Some(open) => open.id.command(command),
            None => command.into(),
        });
    }

    /// Asks another part of the window for a change.
    pub(super) fn tell_view(&mut self, command: impl Into<ViewCommand>) {
        self.view_commands.push(command.into());
    }

    /// Asks for the settings with `change` made, if that is a change.
    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let changed = self.model.settings.with(change);
        if changed != self.model.settings {
            self.send(changed);
        }
    }
}

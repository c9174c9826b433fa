//! Opening, saving and quitting.

use eframe::egui::{Key, Modifiers};

use super::action::Action;
use crate::model::{Command, FileCommand, TabCommand};

pub const OPEN: Action =
    Action::new("Open…", |cx| cx.send(TabCommand::Choose)).key(Modifiers::COMMAND, Key::O);

pub const REOPEN: Action = Action::new("Reopen the last tabs", |cx| cx.send(TabCommand::Reopen))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::O)
    .when(|_, model| !model.last_tabs.is_empty());

pub const SAVE: Action =
    Action::new("Save", |cx| cx.send(FileCommand::Save(None))).key(Modifiers::COMMAND, Key::S).with_map();

pub const SAVE_AS: Action = Action::new("Save As…", |cx| cx.send(FileCommand::SaveAs(None)))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::S)
    .with_map();

pub const CLOSE: Action = Action::new("Close the map", |cx| {
    if let Some(open) = cx.model.open() {
        cx.send(TabCommand::Close(open.id));
    }
})
.key(Modifiers::COMMAND, Key::W)
.with_map();

pub const QUIT: Action = Action::new("Quit", |cx| cx.send(Command::quit())).key(Modifiers::COMMAND, Key::Q);

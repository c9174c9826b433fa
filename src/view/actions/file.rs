//! Opening, saving and quitting.

use eframe::egui::{Key, Modifiers};

use super::Action;
use crate::model::{Command, FileCommand, TabCommand};

pub const OPEN: Action =
    Action::new("Open…", |_, cx| cx.send(TabCommand::Choose)).key(Modifiers::COMMAND, Key::O);

pub const SAVE: Action =
    Action::new("Save", |_, cx| cx.send(FileCommand::Save(None))).key(Modifiers::COMMAND, Key::S).with_map();

pub const SAVE_AS: Action = Action::new("Save As…", |_, cx| cx.send(FileCommand::SaveAs(None)))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::S)
    .with_map();

pub const CLOSE: Action = Action::new("Close the map", |_, cx| {
    if let Some(open) = cx.model.open() {
        cx.send(TabCommand::Close(open.id));
    }
})
.key(Modifiers::COMMAND, Key::W)
.with_map();

pub const QUIT: Action =
    Action::new("Quit", |_, cx| cx.send(Command::quit())).key(Modifiers::COMMAND, Key::Q);

use std::any::Any;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Align, Key, KeyboardShortcut, Layout, MenuBar, Modifiers, Panel, RichText, Ui};

use super::screen::{Help, Screen, entry, pressed};
use super::session::{Host, Session};
use crate::base::Report;
use crate::model::game::{Exit, GameCommand, GameOffer, Launch, PlayCommand};
use crate::view::{ViewContext, bar_frame, widgets};

const LEAVE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::M);
const EXIT: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Q);
const PREFERENCES: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Comma);
const HELP: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F1);

/// A game in the window: its session, its screen, and the menu bar and help that every game has.
pub struct Running<S: Screen> {
    pub session: S::Session,
    screen: S,
    help_open: bool,
}

impl<S: Screen> Running<S> {
    /// How the menus offer the game.
    pub const OFFER: GameOffer = GameOffer {
        title: S::Session::TITLE,
        invitation: S::Session::INVITATION,
        takes_whole_map: S::Session::TAKES_WHOLE_MAP,
        check_site: S::Session::check_site,
    };

    /// Starts a session, with a fresh screen.
    pub fn start(
        launch: Launch,
        options: <S::Session as Session>::Options,
        host: &mut Host<'_>,
    ) -> Result<Box<Self>, Report> {
        let session = S::Session::start(launch, options, host)?;
        Ok(Box::new(Self { session, screen: S::default(), help_open: false }))
    }

    /// Its screen, for tests to find the tiles on.
    #[cfg(test)]
    pub fn screen(&self) -> &S {
        &self.screen
    }

    /// Passes `command` to the session, unless it answers a dialog of a game that has since been left.
    pub fn handle(&mut self, command: Box<dyn PlayCommand>, host: &mut Host<'_>) {
        let command: Box<dyn Any> = command;
        if let Ok(command) = command.downcast() {
            self.session.handle(*command, host);
        }
    }

    /// Fills the window. Says whether the player asked for the preferences.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
        let title = S::Session::TITLE;
        let mut leave = pressed(ui, LEAVE);
        let mut exit = pressed(ui, EXIT);
        self.help_open |= pressed(ui, HELP);
        let mut wants_preferences = pressed(ui, PREFERENCES);

        Panel::top("game bar").frame(bar_frame(ui)).show(ui, |ui| {
            MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding.x = 6.0;
                ui.menu_button("File", |ui| {
                    self.screen.file_menu(ui, &self.session, cx);
                    ui.separator();
                    wants_preferences |= entry(ui, "Preferences…", PREFERENCES);
                    leave |= entry(ui, "Leave the game", LEAVE);
                    exit |= entry(ui, "Exit", EXIT);
                });
                self.help_open |= ui.button("Help").clicked();
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.reset_style();
                    leave |= ui
                        .button("Back to the map")
                        .on_hover_text(ui.ctx().format_shortcut(&LEAVE))
                        .clicked();
                    ui.add_space(4.0);
                    ui.label(RichText::new(title).strong());
                });
            });
        });
        // In a small window, a bar that is always there tells of the controls below the edge.
        ui.spacing_mut().scroll = ScrollStyle::thin();
        self.screen.show(ui, &self.session, cx);

        self.help_open = self.help_open && !show_help(ui, title, &S::HELP);
        if exit || leave {
            cx.send(GameCommand::AskToLeave(if exit { Exit::FromApp } else { Exit::ToMap }));
        }
        wants_preferences
    }
}

/// Says whether it was closed.
fn show_help(ui: &Ui, title: &str, help: &Help) -> bool {
    let mut closed = false;
    let escaped = widgets::dialog(ui, &format!("{title}: how to play"), 560.0, |ui| {
        for paragraph in help.paragraphs {
            ui.label(*paragraph);
            ui.add_space(3.0);
        }
        let frame_keys = [(LEAVE, "Back to the map"), (PREFERENCES, "Theme, contrast and size of text")];
        let frame_keys = frame_keys.map(|(keys, meaning)| (ui.ctx().format_shortcut(&keys), meaning));
        let own_keys = help.controls.iter().map(|&(keys, meaning)| (keys.to_owned(), meaning));
        widgets::controls(ui, "Controls", own_keys.chain(frame_keys));
        widgets::dialog_buttons(ui, |ui| {
            let response = ui.add(widgets::primary_button(ui, "Close"));
            widgets::focus_by_default(&response);
            closed = response.clicked();
        });
    });
    closed || escaped
}

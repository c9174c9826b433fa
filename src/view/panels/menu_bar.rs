//! The menus, and the five buttons for the future.

use eframe::egui::{Align, Button, Layout, MenuBar, Ui, vec2};

use super::go_to::GoTo;
use super::rules_menu::RulesMenu;
use super::tool_bar;
use crate::base::text;
use crate::model::{OpenIn, Origin, TabCommand};
use crate::view::actions::{self, view_menu};
use crate::view::invitations::Invitations;
use crate::view::view_command::AppWindow;
use crate::view::{ViewContext, analysis, editor, starts, widgets};

/// What the menus remember between frames.
#[derive(Default)]
pub struct Menus {
    rules: RulesMenu,
    invitations: Invitations,
}

impl Menus {
    /// Shows the bar. If it is given their box, the tools come between the menus and the five buttons.
    pub fn show(&mut self, ui: &mut Ui, go_to: Option<&mut GoTo>, cx: &mut ViewContext<'_>) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.menu_button("File", |ui| {
                actions::show_in_menu(ui, actions::OPENING, cx);
                recent_files(ui, cx);
                ui.separator();
                actions::show_in_menu(ui, actions::SAVING, cx);
            });
            for (title, groups) in [
                ("Edit", editor::ACTIONS),
                ("View", view_menu::ACTIONS),
                ("Ask", analysis::ACTIONS),
                ("Starts", starts::ACTIONS),
            ] {
                ui.menu_button(title, |ui| {
                    widgets::scrolling_menu(ui, |ui| actions::show_in_menu(ui, groups, cx));
                });
            }
            ui.menu_button("Rules", |ui| {
                self.rules.show(ui, cx);
                ui.separator();
                actions::show_in_menu(ui, actions::rules::ACTIONS, cx);
            });
            ui.menu_button("Play", |ui| {
                for action in actions::play::actions(cx.model) {
                    action.menu_entry(ui, cx);
                }
                ui.separator();
                self.invitations.show_for_selected(ui, cx.shown.selected, cx);
            });
            ui.menu_button("Help", |ui| actions::show_in_menu(ui, view_menu::HELP_MENU, cx));
            if let Some(go_to) = go_to.filter(|_| cx.model.open().is_some()) {
                ui.add_space(12.0);
                ui.scope(|ui| {
                    ui.reset_style();
                    tool_bar::show(ui, go_to, cx);
                });
            }
            future_buttons(ui, cx);
        });
    }
}

fn recent_files(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let recent = &cx.model.settings.recent;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button(widgets::menu_label("Open recent"), |ui| {
            for path in recent {
                let origin = Origin::File(path.clone());
                let button = ui.button(text::shortened(&origin.title(), 60));
                if button.on_hover_text(path.display().to_string()).clicked() {
                    cx.send(TabCommand::Open(origin, OpenIn::NewTab));
                }
            }
            ui.separator();
            if ui.button("Clear this list").clicked() {
                cx.set(|settings| settings.recent.clear());
            }
        });
    });
}

fn future_buttons(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (size, gap) = (vec2(26.0, 22.0), 4.0);
    let width = (size.x + gap) * AppWindow::FUTURES as f32 - gap;
    ui.add_space((ui.available_width() - width - ui.spacing().item_spacing.x).max(0.0));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.reset_style();
        ui.spacing_mut().item_spacing.x = gap;
        for place in 0..AppWindow::FUTURES {
            if ui.add(Button::new((place + 1).to_string()).min_size(size)).clicked() {
                cx.tell_view(AppWindow::Future(place));
            }
        }
    });
}

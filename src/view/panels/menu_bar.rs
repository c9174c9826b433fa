//! The menus, and the five buttons for the future.

use eframe::egui::{Align, Button, Layout, MenuBar, Ui, vec2};

use crate::base::text;
use crate::model::{Origin, Placement, TabCommand};
use crate::view::actions::{self, view_menu};
use crate::view::{ViewContext, ViewState, analysis, editor, starts, widgets};

pub fn show(ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.menu_button("File", |ui| {
            actions::show_in_menu(ui, actions::OPENING, view, cx);
            recent_files(ui, cx);
            ui.separator();
            actions::show_in_menu(ui, actions::SAVING, view, cx);
        });
        for (title, groups) in [
            ("Edit", editor::ACTIONS),
            ("View", view_menu::ACTIONS),
            ("Ask", analysis::ACTIONS),
            ("Starts", starts::ACTIONS),
        ] {
            ui.menu_button(title, |ui| {
                widgets::scrolling_menu(ui, |ui| actions::show_in_menu(ui, groups, view, cx));
            });
        }
        ui.menu_button("Rules", |ui| {
            view.panels.rules_menu.show(ui, cx);
            ui.separator();
            actions::show_in_menu(ui, actions::rules::ACTIONS, view, cx);
        });
        ui.menu_button("Play", |ui| {
            for action in actions::play::actions(cx.model) {
                action.menu_entry(ui, view, cx);
            }
            ui.separator();
            view.panels.invitations.show_for_selected(ui, view.map.canvas.selected, cx);
        });
        ui.menu_button("Help", |ui| actions::show_in_menu(ui, view_menu::HELP_MENU, view, cx));
        future_buttons(ui, view);
    });
}

fn recent_files(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let recent = &cx.model.settings.recent;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button("Open recent", |ui| {
            for path in recent {
                let origin = Origin::File(path.clone());
                let button = ui.button(text::shortened(&origin.title(), 60));
                if button.on_hover_text(path.display().to_string()).clicked() {
                    cx.send(TabCommand::Open(origin, Placement::NewTab));
                }
            }
            ui.separator();
            if ui.button("Clear this list").clicked() {
                cx.set(|settings| settings.recent.clear());
            }
        });
    });
}

fn future_buttons(ui: &mut Ui, view: &mut ViewState) {
    let (size, gap) = (vec2(26.0, 22.0), 4.0);
    let width = (size.x + gap) * view.windows.future.len() as f32 - gap;
    ui.add_space((ui.available_width() - width - ui.spacing().item_spacing.x).max(0.0));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.reset_style();
        ui.spacing_mut().item_spacing.x = gap;
        for (open, number) in view.windows.future.iter_mut().zip(1..) {
            *open |= ui.add(Button::new(format!("{number}")).min_size(size)).clicked();
        }
    });
}

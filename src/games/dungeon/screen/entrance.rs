//! How the map shaped the dungeon, shown before the player enters.

use eframe::egui::{RichText, Ui};

use crate::games::dungeon::command::DungeonCommand;
use crate::games::dungeon::rules::Setup;
use crate::model::game::{Exit, GameCommand};
use crate::view::{ViewContext, widgets};

pub fn show(ui: &Ui, setup: &Setup, cx: &mut ViewContext<'_>) {
    let mut declined = false;
    let escaped = widgets::dialog(ui, "The dungeon below", 440.0, |ui| {
        ui.label("The land around this tile has shaped what lies under it.");
        for influence in setup.influences() {
            widgets::card(ui).inner_margin(8).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.weak(&influence.cause);
                ui.label(RichText::new(&influence.effect).strong().size(16.0));
            });
        }
        widgets::dialog_buttons(ui, |ui| {
            let enter = ui.add(widgets::primary_button(ui, "Climb down"));
            widgets::focus_by_default(&enter);
            if enter.clicked() {
                cx.send(DungeonCommand::Enter);
            }
            declined = ui.button("Stay above").clicked();
        });
    });
    if declined || escaped {
        cx.send(GameCommand::Leave(Exit::ToMap));
    }
}

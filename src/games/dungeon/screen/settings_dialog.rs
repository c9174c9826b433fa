use std::ops::RangeInclusive;

use eframe::egui::{Button, DragValue, Grid, TextEdit, Ui};

use crate::games::dungeon::command::{DungeonCommand, Restart};
use crate::games::dungeon::rules::Settings;
use crate::games::dungeon::session::DungeonSession;
use crate::view::{ViewContext, number_box, theme, widgets};

/// The settings and seed of the next dungeon, while they are being chosen.
pub struct SettingsDialog {
    settings: Settings,
    seed: String,
}

impl SettingsDialog {
    /// Starts from the settings of the dungeon being played.
    pub fn new(session: &DungeonSession) -> Self {
        Self { settings: session.game.setup().settings(), seed: String::new() }
    }

    /// Says whether it was cancelled. It outlives settings that are refused, so that they can be mended.
    pub fn show(&mut self, ui: &Ui, cx: &mut ViewContext<'_>) -> bool {
        let mut cancelled = false;
        let escaped = widgets::dialog(ui, "Dungeon settings", 440.0, |ui| {
            Grid::new("settings").num_columns(3).spacing([12.0, 7.0]).show(ui, |ui| self.show_fields(ui));
            let seed = Some(self.seed.trim()).filter(|seed| !seed.is_empty()).map(str::parse).transpose();
            if seed.is_err() {
                ui.colored_label(theme::bad(ui), format!("A seed is a whole number from 0 to {}.", u64::MAX));
            }
            widgets::dialog_buttons(ui, |ui| {
                let play = ui.add_enabled(seed.is_ok(), widgets::primary_button(ui, "Play"));
                widgets::focus_by_default(&play);
                if let Ok(seed) = seed
                    && play.clicked()
                {
                    cx.send(DungeonCommand::AskToRestart(Restart::Dig(self.settings, seed)));
                }
                let set_out = ui.add_enabled(seed.is_ok(), Button::new("Expedition of this seed"));
                if let Ok(seed) = seed
                    && set_out.on_hover_text("An expedition has settings of its own.").clicked()
                {
                    cx.send(DungeonCommand::AskToSetOut(seed));
                }
                cancelled = ui.button("Cancel").clicked();
            });
        });
        cancelled || escaped
    }

    fn show_fields(&mut self, ui: &mut Ui) {
        let Settings { rows, columns, interconnectivity, wrapping, treasure, otyughs } = &mut self.settings;
        let (side, places) = (Settings::LONGEST_SIDE, Settings::LONGEST_SIDE.pow(2));
        number(ui, "Rows", rows, 1..=side, &format!("up to {side}"));
        number(ui, "Columns", columns, 1..=side, &format!("up to {side}"));
        number(ui, "Interconnectivity", interconnectivity, 0..=2 * places, "extra passages, each a loop");
        number(ui, "Treasure", treasure, 0..=100, "% of caves; also sets the arrows");
        number(ui, "Otyughs", otyughs, 1..=places, "one guards the end");

        let label = ui.label("Wrapping");
        ui.checkbox(wrapping, "").labelled_by(label.id);
        ui.weak("passages cross the edges");
        ui.end_row();

        let label = ui.label("Seed");
        ui.add_sized([110.0, 22.0], TextEdit::singleline(&mut self.seed).hint_text("random"))
            .labelled_by(label.id);
        ui.weak("to play a shared dungeon");
        ui.end_row();
    }
}

fn number(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>, note: &str) {
    let label = ui.label(name);
    number_box::show(ui, DragValue::new(value).speed(0.2), range).labelled_by(label.id);
    ui.weak(note);
    ui.end_row();
}

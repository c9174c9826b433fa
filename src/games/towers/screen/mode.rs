//! The choice of difficulty and of endless play.

use eframe::egui::Ui;

use super::Scene;
use crate::games::towers::rules::{Action, Difficulty};

/// Shows the choices in a row.
pub fn show(ui: &mut Ui, Scene { game, actions, .. }: &mut Scene<'_>) {
    let mut mode = game.mode();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for difficulty in Difficulty::ALL {
            ui.selectable_value(&mut mode.difficulty, difficulty, difficulty.name())
                .on_hover_text(&game.config().difficulties.of(difficulty).about);
        }
        ui.add_space(4.0);
        ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, ui.visuals().weak_text_color()).into();
        ui.checkbox(&mut mode.endless, "Endless").on_hover_text("The waves go on until the keep falls.");
    });
    if mode != game.mode() {
        actions.push(Action::SetMode(mode));
    }
}

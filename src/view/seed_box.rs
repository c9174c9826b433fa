//! The seed of a dialog that dresses a map.

use eframe::egui::{Button, TextEdit, Ui};

use super::theme;
use crate::base::Chance;

/// A seed that can be typed, drawn afresh, or taken back.
pub struct SeedBox {
    /// The last seed that `text` read as.
    pub seed: u64,
    text: String,
    earlier: Vec<u64>,
}

impl Default for SeedBox {
    fn default() -> Self {
        let seed = Chance::fresh_seed();
        Self { seed, text: seed.to_string(), earlier: Vec::new() }
    }
}

impl SeedBox {
    /// Shows the box and its buttons.
    pub fn show(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let label = ui.label("Seed");
            ui.add(TextEdit::singleline(&mut self.text).desired_width(110.0)).labelled_by(label.id);
            if ui.button("Another").on_hover_text("The same choices with a new seed").clicked() {
                self.earlier.push(self.seed);
                self.text = Chance::fresh_seed().to_string();
            }
            let back = ui.add_enabled(!self.earlier.is_empty(), Button::new("Back"));
            if back.on_hover_text("The seed before this one").clicked() {
                self.text = self.earlier.pop().unwrap_or(self.seed).to_string();
            }
        });
        match self.text.trim().parse().ok().and_then(|number| Chance::seed(number).ok()) {
            Some(seed) => self.seed = seed,
            None => drop(ui.colored_label(
                theme::bad(ui),
                format!("A seed is a whole number. {} is in use.", self.seed),
            )),
        }
    }
}

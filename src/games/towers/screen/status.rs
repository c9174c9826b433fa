//! The wave, the score, the coins and the lives.

use eframe::egui::{Align, Layout, RichText, Ui};

use super::Scene;
use super::pictures::COIN;
use crate::base::text::grouped;
use crate::view::widgets;

/// Shows the status on a card.
pub fn show(ui: &mut Ui, Scene { game, pictures, .. }: &Scene<'_>) {
    let amount = |ui: &mut Ui, amount: u32, one: &str, many: &str| {
        ui.label(
            RichText::new(format!("{} {}", grouped(amount), if amount == 1 { one } else { many }))
                .size(16.0)
                .strong(),
        );
    };
    let icon = |ui: &mut Ui, name: &str, meaning: &str| {
        ui.add(pictures.sprites.picture(ui, name, 22.0).alt_text(meaning));
    };
    widgets::card(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.vertical_centered(|ui| {
            let total = if game.mode().endless {
                String::new()
            } else {
                format!(" of {}", game.config().waves.len())
            };
            ui.heading(RichText::new(format!("Wave {}{total}", game.wave())).strong());
            ui.label(format!("Score {} · {}", grouped(game.score()), game.mode()));
        });
        ui.horizontal(|ui| {
            amount(ui, game.coins(), "coin", "coins");
            icon(ui, COIN, "Coins");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                icon(ui, "towers/heart", "Lives");
                amount(ui, game.lives(), "life", "lives");
            });
        });
    });
}

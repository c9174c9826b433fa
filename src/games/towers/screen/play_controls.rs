//! The coming wave, and the buttons that work the clock.

use eframe::egui::{Button, RichText, Ui, vec2};

use super::Scene;
use super::words::{bonus_words, lives};
use crate::base::text::grouped;
use crate::games::towers::rules::{Action, EnemyKind, Game, Speed};
use crate::view::{theme, widgets};

/// Shows what comes next, Next Wave, Pause and the speeds.
pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    show_next_wave(ui, scene);
    let Scene { game, actions, .. } = scene;
    ui.horizontal(|ui| {
        let half = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 28.0);
        let next = widgets::primary_button(ui, "Next Wave").min_size(half);
        if ui.add_enabled(game.has_next_wave(), next).on_hover_text("N").clicked() {
            actions.push(Action::NextWave);
        }
        let pause = Button::new(if game.is_paused() { "Resume" } else { "Pause" }).min_size(half);
        if ui.add(pause).on_hover_text("P, or Space").clicked() {
            actions.push(Action::SetPaused(!game.is_paused()));
        }
    });
    ui.horizontal(|ui| {
        ui.label("Speed");
        for speed in Speed::ALL {
            if ui
                .selectable_label(game.speed() == speed, format!("{}×", speed.factor()))
                .on_hover_text("F")
                .clicked()
            {
                actions.push(Action::SetSpeed(speed));
            }
        }
        if game.enemies_left() > 0 {
            ui.weak(format!("{} to beat", grouped(game.enemies_left())));
        }
    });
}

fn show_next_wave(ui: &mut Ui, Scene { game, pictures, .. }: &Scene<'_>) {
    let number = game.wave() + 1;
    ui.horizontal(|ui| {
        let title = if game.has_next_wave() {
            format!("Coming in wave {number}")
        } else {
            "No more waves".to_owned()
        };
        ui.label(RichText::new(title).color(theme::accent(ui)).size(15.0));
        let bonus = game.early_bonus();
        if bonus.score > 0 || bonus.coins > 0 {
            ui.colored_label(theme::good(ui), format!("early: +{}", grouped(bonus.score))).on_hover_text(
                format!("Send it now, and beat it without losing a life, for {}.", bonus_words(bonus)),
            );
        }
    });
    ui.horizontal_wrapped(|ui| {
        let coming = game.config().roll_call(number, game.mode());
        // A second row would move Next Wave from under the pointer.
        let (side, gap) = if coming.len() > 5 { (20.0, 0.0) } else { (26.0, 5.0) };
        ui.set_min_height(26.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        for (kind, count) in coming {
            let picture = pictures.enemy_image(ui, kind, side).alt_text(format!("{count} × {}", kind.name));
            (ui.add(picture) | ui.label(count.to_string()))
                .on_hover_ui(|ui| describe(ui, game, kind, number));
            ui.add_space(gap);
        }
    });
}

fn describe(ui: &mut Ui, game: &Game, kind: &EnemyKind, wave: usize) {
    let config = game.config();
    ui.strong(format!(
        "{}, {} health",
        kind.name,
        grouped(config.health(kind, wave, game.mode().difficulty))
    ));
    ui.label(&kind.about);
    for (harm, percent) in &kind.resists {
        ui.weak(format!("Ignores {percent}% of {} damage.", harm.name()));
    }
    ui.weak(format!("Costs {} at the keep.", lives(config.lives_taken(kind, kind.passengers()))));
}

//! The coming wave, and the buttons that work the clock.

use eframe::egui::{Button, Ui, vec2};

use super::Scene;
use crate::base::text::grouped;
use crate::games::towers::rules::{Action, EnemyKind, Speed};
use crate::view::widgets;

/// Shows what comes next, Next Wave, Pause and the speeds.
pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let has_next = show_next_wave(ui, scene);
    let Scene { game, actions, .. } = scene;
    ui.horizontal(|ui| {
        let half = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 28.0);
        let next = widgets::primary_button(ui, "Next Wave").min_size(half);
        if ui.add_enabled(has_next, next).on_hover_text("N").clicked() {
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

/// Tells whether there is one.
fn show_next_wave(ui: &mut Ui, Scene { game, pictures, .. }: &Scene<'_>) -> bool {
    let (wave, number) = (game.config().waves.get(game.wave()), game.wave() + 1);
    widgets::section(ui, &wave.map_or("No more waves".to_owned(), |_| format!("Coming in wave {number}")));
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(26.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        for (code, count) in wave.iter().flat_map(|wave| wave.counts()) {
            let Some(kind) = game.config().enemy(code) else { continue };
            let picture = pictures.enemy_image(ui, kind, 26.0).alt_text(format!("{count} × {}", kind.name));
            (ui.add(picture) | ui.label(count.to_string())).on_hover_ui(|ui| describe(ui, kind, number));
            ui.add_space(5.0);
        }
    });
    wave.is_some()
}

fn describe(ui: &mut Ui, kind: &EnemyKind, wave: usize) {
    ui.strong(format!("{}, {} health", kind.name, grouped(kind.health_in(wave))));
    ui.label(&kind.about);
    for (harm, percent) in &kind.resists {
        ui.weak(format!("Ignores {percent}% of {} damage.", harm.name()));
    }
}

//! The character sheet.

use eframe::egui::{Color32, Label, ProgressBar, RichText, StrokeKind, Ui};

use super::{page, pictures};
use crate::base::text::grouped;
use crate::games::rpg::rules::{Fighter, Hero, Journey, Line};
use crate::games::rpg::session::RpgCommand;
use crate::view::{ViewContext, theme, widgets};

/// Below this share of hit points, a bar turns to the colour of danger.
const LOW_HEALTH: f32 = 0.35;

/// The hero's portrait and, unless they are a ghost, their figures and belongings.
pub fn show(ui: &mut Ui, journey: &Journey, cx: &mut ViewContext<'_>) {
    let hero = journey.hero();
    ui.horizontal(|ui| {
        ui.add(cx.sprites.picture(ui, pictures::of_hero(hero.is_ghost()), 56.0));
        ui.vertical(|ui| {
            ui.add(Label::new(RichText::new(&hero.name).heading().strong()).wrap());
            ui.weak(if hero.is_ghost() {
                "A ghost".to_owned()
            } else {
                format!("Level {}", hero.fighter.level)
            });
        });
    });
    let Some(resting_place) = journey.resting_place() else { return show_figures(ui, hero) };
    ui.label("Your stats and belongings are with your body.");
    let walk = widgets::primary_button(ui, "Walk to your body");
    if ui.add_enabled(resting_place.place != journey.place(), walk).clicked() {
        cx.send(RpgCommand::Travel(resting_place.place));
    }
}

fn show_figures(ui: &mut Ui, hero: &Hero) {
    let fighter = &hero.fighter;
    show_health(ui, "Hit points", fighter);
    show_experience(ui, hero);
    if hero.points > 0 {
        ui.colored_label(theme::good(ui), "Raise an ability on the Character screen.");
    }
    widgets::section(ui, "Abilities");
    page::show_facts(
        ui,
        ("abilities", 0),
        &[&fighter.abilities.lines()[..], &hero.combat_figures()].concat(),
    );
    widgets::section(ui, "Belongings");
    let purse = Line::Fact("Purse".to_owned(), fighter.coins.to_string());
    page::show_facts(ui, ("belongings", 0), &[&[purse][..], &hero.equipment()].concat());
    widgets::section(ui, "Bag");
    for (name, count) in fighter.gear.tally() {
        ui.label(if count > 1 { format!("{name} × {count}") } else { name });
    }
    if fighter.gear.bag.is_empty() {
        ui.weak("Empty");
    }
}

/// A bar of hit points, under `label` and their number.
pub fn show_health(ui: &mut Ui, label: &str, fighter: &Fighter) {
    let share = f32::from(fighter.hit_points) / f32::from(fighter.most_hit_points.max(1));
    let colour = if share < LOW_HEALTH { theme::bad(ui) } else { theme::good(ui) };
    show_bar(ui, format!("{label}: {}", fighter.health()), share, colour);
}

fn show_experience(ui: &mut Ui, hero: &Hero) {
    let (from, now) = (Hero::experience_for(hero.fighter.level), hero.experience);
    let (label, share) = match hero.next_level_at() {
        Some(next) => (
            format!("XP: {} of {}", grouped(now), grouped(next)),
            now.saturating_sub(from) as f32 / (next - from).max(1) as f32,
        ),
        None => (format!("XP: {}", grouped(now)), 1.0),
    };
    show_bar(ui, label, share, theme::accent(ui));
}

fn show_bar(ui: &mut Ui, label: String, share: f32, colour: Color32) {
    let label = ui.label(label);
    let colour = if share > 0.0 { colour } else { Color32::TRANSPARENT };
    let bar = ui.add(ProgressBar::new(share).desired_height(9.0).fill(colour)).labelled_by(label.id);
    // In high contrast, nothing else shows how long a full bar is.
    ui.painter().rect_stroke(
        bar.rect,
        bar.rect.height() / 2.0,
        ui.visuals().window_stroke,
        StrokeKind::Outside,
    );
}

//! Which picture in `config/art/rpg` stands for what.

use eframe::egui::{Align, Layout, Ui, vec2};

use crate::games::rpg::rules::{Service, Sign};
use crate::view::sprites::Sprites;

/// The name of the hero's picture.
pub fn of_hero(is_ghost: bool) -> &'static str {
    if is_ghost { "rpg/ghost" } else { "rpg/hero" }
}

/// The name of a sign's picture.
pub fn of_sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Body => "rpg/body",
        Sign::FinalFoe => "rpg/final-foe",
        Sign::Hostile => "rpg/foe",
        Sign::Start => "rpg/fire",
        Sign::Service(Service::Weapons) => "rpg/weapons",
        Sign::Service(Service::Armour) => "rpg/armour",
        Sign::Service(Service::Potions) => "rpg/potions",
        Sign::Service(Service::Bank) => "rpg/bank",
        Sign::Peaceful => "rpg/folk",
        Sign::Loot => "rpg/loot",
    }
}

/// A row of figures to head the main menu.
pub fn show_parade(ui: &mut Ui, sprites: &Sprites) {
    let figures = [
        (of_sign(Sign::Start), 48.0),
        (of_sign(Sign::Loot), 48.0),
        (of_hero(false), 96.0),
        (of_sign(Sign::Hostile), 48.0),
        (of_sign(Sign::FinalFoe), 48.0),
    ];
    let width: f32 = figures.iter().map(|(_, side)| side + ui.spacing().item_spacing.x).sum();
    let layout = Layout::left_to_right(Align::Max);
    ui.allocate_ui_with_layout(vec2(width, 96.0), layout, |ui| {
        for (name, side) in figures {
            ui.add(sprites.picture(ui, name, side));
        }
    });
}

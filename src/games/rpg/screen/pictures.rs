//! Which picture in `config/art/rpg` stands for what.

use eframe::egui::{Align, Layout, Ui, vec2};

use crate::base::Config;
use crate::games::rpg::rules::{Landmark, Name, Service, Sign};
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
        Sign::Landmark(Landmark::Shelter) => "rpg/shelter",
        Sign::Landmark(Landmark::Lookout) => "rpg/lookout",
        Sign::Landmark(Landmark::Monument) => "rpg/monument",
        Sign::Peaceful => "rpg/folk",
        Sign::Loot => "rpg/loot",
    }
}

/// The name of the picture of the foe called `name`, or else that of `sign`.
///
/// It goes by the name, since that is all that a save or a copy of the monsters need have in common with ours.
pub fn of_foe(name: &Name, sign: Sign, config: &Config) -> String {
    let own = format!("rpg/foes/{}", name.slug());
    if config.find(&format!("art/{own}.svg")).is_some() { own } else { of_sign(sign).to_owned() }
}

/// The name of the picture for `sign` in a room where `foe` has been seen. The final foe keeps its crown.
pub fn on_map(sign: Sign, foe: Option<&Name>, config: &Config) -> String {
    match (sign, foe) {
        (Sign::Hostile | Sign::Peaceful, Some(name)) => of_foe(name, sign, config),
        _ => of_sign(sign).to_owned(),
    }
}

/// A row of figures to head the main menu.
pub fn show_parade(ui: &mut Ui, sprites: &Sprites) {
    let figures = [
        (of_sign(Sign::Start), 48.0),
        (of_sign(Sign::Loot), 48.0),
        (of_hero(false), 96.0),
        ("rpg/foes/grey-wolf", 48.0),
        ("rpg/foes/bellringer", 48.0),
    ];
    let width: f32 = figures.iter().map(|(_, side)| side + ui.spacing().item_spacing.x).sum();
    let layout = Layout::left_to_right(Align::Max);
    ui.allocate_ui_with_layout(vec2(width, 96.0), layout, |ui| {
        for (name, side) in figures {
            ui.add(sprites.picture(ui, name, side));
        }
    });
}

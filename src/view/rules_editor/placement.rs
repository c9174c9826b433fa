//! Where the generator puts one terrain or resource.

use eframe::egui::{ComboBox, Grid, PopupCloseBehavior, Ui};

use super::fields::slider;
use crate::base::ron_edit::written;
use crate::base::text::counted;
use crate::generator::{Likes, Placement};
use crate::model::DraftCommand;
use crate::view::ViewContext;
use crate::world::{EntryEdit, ResourceId, Rules, RulesEdit, Section, TerrainId};

/// Shows where the terrain at `place` belongs.
pub fn of_terrain(ui: &mut Ui, rules: &Rules, placement: &Placement, place: usize, cx: &mut ViewContext<'_>) {
    let terrain = &rules.terrains()[place];
    let mut habitats = placement.terrains.clone();
    let rivals = rules.terrains().iter().filter(|other| other.is_water() == terrain.is_water());
    let shares: f32 = rivals.map(|other| habitats[other.code()].share.0).sum();
    let habitat = &mut habitats[terrain.code()];
    let ground = if terrain.is_water() { "sea" } else { "land" };
    let percent = 100.0 * habitat.share.0 / shares.max(f32::MIN_POSITIVE);
    ui.weak(format!("About {percent:.0}% of the {ground} in a generated world."));
    Grid::new("habitat").num_columns(2).show(ui, |ui| {
        slider(ui, "Share", "Against the shares of the other terrains", &mut habitat.share.0, 0.0..=100.0);
        likes(ui, &mut habitat.likes);
    });
    if habitats != placement.terrains {
        // All of them, since their order decides which chooses its tiles first.
        cx.send(DraftCommand::Edit(RulesEdit::Set("generator.terrains".into(), written(&habitats))));
    }
}

/// Shows where the resource at `place` belongs.
pub fn of_resource(
    ui: &mut Ui,
    rules: &Rules,
    placement: &Placement,
    place: usize,
    cx: &mut ViewContext<'_>,
) {
    let code = rules.resources()[place].code();
    let mut deposit = placement.resources[code].clone();
    let homes = Vec::from_iter(rules.terrain_ids().filter(|&id| rules.allows(id, ResourceId(place as u8))));
    show_homes(ui, rules, code, &homes, cx);
    ui.weak("How often it is found, against the other resources.");
    Grid::new("deposit").num_columns(2).show(ui, |ui| {
        for terrain in homes.iter().map(|&id| rules.terrain(id)) {
            let present = deposit.weight_on(terrain);
            let mut weight = present;
            slider(ui, &format!("On {}", terrain.name()), "At 0 it is not put there", &mut weight, 0.0..=2.0);
            if weight != present {
                deposit.set_weight_on(terrain, weight);
            }
        }
        likes(ui, &mut deposit.likes);
    });
    if deposit != placement.resources[code] {
        cx.send(DraftCommand::Edit(RulesEdit::of_part("generator", Section::Resources, code, &deposit)));
    }
}

/// The menu of the terrains that the resource with `code` counts on.
fn show_homes(ui: &mut Ui, rules: &Rules, code: &str, homes: &[TerrainId], cx: &mut ViewContext<'_>) {
    let all = rules.terrains().len();
    let title = if homes.len() == all {
        "Counts on any terrain".to_owned()
    } else {
        format!("Counts on {}", counted(homes.len(), "terrain"))
    };
    let menu = ComboBox::from_id_salt("homes")
        .selected_text(title)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let menu = menu.show_ui(ui, |ui| {
        for id in rules.terrain_ids() {
            if ui.checkbox(&mut homes.contains(&id), rules.terrain(id).name()).changed() {
                let new = rules.terrain_ids().filter(|other| homes.contains(other) != (*other == id));
                let codes = Vec::from_iter(new.map(|home| rules.terrain(home).code()));
                let edit = EntryEdit::Set("on".into(), (codes.len() < all).then(|| written(&codes)));
                cx.send(DraftCommand::Edit(RulesEdit::Entry(Section::Resources, code.to_owned(), edit)));
            }
        }
    });
    menu.response
        .on_hover_text("On any other it yields nothing")
        .accessible_name("Terrains that it counts on");
}

fn likes(ui: &mut Ui, likes: &mut Likes) {
    for (label, liking) in [
        ("Likes height", &mut likes.height),
        ("Likes dryness", &mut likes.dryness),
        ("Likes cold", &mut likes.cold),
        ("Likes the coast", &mut likes.coast),
        ("Comes in patches", &mut likes.patches),
    ] {
        slider(ui, label, "Below 0 it shuns that", &mut liking.0, -1.0..=1.0);
    }
}

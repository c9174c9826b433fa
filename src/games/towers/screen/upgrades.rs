//! The selected tower: its figures, its upgrades and its sale.

use eframe::egui::{Align, Checkbox, Layout, RichText, Ui};

use super::pictures::COIN;
use super::{Scene, shop};
use crate::games::towers::rules::{Action, Tower};
use crate::grid::Position;
use crate::view::widgets;

/// Shows the selected tower, or else what the shop's chosen one does.
pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let game = scene.game;
    ui.separator();
    let Some((&cell, tower)) = scene.selection.selected.and_then(|cell| game.towers().get_key_value(&cell))
    else {
        let kind = &game.config().towers[scene.selection.kind];
        widgets::section(ui, &kind.name);
        ui.label(&kind.about);
        ui.label(RichText::new(shop::describe(&kind.weapon, game)).small().weak());
        return;
    };
    let whole = ui.scope(|ui| {
        widgets::section(ui, &format!("{}, level {}", tower.kind().name, tower.level()));
        ui.label(RichText::new(shop::describe(tower.weapon(), game)).small().weak());
        for upgrade in 0..tower.kind().upgrades.len() {
            ui.horizontal(|ui| show_upgrade(ui, scene, cell, tower, upgrade));
        }
        if ui.button(format!("Sell for {}", game.refund(tower))).clicked() {
            scene.actions.push(Action::Sell(cell));
        }
    });
    if std::mem::take(&mut scene.selection.newly_selected) {
        whole.response.scroll_to_me(None);
    }
}

fn show_upgrade(ui: &mut Ui, scene: &mut Scene<'_>, cell: Position, tower: &Tower, upgrade: usize) {
    let (game, offer) = (scene.game, &tower.kind().upgrades[upgrade]);
    let (refusal, owned) = (game.upgrade_price(cell, upgrade).err(), tower.has(upgrade));
    let name = if owned { offer.name.clone() } else { shop::offer(game, &offer.name, offer.price) };
    ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, ui.visuals().weak_text_color()).into();
    let response = ui.add_enabled(refusal.is_none(), Checkbox::new(&mut owned.clone(), &offer.name));
    let why_not = refusal.map(|refusal| format!("{} {refusal}", offer.about)).unwrap_or_default();
    if response.accessible_name(name).on_hover_text(&offer.about).on_disabled_hover_text(why_not).clicked() {
        scene.actions.push(Action::Upgrade { cell, upgrade });
    }
    if !owned {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(ui.spacing().button_padding.x);
            ui.add(scene.pictures.sprites.picture(ui, COIN, 16.0).alt_text("Coins"));
            ui.label(shop::price(ui, game, offer.price));
        });
    }
}

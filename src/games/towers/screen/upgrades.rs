//! The selected tower: its figures, its upgrades and its sale.

use eframe::egui::{Align, Checkbox, Label, Layout, RichText, Ui};

use super::pictures::{COIN, badge};
use super::words::sale_warning;
use super::{Scene, shop};
use crate::games::towers::rules::{Action, Aim, Tower};
use crate::grid::Position;
use crate::view::{theme, widgets};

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
        ui.horizontal(|ui| show_aims(ui, scene, cell, tower));
        ui.horizontal(|ui| {
            let sale = game.sale(tower);
            if ui.button(format!("Sell for {}", sale.coins)).on_hover_text("Delete").clicked() {
                scene.actions.push(Action::Sell(cell));
            }
            if let Some(warning) = sale_warning(sale) {
                ui.add(Label::new(RichText::new(warning).small().color(theme::bad(ui))).wrap());
            }
        });
    });
    if std::mem::take(&mut scene.selection.newly_selected) {
        whole.response.scroll_to_me(None);
    }
}

fn show_aims(ui: &mut Ui, scene: &mut Scene<'_>, cell: Position, tower: &Tower) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 6.0;
    ui.label("Target");
    for aim in Aim::ALL {
        let choice = ui.selectable_label(tower.aim() == aim, aim.name());
        if choice.on_hover_text(format!("{} (T)", aim.about())).clicked() {
            scene.actions.push(Action::SetAim { cell, aim });
        }
    }
}

fn show_upgrade(ui: &mut Ui, scene: &mut Scene<'_>, cell: Position, tower: &Tower, upgrade: usize) {
    let (game, offer) = (scene.game, &tower.kind().upgrades[upgrade]);
    let (refusal, owned) = (game.upgrade_price(cell, upgrade).err(), tower.has(upgrade));
    let name = if owned { offer.name.clone() } else { shop::offer(game, &offer.name, offer.price) };
    ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, ui.visuals().weak_text_color()).into();
    let picture = scene.pictures.sprites.picture(ui, &format!("towers/{}", badge(offer.effect)), 18.0);
    let response =
        ui.add_enabled(refusal.is_none(), Checkbox::new(&mut owned.clone(), (picture, &offer.name)));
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

//! The towers for sale.

use eframe::egui::{Atom, AtomExt as _, Button, Color32, Rect, RichText, StrokeKind, Ui, Vec2, vec2};

use super::Scene;
use super::pictures::COIN;
use crate::base::text::{counted, grouped};
use crate::games::towers::rules::{Game, Range, Weapon};
use crate::view::{theme, widgets};

/// Shows a row for each tower, with the chosen one marked.
pub fn show(ui: &mut Ui, Scene { game, pictures, selection, .. }: &mut Scene<'_>) {
    widgets::section(ui, "Shop");
    let side = if ui.ctx().content_rect().height() < 680.0 { 22.0 } else { 32.0 };
    for (index, kind) in game.config().towers.iter().enumerate() {
        let chosen = selection.kind == index;
        let picture = Atom::default().atom_size(Vec2::splat(side));
        let coin = pictures.sprites.picture(ui, COIN, 16.0);
        let contents = (picture, kind.name.as_str(), Atom::grow(), price(ui, game, kind.price), coin);
        // An outline marks the choice, as a red price would not read on the selection's fill.
        let row = Button::new(contents).truncate().min_size(vec2(ui.available_width(), 0.0));
        let response = ui.add(row.selected(chosen).fill(ui.visuals().window_fill));
        if chosen {
            ui.painter().rect_stroke(response.rect, 5, (2.0, theme::accent(ui)), StrokeKind::Inside);
        }
        let centre = response.rect.left_center() + vec2(ui.spacing().button_padding.x + side / 2.0, 0.0);
        pictures.tower(
            ui.painter(),
            kind,
            Rect::from_center_size(centre, Vec2::splat(side)),
            Color32::WHITE,
            None,
        );
        let about = format!("{}\n{}\nKey: {}", kind.about, describe(&kind.weapon, game), index + 1);
        if response.accessible_name(offer(game, &kind.name, kind.price)).on_hover_text(about).clicked() {
            selection.kind = index;
        }
    }
}

/// A price, in red if the player cannot afford it.
pub fn price(ui: &Ui, game: &Game, price: u32) -> RichText {
    let colour = if game.afford(price).is_ok() { ui.visuals().strong_text_color() } else { theme::bad(ui) };
    RichText::new(grouped(price)).color(colour)
}

/// A name and its price as a screen reader says them.
pub fn offer(game: &Game, name: &str, price: u32) -> String {
    let warning = if game.afford(price).is_ok() { "" } else { ", too dear" };
    format!("{name}, {}{warning}", counted(price as usize, "coin"))
}

/// A weapon's figures in a line.
pub fn describe(weapon: &Weapon, game: &Game) -> String {
    let per_second =
        weapon.damage as f32 * game.config().updates_per_second as f32 / weapon.cooldown.max(1) as f32;
    let range = match weapon.range {
        Range::Ring(inner, outer) => format!("{inner} to {outer}"),
        other => other.reach().to_string(),
    };
    format!("{} {} damage a second, range {range}", grouped(per_second.round()), weapon.harm.name())
}

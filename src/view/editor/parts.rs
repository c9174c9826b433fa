//! Pieces that the editor's panel and dialogs share.

use std::sync::Arc;

use eframe::egui::{Button, Image, Key, Response, Stroke, StrokeKind, Ui, Vec2};

use crate::art::Sprite;
use crate::base::text::capitalised;
use crate::editor::blank_terrain;
use crate::grid::{Shape, Wrap};
use crate::view::action::Action;
use crate::view::{ViewContext, grid_choice, theme, widgets};
use crate::world::{ResourceId, Rules, TerrainId};

/// The side of a square button, and the gap between two.
pub const BUTTON: f32 = 32.0;
pub const GAP: f32 = 3.0;

/// Puts a dialog's columns side by side if it has the `width` for them, and else one below the other.
pub fn columns(ui: &mut Ui, width: f32, columns: impl FnOnce(&mut Ui)) {
    if ui.available_width() + 1.0 < width {
        ui.vertical(columns);
    } else {
        ui.horizontal_top(columns);
    }
}

/// One of a dialog's columns.
pub fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(width);
        contents(ui);
    });
}

/// A row of square buttons that wraps.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.spacing_mut().button_padding = Vec2::splat(2.0);
        buttons(ui);
    });
}

/// A square button with `config/art/editor/{name}.svg` on it.
pub fn icon_button(ui: &Ui, cx: &ViewContext<'_>, name: &str) -> Button<'static> {
    let icon = cx.sprites.picture(ui, &format!("editor/{name}"), 24.0);
    widgets::icon_button(icon).min_size(Vec2::splat(BUTTON))
}

/// A row of buttons for `actions`, each with the icon named.
pub fn action_row(ui: &mut Ui, actions: &[(Action, &str)], cx: &mut ViewContext<'_>) {
    button_row(ui, |ui| {
        for (action, icon) in actions {
            action.button(ui, icon_button(ui, cx, icon), cx);
        }
    });
}

/// A button for `action`, with its label after an icon.
pub fn labelled_action(ui: &mut Ui, action: Action, icon: &str, cx: &mut ViewContext<'_>) {
    let icon = cx.sprites.picture(ui, &format!("editor/{icon}"), 16.0);
    action.button(ui, Button::new((icon, action.label)).image_tint_follows_text_color(true), cx);
}

/// A terrain or resource to choose.
pub fn swatch(ui: &mut Ui, picture: Image<'_>, name: &str, chosen: bool) -> Response {
    let button = Button::new(picture.corner_radius(3)).selected(chosen).min_size(Vec2::splat(BUTTON));
    let response = ui.add(button).on_hover_text(name).accessible_name(name);
    if chosen {
        let ring = Stroke::new(2.0, ui.visuals().strong_text_color());
        ui.painter().rect_stroke(response.rect, 4, ring, StrokeKind::Middle);
    }
    response
}

/// The picture on a [`swatch`].
pub fn swatch_picture(ui: &Ui, cx: &ViewContext<'_>, rules: &Arc<Rules>, sprite: Sprite) -> Image<'static> {
    cx.sprites.sprite(ui, rules, sprite, BUTTON - 4.0)
}

/// A swatch for each terrain. Gives the one clicked.
pub fn terrains(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    rules: &Arc<Rules>,
    chosen: Option<TerrainId>,
) -> Option<TerrainId> {
    let mut clicked = None;
    button_row(ui, |ui| {
        for id in rules.terrain_ids() {
            let picture = swatch_picture(ui, cx, rules, Sprite::Terrain(id, 0));
            if swatch(ui, picture, rules.terrain(id).name(), chosen == Some(id)).clicked() {
                clicked = Some(id);
            }
        }
    });
    clicked
}

/// A swatch for each resource, named after `prefix`. `chosen` has a tile's bits for them. Gives the one clicked.
pub fn resources(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    rules: &Arc<Rules>,
    chosen: u32,
    prefix: &str,
) -> Option<ResourceId> {
    let mut clicked = None;
    button_row(ui, |ui| {
        for id in rules.resource_ids() {
            let picture = swatch_picture(ui, cx, rules, Sprite::Resource(id));
            let name = format!("{prefix}{}", rules.resource(id).name());
            if swatch(ui, picture, &name, chosen >> id.0 & 1 == 1).clicked() {
                clicked = Some(id);
            }
        }
    });
    clicked
}

/// Lets the user choose the shape of the tiles, and which edges meet.
pub fn choose_grid(ui: &mut Ui, shape: &mut Shape, wrap: &mut Wrap) {
    widgets::section(ui, "Grid");
    grid_choice::shape(ui, shape);
    widgets::section(ui, "Wrapping");
    ui.horizontal(|ui| grid_choice::wrap(ui, wrap));
}

/// Says why a dialog's choices cannot be.
pub fn refusal(ui: &mut Ui, reason: &str) {
    ui.colored_label(theme::bad(ui), sentence(reason));
}

/// The message of an error as a sentence.
pub fn sentence(message: &str) -> String {
    format!("{}.", capitalised(message))
}

/// Lets the user choose the terrain of new tiles, and gives it.
pub fn choose_terrain(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    rules: &Arc<Rules>,
    chosen: &mut Option<TerrainId>,
) -> TerrainId {
    let id = chosen.filter(|id| id.index() < rules.terrains().len()).unwrap_or_else(|| blank_terrain(rules));
    widgets::section(ui, &format!("New tiles are {}", rules.terrain(id).name()));
    *chosen.insert(terrains(ui, cx, rules, Some(id)).unwrap_or(id))
}

/// How a dialog was left.
#[derive(PartialEq, Eq)]
pub enum Verdict {
    Confirmed,
    Cancelled,
}

/// The buttons that end a dialog. Enter confirms it from a box too.
pub fn verdict(ui: &mut Ui, label: &str, possible: bool) -> Option<Verdict> {
    widgets::dialog_buttons(ui, |ui| {
        let entered =
            ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.focused().is_none());
        let confirmed =
            ui.add_enabled(possible, widgets::primary_button(ui, label)).clicked() || possible && entered;
        let cancelled = ui.button("Cancel").clicked();
        cancelled.then_some(Verdict::Cancelled).or(confirmed.then_some(Verdict::Confirmed))
    })
}

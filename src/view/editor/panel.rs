//! The tools and the palette, beside the map.

use eframe::egui::{Button, Frame, Panel, ScrollArea, Slider, Ui};

use super::actions::{
    BRUSH, COPY, ERASER, FILL, FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, HAND, PASTE, PICKER, RECTANGLE, REDO,
    RESIZE, SELECT, UNDO,
};
use super::parts::{self, BUTTON, GAP};
use crate::art::Sprite;
use crate::editor::{Brush, Paint, Tip};
use crate::generator::Symmetry;
use crate::model::editing::{Tool, ToolCommand, Toolbox};
use crate::view::action::Action;
use crate::view::{ViewContext, ViewState, widgets};

const BUTTONS_ACROSS: f32 = 6.0;
const MARGIN: f32 = 10.0;

/// The panel's width, in points.
pub const WIDTH: f32 = BUTTONS_ACROSS * (BUTTON + GAP) + 2.0 * MARGIN;

const TOOLS: [(Action, &str); 6] = [
    (BRUSH, "brush"),
    (FILL, "fill"),
    (RECTANGLE, "rectangle"),
    (PICKER, "picker"),
    (SELECT, "select"),
    (HAND, "hand"),
];

const CHANGES: [(Action, &str); 6] = [
    (UNDO, "undo"),
    (REDO, "redo"),
    (COPY, "copy"),
    (PASTE, "paste"),
    (FLIP_LEFT_RIGHT, "flip-left-right"),
    (FLIP_TOP_BOTTOM, "flip-top-bottom"),
];

const TIPS: [(Tip, &str, &str); 2] =
    [(Tip::Round, "round", "Round brush"), (Tip::Square, "square", "Square brush")];

const MIRRORS: [(Symmetry, &str, &str); 4] = [
    (Symmetry::None, "mirror-none", "No mirror"),
    (Symmetry::LeftRight, "mirror-left-right", "Mirror left and right"),
    (Symmetry::TopBottom, "mirror-top-bottom", "Mirror top and bottom"),
    (Symmetry::Rotate, "mirror-rotate", "Mirror by a half turn"),
];

/// Adds the panel at the right of `ui`.
pub fn show(ui: &mut Ui, toolbox: &Toolbox, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let frame = Frame::side_top_panel(ui.style()).inner_margin(0);
    Panel::right("editor").resizable(false).exact_size(WIDTH).frame(frame).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(MARGIN).show(ui, |ui| contents(ui, toolbox, view, cx));
        });
    });
}

fn contents(ui: &mut Ui, toolbox: &Toolbox, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    actions(ui, &TOOLS, view, cx);
    actions(ui, &CHANGES, view, cx);
    palette(ui, toolbox, cx);
    labelled_action(ui, ERASER, "eraser", view, cx);
    ui.strong(toolbox.palette.describe(cx.model.rules()));

    let Toolbox { mut brush, mut symmetry, .. } = *toolbox;
    widgets::section(ui, "Brush width");
    parts::button_row(ui, |ui| {
        choices(ui, cx, &TIPS, &mut brush.tip);
        ui.add_space(GAP);
        ui.spacing_mut().slider_width = 78.0;
        ui.add(Slider::new(&mut brush.width, 1..=Brush::WIDEST).logarithmic(true))
            .accessible_name("Width in tiles");
    });
    widgets::section(ui, "Mirror");
    parts::button_row(ui, |ui| choices(ui, cx, &MIRRORS, &mut symmetry));
    if brush != toolbox.brush {
        cx.send(ToolCommand::SetBrush(brush));
    }
    if symmetry != toolbox.symmetry {
        cx.send(ToolCommand::SetSymmetry(symmetry));
    }

    ui.separator();
    labelled_action(ui, RESIZE, "resize", view, cx);
    ui.separator();
    let pasting = "Click to put the tiles down, as often as you like. X and Y flip them, and Escape stops.";
    ui.weak(widgets::with_system_keys(ui, toolbox.tool().map_or(pasting, Tool::hint)));
}

fn actions(ui: &mut Ui, actions: &[(Action, &str)], view: &mut ViewState, cx: &mut ViewContext<'_>) {
    parts::button_row(ui, |ui| {
        for (action, icon) in actions {
            action.button(ui, parts::icon_button(ui, cx, icon), view, cx);
        }
    });
}

fn labelled_action(ui: &mut Ui, action: Action, icon: &str, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let icon = cx.sprites.picture(ui, &format!("editor/{icon}"), 16.0);
    action.button(ui, Button::new((icon, action.label)).image_tint_follows_text_color(true), view, cx);
}

fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    choices: &[(T, &str, &str)],
    chosen: &mut T,
) {
    for &(value, icon, name) in choices {
        let button = parts::icon_button(ui, cx, icon).selected(*chosen == value);
        if ui.add(button).on_hover_text(name).accessible_name(name).clicked() {
            *chosen = value;
        }
    }
}

fn palette(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    let rules = cx.model.rules();
    let (terrain, resources) = match toolbox.palette.paint() {
        Paint::Terrain(id) => (Some(id), vec![]),
        Paint::Add(id) | Paint::Remove(id) => (None, vec![id]),
        Paint::RemoveAll => (None, rules.resource_ids().collect()),
        Paint::Whole(tile) => (Some(tile.terrain()), tile.resources().collect()),
    };
    widgets::section(ui, "Terrain");
    if let Some(id) = parts::terrains(ui, cx, rules, terrain) {
        cx.send(ToolCommand::Choose(Paint::Terrain(id)));
    }
    widgets::section(ui, "Resources");
    parts::button_row(ui, |ui| {
        for id in rules.resource_ids() {
            let picture = parts::swatch_picture(ui, cx, rules, Sprite::Resource(id));
            if parts::swatch(ui, picture, rules.resource(id).name(), resources.contains(&id)).clicked() {
                cx.send(ToolCommand::Choose(Paint::Add(id)));
            }
        }
    });
}

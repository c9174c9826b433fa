//! The tools and the palette, beside the map.

use eframe::egui::{Button, Frame, Panel, ScrollArea, Ui};

use super::actions::{
    BRUSH, COPY, ERASER, FILL, FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, HAND, PASTE, PICKER, RECTANGLE, REDO,
    RESIZE, SELECT, UNDO,
};
use super::parts::{self, BUTTON, GAP};
use super::tool_options;
use crate::editor::Paint;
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
    tool_options::show(ui, toolbox, view, cx);

    ui.separator();
    labelled_action(ui, RESIZE, "resize", view, cx);
    ui.separator();
    let pasting =
        "Click to put the tiles down, as often as you like. X and Y flip, Z turns, and Escape stops.";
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

fn palette(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    let rules = cx.model.rules();
    let (terrain, resources) = match toolbox.palette.paint() {
        Paint::Terrain(id) => (Some(id), 0),
        Paint::Add(id) | Paint::Remove(id) => (None, 1 << id.0),
        Paint::RemoveAll => (None, u32::MAX),
        Paint::Whole(tile) => (Some(tile.terrain()), tile.resource_bits()),
    };
    widgets::section(ui, "Terrain");
    if let Some(id) = parts::terrains(ui, cx, rules, terrain) {
        cx.send(ToolCommand::Choose(Paint::Terrain(id)));
    }
    widgets::section(ui, "Resources");
    if let Some(id) = parts::resources(ui, cx, rules, resources, "") {
        cx.send(ToolCommand::Choose(Paint::Add(id)));
    }
}

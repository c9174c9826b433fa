//! The editor's panel: the tools, then what the tool in hand needs, the selection, the undo steps, and Save.

use eframe::egui::{Align, Button, CollapsingHeader, Frame, Layout, Panel, ScrollArea, Ui};

use super::actions::{BRUSH, FILL, HAND, MOVE, PASTE, PICKER, RECTANGLE, RULER, SELECT, WHOLE_MAP};
use super::ruler::Ruler;
use super::{parts, steps, tool_options};
use crate::model::OpenMap;
use crate::model::editing::Tool;
use crate::view::action::Action;
use crate::view::file_actions::SAVE;
use crate::view::{ViewContext, widgets};

const TOOLS: [(Action, &str); 8] = [
    (BRUSH, "brush"),
    (FILL, "fill"),
    (RECTANGLE, "rectangle"),
    (PICKER, "picker"),
    (SELECT, "select"),
    (MOVE, "move"),
    (RULER, "ruler"),
    (HAND, "hand"),
];

const FOOTER_HEIGHT: f32 = 36.0;

const PASTING_HINT: &str = "Click to put the tiles down, as often as you like. Escape stops.";

/// Fills the side panel.
pub fn show(ui: &mut Ui, open: &OpenMap, ruler: &Ruler, wants_steps: bool, cx: &mut ViewContext<'_>) {
    parts::action_row(ui, &TOOLS, cx);
    Panel::bottom("footer").frame(Frame::NONE).exact_size(FOOTER_HEIGHT).show(ui, |ui| footer(ui, open, cx));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.weak(widgets::with_system_keys(ui, open.toolbox.tool().map_or(PASTING_HINT, Tool::hint)));
        tool_options::show(ui, &open.toolbox, ruler, cx);
        ui.separator();
        let heading = CollapsingHeader::new("Undo steps").open(wants_steps.then_some(true));
        let heading = heading.show(ui, |ui| steps::show(ui, open.document(), cx)).header_response;
        if wants_steps {
            heading.request_focus();
            heading.scroll_to_me(Some(Align::Min));
        }
    });
}

/// What needs no tool and no selection.
fn footer(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.menu_button("Whole map", |ui| WHOLE_MAP.iter().for_each(|action| action.menu_entry(ui, cx)));
        if open.toolbox.selection().is_none() {
            PASTE.button(ui, Button::new(PASTE.label), cx);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_due = open.document().is_modified();
            let button =
                if is_due { widgets::primary_button(ui, SAVE.label) } else { Button::new(SAVE.label) };
            SAVE.button(ui, button, cx).accessible_name("Save the map");
        });
    });
}

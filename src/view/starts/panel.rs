//! The Starts panel, beside the map.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Align, Button, Layout, Panel, RichText, ScrollArea, Ui};

use super::marker_edits::MarkerKind;
use super::{balance, playtest, standings};
use crate::model::starts::{StartsCommand, StartsTab};
use crate::model::{Model, OpenMap};
use crate::view::{ViewContext, ViewState, widgets};

const USUAL_WIDTH: f32 = 350.0;
const LEAST_WIDTH: f32 = 300.0;

/// The width that the panel usually takes beside the map, or none while it is closed.
pub fn width(model: &Model) -> f32 {
    if model.open().is_some_and(|open| open.starts.is_open) { USUAL_WIDTH } else { 0.0 }
}

/// Shows the panel on the right of `ui`, if it is open.
pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    if !open.starts.is_open {
        return;
    }
    let widest = (ui.available_width() * 0.6).max(LEAST_WIDTH);
    Panel::right("starts").default_size(USUAL_WIDTH).size_range(LEAST_WIDTH..=widest).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.vertical(|ui| widgets::section(ui, "Starts"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::close_button(ui, "Close the panel") {
                    cx.send(StartsCommand::Show(false));
                }
            });
        });
        let tabs = [(StartsTab::Estimate, "Estimate"), (StartsTab::Playtest, "Playtest")];
        if let Some(tab) = widgets::tabs(ui, &tabs, open.starts.tab) {
            cx.send(StartsCommand::Open(tab));
        }
        ui.spacing_mut().scroll = ScrollStyle::thin();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if open.starts.tab == StartsTab::Playtest {
                return playtest::show(ui, open, view, cx);
            }
            balance::show(ui, open, view, cx);
            ui.separator();
            placing(ui, open, view, cx);
            standings::show(ui, open, view, cx);
        });
    });
}

fn placing(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let placing = &mut view.map.starts.placing;
    ui.horizontal_wrapped(|ui| {
        for (kind, label) in [(MarkerKind::Start, "Add a start"), (MarkerKind::Label, "Add a label")] {
            let is_chosen = *placing == Some(kind);
            if ui.add(Button::new(label).selected(is_chosen)).clicked() {
                *placing = (!is_chosen).then_some(kind);
            }
        }
        let territory = ui.checkbox(&mut { open.starts.shows_territory }, "Territories");
        if territory
            .on_hover_text("Each tile goes to the start that walks there first. White ground is a tie.")
            .changed()
        {
            cx.send(StartsCommand::ToggleTerritory);
        }
    });
    let hint = match placing {
        Some(_) => "Click the tile to put it on.",
        None if open.map().markers().count() == 0 => {
            "The map has no starts yet. Balance places them, or you can add your own."
        }
        None => "Drag a start or label to move it, and double-click it to name it.",
    };
    ui.label(RichText::new(hint).small().weak());
}

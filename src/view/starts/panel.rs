//! The Starts panel, beside the map.

use eframe::egui::{Button, RichText, ScrollArea, Ui};

use super::{StartsView, balance, details, freeciv, players, verdict};
use crate::editor::MarkerKind;
use crate::model::OpenMap;
use crate::view::ViewContext;
use crate::view::canvas::Canvas;

/// Fills the side panel.
pub fn show(
    ui: &mut Ui,
    open: &OpenMap,
    view: &mut StartsView,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    verdict::show(ui, open);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        balance::show(ui, open, cx);
        freeciv::show(ui, open, cx);
        ui.separator();
        players::show(ui, open, view, canvas, cx);
        placing(ui, open, &mut view.placing);
        details::show(ui, open, &mut view.game_to_watch, cx);
    });
}

fn placing(ui: &mut Ui, open: &OpenMap, placing: &mut Option<MarkerKind>) {
    ui.horizontal_wrapped(|ui| {
        for (kind, label) in [(MarkerKind::Start, "Add a start"), (MarkerKind::Label, "Add a label")] {
            let is_chosen = *placing == Some(kind);
            if ui.add(Button::new(label).selected(is_chosen)).clicked() {
                *placing = (!is_chosen).then_some(kind);
            }
        }
    });
    let hint = match placing {
        Some(_) => "Click the tile to put it on.",
        None if open.map().markers().count() == 0 => return,
        None => "Drag a start or label to move it, and double-click it to name it.",
    };
    ui.label(RichText::new(hint).small().weak());
}

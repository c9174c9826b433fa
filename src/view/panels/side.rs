//! The panel on the left, with the maps and the legend.

use eframe::egui::{Panel, Ui};

use super::legend;
use crate::view::{ViewContext, ViewState, analysis, compare, editor, starts};

const USUAL_WIDTH: f32 = 240.0;
const LEAST_WIDTH: f32 = 170.0;
const MARGINS: f32 = 18.0;

/// The side panel makes way when it and the panels on the right would leave the map narrower than this.
const ROOM_FOR_THE_MAP: f32 = 380.0;

/// Whether the side panel shows.
#[derive(Default)]
pub struct Side {
    closed_by_user: bool,
    is_crowded: bool,
    /// Whether it is away for lack of room. The user may call it back.
    makes_way: bool,
}

impl Side {
    /// Whether the panel is in view.
    pub fn is_shown(&self) -> bool {
        !self.closed_by_user && !self.makes_way
    }

    /// Hides the panel if it is in view, and otherwise shows it.
    pub fn toggle(&mut self) {
        (self.closed_by_user, self.makes_way) = (self.is_shown(), false);
    }

    fn set_crowded(&mut self, is_crowded: bool) {
        if self.is_crowded != is_crowded {
            (self.is_crowded, self.makes_way) = (is_crowded, is_crowded);
        }
    }
}

/// Adds the panel at the left of `ui`, unless it is hidden.
pub fn show(ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let others = analysis::panel_width(cx.model)
        + starts::panel_width(cx.model)
        + editor::panel_width(cx.model)
        + compare::panel_width(cx.model);
    view.panels.side.set_crowded(
        cx.model.open().is_some() && ui.available_width() - others - USUAL_WIDTH < ROOM_FOR_THE_MAP,
    );
    if view.panels.side.is_shown() {
        let widest = (ui.available_width() * 0.4).max(LEAST_WIDTH);
        let for_legend = cx.model.map().map_or(0.0, |map| legend::width(ui, map.rules()) + MARGINS);
        let narrowest = for_legend.min(widest * 0.7).max(LEAST_WIDTH);
        Panel::left("side").default_size(USUAL_WIDTH).size_range(narrowest..=widest).show(ui, |ui| {
            if let Some(map) = cx.model.map() {
                legend::show(ui, map.rules(), &mut view.map.canvas, cx);
            }
            view.panels.map_list.show(ui, cx);
        });
    }
}

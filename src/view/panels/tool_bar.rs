//! The buttons above the map.

use eframe::egui::{Button, Ui, vec2};

use crate::view::actions::view_menu;
use crate::view::{ViewContext, ViewState, analysis, editor, starts};

/// In less width than this, the long labels would push the bar on to a second line.
const NARROW: f32 = 680.0;

pub fn show(ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(map) = cx.model.map() else { return };
    let (ask, edit) =
        if ui.available_width() < NARROW { ("Ask", "Edit") } else { ("Ask the map", "Edit the map") };
    ui.horizontal_wrapped(|ui| {
        let buttons = [
            (view_menu::SIDE_PANEL, "Maps"),
            (analysis::PANEL, ask),
            (editor::MODE, edit),
            (starts::PANEL, "Starts"),
            (view_menu::ZOOM_OUT, "−"),
            (view_menu::ZOOM_IN, "+"),
            (view_menu::FIT, "Fit"),
            (view_menu::GRID, "Grid"),
        ];
        for (place, (action, label)) in buttons.into_iter().enumerate() {
            if place == 4 {
                ui.separator();
            }
            action.button(ui, Button::new(label).min_size(vec2(26.0, 0.0)), view, cx);
        }
        ui.separator();
        if let Some(position) = view.panels.go_to.show(ui, map.size()) {
            view.map.canvas.fly_to(position);
            view.map.inspect(position);
        }
    });
}

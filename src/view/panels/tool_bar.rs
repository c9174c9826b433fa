//! The buttons that serve every job.

use eframe::egui::{Ui, vec2};

use super::go_to::GoTo;
use crate::view::action::Action;
use crate::view::actions::view_menu::{FIT, GRID, ZOOM_IN, ZOOM_OUT};
use crate::view::view_command::MapViewCommand;
use crate::view::{ViewContext, editor, widgets};

const GROUPS: [&[(Action, &str)]; 2] = [
    &[(editor::UNDO, "editor/undo"), (editor::REDO, "editor/redo")],
    &[
        (ZOOM_OUT, "workspace/zoom-out"),
        (ZOOM_IN, "workspace/zoom-in"),
        (FIT, "workspace/fit"),
        (GRID, "workspace/grid"),
    ],
];

/// Adds the buttons to a row.
pub fn show(ui: &mut Ui, go_to: &mut GoTo, cx: &mut ViewContext<'_>) {
    let Some(map) = cx.model.map() else { return };
    for group in GROUPS {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding = vec2(5.0, 2.0);
            for (action, icon) in group {
                let button = widgets::icon_button(cx.sprites.picture(ui, icon, 18.0));
                action.button(ui, button.frame_when_inactive(action.is_checked(cx)), cx);
            }
        });
        ui.separator();
    }
    if let Some(position) = go_to.show(ui, map.size()) {
        cx.tell_view(MapViewCommand::Visit(position));
    }
}

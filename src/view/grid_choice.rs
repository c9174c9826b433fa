//! The controls with which a dialog chooses a grid and its wrapping.

use eframe::egui::{ComboBox, Ui};

use crate::base::text::capitalised;
use crate::grid::{Shape, Wrap};

/// A menu of the shapes of tiles.
pub fn shape(ui: &mut Ui, current: &mut Shape) {
    let name = |shape: Shape| capitalised(shape.description());
    let menu = ComboBox::from_id_salt("grid").width(180.0).selected_text(name(*current)).show_ui(ui, |ui| {
        for shape in Shape::ALL {
            ui.selectable_value(current, shape, name(shape));
        }
    });
    menu.response.accessible_name("Grid");
}

/// A tick for each pair of edges that may meet.
pub fn wrap(ui: &mut Ui, wrap: &mut Wrap) {
    ui.checkbox(&mut wrap.x, "East to west").on_hover_text("The east edge meets the west edge");
    ui.checkbox(&mut wrap.y, "South to north").on_hover_text("The south edge meets the north edge");
}

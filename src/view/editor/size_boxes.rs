use eframe::egui::{DragValue, Ui, vec2};

use crate::grid::Size;
use crate::view::{number_box, theme};
use crate::world::Map;

/// Boxes for a map's rows and columns. The first starts with the keyboard.
pub struct SizeBoxes {
    pub size: Size,
    had_focus: bool,
}

impl SizeBoxes {
    /// Boxes that start at `size`.
    pub fn new(size: Size) -> Self {
        Self { size, had_focus: false }
    }

    /// Shows the boxes, and why no map can have their size, if so.
    pub fn show(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for (name, value) in [("Rows", &mut self.size.rows), ("Columns", &mut self.size.columns)] {
                let label = ui.label(name);
                // Asked for before the box is added, which then selects its text.
                if ui.is_visible() && !std::mem::replace(&mut self.had_focus, true) {
                    let id = ui.next_auto_id();
                    ui.memory_mut(|memory| memory.request_focus(id));
                }
                let number = DragValue::new(value).min_size(vec2(64.0, 0.0));
                number_box::show_side(ui, number).labelled_by(label.id);
            }
        });
        if let Err(fault) = Map::check_size(self.size) {
            ui.colored_label(
                theme::bad(ui),
                format!("Too {}: {fault}.", if self.size.cells() == 0 { "small" } else { "large" }),
            );
        }
    }
}

//! The best results.

use eframe::egui::{Grid, Label, RichText, Ui};

use crate::games::dungeon::command::DungeonCommand;
use crate::games::dungeon::rules::BestResults;
use crate::view::{ViewContext, widgets};

pub fn show(ui: &Ui, results: &BestResults, cx: &mut ViewContext<'_>) {
    let mut closed = false;
    let escaped = widgets::dialog(ui, "Best results", 540.0, |ui| {
        let tables = results.tables();
        if tables.is_empty() {
            ui.weak("Win a dungeon or end an expedition, and it will be here.");
        }
        for table in tables {
            widgets::section(ui, table.title);
            Grid::new(table.title).num_columns(table.rows[0].len()).spacing([18.0, 4.0]).show(ui, |ui| {
                for (index, row) in table.rows.iter().enumerate() {
                    for (column, cell) in row.iter().enumerate() {
                        let label =
                            Label::new(if index == 0 { RichText::new(cell).weak() } else { cell.into() });
                        // Only the last column knows how wide it may be.
                        ui.add(if column + 1 == row.len() { label.wrap() } else { label.extend() });
                    }
                    ui.end_row();
                }
            });
        }
        widgets::dialog_buttons(ui, |ui| {
            let close = ui.add(widgets::primary_button(ui, "Close"));
            widgets::focus_by_default(&close);
            closed = close.clicked();
        });
    });
    if closed || escaped {
        cx.send(DungeonCommand::CloseResults);
    }
}

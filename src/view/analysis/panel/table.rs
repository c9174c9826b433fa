//! What the tables of matches and of sites share.

use eframe::egui::{Align, Button, Layout, Margin, ScrollArea, Sense, TextStyle, Ui};
use egui_extras::{Column, TableBuilder, TableRow};

use crate::grid::Position;
use crate::view::canvas::Canvas;

pub const ROW_HEIGHT: f32 = 22.0;
const CELL_MARGIN: i8 = 2;

/// The width of a column for `heading` and for numbers of up to `digits` characters.
pub fn width(ui: &Ui, heading: &str, digits: usize) -> f32 {
    let font = TextStyle::Small.resolve(ui.style());
    let heading = ui.painter().layout_no_wrap(heading.to_owned(), font, ui.visuals().text_color()).size().x;
    (heading.min(70.0) + 4.0).max(digits as f32 * 8.0)
}

/// Lets `fill` build a table of clickable rows. Columns share any room to spare, and scroll if there is none.
pub fn show(ui: &mut Ui, id: &str, widths: &[f32], fill: impl FnOnce(TableBuilder<'_>)) {
    let needed: f32 = widths.iter().map(|width| width + f32::from(2 * CELL_MARGIN)).sum();
    let spare = ((ui.available_width() - needed - 10.0) / widths.len() as f32).max(0.0).floor();
    ScrollArea::horizontal().id_salt("table").auto_shrink(false).show(ui, |ui| {
        let table = TableBuilder::new(ui)
            .id_salt(id)
            .striped(true)
            .sense(Sense::CLICK)
            .cell_margin(Margin::symmetric(CELL_MARGIN, 1))
            .cell_layout(Layout::right_to_left(Align::Center))
            .auto_shrink([true, false])
            .min_scrolled_height(0.0);
        fill(widths.iter().fold(table, |table, width| table.column(Column::exact(width + spare).clip(true))));
    });
}

/// A row about the tile at `position`, which a click flies to. `rest` adds the cells after the first.
pub fn tile_row(
    mut row: TableRow<'_, '_>,
    first: String,
    position: Position,
    canvas: &mut Canvas,
    rest: impl FnOnce(&mut TableRow<'_, '_>),
) {
    row.set_selected(canvas.selected == Some(position));
    let mut pressed = false;
    // The first cell is a button, so that the keyboard and a screen reader reach the row too.
    row.col(|ui| {
        pressed =
            ui.add(Button::new(first).frame(false)).accessible_name(format!("Go to {position}")).clicked();
    });
    rest(&mut row);
    if pressed || row.response().clicked() {
        canvas.fly_to(position);
    }
}

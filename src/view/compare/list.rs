//! The list of changed tiles. It lays out only the rows in view.

use eframe::egui::{Align, Button, Layout, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use super::CompareView;
use crate::analysis::Comparison;
use crate::art::Sprite;
use crate::grid::Position;
use crate::view::ViewContext;
use crate::view::canvas::Canvas;
use crate::world::Map;

/// egui scrolls in `f32`, which cannot place the rows of a much longer table. Stepping goes on past it.
const PAGE_LENGTH: usize = 100_000;

const ROW_HEIGHT: f32 = 22.0;
const ICON_SIDE: f32 = 19.0;
const PLACE_WIDTH: f32 = 86.0;

/// Fills the rest of `ui` with the page that holds the tile last visited.
pub fn show(
    ui: &mut Ui,
    comparison: &Comparison,
    state: &mut CompareView,
    canvas: &mut Canvas,
    cx: &ViewContext<'_>,
) {
    let count = comparison.changed.count();
    let visited = state.visited.unwrap_or(0).min(count - 1);
    let first = visited - visited % PAGE_LENGTH;
    let mut table = TableBuilder::new(ui)
        .id_salt("changes")
        .striped(true)
        .sense(Sense::CLICK)
        .cell_layout(Layout::left_to_right(Align::Center))
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .column(Column::exact(PLACE_WIDTH))
        .columns(Column::remainder().clip(true), 2);
    if std::mem::take(&mut state.reveals) {
        table = table.animate_scrolling(false).scroll_to_row(visited - first, None);
    }
    let table = table.header(ROW_HEIGHT, |mut row| {
        for heading in ["Row, column", "Old", "New"] {
            row.col(|ui| drop(ui.weak(heading)));
        }
    });
    table.body(|body| {
        body.rows(ROW_HEIGHT, (count - first).min(PAGE_LENGTH), |mut row| {
            let place = first + row.index();
            let Some(position) = comparison.changed.nth(place) else { return };
            row.set_selected(canvas.selected == Some(position));
            let mut is_pressed = false;
            // A button, so that the keyboard and a screen reader reach the row too.
            row.col(|ui| {
                let button =
                    Button::new(format!("{}, {}", position.row + 1, position.column + 1)).frame(false);
                is_pressed = ui.add(button).accessible_name(format!("Go to {position}")).clicked();
            });
            for (map, position) in
                [(&comparison.old, comparison.old_position(position)), (&comparison.new, position)]
            {
                let (_, cell) = row.col(|ui| show_tile(ui, map, position, cx));
                cell.on_hover_ui(|ui| drop(ui.label(map.rules().describe(map[position]))));
            }
            if is_pressed || row.response().clicked() {
                state.visited = Some(place);
                canvas.fly_to(position);
            }
        });
    });
}

fn show_tile(ui: &mut Ui, map: &Map, position: Position, cx: &ViewContext<'_>) {
    let (rules, tile) = (map.rules(), map[position]);
    ui.spacing_mut().item_spacing.x = 1.0;
    let ground = cx.sprites.sprite(ui, rules, Sprite::Terrain(tile.terrain(), 0), ICON_SIDE);
    ui.add(ground.corner_radius(3).alt_text(rules.describe(tile)));
    for resource in tile.resources() {
        ui.add(cx.sprites.sprite(ui, rules, Sprite::Resource(resource), ICON_SIDE));
    }
}

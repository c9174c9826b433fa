//! The hovered tile, the last outcome, and the map's size and rules.

use eframe::egui::{Sides, Ui};

use super::jobs;
use crate::base::text;
use crate::grid::Position;
use crate::view::ViewContext;
use crate::view::canvas::Canvas;
use crate::world::Map;

pub fn show(ui: &mut Ui, canvas: &Canvas, cx: &mut ViewContext<'_>) {
    let model = cx.model;
    let tile = model.map().zip(canvas.hovered).map(|(map, position)| describe(map, position));
    Sides::new().shrink_left().truncate().show(
        ui,
        |ui| {
            if let Some(tile) = tile {
                ui.label(tile);
                ui.separator();
            }
            let untried =
                model.open().is_some_and(|open| !open.toolbox.takes_pointer()) && canvas.selected.is_none();
            let hint = if untried { "Click a tile to see what it yields." } else { "" };
            ui.weak(if model.status.is_empty() { hint } else { &model.status });
        },
        |ui| {
            ui.label(format!("Rules: {}", model.rules().name()));
            if let Some(open) = model.open() {
                ui.separator();
                ui.label(format!("{}, {}", text::shortened(&open.origin.title(), 24), open.map().size()));
                if open.document().is_modified() {
                    ui.separator();
                    ui.colored_label(ui.visuals().warn_fg_color, "Modified");
                }
            }
            jobs::show(ui, cx);
        },
    );
}

fn describe(map: &Map, position: Position) -> String {
    let (rules, tile) = (map.rules(), map[position]);
    let wealth = rules.wealth_of(tile);
    let kinds = rules.wealth_kinds().iter().enumerate();
    let amounts: Vec<_> =
        kinds.map(|(place, kind)| format!("{} {}", kind.name(), wealth.amount(place))).collect();
    format!("{}  ·  {position}  ·  {}", rules.describe(tile), amounts.join(", "))
}

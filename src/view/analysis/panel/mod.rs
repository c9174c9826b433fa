//! The side panel: the lenses, and below them a tab for each other kind of question.

mod histogram;
mod match_table;
mod search;
mod sites;
mod statistics;
mod table;
mod tallies;

pub use match_table::MatchTable;

use eframe::egui::{Align, Button, Layout, Panel, ScrollArea, Spinner, Ui, vec2};

use crate::model::analysis::{Analysis, AnalysisCommand, AnalysisTab};
use crate::model::{Model, OpenMap};
use crate::view::{ViewContext, ViewState, widgets};

/// In less height than this the panel scrolls, rather than crush its tables.
const LEAST_HEIGHT: f32 = 430.0;

/// The panel keeps at least this width while the window has room for it.
const COMFORTABLE_WIDTH: f32 = 320.0;

const USUAL_WIDTH: f32 = 350.0;

/// The width that the panel usually takes beside the map, or none while it is closed.
pub fn width(model: &Model) -> f32 {
    model.open().and_then(|open| open.analysis.tab()).map_or(0.0, |_| USUAL_WIDTH)
}

/// Shows the panel on the right of `ui`, if it is open.
pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(tab) = open.analysis.tab() else { return };
    let widest = (ui.available_width() * 0.6).max(230.0);
    let panel = Panel::right("ask the map")
        .default_size(USUAL_WIDTH)
        .size_range(COMFORTABLE_WIDTH.min(widest)..=widest);
    panel.show(ui, |ui| {
        let room = ui.available_size();
        ScrollArea::new([false, room.y < LEAST_HEIGHT]).auto_shrink(false).show(ui, |ui| {
            ui.allocate_ui(vec2(room.x, room.y.max(LEAST_HEIGHT)), |ui| {
                lenses(ui, open, cx);
                ui.separator();
                tabs(ui, tab, cx);
                match tab {
                    AnalysisTab::Search => search::show(ui, open, view, cx),
                    AnalysisTab::Statistics => statistics::show(ui, open, view, cx),
                    AnalysisTab::Sites => sites::show(ui, open, view, cx),
                }
            });
        });
    });
}

fn lenses(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let (analysis, rules) = (&open.analysis, open.map().rules());
    ui.horizontal(|ui| {
        ui.vertical(|ui| widgets::section(ui, "Lens"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if widgets::close_button(ui, "Close the panel") {
                cx.send(AnalysisCommand::TogglePanel);
            }
            if analysis.answers.pending {
                ui.add(Spinner::new().size(14.0)).accessible_name("Working");
            }
        });
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for lens in Analysis::lens_choices(rules) {
            let label = lens.map_or("None", |lens| lens.label(rules));
            let button = ui.add(Button::new(label).selected(lens == analysis.lens()));
            if button.accessible_name(format!("Lens: {label}")).clicked() {
                cx.send(AnalysisCommand::Look(lens));
            }
        }
    });
    if ui.checkbox(&mut { analysis.numbers }, "Yields as numbers, zoomed in").changed() {
        cx.send(AnalysisCommand::ToggleNumbers);
    }
}

fn tabs(ui: &mut Ui, current: AnalysisTab, cx: &mut ViewContext<'_>) {
    let tabs = [
        (AnalysisTab::Search, "Search"),
        (AnalysisTab::Statistics, "Statistics"),
        (AnalysisTab::Sites, "Sites"),
    ];
    if let Some(tab) = widgets::tabs(ui, &tabs, current) {
        cx.send(AnalysisCommand::Open(tab));
    }
}

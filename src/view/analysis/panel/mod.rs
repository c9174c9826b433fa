//! The side panel: the lenses, and below them a tab for each other kind of question.

mod histogram;
mod match_table;
mod search;
mod sites;
mod statistics;
mod table;
mod tallies;

pub use search::SearchTab;

use eframe::egui::{Align, Button, Layout, ScrollArea, Spinner, Ui, vec2};

use crate::model::OpenMap;
use crate::model::analysis::{Analysis, AnalysisCommand, AnalysisTab};
use crate::view::canvas::Canvas;
use crate::view::{ViewContext, widgets};

/// In less height than this the panel scrolls, rather than crush its tables.
const LEAST_HEIGHT: f32 = 430.0;

/// Fills the side panel.
pub fn show(
    ui: &mut Ui,
    open: &OpenMap,
    search: &mut SearchTab,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    let (Some(tab), room) = (open.analysis.tab(), ui.available_size()) else { return };
    ScrollArea::new([false, room.y < LEAST_HEIGHT]).auto_shrink(false).show(ui, |ui| {
        ui.allocate_ui(vec2(ui.available_width(), room.y.max(LEAST_HEIGHT)), |ui| {
            lenses(ui, open, cx);
            tabs(ui, tab, cx);
            match tab {
                AnalysisTab::Search => search::show(ui, open, search, canvas, cx),
                AnalysisTab::Statistics => statistics::show(ui, open, canvas, cx),
                AnalysisTab::Sites => sites::show(ui, open, canvas, cx),
            }
        });
    });
}

fn lenses(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let (analysis, rules) = (&open.analysis, open.map().rules());
    ui.horizontal(|ui| {
        ui.vertical(|ui| widgets::section(ui, "Lens"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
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

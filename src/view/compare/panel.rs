//! The side panel: which version is the old one, and what differs.

use eframe::egui::{Align, Button, Label, Layout, ScrollArea, Spinner, Ui};

use super::{CompareView, FLICK, NEXT, PREVIOUS, WITH_SAVED, list};
use crate::analysis::Comparison;
use crate::base::text::grouped;
use crate::fairness::Change;
use crate::model::comparing::{CompareCommand, Comparing};
use crate::model::{Command, OpenMap, Origin, PathRequest, Wanted};
use crate::view::canvas::Canvas;
use crate::view::{ViewContext, widgets};

/// The most height that the markers' changes take from the tiles'.
const MARKERS_HEIGHT: f32 = 110.0;

/// Fills the side panel.
pub fn show(
    ui: &mut Ui,
    open: &OpenMap,
    state: &mut CompareView,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    match &open.comparing {
        Some(comparing) if !state.is_choosing => show_comparing(ui, open, comparing, state, canvas, cx),
        _ => drop(ScrollArea::vertical().show(ui, |ui| show_choices(ui, open, state, cx))),
    }
}

fn show_choices(ui: &mut Ui, open: &OpenMap, state: &mut CompareView, cx: &mut ViewContext<'_>) {
    ui.label("This map is the new version. Which is the old one?");
    let (id, mut has_chosen) = (open.id, WITH_SAVED.button(ui, Button::new("The saved file"), cx).clicked());
    for other in cx.model.tabs.all().iter().filter(|other| other.id != id) {
        if ui.add(Button::new(format!("The tab {}", other.origin.title())).truncate()).clicked() {
            cx.send(CompareCommand::Start(other.origin.title(), other.map().clone()));
            has_chosen = true;
        }
    }
    if ui.button("Another file…").clicked() {
        let compare = move |path| Command::Compare(id, Origin::File(path));
        cx.send(PathRequest::new("Compare with", Wanted::File(&["map4x"]), compare));
        has_chosen = true;
    }
    if has_chosen {
        *state = CompareView::default();
    }
}

fn show_comparing(
    ui: &mut Ui,
    open: &OpenMap,
    comparing: &Comparing,
    state: &mut CompareView,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            state.is_choosing |= ui.button("Change").clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(format!("Old: {}", comparing.name)).truncate());
            });
        });
    });
    let Some(comparison) = comparing.comparison(open.map()) else {
        ui.add(Spinner::new()).accessible_name("Comparing");
        return;
    };
    ui.horizontal(|ui| {
        let shows_old = comparing.shown_old(open.map()).is_some();
        for (label, is_old) in [("Old", true), ("New", false)] {
            let button = ui
                .add(Button::new(label).selected(shows_old == is_old))
                .on_hover_text(format!("{}  (D)", FLICK.label));
            if button.clicked() && shows_old != is_old {
                cx.send(CompareCommand::Flick);
            }
        }
        if ui.checkbox(&mut { comparing.dims_the_rest }, "Dim what is the same").changed() {
            cx.send(CompareCommand::Dim(!comparing.dims_the_rest));
        }
    });
    ui.separator();
    show_figures(ui, comparison);
    if let Some(sentence) = comparing.fairness.as_ref().and_then(Change::sentence) {
        ui.label(sentence).on_hover_text("The weakest start's mean score as a share of the strongest's");
    }
    show_markers(ui, comparing, comparison, canvas);
    if comparison.changed.count() > 0 {
        ui.separator();
        ui.horizontal(|ui| {
            PREVIOUS.button(ui, Button::new("Previous"), cx);
            NEXT.button(ui, Button::new("Next"), cx);
            if let Some(place) = state.visited.filter(|&place| place < comparison.changed.count()) {
                ui.weak(format!("{} of {}", grouped(place + 1), grouped(comparison.changed.count())));
            }
        });
        list::show(ui, comparison, state, canvas, cx);
    }
}

fn show_figures(ui: &mut Ui, comparison: &Comparison) {
    for caveat in comparison.caveats() {
        ui.colored_label(ui.visuals().warn_fg_color, caveat);
    }
    ui.strong(comparison.headline());
    ui.horizontal_wrapped(|ui| {
        ui.label("Per turn:");
        for change in &comparison.wealth {
            ui.label(change.kind.name());
            ui.label(widgets::signed(ui, change.gain));
        }
    });
}

fn show_markers(ui: &mut Ui, comparing: &Comparing, comparison: &Comparison, canvas: &mut Canvas) {
    ScrollArea::vertical().id_salt("markers").max_height(MARKERS_HEIGHT).auto_shrink([false, true]).show(
        ui,
        |ui| {
            for change in comparing.settings() {
                ui.label(change.to_string());
            }
            for change in &comparison.markers {
                let is_on_map = comparison.new.size().contains(change.position());
                if ui.add(Button::new(change.to_string()).frame(false).wrap()).clicked() && is_on_map {
                    canvas.fly_to(change.position());
                }
            }
        },
    );
}

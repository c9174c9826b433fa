//! The side panel: which version is the old one, and what differs.

use eframe::egui::{Align, Button, Label, Layout, Panel, ScrollArea, Spinner, Ui};

use super::{CompareView, FLICK, NEXT, PREVIOUS, WITH_SAVED, list};
use crate::analysis::Comparison;
use crate::analysis::starts::ESTIMATE;
use crate::base::text::grouped;
use crate::model::comparing::{CompareCommand, Comparing};
use crate::model::{Command, Model, OpenMap, Origin, PathRequest, Wanted};
use crate::view::{ViewContext, ViewState, widgets};

const WIDTH: f32 = 310.0;

/// The most height that the markers' changes take from the tiles'.
const MARKERS_HEIGHT: f32 = 110.0;

/// The width that the panel usually takes beside the map, or none while nothing is compared.
pub fn width(model: &Model) -> f32 {
    if model.open().is_some_and(|open| open.comparing.is_some()) { WIDTH } else { 0.0 }
}

/// Shows the panel on the right of `ui`, while there is a comparison or one is being chosen.
pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    if open.comparing.is_none() && !view.map.compare.is_choosing {
        return;
    }
    let widest = (ui.available_width() * 0.6).max(200.0);
    Panel::right("compare").default_size(WIDTH).size_range(WIDTH.min(widest)..=widest).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.vertical(|ui| widgets::section(ui, "Compare"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::close_button(ui, "End the comparison") {
                    view.map.compare = CompareView::default();
                    cx.send(CompareCommand::End);
                }
            });
        });
        match &open.comparing {
            Some(comparing) if !view.map.compare.is_choosing => show_comparing(ui, open, comparing, view, cx),
            _ => drop(ScrollArea::vertical().show(ui, |ui| show_choices(ui, open, view, cx))),
        }
    });
}

fn show_choices(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    ui.label("This map is the new version. Which is the old one?");
    let (id, mut has_chosen) =
        (open.id, WITH_SAVED.button(ui, Button::new("The saved file"), view, cx).clicked());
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
        view.map.compare = CompareView::default();
    }
}

fn show_comparing(
    ui: &mut Ui,
    open: &OpenMap,
    comparing: &Comparing,
    view: &mut ViewState,
    cx: &mut ViewContext<'_>,
) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.map.compare.is_choosing |= ui.button("Change").clicked();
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
    show_markers(ui, comparison, view);
    if comparison.changed.count() > 0 {
        ui.separator();
        ui.horizontal(|ui| {
            PREVIOUS.button(ui, Button::new("Previous"), view, cx);
            NEXT.button(ui, Button::new("Next"), view, cx);
            if let Some(place) = view.map.compare.visited.filter(|&place| place < comparison.changed.count())
            {
                ui.weak(format!("{} of {}", grouped(place + 1), grouped(comparison.changed.count())));
            }
        });
        list::show(ui, comparison, view, cx);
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
    if let Some(sentence) = comparison.fairness_change() {
        ui.label(sentence).on_hover_text(ESTIMATE);
    }
}

fn show_markers(ui: &mut Ui, comparison: &Comparison, view: &mut ViewState) {
    ScrollArea::vertical().id_salt("markers").max_height(MARKERS_HEIGHT).auto_shrink([false, true]).show(
        ui,
        |ui| {
            for change in &comparison.markers {
                let is_on_map = comparison.new.size().contains(change.position());
                if ui.add(Button::new(change.to_string()).frame(false).wrap()).clicked() && is_on_map {
                    view.map.canvas.fly_to(change.position());
                }
            }
        },
    );
}

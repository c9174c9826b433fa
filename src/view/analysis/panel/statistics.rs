//! The statistics of the whole map, the matches, a rectangle or the selection.

use eframe::egui::{Align, Button, DragValue, Label, Layout, RichText, ScrollArea, Ui};

use super::{histogram, tallies};
use crate::analysis::{Key, Land, Spread, Statistics, percent};
use crate::art::Sprite;
use crate::base::text::{self, counted, grouped};
use crate::grid::{Area, Position};
use crate::model::OpenMap;
use crate::model::analysis::{AnalysisCommand, Scope};
use crate::view::canvas::Canvas;
use crate::view::view_command::MapViewCommand;
use crate::view::{ViewContext, number_box, widgets};

pub fn show(ui: &mut Ui, open: &OpenMap, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
    choose_scope(ui, open, cx);
    let Some(statistics) = &open.analysis.answers.statistics else { return };
    ui.strong(format!("{} of {}", counted(statistics.tiles, "tile"), counted(statistics.kinds, "kind")));
    if statistics.tiles == 0 {
        return;
    }
    ScrollArea::vertical().id_salt("statistics").auto_shrink(false).show(ui, |ui| {
        // Clear of the scroll bar, which floats over the content.
        ui.set_width(ui.available_width() - 8.0);
        land(ui, statistics, canvas);
        tallies::show(ui, open.map().rules(), statistics, cx);
        widgets::section(ui, "Wealth per turn");
        ui.label(RichText::new("A bar's height is the square root of its number of tiles.").small().weak());
        let kinds =
            statistics.wealth.iter().flatten().enumerate().map(|(kind, spread)| (Key::Wealth(kind), spread));
        for (key, spread) in kinds.chain(statistics.total.iter().map(|spread| (Key::Total, spread))) {
            widgets::card(ui).show(ui, |ui| wealth(ui, key, spread, canvas, cx));
        }
    });
}

fn choose_scope(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let analysis = &open.analysis;
    let scopes =
        [(Scope::WholeMap, "Whole map"), (Scope::Matches, "Matches"), (Scope::Rectangle, "Rectangle")];
    let offers_selection = open.toolbox.selection().is_some() || analysis.scope == Scope::Selection;
    ui.horizontal_wrapped(|ui| {
        for (scope, label) in
            scopes.into_iter().chain(offers_selection.then_some((Scope::Selection, "Selection")))
        {
            if ui.radio(analysis.scope == scope, label).clicked() {
                cx.send(AnalysisCommand::Count(scope));
            }
        }
    });
    match (analysis.scope, analysis.search.in_force()) {
        (Scope::WholeMap, _) => {}
        (Scope::Matches, Some(query)) => {
            drop(ui.weak(format!("The tiles that match {}", text::quoted(query))));
        }
        (Scope::Matches, None) => {
            if ui.link("Search for some tiles first").clicked() {
                cx.tell_view(MapViewCommand::Search);
            }
        }
        (Scope::Selection, _) if open.toolbox.selection().is_some() => {}
        (Scope::Selection, _) => drop(ui.weak("Select some tiles in the editor first.")),
        (Scope::Rectangle, _) => {
            ui.weak(match open.drags_rectangle() {
                true => "Drag over the map, or type the edges.",
                false => "Type the edges, or stop editing to drag them.",
            });
            edges(ui, open, cx);
        }
    }
}

/// The rectangle as four numbers, for exact work and for the keyboard.
fn edges(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let map = open.map();
    let area = open.analysis.rectangle.unwrap_or(map.size().area());
    let mut spans = [area.rows(), area.columns()].map(|span| [span.start + 1, span.end]);
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let axes = [("Rows", "row", map.rows()), ("Columns", "column", map.columns())];
        for (span, (title, noun, count)) in spans.iter_mut().zip(axes) {
            for (edge, (before, which)) in span.iter_mut().zip([(title, "First"), ("to", "Last")]) {
                ui.label(before);
                let field = DragValue::new(edge).update_while_editing(false);
                changed |= number_box::show(ui, field, 1..=count)
                    .accessible_name(format!("{which} {noun}"))
                    .changed();
            }
        }
    });
    if changed {
        let [first, last] = [0, 1].map(|end| Position::new(spans[0][end] - 1, spans[1][end] - 1));
        cx.send(AnalysisCommand::SetRectangle(Area::spanning(first, last)));
    }
}

fn land(ui: &mut Ui, statistics: &Statistics, canvas: &mut Canvas) {
    let Land { tiles, masses, largest } = &statistics.land;
    let share = statistics.share(*tiles).map(percent).unwrap_or_default();
    ui.label(match masses {
        0 => "No land".to_owned(),
        1 => format!("{share} land, in one land mass"),
        _ => format!("{share} land, in {} land masses", grouped(masses)),
    });
    if *masses > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.weak("Largest");
            for mass in largest {
                let name = format!("Land mass of {}", counted(mass.tiles, "tile"));
                visit_button(ui, grouped(mass.tiles), &name, mass.first, canvas);
            }
        });
    }
}

fn wealth(ui: &mut Ui, key: Key, spread: &Spread, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
    let rules = cx.model.rules();
    let label = key.label(rules);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.strong(format!("{} in all", grouped(spread.total)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Key::Wealth(kind) = key {
                    ui.add(cx.sprites.sprite(ui, rules, Sprite::Wealth(kind), 18.0).alt_text(label));
                }
                ui.add(Label::new(RichText::new(label).strong()).truncate());
            });
        });
    });
    ui.horizontal_wrapped(|ui| {
        for (which, extreme) in [("Least", spread.least), ("Most", spread.most)] {
            let name = format!("{which} {}", key.name(rules));
            visit_button(ui, format!("{which} {}", grouped(extreme.value)), &name, extreme.position, canvas);
        }
        ui.label(format!("Mean {:.2}", spread.mean));
    });
    if let Some(query) = histogram::show(ui, key.name(rules), spread) {
        cx.send(AnalysisCommand::Search(query));
    }
}

/// A button that flies to `position`.
fn visit_button(ui: &mut Ui, text: String, name: &str, position: Position, canvas: &mut Canvas) {
    let name = format!("{name}: go to {position}");
    if ui.add(Button::new(text)).on_hover_text(&name).accessible_name(name).clicked() {
        canvas.fly_to(position);
    }
}

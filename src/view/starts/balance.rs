//! The choices for Balance, and what it changed.

use std::time::Duration;

use eframe::egui::{Align, Button, DragValue, Label, Layout, ProgressBar, RichText, Sense, Ui};

use super::actions::{BALANCE, PLACE_AFRESH};
use crate::art::Sprite;
use crate::base::text::counted;
use crate::fairness::whole_percent;
use crate::model::OpenMap;
use crate::model::starts::{BalanceReport, StartsCommand, Watch};
use crate::view::{ViewContext, number_box, teams_menu, widgets};
use crate::world::{Map, Markers};

/// How often a balancing's figure is drawn again.
const REFRESH: Duration = Duration::from_millis(250);

pub fn show(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    if let Some(watch) = &open.starts.balancing {
        return show_progress(ui, watch, cx);
    }
    ui.horizontal_wrapped(|ui| show_players(ui, open, cx));
    ui.horizontal_wrapped(|ui| {
        BALANCE.button(ui, widgets::primary_button(ui, "Balance"), cx);
        PLACE_AFRESH.button(ui, Button::new("Try other places"), cx);
        ui.menu_button("Options", |ui| show_options(ui, open, cx));
    });
    show_changes(ui, open, cx);
}

fn show_players(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let (mut players, teams) = (open.starts.players(open.map()), open.starts.teams(open.map()));
    let label = ui.label("Players");
    let field = number_box::show(ui, DragValue::new(&mut players).speed(0.05), 2..=Markers::MOST_STARTS);
    if field.labelled_by(label.id).changed() {
        cx.send(StartsCommand::SetPlayers(players));
    }
    if let Some(count) = teams_menu::show(ui, players, teams) {
        cx.send(StartsCommand::SetTeams(count));
    }
}

fn show_options(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let mut target = open.starts.target;
    ui.horizontal(|ui| {
        let label = ui.label("Fairness to reach");
        let field = number_box::show(ui, DragValue::new(&mut target).speed(0.2).suffix("%"), 0..=100);
        if field.labelled_by(label.id).changed() {
            cx.send(StartsCommand::SetTarget(target));
        }
    });
    if ui.checkbox(&mut !open.starts.keeps_tiles, "May change resources").changed() {
        cx.send(StartsCommand::ToggleKeepTiles);
    }
}

fn show_progress(ui: &mut Ui, watch: &Watch, cx: &mut ViewContext<'_>) {
    ui.ctx().request_repaint_after(REFRESH);
    ui.horizontal(|ui| {
        if ui.button("Stop").on_hover_text("Keep the best map so far").clicked() {
            cx.send(StartsCommand::StopBalancing);
        }
        let best = watch.best().map(|best| format!("Best so far: about {}", whole_percent(best)));
        ui.add(
            ProgressBar::new(watch.fraction())
                .text(best.unwrap_or_else(|| "Trying the first starts".to_owned())),
        );
    });
    if let Some(left) = watch.time_left() {
        ui.label(RichText::new(format!("It may end sooner, and otherwise has {left}.")).small().weak());
    }
}

/// Shows what the last balancing did, if the map is still as it left it.
fn show_changes(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    if let Some(report) = &open.starts.report {
        widgets::card(ui).inner_margin(8).show(ui, |ui| show_report(ui, report, open.map(), cx));
    }
}

fn show_report(ui: &mut Ui, report: &BalanceReport, map: &Map, cx: &mut ViewContext<'_>) {
    let (placed, changed) = (counted(report.placed, "start"), counted(report.changed.len(), "tile"));
    let summary = match (report.placed, report.changed.len()) {
        (0, 0) if report.shortfall.is_none() => "The target is met already, so nothing changed.".to_owned(),
        (0, 0) => "Nothing changed.".to_owned(),
        (_, 0) => format!("Placed {placed}, and changed no tile."),
        (0, _) => format!("Changed {changed}, outlined on the map."),
        _ => format!("Placed {placed} and changed {changed}, outlined on the map."),
    };
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        if widgets::close_button(ui, "Hide what changed") {
            cx.send(StartsCommand::ForgetReport);
        }
        ui.vertical(|ui| ui.add(Label::new(summary).wrap()));
    });
    if !report.resources.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &(id, added, removed) in &report.resources {
                let name = map.rules().resource(id).name();
                let icon = cx.sprites.sprite(ui, map.rules(), Sprite::Resource(id), 18.0).alt_text(name);
                let amounts = [(added, '+'), (removed, '−')].into_iter().filter(|&(count, _)| count > 0);
                let amounts = Vec::from_iter(amounts.map(|(count, sign)| format!("{sign}{count}")));
                // A button keeps the picture and its numbers on one line.
                ui.add(Button::new((icon, amounts.join(" "))).frame(false).sense(Sense::hover()))
                    .on_hover_text(name);
                ui.add_space(6.0);
            }
        });
    }
    if let Some(shortfall) = &report.shortfall {
        ui.label(RichText::new(shortfall).small().color(ui.visuals().warn_fg_color));
    }
}

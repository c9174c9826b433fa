//! The choices for Balance, and what it changed.

use eframe::egui::{Align, Button, DragValue, Label, Layout, Sense, Ui};

use super::actions::{BALANCE, PLACE_AFRESH};
use crate::art::Sprite;
use crate::base::text::counted;
use crate::model::OpenMap;
use crate::model::starts::{BalanceReport, StartsCommand};
use crate::view::{ViewContext, ViewState, number_box, widgets};
use crate::world::{Map, Markers};

pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let starts = &open.starts;
    let (mut players, mut target) = (starts.players(open.map()), starts.target);
    ui.horizontal_wrapped(|ui| {
        let label = ui.label("Players");
        let field = number_box::show(ui, DragValue::new(&mut players).speed(0.05), 2..=Markers::MOST_STARTS);
        if field.labelled_by(label.id).changed() {
            cx.send(StartsCommand::SetPlayers(players));
        }
        let label = ui.label("Target");
        let field = number_box::show(ui, DragValue::new(&mut target).speed(0.2).suffix("%"), 0..=100);
        if field.labelled_by(label.id).on_hover_text("The fairness to reach").changed() {
            cx.send(StartsCommand::SetTarget(target));
        }
        let keep = ui.checkbox(&mut { starts.keeps_tiles }, "Keep tiles");
        if keep.on_hover_text("Only place the starts, and change no resource").changed() {
            cx.send(StartsCommand::ToggleKeepTiles);
        }
    });
    ui.add_enabled_ui(!open.is_being_edited, |ui| {
        ui.horizontal(|ui| {
            BALANCE.button(ui, widgets::primary_button(ui, "Balance"), view, cx);
            PLACE_AFRESH.button(ui, Button::new("Try other places"), view, cx);
        });
    });
    show_changes(ui, open, cx);
}

/// Shows what the last balancing did, if the map is still as it left it.
pub fn show_changes(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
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
        ui.colored_label(ui.visuals().warn_fg_color, shortfall);
    }
}

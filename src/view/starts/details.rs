//! What lies behind the verdict, for those who ask: facts about the land, and the games themselves.

use eframe::egui::{DragValue, Grid, Label, RichText, ScrollArea, Ui};

use crate::base::text::listed;
use crate::model::OpenMap;
use crate::model::game::GameCommand;
use crate::model::starts::{Borders, Findings, StartsCommand};
use crate::view::{ViewContext, number_box};

pub fn show(ui: &mut Ui, open: &OpenMap, game_to_watch: &mut usize, cx: &mut ViewContext<'_>) {
    let Some(measured) = &open.starts.measured else { return };
    for warning in &measured.warnings {
        ui.label(RichText::new(warning).small().color(ui.visuals().warn_fg_color));
    }
    ui.collapsing("Borders, facts and games", |ui| {
        borders(ui, open.starts.borders, cx);
        if measured.standings.starts.len() == open.map().markers().starts.len() {
            table(ui, &measured.standings.table(open.map()));
            ui.label(RichText::new(crate::analysis::starts::FACTS).small().weak());
        }
        if let Some(findings) = open.starts.findings() {
            watching(ui, findings, game_to_watch, cx);
        }
    });
}

fn borders(ui: &mut Ui, chosen: Borders, cx: &mut ViewContext<'_>) {
    for (borders, name, meaning) in [
        (Borders::Nearest, "Nearest on foot", "Each tile goes to the start that walks there first"),
        (
            Borders::Played,
            "As the games end",
            "Who holds each tile in half the games or more. Dark discs are fighting.",
        ),
        (Borders::Hidden, "No borders", "Only the starts themselves"),
    ] {
        if ui.radio(chosen == borders, name).on_hover_text(meaning).clicked() {
            cx.send(StartsCommand::SetBorders(borders));
        }
    }
}

fn table(ui: &mut Ui, rows: &[Vec<String>]) {
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("facts").striped(true).min_col_width(0.0).show(ui, |ui| {
            for row in rows {
                // The map shows the row and column.
                row.iter().take(1).chain(&row[3..]).for_each(|cell| drop(ui.small(cell)));
                ui.end_row();
            }
        });
    });
}

fn watching(ui: &mut Ui, findings: &Findings, place: &mut usize, cx: &mut ViewContext<'_>) {
    let games = findings.results.games();
    let mut number = (*place + 1).min(games.len());
    let Some(setup) = findings.playtest.replay(games[number - 1].number) else { return };
    ui.horizontal(|ui| {
        if ui.button("Watch game").clicked() {
            cx.send(GameCommand::Watch(Box::new(setup)));
        }
        number_box::show(ui, DragValue::new(&mut number).speed(0.1), 1..=games.len())
            .accessible_name("Game to watch");
        *place = number - 1;
        let winners = Vec::from_iter(
            games[*place].winners.iter().map(|&start| findings.playtest.map().markers().start_name(start)),
        );
        let outcome = if winners.is_empty() {
            "a draw".to_owned()
        } else {
            format!("won by {}", listed(&winners, "and"))
        };
        ui.add(Label::new(RichText::new(outcome).weak()).truncate());
    });
}

//! Bots' games from the starts: who wins how often, and how sure that is.

use std::time::Duration;

use eframe::egui::{
    Align, Button, DragValue, Label, Layout, ProgressBar, Rangef, Rect, RichText, Role, Sense, Stroke, Ui,
    WidgetInfo, pos2, vec2,
};

use super::actions::{BALANCE_BY_PLAYTEST, PLAYTEST};
use super::balance;
use crate::base::text::{self, grouped};
use crate::games::empire::rules::playtest::{CAVEAT, PlaytestOptions, Results, StartResult};
use crate::model::OpenMap;
use crate::model::game::GameCommand;
use crate::model::starts::{PlaytestRun, StartsCommand};
use crate::view::annotations::{player_badge, player_colour};
use crate::view::{ViewContext, ViewState, number_box, theme, widgets};

/// How often the results are drawn again while games are being played.
const REFRESH: Duration = Duration::from_millis(250);

pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    ui.add_enabled_ui(!open.is_being_edited, |ui| controls(ui, open, view, cx));
    balance::show_changes(ui, open, cx);
    match &open.starts.playtest {
        Some(Ok(run)) => {
            results(ui, run, open);
            lenses(ui, open, cx);
            watching(ui, run, &mut view.map.starts.game_to_watch, cx);
        }
        Some(Err(report)) => widgets::report(ui, report),
        None if open.map().markers().starts.len() < 2 => drop(ui.weak("A playtest needs two starts. Place them under Estimate.")),
        None => drop(ui.weak(
            "Bots play many games of Empire from the starts, and you see who wins from each. Balance by playtest \
             changes resources near the starts until the wins are even.",
        )),
    }
}

fn controls(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    if let Some(run) = open.starts.run().filter(|run| run.is_running()) {
        ui.ctx().request_repaint_after(REFRESH);
        let (played, all) = (run.results.games().len(), run.playtest.games());
        ui.horizontal(|ui| {
            if ui.button("Stop").clicked() {
                cx.send(StartsCommand::StopPlaytest);
            }
            ui.add(ProgressBar::new(played as f32 / all as f32).text(format!(
                "{} of {} games",
                grouped(played),
                grouped(all)
            )));
        });
        return;
    }
    ui.horizontal_wrapped(|ui| {
        PLAYTEST.button(ui, widgets::primary_button(ui, "Run"), view, cx);
        let mut games = open.starts.games;
        if number_box::show(ui, DragValue::new(&mut games), PlaytestOptions::GAMES)
            .accessible_name("Games")
            .changed()
        {
            cx.send(StartsCommand::SetGames(games));
        }
        ui.label("games");
        BALANCE_BY_PLAYTEST.button(ui, Button::new("Balance by playtest"), view, cx);
    });
}

fn results(ui: &mut Ui, run: &PlaytestRun, open: &OpenMap) {
    if !run.is_of(open.map()) {
        ui.colored_label(
            ui.visuals().warn_fg_color,
            "The map has changed since these games. Run them again.",
        );
    }
    let (results, starts) = (&run.results, run.results.starts());
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        // A verdict read again after every game would find an advantage far more often than there is one.
        ui.label(if run.is_running() {
            "The verdict comes after the last game.".to_owned()
        } else {
            results.verdict()
        });
        ui.label(RichText::new(CAVEAT).small().weak());
    });
    if results.games().is_empty() {
        return;
    }
    let widest =
        starts.iter().map(|start| start.interval[1]).fold(2.0 * results.even_share(), f64::max).min(1.0);
    for (index, start) in starts.iter().enumerate() {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            start_line(ui, index, start);
            share_bar(ui, index, start, results, widest);
        });
    }
    let draws = (results.draws() > 0)
        .then(|| format!(" {} ended in a draw.", text::counted(results.draws(), "game")));
    let key = "A bar is the share of wins, its whisker the 95% interval, and the upright line an even share.";
    ui.label(RichText::new(key.to_owned() + &draws.unwrap_or_default()).small().weak());
}

fn start_line(ui: &mut Ui, index: usize, start: &StartResult) {
    let [share, least, most] =
        [start.share, start.interval[0], start.interval[1]].map(|share| format!("{:.0}", 100.0 * share));
    ui.horizontal(|ui| {
        player_badge(ui, index);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(format!("{least} to {most}%, mean score {:.0}", start.score)).small());
            ui.strong(format!("{share}%"));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(&start.name).truncate())
            });
        });
    });
}

/// The bar runs from no wins to the share `widest`.
fn share_bar(ui: &mut Ui, index: usize, start: &StartResult, results: &Results, widest: f64) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
    let summary = format!("{} won {} of {}", start.name, start.wins, results.games().len());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &summary));
    response.on_hover_text(summary);
    let (painter, track) = (ui.painter(), rect.shrink2(vec2(0.0, 2.0)));
    let x = |share: f64| track.left() + track.width() * (share / widest.max(f64::EPSILON)) as f32;
    painter.rect_filled(track, 2, theme::backdrop(ui));
    painter.rect_filled(
        Rect::from_min_max(track.min, pos2(x(start.share), track.bottom())),
        2,
        player_colour(index),
    );
    painter.vline(
        x(results.even_share()),
        rect.y_range(),
        Stroke::new(1.5, ui.visuals().strong_text_color()),
    );
    let whisker = Rangef::new(x(start.interval[0]), x(start.interval[1]));
    for stroke in [Stroke::new(4.0, theme::backdrop(ui)), Stroke::new(2.0, ui.visuals().strong_text_color())]
    {
        painter.hline(whisker, track.center().y, stroke);
    }
}

fn lenses(ui: &mut Ui, OpenMap { starts, .. }: &OpenMap, cx: &mut ViewContext<'_>) {
    ui.separator();
    if ui.checkbox(&mut { starts.shows_territory }, "Who usually holds each tile").changed() {
        cx.send(StartsCommand::ToggleTerritory);
    }
    let key = "Coloured: held at the end of half the games or more. White: by no start that often, but by one in a fifth.";
    ui.label(RichText::new(key).small().weak());
    if ui.checkbox(&mut { starts.shows_fights }, "Where the fighting is, as dark discs").changed() {
        cx.send(StartsCommand::ToggleFights);
    }
}

fn watching(ui: &mut Ui, run: &PlaytestRun, place: &mut usize, cx: &mut ViewContext<'_>) {
    let games = run.results.games();
    if games.is_empty() {
        return;
    }
    ui.separator();
    ui.horizontal(|ui| {
        let mut number = (*place + 1).min(games.len());
        let watch = ui.button("Watch game");
        number_box::show(ui, DragValue::new(&mut number).speed(0.1), 1..=games.len())
            .accessible_name("Game to watch");
        *place = number - 1;
        let game = &games[*place];
        let winner = game.ending.winner().map(|winner| run.results.starts().swap_remove(winner.index()).name);
        let outcome = winner.map_or("a draw".to_owned(), |winner| format!("won by {winner}"));
        ui.add(Label::new(RichText::new(outcome).weak()).truncate());
        if watch.clicked() {
            cx.send(GameCommand::Watch(Box::new(run.playtest.setup(game.number))));
        }
    });
}

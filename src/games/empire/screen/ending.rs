//! The end of a game: who won, graphs, and a replay of the borders and cities.

use std::time::Duration;

use eframe::egui::{Label, RichText, Slider, Ui};
use egui_plot::{AxisHints, Line, Plot, uniform_grid_spacer};

use super::game_view::{GameView, Replay};
use super::scene::Past;
use super::{rivals, words};
use crate::analysis::round_step;
use crate::base::text::grouped;
use crate::empire::{Game, PlayerId, Standing};
use crate::games::empire::play::Play;
use crate::games::empire::session::EmpireCommand;
use crate::view::annotations::player_colour;
use crate::view::{ViewContext, widgets};

/// A whole replay takes about this long.
const REPLAY_SECONDS: f64 = 8.0;

const MOST_TICKS: i64 = 6;

type Figure = fn(&Standing) -> f64;

const GRAPHS: [(&str, Figure); 5] = [
    ("Score", |standing| standing.score as f64),
    ("Cities", |standing| standing.cities as f64),
    ("Citizens", |standing| standing.citizens as f64),
    ("Income", |standing| standing.income as f64),
    ("Soldiers", |standing| standing.soldiers as f64),
];

pub fn show(ui: &mut Ui, play: &Play, screen: &mut GameView, cx: &mut ViewContext<'_>) {
    let game = play.game();
    let headline = game.describe_ending().unwrap_or_default();
    ui.add_space(4.0);
    ui.add(Label::new(RichText::new(headline).heading().strong()).wrap());
    if let Some(person) = play.only_person() {
        ui.label(verdict(game, person));
    }
    if ui.add(widgets::primary_button(ui, "Another game")).clicked() {
        cx.send(EmpireCommand::ToLobby);
    }
    rivals::show_scores(ui, play, cx);
    replay(ui, game, &mut screen.replay);
    graph(ui, game, &mut screen.replay);
}

/// How `person` did, and where the points came from.
fn verdict(game: &Game, person: PlayerId) -> String {
    let has_won = game.winners().contains(&person);
    if game.player(person).is_out {
        return if has_won { "You were knocked out, but your team won." } else { "You were knocked out." }
            .to_owned();
    }
    let score = game.score(person);
    let sides = game.player_ids().filter(|&id| game.team_of(id).next() == Some(id));
    let is_in = |side| game.team_of(side).any(|id| !game.player(id).is_out);
    let ahead =
        sides.clone().filter(|&side| is_in(side) && game.team_score(side) > game.team_score(person)).count();
    let place = if has_won {
        "You won!".to_owned()
    } else {
        format!("You took place {} of {}.", ahead + 1, sides.count())
    };
    format!("{place} Your points: {}.", words::score(&score))
}

fn replay(ui: &mut Ui, game: &Game, replay: &mut Replay) {
    widgets::section(ui, "The map, turn by turn");
    let (now, last) = (ui.input(|input| input.time), game.turn());
    let shown = replay.shown.as_ref().map_or(last, |past| past.turn);
    let mut turn = shown;
    ui.horizontal(|ui| {
        if ui.button(if replay.next_at.is_some() { "Stop" } else { "Replay" }).clicked() {
            replay.next_at = replay.next_at.is_none().then_some(now);
            turn = if turn == last { 1 } else { turn };
        }
        ui.spacing_mut().slider_width = ui.available_width() - 60.0;
        if ui.add(Slider::new(&mut turn, 1..=last)).accessible_name("Turn shown").changed() {
            replay.next_at = None;
        }
    });
    if let Some(due) = replay.next_at {
        let step = REPLAY_SECONDS / f64::from(last);
        if now >= due {
            turn = (turn + 1).min(last);
            replay.next_at = (turn < last).then_some(now + step);
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(step / 2.0));
    }
    if turn != shown {
        replay.shown = (turn < last).then(|| Past::of(game, turn));
    }
}

fn graph(ui: &mut Ui, game: &Game, replay: &mut Replay) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
        for (place, (name, _)) in GRAPHS.iter().enumerate() {
            ui.selectable_value(&mut replay.graph, place, RichText::new(*name).small());
        }
    });
    let (name, figure) = GRAPHS[replay.graph];
    let standings = &game.history().standings;
    let figures = standings.iter().flatten().map(|standing| figure(standing) as i64);
    let (least, most) = figures.fold((0, 1), |(least, most), figure| (figure.min(least), figure.max(most)));
    let turn_step = round_step(0..=standings.len() as i64, MOST_TICKS) as f64;
    let figure_step = round_step(least..=most, MOST_TICKS) as f64;
    // By default, numbers this close together are left out.
    let numbered = |axis: AxisHints<'static>| {
        axis.label_spacing(15.0..=16.0).formatter(|mark, _| grouped(mark.value as i64))
    };
    let plot = Plot::new(name)
        .height(200.0)
        .include_x(0.0)
        .include_y(0.0)
        .include_y(most as f64)
        .custom_x_axes(vec![numbered(AxisHints::new_x().label("Turn"))])
        .custom_y_axes(vec![numbered(AxisHints::new_y())])
        .x_grid_spacer(uniform_grid_spacer(move |_| [turn_step; 3]))
        .y_grid_spacer(uniform_grid_spacer(move |_| [figure_step; 3]))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    plot.show(ui, |plot| {
        for player in game.player_ids() {
            let turns = (1_u32..).zip(standings);
            let points =
                turns.filter_map(|(turn, all)| Some([f64::from(turn), figure(all.get(player.index())?)]));
            let line = Line::new(&game.player(player).name, Vec::from_iter(points));
            plot.line(line.color(player_colour(player.index())).width(2.0));
        }
    });
}

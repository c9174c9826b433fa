//! The lists in the panel: the player's cities, the scores and the log.

use std::cmp::Reverse;

use eframe::egui::{Align, Button, Label, Layout, RichText, Sense, Ui, vec2};

use super::city_card;
use super::game_view::GameView;
use super::intent::Chosen;
use crate::games::empire::play::Play;
use crate::games::empire::rules::{Controller, Event, Game, Happening, PlayerId, Score, View};
use crate::view::annotations::player_badge;
use crate::view::{theme, widgets};

const LINES_SHOWN: usize = 40;
const ALERTS_SHOWN: usize = 4;

pub fn show_cities(ui: &mut Ui, view: View<'_>, screen: &mut GameView) {
    if view.own_cities().next().is_some() {
        widgets::section(ui, "Your cities");
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for city in view.own_cities() {
            let note = RichText::new(city_card::growth(city, view)).small().weak();
            let button = Button::new(format!("{}  {}", city.size, city.name)).right_text(note).truncate();
            let button = button.selected(screen.chosen() == Chosen::City(city.id));
            if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(&city.name).clicked()
            {
                screen.choose(Chosen::City(city.id), view);
            }
        }
    });
}

pub fn show_scores(ui: &mut Ui, game: &Game) {
    widgets::section(ui, "Scores");
    let mut players = Vec::from_iter(game.player_ids().map(|id| (id, game.score(id))));
    players.sort_by_key(|(_, score)| Reverse(score.total()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (id, score @ Score { citizens, land, temples, other_wealth }) in players {
            let player = game.player(id);
            let parts = format!("{citizens} for citizens, {land} for land, {temples} for temples, {other_wealth} for other wealth");
            ui.horizontal(|ui| {
                player_badge(ui, id.index());
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.strong(if player.is_out { "out".to_owned() } else { score.total().to_string() }).on_hover_text(parts);
                    if let Controller::Bot(strength) = player.controller {
                        ui.label(RichText::new(format!("{} bot", strength.name())).small().weak());
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(&player.name).truncate()));
                });
            });
        }
    });
}

/// What went against the player since the last move, which the log below might not have in view.
pub fn show_alerts(ui: &mut Ui, play: &Play, view: View<'_>, screen: &mut GameView) {
    let (game, own) = (play.game(), view.player());
    // Those who sit earlier have moved in this turn already, and the others last moved in the one before.
    let is_recent = |event: &&Event| event.turn + u32::from(event.player >= own) == game.turn();
    let alerts = play.log.iter().rev().take_while(|event| event.turn + 1 >= game.turn());
    let alerts =
        Vec::from_iter(alerts.filter(is_recent).filter(|event| is_against(event, own)).take(ALERTS_SHOWN));
    if !alerts.is_empty() {
        widgets::card(ui).inner_margin(8).stroke((1.0, theme::bad(ui))).show(ui, |ui| {
            ui.set_width(ui.available_width());
            for event in alerts.into_iter().rev() {
                log_line(ui, event, play, screen);
            }
        });
    }
}

fn is_against(event: &Event, player: PlayerId) -> bool {
    match event.what {
        Happening::Fought { enemy: victim, .. } | Happening::Captured { from: victim, .. } => {
            victim == player
        }
        Happening::Starved { .. } | Happening::Deserted(_) => event.player == player,
        _ => false,
    }
}

/// The newest first.
pub fn show_log(ui: &mut Ui, play: &Play, screen: &mut GameView) {
    // An onlooker would see little else.
    let is_routine = |what| {
        play.view().is_none()
            && matches!(what, Happening::Grew { .. } | Happening::Bought(..) | Happening::Halted(_))
    };
    let known = play.log.iter().rev().filter(|event| play.is_known(event) && !is_routine(event.what));
    let mut last_turn = None;
    for event in known.take(LINES_SHOWN) {
        if last_turn.replace(event.turn) != Some(event.turn) {
            widgets::section(ui, &format!("Turn {}", event.turn));
        }
        log_line(ui, event, play, screen);
    }
}

/// A click on it looks at where it happened.
fn log_line(ui: &mut Ui, event: &Event, play: &Play, screen: &mut GameView) {
    let mut line = RichText::new(play.game().describe(event).unwrap_or_default()).small();
    if play.view().is_some_and(|view| is_against(event, view.player())) {
        line = line.color(theme::bad(ui));
    }
    let clicked = ui.add(Label::new(line).wrap().selectable(false).sense(Sense::CLICK)).clicked();
    if let Some(position) =
        event.position.filter(|&position| clicked && play.game().size().contains(position))
    {
        screen.look_at(position);
    }
}

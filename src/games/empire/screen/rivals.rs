//! The other players: their scores and manners, and peace with them.

use std::cmp::Reverse;

use eframe::egui::{Align, Button, Key, Label, Layout, RichText, Ui};

use super::{keys, words};
use crate::empire::{Action, Controller, Game, PlayerId, Relation, View};
use crate::games::empire::play::Play;
use crate::games::empire::session::EmpireCommand;
use crate::view::annotations::player_badge;
use crate::view::{ViewContext, theme, widgets};

/// The offers of peace that wait for an answer. The key takes the first.
pub fn show_offers(ui: &mut Ui, game: &Game, view: View<'_>, cx: &mut ViewContext<'_>) {
    for rival in view.rivals().filter(|&rival| view.relation(rival) == Relation::Offering) {
        widgets::card(ui).inner_margin(8).stroke((1.0, theme::accent(ui))).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let (player, turns) = (game.player(rival), view.config().peace.turns);
            ui.label(format!(
                "{} offers {turns} turns of peace, if you answer in this turn.",
                player.titled()
            ));
            let name = format!("Make peace with {}", player.name);
            if keys::button(ui, Button::new("Make peace"), &name, Key::P, true) {
                cx.send(EmpireCommand::Act(Action::MakePeace(rival)));
            }
        });
    }
}

/// Teams stand together, the best first.
pub fn show_scores(ui: &mut Ui, play: &Play, cx: &mut ViewContext<'_>) {
    widgets::section(ui, "Scores");
    let game = play.game();
    let mut players = Vec::from_iter(game.player_ids());
    players.sort_by_cached_key(|&id| {
        (Reverse(game.team_score(id)), game.team_of(id).next(), Reverse(game.score(id).total()))
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for team in players.chunk_by(|&one, &next| game.view(one).is_ally(next)) {
            if let (Some(number), [first, _, ..]) = (game.player(team[0]).team, team) {
                ui.strong(format!("{}: {} together", words::team(Some(number)), game.team_score(*first)));
            }
            for &id in team {
                score_line(ui, id, play, cx);
            }
            ui.add_space(if team.len() > 1 { 4.0 } else { 0.0 });
        }
    });
}

fn score_line(ui: &mut Ui, id: PlayerId, play: &Play, cx: &mut ViewContext<'_>) {
    let (player, score) = (play.game().player(id), play.game().score(id));
    ui.horizontal(|ui| {
        player_badge(ui, id.index());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.strong(score.total().to_string()).on_hover_text(words::score(&score));
            match play.view() {
                _ if player.is_out => note(ui, "out"),
                Some(view) => relation(ui, id, view, play, cx),
                None => {}
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = ui.add(Label::new(player.titled()).truncate());
                if let Controller::Bot(strength) = player.controller {
                    let (strength, style) = (strength.name(), player.style);
                    name.on_hover_text(format!("A bot: {strength} {}. {}", style.name(), style.manner()));
                }
            });
        });
    });
}

fn relation(ui: &mut Ui, other: PlayerId, view: View<'_>, play: &Play, cx: &mut ViewContext<'_>) {
    match view.relation(other) {
        Relation::Ally => note(ui, if other == view.player() { "you" } else { "ally" }),
        Relation::Unmet => note(ui, "not met"),
        Relation::Asked => note(ui, "asked"),
        Relation::Offering => note(ui, "offers peace"),
        Relation::Peace(until) => note(ui, &format!("peace to {until}")),
        Relation::Rival => {
            let (verdict, turns) = (view.check_peace(other), view.config().peace.turns);
            let button = Button::new(RichText::new("Peace?").small()).small();
            let response = ui
                .add_enabled(verdict.is_ok() && play.mover().is_some(), button)
                .on_hover_text(format!(
                    "Offer peace. If they agree, neither can attack the other for {turns} turns"
                ))
                .on_disabled_hover_text(verdict.err().map(|refusal| refusal.to_string()).unwrap_or_default());
            if response.accessible_name(format!("Offer {} peace", play.game().player(other).name)).clicked() {
                cx.send(EmpireCommand::Act(Action::MakePeace(other)));
            }
        }
    }
}

fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

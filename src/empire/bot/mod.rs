//! The bots. One decides from its player's [`View`](super::View) alone, and acts through [`Game::apply`].
//!
//! A bot remembers nothing but the orders that its units have, so a saved game needs nothing of it.

mod army;
mod civilians;
mod shopping;
mod strategy;
mod turn;
mod worth;

use super::{Action, BotConfig, Controller, Event, Game, Strength, StyleConfig};
use strategy::Front;
use turn::Turn;

/// Plays the whole turn of the player whose move it is, as the strongest bot would if that is a person.
pub fn play_turn(game: &mut Game) -> Vec<Event> {
    let player = game.player(game.current());
    let strength = match player.controller {
        Controller::Bot(strength) => strength,
        Controller::Person => Strength::Hard,
    };
    play_turn_as(game, game.config().bot(strength), game.config().style(player.style))
}

/// Plays the whole turn of the player whose move it is, in the given way.
pub fn play_turn_as(game: &mut Game, skill: BotConfig, likes: StyleConfig) -> Vec<Event> {
    let mut turn = Turn::new(game, skill, likes);
    turn.command_settlers();
    turn.command_workers();
    let front = Front::of(&turn);
    turn.parley(front);
    turn.command_soldiers(front);
    // Boats are paid for before the shops take the rest.
    turn.act(Action::FollowOrders);
    turn.shop(front);
    turn.act(Action::EndTurn);
    turn.into_events()
}

//! The bots. One decides from its player's [`View`](super::View) alone, and acts through [`Game::apply`].
//!
//! A bot remembers nothing but the orders that its units have, so a saved game needs nothing of it.

mod army;
mod civilians;
mod shopping;
mod turn;

use super::{Action, BotConfig, Controller, Event, Game, Strength};
use turn::Turn;

/// Plays the whole turn of the player whose move it is, as the strongest bot would if that is a person.
pub fn play_turn(game: &mut Game) -> Vec<Event> {
    let strength = match game.player(game.current()).controller {
        Controller::Bot(strength) => strength,
        Controller::Person => Strength::Hard,
    };
    play_turn_as(game, game.config().bot(strength))
}

/// Plays the whole turn of the player whose move it is, in the given way.
pub fn play_turn_as(game: &mut Game, style: BotConfig) -> Vec<Event> {
    let mut turn = Turn::new(game, style);
    turn.command_settlers();
    turn.command_workers();
    turn.command_soldiers();
    // Boats are paid for before the shops take the rest.
    turn.act(Action::FollowOrders);
    turn.shop();
    turn.act(Action::EndTurn);
    turn.into_events()
}

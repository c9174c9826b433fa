//! Tests of whole games, and what they share.

mod building;
mod campaign;
mod combat;
mod config;
mod difficulties;
pub mod player;
mod saves;
mod sites;
mod time;

use std::sync::Arc;
use std::time::Duration;

use super::{Action, Event, Game, Setup, TowersConfig};
use crate::base::Config;
use crate::grid::Position;

/// The time of one update.
pub const UPDATE: Duration = Duration::from_millis(40);

/// The shipped figures.
pub fn shipped() -> Arc<TowersConfig> {
    TowersConfig::load(&Config::default()).unwrap()
}

/// The classic board with plenty of coins, on which each of `groups` is a wave.
fn drill(groups: &[&str]) -> Game {
    let mut config = Arc::unwrap_or_clone(shipped());
    config.classic.coins = 10_000;
    config.waves = groups.iter().map(|group| ron::from_str(&format!("[({group})]")).unwrap()).collect();
    Game::new(Setup::classic(Arc::new(config), 1))
}

/// The action that builds the tower called `code`. The classic field's columns are 1 to 6.
fn tower(game: &Game, code: &str, row: usize, column: usize) -> Action {
    let kind = game.config().towers.iter().position(|kind| kind.code == code).unwrap();
    Action::Build { kind, cell: Position::new(row, column) }
}

fn build(game: &mut Game, code: &str, row: usize, column: usize) -> Position {
    game.apply(tower(game, code, row, column)).unwrap();
    Position::new(row, column)
}

fn upgrade(game: &mut Game, cell: Position, name: &str) {
    let upgrade = game.towers()[&cell].kind().upgrades.iter().position(|offer| offer.name == name).unwrap();
    game.apply(Action::Upgrade { cell, upgrade }).unwrap();
}

/// Runs `updates` updates, or until the game ends.
fn run(game: &mut Game, updates: usize) -> Vec<Event> {
    (0..updates).map_while(|_| game.apply(Action::Elapse(UPDATE)).ok()).flatten().collect()
}

/// Sends the next wave and runs until it is gone, or the game ends.
pub fn fight_wave(game: &mut Game) -> Vec<Event> {
    let mut events = game.apply(Action::NextWave).unwrap();
    while game.enemies_left() > 0 && game.outcome().is_none() {
        events.extend(run(game, 1));
    }
    events
}

//! Towers: build a maze of towers between a gate and a keep, and hold it against waves of enemies.
//!
//! [`TowersConfig`] holds every number, a [`Setup`] adds a board, and a [`Game`] changes only through
//! [`Game::apply`]. Lengths are in cells, and times in updates.

mod action;
mod aim;
mod bearing;
mod board;
mod clock;
mod config;
mod enemy;
mod game;
mod high_scores;
mod horde;
mod mode;
mod point;
mod routes;
mod setup;
mod shot;
#[cfg(test)]
pub mod tests;
mod tower;
mod unfit;
mod walk;

pub use action::{Action, Bonus, Event, Outcome, Refusal, Sale};
pub use aim::Aim;
pub use board::{Board, Ground};
pub use clock::Speed;
pub use config::{Attack, Effect, EnemyKind, Harm, Range, TowerKind, TowersConfig, Weapon};
pub use enemy::Enemy;
pub use game::{Game, Save};
pub use high_scores::{HighScore, HighScores, Table};
pub use mode::{Difficulty, Mode};
pub use point::Point;
pub use setup::Setup;
pub use shot::Shot;
pub use tower::Tower;
pub use unfit::Unfit;

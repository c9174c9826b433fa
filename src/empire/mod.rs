//! Empire: explore, found cities, work the map's tiles and fight, until one player is left or the turns run out.
//!
//! A [`Setup`] starts a [`Game`], which changes only through [`Game::apply`]. A [`View`] is what one player
//! knows of it. The [`bot`] plays from a view.

mod action;
mod advance;
mod board;
pub mod bot;
mod city;
mod config;
mod event;
mod game;
mod geometry;
mod history;
mod item;
mod opening;
mod player;
mod ruins;
mod setup;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "benchmarks"))]
#[allow(clippy::unwrap_used)]
pub mod trials;
mod unit;
mod yields;

pub use action::{Action, Refusal};
pub use advance::{Advance, AdvanceId, Find, Land};
pub use city::{City, CityId, CitySighting, Focus};
pub use config::{BotConfig, EmpireConfig, StyleConfig};
pub use event::{Ending, Event, Happening};
pub use game::{CityPreview, CitySite, Force, Game, Odds, Relation, Route, View};
pub use history::{Chronicle, Encounter, History, Standing};
pub use item::{Building, Item, UnitKind};
pub use opening::can_grow;
pub use player::{Budget, Controller, Player, PlayerId, Score, Seat, Strength, Style};
pub use setup::Setup;
pub use unit::{Job, Order, Unit, UnitId};
pub use yields::{Currencies, Yield};

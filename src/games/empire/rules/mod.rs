//! Empire: explore, found cities, work the map's tiles and fight, until one player is left or the turns run out.
//!
//! A [`Setup`] starts a [`Game`], which changes only through [`Game::apply`]. A [`View`] is what one player
//! knows of it. The [`bot`] plays from a view, and a [`playtest`] has bots play many games on one map.

mod action;
mod board;
pub mod bot;
mod city;
mod config;
mod event;
mod game;
mod history;
mod item;
mod player;
pub mod playtest;
mod setup;
#[cfg(test)]
mod tests;
mod unit;
mod yields;

pub use action::{Action, Refusal};
pub use city::{City, CityId, CitySighting, Focus};
pub use config::{BotConfig, EmpireConfig};
pub use event::{Ending, Event, Happening};
pub use game::{CityPreview, CitySite, Force, Game, Odds, Route, View};
pub use history::{History, Standing};
pub use item::{Building, Item, UnitKind};
pub use player::{Budget, Controller, Player, PlayerId, Score, Seat, Strength};
pub use setup::Setup;
pub use unit::{Job, Order, Unit, UnitId};
pub use yields::{Currencies, Yield};

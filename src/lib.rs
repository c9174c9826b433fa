//! View, question, edit, generate and play on the tile maps of 4X games.

// Each module imports only from those above it, but for the games' pure rules and their `Site`, which
// belong after `generator`. `tests/cli/layers.rs` keeps that true.
mod base;

mod grid;

mod world;

mod analysis;

mod generator;

mod art;

mod format;

mod editor;

mod model;

mod platform;

mod terminal;

mod view;

mod games;

mod app;

mod cli;

#[cfg(feature = "benchmarks")]
#[doc(hidden)]
#[path = "../tests/benchmarks/mod.rs"]
pub mod benchmarks;

pub use base::{Problem, Report, Severity};
pub use cli::run;
pub use format::map4x::{Reading, read_map, write_map};
pub use grid::Position;
pub use world::{Map, Resource, Rules, Terrain, Tile, Wealth, WealthKind};

//! View, question, edit, generate and play on the tile maps of 4X games.
#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "the layers below the window serve it too, and the whole build finds what is dead"
    )
)]

// Each module imports only from those above it, but for the older games' pure rules, which
// belong after `fairness`. `tests/cli/layers.rs` keeps that true.
mod base;

mod grid;

mod world;

mod analysis;

mod generator;

mod empire;

mod fairness;

mod art;

mod format;

mod editor;

mod model;

mod platform;

mod terminal;

#[cfg(feature = "window")]
mod view;

mod games;

mod config_check;

#[cfg(feature = "window")]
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

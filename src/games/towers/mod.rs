//! Towers, a tower defence game.

pub mod rules;

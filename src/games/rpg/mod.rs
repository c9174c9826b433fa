//! The role-playing game.

pub mod rules;

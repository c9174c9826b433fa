//! Text adventures.

pub mod rules;

//! The Otyugh dungeon.

pub mod rules;

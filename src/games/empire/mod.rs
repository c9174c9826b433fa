//! Empire, the 4X game.

#[allow(dead_code, unused_imports, reason = "the game's session and screen are not there yet")]
pub mod rules;

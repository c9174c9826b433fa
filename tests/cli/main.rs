//! The built program, run as a user would run it. One binary, so that it links once.
#![cfg(test)]

mod adventure;
mod analysis;
mod circles;
mod convert;
mod diff;
mod dungeon;
mod edit;
mod freeciv;
mod generate;
mod guide;
#[cfg(target_os = "linux")]
mod interrupted;
mod layers;
mod library;
mod pictures;
mod playtest;
mod program;
mod reading;
mod rpg;
mod setup;
mod starts;
mod to_rules;

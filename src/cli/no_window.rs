//! What stands in for the window in a build without one.

use std::path::PathBuf;

use super::{Context, Failure};
use crate::games::PlayArguments;
use crate::model::game::Launch;

pub fn open(_file: Option<PathBuf>, _rules: Option<PathBuf>) -> Result<(), Failure> {
    Err(Failure::refused("this map4x was built without its window; `map4x --help` lists the commands"))
}

pub fn play(_: PlayArguments, _: Launch, _: &Context) -> Result<(), Failure> {
    Err(Failure::refused("this map4x was built without its window; some games can be played with --console"))
}

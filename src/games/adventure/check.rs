//! An adventure's folder, as `map4x check` sees it.

use std::path::Path;

use super::rules::{AdventureConfig, Setup};
use crate::base::{Config, Report};
use crate::platform::adventure_folder;

/// Whether `path` is a rooms file, or a folder that holds one.
pub fn is_game(path: &Path) -> bool {
    adventure_folder::holds_game(path)
}

/// The errors of the adventure at `path`, or else its warnings.
pub fn check(path: &Path, config: &Config) -> Report {
    let review = || {
        let (script, _) = adventure_folder::read(path)?;
        Ok(Setup::read(&script, &AdventureConfig::load(config)?)?.review(&script))
    };
    review().unwrap_or_else(|errors| errors)
}

//! `config/fairness.ron`.

use serde::Deserialize;

use super::judge::Effort;
use crate::base::{Checker, Config, Report};

/// How much the judges play.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub empire: Effort,
    pub freeciv: Effort,
    /// The length of a game of Freeciv.
    pub freeciv_turns: u32,
    /// The time after which its server is stopped.
    pub freeciv_seconds: u64,
}

impl Settings {
    /// Reads the file.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("fairness.ron")?;
        let (settings, mut check) = (file.parse()?, Checker::new(&file));
        check.ranges(&[
            ("placements", 1.0..=1000.0),
            ("batch search closing freeciv_seconds", 1.0..=100_000.0),
            ("freeciv_turns", 1.0..=32_767.0),
        ]);
        check.finish(settings)
    }
}

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::surroundings::SiteConfig;
use super::{Gem, Impossible, Otyugh, Settings};
use crate::base::{Config, ConfigFile, Report};

/// The contents of `config/dungeon.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Tuning", deny_unknown_fields)]
pub struct DungeonConfig {
    /// The default settings.
    pub settings: Settings,
    pub(super) figures: PlayConfig,
    pub(super) site: SiteConfig,
}

impl DungeonConfig {
    /// Reads the file, and reports every figure that is out of range.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("dungeon.ron")?;
        let config: Self = file.parse()?;
        let mut audit = Audit { file: &file, report: Report::default() };
        if let Err(reason) = config.settings.check() {
            audit.refuse_settings(reason);
        }
        config.figures.check(&mut audit);
        config.site.check(&mut audit);
        audit.report.or(config)
    }
}

/// The figures of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Figures", deny_unknown_fields)]
pub(super) struct PlayConfig {
    pub arrows: usize,
    pub longest_shot: usize,
    pub escape: usize,
    diamond: (usize, usize),
    ruby: (usize, usize),
    sapphire: (usize, usize),
}

impl PlayConfig {
    const DEAREST_GEM: usize = 300;

    /// The least and the most that `gem` is worth.
    pub fn worth(&self, gem: Gem) -> (usize, usize) {
        match gem {
            Gem::Diamond => self.diamond,
            Gem::Ruby => self.ruby,
            Gem::Sapphire => self.sapphire,
        }
    }

    fn check(&self, audit: &mut Audit<'_>) {
        audit.within("arrows", "arrows", self.arrows, Otyugh::HITS..=99);
        audit.within("longest_shot", "longest_shot", self.longest_shot, 1..=9);
        audit.within("escape", "escape", self.escape, 0..=100);
        for gem in Gem::ALL {
            audit.span(gem.name(), self.worth(gem), 1..=Self::DEAREST_GEM);
        }
    }
}

/// Collects what is wrong with the file.
pub(super) struct Audit<'a> {
    file: &'a ConfigFile,
    report: Report,
}

impl Audit<'_> {
    /// Requires `value`, which is called `name` and stands at the key `key`, to be in `range`.
    pub fn within(&mut self, key: &str, name: &str, value: usize, range: RangeInclusive<usize>) {
        if !range.contains(&value) {
            let message = format!("{name} is {value}; expected {} to {}", range.start(), range.end());
            self.report.push(self.file.error_at(&format!("{key}:"), message));
        }
    }

    /// Requires a least and a most to be in `range`, and in order.
    pub fn span(&mut self, key: &str, (least, most): (usize, usize), range: RangeInclusive<usize>) {
        let lowest_most = if range.contains(&least) { least } else { *range.start() };
        self.within(key, &format!("the least for {key}"), least, range.clone());
        self.within(key, &format!("the most for {key}"), most, lowest_most..=*range.end());
    }

    fn refuse_settings(&mut self, reason: Impossible) {
        self.report.push(self.file.error_at("settings:", reason));
    }
}

//! `config/adventure.ron`: how trolls play, and the words in which a map becomes an adventure.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::troll::Troll;
use crate::base::{Config, ConfigFile, Report};

/// The bounds of [`Land::rooms`].
pub const ROOMS: RangeInclusive<usize> = 4..=100;

/// The checked content of the file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename = "Lore", deny_unknown_fields)]
pub struct AdventureConfig {
    pub(super) troll: Troll,
    pub(super) land: Land,
}

/// How a site becomes an adventure.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub rooms: usize,
    pub treasures: usize,
    pub epithets: Vec<String>,
    pub terrains: BTreeMap<String, Scenery>,
    pub resources: BTreeMap<String, Finds>,
    pub boat: Thing,
    pub rope: Thing,
    pub relic: Thing,
}

/// The words for a terrain.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub nouns: Vec<String>,
    pub views: Vec<String>,
    pub details: Vec<String>,
}

/// The words for a resource, and the objects that it becomes.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finds {
    pub signs: Vec<String>,
    pub things: Vec<Thing>,
}

/// An object to be placed.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub name: String,
    pub description: String,
    pub crosses: Option<Barrier>,
}

/// Terrain that takes an object to cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Barrier {
    Heights,
    Water,
}

impl AdventureConfig {
    /// Reads and checks the file.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("adventure.ron")?;
        let config: Self = file.parse()?;
        config.faults(&file).or(config)
    }

    fn faults(&self, file: &ConfigFile) -> Report {
        let mut report = Report::default();
        let Self { troll, land } = self;
        for (field, (least, most), bounds) in
            [("heap:", troll.heap, Troll::HEAPS), ("handful:", troll.handful, Troll::HANDFULS)]
        {
            if least > most || !bounds.contains(&least) || !bounds.contains(&most) {
                let message =
                    format!("expected a least and a most from {} to {}", bounds.start(), bounds.end());
                report.push(file.error_at(field, message));
            }
        }
        for (field, count, bounds) in [("rooms:", land.rooms, ROOMS), ("treasures:", land.treasures, 1..=9)] {
            if !bounds.contains(&count) {
                report.push(
                    file.error_at(field, format!("expected from {} to {}", bounds.start(), bounds.end())),
                );
            }
        }
        let found = land.resources.values().flat_map(|finds| &finds.things);
        for thing in found.chain([&land.boat, &land.rope, &land.relic]) {
            if !thing.name.contains(char::is_alphanumeric) {
                let needle = format!("name: \"{}\"", thing.name);
                report.push(file.error_at(&needle, "an object's name needs a letter or a digit"));
            }
        }
        report
    }
}

//! `config/adventure.ron`: how trolls play, and the words in which a map becomes an adventure.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::quests::{Quests, Thing};
use super::troll::Troll;
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};

/// The bounds of [`Land::rooms`].
pub const ROOMS: RangeInclusive<usize> = 4..=100;

/// The checked content of the file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename = "Lore", deny_unknown_fields)]
pub struct AdventureConfig {
    pub(super) troll: Troll,
    pub(super) land: Land,
    /// From a file of its own, so that a copy of this one from before there were quests still gets them.
    #[serde(skip)]
    pub(super) quests: Quests,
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

impl AdventureConfig {
    /// Reads and checks the file, and `quests.ron`.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("adventure.ron")?;
        let config = Self { quests: Quests::load(config)?, ..file.parse()? };
        config.faults(&file).or(config)
    }

    fn faults(&self, file: &ConfigFile) -> Report {
        let mut check = Checker::new(file);
        let Self { troll, land, .. } = self;
        for (key, (least, most), allowed) in
            [("heap", troll.heap, Troll::HEAPS), ("handful", troll.handful, Troll::HANDFULS)]
        {
            let at = RonPath::from("troll").join(key);
            check.span(key, [(at.join(0), least), (at.join(1), most)], allowed);
        }
        check.within("land.rooms", "rooms", land.rooms, ROOMS);
        check.within("land.treasures", "treasures", land.treasures, 1..=9);
        let mut check_name = |at: RonPath, thing: &Thing| thing.check(&at, &mut check);
        for (code, finds) in &land.resources {
            for (index, thing) in finds.things.iter().enumerate() {
                check_name(RonPath::from("land.resources").join(code).join("things").join(index), thing);
            }
        }
        check_name("land.boat".into(), &land.boat);
        check_name("land.rope".into(), &land.rope);
        check_name("land.relic".into(), &land.relic);
        check.into_report()
    }
}

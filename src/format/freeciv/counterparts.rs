//! `config/freeciv.ron`: what each code of a rule set becomes in Freeciv.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ruleset::{Ground, Ruleset};
use crate::base::text::{quoted, suggestion};
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};
use crate::world::{Resource, Rules, Terrain};

/// The file's name below `config/`.
pub const FILE: &str = "freeciv.ron";

/// What a terrain becomes, as a place among the [`Ruleset`]'s.
pub struct TerrainCounterpart {
    pub terrain: usize,
    /// Whether it has no entry, and goes by its role alone.
    pub is_guess: bool,
}

/// What a resource becomes, as places among the [`Ruleset`]'s extras.
pub enum ResourceCounterpart {
    /// It is one of Freeciv's own. It stays on any terrain, as such strays do in Freeciv's scenarios.
    Same(usize),
    /// The first of these that belongs on the terrain.
    FirstOf(Vec<usize>),
    Unlisted,
}

/// The counterparts of one rule set, in its order.
pub struct Counterparts {
    pub terrains: Vec<TerrainCounterpart>,
    pub resources: Vec<ResourceCounterpart>,
}

impl Counterparts {
    /// Looks up every code of `rules`, in the user's file before the shipped one.
    pub fn load(config: &Config, rules: &Rules, ruleset: &Ruleset) -> Result<Self, Report> {
        let read = |config: &Config| TableFile::read(&config.file(FILE)?, ruleset);
        let files = [read(config)?, read(&Config::default())?];
        let own = Vec::from_iter(files.iter().filter_map(|file| entry(&file.rule_sets, rules.name())));

        let terrain = |terrain: &Terrain| {
            let mut tables =
                own.iter().map(|set| &set.terrains).chain(files.iter().map(|file| &file.terrains));
            let listed = tables.find_map(|table| {
                ruleset.find_terrain(terrain.names().codes().find_map(|code| entry(table, code))?)
            });
            let keeps_coast =
                |&same: &usize| (ruleset.terrains[same].ground == Ground::Water) == terrain.is_water();
            let found = listed.or_else(|| {
                terrain.names().codes().find_map(|code| ruleset.find_terrain(code)).filter(keeps_coast)
            });
            let by_role =
                || files.iter().find_map(|file| ruleset.find_terrain(file.other_terrains.of(terrain)?));
            TerrainCounterpart {
                terrain: found.or_else(by_role).unwrap_or_default(),
                is_guess: found.is_none(),
            }
        };
        let resource = |resource: &Resource| {
            let mut tables =
                own.iter().map(|set| &set.resources).chain(files.iter().map(|file| &file.resources));
            match tables.find_map(|table| resource.names().codes().find_map(|code| entry(table, code))) {
                Some(names) => ResourceCounterpart::FirstOf(
                    names.iter().filter_map(|name| ruleset.find_extra(name)).collect(),
                ),
                None => resource
                    .names()
                    .codes()
                    .find_map(|code| ruleset.find_extra(code))
                    .map_or(ResourceCounterpart::Unlisted, ResourceCounterpart::Same),
            }
        };
        Ok(Self {
            terrains: rules.terrains().iter().map(terrain).collect(),
            resources: rules.resources().iter().map(resource).collect(),
        })
    }
}

/// Finds the faults of the file.
pub fn check(config: &Config, ruleset: &Ruleset) -> Result<(), Report> {
    TableFile::read(&config.file(FILE)?, ruleset).map(drop)
}

/// The entry of `key`, in any letter case.
fn entry<'a, T>(table: &'a BTreeMap<String, T>, key: &str) -> Option<&'a T> {
    table.iter().find(|(own, _)| own.to_lowercase() == key.to_lowercase()).map(|(_, entry)| entry)
}

type TerrainTable = BTreeMap<String, String>;
type ResourceTable = BTreeMap<String, Vec<String>>;

#[derive(Default, Deserialize)]
#[serde(rename = "Freeciv", default, deny_unknown_fields)]
struct TableFile {
    terrains: TerrainTable,
    other_terrains: OtherTerrains,
    resources: ResourceTable,
    rule_sets: BTreeMap<String, RuleSetTables>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RuleSetTables {
    terrains: TerrainTable,
    resources: ResourceTable,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OtherTerrains {
    sea: Option<String>,
    impassable: Option<String>,
    passable: Option<String>,
}

impl OtherTerrains {
    fn of(&self, terrain: &Terrain) -> Option<&str> {
        match (terrain.is_water(), terrain.is_passable()) {
            (true, _) => self.sea.as_deref(),
            (false, false) => self.impassable.as_deref(),
            (false, true) => self.passable.as_deref(),
        }
    }
}

impl TableFile {
    fn read(file: &ConfigFile, ruleset: &Ruleset) -> Result<Self, Report> {
        let table: Self = file.parse()?;
        let (mut names, top) = (NameChecker { check: Checker::new(file), ruleset }, RonPath::default());
        names.tables(&top, &table.terrains, &table.resources);
        let OtherTerrains { sea, impassable, passable } = &table.other_terrains;
        for (role, name) in [("sea", sea), ("impassable", impassable), ("passable", passable)] {
            if let Some(name) = name {
                names.terrain(top.join("other_terrains").join(role), name);
            }
        }
        for (name, own) in &table.rule_sets {
            names.tables(&top.join("rule_sets").join(name), &own.terrains, &own.resources);
        }
        names.check.finish(table)
    }
}

/// Finds the names in a file that Freeciv does not have.
struct NameChecker<'a> {
    check: Checker<'a>,
    ruleset: &'a Ruleset,
}

impl NameChecker<'_> {
    fn tables(&mut self, at: &RonPath, terrains: &TerrainTable, resources: &ResourceTable) {
        for (code, name) in terrains {
            self.terrain(at.join("terrains").join(code), name);
        }
        for (code, names) in resources {
            for (index, name) in
                names.iter().enumerate().filter(|(_, name)| self.ruleset.find_extra(name).is_none())
            {
                let message = format!(
                    "Freeciv has no resource {}{}",
                    quoted(name),
                    suggestion(name, self.ruleset.extras())
                );
                self.check.fault(at.join("resources").join(code).join(index), message);
            }
        }
    }

    fn terrain(&mut self, at: RonPath, name: &str) {
        if self.ruleset.find_terrain(name).is_none() {
            let hint = suggestion(name, self.ruleset.terrains.iter().map(|terrain| terrain.name.as_str()));
            self.check.fault(at, format!("Freeciv has no terrain {}{hint}", quoted(name)));
        }
    }
}

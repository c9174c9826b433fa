//! A user's `generator.ron`, which may leave anything out.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;

use super::figures::{
    Deposit, Fraction, Habitat, OtherResourcesChanges, OtherTerrainsChanges, Placement, PlentyChanges,
    ShapeChanges, WeatherChanges,
};
use crate::base::{Checker, ConfigFile, Report, RonPath};
use crate::world::{Resource, Rules, Terrain};

/// The version of the file that this program reads.
const VERSION: u32 = 1;

/// The whole file.
#[derive(Default, Deserialize)]
#[serde(rename = "Settings", default, deny_unknown_fields)]
pub struct Changes {
    version: Option<u32>,
    pub continents: ShapeChanges,
    pub islands: ShapeChanges,
    pub pangaea: ShapeChanges,
    pub random_further: Option<Fraction>,
    pub weather: WeatherChanges,
    pub terrains: IndexMap<String, Habitat>,
    pub other_terrains: OtherTerrainsChanges,
    pub plenty: PlentyChanges,
    pub further: Option<Fraction>,
    pub resources: IndexMap<String, Deposit>,
    pub other_resources: OtherResourcesChanges,
    pub rule_sets: IndexMap<String, Placement>,
}

impl Changes {
    /// Reads `file`.
    pub fn read(file: &ConfigFile) -> Result<Self, Report> {
        let changes: Self = file.parse()?;
        let version = changes.version.unwrap_or(VERSION);
        let mut check = Checker::new(file);
        check.require(
            version == VERSION,
            "version",
            format!("this program reads version {VERSION}, not {version}"),
        );
        check.finish(changes)
    }

    /// Whether it gives every figure. What such a copy leaves out of its tables was deleted on purpose.
    pub fn is_whole(&self) -> bool {
        [&self.continents, &self.islands, &self.pangaea].into_iter().all(ShapeChanges::is_whole)
            && self.weather.is_whole()
            && self.plenty.is_whole()
            && self.other_terrains.is_whole()
            && self.other_resources.is_whole()
    }

    /// A warning for each code or name in `file`, which this was read from, that none of `sets` has.
    pub fn unknown_codes(&self, file: &ConfigFile, sets: &[Arc<Rules>]) -> Report {
        let mut check = Checker::new(file);
        let (top, mut known) = (RonPath::default(), Codes::of(sets));
        known.check_tables(&mut check, &top, &self.terrains, &self.resources);
        let OtherTerrainsChanges { impassable, passable, water } = &self.other_terrains;
        let fields = [
            (stringify!(impassable), impassable),
            (stringify!(passable), passable),
            (stringify!(water), water),
        ];
        for (role, habitat) in fields {
            if let Some(habitat) = habitat {
                known.check_habitat(&mut check, &top.join("other_terrains").join(role), habitat);
            }
        }
        let OtherResourcesChanges { harmless, danger } = &self.other_resources;
        for (role, deposit) in [("harmless", harmless), ("danger", danger)] {
            if let Some(deposit) = deposit {
                known.check_deposit(&mut check, &top.join("other_resources").join(role), deposit);
            }
        }
        let names: Vec<&str> = sets.iter().map(|rules| rules.name()).collect();
        for (name, placement) in &self.rule_sets {
            let at = top.join("rule_sets").join(name);
            check.warn_if_unknown(&at, "rule set", name, &names);
            if let Some(rules) = sets.iter().find(|rules| rules.name().to_lowercase() == name.to_lowercase())
            {
                known = Codes::of(std::slice::from_ref(rules));
                known.check_tables(&mut check, &at, &placement.terrains, &placement.resources);
            }
        }
        check.into_report()
    }
}

/// The codes of some rule sets.
struct Codes<'a> {
    terrains: Vec<&'a str>,
    resources: Vec<&'a str>,
}

impl<'a> Codes<'a> {
    fn of(sets: &'a [Arc<Rules>]) -> Self {
        Self {
            terrains: sets.iter().flat_map(|rules| rules.terrains()).map(Terrain::code).collect(),
            resources: sets.iter().flat_map(|rules| rules.resources()).map(Resource::code).collect(),
        }
    }

    fn check_tables(
        &self,
        check: &mut Checker<'_>,
        at: &RonPath,
        terrains: &IndexMap<String, Habitat>,
        resources: &IndexMap<String, Deposit>,
    ) {
        for (code, habitat) in terrains {
            let at = at.join("terrains").join(code);
            check.warn_if_unknown(&at, "terrain", code, &self.terrains);
            self.check_habitat(check, &at, habitat);
        }
        for (code, deposit) in resources {
            let at = at.join("resources").join(code);
            check.warn_if_unknown(&at, "resource", code, &self.resources);
            self.check_deposit(check, &at, deposit);
        }
    }

    fn check_habitat(&self, check: &mut Checker<'_>, at: &RonPath, habitat: &Habitat) {
        for (index, code) in habitat.near.iter().enumerate() {
            check.warn_if_unknown(at.join("near").join(index), "terrain", code, &self.terrains);
        }
    }

    fn check_deposit(&self, check: &mut Checker<'_>, at: &RonPath, deposit: &Deposit) {
        for code in deposit.on.keys() {
            check.warn_if_unknown(at.join("on").join(code), "terrain", code, &self.terrains);
        }
        for (index, code) in deposit.near.iter().enumerate() {
            check.warn_if_unknown(at.join("near").join(index), "resource", code, &self.resources);
        }
    }
}

//! `config/generator.ron`: the shipped file, under the user's changes.

mod changes;
mod figures;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;

pub use figures::{Deposit, Habitat, Likes, Percent, Shape, Weather};

use super::Style;
use crate::base::{Config, ConfigFile, Report};
use crate::world::{Resource, Rules, Terrain};
use changes::Changes;
use figures::{Fraction, OtherResources, OtherTerrains, Placement, Plenty};

/// The CRC-32 of the file as each earlier release shipped it. `map4x config` leaves such copies with users.
const EARLIER_RELEASES: [u32; 1] = [0xefbe_ec5f];

/// The figures in use for one rule set.
#[derive(Deserialize)]
pub struct Settings {
    pub continents: Shape,
    islands: Shape,
    pangaea: Shape,
    pub random_further: Fraction,
    pub weather: Weather,
    terrains: IndexMap<String, Habitat>,
    other_terrains: OtherTerrains,
    pub plenty: Plenty,
    pub further: Fraction,
    resources: IndexMap<String, Deposit>,
    other_resources: OtherResources,
    rule_sets: IndexMap<String, Placement>,
    /// Whether a tile is dealt one resource at most, and only where that has a weight.
    #[serde(skip)]
    pub strict: bool,
}

impl Settings {
    /// The file's name below `config/`.
    pub const FILE: &str = "generator.ron";

    /// The shipped figures under the user's, and both under what they say of `rules` alone.
    pub fn load(config: &Config, rules: &Rules) -> Result<Self, Report> {
        let mut settings: Self = Config::default().file(Self::FILE)?.parse()?;
        let mut changes =
            changed_copy(config).map(|file| Changes::read(&file)).transpose()?.unwrap_or_default();
        // A user's own set may share a shipped one's name, and its seeds must keep their worlds.
        let fits =
            |shipped: &Placement| shipped.terrains.keys().all(|code| rules.find_terrain(code).is_some());
        let placements = [
            table::take(&mut settings.rule_sets, rules.name()).filter(fits),
            table::take(&mut changes.rule_sets, rules.name()),
        ];
        settings.change(changes);
        for placement in placements.into_iter().flatten() {
            table::add(&mut settings.terrains, placement.terrains);
            table::add(&mut settings.resources, placement.resources);
            placement.plenty.apply(&mut settings.plenty);
            settings.strict = placement.strict.unwrap_or(settings.strict);
        }
        Ok(settings)
    }

    /// The faults of the user's copy, and a warning for each code that none of `sets` has.
    pub fn check(config: &Config, sets: &[Arc<Rules>]) -> Report {
        let Some(file) = changed_copy(config) else { return Report::default() };
        Changes::read(&file).map_or_else(|faults| faults, |changes| changes.unknown_codes(&file, sets))
    }

    /// Whether the user has a copy, and has changed it.
    pub fn are_changed(config: &Config) -> bool {
        changed_copy(config).is_some()
    }

    fn change(&mut self, changes: Changes) {
        if changes.is_whole() {
            self.terrains.clear();
            self.resources.clear();
        }
        changes.continents.apply(&mut self.continents);
        changes.islands.apply(&mut self.islands);
        changes.pangaea.apply(&mut self.pangaea);
        changes.weather.apply(&mut self.weather);
        changes.plenty.apply(&mut self.plenty);
        changes.other_terrains.apply(&mut self.other_terrains);
        changes.other_resources.apply(&mut self.other_resources);
        self.random_further = changes.random_further.unwrap_or(self.random_further);
        self.further = changes.further.unwrap_or(self.further);
        table::add(&mut self.terrains, changes.terrains);
        table::add(&mut self.resources, changes.resources);
    }

    /// The lie of the land in `style`, unless that makes no world.
    pub fn shape(&self, style: Style) -> Option<&Shape> {
        match style {
            Style::Continents => Some(&self.continents),
            Style::Islands => Some(&self.islands),
            Style::Pangaea => Some(&self.pangaea),
            Style::Random => None,
        }
    }

    /// When `terrain` has its turn to choose tiles, and where it belongs.
    pub fn habitat(&self, terrain: &Terrain) -> (usize, &Habitat) {
        let (others, last) = (&self.other_terrains, self.terrains.len() + 1);
        match table::find(&self.terrains, terrain.code()) {
            Some((index, habitat)) => (index + 1, habitat),
            None if terrain.is_water() => (last, &others.water),
            None if terrain.is_passable() => (last, &others.passable),
            None => (0, &others.impassable),
        }
    }

    /// The bits of the resources that have no weight anywhere, and so are never dealt.
    pub fn never_dealt(&self, rules: &Rules) -> u32 {
        self.bits_of(rules, |deposit| {
            rules.terrains().iter().all(|terrain| deposit.weight_on(terrain) == 0.0)
        })
    }

    /// The bits of the resources that run as rivers.
    pub fn flowing(&self, rules: &Rules) -> u32 {
        self.bits_of(rules, |deposit| *deposit.flows > 0.0)
    }

    fn bits_of(&self, rules: &Rules, wanted: impl Fn(&Deposit) -> bool) -> u32 {
        let ids = rules.resource_ids().filter(|&id| wanted(self.deposit(rules.resource(id))));
        ids.fold(0, |bits, id| bits | 1 << id.0)
    }

    /// Where `resource` belongs.
    pub fn deposit(&self, resource: &Resource) -> &Deposit {
        let others = &self.other_resources;
        let other = if resource.is_danger() { &others.danger } else { &others.harmless };
        table::find(&self.resources, resource.code()).map_or(other, |(_, deposit)| deposit)
    }
}

/// The user's copy, unless it is just what this release or an earlier one shipped.
fn changed_copy(config: &Config) -> Option<ConfigFile> {
    let (file, shipped) = (config.find(Settings::FILE)?, Config::default().find(Settings::FILE)?);
    let mut checksum = flate2::Crc::new();
    checksum.update(file.text().as_bytes());
    (file.text() != shipped.text() && !EARLIER_RELEASES.contains(&checksum.sum())).then_some(file)
}

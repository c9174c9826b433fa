//! `config/generator.ron`: the shipped file, under the user's changes.

mod figures;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;

pub use figures::{Deposit, Figure, Habitat, Likes, Placement, Shape, Weather};

use super::Style;
use crate::base::{Checker, Config, Report};
use crate::world::{Resource, RuleBook, Rules, Terrain};
use figures::{OtherResources, OtherTerrains, Plenty, PlentyChanges, RANGES};

/// The figures in use for one rule set.
#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub continents: Shape,
    islands: Shape,
    pangaea: Shape,
    pub random_further: Figure,
    pub weather: Weather,
    terrains: IndexMap<String, Habitat>,
    other_terrains: OtherTerrains,
    pub plenty: Plenty,
    pub further: Figure,
    resources: IndexMap<String, Deposit>,
    other_resources: OtherResources,
    #[serde(default)]
    rule_sets: IndexMap<String, Placement>,
    /// Whether a tile is dealt one resource at most, and only where that has a weight.
    #[serde(skip)]
    pub strict: bool,
}

impl Placement {
    /// What all the files together say of each code of `rules`, the terrains in the order of their turns.
    pub fn of(config: &Config, rules: &Rules) -> Result<Self, Report> {
        let settings = Settings::load(config, rules)?;
        let mut terrains = Vec::from_iter(rules.terrains());
        terrains.sort_by_key(|terrain| settings.habitat(terrain).0);
        let habitat = |terrain: &Terrain| (terrain.code().to_owned(), settings.habitat(terrain).1.clone());
        let deposit = |resource: &Resource| {
            (resource.code().to_owned(), settings.deposit(resource).among(rules.terrains()))
        };
        Ok(Self {
            terrains: terrains.into_iter().map(habitat).collect(),
            resources: rules.resources().iter().map(deposit).collect(),
            plenty: PlentyChanges { land: Some(settings.plenty.land), sea: Some(settings.plenty.sea) },
            strict: Some(settings.strict),
        })
    }

    /// The `generator` of a rules file.
    fn in_file_of(rules: &Rules) -> Result<Option<Self>, Report> {
        #[derive(Deserialize)]
        struct Part {
            generator: Option<Placement>,
        }
        let Some(file) = rules.file_with_parts() else { return Ok(None) };
        let (Part { generator }, mut check) = (file.parse()?, Checker::new(file));
        check.ranges(RANGES);
        check.finish(generator)
    }
}

impl Settings {
    /// The file's name below `config/`.
    pub const FILE: &str = "generator.ron";

    /// The shipped figures under the user's, and both under what they say of `rules` alone.
    pub fn load(config: &Config, rules: &Rules) -> Result<Self, Report> {
        let (mut settings, mut shipped) = (Self::read(config)?, Self::read(&Config::default())?);
        // Even a whole copy gets the shipped entries, for it may be older than the set.
        let of_name = |name| [&mut shipped, &mut settings].map(|file| table::take(&mut file.rule_sets, name));
        let placements = Vec::from_iter(rules.names().flat_map(of_name));
        for placement in placements.into_iter().flatten().chain(Placement::in_file_of(rules)?) {
            table::add(&mut settings.terrains, placement.terrains);
            table::add(&mut settings.resources, placement.resources);
            settings.plenty.land = placement.plenty.land.unwrap_or(settings.plenty.land);
            settings.plenty.sea = placement.plenty.sea.unwrap_or(settings.plenty.sea);
            settings.strict = placement.strict.unwrap_or(settings.strict);
        }
        Ok(settings)
    }

    fn read(config: &Config) -> Result<Self, Report> {
        let file = config.file(Self::FILE)?;
        let (settings, mut check) = (file.parse()?, Checker::new(&file));
        check.ranges(RANGES);
        check.finish(settings)
    }

    /// The faults of the user's copy, and a warning for each code that none of `sets` has.
    pub fn check(config: &Config, sets: &[Arc<Rules>]) -> Report {
        let Some(file) = config.copy(Self::FILE) else { return Report::default() };
        let sorts = [
            ("terrains.* on.* terrains.*.near.* other_terrains.*.near.*", "terrain"),
            ("resources.* near.*", "resource"),
            ("rule_sets.*", "rule set"),
        ];
        let mut check = Checker::new(&file);
        check.codes(&sorts, |sort, path| {
            let own = match path.steps() {
                [table, name, _, ..] if table == "rule_sets" => RuleBook::among(sets, name),
                _ => None,
            };
            own.map_or(sets, std::slice::from_ref).iter().flat_map(|rules| rules.codes(sort)).collect()
        });
        Self::read(config).map_or_else(|faults| faults, |_| check.into_report())
    }

    /// Whether the user's copy says anything that the shipped file does not.
    pub fn are_changed(config: &Config) -> bool {
        let differs = |(mut own, mut shipped): (Self, Self)| {
            own.rule_sets.retain(|name, placement| shipped.rule_sets.get(name) != Some(placement));
            shipped.rule_sets.clear();
            own != shipped || own.terrains.keys().ne(shipped.terrains.keys())
        };
        Self::read(config).ok().zip(Self::read(&Config::default()).ok()).is_none_or(differs)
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
        match table::find_named(&self.terrains, terrain.names()) {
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
        table::find_named(&self.resources, resource.names()).map_or(other, |(_, deposit)| deposit)
    }
}

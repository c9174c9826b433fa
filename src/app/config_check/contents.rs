//! Hands each configuration file to the code that reads it.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::art::{self, Art};
use crate::base::{Checker, Config, ConfigFile, Problem, Report, RonPath};
use crate::games::{adventure, dungeon, empire, rpg, towers};
use crate::generator;
use crate::world::{Resource, RuleBook, Rules, Terrain, WealthKind};

/// The problems of the file called `name` in `config`.
pub fn check(name: &str, config: &Config, sets: &[Arc<Rules>]) -> Report {
    let Some(file) = config.find(name) else { return Report::default() };
    if let Some(picture) = name.strip_prefix("art/").and_then(|name| name.strip_suffix(".svg")) {
        return art::svg(config, picture, 1).err().unwrap_or_default();
    }
    let found = read(name, config, sets).err().unwrap_or_default();
    let in_another_copy = |problem: &Problem| {
        config.copies().any(|(other, copy)| other != name && problem.file() == Some(copy.origin()))
    };
    let (others, own): (Vec<_>, Vec<_>) = found.problems().iter().cloned().partition(in_another_copy);
    let mut report = Report::default();
    own.into_iter().for_each(|problem| report.push(problem));
    let stands_alone = name.starts_with("rules/") || name.starts_with("art/");
    if let Some(other) = others.first().and_then(Problem::file).filter(|_| report.is_empty() && !stands_alone)
    {
        report.push(
            Problem::warning(format!("cannot be fully checked until {other} is mended"))
                .in_file(file.origin()),
        );
    }
    if !report.has_errors() {
        report.append(file.repeated_keys());
    }
    if name == "art/art.ron" {
        report.append(unknown_art_codes(&file, sets));
    }
    report
}

/// Reads the file, and any others that are read with it. The error may hold only warnings.
fn read(name: &str, config: &Config, sets: &[Arc<Rules>]) -> Result<(), Report> {
    match name.split(['/', '-', '.']).next().unwrap_or(name) {
        "rules" => Err(RuleBook::load(config).1),
        "art" => Err(Art::new(config, RuleBook::load(config).0.preferred()).1),
        "generator" => Err(generator::check_settings(config, sets)),
        "freeciv" => crate::format::freeciv::check_table(config),
        "towers" => towers::rules::TowersConfig::load(config).map(drop),
        "dungeon" => dungeon::rules::DungeonConfig::load(config).map(drop),
        "empire" => empire::rules::EmpireConfig::check(config, sets).and_then(Err),
        "adventure" | "quests" => adventure::rules::AdventureConfig::load(config).map(drop),
        "rpg" if ["rpg/wilds.ron", "rpg/places.ron"].contains(&name) => {
            rpg::rules::WildsConfig::load(config).map(drop)
        }
        "rpg" => rpg::rules::Setup::load(config).map(drop),
        _ => config.file(name)?.parse::<IgnoredAny>().map(drop),
    }
}

/// The codes in `art.ron`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Catalogue {
    terrains: IndexMap<String, IgnoredAny>,
    resources: IndexMap<String, IgnoredAny>,
    wealth: IndexMap<String, IgnoredAny>,
}

fn unknown_art_codes(file: &ConfigFile, sets: &[Arc<Rules>]) -> Report {
    let catalogue: Catalogue = file.parse().unwrap_or_default();
    let terrains: Vec<_> = sets.iter().flat_map(|rules| rules.terrains()).map(Terrain::code).collect();
    let resources: Vec<_> = sets.iter().flat_map(|rules| rules.resources()).map(Resource::code).collect();
    let wealth: Vec<_> = sets.iter().flat_map(|rules| rules.wealth_kinds()).map(WealthKind::code).collect();
    let mut check = Checker::new(file);
    for (table, sort, entries, known) in [
        ("terrains", "terrain", catalogue.terrains, terrains),
        ("resources", "resource", catalogue.resources, resources),
        ("wealth", "kind of wealth", catalogue.wealth, wealth),
    ] {
        for key in entries.keys() {
            let code = key.rsplit_once('/').map_or(key.as_str(), |(_, code)| code);
            check.warn_if_unknown(RonPath::from(table).join(key), sort, code, &known);
        }
    }
    check.into_report()
}

//! Hands each configuration file to the code that reads it.

use std::sync::Arc;

use serde::de::IgnoredAny;

use crate::art::{self, Art};
use crate::base::{Checker, Config, ConfigFile, Problem, Report};
use crate::games::{adventure, dungeon, rpg, towers};
use crate::generator;
use crate::world::{RuleBook, Rules};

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
        "rules" => {
            let mut faults = RuleBook::load(config).1;
            if let Ok(rules) = Rules::from_file(&config.file(name)?) {
                faults.append(of_parts(&Arc::new(rules), config));
            }
            Err(faults)
        }
        "art" => Err(Art::new(config, RuleBook::load(config).0.preferred()).1),
        "generator" => Err(generator::check_settings(config, sets)),
        "freeciv" => crate::format::freeciv::check_table(config),
        "towers" => towers::rules::TowersConfig::load(config).map(drop),
        "dungeon" => dungeon::rules::DungeonConfig::load(config).map(drop),
        "empire" => crate::empire::EmpireConfig::check(config, sets).and_then(Err),
        "fairness" => crate::fairness::Settings::load(config).map(drop),
        "forecast" => crate::fairness::Forecast::load(config).map(drop),
        "adventure" | "quests" => adventure::rules::AdventureConfig::load(config).map(drop),
        "rpg" if ["rpg/wilds.ron", "rpg/places.ron"].contains(&name) => {
            rpg::rules::WildsConfig::load(config).map(drop)
        }
        "rpg" => rpg::rules::Setup::load(config).map(drop),
        _ => config.file(name)?.parse_alone::<IgnoredAny>().map(drop),
    }
}

/// The problems in the `like`, the `art` and the `generator` of the file of `rules`.
pub fn of_parts(rules: &Arc<Rules>, config: &Config) -> Report {
    let mut check = Checker::new(rules.file());
    if let Some(like) = rules.names().rev().nth(1) {
        let (book, _) = RuleBook::load(config);
        let known = Vec::from_iter(book.sets().iter().map(|rules| rules.name()));
        check.warn_if_unknown("like", "rule set", like, &known);
    }
    if rules.file_with_parts().is_none() {
        return check.into_report();
    }
    let sorts = [
        ("art.terrains.* generator.terrains.* on.*", "terrain"),
        ("art.resources.* generator.resources.*", "resource"),
        ("art.wealth.*", "kind of wealth"),
    ];
    check.codes(&sorts, |sort, _| rules.codes(sort));
    let mut report = Art::new(config, rules).1;
    report.append(generator::Placement::of(config, rules).err().unwrap_or_default());
    report.append(check.into_report());
    report
}

fn unknown_art_codes(file: &ConfigFile, sets: &[Arc<Rules>]) -> Report {
    let mut check = Checker::new(file);
    let sorts = [("terrains.*", "terrain"), ("resources.*", "resource"), ("wealth.*", "kind of wealth")];
    check.codes(&sorts, |sort, _| sets.iter().flat_map(|rules| rules.codes(sort)).collect());
    check.into_report()
}

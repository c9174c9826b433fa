//! Finds what is wrong with a configuration file of any kind, for `map4x check` and the window's banner.

mod contents;
#[cfg(test)]
mod tests;

pub use contents::of_parts;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::base::{Config, ConfigFile, Problem, Report, Severity, has_extension, text};
use crate::model::Settings;
use crate::platform::{Folders, Store, user_config};
use crate::world::{RuleBook, Rules};

const SETTINGS: &str = "settings.ron";

/// What saves and scores are wrapped in. They are no configuration.
#[derive(Deserialize)]
struct Stored {
    #[serde(rename = "content")]
    _content: IgnoredAny,
}

/// Whether a file that was come across in a folder is one to check.
pub fn is_config(path: &Path) -> bool {
    let is_stored = || user_config::read(path).is_ok_and(|file| file.parse_alone::<Stored>().is_ok());
    let in_art = || path.ancestors().any(|folder| folder.ends_with("art"));
    has_extension(path, "ron") && (path.ends_with(SETTINGS) || !is_stored())
        || has_extension(path, "svg") && in_art()
}

/// The problems of the file at `path`, whose name says what it is. Its codes may be those of any of `sets`.
pub fn of_file(path: &Path, sets: &[Arc<Rules>]) -> Report {
    let file = match user_config::read(path) {
        Ok(file) => file,
        Err(report) => return report,
    };
    let own_name = path.file_name().unwrap_or_default().to_string_lossy();
    if own_name == SETTINGS {
        return Store::<Settings>::at(path.to_owned()).load().err().unwrap_or_default();
    }
    let name = if has_extension(path, "svg") {
        "art/picture.svg".to_owned()
    } else if path.parent().is_some_and(|folder| folder.ends_with("rules")) {
        format!("rules/{own_name}")
    } else if let Some(name) = shipped_files().find(|name| file_name(name) == own_name) {
        name
    } else {
        return loose_rules(&file, &own_name);
    };
    let mut copies = surroundings(path, &name);
    copies.insert(name.clone(), file);
    let config = Config::with_copies(copies);
    contents::check(&name, &config, &[RuleBook::load(&config).0.sets(), sets].concat())
}

/// The problems of the RON files among the user's own copies.
///
/// An unknown code is left out unless it is near a known one: it may be for a rules file that is loaded later.
pub fn of_copies(config: &Config, sets: &[Arc<Rules>]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (name, file) in config.copies().filter(|(name, _)| has_extension(Path::new(name), "ron")) {
        if name.starts_with("rules/") || shipped_files().any(|shipped| shipped == name) {
            let matters = |problem: &&Problem| {
                problem.severity() == Severity::Error || problem.message().ends_with('?')
            };
            problems.extend(contents::check(name, config, sets).problems().iter().filter(matters).cloned());
        } else if let Some(hint) = misspelling(name) {
            problems.push(
                Problem::warning(format!("no file of this name is read; {hint}")).in_file(file.origin()),
            );
        }
    }
    problems
}

/// The names of the shipped RON files, other than rules.
fn shipped_files() -> impl Iterator<Item = String> {
    let names = Config::default().names("").into_iter();
    names.filter(|name| name.ends_with(".ron") && !name.starts_with("rules/"))
}

fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// `did you mean "x"?`, if `name` is nearly that of a shipped file, or in the wrong folder.
fn misspelling(name: &str) -> Option<String> {
    let stem = |name: &str| file_name(name).to_lowercase().trim_end_matches(".ron").to_owned();
    let meant =
        shipped_files().find(|shipped| text::nearest(&stem(name), [stem(shipped).as_str()]).is_some())?;
    Some(format!("did you mean {}?", text::quoted(&meant)))
}

/// A file of any other name is a rule set, unless it is none and its name is a slip.
fn loose_rules(file: &ConfigFile, name: &str) -> Report {
    match (Rules::from_file(file), misspelling(name)) {
        (Ok(rules), _) => {
            let mut report = of_parts(&Arc::new(rules), &user_config::load(&Folders::of_user().config).0);
            report.append(file.repeated_keys());
            report
        }
        (Err(_), Some(hint)) if !file.text().contains("wealth") => {
            file.error(format!("is no rule set, and no other file of this name is read; {hint}")).into()
        }
        (Err(faults), _) => faults,
    }
}

/// The files that the one at `path` may refer to, if it lies where `name` would in a configuration folder.
fn surroundings(path: &Path, name: &str) -> BTreeMap<String, ConfigFile> {
    let root = path.ancestors().nth(name.split('/').count()).filter(|_| path.ends_with(name));
    let Some(root) = root else { return BTreeMap::new() };
    let own_folder = name.split_once('/').map(|(folder, _)| folder);
    let folders =
        own_folder.into_iter().chain(["rules"]).chain((own_folder == Some("rules")).then_some("art"));
    let mut copies = BTreeMap::new();
    for folder in folders {
        let (found, _) = user_config::load_part(root, folder);
        copies.extend(found.copies().map(|(name, file)| (name.to_owned(), file.clone())));
    }
    copies
}

use std::sync::Arc;

use super::Rules;
use crate::base::{Checker, Config, Problem, Report, text};

/// The shipped sets that a map tries first. It opens with the first of them whenever that has all its codes.
const EDITIONS: [&str; 2] = ["classic", "coin"];

/// The shipped sets that come after the user's own, whose codes and names they may well share.
const LAST: [&str; 2] = ["freeciv", "civ2civ3"];

/// The known rule sets, the preferred one first: those shipped and the user's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleBook {
    sets: Vec<Arc<Rules>>,
}

impl RuleBook {
    /// Reads every rules file. A faulty one is reported, and its shipped original stands in for it.
    pub fn load(config: &Config) -> (Self, Report) {
        let [editions, last] = [EDITIONS, LAST].map(|names| names.map(|name| format!("rules/{name}.ron")));
        let mut own = config.names("rules/");
        own.retain(|name| {
            name.to_lowercase().ends_with(".ron") && !editions.contains(name) && !last.contains(name)
        });

        let (mut sets, mut faults) = (Vec::new(), Report::default());
        for name in editions.iter().chain(&own).chain(&last) {
            let count = sets.len();
            if let Some(file) = config.copy(name) {
                let mut check = Checker::new(&file);
                match Rules::from_file(&file) {
                    Ok(rules) if Self::among(&sets, rules.name()).is_none() => sets.push(Arc::new(rules)),
                    Ok(_) if last.contains(name) => {}
                    Ok(rules) => {
                        check.fault(
                            "name",
                            format!("another rule set is already named {}", text::quoted(rules.name())),
                        );
                    }
                    Err(report) => faults.append(report),
                }
                faults.append(check.into_report());
            }
            // A user's own set may have had the file's name before the last ones were shipped.
            let original =
                Config::default().find(name).filter(|_| sets.len() == count || last.contains(name));
            let original = original.and_then(|file| Rules::from_file(&file).ok());
            let original = original.filter(|rules| Self::among(&sets, rules.name()).is_none());
            sets.extend(original.map(Arc::new));
        }
        (Self { sets }, faults)
    }

    /// Whether a map tries `rules` only after all the user's own.
    pub fn comes_last(rules: &Rules) -> bool {
        LAST.contains(&rules.name())
    }

    /// Whether a set called `name` ships with map4x.
    pub fn is_shipped(name: &str) -> bool {
        EDITIONS.iter().chain(&LAST).any(|shipped| shipped.eq_ignore_ascii_case(name))
    }

    /// The one of `sets` that is called `name`, in any letter case.
    pub fn among<'a>(sets: &'a [Arc<Rules>], name: &str) -> Option<&'a Arc<Rules>> {
        sets.iter().find(|rules| rules.name().to_lowercase() == name.to_lowercase())
    }

    /// Every set, in the order in which a map tries them.
    pub fn sets(&self) -> &[Arc<Rules>] {
        &self.sets
    }

    /// The set for a new map.
    pub fn preferred(&self) -> &Arc<Rules> {
        &self.sets[0]
    }

    /// The set called `name`, in any letter case.
    pub fn find(&self, name: &str) -> Result<&Arc<Rules>, Problem> {
        Self::among(&self.sets, name).ok_or_else(|| {
            let names = || self.sets.iter().map(|rules| rules.name());
            Problem::error(format!(
                "no rule set is named {}; expected {}, or the path of a rules file{}",
                text::quoted(name),
                text::listed(names(), "or"),
                text::suggestion(name, names())
            ))
        })
    }
}

impl Rules {
    /// Every rule set that ships with map4x, in the order in which a map tries them: `classic` and `coin` first.
    ///
    /// The list may grow, so put a set of your own before those that might also read its maps.
    pub fn built_in() -> Vec<Arc<Self>> {
        RuleBook::load(&Config::default()).0.sets
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::fixtures::CUSTOM;

    fn load(config: &Config) -> (Vec<String>, String) {
        let (book, faults) = RuleBook::load(config);
        (
            book.sets().iter().map(|rules| rules.name().to_owned()).filter(|name| name != LAST[1]).collect(),
            faults.to_string(),
        )
    }

    #[test]
    fn the_users_sets_come_between_the_editions_and_the_last_resort() {
        let (names, faults) = load(&Config::with_file("rules/a.ron", CUSTOM));
        assert_eq!(names, ["classic", "coin", "tale", "freeciv"]);
        assert_eq!(faults, "");
        assert_eq!(Rules::built_in()[2].name(), "freeciv");
    }

    #[test]
    fn a_users_set_may_have_the_name_or_the_file_of_the_last_resort() {
        let (book, faults) =
            RuleBook::load(&Config::with_file("rules/a.ron", &CUSTOM.replace("tale", "Freeciv")));
        assert_eq!(
            (book.sets().len(), book.find("freeciv").unwrap().terrains().len()),
            (Rules::built_in().len(), 3)
        );
        assert!(faults.is_empty());
        let (names, faults) = load(&Config::with_file("rules/freeciv.ron", CUSTOM));
        assert_eq!((names.join(" ").as_str(), faults.as_str()), ("classic coin tale freeciv", ""));
        let (names, faults) = load(&Config::with_file("rules/freeciv.ron", "(name: 3)"));
        assert!(names == ["classic", "coin", "freeciv"] && faults.starts_with("rules/freeciv.ron:1:"));
    }

    #[test]
    fn a_faulty_copy_is_reported_and_the_original_stands_in() {
        let (names, faults) = load(&Config::with_file("rules/classic.ron", "(name: 3)"));
        assert_eq!(names, ["classic", "coin", "freeciv"]);
        assert!(faults.starts_with("rules/classic.ron:1:"), "{faults}");
    }

    #[test]
    fn a_name_is_taken_once() {
        let (names, faults) = load(&Config::with_file("rules/a.ron", &CUSTOM.replace("tale", "Coin")));
        assert_eq!(names, ["classic", "coin", "freeciv"]);
        assert!(faults.contains("already named \"Coin\""), "{faults}");
    }
}

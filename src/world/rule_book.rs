use std::sync::Arc;

use super::Rules;
use crate::base::{Checker, Config, Problem, Report, text};

/// The set that a map opens with whenever it has all the map's codes.
const PREFERRED: &str = "rules/classic.ron";

/// The known rule sets, the preferred one first: those shipped and the user's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleBook {
    sets: Vec<Arc<Rules>>,
}

impl RuleBook {
    /// Reads every rules file. A faulty one is reported, and its shipped original stands in for it.
    pub fn load(config: &Config) -> (Self, Report) {
        let mut names = Vec::from_iter(config.names("rules/"));
        names.retain(|name| name.to_lowercase().ends_with(".ron"));
        let shipped = Config::default();
        names.sort_by_key(|name| (name != PREFERRED, shipped.find(name).is_none()));

        let (mut book, mut faults) = (Self { sets: Vec::new() }, Report::default());
        for name in names {
            let read = config.file(&name).and_then(|file| {
                let rules = Rules::from_file(&file)?;
                let mut check = Checker::new(&file);
                let message = format!("another rule set is already named {}", text::quoted(rules.name()));
                check.require(book.find(rules.name()).is_err(), "name", message);
                check.finish(rules)
            });
            let original = || Rules::from_file(&shipped.find(&name)?).ok();
            let rules = read.map_err(|report| faults.append(report)).ok().or_else(original);
            book.sets.extend(rules.map(Arc::new));
        }
        (book, faults)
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
        self.sets.iter().find(|rules| rules.name().to_lowercase() == name.to_lowercase()).ok_or_else(|| {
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
    /// The rule sets that ship with map4x, in the order in which a map tries them.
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
        (book.sets().iter().map(|rules| rules.name().to_owned()).collect(), faults.to_string())
    }

    #[test]
    fn the_users_sets_follow_the_shipped_ones_which_are_faultless() {
        let (names, faults) = load(&Config::with_file("rules/a.ron", CUSTOM));
        assert_eq!(names, ["classic", "coin", "tale"]);
        assert_eq!(faults, "");
    }

    #[test]
    fn a_faulty_copy_is_reported_and_the_original_stands_in() {
        let (names, faults) = load(&Config::with_file(PREFERRED, "(name: 3)"));
        assert_eq!(names, ["classic", "coin"]);
        assert!(faults.starts_with("rules/classic.ron:1:"), "{faults}");
    }

    #[test]
    fn a_name_is_taken_once() {
        let (names, faults) = load(&Config::with_file("rules/a.ron", &CUSTOM.replace("tale", "Coin")));
        assert_eq!(names, ["classic", "coin"]);
        assert!(faults.contains("already named \"Coin\""), "{faults}");
    }
}

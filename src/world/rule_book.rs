use std::sync::Arc;

use super::Rules;
use crate::base::{Checker, Config, ConfigFile, Problem, Report, text};

/// The set that a map opens with whenever it has all the map's codes.
const PREFERRED: &str = "rules/classic.ron";

/// The set that comes after the user's own, whose codes it may well share.
const LAST_RESORT: &str = "rules/freeciv.ron";

/// The known rule sets, the preferred one first: those shipped and the user's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleBook {
    sets: Vec<Arc<Rules>>,
    /// How many of them come before the last resort.
    foremost: usize,
}

impl RuleBook {
    /// Reads every rules file. A faulty one is reported, and its shipped original stands in for it.
    pub fn load(config: &Config) -> (Self, Report) {
        let mut names = Vec::from_iter(config.names("rules/"));
        names.retain(|name| name.to_lowercase().ends_with(".ron"));
        let shipped = Config::default();
        names.sort_by_key(|name| (name != PREFERRED, name == LAST_RESORT || shipped.find(name).is_none()));
        // A file of that name with other text is the user's own set, and takes its turn among those.
        let last_resort = shipped.find(LAST_RESORT);
        let is_changed = config.find(LAST_RESORT).as_ref().map(ConfigFile::text)
            != last_resort.as_ref().map(ConfigFile::text);
        names.retain(|name| name != LAST_RESORT || is_changed);

        let (mut book, mut faults) = (Self { sets: Vec::new(), foremost: 0 }, Report::default());
        for name in names {
            let read = config.file(&name).and_then(|file| {
                let rules = Rules::from_file(&file)?;
                let mut check = Checker::new(&file);
                let message = format!("another rule set is already named {}", text::quoted(rules.name()));
                check.require(book.find(rules.name()).is_err(), "name", message);
                check.finish(rules)
            });
            let original = || Rules::from_file(&shipped.find(&name).filter(|_| name != LAST_RESORT)?).ok();
            let rules = read.map_err(|report| faults.append(report)).ok().or_else(original);
            book.sets.extend(rules.map(Arc::new));
        }
        book.foremost = book.sets.len();
        let last_resort = last_resort.and_then(|file| Rules::from_file(&file).ok());
        let last_resort = last_resort.filter(|rules| book.find(rules.name()).is_err());
        book.sets.extend(last_resort.map(Arc::new));
        (book, faults)
    }

    /// Every set, in the order in which a map tries them.
    pub fn sets(&self) -> &[Arc<Rules>] {
        &self.sets
    }

    /// The sets that a map tries before any others of the user's, and those that it tries after them.
    pub fn foremost_and_last(&self) -> (&[Arc<Rules>], &[Arc<Rules>]) {
        self.sets.split_at(self.foremost)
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
    /// The rule sets of the two editions of the format, `classic` and `coin`, in the order in which a map tries them.
    ///
    /// The list will not grow, so a set that you add to its end gets every map that these two cannot read.
    /// For maps under `freeciv`, parse the text of `config/rules/freeciv.ron` and add that.
    pub fn built_in() -> Vec<Arc<Self>> {
        RuleBook::load(&Config::default()).0.foremost_and_last().0.to_vec()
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
    fn the_users_sets_come_between_the_editions_and_the_last_resort() {
        let (names, faults) = load(&Config::with_file("rules/a.ron", CUSTOM));
        assert_eq!(names, ["classic", "coin", "tale", "freeciv"]);
        assert_eq!(faults, "");
        assert_eq!(Vec::from_iter(Rules::built_in().iter().map(|rules| rules.name())), ["classic", "coin"]);
    }

    #[test]
    fn a_users_set_may_have_the_name_or_the_file_of_the_last_resort() {
        let (book, faults) =
            RuleBook::load(&Config::with_file("rules/a.ron", &CUSTOM.replace("tale", "Freeciv")));
        assert_eq!((book.sets().len(), book.find("freeciv").unwrap().terrains().len()), (3, 3));
        assert!(faults.is_empty());
        let (names, faults) = load(&Config::with_file(LAST_RESORT, CUSTOM));
        assert_eq!((names.join(" ").as_str(), faults.as_str()), ("classic coin tale freeciv", ""));
        let (names, faults) = load(&Config::with_file(LAST_RESORT, "(name: 3)"));
        assert!(names == ["classic", "coin", "freeciv"] && faults.starts_with("rules/freeciv.ron:1:"));
    }

    #[test]
    fn a_faulty_copy_is_reported_and_the_original_stands_in() {
        let (names, faults) = load(&Config::with_file(PREFERRED, "(name: 3)"));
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

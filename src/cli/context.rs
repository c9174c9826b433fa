use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Failure, output};
use crate::base::{Config, Report};
use crate::editor::Document;
use crate::format::map4x::Summary;
use crate::platform::{Folders, map_file, user_config};
use crate::world::{Map, RuleBook, Rules};

/// The user's folders, configuration and choice of rules.
pub struct Context {
    pub folders: Folders,
    pub config: Config,
    /// The value of `--rules`.
    pub rules_argument: Option<PathBuf>,
    book: RuleBook,
    chosen: Option<Arc<Rules>>,
}

impl Context {
    /// Reads the configuration. A faulty rules file stops the command, whose answer might depend on it.
    pub fn new(rules: Option<&Path>) -> Result<Self, Failure> {
        let folders = Folders::of_user();
        let (config, mut faults) = user_config::load(&folders.config);
        let (book, rule_faults) = RuleBook::load(&config);
        faults.append(rule_faults);
        faults.or(())?;
        let context = Self { folders, config, rules_argument: rules.map(Path::to_owned), book, chosen: None };
        Ok(Self { chosen: rules.map(|rules| context.find_rules(rules)).transpose()?, ..context })
    }

    /// The installed set of this name, or the one in this file.
    pub fn find_rules(&self, name_or_file: &Path) -> Result<Arc<Rules>, Failure> {
        if user_config::names_a_file(name_or_file, &self.book) {
            Ok(user_config::read_rules(name_or_file)?)
        } else {
            Ok(Arc::clone(self.book.find(&name_or_file.to_string_lossy())?))
        }
    }

    /// The shipped configuration, without the user's copies.
    pub fn shipped() -> Self {
        let (folders, config) = (Folders::of_user(), Config::default());
        Self { folders, book: RuleBook::load(&config).0, config, rules_argument: None, chosen: None }
    }

    /// The rule sets that a map may open with: the one chosen with `--rules`, or else all known.
    pub fn candidates(&self) -> &[Arc<Rules>] {
        if self.chosen.is_some() { self.chosen.as_slice() } else { self.book.sets() }
    }

    /// The set chosen with `--rules`, and then all the known ones.
    pub fn all_rules(&self) -> Vec<Arc<Rules>> {
        self.chosen.iter().chain(self.book.sets()).cloned().collect()
    }

    /// Every installed rule set, in the order in which a map tries them.
    pub fn installed(&self) -> &[Arc<Rules>] {
        self.book.sets()
    }

    /// The rule set for a new map.
    pub fn rules(&self) -> &Arc<Rules> {
        self.chosen.as_ref().unwrap_or(self.book.preferred())
    }

    /// Reads a `.map4x` file and prints its warnings.
    pub fn open_map(&self, path: &Path) -> Result<Map, Failure> {
        let label = format!("Reading {}", path.display());
        let reading =
            output::with_progress(&label, |progress| map_file::read(path, self.candidates(), progress))?;
        output::report(reading.warnings());
        Ok(reading.into_map())
    }

    /// Does the same as [`Self::open_map`], and keeps the file's text for writing it back.
    pub fn open_document(&self, path: &Path) -> Result<Document, Failure> {
        let label = format!("Reading {}", path.display());
        let opened =
            output::with_progress(&label, |progress| map_file::open(path, self.candidates(), progress))?;
        output::report(&opened.warnings);
        Ok(opened.document)
    }

    /// Checks a `.map4x` file, and leaves its warnings to the caller.
    pub fn check_map(&self, path: &Path) -> Result<Summary, Report> {
        let label = format!("Checking {}", path.display());
        output::with_progress(&label, |progress| map_file::check(path, self.candidates(), progress))
    }
}

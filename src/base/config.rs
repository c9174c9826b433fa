use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::ron_path::Offsets;
use super::text::{listed, quoted, suggestion};
use super::{Problem, Report, encoding};

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/config");

/// The files of `config/`: those compiled in, each replaced by the user's copy where there is one.
///
/// A file's name is its path below `config/`, with forward slashes. The default has no user's copies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    users: Arc<BTreeMap<String, ConfigFile>>,
}

impl Config {
    /// The shipped files under the user's copies, which are given by name.
    pub fn with_copies(users: BTreeMap<String, ConfigFile>) -> Self {
        Self { users: Arc::new(users) }
    }

    /// The name and bytes of every file compiled in.
    pub fn shipped() -> Vec<(String, &'static [u8])> {
        let mut files = Vec::new();
        let mut entries: Vec<&DirEntry<'static>> = SHIPPED.entries().iter().collect();
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let Some(file) = entry.as_file() {
                files.push((file.path().to_string_lossy().replace('\\', "/"), file.contents()));
            }
        }
        files.sort();
        files
    }

    /// The user's copies, by name.
    pub fn copies(&self) -> impl Iterator<Item = (&str, &ConfigFile)> {
        self.users.iter().map(|(name, file)| (name.as_str(), file))
    }

    /// The text file called `name`, if there is one.
    pub fn find(&self, name: &str) -> Option<ConfigFile> {
        let shipped = || Some(ConfigFile::new(format!("config/{name}"), SHIPPED.get_file(name)?.contents()));
        self.users.get(name).cloned().or_else(shipped)
    }

    /// The text file called `name`.
    pub fn file(&self, name: &str) -> Result<ConfigFile, Report> {
        self.find(name).ok_or_else(|| Problem::error("no such file").in_file(format!("config/{name}")).into())
    }

    /// The names that start with `prefix`, in order.
    pub fn names(&self, prefix: &str) -> BTreeSet<String> {
        let shipped = Self::shipped().into_iter().map(|(name, _)| name);
        shipped.chain(self.users.keys().cloned()).filter(|name| name.starts_with(prefix)).collect()
    }
}

/// The text of a file that people edit, and where it came from, so that problems can point into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigFile {
    origin: String,
    text: String,
}

impl ConfigFile {
    /// Decodes `bytes`, which may have any line ends.
    pub fn new(origin: impl ToString, bytes: &[u8]) -> Self {
        let text = encoding::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        Self { origin: origin.to_string(), text }
    }

    /// What problems call the file.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The decoded text, with line feeds for line ends.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads the text as RON, in which `Some(..)` may be left out.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Report> {
        if self.text.trim().is_empty() {
            return Err(self
                .placed(Problem::error("the file is empty; fill it in or delete it"), 1, 1)
                .into());
        }
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(&self.text).map_err(|error| {
            let ron::error::Position { line, col } = error.span.start;
            self.placed(Problem::error(in_our_words(error.code)), line, col).into()
        })
    }

    /// A warning for each key that a table of this valid RON has twice, in any letter case.
    pub fn repeated_keys(&self) -> Report {
        let mut report = Report::default();
        for (key, offset) in Offsets::of(&self.text).repeated {
            let message =
                format!("{} is given twice, and only one counts; did you mean another key?", quoted(&key));
            report.push(self.place(Problem::warning(message), offset));
        }
        report
    }

    /// An error in the file as a whole. A [`Checker`](super::Checker) places errors in its values.
    pub fn error(&self, message: impl ToString) -> Problem {
        Problem::error(message).in_file(&self.origin)
    }

    /// Places `problem` at byte `offset` of the text.
    pub(super) fn place(&self, problem: Problem, offset: usize) -> Problem {
        let before = &self.text[..offset];
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        self.placed(problem, before.matches('\n').count() + 1, column)
    }

    fn placed(&self, problem: Problem, line: usize, column: usize) -> Problem {
        let excerpt = self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        problem.in_file(&self.origin).at(line, column).with_excerpt(excerpt)
    }
}

/// `ron` names our types, and suggests no spelling.
fn in_our_words(error: ron::Error) -> String {
    let unknown = |sort: &str, found: &str, known: &[&str]| {
        let hint = suggestion(found, known.iter().copied());
        let hint = if hint.is_empty() { format!("; expected {}", listed(known, "or")) } else { hint };
        format!("unknown {sort} {}{hint}", quoted(found))
    };
    match error {
        ron::Error::NoSuchStructField { expected, found, .. } => unknown("field", &found, expected),
        ron::Error::NoSuchEnumVariant { expected, found, .. } => unknown("word", &found, expected),
        ron::Error::MissingStructField { field, .. } => format!("the field {} is missing", quoted(field)),
        ron::Error::DuplicateStructField { field, .. } => {
            format!("the field {} is given twice", quoted(field))
        }
        ron::Error::ExpectedNamedStructLike(_) => "expected fields between ( and )".to_owned(),
        other => other.to_string(),
    }
}

#[cfg(test)]
impl Config {
    /// The shipped files with one replaced or added.
    pub fn with_file(name: &str, text: &str) -> Self {
        Self::with_copies([(name.to_owned(), ConfigFile::new(name, text.as_bytes()))].into())
    }
}

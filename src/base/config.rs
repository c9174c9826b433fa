use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::overlay::Overlay;
use super::ron_tree::Node;
use super::text::{listed, quoted, shortened, suggestion};
use super::{Problem, Report, encoding, has_extension};

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/config");

/// The newest version of a configuration file that this program reads.
const VERSION: u32 = 1;

/// The files of `config/`: those compiled in, each under the user's copy where there is one.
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

    /// The user's copy of the file called `name`, if there is one.
    pub fn copy(&self, name: &str) -> Option<ConfigFile> {
        let shipped = SHIPPED.get_file(name).map(|file| file.contents());
        self.users.get(name).map(|file| ConfigFile { shipped, ..file.clone() })
    }

    /// The text file called `name`, if there is one.
    pub fn find(&self, name: &str) -> Option<ConfigFile> {
        let shipped = || Some(ConfigFile::new(format!("config/{name}"), SHIPPED.get_file(name)?.contents()));
        self.copy(name).or_else(shipped)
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
    /// The file that this is a user's copy of.
    shipped: Option<&'static [u8]>,
    /// What a PNG file holds in place of text.
    png: Option<Arc<[u8]>>,
}

impl ConfigFile {
    /// Decodes `bytes`, which may have any line ends.
    pub fn new(origin: impl ToString, bytes: &[u8]) -> Self {
        let text = encoding::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        Self { origin: origin.to_string(), text, shipped: None, png: None }
    }

    /// As [`Self::new`], but a file whose `name` ends in `.png` keeps its bytes and has no text.
    pub fn of_name(name: &str, origin: impl ToString, bytes: &[u8]) -> Self {
        if has_extension(name.as_ref(), "png") {
            Self { png: Some(bytes.into()), ..Self::new(origin, &[]) }
        } else {
            Self::new(origin, bytes)
        }
    }

    /// Whether it is a PNG file.
    pub fn is_png(&self) -> bool {
        self.png.is_some()
    }

    /// The bytes of a PNG file, or else the text as UTF-8.
    pub fn bytes(&self) -> &[u8] {
        self.png.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// The text of the outermost field called `name`, if it has one.
    pub fn field(&self, name: &str) -> Option<&str> {
        Node::of(&self.text).child(name).map(|node| &self.text[node.value.clone()])
    }

    /// The text with all that it leaves out put in, if it is a user's copy of a shipped file.
    pub fn filled_in(&self) -> Option<String> {
        Some(Overlay::new(&self.text, &Self::new("", self.shipped?).text).text)
    }

    /// What problems call the file.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The decoded text, with line feeds for line ends.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads a configuration file, whose `version` is checked here and is no field of `T`.
    ///
    /// A user's file gets what it leaves out from the shipped one, as [`Overlay::new`] says. But one that reads on
    /// its own is a whole copy and stands alone, so that what was deleted from it stays deleted.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Report> {
        let own = self.without_version()?;
        let alone = read(&own);
        let lacks_fields = match &alone {
            // Where every field may be left out, reading shows nothing.
            Ok(_) => read::<T>("()").is_ok(),
            Err(error) => matches!(error.code, ron::Error::MissingStructField { .. }),
        };
        let Some(shipped) = self.shipped.filter(|_| lacks_fields) else {
            return alone.map_err(|error| self.refusal(offset_of(&error, &own), error.code));
        };
        let overlay = Overlay::new(&own, &Self::new("", shipped).without_version()?);
        read(&overlay.text)
            .map_err(|error| self.refusal(overlay.own_offset(offset_of(&error, &overlay.text)), error.code))
    }

    /// Reads the text as plain RON, with no check of its version and nothing beneath it.
    pub fn parse_alone<T: DeserializeOwned>(&self) -> Result<T, Report> {
        read(&self.text).map_err(|error| self.refusal(offset_of(&error, &self.text), error.code))
    }

    /// The text with blanks for its `version`, which is refused first: a newer file may have any fields.
    fn without_version(&self) -> Result<String, Report> {
        let mut text = self.text.clone();
        if let Some(version) = Node::of(&self.text).child("version") {
            let given = &self.text[version.value.clone()];
            if !read::<Option<u32>>(given).is_ok_and(|version| version <= Some(VERSION)) {
                let given = shortened(given, 20);
                let message = format!("this is version {given}; this map4x reads up to version {VERSION}");
                return Err(self.place(Problem::error(message), version.span.start).into());
            }
            let field = version.span.start..version.comma.unwrap_or(version.span.end);
            text.replace_range(field.clone(), &" ".repeat(field.len()));
        }
        Ok(text)
    }

    fn refusal(&self, offset: usize, error: ron::Error) -> Report {
        if self.text.trim().is_empty() {
            return self.place(Problem::error("the file is empty; fill it in or delete it"), 0).into();
        }
        let rest = &self.text[self.text.floor_char_boundary(offset)..];
        self.place(Problem::error(in_our_words(error, rest)), offset).into()
    }

    /// A warning for each key that a table of this valid RON has twice, in any letter case.
    pub fn repeated_keys(&self) -> Report {
        let mut report = Report::default();
        Node::of(&self.text).walk(&mut Vec::new(), &mut |way| {
            let (mut seen, entries) = (BTreeSet::new(), &way[way.len() - 1].children);
            for entry in entries.iter().filter(|entry| !seen.insert(entry.step.to_lowercase())) {
                let key = quoted(&entry.step);
                let message = format!("{key} is given twice, and only one counts; did you mean another key?");
                report.push(self.place(Problem::warning(message), entry.span.start));
            }
        });
        report
    }

    /// An error in the file as a whole. A [`Checker`](super::Checker) places errors in its values.
    pub fn error(&self, message: impl ToString) -> Problem {
        Problem::error(message).in_file(&self.origin)
    }

    /// Places `problem` at byte `offset` of the text.
    pub(super) fn place(&self, problem: Problem, offset: usize) -> Problem {
        let (before, _) = self.text.split_at(self.text.floor_char_boundary(offset));
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        let line = before.matches('\n').count();
        let excerpt = self.text.lines().nth(line).unwrap_or_default();
        problem.in_file(&self.origin).at(line + 1, column).with_excerpt(excerpt)
    }
}

/// Reads RON in which `Some(..)` may be left out.
fn read<T: DeserializeOwned>(text: &str) -> Result<T, SpannedError> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text)
}

/// The byte of `text` at which `error` starts.
fn offset_of(error: &SpannedError, text: &str) -> usize {
    let ron::error::Position { line, col } = error.span.start;
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    start + text[start..].chars().take(col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}

/// `ron` names our types, suggests no spelling, and does not say what it found at the start of `rest`.
fn in_our_words(error: ron::Error, rest: &str) -> String {
    let unknown = |sort: &str, found: &str, known: &[&str]| {
        let hint = suggestion(found, known.iter().copied().chain((sort == "field").then_some("version")));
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
        other => {
            let message = other.to_string();
            let found = rest.split_ascii_whitespace().next().unwrap_or_default().trim_end_matches(',');
            match message.strip_prefix("Expected ") {
                Some(expected) if !found.is_empty() => {
                    format!("found {}; expected {expected}", quoted(found))
                }
                _ => message,
            }
        }
    }
}

#[cfg(test)]
impl Config {
    /// The shipped files with one replaced or added.
    pub fn with_file(name: &str, text: &str) -> Self {
        Self::with_copies([(name.to_owned(), ConfigFile::new(name, text.as_bytes()))].into())
    }
}

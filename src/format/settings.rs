//! A map's markers other than its starts, labels and rules, by the lines that a map file has for them.
//!
//! Going by the lines, exports and comparisons count every kind of marker without naming any.

use std::fmt;

use indexmap::IndexMap;

use super::map4x::marker_lines;
use crate::base::text::quoted;
use crate::world::Markers;

/// The lines of the settings among `markers`.
pub fn lines(markers: &Markers) -> Vec<String> {
    marker_lines(&Markers { starts: Vec::new(), labels: Vec::new(), rules: None, ..markers.clone() })
}

/// The text of each line, by its kind, which is the word after `#@`.
pub fn by_kind(markers: &Markers) -> IndexMap<String, Vec<String>> {
    let mut kinds = IndexMap::<_, Vec<_>>::new();
    for line in lines(markers) {
        let (word, text) = line.split_once(' ').unwrap_or((&line, ""));
        kinds.entry(word.trim_start_matches("#@").to_owned()).or_default().push(text.to_owned());
    }
    kinds
}

/// A kind of marker that differs between two maps. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct SettingChange {
    pub kind: String,
    /// The text of each of its lines.
    pub old: Vec<String>,
    pub new: Vec<String>,
}

impl SettingChange {
    /// Every change from `old` to `new`.
    pub fn between(old: &Markers, new: &Markers) -> Vec<Self> {
        let (old, mut new) = (by_kind(old), by_kind(new));
        let kept =
            |(kind, old): (String, _)| Self { new: new.shift_remove(&kind).unwrap_or_default(), kind, old };
        let mut changes = Vec::from_iter(old.into_iter().map(kept));
        changes.extend(new.into_iter().map(|(kind, new)| Self { kind, old: Vec::new(), new }));
        changes.retain(|change| change.old != change.new);
        changes
    }
}

impl fmt::Display for SettingChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, [old, new]) = (&self.kind, [&self.old, &self.new].map(|lines| quoted(&lines.join(" / "))));
        if self.old.is_empty() {
            write!(f, "#@{kind} {new} is added.")
        } else if self.new.is_empty() {
            write!(f, "#@{kind} {old} is removed.")
        } else if old == new {
            write!(f, "#@{kind} {old} is reworded further on.")
        } else {
            write!(f, "#@{kind} goes from {old} to {new}.")
        }
    }
}

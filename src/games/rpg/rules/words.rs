//! Names and descriptions, as the files give them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::text::{capitalised, listed};
use crate::grid::{Direction, Position};

/// What something is called in the middle of a sentence, with its article if it takes one: `a grey wolf`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(Prose);

impl Name {
    pub fn new(name: &str) -> Self {
        Self(Prose::new(name))
    }

    /// `the grey wolf`.
    pub fn definite(&self) -> String {
        self.after_article().map_or_else(|| self.to_string(), |rest| format!("the {rest}"))
    }

    /// `A grey wolf`.
    pub fn entry(&self) -> String {
        capitalised(&self.0.0)
    }

    /// `Grey wolf`.
    pub fn heading(&self) -> String {
        capitalised(self.after_article().unwrap_or(&self.0.0))
    }

    /// `grey-wolf`, for the name of a file.
    pub fn slug(&self) -> String {
        let name = self.definite().to_lowercase();
        let words = name.strip_prefix("the ").unwrap_or(&name).split(|c: char| !c.is_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
    }

    fn after_article(&self) -> Option<&str> {
        ["a ", "an "].into_iter().find_map(|article| self.0.0.strip_prefix(article))
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        if name.trim().is_empty() { Err("a name cannot be empty") } else { Ok(Self::new(&name)) }
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0.into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One paragraph. A file may wrap and indent it freely.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Prose(String);

impl Prose {
    pub fn new(text: &str) -> Self {
        Self(text.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Prose> for String {
    fn from(prose: Prose) -> Self {
        prose.0
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `2 north and 1 east`.
pub fn bearing(from: Position, to: Position) -> String {
    let leg = |from: usize, to: usize, onward: Direction| {
        let direction = if to > from { onward } else { onward.opposite() };
        (to != from).then(|| format!("{} {direction}", from.abs_diff(to)))
    };
    let legs = [leg(from.row, to.row, Direction::South), leg(from.column, to.column, Direction::East)];
    listed(legs.into_iter().flatten(), "and")
}

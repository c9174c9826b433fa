use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One of the five texts of an adventure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    Rooms,
    Objects,
    Synonyms,
    Introduction,
    Help,
}

impl Part {
    /// Every part. Only the first is required.
    pub const ALL: [Self; 5] = [Self::Rooms, Self::Objects, Self::Synonyms, Self::Introduction, Self::Help];

    /// The usual name of its file.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Rooms => "rooms.txt",
            Self::Objects => "objects.txt",
            Self::Synonyms => "synonyms.txt",
            Self::Introduction => "introduction.txt",
            Self::Help => "help.txt",
        }
    }

    /// The names that its file may have, the usual one first.
    pub fn file_names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.file_name()).chain((self == Self::Objects).then_some("items.txt"))
    }
}

/// An adventure as its author wrote it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    title: String,
    texts: BTreeMap<Part, String>,
    #[serde(skip)]
    origins: BTreeMap<Part, String>,
}

impl Script {
    /// A script without texts.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), texts: BTreeMap::new(), origins: BTreeMap::new() }
    }

    /// Adds the text of `part`.
    pub fn with(mut self, part: Part, text: impl Into<String>) -> Self {
        self.texts.insert(part, text.into());
        self
    }

    /// Gives the file name that problems in `part` are reported under.
    pub fn with_origin(mut self, part: Part, origin: impl ToString) -> Self {
        self.origins.insert(part, origin.to_string());
        self
    }

    /// The adventure's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The text of `part`, which is empty if there is none.
    pub fn text(&self, part: Part) -> &str {
        self.texts.get(&part).map_or("", String::as_str)
    }

    pub(super) fn origin(&self, part: Part) -> &str {
        self.origins.get(&part).map_or(part.file_name(), String::as_str)
    }
}

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::samples::Sample;
use crate::base::{Report, text};
use crate::editor::Document;

/// Where a map came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Sample(Sample),
    /// Made or imported, and never saved; with a name to suggest for its file.
    Unsaved(String),
}

impl Origin {
    /// The file, if there is one.
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The map's name, without folder or extension.
    pub fn title(&self) -> String {
        let title = match self {
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
            Self::Sample(sample) => sample.title().into(),
            Self::Unsaved(title) => title.into(),
        };
        text::printable(&title).into_owned()
    }
}

/// When a file was changed and how long it is, to notice changes by other programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub modified: Option<SystemTime>,
    pub length: u64,
}

/// A map that is ready to be shown.
pub struct LoadedMap {
    pub document: Document,
    pub origin: Origin,
    /// The state of the file when it was read.
    pub stamp: Option<Stamp>,
    pub warnings: Report,
}

impl LoadedMap {
    /// A document that no file holds.
    pub fn new(title: impl Into<String>, document: Document) -> Self {
        Self { document, origin: Origin::Unsaved(title.into()), stamp: None, warnings: Report::default() }
    }

    /// A map that was just made, and would be lost without saving.
    #[cfg(test)]
    pub fn unsaved(title: impl Into<String>, map: crate::world::Map) -> Self {
        Self::new(title, Document::unsaved(map))
    }
}

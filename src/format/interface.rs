//! What a format gives to the [table](super::table), and what its reader and writer are given.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::scenario_options::ScenarioOptions;
use crate::analysis::Lens;
use crate::art::Art;
use crate::art::annotations::FindFont;
use crate::base::{Config, Progress, Report, has_extension};
use crate::world::{Map, Rules};

/// How a format is imported.
#[derive(Debug)]
pub struct Reader {
    /// Without the first dot, as in `tar.gz`.
    pub extensions: &'static [&'static str],
    /// The entry in the File menu.
    pub label: &'static str,
    /// The title of the file dialog.
    pub title: &'static str,
    /// Whether its files often leave resources for the game to scatter. The user is then offered a deal.
    pub often_lacks_resources: bool,
    /// Gives the map and any warnings.
    pub read: fn(Input<'_>) -> Result<(Map, Report), Report>,
}

impl Reader {
    /// The name of the file at `path`, without the whole of this format's extension.
    pub fn stem(&self, path: &Path) -> String {
        let extension = self.extensions.iter().find(|extension| has_extension(path, extension));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name[..name.len() - extension.map_or(0, |extension| extension.len() + 1)].to_owned()
    }
}

/// How a format is exported.
#[derive(Debug)]
pub struct Writer {
    /// Without the dot.
    pub extension: &'static str,
    /// The entry in the File menu.
    pub label: &'static str,
    /// Whether it draws the map's art, and so takes a tile size.
    pub uses_art: bool,
    /// Whether it takes a lens and [`Extras`]. The window then opens the picture dialog first.
    pub uses_lens: bool,
    /// Whether it is always a handout.
    pub is_page: bool,
    /// Whether it takes [`ScenarioOptions`]. The window then asks for them first.
    pub is_scenario: bool,
    pub companion: Option<Companion>,
    pub prepare: Prepare,
}

/// Refuses what cannot be exported, before any file is touched, or else says how to write it.
type Prepare = for<'a> fn(ExportJob<'a>) -> Result<Output<'a>, Report>;

impl Writer {
    /// A writer of one file that takes no options.
    pub const fn new(extension: &'static str, label: &'static str, prepare: Prepare) -> Self {
        Self {
            extension,
            label,
            uses_art: false,
            uses_lens: false,
            is_page: false,
            is_scenario: false,
            companion: None,
            prepare,
        }
    }
}

/// A second file, written beside the one that the user named.
#[derive(Clone, Copy, Debug)]
pub struct Companion {
    /// What messages call it.
    pub noun: &'static str,
    /// Takes the place of the first file's extension.
    pub extension: &'static str,
    /// Whether an export with these options has it.
    pub is_written: fn(&ExportOptions) -> bool,
}

/// Gives the bytes of a file that the imported one names, or says why not.
pub type Fetch<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// A file to import.
pub struct Input<'a> {
    pub bytes: &'a [u8],
    pub fetch: Fetch<'a>,
    /// The rule sets that the map may follow, the preferred one first.
    pub candidates: &'a [Arc<Rules>],
    pub progress: &'a Progress,
}

/// The user's choices for an export.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExportOptions {
    /// In pixels. Without one, the format picks one that suits the map.
    pub tile_size: Option<usize>,
    pub lens: Option<Lens>,
    /// The radius of the sites' lens.
    pub radius: usize,
    pub extras: Extras,
    /// Without any, a scenario is as its map asks.
    pub scenario: Option<ScenarioOptions>,
}

/// What a picture shows beside its tiles. With none of it, a PNG file is exactly its tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    pub title: Option<String>,
    /// The map's authors and description, and its own title if no other is given.
    pub about: bool,
    pub legend: bool,
    pub coordinates: bool,
    pub starts: bool,
    pub labels: bool,
    pub territory: bool,
    /// How many of the best sites to mark.
    pub sites: Option<usize>,
}

impl Extras {
    /// The most characters in a title.
    pub const LONGEST_TITLE: usize = 200;

    /// What players expect on a handout.
    pub fn usual() -> Self {
        Self {
            about: true,
            legend: true,
            coordinates: true,
            starts: true,
            labels: true,
            territory: true,
            ..Self::default()
        }
    }
}

/// A map to export.
pub struct ExportJob<'a> {
    pub map: &'a Map,
    /// The name of the file, without its extension.
    pub name: &'a str,
    pub art: &'a Art,
    pub config: &'a Config,
    pub find_font: FindFont,
    pub options: ExportOptions,
    /// The name of the [`Companion`]'s file, or nothing if the format has none.
    pub companion_name: &'a str,
    pub progress: &'a Progress,
}

type Content<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// The functions that write the files of an export.
pub struct Output<'a> {
    pub file: Content<'a>,
    pub companion: Option<Content<'a>>,
    /// A warning for each part of the map that the format could not carry over.
    pub left_out: Report,
}

impl<'a> Output<'a> {
    /// An export of one file.
    pub fn new(file: impl FnOnce(&mut dyn Write) -> io::Result<()> + 'a) -> Self {
        Self { file: Box::new(file), companion: None, left_out: Report::default() }
    }

    /// The same export, which the user is told is without `left_out`.
    pub fn leaving_out(self, left_out: Report) -> Self {
        Self { left_out, ..self }
    }
}

//! The formats of other programs, in the order of the File menu.
//!
//! `convert`, the menu and dropped files all follow this table. `.map4x` is not in it, as it is opened and saved.

use std::path::Path;

use super::interface::{Companion, Reader, Writer};
use super::{csv, freeciv, handout, html, tmx};
use crate::base::has_extension;

/// Every format that can be imported.
pub const READERS: &[Reader] = &[
    Reader {
        extensions: &["tmx"],
        label: "Import from Tiled…",
        title: "Import a Tiled map",
        often_lacks_resources: false,
        read: tmx::import,
    },
    Reader {
        extensions: &["sav", "sav.gz", "sav.xz", "sav.bz2", "sav.zst"],
        label: "Import from Freeciv…",
        title: "Import a Freeciv scenario or saved game",
        often_lacks_resources: true,
        read: freeciv::import,
    },
    Reader {
        extensions: &["csv"],
        label: "Import from CSV…",
        title: "Import a table of tiles",
        often_lacks_resources: false,
        read: csv::import,
    },
];

/// Every format that can be exported.
pub const WRITERS: &[Writer] = &[
    Writer {
        uses_art: true,
        uses_lens: true,
        ..Writer::new("png", "Export a picture…", handout::export_picture)
    },
    Writer {
        uses_art: true,
        uses_lens: true,
        is_page: true,
        ..Writer::new("html", "Export a handout page…", html::export)
    },
    Writer {
        uses_art: true,
        companion: Some(Companion { noun: "tileset", extension: "tileset.png", is_written: |_| true }),
        ..Writer::new("tmx", "Export for Tiled…", tmx::export)
    },
    Writer {
        is_scenario: true,
        companion: Some(Companion {
            noun: "script for the teams",
            extension: "teams.serv",
            is_written: |options| options.scenario.is_some_and(|scenario| scenario.teams),
        }),
        ..Writer::new("sav", "Export for Freeciv…", freeciv::export)
    },
    Writer::new("csv", "Export as CSV…", csv::export),
];

/// The reader for the extension of `path`, in any letter case.
pub fn reader_for(path: &Path) -> Option<&'static Reader> {
    READERS.iter().find(|reader| reader.extensions.iter().any(|extension| has_extension(path, extension)))
}

/// The writer for the extension of `path`, in any letter case.
pub fn writer_for(path: &Path) -> Option<&'static Writer> {
    WRITERS.iter().find(|writer| has_extension(path, writer.extension))
}

//! Trading maps with other programs.

use std::path::PathBuf;

use super::{LoadedMap, MapId};
use crate::base::Report;
use crate::format::{Companion, ExportOptions, Reader, Writer};

/// Importing and exporting.
pub enum ExchangeCommand {
    /// Asks which file to import.
    ChooseImport(&'static Reader),
    Import(&'static Reader, PathBuf),
    /// Shows an imported map that has no resources, and offers to deal them.
    ShowBare(Box<LoadedMap>),
    /// Asks where to export the map in front.
    ChooseExport(Export),
    /// Exports a map, after asking about any further file that this would replace.
    Export(MapId, Export, PathBuf),
    /// Exports it without asking.
    Write(MapId, Export, PathBuf),
    /// Has Freeciv's server work on a map.
    UseServer(MapId, ServerWork),
    /// Asks where that server is, and then goes on with any work.
    ChooseServer(Option<(MapId, ServerWork)>),
    SetServer(PathBuf, Option<(MapId, ServerWork)>),
    /// Tells the user that the file `name` is written, and what it lacks.
    Exported {
        map: MapId,
        name: String,
        status: String,
        left_out: Report,
    },
}

/// What Freeciv's server plays its games for.
#[derive(Clone, Copy)]
pub enum ServerWork {
    Judge,
    Balance,
}

/// A format to export to, and the choices made for it.
#[derive(Clone, Debug)]
pub struct Export {
    pub writer: &'static Writer,
    pub options: ExportOptions,
}

impl Export {
    /// An export with the default options.
    pub fn new(writer: &'static Writer) -> Self {
        Self { writer, options: ExportOptions::default() }
    }

    /// The second file that it writes, if any.
    pub fn companion(&self) -> Option<Companion> {
        self.writer.companion.filter(|companion| (companion.is_written)(&self.options))
    }
}

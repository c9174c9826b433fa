//! A large map's unsaved work, in a form that is quick to write again after every edit.
//!
//! The tiles go into one file as they are in memory, little-endian and gzipped. The author's file, which no
//! edit changes, is copied once beside it.

use std::fs::File;
use std::io::{self, Read as _, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::base::{Problem, Progress, Report};
use crate::editor::{Document, Draft};
use crate::format::map4x::{Source, marker_lines, markers_from_lines};
use crate::grid::{Area, Position, Size};
use crate::platform::map_file;
use crate::world::{Map, Marker, Markers, Rules, TerrainId, Tile};

/// Smaller work is kept as an ordinary map file, which anyone can rescue by hand.
const FEWEST_TILES: usize = 1 << 17;
const FEWEST_SOURCE_BYTES: usize = 1 << 22;

/// All of a draft but its tiles and its author's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    size: Size,
    /// The lines that a map file would have.
    #[serde(default)]
    markers: Vec<String>,
    // Stored copies have their markers in these four instead.
    #[serde(default, skip_serializing)]
    starts: Vec<(Position, String)>,
    #[serde(default, skip_serializing)]
    labels: Vec<(Position, String)>,
    #[serde(default, skip_serializing)]
    named_rules: Option<String>,
    #[serde(default, skip_serializing)]
    freeciv: StoredOptions,
    comment: Option<String>,
    pub source: Option<PackedSource>,
}

/// What stored copies have of `#@freeciv`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
struct StoredOptions {
    wraps_x: bool,
    wraps_y: bool,
    names_are_nations: bool,
    scatters_huts: bool,
}

/// How to read the author's file, and where its tiles are on the map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PackedSource {
    /// Which of two files holds it.
    pub in_second_file: bool,
    /// The text of a rules file.
    rules: String,
    kept: (Position, Size),
    corner: Position,
}

impl Packed {
    /// What describes `draft`, if that is large enough to be packed.
    pub fn of(draft: &Draft) -> Option<Self> {
        let (map, source, comment) = draft.parts();
        let is_large = map.size().cells() >= FEWEST_TILES
            || source.is_some_and(|source| source.original().0.len() >= FEWEST_SOURCE_BYTES);
        is_large.then(|| Self {
            size: map.size(),
            markers: marker_lines(map.markers()),
            starts: Vec::new(),
            labels: Vec::new(),
            named_rules: None,
            freeciv: StoredOptions::default(),
            comment: comment.map(str::to_owned),
            source: source.map(|source| {
                let (kept, corner) = source.kept_tiles();
                let rules = source.original().1.file_text();
                PackedSource { in_second_file: false, rules, kept: (kept.corner, kept.size), corner }
            }),
        })
    }

    /// Reads the work from its files. `rules` is the text of the rules that it was made with.
    pub fn read(
        &self,
        tiles: &Path,
        source: &Path,
        rules: &str,
        progress: &Progress,
    ) -> Result<Document, Report> {
        let damaged = |error| Problem::error(format!("is damaged: {error}")).in_file(tiles.display());
        let map = self.read_map(tiles, &Arc::new(rules.parse()?), progress).map_err(damaged)?;
        let source = self.source.as_ref().map(|packed| packed.read(source, progress)).transpose()?;
        let document = Document::new(map, source);
        Ok(match &self.comment {
            Some(comment) => document.with_comment(comment),
            None => document,
        })
    }

    fn read_map(&self, path: &Path, rules: &Arc<Rules>, progress: &Progress) -> io::Result<Map> {
        let size = Map::check_size(self.size).map_err(io::Error::other)?;
        let (mut file, mut bytes) = (GzDecoder::new(File::open(path)?), vec![0; 4 * size.columns]);
        let is_known = |tile: &Tile| {
            tile.terrain().index() < rules.terrains().len()
                && tile.resource_bits() >> rules.resources().len() == 0
        };
        let mut rows = Vec::new();
        for row in 0..size.rows {
            progress.report(row, size.rows).map_err(io::Error::other)?;
            file.read_exact(&mut bytes)?;
            let tile =
                |&bytes: &[u8; 4]| Tile::from_parts(TerrainId(bytes[0]), u32::from_le_bytes(bytes) >> 8);
            rows.push(bytes.as_chunks().0.iter().map(tile).collect::<Arc<[Tile]>>());
            if !rows[row].iter().all(is_known) {
                return Err(io::Error::other("it has tiles that its rules lack"));
            }
        }
        // Reading to the end checks the checksum.
        if file.read(&mut bytes)? > 0 {
            return Err(io::Error::other("it has too many tiles"));
        }
        Ok(Map::from_rows(Arc::clone(rules), rows).with_markers(self.markers()))
    }

    fn markers(&self) -> Markers {
        let mut markers = markers_from_lines(&self.markers, self.size);
        for (list, stored) in [(&mut markers.starts, &self.starts), (&mut markers.labels, &self.labels)] {
            let on_map = stored.iter().filter(|(position, _)| self.size.contains(*position));
            list.extend(on_map.map(|(position, text)| Marker::new(*position, text)));
        }
        markers.rules = markers.rules.or_else(|| self.named_rules.clone());
        markers.tiling.wrap.x |= self.freeciv.wraps_x;
        markers.tiling.wrap.y |= self.freeciv.wraps_y;
        markers.freeciv.names_are_nations |= self.freeciv.names_are_nations;
        markers.freeciv.scatters_huts |= self.freeciv.scatters_huts;
        markers
    }
}

impl PackedSource {
    fn read(&self, path: &Path, progress: &Progress) -> Result<Source, Report> {
        let draft = map_file::open(path, &[Arc::new(self.rules.parse()?)], progress)?.document.draft();
        let source = draft.parts().1.ok_or_else(|| Problem::error("is damaged").in_file(path.display()))?;
        Ok(source.moved(Area::new(self.kept.0, self.kept.1), self.corner))
    }
}

/// Writes the tiles of `map`.
pub fn write_tiles(map: &Map, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let (mut out, mut bytes) = (GzEncoder::new(out, Compression::fast()), vec![[0; 4]; map.columns()]);
    for row in 0..map.rows() {
        progress.report(row, map.rows()).map_err(io::Error::other)?;
        for (bytes, tile) in bytes.iter_mut().zip(map.row(row)) {
            *bytes = (tile.resource_bits() << 8 | u32::from(tile.terrain().0)).to_le_bytes();
        }
        out.write_all(bytes.as_flattened())?;
    }
    out.finish().map(drop)
}

/// Writes the author's file as it was read.
pub fn write_source(source: &Source, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    for part in source.original().0.chunks(1 << 20) {
        progress.report(0, 1).map_err(io::Error::other)?;
        out.write_all(part)?;
    }
    Ok(())
}

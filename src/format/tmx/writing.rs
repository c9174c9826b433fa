//! Writes a map with its tileset embedded, a terrain layer, a layer for each resource, and one of markers.

use std::io::{self, Write};

use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::element::escaped;
use super::geometry::Geometry;
use super::{Tileset, markers, properties, settings};
use crate::base::Progress;
use crate::grid::Position;
use crate::world::{Map, Tile};

/// Higher levels take several times as long, for little gain on such data.
const LEVEL: Compression = Compression::new(2);

/// Writes `map`. The picture of `tileset` belongs in a file called `picture` beside it.
pub fn write(
    map: &Map,
    tileset: &Tileset,
    picture: &str,
    out: &mut dyn Write,
    progress: &Progress,
) -> io::Result<()> {
    let (rules, geometry) = (map.rules(), tileset.geometry);
    let (columns, rows, objects) = (map.columns(), map.rows(), map.markers().count());
    let marker_layer = rules.resources().len() + 2;
    let (next_layer, next_object) = (marker_layer + usize::from(objects > 0), objects + 1);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(out, r#"<map version="1.8" {} renderorder="right-down" infinite="0""#, geometry.attributes())?;
    write!(out, r#" width="{columns}" height="{rows}""#)?;
    writeln!(out, r#" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#)?;
    writeln!(out, " {}", settings::element(map))?;
    write_tileset(tileset, rules.name(), picture, out)?;

    let mut layers = Layers { map, out, progress, written: 0 };
    layers.write("Terrain", |position, tile| tileset.terrain_number(tile.terrain(), position))?;
    for id in rules.resource_ids() {
        let number = tileset.resource_number(id);
        layers.write(rules.resource(id).name(), |_, tile| if tile.has(id) { number } else { 0 })?;
    }
    if objects > 0 {
        markers::write(map.markers(), marker_layer, geometry, out)?;
    }
    writeln!(out, "</map>")
}

fn write_tileset(tileset: &Tileset, name: &str, picture: &str, out: &mut dyn Write) -> io::Result<()> {
    let (Geometry { width: across, height: down, .. }, (width, height)) =
        (tileset.geometry, tileset.dimensions());
    let (count, columns) = (tileset.properties().count(), width / across);
    write!(
        out,
        r#" <tileset firstgid="1" name="{}" tilewidth="{across}" tileheight="{down}""#,
        escaped(name)
    )?;
    writeln!(out, r#" tilecount="{count}" columns="{columns}">"#)?;
    writeln!(out, r#"  <image source="{}" width="{width}" height="{height}"/>"#, escaped(picture))?;
    for (id, (name, code)) in tileset.properties().enumerate() {
        writeln!(out, r#"  <tile id="{id}">{}</tile>"#, properties::element(&[(name, code)]))?;
    }
    writeln!(out, " </tileset>")
}

struct Layers<'a> {
    map: &'a Map,
    out: &'a mut dyn Write,
    progress: &'a Progress,
    written: usize,
}

impl Layers<'_> {
    fn write(&mut self, name: &str, number: impl Fn(Position, Tile) -> u32) -> io::Result<()> {
        let (id, name, columns, rows) =
            (self.written + 1, escaped(name), self.map.columns(), self.map.rows());
        writeln!(self.out, r#" <layer id="{id}" name="{name}" width="{columns}" height="{rows}">"#)?;
        write!(self.out, r#"  <data encoding="base64" compression="zlib">"#)?;
        let mut data = ZlibEncoder::new(EncoderWriter::new(&mut *self.out, &BASE64_STANDARD), LEVEL);
        let all_rows = rows * (self.map.rules().resources().len() + 1);
        for row in 0..rows {
            self.progress.report(self.written * rows + row, all_rows).map_err(io::Error::other)?;
            let cell = |(column, &tile)| number(Position::new(row, column), tile).to_le_bytes();
            data.write_all(Vec::from_iter(self.map.row(row).iter().enumerate().map(cell)).as_flattened())?;
        }
        self.written += 1;
        writeln!(data.finish()?.finish()?, "</data>\n </layer>")
    }
}

mod as_tiled_shows;
mod grids;
mod markers;

use std::io::Write;
use std::sync::Arc;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::*;
use crate::art::Art;
use crate::base::{Chance, Config, Progress, Report};
use crate::grid::Size;
use crate::world::fixtures::{CUSTOM, classic, coin, custom, map, noise};
use crate::world::{Map, Rules};

/// Tile 0 is hills, 1 is ocean and 2 is metals.
const TILES: &str = r#"
    <tile id="0"><properties><property name="terrain" value="hills"/></properties></tile>
    <tile id="1"><properties><property name="terrain" value="Ocean"/></properties></tile>
    <tile id="2"><properties><property name="resource" value="metals"/></properties></tile>"#;

/// Tile 1 is ocean, 2 is hills with luxury, and 3 has metals too.
const JSON_TILES: &str = r#"{"tiles": [
    {"id": 1, "properties": [{"name": "terrain", "value": "ocean"}]},
    {"id": 2, "properties": [{"name": "cell", "value": {"terrain": "hills", "resource": "luxury"}}]},
    {"id": 3, "properties": [{"name": "terrain", "value": "hills"}, {"name": "resources", "type": "list",
        "value": [{"type": "string", "value": "metals"}, {"type": "string", "value": "luxury"}]}]}]}"#;

fn read_with(text: &[u8], candidates: &[Arc<Rules>]) -> Result<(Map, Report), Report> {
    let fetch = |name: &str| match name.replace(std::path::MAIN_SEPARATOR, "/").as_str() {
        "tiles.tsx" => Ok(format!("<tileset>{TILES}</tileset>").into_bytes()),
        "tiles.tsj" => Ok(JSON_TILES.into()),
        "parts/flag.tsx" => {
            Ok(br#"<tileset objectalignment="topleft"><tile id="0" type="start"/></tileset>"#.into())
        }
        "parts/start.tx" => Ok(br#"<template><tileset firstgid="1" source="flag.tsx"/>
            <object name="Red" gid="1" width="32" height="16"/></template>"#
            .into()),
        "start.tj" => {
            Ok(br#"{"object": {"name": "Red", "type": "start", "width": 32, "height": 16}}"#.into())
        }
        _ => Err("there is no such file".to_owned()),
    };
    read(text, &fetch, candidates, &Progress::default())
}

fn imported(text: &str) -> Map {
    read_with(text.as_bytes(), &Rules::built_in()).unwrap().0
}

/// The map and the messages of its warnings.
fn warned(text: &str) -> (Map, Vec<String>) {
    let (map, warnings) = read_with(text.as_bytes(), &Rules::built_in()).unwrap();
    (map, warnings.problems().iter().map(|warning| warning.message().to_owned()).collect())
}

fn refusal(text: &str) -> String {
    read_with(text.as_bytes(), &Rules::built_in()).unwrap_err().to_string()
}

fn exported(map: &Map) -> Vec<u8> {
    let (art, mut bytes) = (Art::new(&Config::default(), map.rules()).0, Vec::new());
    let tileset = Tileset::new(map, &art, 8).unwrap();
    write(map, &tileset, "a&b.png", &mut bytes, &Progress::default()).unwrap();
    bytes
}

/// A map of one row and two columns.
fn file(layers: &str) -> String {
    let heading =
        r#"orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="16" infinite="0""#;
    format!("<map {heading}><tileset firstgid=\"1\">{TILES}</tileset>\n{layers}</map>")
}

fn layer(name: &str, attributes: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="2" height="1"><data {attributes}>{data}</data></layer>"#)
}

fn csv(name: &str, cells: &str) -> String {
    layer(name, r#"encoding="csv""#, cells)
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let mut out = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut out, Compression::fast()).write_all(bytes),
        "gzip" => flate2::write::GzEncoder::new(&mut out, Compression::fast()).write_all(bytes),
        "zstd" => out.write_all(&compress_to_vec(bytes, CompressionLevel::Fastest)),
        _ => out.write_all(bytes),
    }
    .unwrap();
    let data = format!("\n   {}\n  ", BASE64_STANDARD.encode(out));
    layer("Ground", &format!(r#"encoding="base64" compression="{compression}""#), &data)
}

#[test]
fn any_map_comes_back_with_its_tiles_and_rules() {
    let candidates = [classic(), coin(), custom()];
    for (seed, rules) in (0..).zip(&candidates) {
        let map = noise(rules, Size::new(7, 13), seed);
        assert_eq!(read_with(&exported(&map), &candidates), Ok((map, Report::default())));
    }
}

#[test]
fn text_from_a_rules_file_stays_text() {
    let hostile = CUSTOM
        .replace("tale", r#"\"/><a>&amp;'"#)
        .replace(r#""crystal""#, r#""crystal", name: "]]></map>\u{ffff}""#);
    let rules: Arc<Rules> = Arc::new(hostile.parse().unwrap());
    let map = map(&rules, 1, &["lake crystal"]);
    let bytes = exported(&map);
    assert!(!String::from_utf8_lossy(&bytes).contains('\u{ffff}'));
    assert_eq!(read_with(&bytes, &[custom(), rules]), Ok((map, Report::default())));
}

#[test]
fn every_encoding_is_read_and_flips_are_ignored() {
    let flipped = 0xe000_0002_u32;
    let bytes = [1, flipped].map(u32::to_le_bytes);
    let listed = layer("Ground", "", &format!(r#"<tile gid="1"/> <tile gid="{flipped}"/>"#));
    let binary = ["", "zlib", "gzip", "zstd"].map(|compression| packed(compression, bytes.as_flattened()));
    for layer in binary.into_iter().chain([listed, csv("Ground", &format!("\r\n1,\r\n{flipped}\r\n"))]) {
        assert_eq!(imported(&file(&layer)), map(&classic(), 2, &["hills", "ocean"]), "{layer}");
    }
}

#[test]
fn groups_and_external_tilesets_are_read() {
    let tilesets =
        r#"<tileset firstgid="11" source="tiles.tsx"/><tileset firstgid="21" source="tiles.tsj"/>"#;
    let layers =
        format!("{tilesets}<group><group>{}</group>{}</group>", csv("Ore", "13,0"), csv("Ground", "11,22"));
    assert_eq!(imported(&file(&layers)), map(&classic(), 2, &["hills metals", "ocean"]));
    assert!(
        refusal(&file(&layers.replace("tiles.tsx", "gone.tsx")))
            .contains(r#""gone.tsx": there is no such file"#)
    );
}

#[test]
fn what_is_left_out_or_covered_is_warned_of() {
    let text = file(&format!(r#"{}{}<imagelayer name="Notes"/>"#, csv("Ground", "1,1"), csv("Ore", "0,2")));
    let (read, warnings) = read_with(text.as_bytes(), &[classic()]).unwrap();
    assert_eq!(read, map(&classic(), 2, &["hills", "ocean"]));
    assert_eq!(
        Vec::from_iter(warnings.problems().iter().map(|warning| warning.message())),
        [
            r#"layer "Notes" holds no tiles and is left out"#,
            r#"layer "Ground" has 1 tile left out: under other terrain"#
        ]
    );
}

#[test]
fn a_bad_cell_is_named_with_its_layer() {
    assert_eq!(
        refusal(&file(&(csv("Ground", "1,0") + &csv("Ore", "3,3")))),
        r#"5:1: layer "Ground", row 1, column 2 (1, 0 in Tiled): the cell is empty; expected a terrain"#
    );
    let foreign = refusal(&file(&(csv("Ground", "1,1") + &csv("Ore", "9,0"))));
    assert!(
        foreign.contains(r#"layer "Ore", row 1, column 1 (0, 0 in Tiled): the tileset "" does not say"#),
        "{foreign}"
    );
    let misspelt = refusal(&file(&csv("Ground", "1,2")).replace("hills", "hils"));
    assert!(misspelt.ends_with(r#"have no terrain "hils"; did you mean "hills"?"#), "{misspelt}");
}

#[test]
fn other_kinds_of_map_and_hostile_sizes_are_refused_by_name() {
    let good = file(&csv("Ground", "1,2"));
    let cases = [
        ("orthogonal", "oblique", "the map is \"oblique\""),
        ("infinite=\"0\"", "infinite=\"1\"", "the map is infinite"),
        ("width=\"2\"", "width=\"4000000000\"", "past the limit"),
        ("width=\"2\"", "width=\"-2\"", "width is \"-2\""),
        ("width=\"2\" height=\"1\"", "width=\"8192\" height=\"8192\"", "fewer cells"),
        ("\"Ground\" width=\"2\"", "\"Ground\" width=\"3\"", "is 1 × 3, but the map is 1 × 2"),
        ("1,2", "1,2,1", "more cells"),
        ("1,2", "1,x", "has \"x\" among its cells"),
        ("csv", "morse", "the encoding \"morse\""),
        ("</map>", "", "the file ends before"),
        ("</layer>", "</lair>", "not well-formed"),
        ("map", "svg", "found the element \"svg\""),
    ];
    for (from, to, expected) in cases {
        let message = refusal(&good.replace(from, to));
        assert!(message.contains(expected), "{to}: {message}");
    }
}

#[test]
fn bombs_are_refused_unexploded() {
    for compression in ["zlib", "gzip", "zstd"] {
        assert!(refusal(&file(&packed(compression, &vec![0; 1 << 20]))).contains("more cells than the map"));
    }
    let many = file(&csv("Ground", "1").repeat(33)).replace(r#""2" height="1""#, r#""8192" height="8192""#);
    assert!(refusal(&many).contains("33 layers of 8192 × 8192 are past the limit"));
    assert!(
        refusal(&file(&["<group>", "</group>"].map(|tag| tag.repeat(100_000)).concat()))
            .contains("nest past the limit")
    );
    assert!(refusal(&"<".repeat(5_000_001)).contains("set Tile Layer Format to CSV"));
    let doctype = |rest| format!("<!DOCTYPE map {rest}>{}", file(&csv("Ground", "1,2")));
    assert!(read_with(doctype(r#"SYSTEM "map.dtd""#).as_bytes(), &[classic()]).is_ok());
    assert!(refusal(&doctype(r#"[<!ENTITY a "b">]"#)).contains("DTD"));
}

#[test]
fn a_damaged_file_never_panics_or_yields_a_tile_outside_its_rules() {
    let (original, candidates) = (exported(&noise(&custom(), Size::new(3, 4), 0)), [custom()]);
    let mut chance = Chance::new(5);
    for _ in 0..500 {
        let mut bytes = original.clone();
        let (at, from) = (chance.below(bytes.len()), chance.below(bytes.len()));
        bytes[at] = if chance.happens(0.2) { chance.bits() as u8 } else { bytes[from] };
        match read_with(&bytes, &candidates) {
            Ok((map, _)) => assert!(map.tiles().all(|(_, tile)| tile.terrain().index() < 3)),
            Err(report) => assert!(report.has_errors()),
        }
    }
}

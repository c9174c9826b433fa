use std::sync::Arc;

use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::writing::Scenario;
use super::*;
use crate::base::{Chance, Config, Progress};
use crate::format::Nations;
use crate::format::map4x::read_map;
use crate::grid::{Position, Shape, Size, Tiling, Wrap};
use crate::world::fixtures::{classic, coin, custom, freeciv, map, noise, shipped, tile};
use crate::world::{About, FreecivOptions, FreecivSetting, Marker, Markers, Rules, Team, Tile};

const ISLET: &str = include_str!("../../../tests/fixtures/freeciv/islet.sav");
const ISLET_MAP: &str = include_str!("../../../tests/fixtures/freeciv/islet.map4x");
const OLD: &str = include_str!("../../../tests/fixtures/freeciv/version-2.sav");
const TWO_FRAMES: &[u8] = include_bytes!("../../../tests/fixtures/freeciv/two-frames.sav.zst");
const PACKED: [&[u8]; 3] = [
    include_bytes!("../../../tests/fixtures/freeciv/islet.sav.gz"),
    include_bytes!("../../../tests/fixtures/freeciv/islet.sav.xz"),
    include_bytes!("../../../tests/fixtures/freeciv/islet.sav.bz2"),
];

fn read_with(bytes: &[u8], candidates: &[Arc<Rules>]) -> Result<(Map, String), String> {
    let input = Input { bytes, fetch: &|_| Err(String::new()), candidates, progress: &Progress::default() };
    import(input).map(|(map, warnings)| (map, warnings.to_string())).map_err(|errors| errors.to_string())
}

fn read(bytes: impl AsRef<[u8]>) -> Result<(Map, String), String> {
    read_with(bytes.as_ref(), &shipped())
}

fn islet_with(old: &str, new: &str) -> Result<(Map, String), String> {
    assert!(ISLET.contains(old), "{old}");
    read(ISLET.replacen(old, new, 1))
}

fn islet() -> Map {
    read_map(ISLET_MAP.as_bytes(), &shipped()).unwrap().into_map()
}

fn write_with(map: &Map, name: &str, config: &Config) -> Result<(String, String), String> {
    let (scenario, warnings) =
        Scenario::new(map, name, ScenarioOptions::of(map), config).map_err(|errors| errors.to_string())?;
    let mut bytes = Vec::new();
    scenario.write(&mut bytes, &Progress::default()).unwrap();
    Ok((String::from_utf8(bytes).unwrap(), warnings.to_string()))
}

fn write(map: &Map) -> (String, String) {
    write_with(map, "test", &Config::default()).unwrap()
}

/// What a row of tiles becomes, and the warnings.
fn converted(rules: &Arc<Rules>, lines: &[&str], config: &Config) -> (Vec<String>, String) {
    let (text, warnings) = write_with(&map(rules, lines.len(), lines), "test", config).unwrap();
    let back = read(text).unwrap().0;
    let line = |&tile: &Tile| Vec::from_iter(back.rules().codes_of(tile)).join(" ");
    (back.row(0)[..lines.len()].iter().map(line).collect(), warnings)
}

#[test]
fn a_saved_game_gives_its_map_and_says_once_what_is_left_out() {
    let left_out =
        r#"warning: the import leaves out 2 players, 3 cities, 2 units, the script and "Road" on 2 tiles"#;
    assert_eq!(read(ISLET), Ok((islet(), left_out.to_owned())));
}

#[test]
fn packing_line_ends_and_a_byte_order_mark_change_nothing() {
    let zstd = compress_to_vec(ISLET.as_bytes(), CompressionLevel::Fastest);
    let windows = format!("\u{feff}{}", ISLET.replace('\n', " \r\n"));
    for bytes in PACKED.into_iter().chain([zstd.as_slice(), windows.as_bytes()]) {
        assert_eq!(read(bytes), read(ISLET));
    }
}

#[test]
fn unpacking_stops_at_the_limit_and_notices_a_missing_end() {
    for bytes in PACKED.into_iter().chain([ISLET.as_bytes()]) {
        let unpacked = |largest| unpack::unpack(bytes, largest, &Progress::default());
        assert_eq!(unpacked(ISLET.len()).unwrap(), ISLET.as_bytes());
        assert!(unpacked(ISLET.len() - 1).unwrap_err().message().contains("past the limit"));
    }
    for bytes in PACKED {
        assert!(read(&bytes[..bytes.len() - 6]).unwrap_err().contains("damaged or cut short"));
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (old, new, cause) in [
        ("t0000=\" gm \"\n", "", "has no map"),
        ("+version3", "+version4", "6: has the format \"+version4\""),
        ("options=", "other=", "is not a Freeciv scenario"),
        ("[scenario]", "<map>", "2: is not a Freeciv scenario"),
        ("\":gg \"", "\":gg\"", "35: is damaged: the row t0001 has 3 tiles; expected 4"),
        ("\":gg \"", "\":g? \"", "35: is damaged: '?' stands for no terrain"),
        ("\":gg \"", "\":gx \"", "the rules \"freeciv\" lack \"never_used\""),
        ("\"ysize\",2", "\"ysize\",3", "has 2 rows, and ysize is 3"),
        ("\"xsize\",4", "\"xsize\",70000", "past the limit of 65,535"),
        ("e01_0001=\"0000\"", "", "has no row e01_0001"),
        ("e01_0001=\"0000\"", "e01_0001=\"0400\"", "'4' stands for no extra"),
        ("e01_0001=\"0000\"", "e01_0001=\"0000\"\ne02_0000=\"0000\"", "does not name the extras"),
        ("startpos_count=3", "startpos_count=4", "startpos_count is 4, but there are 3"),
        ("2,1,TRUE", "-2,1,TRUE", "39: is damaged: found \"-2\"; expected a number"),
        ("nunits=0", "nunits=\"0", "55: is damaged: this text never ends"),
        ("nunits=0", "*include \"other.sav\"", "expected key=value"),
    ] {
        let refusal = islet_with(old, new).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn wrapping_may_be_a_setting_of_its_own() {
    let map = islet_with(r#""topology","WRAPX""#, "\"topology\",\"\"\n\"wrap\",\"WrapY\"").unwrap().0;
    assert_eq!(map.markers().tiling.to_string(), "square wrapy");
}

#[test]
fn a_start_that_a_map_cannot_hold_is_warned_of() {
    let many = ["Abcdefghi"; 30].join("#");
    for (new, cause) in
        [("9,1,TRUE,\"", "off the map"), ("1,0,TRUE,\"", "earlier"), (&format!("2,1,TRUE,\"{many}#"), "fit")]
    {
        assert!(islet_with("2,1,TRUE,\"", new).unwrap().1.contains(cause), "{cause}");
    }
}

#[test]
fn the_rules_are_freeciv_unless_only_others_have_the_terrains() {
    let text = r#"(name: "own", wealth: [(code: "w")],
        terrains: [(code: "ocean"), (code: "deep_ocean"), (code: "grassland"), (code: "mountains"), (code: "never_used")])"#;
    let sets = [Arc::new(text.parse().unwrap()), freeciv()];
    let rules_of = |text: &str| read_with(text.as_bytes(), &sets).unwrap().0.rules().name().to_owned();
    assert_eq!([rules_of(ISLET), rules_of(&ISLET.replace(":gg", ":gx"))], ["freeciv", "own"]);
}

/// `MAP4X_MUTATIONS` asks for a longer run.
#[test]
fn a_damaged_file_is_read_or_refused_without_a_panic() {
    let rounds = std::env::var("MAP4X_MUTATIONS").map_or(400, |rounds| rounds.parse().unwrap());
    let hexagons = ISLET.replace("\"WRAPX\",", "\"WRAPY|ISO|HEX\",");
    let files = [ISLET.as_bytes(), hexagons.as_bytes(), OLD.as_bytes(), TWO_FRAMES, PACKED[0], PACKED[1]];
    let (mut chance, rules, mut refused) = (Chance::new(1), [freeciv()], 0);
    for _ in 0..rounds {
        let mut bytes = chance.pick(&files).unwrap().to_vec();
        for _ in 0..=chance.below(3) {
            let (at, from) = (chance.below(bytes.len()), chance.below(bytes.len()));
            match chance.below(6) {
                0 => bytes.truncate(at + 1),
                1 => bytes[at] = chance.bits() as u8,
                2 => drop(bytes.splice(at..at, Vec::from_iter(bytes[from..].iter().copied().take(20)))),
                3 => drop(bytes.splice(at..=at, "é99999999999".bytes().skip(chance.below(13)))),
                _ => bytes[at] = *chance.pick(b"\"\\$[]{},=\n9\xff").unwrap(),
            }
        }
        match read_with(&bytes, &rules) {
            // Whatever is read can go out, and be read again.
            Ok((map, _)) if chance.happens(0.2) => drop(read_with(write(&map).0.as_bytes(), &rules).unwrap()),
            outcome => refused += usize::from(outcome.is_err()),
        }
    }
    assert!((rounds / 2..rounds).contains(&refused), "{refused}");
}

#[test]
fn every_frame_of_zstd_is_read_and_its_checksum_compared() {
    assert_eq!(read(TWO_FRAMES).unwrap().0.markers().starts.len(), 2);
    let refusal = read(include_bytes!("../../../tests/fixtures/freeciv/bad-checksum.sav.zst")).unwrap_err();
    assert!(refusal.contains("damaged") && refusal.contains("checksum"), "{refusal}");
}

#[test]
fn a_file_of_version_2_has_its_rivers_huts_and_resources() {
    let (map, warnings) = read(OLD).unwrap();
    let lines =
        Vec::from_iter(map.tiles().map(|(_, tile)| Vec::from_iter(map.rules().codes_of(tile)).join(" ")));
    assert_eq!(lines, ["ocean fish", "grassland minerals river", "mountains gold hut", "hills river"]);
    assert_eq!(warnings, "warning: the import leaves out \"Road\" on 1 tile");
}

#[test]
fn starts_past_the_count_are_left_out_as_by_the_server() {
    let (map, warnings) = islet_with("startpos_count=3", "startpos_count=2").unwrap();
    assert!(map.markers().starts.len() == 2 && warnings.contains("past startpos_count"), "{warnings}");
}

#[test]
fn the_ruleset_chooses_the_rules_and_comes_back() {
    let map = islet_with("\"classic\"", "\"civ2civ3\"").unwrap().0;
    assert!(map.rules().name() == "civ2civ3" && write(&map).0.contains("rulesetdir=\"civ2civ3\""));
    assert!(islet_with("\"classic\"", "\"civ2\"").unwrap().1.contains("\"civ2\", whose yields may differ"));
}

#[test]
fn iso_hex_rows_are_dealt_to_alternate_columns() {
    // A file that is silent has Freeciv's usual grid.
    let map = islet_with("\"topology\"", "\"other\"").unwrap().0;
    let terrains = map.row(0).iter().map(|&tile| &map.rules().terrain_of(tile).code()[..1]);
    assert_eq!((map.rows(), String::from_iter(terrains).as_str()), (1, "odggmgoo"));
    assert_eq!(map.markers().tiling.to_string(), "hex-columns wrapx");
    assert_eq!(map.markers().start_positions(), [2, 5, 3].map(|column| Position::new(0, column)));
}

#[test]
fn on_every_grid_each_tile_keeps_its_neighbours() {
    let wraps = [false, true].map(|is_on| Wrap { x: is_on, y: is_on });
    for (shape, wrap) in Shape::ALL.into_iter().flat_map(|shape| wraps.map(|wrap| (shape, wrap))) {
        for first_shifted in [false, shape != Shape::Square] {
            let size = if wrap.x { Size::new(16, 32) } else { Size::new(17, 9) };
            let map = Map::filled(freeciv(), size, tile(&freeciv(), "plains wheat"));
            let labels = size.positions().map(|at| Marker::new(at, &size.index(at).to_string())).collect();
            let tiling = Tiling { shape, first_shifted, wrap };
            let map = map.with_markers(Markers { labels, tiling, ..Markers::default() });

            let back = read(write(&map).0).unwrap().0;
            let mut places = vec![Position::default(); size.cells()];
            for label in &back.markers().labels {
                places[label.text().parse::<usize>().unwrap()] = label.position;
            }
            for at in size.positions() {
                let place = |at| places[size.index(at)];
                let ashore = back.topology().touching(place(at)).filter(|&other| back.is_passable(other));
                assert!(ashore.eq(map.topology().touching(at).map(place)), "{tiling} at {at}");
            }
        }
    }
}

#[test]
fn each_seat_has_a_nation_of_its_own_and_no_name_becomes_a_command() {
    let names = ["Zulu, Roman", "Zulu, roman", "not Greek, Inca", "x\" \\ lua"];
    let starts = (0..).zip(names).map(|(column, name)| Marker::new(Position::new(0, column), name)).collect();
    let markers = Markers { starts, teams: vec![Team::new(vec![1, 3], "")], ..Markers::default() };
    let known =
        ["Mali", "Zulu", "Inca", "Roman"].map(|name| ruleset::Nation(name.into(), format!("{name} I")));
    let script = seats::commands(&seats::deal(&markers, Nations::Named, &known).unwrap());
    let expected = [("Zulu", 1), ("Roman", 0), ("Mali", 2), ("Inca", 0)]
        .map(|(nation, team)| format!("create \"{nation} I\"\nteam \"{nation} I\" {team}\n"));
    assert_eq!(script, expected.concat());
    assert!(seats::deal(&markers, Nations::Fixed, &known[1..]).is_err());
}

#[test]
fn a_map_under_freeciv_comes_back_equal_with_no_warning() {
    let (rules, size) = (freeciv(), Size::new(17, 23));
    let (noise, features) =
        (noise(&rules, size, 1), tile(&rules, "lake river hut pollution").resource_bits());
    let thinned = |tile: Tile| {
        tile.resources()
            .take(1)
            .fold(Tile::from_parts(tile.terrain(), tile.resource_bits() & features), Tile::with)
    };
    let mut markers = Markers::clone(islet().markers());
    markers.about = About::new("Isle \"A\"", "One\nTwo", "First\n\nLast");
    let settings =
        [("huts", "7"), ("startunits", "\"12\""), ("nationset", "\"\""), ("globalwarming", "FALSE")];
    markers.freeciv.settings = settings.map(|(name, value)| FreecivSetting::new(name, value).unwrap()).into();
    let mut map = Map::from_fn(Arc::clone(&rules), size, |at| thinned(noise[at])).with_markers(markers);
    for position in map.markers().start_positions() {
        map.set(position, tile(&rules, "hills"));
    }
    let (text, warnings) = write(&map);
    assert_eq!((read(&text), warnings.as_str()), (Ok((map, String::new())), ""));
    assert!(text.contains("1,0,FALSE,\"French#Holy Roman\"\n2,1,TRUE,\"Roman\"\n1,1,FALSE,\"\"\n"));
    assert!(
        text.contains("\"globalwarming\",FALSE")
            && text.contains("have_resources=TRUE")
            && !text.contains("aifill")
    );
}

#[test]
fn the_editions_go_through_the_table_and_their_losses_are_counted() {
    let lines = [
        "grassland plants",
        "hills metals luxury",
        "mountain metals pollution",
        "ocean animals",
        "desert metals",
    ];
    let (tiles, warnings) = converted(&classic(), &lines, &Config::default());
    assert_eq!(
        tiles,
        ["grassland minerals", "hills coal", "mountains iron pollution", "ocean fish", "desert"]
    );
    let expected = [
        "\"mountain\" is impassable here, but Freeciv's units walk on Mountains",
        "Freeciv has one resource a tile, so the scenario leaves out 1 resource: 1 luxury",
        "some resources have no counterpart on their terrain, so the scenario leaves out 1 resource: 1 metals",
        "Freeciv has no such grid of 1 × 5, so Ocean fills it out to 16 × 16",
    ];
    assert_eq!(warnings, expected.map(|line| format!("warning: {line}")).join("\n"));
    assert_eq!(
        converted(&coin(), &["plains", "water luxury"], &Config::default()).0,
        ["grassland", "ocean whales"]
    );
}

#[test]
fn a_users_table_adds_to_the_shipped_one() {
    let lines = ["meadow crystal", "tundra crystal blight", "lake"];
    let (tiles, warnings) = converted(&custom(), &lines, &Config::default());
    assert_eq!(tiles, ["grassland", "tundra", "lake"]);
    for said in ["\"meadow\" has no entry", "3 resources: 2 crystal and 1 blight", "scatters its own"] {
        assert!(warnings.contains(said), "{warnings}");
    }
    let table = r#"(terrains: {"Meadow": "jungle"}, resources: {"crystal": ["Gems", "Furs"]},
        rule_sets: {"Tale": (resources: {"blight": ["Pollution"]})})"#;
    let config = Config::with_file(counterparts::FILE, table);
    assert_eq!(converted(&custom(), &lines, &config).0, ["jungle gems", "tundra furs pollution", "lake"]);
    assert_eq!(converted(&classic(), &["mountain luxury"], &config).0, ["mountains gold"]);
}

#[test]
fn every_unknown_name_in_a_table_is_placed() {
    let config = Config::with_file(
        counterparts::FILE,
        "(terrains: {\"a\": \"Jungel\"},\nresources: {\"b\": [\"Gems\", \"Gem\"]})",
    );
    let expected = "freeciv.ron:1:13: Freeciv has no terrain \"Jungel\"; did you mean \"Jungle\"?\n\
                    freeciv.ron:2:27: Freeciv has no resource \"Gem\"; did you mean \"Gems\"?";
    assert_eq!(write_with(&islet(), "test", &config).unwrap_err(), expected);
}

#[test]
fn names_stay_text() {
    let attack = "a\\\"\n[script]\ncode=$os.exit()$ \"";
    let marker = Marker::new(Position::new(0, 1), attack);
    let settings = vec![FreecivSetting::new("metamessage", attack).unwrap()];
    let freeciv = FreecivOptions { names_are_nations: true, settings, ..FreecivOptions::default() };
    let markers =
        Markers { starts: vec![marker.clone()], labels: vec![marker], freeciv, ..Markers::default() };
    let (text, _) = write_with(&islet().with_markers(markers), attack, &Config::default()).unwrap();
    assert!(!text.lines().any(|line| line.starts_with("[script") || line.starts_with("code")));
    assert!(text.contains(r#"name="a/\" [script] code=$os.exit()$ \"""#));
    let (back, warnings) = read(text).unwrap();
    let texts = [&back.markers().starts[0], &back.markers().labels[0]].map(Marker::text);
    assert_eq!((texts, warnings.as_str()), (["a/\" [script] code=$os.exit()$ \""; 2], ""));
}

#[test]
fn markers_that_freeciv_cannot_hold_are_warned_of() {
    let at = |column, text: &str| Marker::new(Position::new(0, column), text);
    let (starts, labels) =
        (vec![at(0, ""), at(1, "Red"), at(2, "")], vec![at(0, &"é".repeat(40)), at(0, "Second")]);
    let (text, warnings) = write(&islet().with_markers(Markers { starts, labels, ..Markers::default() }));
    for said in ["1 start: left out", "1 start: the name is left out", "1 label: cut to", "1 label: left out"]
    {
        assert!(warnings.contains(said), "{warnings}");
    }
    assert!(
        text.contains("\"aifill\",2")
            && !text.contains("Red")
            && text.contains(&format!("\"{}\"", "é".repeat(31)))
    );
}

#[test]
fn a_map_that_the_server_cannot_load_is_refused() {
    for size in [Size::new(16, 4095), Size::new(1025, 2000)] {
        let map = Map::filled(classic(), size, tile(&classic(), "hills"));
        assert!(write_with(&map, "test", &Config::default()).unwrap_err().contains("past Freeciv's limit"));
    }
}

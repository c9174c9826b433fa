//! Importing and exporting from the File menu.

use std::fs;

use eframe::egui::{Key, Modifiers};

use super::Driver;
use crate::analysis::{DEFAULT_RADIUS, Lens};
use crate::app::exchange::command_for_dropped;
use crate::art::{Art, Overlay};
use crate::base::{Config, Progress};
use crate::format::png;
use crate::grid::{Position, Size};
use crate::model::Origin;
use crate::world::fixtures::{custom, example, freeciv, map, tile};
use crate::world::{Map, Marker, Markers, Team};

#[test]
fn a_picture_has_the_chosen_tile_size_and_lens() {
    let map = map(&custom(), 2, &["tundra crystal", "lake"]);
    let mut driver = Driver::with_map(&map);
    driver.menu("File", "Export a picture…");
    assert!(driver.shows("128 pixels wide and 64 high"));
    driver.click("8");
    driver.click("Mana");
    driver.click("Export…");
    driver.browse_to("mana");

    let (art, progress, mut expected) =
        (Art::new(&Config::default(), map.rules()).0, Progress::default(), Vec::new());
    let overlay = Overlay::through(Some(Lens::Wealth(2)), DEFAULT_RADIUS, &map, &progress).unwrap();
    png::write(&map, &art, &overlay, 8, &mut expected, &progress).unwrap();
    assert_eq!(fs::read(driver.path("mana.png")).unwrap(), expected);
    assert!(driver.shows("Exported"));
}

#[test]
fn the_dialog_follows_a_changed_file_and_closes_on_escape() {
    let mut driver = Driver::with_map(&example());
    driver.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    driver.write("map.map4x", "1 1\nocean\n");
    assert!(driver.shows("64 pixels wide and 64 high"));
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(!driver.shows("Pixels a tile"));
}

#[test]
fn a_table_has_a_row_for_each_tile() {
    let mut driver = Driver::with_map(&example());
    driver.menu("File", "Export as CSV…");
    driver.browse_to("table.csv");
    assert_eq!(driver.read("table.csv").lines().nth(6), Some("2,2,hills,metals luxury,8,0"));
}

#[test]
fn a_banner_on_its_own_tab_says_what_an_export_left_out() {
    let mut driver = Driver::new();
    for (name, text) in [("marked", "1 1\n#@start 1 1\nhills\n"), ("plain", "1 1\nhills\n")] {
        driver.open(&format!("{name}.map4x"), text);
        assert!(driver.has_no_banner());
        driver.menu("File", "Export as CSV…");
        driver.browse_to(&format!("{name}.csv"));
        assert_eq!(driver.shows("a table leaves out the map's 1 start"), name == "marked");
    }
}

#[test]
fn a_map_exported_for_tiled_is_imported_or_dropped_as_an_unsaved_one() {
    let mut driver = Driver::with_map(&example());
    driver.menu("File", "Export for Tiled…");
    driver.browse_to("trip.tmx");
    driver.open("other.map4x", "1 1\nocean\n");
    driver.menu("File", "Import from Tiled…");
    driver.browse_to("trip.tmx");
    assert_eq!(*driver.map(), example());
    assert_eq!(driver.model().open().unwrap().origin, Origin::Unsaved("trip".to_owned()));
    driver.send(command_for_dropped(driver.path("trip.tmx")));
    assert_eq!(driver.tabs(), "map other trip >trip");
}

#[test]
fn a_picture_in_the_tilesets_way_is_replaced_only_after_asking() {
    let mut driver = Driver::with_map(&example());
    driver.write("trip.tileset.png", "mine");
    for (answer, written) in [("Cancel", false), ("Replace", true)] {
        driver.menu("File", "Export for Tiled…");
        driver.browse_to("trip.tmx");
        driver.click(answer);
        assert_eq!(driver.path("trip.tmx").exists(), written);
        assert_eq!(fs::read(driver.path("trip.tileset.png")).unwrap() != b"mine", written);
    }
}

#[test]
fn a_refused_import_keeps_the_open_map() {
    let mut driver = Driver::with_map(&example());
    driver.write("odd.TMX", r#"<map orientation="triangular" width="1" height="1"/>"#);
    driver.send(command_for_dropped(driver.path("odd.TMX")));
    assert!(driver.shows("odd.TMX cannot be imported") && driver.shows("\"triangular\""));
    assert_eq!(*driver.map(), example());
}

#[test]
fn a_scenario_without_resources_comes_with_an_offer_to_deal_them() {
    let bare = Map::filled(freeciv(), Size::new(16, 16), tile(&freeciv(), "plains river"));
    let mut driver = Driver::with_map(&bare);
    driver.menu("File", "Export for Freeciv…");
    driver.click("Export…");
    driver.browse_to("bare.sav");
    // A file is unpacked by what it holds, whatever its name says.
    driver.write("bare.sav.gz", driver.read("bare.sav"));
    driver.menu("File", "Import from Freeciv…");
    driver.browse_to("bare.sav.gz");
    driver.click("Leave it bare");
    assert!(driver.map().tiles().eq(bare.tiles()) && driver.map().markers().about.title() == "bare");

    driver.send(command_for_dropped(driver.path("bare.sav.gz")));
    driver.click("Deal resources");
    assert_eq!(driver.tabs().matches("bare").count(), 2);
    assert!(!driver.tabs().contains("sav"));
    let river = freeciv().find_resource("river").unwrap();
    assert!(driver.map().tiles().all(|(_, tile)| tile.has(river)));
    assert_eq!(driver.map().tiles().filter(|(_, tile)| tile.resource_count() == 2).count(), 51);
}

#[test]
fn the_dialog_for_freeciv_chooses_the_ruleset_and_seats_the_teams() {
    let starts = (0..3).map(|column| Marker::new(Position::new(0, column), "")).collect();
    let markers = Markers { starts, teams: vec![Team::new(vec![0, 2], "")], ..Markers::default() };
    let map = Map::filled(freeciv(), Size::new(16, 16), tile(&freeciv(), "plains wheat"));
    let mut driver = Driver::with_map(&map.with_markers(markers));
    driver.menu("File", "Export for Freeciv…");
    for label in ["civ2civ3", "Freeciv scatters huts when play starts", "Export…"] {
        driver.click(label);
    }
    driver.browse_to("game.sav");
    let (scenario, script) = (driver.read("game.sav"), driver.read("game.teams.serv"));
    assert!(scenario.contains("rulesetdir=\"civ2civ3\"") && scenario.contains("have_huts=FALSE"));
    assert!(script.lines().filter_map(|line| line.strip_prefix("team ")?.chars().last()).eq("010".chars()));
}

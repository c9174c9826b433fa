//! Making a map of a picture, tracing one, and dressing what was drawn.

use eframe::egui::{Key, Modifiers, PointerButton};

use super::Driver;
use crate::app::exchange::command_for_dropped;
use crate::base::{Config, Progress};
use crate::format::picture::{self, Meaning, PictureOptions};
use crate::generator::{self, Dressing, Layers};
use crate::grid::{Area, Mask, Size};
use crate::world::Map;
use crate::world::fixtures::{classic, example, tile};

const PHOTO: &[u8] = include_bytes!("../../../tests/fixtures/turned-photo.jpg");

fn with_photo_on_offer() -> Driver {
    let mut driver = Driver::new();
    driver.write("coast.jpg", PHOTO);
    driver.menu("File", "New map from a picture…");
    driver.browse_to("coast.jpg");
    driver
}

#[test]
fn a_silhouette_becomes_the_map_that_the_command_line_would_make() {
    let mut driver = with_photo_on_offer();
    assert!(driver.shows("32 × 16 tiles, 25% land."));
    driver.set_number("Rows", 16);
    driver.type_into("Seed", "7");
    assert!(driver.shows("16 × 8 tiles"));
    driver.click("Create");

    let bitmap = picture::decode(PHOTO).unwrap();
    let options = PictureOptions {
        size: Size::new(16, 8),
        dress: Some(7),
        ..PictureOptions::new(&bitmap, Meaning::Outline)
    };
    let expected = picture::to_map(&bitmap, &options, &classic(), &Config::default(), &Progress::default());
    assert_eq!((driver.tabs().as_str(), driver.map()), (">coast", &expected.unwrap()));
    assert!(driver.model().picture.is_none() && driver.has_edits());
}

#[test]
fn the_sea_level_of_heights_is_set_beside_their_histogram() {
    let mut driver = with_photo_on_offer();
    assert!(driver.shows("It looks like an outline."));
    driver.click("Heights");
    assert!(driver.shows("where the picture is flat"));
    driver.set_number("Sea level", 100);
    assert!(driver.shows("tiles, 0% land."));
    driver.click("Guess");
    assert!(driver.shows("tiles, 75% land."));
}

#[test]
fn an_impossible_size_makes_nothing_and_escape_closes_the_dialog() {
    let mut driver = with_photo_on_offer();
    driver.set_number("Rows", 60_000);
    driver.click("Create");
    assert!(driver.shows("past the limit") && driver.model().open().is_none());
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(driver.model().picture.is_none());
}

#[test]
fn a_dropped_file_that_is_no_picture_is_refused_and_the_map_stays() {
    let mut driver = Driver::with_map(&example());
    driver.write("notes.PNG", "text");
    driver.send(command_for_dropped(driver.path("notes.PNG")));
    assert!(driver.shows("expected PNG or JPEG"));
    assert_eq!(*driver.map(), example());
}

#[test]
fn a_traced_picture_stays_with_its_map_until_it_is_closed() {
    let mut driver = with_photo_on_offer();
    driver.click("Trace it by hand");
    assert_eq!(*driver.map(), Map::filled(classic(), Size::new(32, 16), tile(&classic(), "ocean")));
    assert!(driver.model().open().unwrap().toolbox.is_on && driver.shows("Strength"));
    driver.open("other.map4x", "1 1\nocean\n");
    assert!(!driver.shows("Strength"));
    driver.menu("View", "Trace a picture…");
    driver.browse_to("coast.jpg");
    driver.click("Close window");
    let traced = Vec::from_iter(driver.model().tabs.all().iter().map(|open| open.tracing.is_some()));
    assert_eq!(traced, [true, false]);
}

#[test]
fn a_selection_is_dressed_as_one_undo_step() {
    let bare = Map::filled(classic(), Size::new(12, 16), tile(&classic(), "grassland"));
    let mut driver = Driver::with_map(&bare);
    driver.press(Modifiers::COMMAND, Key::E);
    driver.press(Modifiers::NONE, Key::S);
    driver.drag(&[driver.tile(1, 2), driver.tile(5, 5), driver.tile(9, 9)], PointerButton::Primary);
    driver.menu("Edit", "Dress with relief and resources…");
    assert!(driver.shows("Only the selection, 72 tiles"));
    driver.type_into("Seed", "3");
    driver.click("Dress");

    let selected = Mask::of_area(bare.size(), Area::from_ranges(1..10, 2..10));
    let dressing = Dressing { within: Some(&selected), ..Dressing::new(Layers::Land, 3) };
    assert_eq!(
        *driver.map(),
        generator::dress(&bare, dressing, &Config::default(), &Progress::default()).unwrap()
    );
    assert_ne!(*driver.map(), bare);
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(*driver.map(), bare);
}

#[test]
fn a_map_is_dressed_on_another_grid() {
    let bare = Map::filled(classic(), Size::new(12, 16), tile(&classic(), "grassland"));
    let mut driver = Driver::with_map(&bare);
    driver.menu("Edit", "Dress with relief and resources…");
    for label in ["Grid", "Flat-topped hexagons", "East to west", "Dress"] {
        driver.click(label);
    }
    assert_eq!(driver.map().topology().tiling().to_string(), "hex-columns wrapx");
    assert!(
        (0..driver.map().rows()).flat_map(|row| driver.map().row(row)).any(|tile| tile.resource_count() > 0)
    );
}

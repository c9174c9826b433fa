//! Moving the open map to other rules.

use eframe::egui::{Key, Modifiers};

use super::Driver;
use crate::world::fixtures::{custom, map};

#[test]
fn a_move_is_one_undo_step_and_the_file_keeps_its_comments() {
    let mut driver = Driver::new();
    driver.open("map.map4x", "1 2\n#@start 1 1 Red\ngrassland plants # home\nocean\n");
    driver.menu("Rules", "Move the map to other rules…");
    assert!(driver.shows("2 codes changed"));
    driver.click("Move");
    driver.press(Modifiers::COMMAND, Key::S);
    assert_eq!(driver.read("map.map4x"), "1 2\n#@start 1 1 Red\nplains plants # home\nwater\n");
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(driver.map().rules().name(), "classic");
    driver.press(Modifiers::COMMAND, Key::S);
    assert_eq!(driver.read("map.map4x"), "1 2\n#@start 1 1 Red\ngrassland plants # home\nocean\n");
}

#[test]
fn a_code_without_a_twin_must_be_decided_first() {
    let mut driver = Driver::with_map(&map(&custom(), 1, &["tundra"]));
    driver.menu("Rules", "Move the map to other rules…");
    driver.click("Move");
    assert!(driver.shows("has no twin") && driver.map().rules().name() == "tale");
    driver.click("What Tundra becomes");
    driver.click("Mountain");
    driver.click("Move");
    assert_eq!(driver.map().rules().describe(driver.map().row(0)[0]), "Mountain");
}

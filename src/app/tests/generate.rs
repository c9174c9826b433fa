//! The dialog that generates a world.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::base::{Config, Progress};
use crate::generator::{self, Recipe, Style, Symmetry};
use crate::grid::Size;
use crate::world::fixtures::{coin, custom, example, noise};

fn open_dialog(mut driver: Driver) -> Driver {
    driver.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::N);
    driver.click("Small");
    driver.type_into("Seed", "7");
    driver
}

fn can_create(driver: &Driver) -> bool {
    !driver.get_by_label("Create").accesskit_node().is_disabled()
}

/// Saves the open map, and gives the comment below its header.
fn saved_comment(driver: &mut Driver) -> String {
    driver.press(Modifiers::COMMAND, Key::S);
    driver.browse_to("new.map4x");
    driver.read("new.map4x").lines().nth(1).unwrap().to_owned()
}

#[test]
fn every_choice_reaches_the_map_and_the_command_in_its_file() {
    let mut driver = open_dialog(Driver::new());
    for (label, number) in
        [("Number of rows", 21), ("Number of columns", 31), ("Percent land", 45), ("Percent resources", 12)]
    {
        driver.set_number(label, number);
    }
    for label in ["Islands", "Rotate", "Rule set", "coin"] {
        driver.click(label);
    }
    assert!(driver.shows("Preview: 21 × 31, islands, seed 7"));
    driver.click("Create");

    let plain = Recipe::new(Size::new(21, 31), 7);
    let recipe = Recipe {
        style: Style::Islands,
        land: Some(45),
        resources: Some(12),
        symmetry: Symmetry::Rotate,
        players: None,
        ..plain
    };
    let expected = generator::generate(&recipe, &coin(), &Config::default(), &Progress::default());
    assert_eq!(*driver.map(), expected.unwrap());
    assert!(!driver.shows("Another one"));
    assert_eq!(
        saved_comment(&mut driver),
        "# map4x generate 21 31 world.map4x --style islands --seed 7 --land 45 --resources 12 --symmetry rotate --rules coin"
    );
}

#[test]
fn another_one_takes_a_new_seed_and_the_one_before_comes_back() {
    let mut driver = open_dialog(Driver::new());
    driver.type_into("Seed", "12345678901234");
    driver.click("Another one");
    assert!(driver.shows("Preview: 40 × 60") && !driver.shows("seed 12345678901234"));
    driver.click("The one before");
    assert!(driver.shows("seed 12345678901234"));
}

#[test]
fn a_share_goes_back_to_the_usual_one() {
    let mut driver = open_dialog(Driver::new());
    driver.set_number("Percent land", 90);
    assert!(driver.shows("10%") && !driver.shows("64%"));
    driver.click("Usual land");
    assert!(driver.shows("64%"));
}

#[test]
fn impossible_choices_say_why_until_they_are_mended() {
    let mut driver = open_dialog(Driver::new());
    driver.type_into("Seed", "lucky");
    assert!(driver.shows("a seed is a whole number, not \"lucky\"") && !can_create(&driver));
    driver.type_into("Seed", "7");
    assert!(can_create(&driver));
    driver.set_number("Number of rows", 9000);
    assert!(driver.shows("Preview: 9000 × 60"), "a large map has a preview too");
    driver.set_number("Number of columns", 9000);
    assert!(driver.shows("past the limit of 67,108,864") && !can_create(&driver));
}

#[test]
fn faulty_settings_show_in_the_open_dialog() {
    let mut driver = open_dialog(Driver::new());
    driver.write("config/generator.ron", "(\nversion: one)");
    assert!(driver.shows("Line 2") && !can_create(&driver));
}

#[test]
fn escape_leaves_the_open_map_and_keeps_the_choices() {
    let mut driver = open_dialog(Driver::with_map(&example()));
    driver.click("Pangaea");
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(!driver.shows("Another one"));
    assert_eq!(*driver.map(), example());
    driver.menu("File", "Generate a world…");
    assert!(driver.shows("Preview: 40 × 60, pangaea, seed 7"));
}

#[test]
fn an_unsaved_world_is_not_replaced_by_the_next() {
    let mut driver = open_dialog(Driver::new());
    driver.click("Create");
    let first = driver.map().clone();
    let mut driver = open_dialog(driver);
    driver.click("Islands");
    driver.click("Create");
    assert_ne!(*driver.map(), first);
    assert_eq!(*driver.model().tabs.all()[0].map(), first);
}

#[test]
fn the_open_maps_own_rules_are_used_and_their_file_is_recorded() {
    let mut driver = open_dialog(Driver::with_map(&noise(&custom(), Size::new(2, 2), 1)));
    driver.click("Create");
    assert_eq!(*driver.map().rules(), custom());
    let words = shlex::split(&saved_comment(&mut driver)[2..]).unwrap();
    assert_eq!(words[words.len() - 2..], ["--rules", &driver.path("rules.ron").to_string_lossy()]);
}

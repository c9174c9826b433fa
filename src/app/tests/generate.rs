//! The dialog that generates a world.

use std::sync::Arc;

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::base::{Config, Progress};
use crate::fairness::current_verdict;
use crate::generator::{self, Recipe, Symmetry};
use crate::grid::{Shape, Size, Tiling, Topology, Wrap};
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

/// The numbers in the labels that end in `ending`, as the gallery has them from left to right.
fn figures(driver: &Driver, ending: &str) -> Vec<u32> {
    let labels = driver.query_all_by_label_contains(ending).filter_map(|label| label.value());
    // The first is that of the large picture.
    labels.skip(1).map(|label| label.strip_suffix(ending).unwrap().parse().unwrap()).collect()
}

#[test]
fn every_choice_reaches_the_map_and_the_command_in_its_file() {
    let mut driver = open_dialog(Driver::new());
    for (label, number) in [
        ("Number of rows", 15),
        ("Number of columns", 22),
        ("Amount of land", 45),
        ("Amount of resources", 12),
        ("Amount of continents", 2),
        ("Amount of mountains", 20),
        ("Amount of desert", 5),
        ("Variant", 3),
    ] {
        driver.set_number(label, number);
    }
    for label in
        ["Grid", "Flat-topped hexagons", "East to west", "Kind of symmetry", "Half turn", "Rule set", "coin"]
    {
        driver.click(label);
    }
    assert!(driver.shows("Preview: 15 × 22, continents, seed 7, variant 3"));
    driver.click("Create");

    let recipe = Recipe {
        tiling: Tiling::new(Shape::HexColumns, Wrap { x: true, y: false }),
        variant: 3,
        continents: Some(2),
        mountains: Some(20),
        desert: Some(5),
        land: Some(45),
        resources: Some(12),
        symmetry: Symmetry::Rotate,
        ..Recipe::new(Size::new(15, 22), 7)
    };
    let expected = generator::generate(&recipe, &coin(), &Config::default(), &Progress::default());
    assert!(*driver.map() == expected.unwrap(), "{}", saved_comment(&mut driver));
    assert!(!driver.shows("New worlds"));
    assert_eq!(
        saved_comment(&mut driver),
        "# map4x generate 15 22 world.map4x --style continents --seed 7 --grid hex-columns --wrap x --variant 3 \
         --continents 2 --mountains 20 --desert 5 --land 45 --resources 12 --symmetry rotate --rules coin"
    );
}

#[test]
fn the_gallery_sorts_and_offers_more_like_one_and_new_ones_and_goes_back() {
    let mut driver = open_dialog(Driver::new());
    driver.type_into("Seed", "12345678901234");
    driver.click("More like this");
    let mut coasts = figures(&driver, "% coast");
    assert!(coasts.len() == 12 && !coasts.is_sorted_by(|a, b| a >= b));
    driver.click("Sort the worlds");
    driver.click("Most coast");
    coasts.sort_by(|a, b| b.cmp(a));
    assert_eq!(figures(&driver, "% coast"), coasts);

    driver.click("World 5");
    driver.click("New worlds");
    assert!(driver.shows("Preview: 40 × 60") && !driver.shows("seed 12345678901234"));
    driver.click("Back");
    assert!(driver.shows("seed 12345678901234, variant 4"));
    driver.click("Create");
    assert!(saved_comment(&mut driver).ends_with("--seed 12345678901234 --variant 4"));
}

#[test]
fn a_share_goes_back_to_the_usual_one_and_a_style_leaves_out_what_it_cannot_have() {
    let mut driver = open_dialog(Driver::new());
    driver.set_number("Amount of land", 90);
    assert!(driver.shows("10% Ocean") && !driver.shows("64% Ocean"));
    driver.click("Automatic land");
    assert!(driver.shows("64% Ocean"));
    driver.set_number("Amount of continents", 5);
    driver.click("Pangaea");
    assert!(
        can_create(&driver) && driver.get_by_label("Amount of continents").accesskit_node().is_disabled()
    );
}

#[test]
fn a_world_for_freeciv_has_its_rules_and_grid_and_lists_every_terrain() {
    let mut driver = open_dialog(Driver::new());
    driver.set_number("Number of columns", 21);
    driver.click("For Freeciv");
    let rules = Arc::clone(driver.model().rule_sets.named("civ2civ3").unwrap());
    assert!(rules.terrains().iter().all(|terrain| driver.shows(&format!("% {}", terrain.name()))));
    driver.click("Kind of symmetry");
    assert!(driver.get_by_label("Left mirrors right").accesskit_node().is_disabled());
    driver.click("Half turn");
    driver.click("Create");
    let tiling = Tiling::new(Shape::HexColumns, Wrap { x: true, y: true });
    assert_eq!(
        (driver.map().rules(), driver.map().topology()),
        (&rules, Topology::new(Size::new(40, 32), tiling))
    );
}

#[test]
fn fairness_fills_in_and_the_world_that_was_judged_is_created_with_its_teams() {
    let mut driver = Driver::new();
    driver.judge_quickly();
    let mut driver = open_dialog(driver);
    driver.set_number("Number of rows", 12);
    driver.set_number("Number of columns", 16);
    driver.set_number("Amount of land", 80);
    driver.click("Teams");
    driver.click("2 teams of 2");
    let headline = driver.get_by_label_contains(" in Empire: ").value().unwrap();
    assert!(!driver.shows("No starts yet") && !driver.shows("Balancing"));
    driver.click("Create");
    let markers = driver.map().markers();
    assert_eq!((markers.starts.len(), markers.teams.len()), (4, 2));
    assert_eq!(current_verdict(driver.map(), &driver.model().config).unwrap().headline(), headline);
    assert!(saved_comment(&mut driver).contains("--players 4 --teams 2"));
}

#[test]
fn impossible_choices_say_why_until_they_are_mended() {
    let mut driver = open_dialog(Driver::new());
    driver.type_into("Seed", "lucky");
    assert!(driver.shows("a seed is a whole number, not \"lucky\"") && !can_create(&driver));
    driver.type_into("Seed", "7");
    assert!(can_create(&driver));
    driver.set_number("Number of rows", 70_000);
    assert!(driver.shows("past the limit of 65,535") && !can_create(&driver));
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
    assert!(!driver.shows("New worlds"));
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
fn the_open_maps_own_rules_are_used_and_their_name_is_recorded() {
    let mut driver = open_dialog(Driver::with_map(&noise(&custom(), Size::new(2, 2), 1)));
    driver.click("Create");
    assert_eq!(*driver.map().rules(), custom());
    let words = shlex::split(&saved_comment(&mut driver)[2..]).unwrap();
    assert_eq!(words[words.len() - 2..], ["--rules", "tale"]);
}

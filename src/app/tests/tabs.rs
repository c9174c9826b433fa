//! Several maps open at once.

use eframe::egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable as _;

use super::Driver;
use crate::model::Command;

const HILLS: &str = "1 2\nhills\nhills metals\n";
const SEA: &str = "2 2\nocean\nocean\nocean\nocean\n";

/// Has `a` and then `b` open.
fn two_maps() -> Driver {
    let mut app = Driver::new();
    app.open("a.map4x", HILLS);
    app.open("b.map4x", SEA);
    app
}

/// Has the first tile of both maps painted with desert, and `a` in front.
fn two_edited_maps() -> Driver {
    let mut app = two_maps();
    for tab in ["Tab b", "Tab a"] {
        app.click(tab);
        paint(&mut app);
    }
    app
}

fn paint(app: &mut Driver) {
    app.press(Modifiers::COMMAND, Key::E);
    app.click_at(app.tile(0, 0), PointerButton::Primary);
}

fn first_tile(app: &Driver) -> String {
    app.map().rules().describe(app.map().row(0)[0])
}

#[test]
fn tabs_show_only_while_several_maps_are_open() {
    let mut app = two_maps();
    assert!(app.tabs() == "a >b" && app.shows("Tab a"));
    app.press(Modifiers::COMMAND, Key::W);
    assert!(app.tabs() == ">a" && !app.shows("Tab a"));
    app.press(Modifiers::COMMAND, Key::W);
    assert!(app.shows("Choose a map"));
}

#[test]
fn a_map_that_was_only_looked_at_gives_way_to_the_next_from_the_list() {
    let mut app = Driver::new();
    app.open("a.map4x", HILLS);
    for listed in ["example 3 × 4", "duel "] {
        app.click_at(app.tile(0, 0), PointerButton::Primary);
        app.get_by_label_contains(listed).click();
        app.settle();
    }
    assert_eq!(app.tabs(), ">duel");
    paint(&mut app);
    app.press(Modifiers::COMMAND, Key::B);
    for listed in ["example 3 × 4", "cove "] {
        app.get_by_label_contains(listed).click();
        app.settle();
    }
    assert_eq!(app.tabs(), "duel >cove");
}

#[test]
fn opening_a_file_again_switches_to_its_tab() {
    let mut app = two_edited_maps();
    app.send(Command::open(app.path("data/../b.map4x")));
    assert_eq!((app.tabs().as_str(), first_tile(&app).as_str()), ("a >b", "Desert"));
}

#[test]
fn each_tab_keeps_its_camera_lens_and_undo() {
    let mut app = two_edited_maps();
    app.press(Modifiers::NONE, Key::Minus);
    app.press(Modifiers::NONE, Key::L);
    let place = app.tile(0, 0);
    app.press(Modifiers::COMMAND, Key::PageDown);
    app.press(Modifiers::COMMAND, Key::Z);
    assert!(first_tile(&app) == "Ocean" && !app.shows("Gold per turn"));
    app.press(Modifiers::COMMAND, Key::PageUp);
    assert!(first_tile(&app) == "Desert" && app.shows("Gold per turn"));
    assert_eq!(app.tile(0, 0), place);
}

#[test]
fn tiles_are_copied_in_one_tab_and_pasted_in_another() {
    let mut app = two_maps();
    app.click("Tab a");
    [Key::E, Key::A, Key::C, Key::PageDown, Key::V]
        .into_iter()
        .for_each(|key| app.press(Modifiers::COMMAND, key));
    app.click_at(app.tile(1, 0), PointerButton::Primary);
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("b.map4x"), "2 2\nocean\nocean\nhills\nhills metals\n");
}

#[test]
fn a_map_behind_follows_its_file_and_asks_only_once_it_is_in_front() {
    let mut app = two_maps();
    app.write("a.map4x", "1 1\nmountain\n");
    app.click("Tab a");
    assert_eq!(first_tile(&app), "Mountain");
    paint(&mut app);
    app.click("Tab b");
    app.write("a.map4x", HILLS);
    assert!(!app.model().is_asking());
    app.click("Tab a");
    assert!(app.shows("a has changed on disk"));
}

#[test]
fn quitting_asks_about_each_modified_map_and_cancelling_keeps_them_all() {
    let mut app = two_edited_maps();
    for answers in [["Don't save", "Cancel"], ["Don't save", "Save"]] {
        assert!(app.model().tabs.all().iter().all(|open| open.document().is_modified()));
        app.press(Modifiers::COMMAND, Key::Q);
        for (name, answer) in ["a", "b"].into_iter().zip(answers) {
            assert!(app.shows(&format!("Save the changes to {name}?")) && !app.state().is_quitting);
            app.click(answer);
        }
    }
    assert!(app.state().is_quitting && app.read("a.map4x") == HILLS);
    assert!(app.read("b.map4x").starts_with("2 2\ndesert\n") && !app.restart().shows("Restore"));
}

#[test]
fn after_a_kill_every_edited_map_comes_back_in_place_of_its_file() {
    let mut app = two_edited_maps().restart();
    app.send(Command::open(app.path("b.map4x")));
    app.click("Restore");
    app.click("Restore");
    assert_eq!(app.model().tabs.all().len(), 2);
    for tab in ["Tab a", "Tab b"] {
        app.click(tab);
        assert_eq!(first_tile(&app), "Desert");
    }
}

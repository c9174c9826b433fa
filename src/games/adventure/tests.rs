//! The text adventure, in the window.

use eframe::egui::{Event, Key, Modifiers, Role, accesskit};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::app::tests::Driver;
use crate::games::adventure::play::Play;
use crate::games::adventure::rules::fixtures::WALKTHROUGH;
use crate::games::{Game, GameKind};
use crate::grid::Position;
use crate::model::game::Launch;
use crate::world::Site;
use crate::world::fixtures::example;

const SECRET: &str =
    "1\nHall\nA hall.\n-----\nXYZZY 2\nLEFT 2/TROLL\nUP 9\n\n2\nVault\nA vault.\n-----\nOUT 1\n";

fn chooser() -> Driver {
    let mut driver = Driver::new();
    driver.start_game(GameKind::Adventure, Launch::default());
    driver
}

fn small_game() -> Driver {
    let mut driver = chooser();
    driver.press(Modifiers::NONE, Key::Enter);
    driver
}

fn secret_game() -> Driver {
    let mut driver = chooser();
    driver.write("Secret/rooms.txt", SECRET);
    driver.click("Open a folder…");
    driver.browse_to("Secret");
    driver
}

fn play(driver: &Driver) -> &Play {
    match driver.game() {
        Some(Game::Adventure(running)) => running.session.play.as_ref().unwrap(),
        _ => panic!("no adventure is running"),
    }
}

fn place(driver: &Driver) -> &str {
    &play(driver).game.here().name
}

/// Types wherever the keys happen to go.
fn enter(driver: &mut Driver, line: &str) {
    driver.event(Event::Text(line.to_owned()));
    driver.press(Modifiers::NONE, Key::Enter);
}

fn has_button(driver: &Driver, label: &str) -> bool {
    driver
        .query_by_role_and_label(Role::Button, label)
        .is_some_and(|node| !node.accesskit_node().is_disabled())
}

fn winning_grab(driver: &Driver) -> Option<usize> {
    play(driver).game.round()?.winning_choices().pop()
}

#[test]
fn the_bundled_game_is_won_with_the_keyboard_alone() {
    let mut driver = small_game();
    for line in WALKTHROUGH.split(", ").filter(|line| *line != "TROLL") {
        enter(&mut driver, line);
        while let Some(count) = winning_grab(&driver) {
            enter(&mut driver, &count.to_string());
        }
    }
    assert!(driver.shows("You win!") && !has_button(&driver, "Save"));
    driver.click("Restart");
    assert_eq!(place(&driver), "Quay");
}

#[test]
fn buttons_move_take_and_drop_and_hand_the_keys_back() {
    let mut driver = small_game();
    assert!(has_button(&driver, "Go north") && !has_button(&driver, "Go south"));
    for label in ["Go west", "Take shell", "Go east", "Drop shell"] {
        driver.click(label);
    }
    assert!(driver.shows("You have dropped: SHELL") && has_button(&driver, "Take shell"));
    enter(&mut driver, "north");
    assert_eq!(place(&driver), "Market");
}

#[test]
fn a_secret_word_gets_a_button_only_after_use() {
    let mut driver = secret_game();
    assert!(!driver.shows("XYZZY") && has_button(&driver, "LEFT"));
    enter(&mut driver, "xyzzy");
    driver.click("Go out");
    driver.click("XYZZY");
    assert_eq!(place(&driver), "Vault");
}

#[test]
fn a_troll_is_beaten_with_buttons() {
    let mut driver = secret_game();
    driver.click("LEFT");
    while let Some(count) = winning_grab(&driver) {
        driver.click(&format!("Take {}", crate::base::text::counted(count, "pebble")));
    }
    assert_eq!(place(&driver), "Vault");
}

#[test]
fn only_the_latest_turn_is_announced_and_up_recalls_a_command() {
    let mut driver = small_game();
    enter(&mut driver, "east");
    let is_live =
        |text| driver.get_by_label_contains(text).accesskit_node().live() == accesskit::Live::Polite;
    assert!(is_live("A small boat nods") && !is_live("You stand on the quay"));
    enter(&mut driver, "west");
    for key in [Key::ArrowUp, Key::ArrowUp, Key::Enter] {
        driver.press(Modifiers::NONE, key);
    }
    assert_eq!(place(&driver), "Boathouse");
}

#[test]
fn a_save_and_the_size_of_text_outlast_the_app() {
    let mut driver = small_game();
    enter(&mut driver, "north");
    driver.press(Modifiers::COMMAND, Key::S);
    (0..14).for_each(|_| driver.press(Modifiers::COMMAND, Key::Plus));
    let mut driver = driver.restart();
    driver.start_game(GameKind::Adventure, Launch::default());
    driver.click("Resume SmallGame");
    assert_eq!((place(&driver), driver.model().settings.transcript_size), ("Market", 400));
    driver.press(Modifiers::NONE, Key::F2);
    assert!(!has_button(&driver, "Go south"));
    assert!(driver.get_by_label_contains("The stalls are empty").rect().right() <= 1280.0);
}

#[test]
fn tab_scrolls_the_panel_to_what_it_reaches() {
    let mut driver = small_game();
    driver.send(driver.model().settings.with(|settings| settings.interface_size = 200));
    let spacing =
        |driver: &Driver| driver.get_by_role_and_label(Role::Slider, "Line spacing").rect().bottom();
    let below = spacing(&driver);
    (0..3).for_each(|_| driver.press(Modifiers::SHIFT, Key::Tab));
    assert!(spacing(&driver) < below);
}

#[test]
fn leaving_loses_nothing_and_starting_afresh_asks() {
    let mut driver = small_game();
    enter(&mut driver, "north");
    enter(&mut driver, "quit");
    assert!(driver.game().is_none());
    driver.start_game(GameKind::Adventure, Launch::default());
    assert!(driver.shows("left at Market"));
    for (answer, room) in [("Keep playing", "Market"), ("Give it up", "Quay")] {
        driver.click("Play SmallGame");
        driver.click(answer);
        assert_eq!(place(&driver), room);
        driver.press(Modifiers::COMMAND, Key::O);
    }
    assert!(!driver.shows("left at"));
}

#[test]
fn a_folder_typed_at_once_is_opened() {
    let mut driver = chooser();
    driver.write("Secret/rooms.txt", SECRET);
    enter(&mut driver, "Secret");
    assert_eq!(place(&driver), "Hall");
}

#[test]
fn the_map_is_described_and_walks_and_a_move_is_undone() {
    let mut driver = small_game();
    enter(&mut driver, "north");
    let map = driver.get_by_label("Map of the rooms seen");
    assert!(map.accesskit_node().description().unwrap().contains("Market: south to Quay."));
    let quay = map.rect().center() + eframe::egui::vec2(0.0, 36.0);
    driver.click_at(quay, eframe::egui::PointerButton::Primary);
    assert_eq!(place(&driver), "Quay");
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(place(&driver), "Market");
}

#[test]
fn faults_in_the_files_are_shown_with_their_lines() {
    let mut driver = secret_game();
    driver.menu("File", "Check for problems");
    assert!(driver.shows("Line 7") && driver.shows("there is no room 9"));
    driver.click("Close");
    driver.press(Modifiers::COMMAND, Key::O);
    driver.write("Bad/rooms.txt", "1\nHall\n-----\nUP two");
    driver.type_into("Name or folder", "Bad");
    driver.press(Modifiers::NONE, Key::Enter);
    assert!(driver.shows("Line 4") && driver.shows("found \"two\""));
}

#[test]
fn the_land_is_saved_as_a_game_folder_beside_an_earlier_one() {
    let mut driver = Driver::with_map(&example());
    driver.start_game(GameKind::Adventure, Launch::at(Site::new(&example(), Position::new(1, 1), None)));
    for _ in 0..2 {
        driver.menu("File", "Save as a game folder…");
        driver.browse_to(".");
    }
    assert!(driver.read("The land at row 2 column 2 (2)/rooms.txt").contains(place(&driver)));
}

#[test]
fn a_typed_restart_or_restore_asks_as_its_button_does() {
    let mut driver = small_game();
    enter(&mut driver, "save");
    for line in ["restart", "restore"] {
        enter(&mut driver, "north");
        for (answer, room) in [("Keep playing", "Market"), ("Give it up", "Quay")] {
            enter(&mut driver, line);
            driver.click(answer);
            assert_eq!(place(&driver), room);
        }
    }
}

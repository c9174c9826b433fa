//! The role-playing game in the window.

use eframe::egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable as _;

use crate::app::tests::Driver;
use crate::games::rpg::rules::tests::SMALL_WORLD;
use crate::games::rpg::rules::{Sight, Sign};
use crate::games::rpg::session::{RpgCommand, RpgSession};
use crate::games::{Game, GameKind};
use crate::grid::{Position, Size};
use crate::model::game::{Exit, GameCommand, Launch};
use crate::world::fixtures::{coin, tile};
use crate::world::{Map, Site};

fn launch(driver: &mut Driver, site: Option<Site>) {
    driver.start_game(GameKind::Rpg, Launch { site, seed: Some(1) });
}

fn create_and_enter(driver: &mut Driver) {
    driver.click("Create Character");
    driver.click("Name Character");
    driver.type_into("Name", "Ada");
    for label in ["OK", "Roll for Stats", "Keep These Stats", "Return to previous menu", "Enter World"] {
        driver.click(label);
    }
}

fn in_small_world() -> Driver {
    let mut driver = Driver::new();
    driver.write("config/rpg/world.ron", SMALL_WORLD);
    launch(&mut driver, None);
    assert!(!driver.shows("Enter World"));
    create_and_enter(&mut driver);
    driver
}

/// A new character in the middle of a map of plains, and that map.
fn on_plains() -> (Driver, Map) {
    let map = Map::filled(coin(), Size::new(12, 12), tile(&coin(), "plains"));
    let mut driver = Driver::with_map(&map);
    launch(&mut driver, Some(Site::new(&map, Position::new(5, 5), None)));
    create_and_enter(&mut driver);
    (driver, map)
}

fn session(driver: &Driver) -> &RpgSession {
    match driver.game() {
        Some(Game::Rpg(running)) => &running.session,
        _ => panic!("the game is not in front"),
    }
}

fn title(driver: &Driver) -> String {
    session(driver).game.screen().page.title
}

fn type_keys(driver: &mut Driver, keys: &str) {
    driver.event(Event::Text(keys.to_owned()));
    driver.settle();
}

/// Clicks the map so many points right of and below the hero.
fn click_map(driver: &mut Driver, right: f32, down: f32) {
    let point = driver.get_by_label("Map of the rooms seen").rect().center() + vec2(right, down);
    driver.click_at(point, PointerButton::Primary);
}

#[test]
fn buttons_play_from_creation_through_death_and_revival() {
    let mut driver = in_small_world();
    assert!(driver.shows("Hit points: ") && driver.shows("Strength"));
    driver.click("Down");
    while session(&driver).game.is_fighting() {
        assert!(driver.shows("The Bellringer: "));
        driver.click("Attack");
    }
    assert!(driver.shows("kills you and takes your 10 gold") && driver.shows("A ghost"));
    assert!(!driver.shows("Strength"), "a ghost cannot view its stats");
    let marks = &session(&driver).explored.as_ref().unwrap().marks;
    assert_eq!(marks[&Position::new(2, 2)].signs, [Sign::Body, Sign::FinalFoe]);
    for label in ["Walk to your body", "Enter Body", "Run!"] {
        driver.click(label);
    }
    assert!(title(&driver) == "Hall" && driver.shows("Hit points: 2 of"));
}

#[test]
fn the_fall_of_the_final_foe_is_announced() {
    let mut driver = Driver::new();
    driver.write("config/rpg/world.ron", SMALL_WORLD.replace("ringer", "rat"));
    launch(&mut driver, None);
    create_and_enter(&mut driver);
    driver.click("Down");
    while session(&driver).game.is_fighting() {
        type_keys(&mut driver, "a");
    }
    assert!(driver.shows("Victory"));
    type_keys(&mut driver, "u");
    driver.click("Keep exploring");
    assert_eq!(title(&driver), "Pit", "keys do not reach the game through a dialog");
}

#[test]
fn the_keyboard_takes_letters_long_numbers_arrows_and_escape() {
    let mut driver = in_small_world();
    driver.press(Modifiers::NONE, Key::ArrowLeft);
    type_keys(&mut driver, "l14");
    assert!(driver.shows("That takes 20 gold"));
    type_keys(&mut driver, "1");
    assert!(!driver.shows("You buy"));
    driver.press(Modifiers::NONE, Key::Enter);
    assert!(driver.shows("You buy brass knuckles"));
    driver.press(Modifiers::NONE, Key::Escape);
    type_keys(&mut driver, "eep");
    for (amount, answer) in [("lots", "is not an amount"), ("2.5", "You deposit 2.50 gold")] {
        driver.type_into("Amount to deposit", amount);
        driver.press(Modifiers::NONE, Key::Enter);
        assert!(driver.shows(answer), "{answer}");
    }
}

#[test]
fn a_click_on_the_map_walks_there() {
    let mut driver = in_small_world();
    click_map(&mut driver, -124.0, 0.0);
    assert_eq!(title(&driver), "Shop");
    click_map(&mut driver, 248.0, 0.0);
    assert_eq!(title(&driver), "Bank");
    type_keys(&mut driver, "c");
    click_map(&mut driver, -124.0, 0.0);
    assert_eq!(title(&driver), "Hall", "an open menu is left first");
    driver.send(RpgCommand::Travel(Position::new(99, 99)));
    assert!(driver.shows("You know no way there"));
}

#[test]
fn a_click_walks_over_tiles_that_were_seen_but_not_visited() {
    let (mut driver, _) = on_plains();
    click_map(&mut driver, -60.0, 60.0);
    assert_eq!(session(&driver).game.journey().unwrap().place(), Position::new(6, 4));
}

#[test]
fn the_rooms_text_grows_with_the_text_size() {
    let mut driver = Driver::new();
    launch(&mut driver, None);
    create_and_enter(&mut driver);
    let height = |driver: &Driver| driver.get_by_label_contains("Candles burn").rect().height();
    let before = height(&driver);
    (0..12).for_each(|_| driver.press(Modifiers::COMMAND, Key::Plus));
    assert!(driver.model().settings.transcript_size == 400 && height(&driver) > 4.0 * before);
}

#[test]
fn the_largest_text_leaves_a_fights_choices_and_health_on_the_screen() {
    let mut driver = in_small_world();
    driver.set_size(vec2(1280.0, 720.0));
    type_keys(&mut driver, "s");
    let usual = driver.get_by_label("Run!").rect().height();
    driver.send(driver.model().settings.with(|settings| settings.transcript_size = 400));
    let foe = session(&driver).game.journey().unwrap().opponent().unwrap();
    let health = format!("{}: {}", foe.name.heading(), foe.fighter.health());
    for label in ["Attack", "Heavy Blow", "Guard", "Use Item", "Run!", &health] {
        let rect = driver.get_all_by_label(label).next().unwrap().rect();
        assert!(rect.bottom() <= 720.0 && rect.right() <= 1280.0, "{label}");
    }
    assert!(driver.get_by_label("Run!").rect().height() > 2.0 * usual);
}

#[test]
fn shift_and_an_arrow_go_far() {
    let (mut driver, _) = on_plains();
    driver.press(Modifiers::SHIFT, Key::ArrowRight);
    assert!(driver.shows("You have walked"));
}

#[test]
fn leaving_saves_and_a_failure_to_save_is_told() {
    let mut driver = in_small_world();
    driver.click("East");
    driver.send(GameCommand::AskToLeave(Exit::ToMap));
    let mut driver = driver.restart();
    launch(&mut driver, None);
    driver.click("Enter World");
    assert_eq!(title(&driver), "Bank");

    let save = format!("data/rpg/{}.ron", session(&driver).game.slot());
    driver.write(&save, "oops");
    driver.click("West");
    driver.press(Modifiers::COMMAND, Key::S);
    assert!(driver.shows("The game is saved separately"));
    assert_eq!(driver.read(&save), "oops");

    driver.click("Play on");
    block_saves(&mut driver);
    driver.click("East");
    driver.press(Modifiers::COMMAND, Key::S);
    assert!(driver.shows("The game was not saved"));
}

fn block_saves(driver: &mut Driver) {
    std::fs::remove_dir_all(driver.path("data/rpg")).unwrap();
    driver.write("data/rpg", "a file where the folder was");
}

#[test]
fn a_world_on_a_map_lies_under_fog_and_is_continued_without_the_map() {
    let (mut driver, map) = on_plains();
    let sight = |driver: &Driver| {
        session(driver).explored.as_ref().unwrap().land.as_ref().unwrap().1[Position::new(5, 9)]
    };
    assert_eq!(sight(&driver), Sight::Hidden);
    click_map(&mut driver, 60.0, 0.0);
    assert_eq!(sight(&driver), Sight::Far);
    type_keys(&mut driver, "qq");
    assert!(driver.game().is_none() && *driver.map() == map);

    std::fs::remove_file(driver.path("map.map4x")).unwrap();
    let mut driver = driver.restart();
    launch(&mut driver, None);
    for label in ["Saved Games", "Ada, level 1", "Enter World"] {
        driver.click(label);
    }
    assert_eq!(sight(&driver), Sight::Far);
}

#[test]
fn the_game_is_saved_while_the_window_is_hidden() {
    let mut driver = in_small_world();
    driver.run_steps(40);
    driver.input_mut().events.push(Event::Text("w".to_owned()));
    driver.step();
    driver.stay_hidden();
    let mut driver = driver.restart();
    launch(&mut driver, None);
    driver.click("Enter World");
    assert_eq!(title(&driver), "Shop");
}

#[test]
fn play_outlasts_a_kill_and_a_failing_autosave_is_told_once() {
    let mut driver = in_small_world();
    type_keys(&mut driver, "wl1");
    driver.run_steps(8);
    assert_eq!(session(&driver).digits, "1", "an autosave is no turn");
    let mut driver = driver.restart();
    launch(&mut driver, None);
    driver.click("Enter World");
    assert_eq!(title(&driver), "Shop");

    block_saves(&mut driver);
    for is_told in [true, false] {
        type_keys(&mut driver, "e");
        driver.run_steps(8);
        assert_eq!(driver.shows("The game was not saved"), is_told);
        driver.press(Modifiers::NONE, Key::Escape);
    }
}

#[test]
fn a_small_window_shows_the_choices_and_the_whole_round_of_a_fight() {
    let mut driver = in_small_world();
    driver.set_size(vec2(960.0, 540.0));
    type_keys(&mut driver, "s");
    let map = driver.get_by_label("Map of the rooms seen").rect();
    let transcript = &session(&driver).transcript;
    for news in transcript.paragraphs().filter(|paragraph| transcript.is_new(paragraph)) {
        let line = driver.get_all_by_label(&news.text).next_back().unwrap().rect();
        assert!(line.top() >= map.bottom() && line.bottom() <= 540.0, "{}", news.text);
    }
    driver.set_size(vec2(640.0, 360.0));
    driver.settle();
    assert!(driver.get_by_label("Run!").rect().bottom() <= 360.0);
}

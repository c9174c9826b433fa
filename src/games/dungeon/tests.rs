//! The dungeon in the window.

use eframe::egui::{Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::kittest::Queryable as _;

use crate::app::tests::Driver;
use crate::games::dungeon::rules::fixtures::{drawn, drawn_level, play_safely};
use crate::games::dungeon::rules::{self, Action, Ending, Pack, Setup, Smell, Visit};
use crate::games::dungeon::session::DungeonSession;
use crate::games::{Game, GameKind};
use crate::grid::{Direction, Position};
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::world::fixtures::{classic, map};

/// The app in the default dungeon of seed 7.
fn playing() -> Driver {
    let mut driver = Driver::new();
    driver.start_game(GameKind::Dungeon, Launch { site: None, seed: Some(7) });
    driver
}

/// The app in a dungeon of 3 × 3 places, whose middle one is east of the start.
fn at_a_crossing() -> Driver {
    inside(drawn(&[". .-.", "  |", "S-$-E", "  |", ". ."]))
}

fn inside(setup: Setup) -> Driver {
    let mut driver = playing();
    let Some(Game::Dungeon(running)) = driver.game_mut() else { panic!("no dungeon") };
    running.session.switch_to(rules::Game::new(setup));
    driver.settle();
    driver
}

fn session(driver: &Driver) -> &DungeonSession {
    let Some(Game::Dungeon(running)) = driver.game() else { panic!("no dungeon") };
    &running.session
}

fn press(driver: &mut Driver, keys: &[Key]) {
    keys.iter().for_each(|&key| driver.press(Modifiers::NONE, key));
}

/// Clicks a place of [`at_a_crossing`].
fn click_place(driver: &mut Driver, row: usize, column: usize, button: PointerButton) {
    let board = driver.get_by_label("Map of the dungeon").rect();
    let from_middle = eframe::egui::vec2(column as f32 - 1.0, row as f32 - 1.0);
    driver.click_at(board.center() + from_middle * board.height() * 0.3, button);
}

#[test]
fn the_keys_of_the_specification_win_a_game() {
    let mut driver = at_a_crossing();
    press(&mut driver, &[Key::Num2, Key::ArrowRight, Key::D, Key::P, Key::Num2, Key::T]);
    assert_eq!(
        session(&driver).game.pack(),
        Pack { arrows: 3, gems: [0, 1, 0], worth: 20, ..Pack::default() }
    );
    press(&mut driver, &[Key::W, Key::S, Key::A, Key::D, Key::T, Key::Num1, Key::ArrowRight, Key::D]);
    assert!(driver.shows("Victory") && driver.shows("Treasure worth 123") && driver.shows("6 moves"));
}

#[test]
fn a_digit_waits_for_one_key_only() {
    let mut driver = at_a_crossing();
    press(&mut driver, &[Key::Num2, Key::Escape, Key::ArrowRight, Key::Num1, Key::D, Key::ArrowRight]);
    press(&mut driver, &[Key::Num9, Key::ArrowRight, Key::Num4, Key::T]);
    assert_eq!(session(&driver).game.pack(), Pack { arrows: 3, ..Pack::default() });
    assert_eq!(session(&driver).game.player(), Position::new(1, 1));
    assert!(["press a digit first", "flies 1 to 5", "2 for a ruby"].iter().all(|words| driver.shows(words)));
}

#[test]
fn the_buttons_alone_win_a_dug_dungeon() {
    let mut driver = playing();
    driver.click("Take the diamond");
    for action in play_safely(&mut session(&driver).game.clone()) {
        driver.click(&match action {
            Action::Move(direction) => format!("Walk {direction}"),
            Action::Shoot { direction, .. } => format!("Shoot {direction}"),
            _ => "Take the arrow".to_owned(),
        });
    }
    let game = &session(&driver).game;
    assert_eq!((game.ending(), game.pack().gems[0]), (Some(Ending::Won), 1));
}

#[test]
fn clicks_walk_take_and_shoot_but_lead_no_further_than_is_known() {
    let mut driver = at_a_crossing();
    click_place(&mut driver, 1, 2, PointerButton::Primary);
    assert!(driver.shows("no safe way"));
    driver.click("Range 2");
    click_place(&mut driver, 1, 1, PointerButton::Secondary);
    assert!(driver.shows("wounded an Otyugh"));
    for (row, column) in [(1, 1), (1, 1), (0, 1), (0, 2), (1, 0)] {
        click_place(&mut driver, row, column, PointerButton::Primary);
    }
    let game = &session(&driver).game;
    assert_eq!((game.player(), game.pack().worth), (Position::new(1, 0), 123));
    assert!(game.record().starts_with("6 moves"));
}

#[test]
fn walking_reveals_places_and_their_smells_and_the_end_reveals_all() {
    let mut driver = at_a_crossing();
    let (start, crossing, end) = (Position::new(1, 0), Position::new(1, 1), Position::new(1, 2));
    assert!(!session(&driver).reveals(crossing));
    press(&mut driver, &[Key::D, Key::Num1, Key::ArrowRight, Key::Num1, Key::ArrowRight]);
    assert_eq!(session(&driver).game.visit(start), Some(Visit { smell: Smell::Faint, stale: true }));
    assert_eq!(session(&driver).game.visit(crossing), Some(Visit { smell: Smell::Fresh, stale: false }));
    assert!(!session(&driver).reveals(end));
    driver.menu("File", "Give up and see the map");
    assert!(session(&driver).reveals(end));
    assert!(driver.run_ok().is_some(), "the window comes to rest");
}

#[test]
fn a_game_under_way_is_replayed_or_replaced_only_after_asking() {
    let mut driver = playing();
    let fresh = session(&driver).game.clone();
    press(&mut driver, &[Key::S]);
    driver.menu("File", "Replay this dungeon");
    press(&mut driver, &[Key::S]);
    assert!(session(&driver).game.record().starts_with("1 move"), "the question has the keys");
    driver.click("Start over");
    assert_eq!(session(&driver).game, fresh);
    driver.press(Modifiers::COMMAND, Key::N);
    assert_ne!(session(&driver).game.setup().seed(), 7);
}

#[test]
fn refused_settings_stay_open_to_be_mended() {
    let mut driver = playing();
    let set_otyughs = |driver: &mut Driver, count: &str| {
        driver.get_by_role_and_label(Role::SpinButton, "Otyughs").focus();
        driver.settle();
        driver.event(eframe::egui::Event::Text(count.to_owned()));
        driver.press(Modifiers::NONE, Key::Enter);
    };
    driver.menu("File", "Dungeon settings…");
    driver.type_into("Seed", "wasd");
    assert!(driver.shows("A seed is a whole number") && !session(&driver).game.is_under_way());
    driver.type_into("Seed", " 42");
    set_otyughs(&mut driver, "500");
    driver.click("Play");
    assert!(driver.shows("too many Otyughs"));
    driver.click("Close");
    set_otyughs(&mut driver, "5");
    driver.click("Play");
    assert_eq!(session(&driver).game.setup().command(), "map4x play dungeon 6 8 4 false 30 5 --seed 42");
    assert!(!driver.shows("Interconnectivity"));
}

#[test]
fn a_tile_shows_how_it_shapes_the_dungeon_before_the_player_enters() {
    let mut driver = Driver::with_map(&map(&classic(), 2, &["hills metals", "desert pollution"]));
    for (answer, enters) in [("Stay above", false), ("Climb down", true)] {
        driver.click_at(driver.tile(0, 0), PointerButton::Secondary);
        driver.click("Play here");
        driver.click("Delve here");
        assert!(driver.shows("Pollution ×1") && driver.shows("3 Otyughs"));
        driver.click(answer);
        assert_eq!(driver.game().is_some(), enters);
    }
    assert!(!driver.shows("Pollution ×1"));
}

#[test]
fn the_log_widens_for_large_text() {
    let mut driver = Driver::new();
    driver.menu("Play", "Dungeon");
    driver.send(driver.model().settings.with(|settings| settings.transcript_size = 400));
    assert!(driver.get_by_label_contains("You climb down").rect().width() > 500.0);
}

#[test]
fn new_settings_ask_before_they_end_a_game() {
    let mut driver = playing();
    let way = Direction::ALL.into_iter().find(|&way| session(&driver).game.passage(way).is_ok()).unwrap();
    driver.click(&format!("Walk {way}"));
    driver.menu("File", "Dungeon settings…");
    for (answer, goes_on) in [("Keep playing", true), ("Start over", false)] {
        driver.click("Play");
        driver.click(answer);
        assert_eq!(session(&driver).game.is_under_way(), goes_on);
    }
}

#[test]
fn a_low_window_shows_the_walking_buttons_above_the_log() {
    let mut driver = playing();
    driver.set_size(vec2(640.0, 360.0));
    driver.settle();
    assert!(driver.get_by_label("Walk south").rect().bottom() < 300.0);
    assert!(driver.get_by_label("Range 5").rect().bottom() < 305.0);
}

#[test]
fn the_walking_keys_keep_their_places_on_a_french_keyboard() {
    let mut driver = at_a_crossing();
    for (key, place) in [(Key::D, Key::D), (Key::W, Key::Z), (Key::Z, Key::W), (Key::Quote, Key::Num4)] {
        let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
        for pressed in [true, false] {
            driver.event(eframe::egui::Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
        driver.settle();
    }
    let session = session(&driver);
    assert_eq!(
        (session.game.player(), session.game.moves(), session.digit),
        (Position::new(0, 1), 2, Some(4))
    );
}

#[test]
fn a_win_keeps_what_lies_beyond_hidden_to_be_explored() {
    let mut driver = inside(drawn(&["S-E-.", "  | |", ".-$ ."]));
    press(&mut driver, &[Key::Num1, Key::ArrowRight, Key::Num1, Key::ArrowRight, Key::D]);
    assert!(driver.shows("Victory") && !session(&driver).reveals(Position::new(1, 1)));
    driver.click("Explore on: 4 places beyond");
    press(&mut driver, &[Key::S, Key::T, Key::W, Key::E]);
    assert!(driver.shows("best win") && session(&driver).reveals_all());
    driver.click("Best results");
    assert!(driver.shows("Single dungeons"));
}

#[test]
fn an_expedition_goes_down_outlives_the_app_and_leaves_a_result() {
    let mut driver = inside(drawn_level(&["S-$-$-E", "  | |", "  . ."]));
    press(&mut driver, &[Key::Num3, Key::ArrowRight, Key::Num3, Key::ArrowRight]);
    press(&mut driver, &[Key::D, Key::T, Key::D, Key::T, Key::D]);
    driver.click("Take the stairs");
    driver.click("Climb out");
    driver.click("Keep playing");
    driver.click("Buy one map for 200");
    press(&mut driver, &[Key::N]);
    let (game, end) = (session(&driver).game.clone(), session(&driver).game.end());
    assert!(session(&driver).outlines(end) && !session(&driver).reveals(end));
    driver.click("Back to the map");

    let mut driver = driver.restart();
    driver.menu("Play", "Dungeon");
    driver.click("Go on an expedition");
    assert_eq!(session(&driver).game.save(), game.save());
    driver.press(Modifiers::COMMAND, Key::N);
    driver.click("Start over");
    driver.menu("File", "Best results");
    assert!(driver.shows("Came back") && driver.shows("246"));
}

#[test]
fn a_stored_expedition_and_stored_results_open() {
    let mut driver = Driver::new();
    let folder = Folders::below(&driver.path("")).data.join("dungeon");
    for (name, text) in [
        ("expedition.ron", include_str!("../../../tests/fixtures/dungeon-expedition-1.ron")),
        ("results.ron", include_str!("../../../tests/fixtures/dungeon-results-1.ron")),
    ] {
        driver.write(&folder.join(name).to_string_lossy(), text);
    }
    driver.menu("Play", "Dungeon");
    driver.menu("File", "Expedition");
    assert!(driver.shows("where you left it") && driver.shows("Level 2"));
    driver.menu("File", "Best results");
    assert!(driver.shows("Expeditions") && driver.shows("Single dungeons"));
}

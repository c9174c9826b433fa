//! Empire in the window.

use std::time::Duration;

use eframe::egui::{Key, Modifiers, PointerButton, Pos2};

use super::EmpireCommand;
use super::play::{Eyes, Play};
use super::screen::Past;
use super::session::EmpireSession;
use super::sounds::Sound;
use super::storage::Saved;
use crate::app::tests::Driver;
use crate::base::{Config, Workers};
use crate::empire::{
    Action, Controller, EmpireConfig, Game as Rules, PlayerId, Setup, Strength, UnitId, UnitKind, bot,
};
use crate::games::{Game, GameKind};
use crate::grid::{Position, Shape, Size, Tiling, Wrap};
use crate::model::Settings;
use crate::model::game::Launch;
use crate::world::fixtures::{classic, tile};
use crate::world::{Map, Marker, Markers, Site};

const HOME: Position = Position::new(6, 5);

fn meadow() -> Map {
    let starts = vec![Marker::new(HOME, ""), Marker::new(Position::new(6, 22), "Troy")];
    let map = Map::filled(classic(), Size::new(13, 28), tile(&classic(), "grassland plants"));
    map.with_markers(Markers { starts, ..Markers::default() })
}

fn in_the_lobby(mut app: Driver, map: &Map) -> Driver {
    app.send(Settings { muted: true, ..Settings::default() });
    app.start_game(GameKind::Empire, Launch { site: Some(Site::whole(map)), seed: Some(1) });
    app
}

fn playing() -> Driver {
    let mut app = in_the_lobby(Driver::new(), &meadow());
    app.click("Start");
    app
}

fn session(app: &Driver) -> &EmpireSession {
    let Some(Game::Empire(running)) = app.game() else { panic!("no Empire") };
    &running.session
}

fn game(app: &Driver) -> &Rules {
    session(app).play.as_ref().unwrap().game()
}

fn press(app: &mut Driver, keys: &[Key]) {
    keys.iter().for_each(|&key| app.press(Modifiers::NONE, key));
}

fn middle_of(app: &Driver, tile: Position) -> Pos2 {
    let Some(Game::Empire(running)) = app.game() else { panic!("no Empire") };
    running.screen().view.canvas.camera.projection(1.0).tile_rect(tile).center()
}

fn own_unit(app: &Driver, kind: UnitKind) -> Position {
    game(app).view(PlayerId(0)).own_units().find(|unit| unit.kind == kind).unwrap().position
}

#[test]
fn a_newcomer_founds_a_city_in_two_clicks_and_the_bot_answers() {
    let mut app = playing();
    assert!(app.shows("Begin with a city") && app.shows("A city would start on 12 food, 3 gold a turn"));
    app.click("Found a city");
    assert!(app.shows("Gathers 12 food, 3 gold; eats 2.") && app.shows("Red founded"));
    app.click("End turn");
    assert_eq!((game(&app).turn(), game(&app).current()), (2, PlayerId(0)));
    assert!(app.shows("Turn 2 of") && !app.shows("Troy founded"), "that was out of sight");
}

#[test]
fn the_keyboard_moves_founds_and_buys_and_undo_takes_back_what_revealed_nothing() {
    let mut app = playing();
    press(&mut app, &[Key::F, Key::Num2]);
    let units = |app: &Driver| game(app).view(PlayerId(0)).own_units().count();
    assert_eq!(units(&app), 2, "the rider and a worker");
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(units(&app), 1);

    let rider = own_unit(&app, UnitKind::Rider);
    press(&mut app, &[Key::Escape, Key::N, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown]);
    assert!(app.shows("Go there: this turn."));
    press(&mut app, &[Key::Enter]);
    let moved = Position::new(rider.row + 3, rider.column);
    assert_eq!(own_unit(&app, UnitKind::Rider), moved);
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(own_unit(&app, UnitKind::Rider), moved, "it saw new land");
}

#[test]
fn a_far_click_shows_its_turns_and_only_explored_tiles_open_their_window() {
    let mut app = playing();
    let far = Position::new(6, 12);
    app.click_at(middle_of(&app, far), PointerButton::Secondary);
    assert!(app.shows("Not explored yet.") && app.shows("Go there: 3 turns.") && !app.shows("Per turn"));
    app.click_at(middle_of(&app, Position::new(7, 5)), PointerButton::Secondary);
    assert!(app.shows("Per turn"));
    press(&mut app, &[Key::Escape]);
    app.click_at(middle_of(&app, far), PointerButton::Primary);
    assert!(own_unit(&app, UnitKind::Settler).column > HOME.column);
}

#[test]
fn the_pointer_takes_over_from_the_arrows_and_from_a_refusal() {
    let mut app = playing();
    press(&mut app, &[Key::F, Key::ArrowUp, Key::Num4]);
    assert!(app.shows("That costs"));
    app.click_at(middle_of(&app, Position::new(6, 12)), PointerButton::Secondary);
    assert!(app.shows("Not explored yet.") && !app.shows("That costs"));
}

#[test]
fn a_city_that_can_buy_a_settler_says_so() {
    let mut app = playing();
    press(&mut app, &[Key::F, Key::N, Key::R]);
    let city = game(&app).view(PlayerId(0)).own_cities().next().unwrap().name.clone();
    assert!(!app.shows(&format!("{city} can buy a settler")));
    press(&mut app, &[Key::E; 5]);
    press(&mut app, &[Key::Escape]);
    app.click(&format!("{city} can buy a settler"));
    app.click("Buy a settler");
    assert_eq!(own_unit(&app, UnitKind::Settler), HOME);
    press(&mut app, &[Key::E, Key::B, Key::E, Key::E, Key::E]);
    assert_eq!(game(&app).view(PlayerId(0)).own_cities().count(), 2);
}

#[test]
fn a_turn_that_waits_for_an_arrived_unit_says_why() {
    let mut app = playing();
    press(&mut app, &[Key::F, Key::N]);
    press(&mut app, &[Key::ArrowRight; 6]);
    press(&mut app, &[Key::Enter, Key::E, Key::E]);
    assert!(app.shows("Turn 2 of") && app.shows("The turn goes on"));
    press(&mut app, &[Key::E]);
    assert!(app.shows("Turn 3 of") && !app.shows("The turn goes on"));
}

#[test]
fn a_game_is_saved_as_it_goes_and_a_new_one_asks_before_replacing_it() {
    let mut app = playing();
    press(&mut app, &[Key::F, Key::E, Key::E]);
    app.click("Back to the map");
    let mut app = in_the_lobby(app.restart(), &meadow());
    app.click("Start");
    assert!(app.shows("yours is at turn 3"));
    app.click("Cancel");
    app.click("Continue");
    assert!(app.shows("Turn 3 of") && app.shows("Red founded"));
}

#[test]
fn the_first_stored_format_opens_and_plays_on() {
    opens_and_plays_on(include_str!("../../../tests/fixtures/empire-save-1.ron"));
}

#[test]
fn so_does_the_second() {
    opens_and_plays_on(include_str!("../../../tests/fixtures/empire-save-2.ron"));
}

fn opens_and_plays_on(saved: &str) {
    let mut app = Driver::new();
    app.write("data/empire-save.ron", saved);
    let mut app = in_the_lobby(app, &meadow());
    app.click("Continue");
    let turn = game(&app).turn();
    assert!(turn > 1 && !game(&app).cities().is_empty());
    press(&mut app, &[Key::E, Key::E]);
    assert!(game(&app).turn() > turn);
}

#[test]
fn a_damaged_save_is_reported_and_kept() {
    let mut app = Driver::new();
    app.write("data/empire-save.ron", "(version: 1, content: (game: 7))");
    let mut app = in_the_lobby(app, &meadow());
    assert!(app.shows("is damaged"));
    app.click("Start");
    app.click("Back to the map");
    assert!(app.shows("The game was not saved") && app.read("data/empire-save.ron").ends_with("7))"));
}

#[test]
fn two_people_never_see_each_others_map() {
    let mut app = in_the_lobby(Driver::new(), &meadow());
    app.click("Troy: Person");
    app.click("Start");
    assert!(app.shows("Over to Red"));
    app.click("Ready");
    press(&mut app, &[Key::F, Key::E]);
    assert!(app.shows("Over to Troy") && !app.shows("Scores"));
    app.click("Ready");
    assert!(app.shows("Begin with a city") && !app.shows("Red founded"));
}

#[test]
fn the_end_has_a_winner_graphs_and_a_replay() {
    let mut app = in_the_lobby(Driver::new(), &meadow());
    app.set_number("Turns", 4);
    app.click("Start");
    press(&mut app, &[Key::E; 4]);
    assert!(app.shows("Troy wins with the best score") && app.shows("Citizens") && app.shows("Replay"));
    assert!(app.shows("You took place 2 of 2. Your points: none."));
    app.click("Another game");
    assert!(app.shows("See how it ended"));
}

#[test]
fn the_replay_has_each_city_from_the_turn_of_its_founding() {
    let mut app = in_the_lobby(Driver::new(), &meadow());
    app.set_number("Turns", 4);
    app.click("Start");
    press(&mut app, &[Key::E, Key::F, Key::E, Key::E, Key::E]);
    let owners = |turn| Vec::from_iter(Past::of(game(&app), turn).cities.iter().map(|city| city.owner.0));
    assert_eq!((owners(1), owners(2)), (vec![1], vec![1, 0]));
}

#[test]
fn a_click_sends_a_unit_over_the_seam_of_hexagons() {
    let starts = vec![Marker::new(Position::new(6, 0), ""), Marker::new(Position::new(6, 14), "")];
    let tiling = Tiling::new(Shape::HexRows, Wrap { x: true, y: false });
    let mut app =
        in_the_lobby(Driver::new(), &meadow().with_markers(Markers { starts, tiling, ..Markers::default() }));
    app.click("Start");
    let beyond = Position::new(6, 26);
    app.click_at(middle_of(&app, beyond), PointerButton::Primary);
    assert_eq!(own_unit(&app, UnitKind::Settler), beyond);
}

#[test]
fn a_player_hears_its_own_deeds_and_none_out_of_sight_and_can_mute_them() {
    let mut app = playing();
    let mut play = Play::new(session(&app).play.as_ref().unwrap().saved());
    play.act(Action::Found(UnitId(0)));
    assert_eq!(play.sound.take(), Some(Sound::Gain));
    play.end_turn();
    (0..2).for_each(|_| drop(play.update(Duration::ZERO, &Workers::inline(|| ()))));
    assert_eq!((play.game().cities().len(), play.sound), (2, None));

    app.click("Unmute");
    press(&mut app, &[Key::M]);
    app.click("Unmute");
}

#[test]
fn an_unfit_map_is_explained_and_a_new_world_offered() {
    let mut app =
        in_the_lobby(Driver::new(), &Map::filled(classic(), Size::new(9, 9), tile(&classic(), "ocean")));
    assert!(app.shows("The map has no land to play Empire on"));
    app.click("2 players");
    app.click("Start");
    assert_eq!(game(&app).size(), Size::new(28, 42));
}

#[test]
fn a_watched_game_goes_as_the_bots_played_it_and_leaves_the_save_alone() {
    let bots = [Controller::Bot(Strength::Hard); 2];
    let mut setup = Setup::new(&meadow(), &bots, 5, crate::empire::trials::figures()).unwrap();
    setup.turns = EmpireConfig::load(&Config::default()).unwrap().fights.truce + 8;
    let mut played = Rules::new(&setup);
    while played.ending().is_none() {
        bot::play_turn(&mut played);
    }
    let mut watched = Play::new(Saved { game: Rules::new(&setup), log: Vec::new(), shows_hints: false });
    watched.act(Action::Resign);
    for second in 0..4 * u64::from(setup.turns) {
        watched.update(Duration::from_secs(second), &Workers::inline(|| ())).unwrap();
    }
    assert_eq!((watched.eyes, watched.game().history()), (Eyes::Onlooker, played.history()));

    let mut app = in_the_lobby(Driver::new(), &meadow());
    app.send(EmpireCommand::Watch(Box::new(setup)));
    app.click("Pause");
    app.click("Back to the map");
    assert!(!app.path("data/empire-save.ron").exists());
}

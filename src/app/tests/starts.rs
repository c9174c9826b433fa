//! Starts and labels, placed and balanced in the window.

use eframe::egui::{Key, Modifiers, PointerButton};

use super::driver::Driver;
use crate::analysis::starts::Standings;
use crate::grid::Position;
use crate::model::editing::EditCommand;

/// 20 by 30 tiles of grass, with plants on those of the left third, and these lines below the header.
fn meadow(markers: &str) -> Driver {
    let tiles = (0..600)
        .map(|index| if index % 30 < 10 && index % 3 == 0 { "grassland plants\n" } else { "grassland\n" });
    let mut app = Driver::new();
    app.open("meadow.map4x", format!("20 30\n{markers}{}", String::from_iter(tiles)));
    app.click("Starts and fairness");
    app
}

fn starts(app: &Driver) -> Vec<(usize, usize)> {
    app.map().markers().starts.iter().map(|start| (start.position.row, start.position.column)).collect()
}

#[test]
fn markers_are_placed_named_saved_and_removed() {
    let mut app = meadow("");
    app.click("Add a start");
    app.click_at(app.tile(4, 5), PointerButton::Primary);
    assert!(app.shows("Fairness needs two starts"));
    app.click("Player 1");
    app.type_into("Name", "Red <b>");
    app.press(Modifiers::NONE, Key::Enter);
    app.click("Add a label");
    app.click_at(app.tile(10, 20), PointerButton::Primary);
    app.click("OK");
    assert!(app.shows("A label needs some text."));
    app.type_into("Text", "The Fens");
    app.click("OK");
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.read("meadow.map4x").starts_with("20 30\n#@start 5 6 Red <b>\n#@label 11 21 The Fens\n"));

    app.click("Red <b>");
    app.click("Remove");
    assert_eq!(starts(&app), []);
    app.send(EditCommand::Undo);
    assert_eq!(starts(&app), [(4, 5)]);
}

#[test]
fn the_figures_follow_a_dragged_start_and_the_drag_is_one_step() {
    let mut app = meadow("#@start 10 8\n#@start 10 23\n");
    assert!(
        app.shows("Player 1, Rival: 15")
            && app.shows("Player 2, Land: 300")
            && app.shows("This is an estimate")
    );
    app.drag(&[app.tile(9, 22), app.tile(9, 18), app.tile(9, 14), app.tile(9, 10)], PointerButton::Primary);
    assert_eq!(starts(&app), [(9, 7), (9, 10)]);
    assert!(app.shows("Player 1, Rival: 3") && app.shows("are crowded"));
    let pins = &app.model().open().unwrap().starts;
    assert_eq!([7, 10, 14].map(|column| pins.is_pinned(Position::new(9, column))), [false, true, false]);
    app.send(EditCommand::Undo);
    assert_eq!(starts(&app), [(9, 7), (9, 22)]);
    assert!(!app.has_edits());
}

#[test]
fn a_start_cannot_be_dragged_on_to_another() {
    let mut app = meadow("#@start 10 8\n#@start 10 23\n");
    app.drag(&[app.tile(9, 22), app.tile(9, 18), app.tile(9, 12), app.tile(9, 7)], PointerButton::Primary);
    assert_eq!(starts(&app), [(9, 7), (9, 12)]);
}

#[test]
fn balance_is_one_step_that_keeps_pinned_starts_and_shows_its_changes() {
    let mut app = meadow("#@start 5 6 Red\n");
    let before = app.map().clone();
    app.click("Pin Red");
    app.set_number("Players", 3);
    app.click("Balance the starts");
    assert_eq!((starts(&app).len(), starts(&app)[0]), (3, (4, 5)));
    let standings = Standings::of(app.map());
    assert!(standings.overall().unwrap() >= 0.95, "{standings:?} {:?}", starts(&app));
    let changed = before.tiles().filter(|&(at, tile)| app.map()[at] != tile).count();
    assert!(changed > 1 && app.shows(&format!("Placed 2 starts and changed {changed} tiles")));

    let balanced = app.map().clone();
    app.click("Balance the starts");
    assert!(app.shows("The target is met already") && *app.map() == balanced);
    app.send(EditCommand::Undo);
    assert!(*app.map() == before && starts(&app) == [(4, 5)] && !app.shows("Placed"));
}

#[test]
fn balance_refuses_a_map_without_room_and_says_why_a_target_is_missed() {
    let mut app = meadow("#@start 1 1\n#@start 10 15\n");
    app.click("Pin Player 1");
    app.click("Pin Player 2");
    app.click("Balance the starts");
    assert!(app.shows("Room falls short of 95.0%"));

    app.open("rock.map4x", "1 2\nhills\nocean\n");
    app.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::P);
    assert!(app.shows("there is no room for 4 players"));
}

#[test]
fn the_panel_and_the_questions_take_turns() {
    let mut app = meadow("");
    app.click("Ask the map");
    assert!(!app.shows("Add a start") && app.shows("Statistics"));
    app.press(Modifiers::COMMAND, Key::P);
    assert!(app.shows("Add a start") && !app.shows("Statistics"));
}

#[test]
fn a_playtest_gives_each_starts_wins_notices_an_edit_and_can_be_watched() {
    let mut app = meadow("#@start 10 5 Rich\n#@start 10 25 Poor\n");
    app.click("Playtest");
    app.set_number("Games", 3);
    app.click("Playtest with bots");
    let wins = app.model().open().unwrap().starts.run().unwrap().results.starts()[0].wins;
    assert!(app.shows(&format!("Rich won {wins} of 3")) && app.shows("Too few games to tell"));
    assert!(!app.shows("The map has changed"));
    app.drag(&[app.tile(9, 24), app.tile(9, 20), app.tile(9, 18)], PointerButton::Primary);
    assert!(app.shows("The map has changed"));
    app.send(EditCommand::Undo);
    assert!(!app.shows("The map has changed"));
    app.click("Watch game");
    assert!(app.shows("Scores") && app.shows("Pause"));
}

#[test]
fn a_playtest_of_an_unfit_map_says_why() {
    let mut app = Driver::new();
    app.open("rock.map4x", "1 2\n#@start 1 1\n#@start 1 2\nhills\nhills\n");
    app.menu("Starts", "Playtest with bots");
    assert!(app.shows("too small for Empire"));
}

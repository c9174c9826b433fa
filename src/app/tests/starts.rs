//! Starts and labels, placed and balanced in the window.

use eframe::egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable as _;

use super::driver::Driver;
use crate::fairness::Verdict;
use crate::model::editing::EditCommand;

/// 20 by 30 tiles of grass, with plants on those of the left third, and these lines below the header.
fn meadow(markers: &str) -> Driver {
    let tiles = (0..600)
        .map(|index| if index % 30 < 10 && index % 3 == 0 { "grassland plants\n" } else { "grassland\n" });
    let mut app = Driver::new();
    app.judge_quickly();
    app.open("meadow.map4x", format!("20 30\n{markers}{}", String::from_iter(tiles)));
    app.click("Starts and fairness");
    app
}

fn starts(app: &Driver) -> Vec<(usize, usize)> {
    app.map().markers().starts.iter().map(|start| (start.position.row, start.position.column)).collect()
}

fn verdict(app: &Driver) -> Verdict {
    app.model().open().unwrap().starts.findings().unwrap().leading().clone()
}

#[test]
fn markers_are_placed_named_saved_and_removed() {
    let mut app = meadow("");
    app.click("Add a start");
    app.click_at(app.tile(4, 5), PointerButton::Primary);
    assert!(app.shows("A game needs two starts"));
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
    assert!(
        app.read("meadow.map4x").starts_with("20 30\n#@start 5 6 Red <b>\n#@pin 1\n#@label 11 21 The Fens\n")
    );

    app.click("Red <b>");
    app.click("Remove");
    assert_eq!(starts(&app), []);
    app.send(EditCommand::Undo);
    assert_eq!(starts(&app), [(4, 5)]);
}

#[test]
fn the_verdict_follows_a_dragged_start_and_the_drag_is_one_step() {
    let mut app = meadow("#@start 10 8\n#@start 10 23\n");
    let first = verdict(&app);
    assert!(app.shows(&first.headline()) && !app.shows("Before the change") && !app.has_edits());
    app.drag(&[app.tile(9, 22), app.tile(9, 18), app.tile(9, 14), app.tile(9, 10)], PointerButton::Primary);
    assert_eq!(starts(&app), [(9, 7), (9, 10)]);
    assert!(
        app.shows("are crowded")
            && app.shows("Before the change")
            && !verdict(&app).is_of_the_same_map(&first)
    );
    assert_eq!(app.map().markers().pinned, [1]);
    app.send(EditCommand::Undo);
    assert_eq!((starts(&app), verdict(&app)), (vec![(9, 7), (9, 22)], first));
    assert!(!app.has_edits());
}

#[test]
fn a_verdict_is_saved_and_found_again_after_a_restart() {
    let mut app = meadow("#@start 5 6 Red\n");
    app.click("Balance the starts");
    let found = verdict(&app);
    app.press(Modifiers::COMMAND, Key::S);
    let mut app = app.restart();
    app.open("meadow.map4x", app.read("meadow.map4x"));
    assert_eq!(Verdict::stored(app.map()), Some(found.clone()));
    app.press(Modifiers::COMMAND, Key::P);
    assert!(app.shows(&found.headline()) && !app.has_edits());
}

#[test]
fn a_start_cannot_be_dragged_on_to_another() {
    let mut app = meadow("#@start 10 8\n#@start 10 23\n");
    app.drag(&[app.tile(9, 22), app.tile(9, 18), app.tile(9, 12), app.tile(9, 7)], PointerButton::Primary);
    assert_eq!(starts(&app), [(9, 7), (9, 12)]);
}

#[test]
fn balance_is_one_step_that_keeps_named_starts_and_shows_its_changes() {
    let mut app = meadow("#@start 5 6 Red\n");
    let before = app.map().clone();
    app.set_number("Players", 3);
    app.click("Balance the starts");
    assert_eq!((starts(&app).len(), starts(&app)[0]), (3, (4, 5)));
    assert!(app.shows("Placed 2 starts") && app.shows(&verdict(&app).headline()));
    app.send(EditCommand::Undo);
    assert!(*app.map() == before && starts(&app) == [(4, 5)] && !app.shows("Placed"));
}

#[test]
fn balance_refuses_a_map_without_room_and_says_why_a_target_is_missed() {
    let mut app = meadow("#@start 1 30\n#@start 10 5\n");
    app.click("Pin Player 1");
    app.click("Pin Player 2");
    app.click("Balance the starts");
    assert!(app.shows("Player 1 reaches only") && app.shows("unpin it"));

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
fn an_offer_is_taken_with_a_click_and_a_game_can_be_watched() {
    let mut app = meadow("#@start 10 5 Rich\n#@start 1 30 Poor\n");
    app.write("config/fairness.ron", "(empire: (batch: 3, closing: 18))");
    let findings = app.model().open().unwrap().starts.findings().unwrap();
    let offer = findings.reasons[1].iter().find_map(|(_, offer)| offer.clone()).unwrap();
    app.click(&offer.text);
    assert!(!app.shows("before your last edits"));
    assert!(app.has_edits() && app.map().tiles().eq(offer.map.tiles()));
    for label in ["Borders, facts and games", "Watch game"] {
        app.get_by_label(label).click_accesskit();
        app.settle();
    }
    assert!(app.game().is_some());
}

#[test]
fn a_map_that_cannot_be_played_has_no_figure_and_is_told_why() {
    let mut app = Driver::new();
    app.open("rock.map4x", "1 2\n#@start 1 1\n#@start 1 2\nhills\nhills\n");
    app.press(Modifiers::COMMAND, Key::P);
    assert!(app.shows("No fairness figure") && app.shows("too small for Empire"));
}

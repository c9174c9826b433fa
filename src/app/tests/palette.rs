//! The command palette.

use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::world::fixtures::example;

fn typing(mut app: Driver, text: &str) -> Driver {
    app.press(Modifiers::COMMAND, Key::K);
    app.event(Event::Text(text.to_owned()));
    app.settle();
    app
}

#[test]
fn a_few_letters_and_enter_run_an_action() {
    let mut app = typing(Driver::with_map(&example()), "STAT sh");
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.shows("12 tiles of 10 kinds") && !app.shows("Run "));
}

#[test]
fn the_arrows_choose_and_escape_closes() {
    let mut app = typing(Driver::with_map(&example()), "show the m");
    app.press(Modifiers::NONE, Key::ArrowDown);
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.model().settings.minimap && !app.model().settings.magnifier);

    let mut app = typing(app, "grid");
    app.press(Modifiers::NONE, Key::Escape);
    assert!(!app.shows("Run Grid") && !app.model().settings.grid);
}

#[test]
fn an_action_that_cannot_be_done_now_is_listed_but_does_not_run() {
    let mut app = typing(Driver::new(), "resize");
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.get_by_label("Run Resize…").accesskit_node().is_disabled());
    assert!(typing(Driver::new(), "xyzzy").shows("No command has"));
}

#[test]
fn the_games_and_the_rules_menu_are_found() {
    assert!(typing(Driver::new(), "load rules").shows("Run Load a rules file"));
    let mut app = typing(Driver::new(), "play empire");
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.game().is_some() && app.shows("Explore a hidden world"));
}

#[test]
fn the_undo_steps_are_unfolded_from_any_panel() {
    let mut app = typing(Driver::with_map(&example()), "history steps");
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.shows("0. As opened"));
}

#[test]
fn a_dialog_opened_from_the_palette_does_not_take_its_enter() {
    let mut app = typing(Driver::new(), "new map");
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.shows("New tiles are") && app.model().open().is_none());
}

#[test]
fn an_action_is_found_by_another_word_for_it() {
    for (word, action) in
        [("rotate map", "Run Turn"), ("poster", "Run Export a handout"), ("settings", "Run Pref")]
    {
        assert!(typing(Driver::with_map(&example()), word).shows(action), "{word}");
    }
}

//! Freeciv as the judge in the window, with a script in its server's place.

use eframe::egui::{Key, Modifiers};

use super::driver::Driver;
use crate::platform::freeciv::tests::{PLAYS, fake_server};

fn meadow(script: &str) -> Driver {
    let mut app = Driver::new();
    app.write("config/fairness.ron", "(freeciv: (placements: 1, batch: 2, search: 2, closing: 12))");
    fake_server(&app.path(""), script);
    app.menu("Starts", "Choose Freeciv's server…");
    app.browse_to("a server");
    let starts = "#@start 5 4\n#@start 5 12\n#@start 5 20\n";
    app.open("a.map4x", format!("9 24\n#@rules freeciv\n{starts}{}", "grassland\n".repeat(216)));
    app.click("Starts and fairness");
    app
}

#[test]
fn real_games_replace_the_forecast_and_are_kept_with_the_map() {
    let mut app = meadow(PLAYS);
    assert!(app.shows("Forecast for Freeciv"));
    app.click("Judge in Freeciv");
    assert!(app.shows("in Freeciv: 80%") && app.shows("In 12 games") && !app.shows("Forecast for"));
    app.press(Modifiers::COMMAND, Key::S);
    let saved = app.read("a.map4x");

    let mut app = app.restart();
    assert!(app.model().settings.freeciv_server.is_some());
    app.open("b.map4x", saved);
    if !app.model().open().unwrap().starts.is_open {
        app.click("Starts and fairness");
    }
    assert!(app.shows("in Freeciv: 80%") && app.shows("Player 1: Scores 80"));
}

#[test]
fn balancing_in_freeciv_closes_with_real_games_and_tells_of_a_miss() {
    let mut app = meadow(PLAYS);
    app.click("Balance in Freeciv");
    assert!(app.has_edits() && app.shows("in Freeciv: 80%") && app.shows("short of 90%"));
}

#[test]
fn a_failure_says_what_to_do_and_the_forecast_stays() {
    let mut app = meadow("echo superuser");
    app.click("Judge in Freeciv");
    assert!(app.shows("as an ordinary user") && app.shows("Forecast for Freeciv"));
}

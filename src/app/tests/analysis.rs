//! Lenses, searches, statistics and sites in the window.

use std::sync::Arc;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Shape, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::analysis::Lens;
use crate::editor::Document;
use crate::grid::{Area, Position, Size};
use crate::model::analysis::{AnalysisCommand, Answers};
use crate::model::{Command, LoadedMap, RulesCommand};
use crate::world::Map;
use crate::world::fixtures::{classic, custom, example, map, noise, tile};

fn searching(map: &Map, query: &str) -> Driver {
    let mut app = Driver::with_map(map);
    app.press(Modifiers::COMMAND, Key::F);
    app.event(Event::Text(query.to_owned()));
    app.settle();
    app
}

fn answers(app: &Driver) -> &Answers {
    &app.model().open().unwrap().analysis.answers
}

fn selected(app: &Driver) -> Option<Position> {
    app.state().view.state.map.canvas.selected
}

/// The places of the table's rows, from the top.
fn rows(app: &Driver) -> Vec<String> {
    let labels = app.query_all_by_label_contains("Go to row").filter_map(|row| row.accesskit_node().label());
    labels.map(|label| label.replace("Go to row ", "").replace(" column ", "")).collect()
}

/// The words and numbers that are painted on the tile at `row` and `column`.
fn writing_on(app: &Driver, row: usize, column: usize) -> Vec<String> {
    let projection = app.state().view.state.map.canvas.camera.projection(1.0);
    let rect = projection.tile_rect(Position::new(row, column));
    let writing = app.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) if rect.contains(text.pos) => Some(text.galley.text().to_owned()),
        _ => None,
    });
    writing.collect()
}

#[test]
fn a_lens_has_a_scale_and_writes_its_values_until_it_is_removed() {
    let mut app = Driver::with_map(&example());
    app.click("Ask the map");
    app.click("Lens: Food");
    assert!(app.shows("Food per turn") && app.shows("Scale from -2 to 7"));
    assert_eq!(writing_on(&app, 0, 1), ["5"]);
    app.click("Close the panel");
    app.click("Remove the lens");
    assert!(
        app.model().open().unwrap().analysis.overlay().heat.is_none() && writing_on(&app, 0, 1).is_empty()
    );
}

#[test]
fn keys_turn_through_the_lenses_and_show_the_yields() {
    let mut app = Driver::with_map(&map(&custom(), 2, &["tundra crystal", "lake"]));
    app.press(Modifiers::NONE, Key::N);
    assert_eq!(writing_on(&app, 0, 0), ["2", "-1", "6"]);
    let lenses = [Modifiers::SHIFT, Modifiers::NONE, Modifiers::NONE].map(|modifiers| {
        app.press(modifiers, Key::L);
        app.model().open().unwrap().analysis.lens()
    });
    assert_eq!(lenses, [Some(Lens::Sites), None, Some(Lens::Wealth(0))]);
}

#[test]
fn matches_are_lit_listed_sorted_and_visited() {
    let mut app = searching(&example(), "metals");
    assert!(app.shows("3 of 12 tiles"));
    assert!(app.model().open().unwrap().analysis.overlay().matches.unwrap().contains(Position::new(2, 1)));
    assert_eq!(rows(&app), ["2,2", "3,2", "3,3"]);
    app.click("Sort by Gold");
    assert_eq!(rows(&app), ["3,3", "2,2", "3,2"]);
    app.click("Sort by Gold");
    assert_eq!(rows(&app), ["2,2", "3,2", "3,3"]);

    app.click("Go to row 3, column 2");
    assert_eq!(selected(&app), Some(Position::new(2, 1)));
    let last_cell = app.get_by_label("Go to row 3, column 3").rect().center() + vec2(200.0, 0.0);
    app.click_at(last_cell, PointerButton::Primary);
    assert_eq!(selected(&app), Some(Position::new(2, 2)));
    app.click("Clear the query");
    assert!(app.model().open().unwrap().analysis.overlay().matches.is_none());
}

#[test]
fn a_mistake_keeps_the_last_matches_and_enter_mends_it_and_then_visits() {
    let mut app = searching(&example(), "hills");
    app.event(Event::Text(" and luxery".to_owned()));
    app.settle();
    assert!(
        app.shows("Unknown word \"luxery\"") && app.shows("Use \"luxury\"") && app.shows("3 of 12 tiles")
    );
    app.press(Modifiers::NONE, Key::Enter);
    assert_eq!(app.model().open().unwrap().analysis.search.text(), "hills and luxury");
    let visited = [(); 3].map(|()| {
        app.press(Modifiers::NONE, Key::Enter);
        selected(&app).map(Position::column)
    });
    assert_eq!(visited, [1, 2, 1].map(Some));
}

#[test]
fn an_example_is_one_click_away() {
    let mut app = Driver::with_map(&map(&custom(), 2, &["meadow crystal", "meadow"]));
    app.click("Ask the map");
    app.click("meadow and crystal");
    assert_eq!(rows(&app), ["1,1"]);
}

#[test]
fn the_legend_searches_with_the_panel_closed() {
    let mut app = Driver::with_map(&example());
    app.click("Plants");
    assert!(app.shows("4 tiles") && rows(&app).is_empty());
    app.click("List the matches");
    assert_eq!(rows(&app).len(), 4);
    app.click("Close the panel");
    app.click("End the search");
    assert!(answers(&app).found.is_none());
}

#[test]
fn the_last_of_very_many_matches_can_be_reached() {
    let mut app = Driver::new();
    let hills = Map::filled(classic(), Size::new(101, 1000), tile(&classic(), "hills"));
    app.send(Command::show(LoadedMap::new("hills", Document::new(hills, None))));
    app.press(Modifiers::COMMAND, Key::F);
    app.type_into("Query", "row <= 100 or column > 998");
    assert!(rows(&app).len() < 40, "only the rows in view are laid out");
    app.click("Next");
    assert_eq!(rows(&app), ["101,999", "101,1000"]);
}

#[test]
fn statistics_count_the_map_or_the_matches_and_lead_to_the_extremes() {
    let mut app = searching(&example(), "hills");
    app.set_size(vec2(1280.0, 1400.0));
    app.click("Statistics");
    assert!(app.shows("12 tiles of 10 kinds") && app.shows("39 in all") && app.shows("Mean 3.25"));
    assert!(app.shows("100.0% land, in one land mass"));
    app.click("Most gold: go to row 3, column 3");
    assert_eq!(selected(&app), Some(Position::new(2, 2)));
    app.click("Matches");
    assert!(app.shows("3 tiles of 3 kinds") && app.shows("21 in all"));

    let lowest_bar = app.get_by_label("Histogram of gold").rect().left_center() + vec2(20.0, 0.0);
    app.click_at(lowest_bar, PointerButton::Primary);
    assert_eq!(app.model().open().unwrap().analysis.search.text(), "gold = 5");
}

#[test]
fn a_rectangle_is_dragged_or_typed() {
    let mut app = Driver::with_map(&example());
    app.press(Modifiers::COMMAND, Key::T);
    app.click("Rectangle");
    let corner = app.tile(0, 0);
    app.drag(&[app.tile(1, 2), app.tile(1, 1), app.tile(0, 1)], PointerButton::Primary);
    assert_eq!(app.model().open().unwrap().analysis.rectangle, Some(Area::from_ranges(0..2, 1..3)));
    assert!(app.shows("4 tiles of 4 kinds"));
    assert_eq!((app.tile(0, 0), selected(&app)), (corner, None), "the drag neither pans nor inspects");
    app.set_number("Last row", 3);
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.shows("6 tiles of 6 kinds"));

    app.click("Whole map");
    app.click_at(app.tile(1, 1), PointerButton::Primary);
    assert_eq!(selected(&app), Some(Position::new(1, 1)));
}

#[test]
fn sites_are_listed_and_marked_and_not_called_fair() {
    let mut app = Driver::with_map(&map(&classic(), 3, &["hills", "ocean", "desert luxury"]));
    app.menu("Ask", "Show the best sites");
    assert!(app.shows("There is room for only 1 site."));
    app.set_number("Radius", 0);
    assert_eq!(rows(&app), ["1,3", "1,1"]);
    assert!(app.shows("No two count the same tile") && !app.shows("Fairness"));
    let is_rank = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == "2");
    let over_canvas = app.state().view.state.map.canvas.camera.canvas();
    assert!(
        app.output().shapes.iter().any(|it| over_canvas.contains_rect(it.clip_rect) && is_rank(&it.shape))
    );
    app.set_number("How many", 1);
    assert_eq!(rows(&app), ["1,3"]);
}

#[test]
fn answers_follow_the_tiles_and_the_rules() {
    let mut app = searching(&map(&classic(), 2, &["hills", "hills fossilfuel"]), "gold > 1");
    app.click("Lens: Gold");
    assert!(app.shows("1 of 2 tiles") && app.shows("Scale from 1 to 5"));
    app.write("map.map4x", "1 2\nhills luxury\nhills fossilfuel\n");
    assert!(app.shows("2 of 2 tiles") && app.shows("Scale from 5 to 5"));
    app.send(RulesCommand::Use("coin".to_owned()));
    assert!(app.shows("Coin per turn") && app.shows("Scale from 5 to 6"));
    assert!(app.shows("\"gold\"") && answers(&app).found.is_none());
}

#[test]
fn no_frame_has_the_answers_for_another_map() {
    let mut app = searching(&noise(&custom(), Size::new(30, 30), 1), "all");
    app.send(AnalysisCommand::Look(Some(Lens::Wealth(2))));
    app.send(AnalysisCommand::SetRectangle(Area::from_ranges(20..25, 20..25)));
    app.click("Sort by Mana");
    app.state_mut().handle(Command::show(LoadedMap::new("small", Document::new(example(), None))));
    app.step();
    let analysis = &app.model().open().unwrap().analysis;
    assert!(analysis.overlay().matches.is_none() && analysis.overlay().heat.is_none());
    assert_eq!((analysis.lens(), analysis.rectangle), (None, None));
    app.settle();
    assert_eq!(rows(&app).len(), 12);
}

#[test]
fn nothing_is_worked_out_again_or_repainted_while_nothing_changes() {
    let mut app = searching(&example(), "all");
    app.click("Lens: Site score");
    app.click("Statistics");
    let addresses = |app: &Driver| {
        let Answers { heat, found, statistics, best_sites, .. } = answers(app);
        (
            heat.clone().unwrap(),
            found.clone().unwrap(),
            statistics.clone().unwrap(),
            best_sites.clone().unwrap(),
        )
    };
    let before = addresses(&app);
    app.hover_at(app.tile(0, 0));
    app.run();
    let after = addresses(&app);
    assert!(Arc::ptr_eq(&before.0, &after.0) && Arc::ptr_eq(&before.1, &after.1));
    assert!(Arc::ptr_eq(&before.2, &after.2) && Arc::ptr_eq(&before.3, &after.3));
}

#[test]
fn every_tab_shows_in_a_tiny_window() {
    let mut app = searching(&example(), "all");
    app.set_size(vec2(640.0, 360.0));
    for (entry, text) in [
        ("Show statistics", "of 10 kinds"),
        ("Show the best sites", "Radius"),
        ("Search for tiles", "12 of 12"),
    ] {
        app.menu("Ask", entry);
        assert!(app.shows(text), "{text}");
    }
}

#[test]
fn answers_follow_the_brush_which_comes_before_the_rectangle() {
    let mut app = searching(&example(), "ocean");
    app.click("Statistics");
    app.click("Rectangle");
    app.click("Edit the map");
    app.click("Ocean");
    app.drag(&[app.tile(0, 2), app.tile(0, 3)], PointerButton::Primary);
    assert_eq!(
        (answers(&app).match_count(), app.model().open().unwrap().analysis.rectangle),
        (Some(2), None)
    );
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(answers(&app).match_count(), Some(0));
}

//! Moving tiles, measuring, reframing and a map's properties, through the window.

use eframe::egui::{Key, Modifiers};

use super::Driver;
use super::editing::{desert, keys, picture, stroke};
use crate::grid::{Position, Shape, Size, Tiling, Wrap};

/// A map of deserts, hills, mountains and ocean in the editor.
fn drawn(markers: &str, picture: &str) -> Driver {
    let rows = Vec::from_iter(picture.split(' '));
    let line = |letter| ["desert\n", "hills\n", "mountain\n", "ocean\n"][".hmo".find(letter).unwrap()];
    let tiles = String::from_iter(rows.concat().chars().map(line));
    let mut app = Driver::new();
    app.open("a.map4x", format!("{} {}\n{markers}\n{tiles}", rows.len(), rows[0].len()));
    app.click("Edit the map");
    app
}

fn selected(app: &Driver) -> Vec<(usize, usize)> {
    let selection = app.model().open().unwrap().toolbox.selection();
    selection.into_iter().flat_map(|selection| selection.positions()).map(|at| (at.row, at.column)).collect()
}

#[test]
fn an_island_is_dragged_over_the_seam_with_its_start_and_carried_on_by_the_keys() {
    let mut app = drawn("#@grid hex-columns wrapx\n#@start 2 4", "oooooo oooh.o oooooo");
    app.click("Move");
    stroke(&mut app, &[(1, 3), (1, 5)]);
    assert_eq!((picture(&app).as_str(), selected(&app)), ("oooooo .ooooh oooooo", vec![(1, 0), (1, 5)]));
    assert_eq!(app.map().markers().start_positions(), [Position::new(1, 5)]);
    app.state_mut().view.state.map.canvas.selected = Some(Position::new(1, 5));
    keys(&mut app, &[Key::Space, Key::ArrowRight, Key::Space]);
    assert_eq!(picture(&app), "o.oooo hooooo oooooo", "the desert is still north-east of the hills");
}

#[test]
fn undoing_a_flip_or_turn_brings_the_selection_back() {
    let mut app = drawn("", "hmo .oo ooo");
    app.press(Modifiers::SHIFT, Key::W);
    stroke(&mut app, &[(0, 0)]);
    let before = selected(&app);
    for (button, expected) in [("Flip left to right", "mho o.o ooo"), ("Turn clockwise", ".ho omo ooo")] {
        app.click(button);
        let after = selected(&app);
        assert!(picture(&app) == expected && after != before, "{}", picture(&app));
        app.press(Modifiers::COMMAND, Key::Z);
        assert_eq!(selected(&app), before);
        app.press(Modifiers::COMMAND, Key::Y);
        assert_eq!(selected(&app), after);
        app.press(Modifiers::COMMAND, Key::Z);
    }
}

#[test]
fn the_ruler_walks_round_mountains_and_over_the_seam() {
    let mut app = drawn("#@grid square wrapx", ".m..o. .m..o. ....o.");
    app.click("Ruler");
    for (to, reading) in
        [((0, 2), "6 steps on foot, 2 straight"), ((0, 5), "1 step on foot"), ((0, 4), "No way on foot")]
    {
        stroke(&mut app, &[(0, 0), to]);
        assert!(app.shows(reading), "{reading}");
    }
    keys(&mut app, &[Key::Escape]);
    assert!(!app.shows("No way on foot") && !app.has_edits());
}

#[test]
fn a_click_in_the_list_undoes_or_redoes_up_to_that_step() {
    let mut app = desert();
    (0..3).for_each(|row| stroke(&mut app, &[(row, 0)]));
    app.click("Undo steps");
    app.click("0. As opened");
    assert!(!app.has_edits() && app.shows("Undid 3 steps."));
    app.click("2. Brush stroke");
    assert_eq!(picture(&app), "h..... h..... ...... ......");
}

#[test]
fn land_over_the_seam_is_centred_or_cropped_to() {
    let mut app = drawn("#@grid square wrapx\n#@label 2 3 Sea", "hoooom oooooo");
    app.menu("Edit", "Shift or centre the map…");
    app.click("Centre the land");
    app.click("Shift");
    assert_eq!(picture(&app), "oomhoo oooooo");
    app.press(Modifiers::COMMAND, Key::Z);
    app.press(Modifiers::SHIFT, Key::W);
    stroke(&mut app, &[(0, 0)]);
    app.press(Modifiers::SHIFT, Key::C);
    app.click("Crop anyway");
    assert_eq!((picture(&app).as_str(), app.map().markers().tiling), ("mh", Tiling::default()));
}

#[test]
fn the_properties_change_in_one_step_and_are_saved() {
    let mut app = drawn("", "hhhhhhh ooooooo");
    let before = app.map().clone();
    app.menu("Edit", "Map properties…");
    app.type_into("Title", "The Long Shore");
    app.click("Grid");
    app.click("Flat-topped hexagons");
    app.click("East to west");
    app.click("Apply");
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.read("a.map4x").starts_with("2 8\n"));
    assert!(
        ["#@title The Long Shore\n", "#@grid hex-columns wrapx\n"]
            .iter()
            .all(|line| app.read("a.map4x").contains(line))
    );
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.map(), &before);
}

#[test]
fn a_new_map_takes_a_grid_and_refuses_to_wrap_an_odd_one() {
    let mut app = Driver::new();
    app.press(Modifiers::COMMAND, Key::N);
    app.set_number("Columns", 9);
    app.click("Grid");
    app.click("Flat-topped hexagons");
    app.click("East to west");
    assert!(app.shows("even number of columns"));
    app.set_number("Columns", 10);
    app.click("Create");
    let topology = app.map().topology();
    assert_eq!(topology.tiling(), Tiling::new(Shape::HexColumns, Wrap { x: true, y: false }));
    assert_eq!(topology.size(), Size::new(24, 10));
}

#[test]
fn only_the_mirrors_that_the_grid_can_have_are_offered() {
    let mut app = drawn("#@grid hex-columns", "oooo oooo");
    keys(&mut app, &[Key::M]);
    stroke(&mut app, &[(0, 0)]);
    assert_eq!(picture(&app), ".ooo ooo.");
}

#[test]
fn a_move_over_the_edge_is_refused_in_the_status_bar() {
    let mut app = drawn("", "hmo ooo");
    app.click("Move");
    stroke(&mut app, &[(0, 0), (0, 2)]);
    assert!(app.shows("The move was not done, as some of the tiles would fall off the map."));
    assert!(!app.has_edits());
}

#[test]
fn the_panel_reaches_the_whole_map_and_saves_it() {
    let mut app = drawn("", "hoo");
    app.click("Whole map");
    app.click("Shift or centre the map…");
    app.click("Centre the land");
    app.click("Shift");
    app.click("Save the map");
    assert!(app.read("a.map4x").ends_with("ocean\nhills\nocean\n"));
}

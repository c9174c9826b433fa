//! Selections, bulk edits and whole-map edits, through the window.

use eframe::egui::{Event, Key, Modifiers, PointerButton};

use super::Driver;
use super::editing::{desert, editing, keys, picture, stroke};
use crate::editor::Selection;
use crate::grid::{Cell, Position, Size};
use crate::model::editing::ToolCommand;
use crate::model::{Command, LoadedMap};
use crate::world::Map;
use crate::world::fixtures::{classic, example, map, tile};

fn island() -> Map {
    let rows = [
        ["ocean", "ocean", "ocean", "ocean"],
        ["ocean", "hills metals", "grassland animals", "ocean"],
        ["ocean", "hills", "ocean", "mountain"],
    ];
    map(&classic(), 4, rows.as_flattened())
}

fn selected(app: &Driver) -> usize {
    app.model().open().unwrap().toolbox.selection().map_or(0, Selection::count)
}

fn press_with(app: &mut Driver, modifiers: Modifiers, (row, column): (usize, usize)) {
    let pos = app.tile(row, column);
    app.hover_at(pos);
    for pressed in [true, false] {
        app.event(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers });
    }
    app.settle();
}

#[test]
fn a_lasso_keeps_the_fill_inside_it() {
    let mut app = desert();
    keys(&mut app, &[Key::O]);
    stroke(&mut app, &[(0, 0), (0, 3), (1, 3), (1, 1), (3, 1), (3, 0)]);
    keys(&mut app, &[Key::F]);
    assert!(app.shows("Paints only inside the selection") && app.shows("12 tiles selected"));
    let toolbox = &app.model().open().unwrap().toolbox;
    assert_eq!(
        [0, 5].map(|column| toolbox.is_barred_from(app.map(), Position::new(3, column))),
        [false, true]
    );
    stroke(&mut app, &[(0, 0)]);
    assert_eq!(picture(&app), "hhhh.. hhhh.. hh.... hh....");
}

#[test]
fn a_selection_is_added_to_subtracted_from_reshaped_and_counted() {
    let mut app = editing(&island());
    keys(&mut app, &[Key::W]);
    stroke(&mut app, &[(1, 1)]);
    press_with(&mut app, Modifiers::SHIFT, (2, 3));
    assert_eq!(selected(&app), 3);
    press_with(&mut app, Modifiers::COMMAND, (2, 1));
    assert_eq!(selected(&app), 1);
    app.click("Grow the selection");
    app.click("Statistics of the selection");
    assert!(app.shows("4 tiles of 3 kinds"));
    app.press(Modifiers::COMMAND, Key::E);
    app.press(Modifiers::SHIFT, Key::I);
    assert!(app.shows("8 tiles selected"));
    app.press(Modifiers::COMMAND, Key::A);
    app.press(Modifiers::SHIFT, Key::S);
    assert_eq!(selected(&app), 2);
}

#[test]
fn a_wand_on_a_large_map_answers_from_a_worker_and_is_no_edit() {
    let size = Size::new(1025, 1024);
    let mut app = Driver::new();
    app.send(Command::show(LoadedMap::unsaved(
        "sea",
        Map::filled(classic(), size, tile(&classic(), "ocean")),
    )));
    app.send(ToolCommand::ToggleEditing);
    keys(&mut app, &[Key::W]);
    app.send(ToolCommand::Press { place: Cell::default(), shift: false, control: false });
    assert_eq!((selected(&app), app.model().open().unwrap().document().undoable()), (size.cells(), None));
}

#[test]
fn the_matches_of_a_search_are_selected_or_changed_in_one_step() {
    let mut app = Driver::with_map(&example());
    app.press(Modifiers::COMMAND, Key::F);
    app.type_into("Query", "metals");
    app.click("Change them…");
    assert!(app.shows("3 matching tiles"));
    app.click("Remove Metals");
    app.click("Desert");
    app.set_number("Share", 67);
    assert!(app.shows("Changes 2 of 3 matching tiles"));
    app.click("Change");
    assert!(app.shows("Changed 2 tiles.") && picture(&app).matches('D').count() == 2);
    app.click("Undo");
    assert_eq!(app.map(), &example());
    app.click("Select the matches");
    app.press(Modifiers::COMMAND, Key::F);
    app.type_into("Query", "luxury");
    app.click("Add the matches to the selection");
    assert_eq!(selected(&app), 4);
    app.press(Modifiers::COMMAND, Key::F);
    app.type_into("Query", "luxury");
    app.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::M);
    assert_eq!(selected(&app), 2, "the key works while the search box has the keyboard");
}

#[test]
fn a_mistake_in_the_dialog_changes_nothing() {
    let mut app = editing(&example());
    app.menu("Edit", "Change tiles…");
    app.click("Add Plants");
    app.type_into("Tiles that match", "hils");
    keys(&mut app, &[Key::Enter]);
    assert!(app.shows("did you mean \"hills\"") && app.map() == &example());
}

#[test]
fn the_brush_keeps_to_land_and_offers_to_clear_what_it_floods() {
    let mut app = editing(&island());
    app.click("Limit or scatter");
    app.click("On land");
    stroke(&mut app, &[(2, 0), (2, 3)]);
    assert_eq!(picture(&app), "oooo oHGo o.o.");
    app.click("Ocean");
    stroke(&mut app, &[(1, 0), (1, 3)]);
    assert!(app.shows("on 1 tile: Metals"));
    app.click("Clear them");
    assert_eq!((picture(&app).as_str(), app.shows("Clear them")), ("oooo ooOo o.o.", false));
}

#[test]
fn each_stroke_of_the_scatter_brush_paints_more() {
    let mut app = desert();
    app.click("Limit or scatter");
    app.set_number("Scatter", 30);
    app.click("Rectangle");
    let counts = [(); 2].map(|()| {
        stroke(&mut app, &[(0, 0), (3, 5)]);
        picture(&app).matches('h').count()
    });
    assert!(0 < counts[0] && counts[0] < counts[1] && counts[1] < 24, "{counts:?}");
}

#[test]
fn an_island_goes_to_another_tab_turned_and_without_its_sea() {
    let mut app = editing(&island());
    app.press(Modifiers::COMMAND, Key::A);
    app.click("Copy");
    let blank = Map::filled(classic(), Size::new(4, 6), tile(&classic(), "desert"));
    app.send(Command::show(LoadedMap::unsaved("other", blank)));
    app.menu("Edit", "Paste");
    app.click("Paste only land");
    keys(&mut app, &[Key::Z]);
    stroke(&mut app, &[(1, 1)]);
    assert_eq!(picture(&app), "...... hH.... .G.... m.....");
}

#[test]
fn a_cut_takes_only_the_shape_and_says_whose_start_it_drowned() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 4\n#@start 1 2 Ann\nhills\ndesert\nocean animals\nhills\n");
    app.click("Edit the map");
    app.press(Modifiers::SHIFT, Key::W);
    stroke(&mut app, &[(0, 0)]);
    app.click("Cut");
    assert_eq!((picture(&app).as_str(), selected(&app), app.map().markers().count()), ("ooOh", 0, 1));
    assert!(app.shows("The start of Ann is left on impassable ground."));
}

#[test]
fn the_keys_alone_draw_a_lasso() {
    let mut app = desert();
    keys(&mut app, &[Key::O, Key::Space, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight]);
    keys(&mut app, &[Key::ArrowRight, Key::Space]);
    assert_eq!(selected(&app), 6);
}

#[test]
fn the_brush_mirrors_for_four_players() {
    let mut app = desert();
    app.click("Mirror both ways, for four players");
    stroke(&mut app, &[(0, 1)]);
    assert_eq!(picture(&app), ".h..h. ...... ...... .h..h.");
}

#[test]
fn the_whole_map_is_turned_or_mirrored_from_one_dialog() {
    let mut app = editing(&island());
    app.menu("Edit", "Turn, flip or mirror the map…");
    app.click("Mirror left and right");
    assert!(app.shows("Changes 3 tiles."));
    app.click("Apply");
    assert_eq!(picture(&app), "oooo oHHo ohho");
    app.menu("Edit", "Turn, flip or mirror the map…");
    app.click("Apply");
    assert_eq!(picture(&app), "ooo hHo hHo ooo");
}

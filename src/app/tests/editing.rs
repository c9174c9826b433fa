//! The editor, through the window.

use eframe::egui::{Event, Key, Modifiers, PointerButton, ViewportCommand};
use egui_kittest::kittest::Queryable as _;

use super::Driver;
use crate::grid::{Position, Size};
use crate::model::{Command, LoadedMap, RulesCommand};
use crate::world::Map;
use crate::world::fixtures::{classic, custom, example, tile};

const HILL: &str = "1 2\nhills # mine\ndesert\n";

pub fn editing(map: &Map) -> Driver {
    let mut app = Driver::with_map(map);
    app.click("Edit the map");
    app
}

/// A desert of 4 × 6 in the editor, with hills on the brush.
pub fn desert() -> Driver {
    let mut app = editing(&Map::filled(classic(), Size::new(4, 6), tile(&classic(), "desert")));
    app.click("Hills");
    app
}

/// Each terrain's first letter, a capital if the tile has resources, and a dot for bare desert.
pub fn picture(app: &Driver) -> String {
    let map = app.map();
    let letter =
        |&tile| match (&map.rules().terrain_of(tile).code()[..1], map.rules().resources_of(tile).count()) {
            ("d", 0) => ".".to_owned(),
            (letter, 0) => letter.to_owned(),
            (letter, _) => letter.to_uppercase(),
        };
    Vec::from_iter((0..map.rows()).map(|row| String::from_iter(map.row(row).iter().map(letter)))).join(" ")
}

pub fn stroke(app: &mut Driver, tiles: &[(usize, usize)]) {
    let points = Vec::from_iter(tiles.iter().map(|&(row, column)| app.tile(row, column)));
    app.drag(&points, PointerButton::Primary);
}

pub fn keys(app: &mut Driver, keys: &[Key]) {
    keys.iter().for_each(|&key| app.press(Modifiers::NONE, key));
}

/// Lets a few seconds pass, in which unsaved work is written away.
fn wait(app: &mut Driver) {
    app.run_steps(16);
}

#[test]
fn nothing_paints_until_editing_is_turned_on() {
    let mut app = Driver::with_map(&example());
    keys(&mut app, &[Key::B, Key::Space]);
    stroke(&mut app, &[(0, 0)]);
    assert_eq!(app.map(), &example());
}

#[test]
fn a_stroke_leaves_no_gap_and_is_one_step() {
    let mut app = desert();
    stroke(&mut app, &[(0, 0), (0, 5), (3, 5)]);
    assert_eq!(picture(&app), "hhhhhh .....h .....h .....h");
    app.press(Modifiers::COMMAND, Key::Z);
    assert!(!app.has_edits() && app.shows("Undid the brush stroke."));
    app.press(Modifiers::COMMAND, Key::Y);
    assert_eq!(picture(&app), "hhhhhh .....h .....h .....h");
}

#[test]
fn a_stroke_from_outside_is_a_step_of_its_own_and_does_not_run_along_the_edge() {
    let mut app = desert();
    stroke(&mut app, &[(3, 0)]);
    let above = app.tile(0, 0) - app.tile(1, 0);
    app.drag(
        &[app.tile(0, 0) + above * 0.6, app.tile(0, 4) + above * 0.6, app.tile(1, 4)],
        PointerButton::Primary,
    );
    assert_eq!(picture(&app), "....h. ....h. ...... h.....");
    app.click("Undo");
    assert_eq!(picture(&app), "...... ...... ...... h.....");
}

#[test]
fn the_brush_has_a_width_a_tip_and_a_mirror() {
    let mut app = desert();
    keys(&mut app, &[Key::CloseBracket, Key::CloseBracket, Key::M]);
    stroke(&mut app, &[(1, 0)]);
    assert_eq!(picture(&app), "h....h hh..hh h....h ......");
    app.click("Square brush");
    app.click("No mirror");
    stroke(&mut app, &[(3, 2)]);
    assert_eq!(picture(&app), "h....h hh..hh hhhh.h .hhh..");
}

#[test]
fn rectangles_and_fills_add_and_remove_resources() {
    let mut app = desert();
    app.click("Rectangle");
    stroke(&mut app, &[(2, 2), (0, 1)]);
    app.click("Metals");
    app.click("Fill");
    stroke(&mut app, &[(1, 1)]);
    assert_eq!(picture(&app), ".HH... .HH... .HH... ......");
    keys(&mut app, &[Key::B, Key::E]);
    assert!(app.shows("Removes Metals"));
    stroke(&mut app, &[(1, 0), (1, 5)]);
    assert_eq!(picture(&app), ".HH... .hh... .HH... ......");
}

#[test]
fn the_picker_takes_a_whole_tile_and_hands_back_the_brush() {
    let mut app = editing(&example());
    app.click("Picker");
    stroke(&mut app, &[(1, 1)]);
    stroke(&mut app, &[(0, 1)]);
    assert_eq!(app.map()[Position::new(0, 1)], tile(&classic(), "hills metals luxury"));
}

#[test]
fn the_hand_and_the_other_buttons_do_not_paint() {
    let mut app = desert();
    app.drag(&[app.tile(0, 0), app.tile(0, 1)], PointerButton::Middle);
    app.click("Pan and inspect");
    let before = app.tile(1, 1);
    stroke(&mut app, &[(1, 1), (1, 2), (2, 2)]);
    assert!(app.tile(1, 1) != before && !app.has_edits());
}

#[test]
fn a_selection_is_flipped_copied_and_pasted() {
    let mut app = desert();
    stroke(&mut app, &[(0, 0), (0, 1)]);
    app.click("Select");
    stroke(&mut app, &[(0, 0), (0, 2)]);
    app.click("Flip left to right");
    app.click("Copy");
    app.click("Paste");
    stroke(&mut app, &[(2, 4)]);
    keys(&mut app, &[Key::X]);
    stroke(&mut app, &[(3, 4)]);
    assert_eq!(picture(&app), ".hh... ...... ....hh ...hh.");
    keys(&mut app, &[Key::Escape, Key::Period]);
    app.press(Modifiers::SHIFT, Key::F);
    assert_eq!(picture(&app), "mmm... ...... ....hh ...hh.");
}

#[test]
fn the_text_of_a_map_is_pasted_if_these_rules_have_its_codes() {
    let mut app = desert();
    app.event(Event::Paste("1 2\nocean\nhills metals\n".to_owned()));
    stroke(&mut app, &[(0, 0)]);
    assert_eq!(picture(&app), "oH.... ...... ...... ......");
    app.event(Event::Paste("1 1\ntundra\n".to_owned()));
    app.settle();
    assert!(app.shows("cannot be pasted") && app.shows("\"tundra\""));
}

#[test]
fn the_keyboard_alone_paints() {
    let mut app = desert();
    keys(&mut app, &[Key::Space, Key::R, Key::Period, Key::ArrowLeft, Key::Space]);
    keys(&mut app, &[Key::ArrowLeft, Key::ArrowUp, Key::Space]);
    assert_eq!(picture(&app), "...... .mm... .mmh.. ......");
}

#[test]
fn the_palette_follows_the_rules() {
    let mut app = editing(&Map::filled(custom(), Size::new(1, 2), tile(&custom(), "lake")));
    keys(&mut app, &[Key::Comma]);
    stroke(&mut app, &[(0, 0)]);
    assert_eq!(app.map()[Position::new(0, 0)], tile(&custom(), "lake blight"));

    let mut app = desert();
    app.click("Pollution");
    app.send(RulesCommand::Use("coin".to_owned()));
    assert!(app.shows("Adds Pollution"));
}

#[test]
fn a_new_map_is_painted_and_saved_in_the_strict_format() {
    let mut app = Driver::new();
    app.press(Modifiers::COMMAND, Key::N);
    app.set_number("Rows", "9000");
    app.set_number("Columns", "9000");
    assert!(app.shows("past the limit"));
    app.set_number("Rows", "1");
    app.set_number("Columns", "2");
    keys(&mut app, &[Key::Enter]);
    stroke(&mut app, &[(0, 1)]);
    app.press(Modifiers::COMMAND, Key::S);
    app.browse_to("new.map4x");
    assert_eq!(app.read("new.map4x"), "1 2\nocean\ndesert\n");
}

#[test]
fn a_resize_asks_before_it_drops_comments() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 2\nhills # west\ndesert # east\n");
    app.menu("Edit", "Resize…");
    app.event(Event::Text("2".to_owned()));
    app.settle();
    app.set_number("Columns", "1");
    app.click("Top right");
    app.click("Resize");
    assert!(app.shows("Drop 1 comment from the file?") && !app.has_edits());
    app.click("Resize anyway");
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("a.map4x"), "2 1\ndesert # east\nocean\n");
}

#[test]
fn after_a_kill_the_work_is_offered_until_it_is_saved() {
    let mut app = desert();
    stroke(&mut app, &[(0, 0)]);
    stroke(&mut app, &[(3, 5)]);
    wait(&mut app);
    assert!(!app.sibling().shows("Restore"), "it is not another running copy's to take");

    let mut app = app.restart();
    app.click("Later");
    for _ in 0..2 {
        app = app.restart();
        app.click("Restore");
        assert_eq!((picture(&app).as_str(), app.has_edits()), ("h..... ...... ...... .....h", true));
    }
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.read("map.map4x").starts_with("4 6\nhills\n"));
    assert!(!app.restart().shows("Restore"));
}

#[test]
fn restored_work_does_not_replace_a_newer_file_unasked() {
    let mut app = desert();
    stroke(&mut app, &[(0, 0)]);
    let mut app = app.restart();
    app.write("map.map4x", "1 1\nocean\n");
    app.click("Restore");
    app.click("Decide later");
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.shows("Replace the newer map?"));
}

#[test]
fn work_that_was_undone_given_up_or_discarded_is_not_offered() {
    let endings: [fn(Driver) -> Driver; 3] = [
        |mut app| {
            app.click("Undo");
            app
        },
        |mut app| {
            app.send(Command::quit());
            app.click("Don't save");
            app
        },
        |app| {
            let mut app = app.restart();
            app.click("Discard it");
            app
        },
    ];
    for end in endings {
        let mut app = desert();
        stroke(&mut app, &[(0, 0)]);
        assert!(!end(app).restart().shows("Restore"));
    }
}

#[test]
fn restoring_beside_a_map_with_edits_loses_neither() {
    let mut first = desert();
    stroke(&mut first, &[(0, 0)]);
    let mut app = first.restart();
    app.send(Command::show(LoadedMap::unsaved("other", example())));
    app.click("Restore");
    assert_eq!(app.tabs(), "other >map");
    app.click("Tab other");
    assert_eq!(app.map(), &example());
    assert!(app.restart().shows("unsaved work on 1 more map"));
}

#[test]
fn the_user_is_told_if_work_cannot_be_kept() {
    let mut app = desert();
    app.write("data/recovery", "a file in the folder's place");
    stroke(&mut app, &[(0, 0)]);
    assert!(app.shows("not safe from a crash"));
}

#[test]
fn cutting_leaves_water_and_is_one_step() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 1\nhills metals\n");
    let before = app.map().clone();
    [Key::E, Key::A, Key::X].into_iter().for_each(|key| app.press(Modifiers::COMMAND, key));
    assert_eq!((app.first_terrain(), app.map().row(0)[0].resource_count()), ("ocean", 0));
    app.press(Modifiers::COMMAND, Key::V);
    app.press(Modifiers::NONE, Key::Space);
    assert_eq!(*app.map(), before);
    (0..2).for_each(|_| app.press(Modifiers::COMMAND, Key::Z));
    assert!(app.shows("Undid the cut.") && !app.has_edits());
}

#[test]
fn a_click_with_ctrl_picks_a_tile() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.press(Modifiers::COMMAND, Key::E);
    let (pos, button, modifiers) = (app.tile(0, 0), PointerButton::Primary, Modifiers::COMMAND);
    app.hover_at(pos);
    app.event(Event::PointerButton { pos, button, pressed: true, modifiers });
    app.settle();
    assert!(app.shows("Paints Hills") && !app.has_edits());
}

#[test]
fn the_paste_button_asks_for_the_systems_clipboard() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.press(Modifiers::COMMAND, Key::E);
    app.get_by_label("Paste").click();
    app.step();
    let mut commands = app.output().viewport_output.values().flat_map(|viewport| &viewport.commands);
    assert!(commands.any(|command| *command == ViewportCommand::RequestPaste));
}

//! Nothing is lost to a second copy, a hidden window, a signal or quick fingers.

use eframe::App as _;
use eframe::egui::{Event, Key, Modifiers, RawInput};

use super::{Driver, painting};
use crate::grid::Size;
use crate::model::editing::{EditCommand, SelectCommand, ToolCommand};
use crate::model::{Command, FileCommand, TabCommand};
use crate::world::fixtures::{classic, map, tile};

const ONE_TILE: &str = "1 1\nhills\n";

#[test]
fn two_copies_keep_each_others_settings_and_recent_files() {
    let mut first = Driver::new();
    first.open("a.map4x", ONE_TILE);
    let mut second = first.sibling();
    first.send(first.model().settings.with(|settings| settings.grid = true));
    first.open("b.map4x", ONE_TILE);
    second.send(second.model().settings.with(|settings| settings.minimap = false));
    second.open("c.map4x", ONE_TILE);
    let third = first.sibling();
    let settings = &third.model().settings;
    assert!(settings.grid && !settings.minimap);
    assert_eq!(settings.recent, ["c.map4x", "b.map4x", "a.map4x"].map(|name| third.path(name)));
}

fn paint(line: &str) -> EditCommand {
    painting(Size::new(1, 1).area(), line)
}

/// The one tile of each map that the next start offers.
fn recovered(app: Driver) -> Vec<String> {
    let mut app = app.restart();
    while app.shows("Restore your work") {
        app.click("Restore");
    }
    let maps = app.model().tabs.all().iter().map(|open| open.map());
    let mut codes = Vec::from_iter(maps.map(|map| map.rules().terrain_of(map.row(0)[0]).code().to_owned()));
    codes.sort();
    codes
}

#[test]
fn the_crash_copy_is_written_while_the_window_is_hidden() {
    let mut app = Driver::new();
    app.open("a.map4x", ONE_TILE);
    app.send(paint("ocean"));
    app.state_mut().handle(paint("desert"));
    app.stay_hidden();
    assert_eq!(recovered(app), ["desert"]);
}

#[test]
fn an_end_without_warning_keeps_every_tab_as_the_user_saw_it() {
    let ends: [fn(&mut Driver); 2] = [
        |app| app.state_mut().on_exit(None),
        |app| {
            let (signal, signals) = std::sync::mpsc::channel();
            app.state_mut().signals = Some(signals);
            signal.send(std::sync::mpsc::channel().0).unwrap();
            app.state_mut().heed_signal();
        },
    ];
    for end in ends {
        let mut app = Driver::new();
        app.open("a.map4x", ONE_TILE);
        app.open("b.map4x", ONE_TILE);
        app.state_mut().handle(paint("desert"));
        app.state_mut().handle(TabCommand::Step(1));
        app.state_mut().handle(paint("ocean"));
        app.state_mut().handle(super::slow_edits::dressing());
        end(&mut app);
        assert_eq!(recovered(app), ["desert", "ocean"]);
    }
}

#[test]
fn the_only_good_copy_is_neither_closed_unasked_nor_lost_in_a_crash() {
    let mut app = Driver::new();
    app.open("a.map4x", ONE_TILE);
    app.state_mut().handle(paint("ocean"));
    app.send(FileCommand::Save(None));
    app.write("a.map4x", "");
    app.send(Command::quit());
    assert!(app.shows("the only good copy") && !app.state().is_quitting);
    assert_eq!(recovered(app), ["ocean"]);
}

#[test]
fn a_file_that_is_mended_needs_no_crash_copy() {
    let mut app = Driver::new();
    app.open("a.map4x", ONE_TILE);
    app.write("a.map4x", "");
    app.write("a.map4x", "1 1\nocean\n");
    assert!(recovered(app).is_empty());
}

/// Has all of `keys`, which are parted by spaces, arrive in one frame.
fn type_at_once(app: &mut Driver, keys: &str) {
    let mut input = RawInput::default();
    for word in keys.split(' ') {
        let (modifiers, name) =
            word.strip_prefix("Ctrl+").map_or((Modifiers::NONE, word), |name| (Modifiers::COMMAND, name));
        let key = Key::from_name(name).unwrap();
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        input.events.push(event(true));
        input.events.extend((word.len() == 1).then(|| Event::Text(word.to_owned())));
        input.events.push(event(false));
    }
    let ctx = app.ctx.clone();
    for _ in 0..3 * keys.split(' ').count() {
        app.state_mut().raw_input_hook(&ctx, &mut input);
        app.input_mut().events.append(&mut input.events);
        app.step();
    }
    app.settle();
}

#[test]
fn keys_that_arrive_together_act_in_order() {
    let mut app = Driver::with_map(&map(&classic(), 2, &["hills", "desert"]));
    type_at_once(&mut app, "Ctrl+E Ctrl+A x Ctrl+Z x x x Ctrl+R 2 3 Tab 4 5 Enter");
    assert_eq!(app.map().size(), Size::new(23, 45));
    assert_eq!(app.map().row(0)[..2], ["desert", "hills"].map(|line| tile(&classic(), line)));
}

#[test]
fn a_side_past_the_limit_is_refused_with_the_limit() {
    let mut app = Driver::with_map(&map(&classic(), 1, &["hills"]));
    type_at_once(&mut app, "Ctrl+R Tab 8 1 9 2 0 0 0 Enter");
    assert!(app.shows("8,192,000 tiles is past the limit of 65,535"));
    assert_eq!(app.map().size(), Size::new(1, 1));
    app.set_number("Rows", "many");
    assert!(app.shows("A whole number from 1 to 65,535"));
}

#[test]
fn typing_replaces_the_suggested_name() {
    let mut app = Driver::with_map(&map(&classic(), 1, &["hills"]));
    app.send(FileCommand::SaveAs(None));
    type_at_once(&mut app, "v a l e Enter");
    assert_eq!(app.read("vale.map4x"), ONE_TILE);
}

#[test]
fn a_paste_that_was_pressed_before_the_cut_was_done_brings_what_was_cut() {
    let mut app = Driver::with_map(&map(&classic(), 2, &["hills", "desert"]));
    app.send(ToolCommand::ToggleEditing);
    app.send(SelectCommand::All);
    let events = vec![Event::Cut, Event::Paste("1 1\nmountain\n".to_owned())];
    let (ctx, mut input) = (app.ctx.clone(), RawInput { events, ..RawInput::default() });
    for _ in 0..4 {
        app.state_mut().raw_input_hook(&ctx, &mut input);
        app.input_mut().events.append(&mut input.events);
        app.step();
    }
    assert_eq!(app.model().status, "Pasting 1 × 2 tiles.");
}

#[test]
fn saving_as_a_file_that_another_tab_has_leaves_one_tab_on_it_and_loses_no_edits() {
    let mut app = Driver::new();
    app.open("a.map4x", ONE_TILE);
    app.send(paint("desert"));
    app.open("b.map4x", "1 1\nocean\n");
    app.send(FileCommand::SaveTo(app.path("a.map4x"), None));
    assert!(app.shows("open in another tab") && app.read("a.map4x") == ONE_TILE);
    app.click("Cancel");
    app.send(TabCommand::Step(1));
    app.send(FileCommand::SaveTo(app.path("b.map4x"), None));
    assert_eq!((app.tabs(), app.read("b.map4x")), (">b".to_owned(), "1 1\ndesert\n".to_owned()));
}

//! Saving, and closing or quitting with work unsaved.

use eframe::egui::{Key, Modifiers};

use super::{Driver, HILL, SEA};
use crate::grid::Size;
use crate::model::exchange::{ExchangeCommand, Export};
use crate::model::samples::Sample;
use crate::model::{Command, FileCommand, LoadedMap, Origin, TabCommand};
use crate::world::fixtures::example;

#[test]
fn closing_a_map_or_quitting_asks_about_edits() {
    let mut app = Driver::with_edits();
    app.press(Modifiers::COMMAND, Key::W);
    app.click("Cancel");
    app.press(Modifiers::COMMAND, Key::Q);
    app.click("Cancel");
    assert!(app.has_edits() && !app.state().is_quitting);

    app.open("b.map4x", SEA);
    app.click("Close a");
    app.click("Don't save");
    assert_eq!(app.first_terrain(), "ocean");
    app.press(Modifiers::COMMAND, Key::Q);
    assert!(app.state().is_quitting);
}

#[test]
fn a_map_never_saved_is_saved_somewhere_before_it_closes() {
    let mut app = Driver::new();
    app.send(Command::show(LoadedMap::unsaved("draft", example())));
    app.open("b.map4x", SEA);
    app.click("Close draft");
    app.click("Save");
    app.browse_to("mine");
    assert!(app.read("mine.map4x").starts_with("3 4"));
    assert_eq!(app.map().size(), Size::new(1, 2));
}

#[test]
fn saving_a_sample_asks_where_and_before_replacing_a_file() {
    let mut app = Driver::new();
    app.write("b.map4x", SEA);
    app.click("Sample example");
    app.press(Modifiers::COMMAND, Key::S);
    app.browse_to("b");
    assert_eq!(app.read("b.map4x"), SEA);
    app.click("Replace");
    let sample = Sample::all().find(|sample| sample.title() == "example").unwrap();
    assert_eq!(app.read("b.map4x").as_bytes(), sample.bytes());
    assert_eq!(*app.origin(), Origin::File(app.path("b.map4x")));
}

#[test]
fn a_failed_save_keeps_the_edits_and_offers_save_as() {
    let mut app = Driver::with_edits();
    let mut permissions = app.path("a.map4x").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(app.path("a.map4x"), permissions).unwrap();
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.shows("read-only") && app.has_edits());
    app.click("Save As…");
    app.browse_to("copy.map4x");
    assert_eq!((app.read("copy.map4x").as_str(), app.has_edits()), (HILL, false));
}

#[test]
fn a_map_that_arrives_late_is_not_saved_in_the_place_of_the_last() {
    let late = || Command::show(LoadedMap::unsaved("late", example()));
    for is_dialog_up in [false, true] {
        let mut app = Driver::new();
        app.open("a.map4x", HILL);
        app.state_mut().handle(FileCommand::SaveAs(None));
        if is_dialog_up {
            app.settle();
        }
        app.send(late());
        app.browse_to("copy.map4x");
        assert_eq!((app.read("copy.map4x").as_str(), app.tabs().as_str()), (HILL, "copy >late"));
    }
}

#[test]
fn a_map_that_was_closed_behind_its_file_dialog_is_not_written() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    let id = app.model().open().unwrap().id;
    app.send(FileCommand::SaveAs(None));
    app.send(TabCommand::Close(id));
    app.send(Command::show(LoadedMap::unsaved("late", example())));
    app.browse_to("copy.map4x");
    assert!(app.shows("Nothing was written") && !app.path("copy.map4x").exists());
}

#[test]
fn quitting_and_saving_again_wait_for_a_save_under_way() {
    let mut app = Driver::with_edits();
    for name in ["first.map4x", "second.map4x"] {
        let path = app.path(name);
        app.state_mut().handle(FileCommand::SaveTo(path, None));
    }
    app.send(Command::quit());
    assert!(app.read("second.map4x") == HILL && app.state().is_quitting);
}

#[test]
fn quitting_waits_for_an_export_and_for_the_news_of_its_failure() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    let path = app.path("missing/a.csv");
    let id = app.model().open().unwrap().id;
    app.state_mut().handle(ExchangeCommand::Write(
        id,
        Export::new(crate::format::table::writer_for("a.csv".as_ref()).unwrap()),
        path,
    ));
    app.send(Command::quit());
    app.click("Wait, then quit");
    assert!(app.shows("was not exported") && !app.state().is_quitting);
    app.click("Close");
    assert!(app.state().is_quitting);
}

//! Another program changes or moves the open map's file.

use eframe::egui::{Key, Modifiers};

use super::{Driver, HILL, SEA};

impl Driver {
    /// Renames a file as another program would.
    fn rename(&mut self, from: &str, to: &str) {
        let paths = [from, to].map(|name| self.path(name));
        std::fs::rename(&paths[0], &paths[1]).unwrap();
        self.state_mut().files_changed(&paths.into());
        self.settle();
    }
}

#[test]
fn a_change_from_outside_reloads_in_place_and_a_half_written_file_changes_nothing() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.press(Modifiers::NONE, Key::Minus);
    let place = app.tile(0, 0);
    app.write("a.map4x", "1 2\noce");
    assert!(app.first_terrain() == "hills" && app.shows("last good state"));
    app.write("a.map4x", SEA);
    assert!(app.first_terrain() == "ocean" && !app.shows("last good state"));
    assert_eq!(app.tile(0, 0), place);
}

#[test]
fn a_change_from_outside_asks_before_edits_are_lost() {
    for (choice, terrain, edited) in [("Keep my edits", "hills", true), ("Reload", "ocean", false)] {
        let mut app = Driver::with_edits();
        app.write("a.map4x", SEA);
        assert_eq!(app.first_terrain(), "hills");
        app.click(choice);
        assert_eq!((app.first_terrain(), app.has_edits()), (terrain, edited));
    }
}

#[test]
fn saving_over_a_change_from_outside_asks_first() {
    let mut app = Driver::with_edits();
    app.write("a.map4x", SEA);
    app.click("Decide later");
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("a.map4x"), SEA);
    app.click("Replace");
    assert_eq!((app.read("a.map4x").as_str(), app.has_edits()), (HILL, false));
}

#[test]
fn a_map_whose_file_is_gone_is_not_closed_unasked() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.rename("a.map4x", "moved");
    assert!(app.shows("file is gone"));
    app.rename("moved", "a.map4x");
    assert!(app.has_no_banner());

    app.rename("a.map4x", "moved");
    app.press(Modifiers::COMMAND, Key::Q);
    assert!(app.shows("the only copy") && !app.state().is_quitting);
    app.click("Save");
    assert!(app.read("a.map4x") == HILL && app.state().is_quitting);
}

#[test]
fn a_question_about_a_map_does_not_outlive_it() {
    let mut app = Driver::with_edits();
    app.open("b.map4x", SEA);
    app.click("Close a");
    app.write("a.map4x", "1 1\ndesert\n");
    app.click("Don't save");
    assert!(app.first_terrain() == "ocean" && !app.model().is_asking());
}

#[test]
fn a_reload_is_a_step_that_can_be_undone() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.write("a.map4x", SEA);
    assert_eq!((app.first_terrain(), app.has_edits()), ("ocean", false));
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!((app.first_terrain(), app.has_edits()), ("hills", true));
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("a.map4x"), HILL);
}

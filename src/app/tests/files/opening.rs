//! Opening a file, good or bad.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key, Modifiers};

use super::{Driver, HILL, SEA};

#[test]
fn without_a_system_dialog_the_in_app_browser_opens_a_map() {
    let mut app = Driver::new();
    app.write("deep/a.map4x", HILL);
    app.press(Modifiers::COMMAND, Key::O);
    app.browse_to("nowhere.map4x");
    assert!(app.shows("There is no file"));
    app.click("deep/");
    app.click("a.map4x");
    assert_eq!(app.first_terrain(), "hills");
}

#[test]
fn the_in_app_browser_says_why_a_folder_looks_empty() {
    let mut app = Driver::new();
    app.write("deep/notes.txt", "");
    app.press(Modifiers::COMMAND, Key::O);
    assert!(!app.shows("files here"));
    app.click("deep/");
    assert!(app.shows("No .map4x"));
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut app = Driver::new();
    app.write("a.map4x", SEA);
    let file = Arc::new(Dropped(app.path("a.map4x")));
    app.input_mut().dropped_files.push(file);
    app.settle();
    assert_eq!(app.first_terrain(), "ocean");
}

#[test]
fn a_bad_file_shows_its_problems_and_the_open_map_stays() {
    let mut app = Driver::with_edits();
    app.open("bad.map4x", "1 2\nocean\nhills metls # oops\n");
    for text in ["Cannot open \"bad\"", "Line 3, column 7", "hills metls # oops", "\"metals\""] {
        assert!(app.shows(text), "{text}");
    }
    app.press(Modifiers::NONE, Key::Escape);
    assert!(!app.model().is_asking() && app.first_terrain() == "hills" && app.has_edits());
}

#[test]
fn warnings_are_shown_without_getting_in_the_way() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 1\nhills metals metals\n");
    assert!(app.shows("opened with warnings") && !app.model().is_asking());
    app.click("Dismiss");
    assert!(!app.shows("opened with warnings"));
}

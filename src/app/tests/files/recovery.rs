//! The copies that keep unsaved work.

use super::Driver;
use crate::model::{Command, FileCommand, LoadedMap};
use crate::world::fixtures::example;

#[test]
fn the_work_of_a_copy_that_dies_just_after_the_start_is_offered_once() {
    let dying = Driver::with_edits();
    let mut app = dying.sibling();
    drop(dying);
    app.run_steps(10);
    app.click("Later");
    app.run_steps(20);
    assert!(!app.model().is_asking());
}

#[test]
fn saving_ends_the_warning_that_work_cannot_be_kept() {
    let mut app = Driver::new();
    app.write("data/recovery", "a file in the folder's place");
    app.send(Command::show(LoadedMap::unsaved("draft", example())));
    assert!(app.shows("not safe from a crash"));
    app.send(FileCommand::SaveTo(app.path("a.map4x"), None));
    assert!(app.has_no_banner());
}

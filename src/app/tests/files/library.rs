//! The list of maps and samples.

use egui_kittest::kittest::Queryable as _;

use super::{Driver, HILL, SEA};
use crate::model::Origin;
use crate::model::samples::Sample;
use crate::world::fixtures::example;

#[test]
fn the_window_starts_by_asking_for_a_map_and_every_sample_opens() {
    let mut app = Driver::new();
    assert!(app.shows("Choose a map"));
    app.click("Sample example");
    assert_eq!(*app.map(), example());
    // The list scrolls in a lower window.
    app.set_size(eframe::egui::vec2(1280.0, 1000.0));
    app.settle();
    for sample in Sample::all() {
        app.get_by_label_contains(&format!("{} ", sample.title())).click();
        app.settle();
        assert_eq!(*app.origin(), Origin::Sample(sample));
        assert!(app.has_no_banner());
    }
}

#[test]
fn a_missing_desktop_folder_is_named_and_can_be_created() {
    let mut app = Driver::new();
    let folder = app.path("Desktop").join("map4xfiles");
    assert!(app.shows(&folder.display().to_string()));
    app.click("Create it");
    assert!(folder.is_dir() && !app.shows("No Desktop folder"));
}

#[test]
fn the_list_follows_both_folders_and_can_be_filtered() {
    let mut app = Driver::new();
    app.write("Desktop/map4xfiles/Alps.MAP4X", HILL);
    app.write("map4xfiles/baltic.map4x", SEA);
    app.write("map4xfiles/notes.txt", SEA);
    assert!(app.shows("Alps 1 × 2") && app.shows("baltic 1 × 2") && !app.shows("notes"));
    app.type_into("Filter the maps", "ALP");
    assert!(!app.shows("baltic 1 × 2"));
    app.click("Alps 1 × 2");
    assert_eq!(app.first_terrain(), "hills");
}

#[test]
fn a_sample_that_is_also_a_file_is_listed_once() {
    let mut app = Driver::new();
    let sample = Sample::all().find(|sample| sample.title() == "example").unwrap();
    app.write("map4xfiles/example.map4x", sample.bytes());
    assert_eq!(app.get_all_by_label("example 3 × 4").count(), 1);
    app.click("Sample example");
    assert_eq!(app.origin().path(), Some(app.path("map4xfiles/example.map4x").as_path()));
}

#[test]
fn only_the_lines_in_view_of_5000_files_are_laid_out() {
    let mut app = Driver::new();
    app.write("map4xfiles/m0.map4x", HILL);
    (1..5000)
        .for_each(|number| std::fs::write(app.path(&format!("map4xfiles/m{number}.map4x")), HILL).unwrap());
    app.write("map4xfiles/m0.map4x", HILL);
    assert_eq!(app.model().library.groups[0].maps.len(), 5000);
    assert!(app.shows("m2 1 × 2") && !app.shows("m1000 1 × 2"), "numbers are sorted by size");
    assert!((10..50).contains(&app.get_all_by_label_contains("1 × 2").count()));
}

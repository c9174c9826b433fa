//! What the window says of files that are faulty before anyone opens them.

use super::driver::Driver;
use crate::world::fixtures::CUSTOM;

#[test]
fn the_list_marks_a_file_for_as_long_as_it_would_not_open() {
    let mut app = Driver::new();
    app.write("map4xfiles/slip.map4x", "1 2\nhills\nhils\n");
    app.write("map4xfiles/other.map4x", "1 1\nmeadow\n");
    assert!(app.shows("slip has errors") && app.shows("other has errors"));
    let trial = &app.model().library.groups[0].maps[1].trial;
    assert!(matches!(trial, Some(Err(fault)) if fault.starts_with("slip.map4x, line 3: unknown terrain")));

    app.write("map4xfiles/slip.map4x", "1 2\nhills\nhills\n");
    assert!(app.shows("slip 1 × 2") && app.shows("other has errors"));
    app.write("config/rules/tale.ron", CUSTOM);
    assert!(app.shows("other 1 × 1"));
}

#[test]
fn a_banner_names_the_file_and_line_of_a_typo() {
    let mut app = Driver::new();
    app.write("config/generator.ron", "(\nresources: {\"animals\": (on: {\"grasland\": 1})})");
    assert!(app.shows(r#"generator.ron, line 2: there is no terrain "grasland""#));
}

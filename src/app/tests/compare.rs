//! Comparing the map with its saved file, another tab or another file.

use eframe::egui::{Key, Modifiers};

use super::{Driver, painting};
use crate::grid::{Area, Position};
use crate::world::fixtures::example;

fn flood(driver: &mut Driver, row: usize, column: usize) {
    let position = Position::new(row, column);
    driver.send(painting(Area::spanning(position, position), "ocean"));
}

#[test]
fn the_comparison_with_the_saved_file_follows_edits_and_can_be_stepped_through() {
    let mut driver = Driver::with_map(&example());
    driver.press(Modifiers::COMMAND, Key::D);
    assert!(driver.shows("None of 12 tiles differs."));
    flood(&mut driver, 1, 1);
    flood(&mut driver, 2, 3);
    assert!(
        driver.shows("2 of 12 tiles differ.") && driver.shows("-10") && driver.shows("Go to row 3, column 4")
    );
    for (modifiers, row, column) in
        [(Modifiers::NONE, 1, 1), (Modifiers::NONE, 2, 3), (Modifiers::NONE, 1, 1), (Modifiers::SHIFT, 2, 3)]
    {
        driver.press(modifiers, Key::J);
        assert_eq!(driver.state().view.state.map.canvas.selected, Some(Position::new(row, column)));
    }
    driver.click("End the comparison");
    assert!(driver.model().open().unwrap().comparing.is_none() && !driver.shows("tiles differ"));
}

#[test]
fn a_flick_shows_the_old_version_until_the_next_edit() {
    let mut driver = Driver::with_map(&example());
    flood(&mut driver, 0, 0);
    driver.menu("Ask", "Compare with the saved file");
    let shown_old = |driver: &Driver| {
        let comparing = driver.model().open().unwrap().comparing.as_ref().unwrap();
        comparing.shown_old(driver.map()).map(|(old, _)| old.clone())
    };
    driver.press(Modifiers::NONE, Key::D);
    assert_eq!(shown_old(&driver), Some(example()));
    flood(&mut driver, 0, 1);
    assert_eq!(shown_old(&driver), None);
}

#[test]
fn a_tab_or_file_of_another_size_and_rules_can_be_the_old_version() {
    let mut driver = Driver::with_map(&example());
    driver.open("small.map4x", "1 2\nplains\nwater\n");
    driver.menu("Ask", "Compare with another map…");
    driver.click("The tab map");
    assert!(driver.shows("from 3 × 4 to 1 × 2") && driver.shows("2 of 2 tiles differ."));
    driver.click("Old");
    driver.write("smaller.map4x", "1 1\nplains\n");
    driver.click("Change");
    driver.click("Another file…");
    driver.browse_to("smaller.map4x");
    driver.click("Old");
    assert!(driver.shows("None of 1 tile differs."));
}

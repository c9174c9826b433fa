//! Nothing is lost to a second copy, a hidden window, a signal or quick fingers.

use super::Driver;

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

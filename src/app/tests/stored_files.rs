//! Maps and settings as each release stored them. Other stored files are tested beside their readers.

use eframe::egui::{Key, Modifiers};

use super::Driver;
use crate::fairness::Verdict;
use crate::grid::{Position, Shape, Tiling, Wrap};
use crate::world::{About, FreecivSetting, Marker, Team};

/// Opens `text` without a warning, and checks that saving it changes no byte.
fn opened(text: &str) -> Driver {
    let mut app = Driver::new();
    app.open("a.map4x", text);
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.has_no_banner() && app.map().rules().name() == "coin");
    assert_eq!(app.read("a.map4x"), text);
    assert_eq!(app.map().markers().labels, [Marker::new(Position::new(1, 0), "The Waste")]);
    app
}

#[test]
fn a_map_with_the_first_markers_opens_whole() {
    let app = opened(include_str!("../../../tests/fixtures/map-1.map4x"));
    let markers = app.map().markers();
    let starts = [Marker::new(Position::new(0, 1), "French, Belgian"), Marker::new(Position::new(1, 2), "")];
    assert_eq!(markers.starts, starts);
    assert_eq!(markers.tiling, Tiling::new(Shape::Square, Wrap { x: true, y: false }));
    assert_eq!(markers.freeciv.words(), ["nations", "huts"]);
}

#[test]
fn a_map_with_a_grid_teams_and_a_verdict_opens_whole() {
    let app = opened(include_str!("../../../tests/fixtures/map-2.map4x"));
    let (markers, wrap) = (app.map().markers(), Wrap { x: true, y: true });
    assert_eq!(markers.tiling, Tiling { shape: Shape::HexRows, first_shifted: true, wrap });
    assert_eq!(markers.about, About::new("Three Hills", "map4x", "A small map."));
    assert_eq!((&markers.teams, &markers.pinned), (&vec![Team::new(vec![0, 1], "Allies")], &vec![0]));
    assert_eq!(markers.freeciv.settings, [FreecivSetting::new("huts", "30").unwrap()]);
    let Verdict { fairness, scores, is_balanced, .. } = Verdict::stored(app.map()).unwrap();
    assert_eq!((fairness, scores, is_balanced), (0.93, vec![50.0, 49.0, 46.0], true));
}

#[test]
fn settings_with_the_fields_that_version_1_gained_open() {
    let mut app = Driver::new();
    app.write("data/settings.ron", include_str!("../../../tests/fixtures/settings-1-full.ron"));
    let app = app.restart();
    let settings = &app.model().settings;
    assert!(settings.muted && !settings.markers && app.has_no_banner());
    assert!(settings.freeciv_server.as_ref().unwrap().0.ends_with("freeciv-server"));
}

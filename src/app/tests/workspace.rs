//! The side panel, the bars and the menus round the map.

use eframe::egui::{Key, Modifiers, Rect, Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::model::SidePanel;
use crate::world::fixtures::example;

const JOBS: [(&str, SidePanel); 5] = [
    ("Ask the map", SidePanel::Ask),
    ("Edit the map", SidePanel::Edit),
    ("Starts and fairness", SidePanel::Starts),
    ("Compare versions", SidePanel::Compare),
    ("Maps and legend", SidePanel::Maps),
];

fn canvas(app: &Driver) -> Rect {
    app.state().view.state.map.canvas.camera.canvas()
}

#[test]
fn one_job_shows_at_a_time_and_the_map_keeps_its_place_and_most_of_the_window() {
    let mut app = Driver::with_map(&example());
    app.open("second.map4x", "1 1\nhills\n");
    let first = canvas(&app);
    assert!(first.area() >= 0.6 * 1280.0 * 720.0, "{first}");
    for (button, job) in JOBS {
        app.click(button);
        assert_eq!((app.model().side_panel(), canvas(&app)), (job, first));
        assert_eq!(app.model().open().unwrap().toolbox.takes_pointer(), job == SidePanel::Edit);
    }
}

#[test]
fn the_list_of_maps_can_be_hidden_and_a_closed_job_leaves_it_so() {
    let mut app = Driver::with_map(&example());
    let shown = [Key::E, Key::E, Key::B, Key::I, Key::I, Key::E, Key::B].map(|key| {
        app.press(Modifiers::COMMAND, key);
        app.shows("Legend")
    });
    assert_eq!(shown, [false, true, false, false, false, false, true]);
}

#[track_caller]
fn assert_controls_have_names(app: &Driver, place: &str) {
    let boxes = [Role::SpinButton, Role::TextInput, Role::MultilineTextInput, Role::ComboBox];
    let roles = [Role::Button, Role::CheckBox, Role::RadioButton, Role::Slider].into_iter().chain(boxes);
    let nameless = roles
        .flat_map(|role| app.query_all_by_role(role))
        .filter(|node| node.accesskit_node().label().is_none_or(|name| name.is_empty()));
    let found = Vec::from_iter(nameless.map(|node| (node.accesskit_node().role(), node.rect())));
    assert!(found.is_empty(), "{found:?} in {place}");
}

#[test]
fn every_control_of_every_job_has_a_name() {
    assert_controls_have_names(&Driver::new(), "the first screen");
    let mut app = Driver::with_map(&example());
    for (button, _) in JOBS {
        app.click(button);
        assert_controls_have_names(&app, button);
    }
}

#[test]
fn every_control_of_every_dialog_has_a_name() {
    let mut app = Driver::with_map(&example());
    for (menu, entry) in [
        ("File", "New map…"),
        ("File", "Generate a world…"),
        ("File", "Export a picture…"),
        ("File", "Open…"),
        ("Edit", "Change tiles…"),
        ("Edit", "Dress with relief and resources…"),
        ("Edit", "Turn, flip or mirror the map…"),
        ("Edit", "Shift or centre the map…"),
        ("Edit", "Resize…"),
        ("Edit", "Map properties…"),
        ("View", "Preferences…"),
        ("Starts", "Put a label on this tile…"),
        ("Rules", "Move the map to other rules…"),
        ("Rules", "Edit the rules…"),
    ] {
        app.menu(menu, entry);
        assert_controls_have_names(&app, entry);
        app.press(Modifiers::NONE, Key::Escape);
    }
}

#[test]
fn files_of_one_name_get_titles_that_differ() {
    let mut app = Driver::new();
    for name in ["old/maps/isle.map4x", "new/maps/isle.map4x", "new/cove.map4x"] {
        app.open(name, "1 1\nhills\n");
    }
    assert!(app.shows("Tab isle (old)") && app.shows("Tab isle (new)") && !app.shows("Tab cove ("));
}

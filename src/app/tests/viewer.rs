//! Seeing a map, and reading its tiles.

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, vec2,
};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::grid::{Position, Size};
use crate::model::Appearance;
use crate::world::fixtures::{classic, custom, example, freeciv, map, noise};

fn large() -> Driver {
    Driver::with_map(&noise(&classic(), Size::new(60, 120), 1))
}

impl Driver {
    fn selected(&self) -> Option<Position> {
        self.state().view.state.map.canvas.selected
    }

    fn tile_side(&self) -> f32 {
        self.state().tile_side()
    }

    fn shows_whole_map(&self) -> bool {
        let camera = &self.state().view.state.map.canvas.camera;
        camera.canvas().contains_rect(camera.projection(1.0).map_rect())
    }

    fn scroll_at(&mut self, point: Pos2, notches: f32) {
        self.hover_at(point);
        self.event(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, notches),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        });
        self.settle();
    }
}

#[test]
fn a_clicked_tile_shows_its_parts_and_yields_until_it_is_closed() {
    let mut app = Driver::with_map(&example());
    app.click_at(app.tile(1, 1), PointerButton::Primary);
    for text in ["Row 2, column 2", "With Metals and Luxury", "8 Gold per turn", "0 Food per turn"] {
        assert!(app.shows(text), "{text}");
    }
    assert!(app.shows("Hills with Metals and Luxury  ·  row 2, column 2  ·  Gold 8, Food 0"));
    app.click("Close window");
    assert!(!app.shows("Gold per turn"));
}

#[test]
fn a_third_kind_of_wealth_appears_without_any_code() {
    let mut app = Driver::with_map(&map(&custom(), 2, &["tundra crystal", "lake"]));
    app.click_at(app.tile(0, 0), PointerButton::Primary);
    assert!(app.shows("6 Mana per turn") && app.shows("Rules: tale"));
}

#[test]
fn each_numbered_button_opens_its_window_for_the_future() {
    let mut app = Driver::new();
    for number in 1..=5 {
        let message = format!("For the future {number}");
        assert!(!app.shows(&message));
        app.click(&number.to_string());
        assert!(app.query_by_label(&message).is_some());
        app.click("Close window");
        assert!(!app.shows(&message));
    }
}

#[test]
fn a_map_stays_fitted_on_resize_until_it_is_moved() {
    let mut app = large();
    app.set_size(vec2(700.0, 500.0));
    app.settle();
    assert!(app.shows_whole_map());

    app.press(Modifiers::NONE, Key::Plus);
    let side = app.tile_side();
    app.set_size(vec2(800.0, 600.0));
    app.settle();
    assert_eq!(app.tile_side(), side);
    assert!(!app.shows_whole_map());
    app.click("Fit the map");
    assert!(app.shows_whole_map());
}

#[test]
fn the_wheel_and_a_pinch_zoom_about_the_pointer() {
    let mut app = large();
    let (pointer, fitted) = (app.tile(10, 20), app.tile_side());
    app.scroll_at(pointer, 3.0);
    let scrolled = app.tile_side();
    app.event(Event::Zoom(2.0));
    app.settle();
    assert!(scrolled > fitted * 1.3 && (app.tile_side() / scrolled - 2.0).abs() < 1e-3);
    assert!(app.tile(10, 20).distance(pointer) < 3.0);
}

#[test]
fn dragging_pans_and_opens_no_tile() {
    let mut app = large();
    let from = app.tile(30, 60);
    app.drag(&[from, from + vec2(40.0, 20.0), from + vec2(100.0, 50.0)], PointerButton::Primary);
    assert!(app.tile(30, 60).distance(from + vec2(100.0, 50.0)) < 1.5);
    assert_eq!(app.selected(), None);
}

#[test]
fn the_tile_window_has_room_for_a_third_kind_of_wealth() {
    let mut app = Driver::with_map(&map(&freeciv(), 1, &["ocean"]));
    for key in [Key::ArrowLeft, Key::Enter] {
        app.press(Modifiers::NONE, key);
    }
    let [total, cross] = ["2 Trade per turn", "Close window"].map(|label| app.get_by_label(label).rect());
    assert!(total.right() < cross.right() + 8.0, "{total} is beyond {cross}");
}

#[test]
fn the_keyboard_alone_selects_inspects_and_pans() {
    let mut app = Driver::with_map(&example());
    for key in [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        app.press(Modifiers::NONE, key);
    }
    assert_eq!(app.selected(), Some(Position::new(2, 1)));
    assert!(app.shows("8 Gold per turn") && app.shows("-2 Food per turn"));
    app.press(Modifiers::NONE, Key::Escape);
    assert!(!app.shows("Gold per turn"));

    let before = app.tile(0, 0);
    app.press(Modifiers::SHIFT, Key::ArrowRight);
    assert!(app.tile(0, 0).x < before.x && app.selected() == Some(Position::new(2, 1)));
}

#[test]
fn the_go_to_box_flies_to_a_tile_or_says_why_not() {
    let mut app = large();
    app.type_into("Go to", "61, 1");
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.shows("rows 1 to 60") && app.selected().is_none());
    app.type_into("Go to", "50, 7");
    app.press(Modifiers::NONE, Key::Enter);
    assert!(app.shows("Row 50, column 7") && app.tile_side() >= 40.0);
    assert!(app.tile(49, 6).distance(app.get_by_label("Map").rect().center()) < 1.5);
}

#[test]
fn a_click_on_the_minimap_moves_there() {
    let mut app = large();
    app.scroll_at(app.tile(30, 60), 8.0);
    let minimap = app.get_by_label("Minimap").rect();
    app.click_at(minimap.lerp_inside(vec2(0.254, 0.76)), PointerButton::Primary);
    assert_eq!(app.state().view.state.map.canvas.camera.middle_tile(), Position::new(45, 30));
    assert_eq!(app.selected(), None);
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut app = large();
    app.click_at(app.tile(5, 5), PointerButton::Primary);
    assert_eq!(app.run(), 1);
    assert!(!app.ctx.has_requested_repaint());
}

#[test]
fn settings_and_recent_files_are_remembered() {
    let mut app = Driver::with_map(&example());
    app.press(Modifiers::NONE, Key::G);
    app.menu("View", "Preferences…");
    for choice in ["Light", "High contrast", "125%", "Done"] {
        app.click(choice);
    }
    let mut app = app.restart();
    let settings = &app.model().settings;
    assert!(settings.grid && settings.high_contrast && settings.appearance == Appearance::Light);
    assert_eq!(app.ctx.zoom_factor(), 1.25);
    app.menu("File", "Open recent");
    app.click("map");
    assert_eq!(*app.map(), example());
}

#[test]
fn the_settings_of_version_1_open() {
    let mut app = Driver::new();
    app.write("data/settings.ron", include_str!("../../../tests/fixtures/settings-1.ron"));
    let app = app.restart();
    let settings = &app.model().settings;
    assert_eq!(
        (settings.appearance, settings.transcript_size, settings.line_spacing),
        (Appearance::Dark, 300, 180)
    );
    assert!(settings.sound && !settings.minimap && settings.recent[0].ends_with("world.map4x"));
}

#[test]
fn damaged_settings_are_reported_and_kept() {
    let mut app = Driver::new();
    app.write("data/settings.ron", "(version: 1, cont");
    let mut app = app.restart();
    assert!(app.shows("is damaged"));
    app.press(Modifiers::NONE, Key::G);
    assert!(app.model().settings.grid);
    assert_eq!(app.read("data/settings.ron"), "(version: 1, cont");
}

#[test]
fn the_help_lists_the_keys_and_actions_that_need_a_map_wait_for_one() {
    let mut app = Driver::new();
    app.click("File");
    assert!(app.get_by_label("Save").accesskit_node().is_disabled());
    app.press(Modifiers::NONE, Key::Escape);
    app.press(Modifiers::NONE, Key::F1);
    assert!(app.shows("Select the tile above") && app.shows("Zoom about the pointer"));
    assert_eq!(app.query_all_by_label("Rules").count(), 1, "a menu without keys has no heading in the help");
}

#[test]
fn dialogs_show_their_buttons_on_a_full_hd_screen_at_double_scale() {
    for (menu, entry) in [
        ("File", "Generate a world…"),
        ("File", "Export a picture…"),
        ("File", "Export a handout page…"),
        ("Edit", "Dress with relief and resources…"),
        ("Edit", "Change tiles…"),
        ("Edit", "Turn, flip or mirror the map…"),
        ("Rules", "Move the map to other rules…"),
    ] {
        let mut app = Driver::with_map(&example());
        app.menu(menu, entry);
        app.set_size(vec2(960.0, 540.0));
        app.settle();
        let bottom = app.get_by_label("Cancel").rect().bottom();
        assert!(bottom < 520.0, "{entry} has its buttons at {bottom}");
    }
}

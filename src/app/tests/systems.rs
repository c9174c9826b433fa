//! The keys and the hints that differ between Linux, Windows and macOS.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers, PointerButton};

use super::Driver;
use crate::world::fixtures::{classic, map};

fn editing_on(system: OperatingSystem) -> Driver {
    let mut app = Driver::with_map(&map(&classic(), 2, &["hills metals", "ocean"]));
    app.ctx.set_os(system);
    app.press(Modifiers::COMMAND, Key::E);
    app
}

#[test]
fn hints_name_the_systems_own_keys_and_gestures() {
    for (system, pick, can_pinch) in
        [(OperatingSystem::Mac, "Cmd+click", true), (OperatingSystem::Nix, "Ctrl+click", false)]
    {
        let mut app = editing_on(system);
        assert!(app.shows(pick));
        app.press(Modifiers::NONE, Key::F1);
        assert_eq!((app.shows("Scroll"), app.shows("pinch")), (true, can_pinch));
    }
}

#[test]
fn on_a_mac_ctrl_click_paints_nothing_and_the_delete_key_clears() {
    let mut app = editing_on(OperatingSystem::Mac);
    let (before, pos) = (app.map().clone(), app.tile(0, 1));
    app.hover_at(pos);
    for pressed in [true, false] {
        app.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::CTRL,
        });
    }
    app.settle();
    assert_eq!(app.map(), &before);
    app.press(Modifiers::COMMAND, Key::A);
    app.press(Modifiers::NONE, Key::Backspace);
    assert_eq!(app.map(), &map(&classic(), 2, &["hills", "ocean"]));
}

//! What all games share: starting from the menus, help, and the way back to the map.

use eframe::egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::games::{Game, GameKind};
use crate::grid::Size;
use crate::model::{Command, LoadedMap};
use crate::world::Map;
use crate::world::fixtures::{classic, tile};

fn all(line: &str) -> Map {
    Map::filled(classic(), Size::new(20, 24), tile(&classic(), line))
}

impl Driver {
    fn game_in_front(&self) -> Option<GameKind> {
        self.game().map(Game::kind)
    }

    fn go_back_to_the_map(&mut self) {
        self.click("Back to the map");
        if self.model().is_asking() {
            self.click("Leave");
        }
        assert_eq!(self.game_in_front(), None);
    }
}

#[test]
fn every_game_starts_on_its_own_and_has_help() {
    let mut app = Driver::new();
    for &kind in GameKind::ALL {
        app.menu("Play", kind.offer().title);
        assert_eq!(app.game_in_front(), Some(kind));
        app.press(Modifiers::NONE, Key::F1);
        assert!(app.shows(&format!("{}: how to play", kind.offer().title)));
        app.press(Modifiers::NONE, Key::Escape);
        app.go_back_to_the_map();
    }
}

#[test]
fn leaving_a_game_on_the_map_returns_to_the_map_as_it_was() {
    let (mut app, map) = (Driver::new(), all("grassland plants"));
    app.send(Command::show(LoadedMap::unsaved("draft", map.clone())));
    app.press(Modifiers::NONE, Key::Plus);
    let place = app.tile(10, 12);
    for &kind in GameKind::ALL {
        app.click_at(place, PointerButton::Secondary);
        app.click("Play here");
        app.click(kind.offer().invitation);
        assert_eq!(app.game_in_front(), Some(kind));
        if kind == GameKind::Dungeon {
            app.click("Climb down");
        }
        app.press(Modifiers::NONE, Key::Minus);
        app.go_back_to_the_map();
        assert!(*app.map() == map && app.shows("Modified"));
        assert_eq!(app.tile(10, 12), place, "only the screen in front gets the keys");
    }
}

#[test]
fn a_game_that_cannot_be_played_on_a_tile_is_disabled_with_the_reason() {
    let mut app = Driver::with_map(&all("ocean"));
    app.press(Modifiers::NONE, Key::ArrowUp);
    app.click("Play");
    let site = crate::world::Site::new(app.map(), app.state().view.state.map.canvas.selected.unwrap(), None);
    for kind in [GameKind::Towers, GameKind::Dungeon, GameKind::Rpg] {
        assert!(app.get_by_label(kind.offer().invitation).accesskit_node().is_disabled());
        assert!(app.shows(&(kind.offer().check_site)(&site, &app.model().config).unwrap_err().0));
    }
}

#[test]
fn exiting_from_a_game_still_asks_about_the_maps_edits() {
    let mut app = Driver::new();
    app.send(Command::show(LoadedMap::unsaved("draft", all("hills"))));
    app.menu("Play", "Towers");
    app.press(Modifiers::COMMAND, Key::Q);
    app.click("Exit");
    assert!(app.shows("Save the changes to draft?") && !app.state().is_quitting);
}

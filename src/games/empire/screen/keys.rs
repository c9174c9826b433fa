//! The keys for the cursor, the camera and the turn. Those of orders and purchases are on their buttons.

use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, Response, RichText, Ui};

use super::game_view::GameView;
use super::intent::Chosen;
use crate::games::empire::play::Play;
use crate::games::empire::rules::View;
use crate::games::screen::pressed;
use crate::grid::Direction;
use crate::view::ViewContext;
use crate::view::canvas::Canvas;

const ZOOM_STEP: f64 = 1.4;

const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::North),
    (Key::ArrowRight, Direction::East),
    (Key::ArrowDown, Direction::South),
    (Key::ArrowLeft, Direction::West),
];

/// Whether `key` was pressed alone. A focused button keeps the keys that work it.
pub fn plain(ui: &Ui, key: Key) -> bool {
    let works_widgets =
        matches!(key, Key::Enter | Key::Space) || ARROWS.iter().any(|&(arrow, _)| arrow == key);
    let is_free = !works_widgets || ui.memory(|memory| memory.focused()).is_none_or(|id| id == Canvas::id());
    is_free && pressed(ui, KeyboardShortcut::new(Modifiers::NONE, key))
}

/// Adds a button that names its `key`, and says whether either was pressed.
pub fn button(ui: &mut Ui, button: Button<'_>, name: &str, key: Key, is_enabled: bool) -> (Response, bool) {
    let button = button.right_text(RichText::new(key.name()).small().weak());
    let response = ui.add_enabled(is_enabled, button).accessible_name(name);
    let is_pressed = response.clicked() || is_enabled && plain(ui, key);
    (response, is_pressed)
}

pub fn handle(ui: &Ui, play: &Play, screen: &mut GameView, cx: &mut ViewContext<'_>) {
    let Some(scene) = &screen.scene else { return };
    for (key, direction) in ARROWS {
        while plain(ui, key) {
            screen.canvas.step(&scene.map, direction);
            screen.is_on_keys = true;
        }
    }
    for (key, factor) in [(Key::Plus, ZOOM_STEP), (Key::Equals, ZOOM_STEP), (Key::Minus, 1.0 / ZOOM_STEP)] {
        if plain(ui, key) {
            screen.canvas.camera.zoom_towards(screen.canvas.selected, factor);
        }
    }
    if plain(ui, Key::Num0) {
        screen.canvas.camera.fit();
    }
    if let Some(cursor) = screen.canvas.selected {
        if plain(ui, Key::Enter) {
            screen.click(cursor, play, cx);
        }
        if plain(ui, Key::I) {
            screen.inspect(screen.pointed().unwrap_or(cursor), play);
        }
    }
    if screen.tile_window && plain(ui, Key::Escape) {
        screen.tile_window = false;
    }
    if let Some(view) = play.mover() {
        if plain(ui, Key::Escape) {
            screen.choose(Chosen::Nothing, view);
        }
        if plain(ui, Key::C) {
            screen.choose(next_city(screen.chosen(), view), view);
        }
    }
}

fn next_city(chosen: Chosen, view: View<'_>) -> Chosen {
    let mut cities = view.own_cities().map(|city| Chosen::City(city.id));
    cities.clone().skip_while(|&city| city != chosen).nth(1).or_else(|| cities.next()).unwrap_or(chosen)
}

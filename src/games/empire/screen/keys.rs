//! The keys for the cursor, the camera and the turn. Those of orders and purchases are on their buttons.

use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, RichText, Ui, vec2};

use super::game_view::GameView;
use super::intent::Chosen;
use crate::empire::View;
use crate::games::empire::play::Play;
use crate::games::screen::pressed;
use crate::grid::{Direction, Position};
use crate::view::canvas::Canvas;
use crate::view::{ViewContext, widgets};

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
pub fn button(ui: &mut Ui, button: Button<'_>, name: &str, key: Key, is_enabled: bool) -> bool {
    let button = button.right_text(RichText::new(key.name()).small().weak());
    let response = ui.add_enabled(is_enabled, button).accessible_name(name);
    response.clicked() || is_enabled && plain(ui, key)
}

/// The same, as the primary button while it `is_urged`. Weak letters would not show on that.
pub fn urged_if(ui: &mut Ui, is_urged: bool, name: &str, key: Key, is_enabled: bool) -> bool {
    if !(is_urged && is_enabled) {
        return button(ui, Button::new(name), name, key, is_enabled);
    }
    let primary = widgets::primary_button(ui, &format!("{name} ({})", key.name()));
    ui.add(primary).accessible_name(name).clicked() || plain(ui, key)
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
        // The frame of a wrapping map should not cut through the player's land.
        if let Some(capital) = play.view().and_then(|view| view.own_cities().next()) {
            let (wrap, size) = (scene.map.topology().tiling().wrap, scene.map.size());
            let share =
                |line: usize, lines: usize, wraps| if wraps { line as f32 / lines as f32 } else { 0.5 };
            let Position { row, column } = capital.position;
            let shares = vec2(share(column, size.columns, wrap.x), share(row, size.rows, wrap.y));
            screen.canvas.camera.centre_on(shares);
        }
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

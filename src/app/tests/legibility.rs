//! The legend's switches, and where cards and windows go.

use eframe::egui::{Id, Key, Modifiers, PointerButton, Rect, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Driver;
use crate::grid::{Position, Size};
use crate::view::canvas::Canvas;
use crate::world::Rules;
use crate::world::fixtures::{classic, example, noise};

fn canvas(app: &Driver) -> &Canvas {
    &app.state().view.state.map.canvas
}

fn rect_of(app: &Driver, name: &str) -> Rect {
    app.ctx.memory(|memory| memory.area_rect(Id::unique(name))).unwrap()
}

#[test]
fn the_legend_hides_a_resource_or_shows_it_alone_and_the_card_says_so() {
    let mut app = Driver::with_map(&example());
    let hidden = |app: &Driver| canvas(app).hidden.bits(&classic());
    app.click("Hide Animals");
    assert!(hidden(&app) == 0b10 && app.shows("1 resource hidden"));
    app.click("Show Metals alone");
    assert_eq!(hidden(&app), 0b11_1011);
    app.click("Show Plants");
    assert_eq!(hidden(&app), 0b11_1010);
    app.click("Show every resource");
    assert!(hidden(&app) == 0 && !app.shows("hidden"));
}

#[test]
fn the_tile_window_and_the_lens_card_keep_off_the_selected_tile() {
    let mut app = Driver::with_map(&noise(&classic(), Size::new(12, 20), 1));
    app.press(Modifiers::NONE, Key::L);
    app.click_at(app.tile(6, 10), PointerButton::Primary);
    for (row, column) in [(1, 18), (1, 1), (11, 1), (10, 18)] {
        app.state_mut().view.state.map.canvas.selected = Some(Position::new(row, column));
        app.settle();
        let (tile, window, card) =
            (canvas(&app).selected_rect().unwrap(), rect_of(&app, "tile"), rect_of(&app, "key"));
        assert!(
            !window.intersects(tile) && !card.intersects(tile) && !window.intersects(card),
            "{row}, {column}"
        );
    }
}

#[test]
fn the_tile_window_has_room_for_every_kind_of_wealth() {
    let rules = Rules::built_in().into_iter().find(|rules| rules.name() == "freeciv").unwrap();
    let mut app = Driver::with_map(&noise(&rules, Size::new(4, 4), 1));
    app.click_at(app.tile(1, 1), PointerButton::Primary);
    assert!(rect_of(&app, "tile").contains_rect(app.get_by_label_contains("Trade per turn").rect()));
}

#[test]
fn a_fitted_map_moves_aside_for_the_lens_card() {
    let mut app = Driver::with_map(&noise(&classic(), Size::new(14, 30), 1));
    app.press(Modifiers::NONE, Key::L);
    let camera = &canvas(&app).camera;
    let map = camera.projection(1.0).map_rect();
    assert!(!rect_of(&app, "key").intersects(map) && camera.canvas().contains_rect(map));
}

#[test]
fn a_fitted_map_moves_aside_for_the_tile_window_and_back() {
    let mut app = Driver::with_map(&noise(&classic(), Size::new(10, 8), 1));
    let map = |app: &Driver| canvas(app).camera.projection(1.0).map_rect();
    let middle = map(&app);
    app.click_at(app.tile(5, 5), PointerButton::Primary);
    assert!(!rect_of(&app, "tile").intersects(map(&app)) && map(&app) != middle);
    app.press(Modifiers::NONE, Key::Escape);
    assert_eq!(map(&app), middle);
}

#[test]
fn in_the_smallest_window_nothing_leaves_the_canvas() {
    let mut app = Driver::with_map(&example());
    app.set_size(vec2(320.0, 200.0));
    app.settle();
    app.click_at(app.tile(1, 1), PointerButton::Primary);
    app.press(Modifiers::SHIFT, Key::L);
    let is_clear = |app: &Driver, name: &str| {
        let (canvas, card) = (canvas(app), rect_of(app, name));
        canvas.camera.canvas().contains_rect(card) && !card.intersects(canvas.selected_rect().unwrap())
    };
    assert!(is_clear(&app, "tile") && app.shows("Gold 8, Food 0") && canvas(&app).card.is_none());
    app.click("Close window");
    assert!(is_clear(&app, "key") && canvas(&app).card.is_some());
}

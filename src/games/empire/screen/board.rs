//! The map with the game on it, and the pointer on it.

use eframe::egui::{Color32, CursorIcon, Ui, Vec2};

use super::game_view::GameView;
use super::intent::Intent;
use super::scene::Light;
use super::tags::Tags;
use super::{effects, fog, marks, pieces};
use crate::art::Overlay;
use crate::games::empire::play::Play;
use crate::view::annotations::paint_territory;
use crate::view::canvas::Surface;
use crate::view::{ViewContext, show_tile_window};
use crate::world::Map;

/// Points along a tile's side when a player first looks at the board.
const FIRST_TILE_SIDE: f32 = 46.0;

/// A low board has smaller tiles, so that this many rows show.
const FIRST_ROWS: f32 = 8.0;

pub fn show(ui: &mut Ui, play: &Play, screen: &mut GameView, cx: &mut ViewContext<'_>) {
    let Some(map) = screen.scene.as_ref().map(|scene| scene.map.clone()) else { return };
    if std::mem::take(&mut screen.needs_aim) {
        aim(ui, play, &map, screen);
    }
    let surface = screen.canvas.show(ui, &map, &Overlay::default(), false, cx);
    handle_pointer(ui, &surface, play, screen, cx);

    let Some(scene) = &screen.scene else { return };
    let past = screen.replay.shown.as_ref();
    paint_territory(&surface.painter, &surface.projection, past.map_or(&scene.borders, |past| &past.borders));
    fog::paint(&surface, &scene.light);
    if let Some(view) = play.mover() {
        marks::paint_below_pieces(&surface, view, screen);
    }
    if let Some(cursor) = screen.canvas.selected.filter(|_| screen.is_on_keys || screen.tile_window) {
        surface.outline_tile(cursor, Color32::WHITE);
    }
    let (mut tags, age) = (Tags::default(), ui.input(|input| input.time) - screen.changed_at);
    match past {
        Some(past) => pieces::paint_cities(&surface, &past.cities, play.game(), cx),
        None => tags.pieces = pieces::paint(&surface, scene, play, age, cx),
    }
    if let Some(view) = play.mover() {
        marks::paint_above_pieces(&surface, view, screen, &mut tags, cx);
    }
    pieces::paint_names(&surface, past.map_or(&scene.cities, |past| &past.cities), play.game(), &mut tags);
    effects::paint(&surface, play, age, cx);
    screen.tile_window &= screen.canvas.selected.is_some_and(|tile| scene.light[tile] != Light::Hidden);
    show_tile_window(ui, Some(&map), &mut screen.canvas, &mut screen.tile_window, cx);
}

/// A player starts near what is chosen or at the first city, and an onlooker sees the whole map.
fn aim(ui: &Ui, play: &Play, map: &Map, screen: &mut GameView) {
    let camera = &mut screen.canvas.camera;
    camera.update(map.topology(), ui.max_rect(), 0.0);
    camera.fit();
    let Some(view) = play.view() else { return };
    let own = view.own_cities().map(|city| city.position).chain(view.own_units().map(|unit| unit.position));
    if let Some(home) = screen.canvas.selected.into_iter().chain(own).next() {
        let side = FIRST_TILE_SIDE.min(ui.max_rect().height() / FIRST_ROWS);
        let factor = (side / camera.projection(1.0).tile_side()).max(1.0);
        camera.zoom_about(ui.max_rect().center(), factor.into());
        camera.centre_on_tile(home);
    }
}

fn handle_pointer(
    ui: &Ui,
    surface: &Surface<'_>,
    play: &Play,
    screen: &mut GameView,
    cx: &mut ViewContext<'_>,
) {
    let Surface { response, projection, .. } = surface;
    // `is_moving` needs several quick frames, and so misses a short move or a slow machine's.
    if response.clicked() || response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
        screen.is_on_keys = false;
    }
    if let Some(tile) = response.interact_pointer_pos().and_then(|pointer| projection.tile_at(pointer)) {
        if response.clicked() {
            screen.click(tile, play, cx);
        } else if response.secondary_clicked() {
            screen.inspect(tile, play);
        }
    }
    screen.point_at(screen.pointed(), play);
    if response.hovered() && !response.dragged() {
        ui.ctx().set_cursor_icon(match screen.forecast.as_ref().map(|forecast| &forecast.intent) {
            Some(Intent::Choose(_)) => CursorIcon::PointingHand,
            Some(Intent::Attack(..)) => CursorIcon::Crosshair,
            _ => CursorIcon::Default,
        });
    }
}

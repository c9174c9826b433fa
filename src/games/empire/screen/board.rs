//! The map with the game on it, and the pointer on it.

use eframe::egui::{Color32, CursorIcon, Ui, Vec2, vec2};

use super::game_view::GameView;
use super::intent::Intent;
use super::scene::Light;
use super::{fog, marks, pieces};
use crate::art::Overlay;
use crate::games::empire::play::Play;
use crate::view::annotations::paint_territory;
use crate::view::canvas::{Surface, thickened};
use crate::view::{ViewContext, show_tile_window, widgets};

/// Points along a tile's side when a player first looks at the board.
const FIRST_TILE_SIDE: f32 = 46.0;

/// A low board has smaller tiles, so that this many rows show.
const FIRST_ROWS: f32 = 8.0;

pub fn show(ui: &mut Ui, play: &Play, screen: &mut GameView, cx: &mut ViewContext<'_>) {
    let Some(map) = screen.scene.as_ref().map(|scene| scene.map.clone()) else { return };
    if std::mem::take(&mut screen.needs_aim) {
        aim(ui, play, screen);
    }
    let surface = screen.canvas.show(ui, &map, &Overlay::default(), false, cx);
    handle_pointer(ui, &surface, play, screen, cx);

    let Some(scene) = &screen.scene else { return };
    let replayed = screen.replay.shown.as_ref().map(|(_, borders)| borders);
    paint_territory(&surface.painter, &surface.projection, replayed.unwrap_or(&scene.borders));
    fog::paint(&surface, &scene.light);
    if let Some(view) = play.mover() {
        marks::paint_below_pieces(&surface, view, screen);
    }
    if let Some(cursor) = screen.canvas.selected.filter(|_| screen.is_on_keys || screen.tile_window) {
        widgets::outline(&surface.painter, thickened(surface.projection.tile_rect(cursor)), Color32::WHITE);
    }
    if replayed.is_none() {
        pieces::paint(&surface, scene, play, ui.input(|input| input.time) - screen.changed_at, cx);
    }
    if let Some(view) = play.mover() {
        marks::paint_above_pieces(&surface, view, screen, cx);
    }
    screen.tile_window &= screen.canvas.selected.is_some_and(|tile| scene.light[tile] != Light::Hidden);
    show_tile_window(ui, Some(&map), &mut screen.canvas, &mut screen.tile_window, cx);
}

/// A player starts near what is chosen or at the first city, and an onlooker sees the whole map.
fn aim(ui: &Ui, play: &Play, screen: &mut GameView) {
    let (camera, size) = (&mut screen.canvas.camera, play.game().size());
    camera.update(size, ui.max_rect(), 0.0);
    camera.fit();
    let Some(view) = play.view() else { return };
    let own = view.own_cities().map(|city| city.position).chain(view.own_units().map(|unit| unit.position));
    if let Some(home) = screen.canvas.selected.into_iter().chain(own).next() {
        let side = FIRST_TILE_SIDE.min(ui.max_rect().height() / FIRST_ROWS);
        let factor = (side / camera.projection(1.0).tile_side()).max(1.0);
        camera.zoom_about(ui.max_rect().center(), factor.into());
        let middle = vec2(home.column as f32, home.row as f32) + Vec2::splat(0.5);
        camera.centre_on(middle / vec2(size.columns as f32, size.rows as f32));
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

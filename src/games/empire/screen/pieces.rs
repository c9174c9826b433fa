//! Ruins, cities and units on the board.

use eframe::egui::{Color32, Painter, Rect, Stroke, Vec2, vec2};

use super::effects;
use super::look::{LEAST_SIDE, picture, room};
use super::scene::Scene;
use super::tags::{OUTLINE, Side, Tags};
use crate::empire::{CitySighting, Game, Unit};
use crate::games::empire::play::Play;
use crate::view::ViewContext;
use crate::view::annotations::{player_colour, player_ink};
use crate::view::canvas::Surface;

/// Smaller tiles than this, in points, have no names on them.
const NAMES_FROM: f32 = 20.0;

const HEALTHY: Color32 = Color32::from_rgb(90, 220, 100);
const HURT: Color32 = Color32::from_rgb(255, 110, 80);

fn is_in_view(painter: &Painter, room: Rect) -> bool {
    painter.clip_rect().expand(room.width()).intersects(room)
}

/// Draws the pieces of `scene`, so many seconds of `age` after it changed. Gives the places of the units and cities.
pub fn paint(surface: &Surface<'_>, scene: &Scene, play: &Play, age: f64, cx: &ViewContext<'_>) -> Vec<Rect> {
    let Surface { painter, projection, .. } = surface;
    for &ruins in &scene.ruins {
        let place = room(projection, projection.centre(ruins));
        cx.sprites.paint_picture(painter, &picture("ruins"), place, Color32::WHITE, 0.0);
    }
    paint_cities(surface, &scene.cities, play.game(), cx);
    let city_place = |city: &CitySighting| room(projection, projection.centre(city.position));
    let mut places = Vec::from_iter(scene.cities.iter().map(|city| city_place(city).scale_from_center(0.7)));
    for unit in &scene.units {
        let room = room(projection, effects::place_of(unit, surface, play, age));
        if !is_in_view(painter, room) {
            continue;
        }
        let place = if scene.cities.iter().any(|city| city.position == unit.position) {
            room.scale_from_center(0.56).translate(vec2(0.36, -0.1) * room.width())
        } else {
            room.scale_from_center(0.78)
        };
        let is_done = play.view().is_some_and(|view| view.player() == unit.owner) && !unit.needs_orders();
        paint_unit(painter, unit, place, !scene.map.is_passable(unit.position), is_done, cx);
        paint_health(painter, place, unit.wounds, play.game());
        places.push(place);
    }
    places
}

pub fn paint_cities(surface: &Surface<'_>, cities: &[CitySighting], game: &Game, cx: &ViewContext<'_>) {
    let Surface { painter, projection, .. } = surface;
    for city in cities {
        let room = room(projection, projection.centre(city.position));
        let base =
            Rect::from_center_size(room.center(), Vec2::splat(0.92 * room.width().max(1.4 * LEAST_SIDE)));
        if is_in_view(painter, room) {
            painter.rect_filled(base.expand(1.0), 0.2 * base.width(), OUTLINE);
            painter.rect_filled(base, 0.2 * base.width(), player_colour(city.owner.index()));
            let name = picture(if city.has_walls { "city-walled" } else { "city" });
            cx.sprites.paint_picture(painter, &name, base.scale_from_center(0.92), Color32::WHITE, 0.0);
            paint_health(painter, base, city.wounds, game);
        }
    }
}

/// Each name follows its city's size, unless that is 0 for unknown.
pub fn paint_names(surface: &Surface<'_>, cities: &[CitySighting], game: &Game, tags: &mut Tags) {
    let Surface { painter, projection, .. } = surface;
    for city in cities.iter().filter(|_| projection.tile_side() >= NAMES_FROM) {
        let (room, owner) = (room(projection, projection.centre(city.position)), city.owner.index());
        let name = &game.city(city.id).name;
        let text = if city.size == 0 { name.clone() } else { format!("{}  {name}", city.size) };
        if is_in_view(painter, room) {
            tags.paint(painter, room, Side::Below, text, [player_colour(owner), player_ink(owner)]);
        }
    }
}

/// A unit that `is_done` for this turn has a dark rim in place of a white one.
fn paint_unit(
    painter: &Painter,
    unit: &Unit,
    place: Rect,
    is_afloat: bool,
    is_done: bool,
    cx: &ViewContext<'_>,
) {
    let (owner, radius) = (unit.owner.index(), place.width() / 2.0);
    let rim = Stroke::new((0.12 * radius).max(1.0), if is_done { OUTLINE } else { Color32::WHITE });
    painter.circle_filled(place.center(), radius + 1.0, OUTLINE);
    painter.circle(place.center(), radius - rim.width, player_colour(owner), rim);
    let ink = if is_done { player_ink(owner).gamma_multiply(0.65) } else { player_ink(owner) };
    cx.sprites.paint_picture(painter, &picture(unit.kind.name()), place.shrink(0.36 * radius), ink, 0.0);
    if is_afloat {
        cx.sprites.paint_picture(painter, &picture("boat"), place.expand(0.3 * radius), Color32::WHITE, 0.0);
    }
}

/// A bar up the left side of a piece that is hurt, where no tag goes.
fn paint_health(painter: &Painter, piece: Rect, wounds: u32, game: &Game) {
    if wounds > 0 {
        let lost = wounds as f32 / game.config().fights.health as f32;
        let bar = piece.with_max_x(piece.left() + (0.12 * piece.width()).max(2.0));
        painter.rect_filled(bar.expand(1.0), 1, OUTLINE);
        let left = bar.with_min_y(bar.top() + lost * bar.height());
        painter.rect_filled(left, 0, if lost < 0.5 { HEALTHY } else { HURT });
    }
}

//! Cities and units on the board, and the moves and fights of the last change.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::scene::Scene;
use crate::games::empire::play::Play;
use crate::games::empire::rules::{CitySighting, Happening, Unit};
use crate::view::ViewContext;
use crate::view::annotations::{player_colour, player_ink};
use crate::view::canvas::Surface;

const MOVE_SECONDS: f64 = 0.35;
const FIGHT_SECONDS: f64 = 1.6;

/// Smaller tiles than this, in points, have no names on them.
const NAMES_FROM: f32 = 20.0;

/// Pieces are no smaller than this, however far out the map is.
const LEAST_SIDE: f32 = 12.0;

const OUTLINE: Color32 = Color32::from_rgb(20, 22, 30);

/// The name in the art of the picture for a unit, building or mark.
pub fn picture(name: &str) -> String {
    format!("empire/{name}")
}

/// Draws the pieces of `scene`, so many seconds of `age` after it changed.
pub fn paint(surface: &Surface<'_>, scene: &Scene, play: &Play, age: f64, cx: &ViewContext<'_>) {
    let Surface { painter, projection, .. } = surface;
    let side = projection.tile_side().max(LEAST_SIDE);
    let is_in_view = |centre: Pos2| painter.clip_rect().expand(2.0 * side).contains(centre);
    let cities = scene.cities.iter().map(|city| (city, projection.tile_rect(city.position).center()));
    let cities = Vec::from_iter(cities.filter(|&(_, centre)| is_in_view(centre)));
    for &(city, centre) in &cities {
        paint_city(
            painter,
            city,
            Rect::from_center_size(centre, Vec2::splat(side.max(1.4 * LEAST_SIDE))),
            cx,
        );
    }
    // Before the units, as a name can be as high as a tile.
    if projection.tile_side() >= NAMES_FROM {
        for (city, centre) in cities {
            let (name, owner) =
                (format!("{}  {}", city.size, play.game().city(city.id).name), city.owner.index());
            let at = centre + vec2(0.0, 0.42 * side);
            paint_tag(painter, at, Align2::CENTER_TOP, name, player_colour(owner), player_ink(owner));
        }
    }
    for unit in &scene.units {
        let centre = place_of(unit, surface, play, age);
        if !is_in_view(centre) {
            continue;
        }
        let is_afloat = !scene.map.is_passable(unit.position);
        let is_done = play.view().is_some_and(|view| view.player() == unit.owner) && !unit.needs_orders();
        let place = if scene.cities.iter().any(|city| city.position == unit.position) {
            Rect::from_center_size(centre + vec2(0.34, -0.34) * side, Vec2::splat(0.56 * side))
        } else {
            Rect::from_center_size(centre, Vec2::splat(0.76 * side))
        };
        paint_unit(painter, unit, place, is_afloat, is_done, cx);
    }
    paint_fights(surface, play, age, cx);
}

/// Writes `text` on a plate of `ground`.
pub fn paint_tag(painter: &Painter, at: Pos2, anchor: Align2, text: String, ground: Color32, ink: Color32) {
    let galley = painter.layout_no_wrap(text, FontId::proportional(12.5), ink);
    let plate = anchor.anchor_size(at, galley.size() + vec2(8.0, 1.0));
    painter.rect_filled(plate.expand(1.0), 5, OUTLINE);
    painter.rect_filled(plate, 4, ground);
    painter.galley(plate.center() - galley.size() / 2.0, galley, ink);
}

fn paint_city(painter: &Painter, city: &CitySighting, place: Rect, cx: &ViewContext<'_>) {
    let base = place.shrink(0.04 * place.width());
    painter.rect_filled(base.expand(1.0), 0.2 * base.width(), OUTLINE);
    painter.rect_filled(base, 0.2 * base.width(), player_colour(city.owner.index()));
    let name = picture(if city.has_walls { "city-walled" } else { "city" });
    cx.sprites.paint_picture(painter, &name, base.shrink(0.04 * base.width()), Color32::WHITE, 0.0);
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

/// Where `unit` is on its way along the steps that it was last seen to take.
fn place_of(unit: &Unit, Surface { painter, projection, .. }: &Surface<'_>, play: &Play, age: f64) -> Pos2 {
    let centre = |tile| projection.tile_rect(tile).center();
    if age >= MOVE_SECONDS {
        return centre(unit.position);
    }
    let steps = play.news.iter().filter(|event| play.is_known(event)).filter_map(|event| match event.what {
        Happening::Moved { unit: id, from, .. } if id == unit.id => Some(centre(from)),
        _ => None,
    });
    let path = Vec::from_iter(steps.chain([centre(unit.position)]));
    if path.len() == 1 {
        return path[0];
    }
    painter.ctx().request_repaint();
    let gone = (age / MOVE_SECONDS) as f32 * (path.len() - 1) as f32;
    let step = (gone as usize).min(path.len() - 2);
    path[step].lerp(path[step + 1], gone - step as f32)
}

/// A burst marks the tile of each loser for a moment.
fn paint_fights(
    Surface { painter, projection, .. }: &Surface<'_>,
    play: &Play,
    age: f64,
    cx: &ViewContext<'_>,
) {
    let left = 1.0 - (age / FIGHT_SECONDS) as f32;
    for event in play.news.iter().filter(|event| left > 0.0 && play.is_known(event)) {
        if let (Happening::Fought { from, won, .. }, Some(target)) = (event.what, event.position) {
            let centre = projection.tile_rect(if won { target } else { from }).center();
            let place = Rect::from_center_size(
                centre,
                Vec2::splat(1.2 * projection.tile_side().max(2.0 * LEAST_SIDE)),
            );
            cx.sprites.paint_picture(
                painter,
                &picture("clash"),
                place,
                Color32::WHITE.gamma_multiply(left),
                0.0,
            );
            painter.ctx().request_repaint();
        }
    }
}

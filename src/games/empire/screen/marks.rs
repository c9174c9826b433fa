//! What the chosen unit or city adds to the board: its reach, route, targets, sites and worked tiles.

use eframe::egui::{Align2, Color32, Pos2, Shape, Stroke, StrokeKind};

use super::game_view::GameView;
use super::intent::{Chosen, Forecast, Intent};
use super::pieces::{paint_tag, picture};
use super::words;
use crate::games::empire::rules::{Route, View};
use crate::grid::Position;
use crate::view::canvas::Surface;
use crate::view::{ViewContext, widgets};

const CHOSEN: Color32 = Color32::from_rgb(255, 232, 110);
const GOOD_ODDS: Color32 = Color32::from_rgb(20, 120, 55);
const EVEN_ODDS: Color32 = Color32::from_rgb(160, 95, 0);
const BAD_ODDS: Color32 = Color32::from_rgb(200, 30, 40);
const SHADOW: Color32 = Color32::from_black_alpha(170);

pub fn paint_below_pieces(surface: &Surface<'_>, view: View<'_>, screen: &GameView) {
    let Surface { painter, projection, .. } = surface;
    let side = projection.tile_side();
    for &tile in &screen.prospects.reachable {
        painter.rect_filled(
            projection.tile_rect(tile).shrink(1.5),
            0.12 * side,
            Color32::from_white_alpha(48),
        );
    }
    if let Some(Forecast { city: Some(city), tile, .. }) = &screen.forecast {
        for &tile in city.tiles.iter().chain([tile]) {
            let corners = projection.tile_rect(tile).shrink(1.0);
            painter.rect_stroke(corners, 0, Stroke::new(1.5, CHOSEN), StrokeKind::Inside);
        }
    }
    if let Chosen::City(id) = screen.chosen() {
        for &tile in view.own_city(id).into_iter().flat_map(|city| &city.harvest.worked) {
            let centre = projection.tile_rect(tile).center();
            painter.circle_stroke(centre, 0.45 * side, Stroke::new(4.0, SHADOW));
            painter.circle_stroke(centre, 0.45 * side, Stroke::new(2.0, Color32::WHITE));
        }
    }
    if let Some(tile) = screen.chosen().position(view) {
        widgets::outline(painter, projection.tile_rect(tile), CHOSEN);
    }
}

pub fn paint_above_pieces(surface: &Surface<'_>, view: View<'_>, screen: &GameView, cx: &ViewContext<'_>) {
    let Surface { painter, projection, .. } = surface;
    let (Chosen::Unit(id), Some(from)) = (screen.chosen(), screen.chosen().position(view)) else { return };
    for &site in &screen.prospects.sites {
        let place = projection.tile_rect(site);
        cx.sprites.paint_picture(
            painter,
            &picture("star"),
            place.shrink(0.14 * place.width()),
            Color32::WHITE,
            0.0,
        );
    }
    match screen.forecast.as_ref().map(|forecast| &forecast.intent) {
        Some(Intent::Travel(_, route)) => paint_route(surface, from, route),
        _ => paint_route(surface, from, &view.planned_route(id)),
    }
    for &(tile, chance) in &screen.prospects.targets {
        let place = projection.tile_rect(tile);
        let colour = match chance {
            ..0.4 => BAD_ODDS,
            0.6.. => GOOD_ODDS,
            _ => EVEN_ODDS,
        };
        widgets::outline(painter, place, colour);
        paint_tag(
            painter,
            place.center_top(),
            Align2::CENTER_CENTER,
            words::chance(chance),
            colour,
            Color32::WHITE,
        );
    }
}

/// A line along `route`, with the number of each turn where it ends.
fn paint_route(Surface { painter, projection, .. }: &Surface<'_>, from: Position, route: &Route) {
    let centre = |tile| projection.tile_rect(tile).center();
    let mut points: Vec<Pos2> =
        [from].into_iter().chain(route.steps.iter().map(|&(tile, _)| tile)).map(centre).collect();
    if points.len() < 2 {
        return;
    }
    // It begins at the rim of the unit, and leaves its picture clear.
    points[0] = points[0].lerp(points[1], 0.4);
    painter.add(Shape::line(points.clone(), Stroke::new(5.0, SHADOW)));
    painter.add(Shape::line(points, Stroke::new(2.5, Color32::WHITE)));
    for steps in route.steps.chunk_by(|one, next| one.1 == next.1) {
        let (tile, turn) = steps[steps.len() - 1];
        paint_tag(
            painter,
            centre(tile),
            Align2::CENTER_CENTER,
            turn.to_string(),
            Color32::WHITE,
            Color32::BLACK,
        );
    }
}

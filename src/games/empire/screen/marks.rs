//! What the chosen unit or city adds to the board: its reach, route, targets, sites and worked tiles.

use eframe::egui::{Color32, Shape, Stroke};

use super::effects::trail;
use super::game_view::GameView;
use super::intent::{Chosen, Forecast, Intent};
use super::look::{picture, room};
use super::tags::{Side, Tags};
use crate::empire::{Odds, Route, View};
use crate::grid::Position;
use crate::view::ViewContext;
use crate::view::canvas::Surface;

const CHOSEN: Color32 = Color32::from_rgb(255, 232, 110);
const GOOD_ODDS: Color32 = Color32::from_rgb(20, 120, 55);
const EVEN_ODDS: Color32 = Color32::from_rgb(160, 95, 0);
const BAD_ODDS: Color32 = Color32::from_rgb(200, 30, 40);
const SHADOW: Color32 = Color32::from_black_alpha(170);

pub fn paint_below_pieces(surface: &Surface<'_>, view: View<'_>, screen: &GameView) {
    let Surface { painter, projection, .. } = surface;
    for &tile in &screen.prospects.reachable {
        let centre = projection.centre(tile);
        let corners = projection.outline(tile).into_iter().map(|corner| corner.lerp(centre, 0.08));
        painter.add(Shape::convex_polygon(corners.collect(), Color32::from_white_alpha(48), Stroke::NONE));
    }
    if let Some(Forecast { city: Some(city), tile, .. }) = &screen.forecast {
        surface.outline_tiles(|at| at == *tile || city.tiles.contains(&at), CHOSEN);
    }
    if let Chosen::City(id) = screen.chosen() {
        for &tile in view.own_city(id).into_iter().flat_map(|city| &city.harvest.worked) {
            let place = room(projection, projection.centre(tile));
            painter.circle_stroke(place.center(), 0.45 * place.width(), Stroke::new(4.0, SHADOW));
            painter.circle_stroke(place.center(), 0.45 * place.width(), Stroke::new(2.0, Color32::WHITE));
        }
    }
    for (tile, odds) in &screen.prospects.targets {
        surface.outline_tile(*tile, colour_of(odds));
    }
    if let Some(tile) = screen.chosen().position(view) {
        surface.outline_tile(tile, CHOSEN);
    }
}

pub fn paint_above_pieces(
    surface: &Surface<'_>,
    view: View<'_>,
    screen: &GameView,
    tags: &mut Tags,
    cx: &ViewContext<'_>,
) {
    let Surface { painter, projection, .. } = surface;
    let (Chosen::Unit(id), Some(from)) = (screen.chosen(), screen.chosen().position(view)) else { return };
    for &site in &screen.prospects.sites {
        let place = room(projection, projection.centre(site)).scale_from_center(0.72);
        cx.sprites.paint_picture(painter, &picture("star"), place, Color32::WHITE, 0.0);
    }
    let route = match screen.forecast.as_ref().map(|forecast| &forecast.intent) {
        Some(Intent::Travel(_, route)) => route,
        _ => &view.planned_route(id),
    };
    paint_route(surface, from, route);
    for (tile, odds) in &screen.prospects.targets {
        let place = room(projection, projection.centre(*tile));
        let text = format!("-{} / -{}", odds.defence.harm, odds.attack.harm);
        tags.paint(painter, place, Side::Above, text, [colour_of(odds), Color32::WHITE]);
    }
    for steps in route.steps.chunk_by(|one, next| one.1 == next.1) {
        let (tile, turn) = steps[steps.len() - 1];
        let colours = [Color32::WHITE, Color32::BLACK];
        tags.paint(painter, projection.tile_rect(tile), Side::Middle, turn.to_string(), colours);
    }
}

fn colour_of(odds: &Odds) -> Color32 {
    match odds.attack.harm {
        _ if odds.attack.falls() => BAD_ODDS,
        harm if harm < odds.defence.harm => GOOD_ODDS,
        _ => EVEN_ODDS,
    }
}

/// A route that leaves the map's frame over a seam comes in again at the other side.
fn paint_route(Surface { painter, projection, .. }: &Surface<'_>, from: Position, route: &Route) {
    let tiles = Vec::from_iter([from].into_iter().chain(route.steps.iter().map(|&(tile, _)| tile)));
    let mut steps = Vec::from_iter(tiles.windows(2).map(|step| trail(projection, step.iter().copied())));
    // It begins at the rim of the unit, and leaves its picture clear.
    if let Some(first) = steps.first_mut() {
        first[0] = first[0].lerp(first[1], 0.4);
    }
    for stroke in [Stroke::new(5.0, SHADOW), Stroke::new(2.5, Color32::WHITE)] {
        painter.extend(steps.iter().map(|step| Shape::line_segment([step[0], step[1]], stroke)));
    }
}

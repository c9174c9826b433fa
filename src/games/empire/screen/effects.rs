//! The moves, fights and captures of the last change, as they play out on the board.

use std::f32::consts::PI;

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Stroke, vec2};

use super::look::{picture, room};
use super::tags::OUTLINE;
use crate::empire::{Event, Happening, Unit};
use crate::games::empire::play::Play;
use crate::grid::{Cell, Position};
use crate::view::ViewContext;
use crate::view::annotations::player_colour;
use crate::view::canvas::{Projection, Surface};

const MOVE_SECONDS: f64 = 0.35;
const LUNGE_SECONDS: f64 = 0.25;

/// For how long the marks of a fight or a capture show.
const MARK_SECONDS: f64 = 2.2;

/// The share of the way to its target that an attacker lunges.
const LUNGE: f32 = 0.45;

fn known(play: &Play) -> impl DoubleEndedIterator<Item = &Event> {
    play.news.iter().filter(|event| play.is_known(event))
}

/// The middles of `tiles`, each beside the one before even over a seam. The first is in the map's frame.
pub fn trail(projection: &Projection, tiles: impl Iterator<Item = Position>) -> Vec<Pos2> {
    let cells = tiles.scan(None, |last: &mut Option<Cell>, tile| {
        *last = Some(last.map_or_else(|| projection.cell_of(tile), |near| projection.cell_near(tile, near)));
        *last
    });
    cells.map(|cell| projection.cell_centre(cell)).collect()
}

/// Where `unit` is after `age` seconds: it takes the steps that it was seen to take, and then strikes.
pub fn place_of(
    unit: &Unit,
    Surface { painter, projection, .. }: &Surface<'_>,
    play: &Play,
    age: f64,
) -> Pos2 {
    let here = projection.centre(unit.position);
    if age >= MOVE_SECONDS + LUNGE_SECONDS {
        return here;
    }
    let steps_back = known(play).rev().filter_map(|event| match event.what {
        Happening::Moved { unit: id, from, .. } if id == unit.id => Some(from),
        _ => None,
    });
    let way_back = trail(projection, [unit.position].into_iter().chain(steps_back));
    let target = known(play).find_map(|event| match event.what {
        Happening::Fought { from, .. } if from == unit.position && event.player == unit.owner => {
            event.position
        }
        _ => None,
    });
    if way_back.len() > 1 || target.is_some() {
        painter.ctx().request_repaint();
    }
    if age < MOVE_SECONDS && way_back.len() > 1 {
        let to_go = (1.0 - age / MOVE_SECONDS) as f32 * (way_back.len() - 1) as f32;
        let step = (to_go as usize).min(way_back.len() - 2);
        return way_back[step].lerp(way_back[step + 1], to_go - step as f32);
    }
    let swing = (PI * ((age - MOVE_SECONDS) / LUNGE_SECONDS).max(0.0) as f32).sin();
    target.map_or(here, |target| {
        here.lerp(trail(projection, [unit.position, target].into_iter())[1], LUNGE * swing)
    })
}

/// A burst marks each fight, with the health that each side lost. A ring spreads from a city or ruins.
pub fn paint(Surface { painter, projection, .. }: &Surface<'_>, play: &Play, age: f64, cx: &ViewContext<'_>) {
    let gone = ((age - MOVE_SECONDS) / MARK_SECONDS).max(0.0) as f32;
    let fade = |colour: Color32| colour.gamma_multiply((3.0 * (1.0 - gone)).min(1.0));
    let places = known(play).filter(|_| gone < 1.0).filter_map(|event| Some((event, event.position?)));
    for (event, tile) in places {
        let place = room(projection, projection.centre(tile));
        match event.what {
            Happening::Fought { from, harm: (dealt, taken), won, .. } => {
                let attacker = trail(projection, [tile, from].into_iter())[1];
                let between = room(projection, place.center().lerp(attacker, 0.5)).scale_from_center(0.7);
                let burst = if won { place.scale_from_center(1.2) } else { between };
                cx.sprites.paint_picture(painter, &picture("clash"), burst, fade(Color32::WHITE), 0.0);
                for (harm, at) in [(dealt, place.center()), (taken, attacker)] {
                    paint_harm(painter, at - vec2(0.0, 0.6 * gone * place.height()), harm, fade);
                }
            }
            Happening::Captured { .. } | Happening::Founded(_) | Happening::Found(_) => {
                let radius = (0.6 + 1.6 * gone.sqrt()) * place.width();
                for (width, colour) in [(7.0, Color32::WHITE), (4.0, player_colour(event.player.index()))] {
                    painter.circle_stroke(place.center(), radius, Stroke::new(width, fade(colour)));
                }
            }
            _ => continue,
        }
        painter.ctx().request_repaint();
    }
}

fn paint_harm(painter: &Painter, at: Pos2, harm: u32, fade: impl Fn(Color32) -> Color32) {
    if harm == 0 {
        return;
    }
    let rim = [vec2(-1.5, 0.0), vec2(1.5, 0.0), vec2(0.0, -1.5), vec2(0.0, 1.5)].map(|by| (at + by, OUTLINE));
    for (at, colour) in rim.into_iter().chain([(at, Color32::WHITE)]) {
        painter.text(at, Align2::CENTER_CENTER, format!("-{harm}"), FontId::proportional(20.0), fade(colour));
    }
}

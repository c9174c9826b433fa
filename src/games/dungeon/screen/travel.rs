//! Where something that follows a trail is on the screen.

use eframe::egui::{Pos2, Vec2, vec2};

use crate::games::dungeon::rules::Trail;
use crate::grid::{Direction, Position};
use crate::view::canvas::Projection;

const SECONDS_A_STEP: f32 = 0.22;
const LONGEST_SECONDS: f32 = 1.2;

/// A point on a trail.
pub struct TrailPoint {
    pub point: Pos2,
    /// The places at the two ends of its step.
    pub between: [Position; 2],
    pub heading: Vec2,
}

/// `direction` as a unit on the screen.
pub fn heading(direction: Direction) -> Vec2 {
    let (down, right) = direction.offset();
    vec2(right as f32, down as f32)
}

/// How many steps of `trail` are done `seconds` after it began.
pub fn steps_done(trail: &Trail, seconds: f32) -> f32 {
    let steps = trail.steps.len() as f32;
    (seconds / SECONDS_A_STEP).max(steps * seconds / LONGEST_SECONDS).min(steps)
}

/// The spot after `done` steps. Each half of a step is measured from its own place, so a step may wrap.
pub fn spot(trail: &Trail, done: f32, projection: &Projection) -> Option<TrailPoint> {
    let index = (done as usize).min(trail.steps.len().checked_sub(1)?);
    let (direction, to) = trail.steps[index];
    let from = index.checked_sub(1).map_or(trail.from, |before| trail.steps[before].1);
    let share = done - index as f32;
    let (place, offset) = if share < 0.5 { (from, share) } else { (to, share - 1.0) };
    let heading = heading(direction);
    let point = projection.tile_rect(place).center() + heading * offset * projection.tile_side();
    Some(TrailPoint { point, between: [from, to], heading })
}

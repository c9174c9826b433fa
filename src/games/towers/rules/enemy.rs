use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bearing::Bearing;
use super::config::{Blow, Chill};
use super::routes::Routes;
use super::walk::Walk;
use super::{EnemyKind, Harm, Point};
use crate::grid::Position;

/// One enemy on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    pub(super) id: u64,
    pub(super) kind: Arc<EnemyKind>,
    pub(super) wave: usize,
    pub(super) walk: Walk,
    pub(super) point: Point,
    /// The passengers that it still carries.
    pub(super) aboard: u32,
    /// How far it keeps from the middle of the route, so that a crowd looks like one.
    lane: Point,
    last_point: Point,
    bearing: Bearing,
    pub(super) health: f32,
    full_health: f32,
    chill: Option<Chill>,
}

/// An enemy in a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedEnemy {
    id: u64,
    pub kind: String,
    pub wave: usize,
    pub walk: Walk,
    lane: Point,
    health: f32,
    aboard: u32,
    chill: Option<Chill>,
}

impl Enemy {
    const DEGREES_PER_UPDATE: f32 = 25.0;

    pub(super) fn new(
        id: u64,
        kind: Arc<EnemyKind>,
        wave: usize,
        health: u32,
        walk: Walk,
        lane: Point,
    ) -> Self {
        let (point, health) = (walk.point() + lane, health as f32);
        Self {
            id,
            aboard: kind.passengers(),
            kind,
            wave,
            walk,
            point,
            lane,
            last_point: point,
            bearing: Bearing::new(walk.heading()),
            health,
            full_health: health,
            chill: None,
        }
    }

    pub(super) fn save(&self) -> SavedEnemy {
        let &Self { id, wave, walk, lane, health, aboard, chill, .. } = self;
        SavedEnemy { id, kind: self.kind.code.clone(), wave, walk, lane, health, aboard, chill }
    }

    /// The `saved` enemy, no better off than a fresh one of `kind` with `full_health`.
    pub(super) fn resume(saved: &SavedEnemy, kind: Arc<EnemyKind>, full_health: u32) -> Self {
        let fresh = Self::new(saved.id, kind, saved.wave, full_health, saved.walk, saved.lane);
        let (health, aboard) = (saved.health.min(fresh.health).max(0.0), saved.aboard.min(fresh.aboard));
        Self { health, aboard, chill: saved.chill, ..fresh }
    }

    /// What it is.
    pub fn kind(&self) -> &EnemyKind {
        &self.kind
    }

    /// The cell underfoot.
    pub fn cell(&self) -> Position {
        self.walk.cell()
    }

    /// Where it is and its angle, `blend` of the way through the last update.
    pub fn pose(&self, blend: f32) -> (Point, f32) {
        (self.last_point.towards(self.point, blend), self.bearing.angle(blend))
    }

    /// The share of its health that is left, from 0 to 1.
    pub fn health_share(&self) -> f32 {
        self.health / self.full_health
    }

    /// Whether it is slowed.
    pub fn is_chilled(&self) -> bool {
        self.chill.is_some()
    }

    pub(super) fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// Whether it is worth shooting at with `harm`.
    pub(super) fn fears(&self, harm: Harm) -> bool {
        self.is_alive() && self.kind.resistance(harm) < 100
    }

    pub(super) fn suffer(&mut self, blow: Blow) {
        if self.fears(blow.harm) {
            let share = (100 - self.kind.resistance(blow.harm)) as f32 / 100.0;
            self.health = (self.health - blow.damage * share).max(0.0);
            self.chill = blow.chill.or(self.chill);
        }
    }

    /// Counts out the passengers that its wounds have freed: with four, one for each quarter of its health.
    pub(super) fn shed_passengers(&mut self) -> u32 {
        let staying = (self.health_share() * self.kind.passengers() as f32).ceil() as u32;
        let leaving = self.aboard.saturating_sub(staying);
        self.aboard -= leaving;
        leaving
    }

    pub(super) fn advance(&mut self, routes: &Routes) {
        let percent = 100 - self.chill.map_or(0, |chill| chill.percent);
        self.chill = self.chill.and_then(Chill::an_update_later);
        self.walk.advance((Walk::CELL * percent).div_ceil(self.kind.pace * 100), routes);
        self.last_point = std::mem::replace(&mut self.point, self.walk.point() + self.lane);
        self.bearing.turn_to(self.walk.heading(), Self::DEGREES_PER_UPDATE);
    }

    pub(super) fn reroute(&mut self, routes: &Routes) {
        let cell = self.cell();
        self.walk.reroute(routes);
        if self.cell() != cell {
            self.point = self.walk.point() + self.lane;
            self.last_point = self.point;
        }
    }
}

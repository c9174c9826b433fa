//! What stands and lies in the dungeon.

use eframe::egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::travel::{self, heading};
use crate::games::dungeon::rules::{Ending, Item, Otyugh, Smell, Trail};
use crate::games::dungeon::session::DungeonSession;
use crate::grid::{Area, Position};
use crate::view::canvas::Projection;
use crate::view::sprites::Sprites;

/// The least side, in points, of what must be found however far the view is zoomed out.
const LANDMARK: f32 = 26.0;
const TRACE: Color32 = Color32::from_rgb(0xc8, 0x39, 0x2f);
const DOTS_A_STEP: f32 = 6.0;

/// The name of the dungeon's picture `name` among all the art.
pub fn art(name: &str) -> String {
    format!("dungeon/{name}")
}

/// The picture of `smell`, if there is anything to smell.
pub fn smell_name(smell: Smell) -> Option<&'static str> {
    match smell {
        Smell::Fresh => None,
        Smell::Faint => Some("smell-faint"),
        Smell::Strong => Some("smell-strong"),
    }
}

/// Paints the pieces of one frame. Offsets and sizes are in sides of a place.
pub struct Pieces<'a> {
    pub painter: &'a Painter,
    pub projection: &'a Projection,
    pub sprites: &'a Sprites,
    pub session: &'a DungeonSession,
}

impl Pieces<'_> {
    /// The Otyughs, gems, arrows and remembered smells of the revealed places in `area`.
    pub fn paint_contents(&self, area: Area) {
        for place in area.positions().filter(|&place| self.session.reveals(place)) {
            self.paint_otyugh(place);
            self.paint_items(place);
            if let Some(visit) = self.session.game.visit(place)
                && let Some(name) = smell_name(visit.smell)
            {
                let tint = Color32::WHITE.gamma_multiply(if visit.stale { 0.35 } else { 1.0 });
                self.picture(name, self.at(place, vec2(0.33, -0.33)), self.side() * 0.28, tint, 0.0);
            }
        }
    }

    fn paint_otyugh(&self, place: Position) {
        let game = &self.session.game;
        let name = match game.room(place).otyugh {
            Some(Otyugh::Healthy) => "otyugh",
            Some(Otyugh::Wounded) => "otyugh-wounded",
            Some(Otyugh::Dead) => "otyugh-dead",
            None => return,
        };
        let beside_player = place == game.player() && game.ending() != Some(Ending::Eaten);
        let (offset, size) = if beside_player { (vec2(0.3, 0.14), 0.42) } else { (vec2(0.0, -0.06), 0.6) };
        self.plain(name, self.at(place, offset), self.side() * size);
    }

    /// In a row along the foot of the place, or in its middle if nothing else is there.
    fn paint_items(&self, place: Position) {
        let game = &self.session.game;
        let room = game.room(place);
        let shared = room.otyugh.is_some() || [game.player(), game.start()].contains(&place);
        let first = -0.5 * (room.items().count() as f32 - 1.0);
        for (index, item) in room.items().enumerate() {
            let at = self.at(place, vec2((first + index as f32) * 0.2, if shared { 0.27 } else { 0.0 }));
            let (size, angle) = if item == Item::Arrow { (0.3, -0.9) } else { (0.22, 0.0) };
            self.picture(item.name(), at, self.side() * size, Color32::WHITE, angle);
        }
    }

    /// The start, the end once it is revealed, and the player, who is at `player`.
    pub fn paint_landmarks(&self, player: Pos2) {
        let game = &self.session.game;
        let size = |share: f32| (self.side() * share).max(LANDMARK);
        let end = if game.is_expedition() { "stairs" } else { "end" };
        for (name, place) in [("start", game.start()), (end, game.end())] {
            if self.session.outlines(place) {
                self.plain(name, self.at(place, vec2(-0.24, -0.24)), size(0.32));
            }
        }
        if game.ending() != Some(Ending::Eaten) {
            self.plain("player", player - vec2(0.0, self.side() * 0.07), size(0.54));
        }
    }

    /// A pointer beyond each passage from the player into the unknown.
    pub fn paint_openings(&self) {
        let game = &self.session.game;
        for (direction, next) in game.maze().passages(game.player()) {
            if !self.session.outlines(next) {
                let at = self.at(game.player(), heading(direction) * 0.74);
                let tint = Color32::from_white_alpha(170);
                self.picture("step", at, self.side() * 0.22, tint, heading(direction).angle());
            }
        }
    }

    /// The first `done` steps of an arrow, wherever they touch revealed places.
    pub fn paint_flight(&self, trail: &Trail, done: f32) {
        let seen = |done| {
            travel::spot(trail, done, self.projection)
                .filter(|spot| spot.between.iter().any(|&place| self.session.outlines(place)))
        };
        for spot in (3..=(done * DOTS_A_STEP) as usize).filter_map(|dot| seen(dot as f32 / DOTS_A_STEP)) {
            self.painter.circle_filled(spot.point, (self.side() * 0.028).max(1.0), TRACE);
        }
        if let Some(spot) = seen(done).filter(|_| done < trail.steps.len() as f32) {
            self.picture("arrow", spot.point, self.side() * 0.5, Color32::WHITE, spot.heading.angle());
        }
    }

    fn side(&self) -> f32 {
        self.projection.tile_side()
    }

    fn at(&self, place: Position, offset: Vec2) -> Pos2 {
        self.projection.tile_rect(place).center() + offset * self.side()
    }

    fn plain(&self, name: &str, at: Pos2, side: f32) {
        self.picture(name, at, side, Color32::WHITE, 0.0);
    }

    fn picture(&self, name: &str, at: Pos2, side: f32, tint: Color32, angle: f32) {
        let rect = Rect::from_center_size(at, Vec2::splat(side));
        self.sprites.paint_picture(self.painter, &art(name), rect, tint, angle);
    }
}

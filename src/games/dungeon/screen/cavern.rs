//! The rock, and the caves and tunnels in it.

use eframe::egui::{Color32, Mesh, Painter, Rect, Vec2};

use super::travel::heading;
use crate::base::Chance;
use crate::games::dungeon::rules::Smell;
use crate::games::dungeon::session::DungeonSession;
use crate::grid::{Area, Position};
use crate::view::canvas::Projection;

/// The sizes of things, in sides of a place.
const PASSAGE: f32 = 0.135;
const CAVE: f32 = 0.33;
const WALL: f32 = 0.04;
const BULGES: usize = 8;

/// The colours of the underground, which is dim in any theme.
pub const ROCK: Color32 = Color32::from_rgb(0x2a, 0x27, 0x30);
const GRIT: Color32 = Color32::from_rgb(0x3b, 0x37, 0x43);
const WALLS: Color32 = Color32::from_rgb(0x62, 0x50, 0x45);
const FLOOR: Color32 = Color32::from_rgb(0xd9, 0xc2, 0x98);
const UNTRODDEN: Color32 = Color32::from_rgb(0x8d, 0x82, 0x7a);
const STENCH: Color32 = Color32::from_rgb(0x8f, 0xb5, 0x45);

/// The colour of the floor of a revealed place.
pub fn floor(session: &DungeonSession, place: Position) -> Color32 {
    let Some(visit) = session.game.visit(place) else { return UNTRODDEN };
    let stench = match visit.smell {
        Smell::Fresh => 0.0,
        Smell::Faint => 0.35,
        Smell::Strong => 0.8,
    };
    FLOOR.lerp_to_gamma(STENCH, if visit.stale { stench / 3.0 } else { stench })
}

/// Paints the revealed places of `area`, and a speck for each of the others.
pub fn paint(painter: &Painter, projection: &Projection, area: Area, session: &DungeonSession) {
    let side = projection.tile_side();
    let (revealed, hidden): (Vec<_>, Vec<_>) = area.positions().partition(|&place| session.outlines(place));
    for place in hidden {
        painter.circle_filled(projection.tile_rect(place).center(), side * 0.035, GRIT);
    }
    let hollows = revealed.iter().map(|&place| PlaceShape {
        painter,
        session,
        place,
        cell: projection.tile_rect(place),
    });
    // All the walls lie under all the floors, so that places join without a seam.
    hollows.clone().for_each(|hollow| hollow.fill(WALL, |_| WALLS));
    for hollow in hollows {
        hollow.fill(0.0, |place| floor(session, place));
        hollow.strew_pebbles();
    }
}

/// One revealed place on the screen.
struct PlaceShape<'a> {
    painter: &'a Painter,
    session: &'a DungeonSession,
    place: Position,
    cell: Rect,
}

impl PlaceShape<'_> {
    /// Fills its shape, grown by `margin`. Passages blend into the next place, or fade into the unknown.
    fn fill(&self, margin: f32, colour_of: impl Fn(Position) -> Color32) {
        let (maze, colour) = (self.session.game.maze(), colour_of(self.place));
        for (direction, next) in maze.passages(self.place) {
            let joins = self.session.outlines(next) && maze.size().step(self.place, direction).is_some();
            let end = if joins {
                (0.52, colour.lerp_to_gamma(colour_of(next), 0.5))
            } else {
                (0.72, Color32::TRANSPARENT)
            };
            self.strip(heading(direction), PASSAGE + margin, [(0.0, colour), (CAVE + 0.05, colour), end]);
        }
        if !maze.exits(self.place).is_cave() {
            return self.disc(Vec2::ZERO, PASSAGE + margin, colour);
        }
        self.disc(Vec2::ZERO, CAVE + margin, colour);
        for (outwards, size) in self.ring() {
            self.disc(outwards * 0.215, 0.15 + 0.06 * size + margin, colour);
        }
    }

    fn strew_pebbles(&self) {
        if self.session.game.maze().exits(self.place).is_cave() {
            let colour = floor(self.session, self.place).lerp_to_gamma(WALLS, 0.25);
            for (outwards, size) in self.ring().filter(|&(_, size)| size > 0.35) {
                self.disc(outwards.rot90() * (0.14 + 0.16 * size), 0.05 - 0.035 * size, colour);
            }
        }
    }

    /// Directions all round, each with a size from 0 to 1: uneven, and always the same for a place.
    fn ring(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let mut chance = Chance::new(self.session.game.maze().size().index(self.place) as u64);
        (0..BULGES).map(move |bulge| {
            let turn = (bulge as f32 + 0.6 * chance.fraction() as f32) / BULGES as f32;
            (Vec2::angled(turn * std::f32::consts::TAU), chance.fraction() as f32)
        })
    }

    fn disc(&self, offset: Vec2, radius: f32, colour: Color32) {
        let side = self.cell.width();
        self.painter.circle_filled(self.cell.center() + offset * side, radius * side, colour);
    }

    /// A band from the middle, with a colour at each of three distances along it.
    fn strip(&self, along: Vec2, half_width: f32, stops: [(f32, Color32); 3]) {
        let mut mesh = Mesh::default();
        for (distance, colour) in stops {
            for across in [-half_width, half_width] {
                let offset = along * distance + along.rot90() * across;
                mesh.colored_vertex(self.cell.center() + offset * self.cell.width(), colour);
            }
        }
        (0..4).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
        self.painter.add(mesh);
    }
}

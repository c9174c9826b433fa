//! Towers, enemies and shots.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::board_painter::{BoardPainter, GOLD, INK, PAPER, RED};
use super::pictures::badge;
use crate::games::towers::rules::{Enemy, Game, Range};
use crate::grid::Position;

const FROST: Color32 = Color32::from_rgb(0x9f, 0xe3, 0xff);
const HEALTHY: Color32 = Color32::from_rgb(0x5f, 0xd8, 0x6b);

/// Draws the gate, the keep, any rubble, and the towers with a badge for each upgrade.
pub fn paint_buildings(stage: &BoardPainter<'_>, game: &Game) {
    stage.picture("gate", stage.tile(game.board().gate), 0.0);
    stage.picture("keep", stage.tile(game.board().keep), 0.0);
    for &cell in game.rubble() {
        stage.picture("rubble", stage.tile(cell), 0.0);
    }
    for (&cell, tower) in game.towers() {
        let angle = Some(tower.angle(game.blend()));
        stage.pictures.tower(&stage.painter, tower.kind(), stage.tile(cell), Color32::WHITE, angle);
        let upgrades = tower.kind().upgrades.iter().enumerate().filter(|&(index, _)| tower.has(index));
        let badges: Vec<&str> = upgrades.map(|(_, upgrade)| badge(upgrade.effect)).collect();
        let side = (0.96 / badges.len() as f32).min(0.27);
        for (place, name) in badges.iter().enumerate() {
            let across = (place as f32 - (badges.len() - 1) as f32 / 2.0) * side;
            let centre = stage.middle(cell) + vec2(across, 0.36) * stage.cell;
            stage.picture(name, stage.square(centre, side), 0.0);
        }
    }
}

/// Marks the tower on `cell` and its range.
pub fn paint_selection(stage: &BoardPainter<'_>, game: &Game, cell: Position) {
    if let Some(tower) = game.towers().get(&cell) {
        paint_range(stage, cell, tower.weapon().range, PAPER);
        stage.painter.rect_stroke(
            stage.tile(cell),
            0.22 * stage.cell,
            stage.stroke(0.05, PAPER),
            StrokeKind::Inside,
        );
    }
}

/// Shades what a tower on `cell` would reach.
pub fn paint_range(stage: &BoardPainter<'_>, cell: Position, range: Range, colour: Color32) {
    let (painter, centre) = (&stage.painter, stage.middle(cell));
    let (fill, edge) = (colour.gamma_multiply(0.2), Stroke::new(1.5, colour));
    let reach = range.reach() * stage.cell;
    match range {
        Range::Disc(_) => drop(painter.circle(centre, reach, fill, edge)),
        Range::Ring(inner, _) => {
            let inner = inner * stage.cell;
            painter.circle_stroke(centre, inner, Stroke::new(reach - inner, fill));
            painter.extend([inner, reach].map(|radius| Shape::circle_stroke(centre, radius, edge)));
        }
        Range::Plus(_) => {
            let mut ahead = vec2(1.0, 0.0);
            for _ in 0..4 {
                let (root, tip, side) =
                    (ahead * stage.cell / 2.0, ahead * reach, ahead.rot90() * stage.cell / 2.0);
                let arm = [root + side, tip + side, tip - side, root - side].map(|corner| centre + corner);
                painter.rect_filled(Rect::from_points(&arm), 0, fill);
                painter.add(Shape::line(arm.to_vec(), edge));
                ahead = ahead.rot90();
            }
        }
    }
}

/// Draws the enemies, the foremost on top, then the health of the wounded, then the shots.
pub fn paint_movers(stage: &BoardPainter<'_>, game: &Game) {
    for enemy in game.enemies().iter().rev() {
        let (point, angle) = enemy.pose(game.blend());
        let (centre, size) = (stage.at(point), enemy.kind().size);
        // On a map's busy art and small cells, each is larger and stands on a counter.
        let on_map = game.setup().land().is_some();
        let size = if on_map { size * 0.7 + 0.3 } else { size };
        let (halo, edge) = match (enemy.is_chilled(), on_map) {
            (true, _) => (FROST.gamma_multiply(0.85), Stroke::NONE),
            (false, true) => (PAPER, Stroke::new(1.5, INK)),
            (false, false) => (INK.gamma_multiply(0.15), Stroke::NONE),
        };
        stage.painter.circle(centre, size * stage.cell * 0.48, halo, edge);
        let waddle = ((point.x + point.y) * 14.0).sin() * 0.1;
        stage.pictures.enemy(
            &stage.painter,
            enemy.kind(),
            stage.square(centre, size),
            Color32::WHITE,
            angle + waddle,
        );
    }
    for enemy in game.enemies().iter().rev().filter(|enemy| enemy.health_share() < 1.0) {
        paint_health(stage, enemy, stage.at(enemy.pose(game.blend()).0));
    }
    for shot in game.shots() {
        let (point, angle) = shot.pose(game.blend());
        let (name, size) = if shot.is_missile() { ("missile", 0.42) } else { ("pulse", 0.7) };
        stage.picture(name, stage.square(stage.at(point), size), angle);
    }
}

fn paint_health(stage: &BoardPainter<'_>, enemy: &Enemy, centre: Pos2) {
    let (size, share) = (enemy.kind().size * stage.cell, enemy.health_share());
    let height = (0.05 * stage.cell).max(2.0);
    let bar = Rect::from_center_size(centre - vec2(0.0, size * 0.52), vec2(size * 0.7, height));
    let colour = if share > 0.5 {
        GOLD.lerp_to_gamma(HEALTHY, share * 2.0 - 1.0)
    } else {
        RED.lerp_to_gamma(GOLD, share * 2.0)
    };
    stage.painter.rect_filled(bar.expand(1.0), 2, INK);
    stage.painter.rect_filled(bar.split_left_right_at_fraction(share).0, 1, colour);
}

//! The surroundings of the best sites, with their ranks and scores.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Stroke, vec2};

use super::numbers::PLATE;
use crate::analysis::Sites;
use crate::base::text::grouped;
use crate::view::canvas::{Surface, paint_loops, thickened};

/// From this many points a tile, the site's own tile is ringed too.
const RING_FROM: f32 = 8.0;

pub fn paint(surface: &Surface<'_>, sites: &Sites) {
    let Surface { painter, projection, .. } = surface;
    let boxes =
        sites.list().iter().map(|&site| (site, projection.surroundings_rect(site.position, sites.radius())));
    let in_view =
        Vec::from_iter((1..).zip(boxes).filter(|(_, (_, rect))| painter.clip_rect().intersects(*rect)));
    for &(_, (site, _)) in &in_view {
        paint_loops(painter, &projection.surroundings(site.position, sites.radius()), 2.5, Color32::WHITE);
        if projection.tile_side() >= RING_FROM && sites.radius() > 0 {
            let (middle, radius) = (projection.centre(site.position), projection.tile_side() * 0.48);
            painter.circle_stroke(middle, radius, Stroke::new(3.5, PLATE));
            painter.circle_stroke(middle, radius, Stroke::new(1.5, Color32::WHITE));
        }
    }
    let mut taken = Vec::new();
    for (rank, (site, square)) in in_view {
        let tag = paint_tag(painter, thickened(square), rank, site.score, &taken);
        taken.extend(tag);
    }
}

/// Writes a site's rank and score by its square, on the first side where that hides no better site's tag.
fn paint_tag(painter: &Painter, square: Rect, rank: usize, score: i64, taken: &[Rect]) -> Option<Rect> {
    let font = FontId::proportional(13.0);
    let rank = painter.layout_no_wrap(rank.to_string(), font.clone(), Color32::BLACK);
    let score = painter.layout_no_wrap(grouped(score), font, Color32::WHITE);
    let padding = vec2(5.0, 1.0);
    let (left, right) = (rank.size() + 2.0 * padding, score.size() + 2.0 * padding);

    let canvas = painter.clip_rect();
    let around = square.intersect(canvas).expand(3.0);
    let sides = [
        (Align2::CENTER_BOTTOM, around.center_top()),
        (Align2::CENTER_TOP, around.center_bottom()),
        (Align2::LEFT_CENTER, around.right_center()),
        (Align2::RIGHT_CENTER, around.left_center()),
        (Align2::CENTER_TOP, around.center_top() + vec2(0.0, 8.0)),
    ];
    let mut places =
        sides.into_iter().map(|(align, at)| align.anchor_size(at, vec2(left.x + right.x, left.y)));
    let tag =
        places.find(|&tag| canvas.contains_rect(tag) && !taken.iter().any(|other| other.intersects(tag)))?;

    painter.rect_filled(tag.expand(1.0), 5, PLATE);
    painter.rect_filled(Rect::from_min_size(tag.min, left), 4, Color32::WHITE);
    painter.galley(tag.min + padding, rank, Color32::BLACK);
    painter.galley(tag.min + vec2(left.x, 0.0) + padding, score, Color32::WHITE);
    Some(tag.expand(1.0))
}

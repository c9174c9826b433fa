//! What the editor draws over the map.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::art::{Overlay, SPRITES_FROM};
use crate::editor::{Clip, Paint};
use crate::generator::Symmetry;
use crate::grid::{Area, Position};
use crate::model::editing::{Preview, Toolbox};
use crate::view::canvas::{MapPicture, Surface};
use crate::view::{ViewContext, widgets};

/// These lie on the map's art, which is the same in every theme.
const SELECTION: Color32 = Color32::from_rgb(110, 220, 255);
const SHADOW: Color32 = Color32::from_black_alpha(170);
const VEIL: Color32 = Color32::from_rgba_premultiplied(60, 60, 60, 60);

/// How much of the map a preview hides.
const OPACITY: f32 = 0.8;

/// The longest side of the picture of small tiles being pasted, in points.
const PICTURE_SIDE: f32 = 600.0;

/// Draws the selection, and the line or point about which painting is mirrored.
pub fn paint_guides(Surface { painter, projection, .. }: &Surface<'_>, toolbox: &Toolbox) {
    let map = projection.map_rect();
    let (middle, arm) = (map.center(), 9.0);
    let lines = match toolbox.symmetry {
        Symmetry::None => vec![],
        Symmetry::LeftRight => vec![[map.center_top(), map.center_bottom()]],
        Symmetry::TopBottom => vec![[map.left_center(), map.right_center()]],
        Symmetry::BothMirrors => {
            vec![[map.center_top(), map.center_bottom()], [map.left_center(), map.right_center()]]
        }
        Symmetry::Rotate | Symmetry::QuarterTurns => {
            [vec2(arm, 0.0), vec2(0.0, arm)].map(|arm| [middle - arm, middle + arm]).into()
        }
    };
    for stroke in strokes() {
        painter.extend(lines.iter().map(|&line| Shape::line_segment(line, stroke)));
    }
    if let Some(area) = toolbox.selection {
        painter.rect_filled(projection.area_rect(area), 0, SELECTION.gamma_multiply(0.18));
        widgets::outline(painter, projection.area_rect(area), SELECTION);
    }
}

/// Draws what the tool would do with `paint`.
pub fn paint(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    preview: Preview<'_>,
    paint: Paint,
    picture: &mut MapPicture,
) {
    match preview {
        Preview::Paint(figures) => {
            figures.iter().for_each(|figure| paint_figure(surface, cx, figure, paint));
            if let Some(&[area]) = figures.first().map(Vec::as_slice) {
                paint_size(surface, area);
            }
        }
        Preview::Paste(clip, centre) => paint_clip(surface, cx, clip, centre, picture),
        Preview::Mark(area) => {
            widgets::outline(&surface.painter, surface.projection.area_rect(area), SELECTION);
            paint_size(surface, area);
        }
    }
}

fn paint_figure(surface: &Surface<'_>, cx: &ViewContext<'_>, figure: &[Area], paint: Paint) {
    let Surface { painter, projection, .. } = surface;
    let rects = Vec::from_iter(figure.iter().map(|&area| projection.area_rect(area)));
    if projection.scale() >= SPRITES_FROM {
        let in_view = Vec::from_iter(figure.iter().map(|area| area.intersection(projection.visible())));
        let mut painted = surface.map.clone();
        for area in &in_view {
            for row in area.rows() {
                painted.row_mut(row)[area.columns()].iter_mut().for_each(|tile| *tile = paint.over(*tile));
            }
        }
        for &area in in_view.iter().filter(|area| area.size.cells() > 0) {
            cx.sprites.paint_map(
                &faint(painter),
                &painted,
                area,
                projection.area_rect(area),
                &Overlay::default(),
            );
        }
    } else {
        painter.extend(rects.iter().map(|&rect| Shape::rect_filled(rect, 0, VEIL)));
    }
    let down = rects.iter().flat_map(|rect| [rect.right_top(), rect.right_bottom()]);
    let up = rects.iter().rev().flat_map(|rect| [rect.left_bottom(), rect.left_top()]);
    let mut edge: Vec<Pos2> = down.chain(up).collect();
    edge.dedup();
    painter.extend(strokes().map(|stroke| Shape::closed_line(edge.clone(), stroke)));
}

fn paint_clip(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    clip: &Clip,
    centre: Position,
    picture: &mut MapPicture,
) {
    let Surface { painter, projection, map, .. } = surface;
    let covered = clip.area_at(centre, map.size());
    let in_view = covered.intersection(projection.visible());
    if projection.scale() < SPRITES_FROM {
        let tiles = |columns: usize, rows: usize| vec2(columns as f32, rows as f32) * projection.tile_side();
        let corner = projection.tile_rect(centre).min - tiles(clip.middle().column, clip.middle().row);
        let whole = Rect::from_min_size(corner, tiles(clip.map().columns(), clip.map().rows()));
        picture.request_whole(
            painter.ctx(),
            cx,
            clip.map(),
            &Overlay::default(),
            whole.size().clamp(Vec2::splat(1.0), Vec2::splat(PICTURE_SIDE)),
        );
        picture.paint(&faint(painter).with_clip_rect(projection.area_rect(covered)), whole);
    } else if in_view.size.cells() > 0 {
        let part = Area::new(clip.source_of(centre, in_view.corner), in_view.size);
        cx.sprites.paint_map(
            &faint(painter),
            clip.map(),
            part,
            projection.area_rect(in_view),
            &Overlay::default(),
        );
    }
    widgets::outline(painter, projection.area_rect(covered), Color32::WHITE);
}

/// Labels a rectangle being dragged with its rows and columns.
fn paint_size(Surface { painter, projection, .. }: &Surface<'_>, area: Area) {
    if area.size.cells() > 1 {
        let text = painter.layout_no_wrap(area.size.to_string(), FontId::proportional(13.0), Color32::WHITE);
        let middle = projection.area_rect(area).intersect(painter.clip_rect()).center();
        let rect = Align2::CENTER_CENTER.anchor_size(middle, text.size());
        painter.rect_filled(rect.expand(4.0), 4, SHADOW);
        painter.galley(rect.min, text, Color32::WHITE);
    }
}

/// A light line on a dark one, which shows on any ground.
fn strokes() -> [Stroke; 2] {
    [Stroke::new(3.0, SHADOW), Stroke::new(1.0, Color32::WHITE)]
}

fn faint(painter: &Painter) -> Painter {
    let mut faint = painter.clone();
    faint.set_opacity(OPACITY);
    faint
}

//! What the editor draws over the map.

use eframe::egui::{Align2, Color32, FontId, Pos2, Shape, Stroke, Vec2, vec2};

use super::outline::{self, SELECTION, SHADOW, VEIL, corner_of, faint};
use super::paste_preview;
use crate::art::{Overlay, SPRITES_FROM};
use crate::base::Progress;
use crate::editor::{Edit, Selection};
use crate::generator::Symmetry;
use crate::grid::Area;
use crate::model::editing::Preview;
use crate::view::canvas::{MapPicture, Surface};
use crate::view::{ViewContext, widgets};

/// Draws the line or point about which painting is mirrored.
pub fn paint_mirror(Surface { painter, projection, .. }: &Surface<'_>, symmetry: Symmetry) {
    let map = projection.map_rect();
    let (middle, arm) = (map.center(), 9.0);
    let lines = match symmetry {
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
}

/// Draws the selected tiles.
pub fn paint_selection(Surface { painter, projection, .. }: &Surface<'_>, selection: &Selection) {
    let colours = [SELECTION.gamma_multiply(0.18), SELECTION];
    let place = |area| projection.area_rect(area);
    outline::paint(painter, selection, projection.visible(), projection.tile_side(), colours, place);
}

/// Draws what the tool would do.
pub fn paint(surface: &Surface<'_>, cx: &ViewContext<'_>, preview: Preview<'_>, picture: &mut MapPicture) {
    let Surface { painter, projection, map, .. } = surface;
    let shows_sprites = projection.scale() >= SPRITES_FROM;
    match preview {
        Preview::Paint { edit, figures } => {
            if shows_sprites {
                paint_result(surface, cx, &edit, figures.as_slice().concat());
            }
            figures.iter().for_each(|figure| paint_figure(surface, figure, !shows_sprites));
            if let Some(&[area]) = figures.first().map(Vec::as_slice) {
                paint_size(surface, area);
            }
        }
        Preview::Paste { clip, centre, symmetry } => {
            let (size, covered) = (map.size(), clip.area_at(centre, map.size()));
            if !shows_sprites {
                paste_preview::paint_small(surface, cx, clip, centre, symmetry, picture);
            } else if covered.size.cells() > 0 {
                let twins = symmetry.transforms(size).iter().map(|transform| transform.area(size, covered));
                let edit = Edit::Paste { clip: clip.clone(), centre, symmetry };
                paint_result(surface, cx, &edit, twins.chain([covered]));
            }
            paste_preview::paint_edge(surface, clip, centre);
        }
        Preview::Mark(area) => {
            widgets::outline(painter, projection.area_rect(area), SELECTION);
            paint_size(surface, area);
        }
        Preview::Lasso(path) => {
            let half = Vec2::splat(projection.tile_side() / 2.0);
            let points = Vec::from_iter(path.iter().map(|&place| corner_of(projection, place) + half));
            for stroke in strokes() {
                painter.extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
            }
        }
    }
}

/// Draws `areas` of the map as they would be after `edit`.
fn paint_result(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    edit: &Edit,
    areas: impl IntoIterator<Item = Area>,
) {
    let Surface { painter, projection, map, .. } = surface;
    let Ok(edited) = edit.applied_within(map, projection.visible(), &Progress::default()) else { return };
    let in_view = areas.into_iter().map(|area| area.intersection(projection.visible()));
    for area in in_view.filter(|area| area.size.cells() > 0) {
        cx.sprites.paint_map(&faint(painter), &edited, area, projection.area_rect(area), &Overlay::default());
    }
}

fn paint_figure(Surface { painter, projection, .. }: &Surface<'_>, figure: &[Area], is_veiled: bool) {
    let rects = Vec::from_iter(figure.iter().map(|&area| projection.area_rect(area)));
    if is_veiled {
        painter.extend(rects.iter().map(|&rect| Shape::rect_filled(rect, 0, VEIL)));
    }
    let down = rects.iter().flat_map(|rect| [rect.right_top(), rect.right_bottom()]);
    let up = rects.iter().rev().flat_map(|rect| [rect.left_bottom(), rect.left_top()]);
    let mut edge: Vec<Pos2> = down.chain(up).collect();
    edge.dedup();
    painter.extend(strokes().map(|stroke| Shape::closed_line(edge.clone(), stroke)));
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

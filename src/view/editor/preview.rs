//! What the editor draws over the map.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::outline::{self, SELECTION, SHADOW};
use crate::art::{Overlay, SPRITES_FROM};
use crate::base::Progress;
use crate::editor::{Clip, Edit, Selection, UnboundedPosition};
use crate::generator::Symmetry;
use crate::grid::{Area, Position};
use crate::model::editing::Preview;
use crate::view::canvas::{MapPicture, Projection, Surface};
use crate::view::{ViewContext, widgets};

const VEIL: Color32 = Color32::from_rgba_premultiplied(60, 60, 60, 60);

/// How much of the map a preview hides.
const OPACITY: f32 = 0.8;

/// The longest side of the picture of small tiles being pasted, in points.
const PICTURE_SIDE: f32 = 600.0;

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
            let covered = clip.area_at(centre, map.size());
            let transforms = symmetry.transforms(map.size()).iter().filter(|_| covered.size.cells() > 0);
            let twins = Vec::from_iter(transforms.map(|transform| transform.area(map.size(), covered)));
            if shows_sprites {
                let edit = Edit::Paste { clip: clip.clone(), centre, symmetry };
                paint_result(surface, cx, &edit, twins.iter().copied().chain([covered]));
            } else {
                paint_small_clip(surface, cx, clip, centre, picture);
            }
            twins.iter().for_each(|&twin| paint_figure(surface, &[twin], !shows_sprites));
            paint_clip_outline(surface, clip, centre);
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

/// Draws a picture of tiles that are too small for sprites, in the shape that will be put down.
fn paint_small_clip(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    clip: &Clip,
    centre: UnboundedPosition,
    picture: &mut MapPicture,
) {
    let Surface { painter, projection, .. } = surface;
    let place = |area| clip_rect(projection, clip, centre, area);
    let whole = place(clip.map().size().area());
    let room = whole.size().clamp(Vec2::splat(1.0), Vec2::splat(PICTURE_SIDE));
    picture.request_whole(painter.ctx(), cx, clip.map(), &Overlay::default(), room);
    let outline =
        clip.shape().outline(clip_in_view(surface, clip, centre), outline::grain(projection.tile_side()));
    picture.paint_parts(&faint(painter), whole, &Vec::from_iter(outline.inside.into_iter().map(place)));
}

fn paint_clip_outline(surface: &Surface<'_>, clip: &Clip, centre: UnboundedPosition) {
    let Surface { painter, projection, .. } = surface;
    let (visible, colours) = (clip_in_view(surface, clip, centre), [Color32::TRANSPARENT, Color32::WHITE]);
    let place = |area| clip_rect(projection, clip, centre, area);
    outline::paint(painter, clip.shape(), visible, projection.tile_side(), colours, place);
}

/// The tiles of `clip` that are on the canvas, whether or not they are over the map.
fn clip_in_view(
    Surface { response, projection, .. }: &Surface<'_>,
    clip: &Clip,
    centre: UnboundedPosition,
) -> Area {
    let corner = clip.corner_at(centre);
    let [first, last] = [response.rect.min, response.rect.max].map(|point| {
        UnboundedPosition::new(projection.unbounded_tile(point)).shifted(-corner.row(), -corner.column())
    });
    first.area_to(last, clip.map().size()).unwrap_or_default()
}

/// Where `area` of `clip` is on the screen.
fn clip_rect(projection: &Projection, clip: &Clip, centre: UnboundedPosition, area: Area) -> Rect {
    let point = |row: usize, column: usize| {
        corner_of(projection, clip.corner_at(centre).shifted(row as i64, column as i64))
    };
    Rect::from_min_max(
        point(area.rows().start, area.columns().start),
        point(area.rows().end, area.columns().end),
    )
}

/// The top left of the tile at `place`. It is measured from a tile in view, since `f32` cannot span a zoomed map.
fn corner_of(projection: &Projection, place: UnboundedPosition) -> Pos2 {
    let from @ Position { row, column } = projection.visible().corner;
    let tiles = vec2((place.column() - column as i64) as f32, (place.row() - row as i64) as f32);
    projection.tile_rect(from).min + tiles * projection.tile_side()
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

//! The tiles being pasted, as they follow the pointer.

use eframe::egui::{Color32, Rect, Vec2, vec2};

use super::outline::{self, VEIL, corner_of, faint};
use crate::art::Overlay;
use crate::editor::{Clip, UnboundedPosition};
use crate::generator::Symmetry;
use crate::grid::{Area, Transform};
use crate::view::ViewContext;
use crate::view::canvas::{MapPicture, Projection, Surface};

/// The longest side of the picture of small tiles, in points.
const PICTURE_SIDE: f32 = 600.0;

/// Draws a picture of tiles that are too small for sprites in the shape that will be put down, and a veil
/// over each twin.
pub fn paint_small(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    clip: &Clip,
    centre: UnboundedPosition,
    symmetry: Symmetry,
    picture: &mut MapPicture,
) {
    let Surface { painter, projection, map, .. } = surface;
    let (place, all) = (|area| clip_rect(projection, clip, centre, area), clip.map().size().area());
    let room = place(all).size().clamp(Vec2::splat(1.0), Vec2::splat(PICTURE_SIDE));
    picture.request_whole(painter.ctx(), cx, clip.map(), &Overlay::default(), room);
    let shape =
        clip.shape().outline(clip_in_view(surface, clip, centre), outline::grain(projection.tile_side()));
    picture.paint_parts(&faint(painter), place(all), &Vec::from_iter(shape.inside.into_iter().map(place)));

    let map_rect = projection.area_rect(map.size().area());
    for &transform in symmetry.transforms(map.size()) {
        let twin = |area| mirrored(place(area), transform, map_rect);
        outline::paint(painter, clip.shape(), all, projection.tile_side(), [VEIL, Color32::WHITE], twin);
    }
}

/// Draws the edge of the shape, also where it hangs over the map's.
pub fn paint_edge(surface: &Surface<'_>, clip: &Clip, centre: UnboundedPosition) {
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

/// Where `rect` goes when the screen is mirrored or turned about the middle of `map`.
fn mirrored(rect: Rect, transform: Transform, map: Rect) -> Rect {
    let [a, b] = [rect.min, rect.max].map(|point| {
        let Vec2 { x, y } = point - map.center();
        map.center()
            + match transform {
                Transform::LeftRight => vec2(-x, y),
                Transform::TopBottom => vec2(x, -y),
                Transform::HalfTurn => vec2(-x, -y),
                Transform::Clockwise => vec2(-y, x),
                Transform::Anticlockwise => vec2(y, -x),
            }
    });
    Rect::from_two_pos(a, b)
}

use eframe::egui::{Color32, Mesh, Painter, Rect, Vec2, emath::GuiRounding as _};

use super::{MapPicture, Projection};
use crate::art::{Overlay, Window};
use crate::view::ViewContext;
use crate::world::Map;

/// How many pixels beyond the canvas are painted, so that panning seldom needs a new picture.
const MARGIN: f64 = 192.0;

/// The longest side of the rough picture, in points.
const ROUGH_SIDE: f32 = 400.0;

/// Below this many pixels a tile, a grid would hide the map.
const GRID_FROM: f64 = 6.0;

/// Draws the tiles in view at a cost that follows the screen's size and not the map's, as a picture that a
/// worker paints for the very scale shown.
#[derive(Default)]
pub struct Tiles {
    sharp: MapPicture,
    /// The whole map, for whatever the sharp picture does not cover yet.
    rough: MapPicture,
    window: Option<Window>,
}

impl Tiles {
    /// Draws `map` where `projection` puts it.
    pub fn paint(
        &mut self,
        painter: &Painter,
        cx: &ViewContext<'_>,
        map: &Map,
        overlay: &Overlay,
        projection: &Projection,
    ) {
        let (ctx, needed) = (painter.ctx(), projection.window(0.0));
        // The next picture is asked for before the edge of this one comes into view.
        let window = self.window.filter(|&window| covers(window, projection.window(MARGIN / 3.0)));
        let window = *self.window.insert(window.unwrap_or_else(|| projection.window(MARGIN)));
        self.sharp.request(ctx, cx, map, overlay, window);
        let sharp = self.sharp.shown().map(|window| projection.window_rect(window));
        let has_gaps =
            sharp.is_none_or(|rect| !rect.expand(1.0).contains_rect(projection.window_rect(needed)));
        // While it is hidden, the rough picture waits for the sharp one, which spares work in a brush stroke.
        if has_gaps || !self.sharp.is_busy() {
            self.rough.request_whole(ctx, cx, map, overlay, Vec2::splat(ROUGH_SIDE));
        }
        if has_gaps {
            self.rough.paint(painter, projection.map_rect());
        }
        if let Some(rect) = sharp {
            self.sharp.paint(painter, rect);
        }
    }
}

fn covers(outer: Window, inner: Window) -> bool {
    outer.scale == inner.scale
        && outer.left <= inner.left
        && outer.top <= inner.top
        && outer.left + outer.width >= inner.left + inner.width
        && outer.top + outer.height >= inner.top + inner.height
}

/// Draws a line one pixel wide between tiles, if they are large enough for one.
pub fn paint_grid(painter: &Painter, projection: &Projection) {
    if projection.scale() < GRID_FROM {
        return;
    }
    let (visible, per_point) = (projection.visible(), painter.pixels_per_point());
    let rect = projection.area_rect(visible);
    let line = |start: f32, index: usize| {
        let at = (start + index as f32 * projection.tile_side()).round_to_pixels(per_point);
        at..=at + 1.0 / per_point
    };
    let upright = (1..visible.size.columns)
        .map(|index| Rect::from_x_y_ranges(line(rect.left(), index), rect.y_range()));
    let level =
        (1..visible.size.rows).map(|index| Rect::from_x_y_ranges(rect.x_range(), line(rect.top(), index)));
    let mut mesh = Mesh::default();
    upright.chain(level).for_each(|line| mesh.add_colored_rect(line, Color32::from_black_alpha(80)));
    painter.add(mesh);
}

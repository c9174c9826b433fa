use eframe::egui::{Painter, Vec2};

use super::MapPicture;
use crate::art::{Cutout, Overlay, Projection, thickened};
use crate::view::ViewContext;
use crate::world::Map;

/// How many pixels beyond the canvas are painted, so that panning seldom needs a new picture.
const MARGIN: f64 = 192.0;

/// The longest side of the rough picture, in points.
const ROUGH_SIDE: f32 = 400.0;

/// Draws the tiles in view at a cost that follows the screen's size and not the map's, as a picture that a
/// worker paints for the very scale shown.
#[derive(Default)]
pub struct Tiles {
    sharp: MapPicture,
    /// The whole map, for whatever the sharp picture does not cover yet.
    rough: MapPicture,
    cutout: Option<Cutout>,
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
        let (ctx, needed) = (painter.ctx(), projection.cutout(0.0));
        // The next picture is asked for before the edge of this one comes into view.
        let cutout = self.cutout.filter(|cutout| cutout.covers(projection.cutout(MARGIN / 3.0)));
        let cutout = *self.cutout.insert(cutout.unwrap_or_else(|| projection.cutout(MARGIN)));
        self.sharp.request(
            ctx,
            cx,
            map,
            &Overlay { grid: cx.model.settings.grid, ..overlay.clone() },
            cutout,
        );
        let sharp = self.sharp.shown().map(|cutout| projection.cutout_rect(cutout));
        let has_gaps =
            sharp.is_none_or(|rect| !rect.expand(1.0).contains_rect(projection.cutout_rect(needed)));
        // While it is hidden, the rough picture waits for the sharp one, which spares work in a brush stroke.
        if has_gaps || !self.sharp.is_busy() {
            self.rough.request_whole(ctx, cx, map, overlay, Vec2::splat(ROUGH_SIDE));
        }
        if has_gaps {
            for rect in projection.repeats(map.topology().bounds()) {
                self.rough.paint(painter, thickened(rect));
            }
        }
        if let Some(rect) = sharp {
            self.sharp.paint(painter, rect);
        }
    }
}

use eframe::egui::{Color32, CursorIcon, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Camera, MapPicture, magnifier};
use crate::art::{Overlay, thickened};
use crate::grid::Point;
use crate::view::{ViewContext, widgets};
use crate::world::Map;

const LARGEST: Vec2 = vec2(200.0, 150.0);
const GAP: f32 = 12.0;

/// The whole map in a corner of the canvas, with the part in view marked. A click or drag moves there.
#[derive(Default)]
pub struct Minimap {
    picture: MapPicture,
    /// Where it was last drawn.
    pub rect: Option<Rect>,
}

impl Minimap {
    /// Shows the minimap, unless the map is wholly in view and readable, in its way or short of room.
    pub fn show(
        &mut self,
        ui: &Ui,
        cx: &ViewContext<'_>,
        map: &Map,
        overlay: &Overlay,
        camera: &mut Camera,
        is_cramped: bool,
    ) {
        let canvas = camera.canvas();
        let room = LARGEST.min(canvas.size() / 3.5).max(Vec2::splat(1.0)).ceil();
        let size = self.picture.request_whole(ui.ctx(), cx, map, overlay, room);
        let corner = (canvas.max - Vec2::splat(GAP) - size).round();
        let rect = thickened(Rect::from_min_size(corner, size));
        let (id, projection) = (ui.scope_id().with("minimap"), camera.projection(ui.pixels_per_point()));
        let shown = projection.map_rect();
        let needless = is_cramped
            || projection.tile_side() >= magnifier::NEEDED_BELOW
            || shown.intersects(rect.expand(GAP));
        if canvas.contains_rect(shown) && needless && !ui.ctx().is_being_dragged(id) {
            return;
        }

        self.rect = Some(rect);
        let response =
            ui.interact(rect, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Minimap"));
        if let Some(pointer) = response.interact_pointer_pos() {
            camera.centre_on((rect.clamp(pointer) - rect.min) / rect.size());
            ui.ctx().request_repaint();
        }

        let painter = ui.painter_at(canvas);
        painter.add(widgets::card(ui).inner_margin(3).corner_radius(4).paint(rect));
        self.picture.paint(&painter, rect);
        if canvas.contains_rect(shown) {
            return;
        }
        // The view, in shares of the map from its corner. Where the map wraps, it may hang over and come back.
        let ([min, max], seen) = (map.topology().bounds(), canvas.intersect(shown));
        let Point { x, y } = projection.to_plane(seen.min) - min;
        let (wrap, spans) = (map.topology().tiling().wrap, seen.size().max(Vec2::ZERO) / shown.size());
        let starts = |share: f64, span: f32, wraps: bool| match share.rem_euclid(1.0) as f32 {
            _ if span >= 1.0 => vec![0.0],
            start if wraps => vec![start, start - 1.0],
            _ => vec![share.clamp(0.0, 1.0) as f32],
        };
        let painter = painter.with_clip_rect(rect.expand(3.0));
        for left in starts(x / (max.x - min.x), spans.x, wrap.x) {
            for top in starts(y / (max.y - min.y), spans.y, wrap.y) {
                let in_view = Rect::from_min_size(rect.lerp_inside(vec2(left, top)), spans * rect.size());
                if in_view.intersects(rect) {
                    widgets::outline(&painter, thickened(in_view), Color32::WHITE);
                }
            }
        }
    }
}

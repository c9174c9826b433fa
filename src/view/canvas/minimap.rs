use eframe::egui::{Color32, CursorIcon, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::projection::thickened;
use super::{Camera, MapPicture, magnifier};
use crate::art::Overlay;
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
        let shares = |point| ((shown.clamp(point) - shown.min) / shown.size()) * rect.size();
        let in_view = Rect::from_min_max(rect.min + shares(canvas.min), rect.min + shares(canvas.max));
        if !canvas.contains_rect(shown) {
            widgets::outline(&painter, thickened(in_view), Color32::WHITE);
        }
    }
}

//! The map on the screen, and the pointer on the map.

mod camera;
mod hidden;
mod magnifier;
mod map_picture;
mod minimap;
mod placement;
mod steering;
mod surface;
mod tiles;

pub use camera::Camera;
pub use hidden::HiddenResources;
pub use map_picture::MapPicture;
pub use placement::{CRAMPED_MARGIN, GAP};
pub use surface::{Surface, outline_cell, paint_loops};

pub use crate::art::{Projection, thickened};

use eframe::egui::{
    Color32, EventFilter, Id, Popup, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, accesskit,
};

use super::ViewContext;
use crate::art::Overlay;
use crate::grid::{Cell, Direction, Position, Topology};
use crate::world::{Map, ResourceId, Rules};
use minimap::Minimap;
use tiles::Tiles;

/// The state of the map's view.
#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    /// The tile that the keyboard, the tile window and the games act on.
    pub selected: Option<Position>,
    /// The tile under the pointer.
    pub hovered: Option<Position>,
    /// The resources that the legend has taken off the map.
    pub hidden: HiddenResources,
    /// The resource that is pointed at in the legend. The legend sets it anew in each frame.
    pub pointed: Option<ResourceId>,
    /// Where the card of the lens and search is, while it shows.
    pub card: Option<Rect>,
    /// The largest that the tile window has been since it opened.
    pub window_size: Option<Vec2>,
    tiles: Tiles,
    minimap: Minimap,
}

impl Canvas {
    /// The canvas's widget, which has the keyboard unless another widget does.
    pub fn id() -> Id {
        Id::unique("canvas")
    }

    /// Drops a selection that a map of this `topology` does not hold.
    pub(super) fn set_topology(&mut self, topology: Topology) {
        let size = topology.size();
        self.camera.update(topology, self.camera.canvas(), 0.0);
        self.selected = self.selected.filter(|&position| size.contains(position));
        self.hovered = self.hovered.filter(|&position| size.contains(position));
    }

    /// `overlay` with what the legend has chosen. Call it once a frame.
    pub(super) fn with_legend(&mut self, overlay: Overlay, rules: &Rules) -> Overlay {
        let pointed = self.pointed.take().filter(|id| id.index() < rules.resources().len());
        Overlay {
            hidden: self.hidden.bits(rules),
            spotlight: pointed.or(self.hidden.alone(rules)),
            ..overlay
        }
    }

    /// The selected tile, or else the one in the middle of the view.
    pub(super) fn focus(&self) -> Position {
        self.selected.unwrap_or_else(|| self.camera.middle_tile())
    }

    /// Selects the next tile in `direction`, or the one in the middle if none was selected.
    pub fn step(&mut self, map: &Map, direction: Direction) {
        let (down, right) = direction.offset();
        let beside =
            self.selected.map(|from| Cell::new(from.row as isize + down, from.column as isize + right));
        let next = beside.and_then(|cell| map.topology().wrapped(cell)).unwrap_or(self.focus());
        self.selected = Some(next);
        self.camera.reveal(next);
    }

    /// Selects the tile at `position` and glides there.
    pub fn fly_to(&mut self, position: Position) {
        self.selected = Some(position);
        self.camera.fly_to(position);
    }

    /// Fills `ui` with `map`, which the pointer pans and zooms. `tool_has_pointer` leaves the primary button alone.
    pub fn show<'a>(
        &mut self,
        ui: &Ui,
        map: &'a Map,
        overlay: &Overlay,
        tool_has_pointer: bool,
        cx: &ViewContext<'_>,
    ) -> Surface<'a> {
        let rect = ui.max_rect();
        let response = ui.interact(rect, Self::id(), Sense::click_and_drag());
        let cards = [self.card.map(|card| card.size()), self.window_size];
        self.camera
            .leave_room(cards.map(|size| size.map_or(Vec2::ZERO, |size| size + Vec2::splat(2.0 * GAP))));
        if self.camera.update(map.topology(), rect, ui.input(|input| input.stable_dt.min(0.1))) {
            ui.ctx().request_repaint();
        }
        self.camera.steer(ui, &response, tool_has_pointer);
        self.announce(ui, &response, map);

        let projection = self.camera.projection(ui.pixels_per_point());
        let hovered = response.hover_pos().and_then(|pointer| projection.tile_at(pointer));
        if std::mem::replace(&mut self.hovered, hovered) != hovered {
            // The status bar has been drawn already.
            ui.ctx().request_repaint();
        }
        let painter = ui.painter_at(projection.clip_rect());
        self.tiles.paint(&painter, cx, map, overlay, &projection);
        Surface { map, response, painter, projection }
    }

    /// Outlines the selected tile. Starts are drawn later, so that it hides no number.
    pub fn paint_selected(&self, surface: &Surface<'_>) {
        if let Some(position) = self.selected {
            surface.outline_tile(position, Color32::WHITE);
        }
    }

    /// Shows what lies over everything else: the hovered tile, the minimap and the magnifier.
    pub fn show_aids(
        &mut self,
        ui: &Ui,
        surface: &Surface<'_>,
        overlay: &Overlay,
        tool_has_pointer: bool,
        cx: &ViewContext<'_>,
    ) {
        let Surface { map, response, projection, .. } = surface;
        if let Some(position) = self.hovered.filter(|_| !tool_has_pointer) {
            surface.fill_tile(position, Color32::from_white_alpha(45));
        }
        self.minimap.rect = None;
        if cx.model.settings.minimap {
            let is_cramped = self.cramped_room().is_some();
            self.minimap.show(ui, cx, map, overlay, &mut self.camera, is_cramped);
        }
        let wanted = cx.model.settings.magnifier
            && !tool_has_pointer
            && projection.tile_side() < magnifier::NEEDED_BELOW;
        if let Some((tile, pointer)) = self.hovered.zip(response.hover_pos())
            && wanted
            && !response.dragged()
            && !Popup::is_any_open(ui.ctx())
        {
            magnifier::paint(ui, cx, map, tile, pointer);
        }
    }

    /// Names the canvas after the selected tile, so that a screen reader follows the arrow keys.
    fn announce(&self, ui: &Ui, response: &Response, map: &Map) {
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Map"));
        if let Some(position) = self.selected {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_value(format!("{position}: {}", map.rules().describe(map[position])));
                node.set_live(accesskit::Live::Polite);
            });
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    }
}

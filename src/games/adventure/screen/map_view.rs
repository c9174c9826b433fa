//! The map of the rooms seen. It keeps the player in view, and a click on a room walks there.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, FontId, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::press;
use crate::games::adventure::rules::{Action, Cell, Command, ExploredMap, Place, Way};
use crate::view::{ViewContext, theme, transcript};

/// The size of a cell, and of the room in it, at the usual size of text.
const CELL: Vec2 = vec2(104.0, 72.0);
const CARD: Vec2 = vec2(82.0, 44.0);
const NAME_SIZE: f32 = 12.5;
/// The map shrinks to show every room, but no further than this, at which names can still be read.
const SMALLEST_FIT: f32 = 0.75;

/// How the player has moved the map. It is forgotten at the next step.
#[derive(Default)]
pub struct MapView {
    pan: Vec2,
    /// Doublings of the size.
    zoom: f32,
    followed: Option<usize>,
}

/// Where the cells are for one frame.
struct Board {
    painter: Painter,
    origin: Pos2,
    scale: f32,
}

impl MapView {
    /// Fills the panel.
    pub fn show(&mut self, ui: &mut Ui, map: &ExploredMap, cx: &mut ViewContext<'_>) {
        ui.add_space(6.0);
        ui.label(map.summary());
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(ui.visuals().warn_fg_color, "? not yet explored");
            ui.colored_label(theme::good(ui), "• something lies there");
        });
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Map of the rooms seen"));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(map.in_words()));
        if self.followed.replace(map.here) != Some(map.here) {
            self.pan = Vec2::ZERO;
        }
        self.pan += response.drag_delta();
        if response.hovered() {
            let change = ui.input(|input| input.zoom_delta().log2() + input.smooth_scroll_delta().y / 400.0);
            self.zoom = (self.zoom + change).clamp(-2.0, 1.0);
        }
        let board = self.board(painter, response.rect, map, transcript::scale(&cx.model.settings).min(2.0));
        for place in map.places.values() {
            for way in &place.ways {
                board.paint_way(ui, place, way, way.to.and_then(|to| map.places.get(&to)));
            }
        }
        for (&room, place) in &map.places {
            board.paint_place(ui, place, room == map.here);
        }
        let pointer = response.hover_pos();
        let is_hovered = |place: &Place| pointer.is_some_and(|point| board.card(place).contains(point));
        if let Some((&room, place)) = map.places.iter().find(|(_, place)| is_hovered(place))
            && response.on_hover_text_at_pointer(map.describe(room)).clicked()
        {
            cx.send(press(&format!("go to {}", place.name), Command::Act(Action::Revisit(room))));
        }
    }

    /// Centres the whole map, then moves it as little as brings the player's room and its neighbours into view.
    fn board(&self, painter: Painter, view: Rect, map: &ExploredMap, text_scale: f32) -> Board {
        let middles: Vec<Pos2> = map.places.values().map(|place| offset(place.cell).to_pos2()).collect();
        let whole = Rect::from_points(&middles).expand2(CELL * 0.62);
        let fit = (view.size() / whole.size()).min_elem().clamp(SMALLEST_FIT * text_scale, text_scale);
        let scale = fit * self.zoom.exp2();
        let here = map.places.get(&map.here).map_or(Vec2::ZERO, |place| offset(place.cell));
        let slack = ((whole.size() * scale - view.size()) / 2.0).max(Vec2::ZERO);
        let shift = ((here - whole.center().to_vec2()) * scale).clamp(-slack, slack);
        Board { painter, origin: view.center() - whole.center().to_vec2() * scale - shift + self.pan, scale }
    }
}

fn offset(cell: Cell) -> Vec2 {
    vec2(cell.east as f32, cell.south as f32) * CELL
}

impl Board {
    fn card(&self, place: &Place) -> Rect {
        Rect::from_center_size(self.origin + offset(place.cell) * self.scale, CARD * self.scale)
    }

    /// A line for a way by the compass, dashes for any other, and a stub for one that has led nowhere yet.
    fn paint_way(&self, ui: &Ui, place: &Place, way: &Way, to: Option<&Place>) {
        let (from, stroke) =
            (self.card(place), Stroke::new(2.0 * self.scale, ui.visuals().weak_text_color()));
        match (to.filter(|to| to.cell != place.cell), way.step()) {
            (Some(to), step) => {
                let line = [from.center(), self.card(to).center()];
                if step.is_some_and(|step| place.cell + step == to.cell) {
                    self.painter.line_segment(line, stroke);
                } else {
                    let stroke = Stroke::new(1.2 * self.scale, theme::accent(ui));
                    self.painter.extend(Shape::dashed_line(&line, stroke, 5.0, 4.0));
                }
            }
            (None, Some(step)) => {
                let step = vec2(step.east as f32, step.south as f32);
                let at = from.center() + step * (from.size() / 2.0 + Vec2::splat(7.0 * self.scale));
                self.mark(ui, at, Align2::CENTER_CENTER, if way.to.is_none() { "?" } else { "×" });
            }
            (None, None) => {}
        }
    }

    fn paint_place(&self, ui: &Ui, place: &Place, is_here: bool) {
        let (card, visuals) = (self.card(place), ui.visuals());
        if !self.painter.clip_rect().intersects(card) {
            return;
        }
        let (fill, edge, ink) = if is_here {
            (visuals.selection.bg_fill, Stroke::new(2.0, theme::accent(ui)), visuals.selection.stroke.color)
        } else {
            (visuals.window_fill, Stroke::new(1.0, visuals.weak_text_color()), visuals.text_color())
        };
        self.painter.rect(card, 6.0 * self.scale, fill, edge, StrokeKind::Inside);
        let mut name = LayoutJob::simple(place.name.clone(), self.font(), ink, card.width() - 4.0);
        name.halign = Align::Center;
        name.wrap.max_rows = 2;
        let name = self.painter.layout_job(name);
        self.painter.galley(card.center() - vec2(0.0, name.size().y / 2.0), name, ink);
        if !place.objects.is_empty() {
            self.painter.circle_filled(card.right_top() + vec2(-3.0, 3.0), 4.5 * self.scale, theme::good(ui));
        }
        if let Some(way) = place.ways.iter().find(|way| way.step().is_none() && way.to.is_none()) {
            self.mark(ui, card.left_bottom(), Align2::LEFT_TOP, &format!("{}?", way.name()));
        }
    }

    fn mark(&self, ui: &Ui, at: Pos2, anchor: Align2, text: &str) {
        self.painter.text(at, anchor, text, self.font(), ui.visuals().warn_fg_color);
    }

    /// In whole points, so that zooming does not fill the font's atlas.
    fn font(&self) -> FontId {
        FontId::proportional((NAME_SIZE * self.scale).round().max(1.0))
    }
}

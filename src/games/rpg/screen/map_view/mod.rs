//! The map of what the player has seen. It follows the hero, and a click on it walks there.

mod board;
mod land;
mod rooms;

use eframe::egui::{Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::pictures;
use crate::games::rpg::rules::{ExploredMap, Mark};
use crate::games::rpg::session::RpgCommand;
use crate::grid::Position;
use crate::view::{ViewContext, theme, widgets};
use board::Board;

/// How long the view takes to follow a step, in seconds.
const GLIDE: f32 = 0.18;

/// How the player has moved the map away from the hero.
pub struct MapView {
    zoom: f32,
    /// In cells. It is forgotten at the hero's next step.
    pan: Vec2,
    followed: Option<Position>,
}

impl Default for MapView {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO, followed: None }
    }
}

impl MapView {
    pub fn show(&mut self, ui: &mut Ui, explored: &ExploredMap, is_ghost: bool, cx: &mut ViewContext<'_>) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Map of the rooms seen"));
        let cell = if explored.land.is_some() { land::CELL } else { rooms::CELL };
        self.steer(ui, &response, explored.here, cell);

        let glide =
            |axis, to: usize| ui.ctx().animate_value_with_time(response.id.with(axis), to as f32, GLIDE);
        let hero = vec2(glide(0, explored.here.column), glide(1, explored.here.row));
        let pitch = cell * self.zoom;
        let origin = response.rect.center() + (self.pan - hero) * pitch;
        let board = Board { painter, sprites: cx.sprites, config: &cx.model.config, origin, pitch };
        let picture = pictures::of_hero(is_ghost);
        match &explored.land {
            Some((tiles, sight)) => land::paint(ui, &board, explored, tiles, sight),
            None => rooms::paint(ui, &board, explored),
        }
        let (shift, side) = if explored.land.is_some() { land::HERO } else { rooms::HERO };
        board.picture(picture, origin + (hero + shift) * pitch, side);

        let hovered = response.hover_pos().and_then(|point| board.place_at(point));
        if let Some((&place, mark)) = hovered.and_then(|place| explored.marks.get_key_value(&place)) {
            let rect = if explored.land.is_some() { board.cell(place) } else { rooms::card(&board, place) };
            widgets::outline(&board.painter, rect, theme::accent(ui));
            if response.on_hover_ui_at_pointer(|ui| describe(ui, mark)).clicked() {
                cx.send(RpgCommand::Travel(place));
            }
        }
    }

    fn steer(&mut self, ui: &Ui, response: &Response, here: Position, cell: Vec2) {
        if self.followed.replace(here) != Some(here) {
            self.pan = Vec2::ZERO;
        }
        if response.hovered() {
            let change = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 600.0).exp());
            self.zoom = (self.zoom * change).clamp(0.3, 2.0);
        }
        self.pan += response.drag_delta() / (cell * self.zoom);
    }
}

fn describe(ui: &mut Ui, mark: &Mark) {
    ui.strong(mark.title.as_deref().or(mark.label.as_deref()).unwrap_or("Not yet visited"));
    if let Some(foe) = &mark.foe {
        ui.label(foe.entry());
    }
    for sign in
        mark.signs.iter().map(|sign| sign.meaning()).filter(|&sign| Some(sign) != mark.title.as_deref())
    {
        ui.label(sign);
    }
}

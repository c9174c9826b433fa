//! The bars and panels round the map.

mod banners;
mod go_to;
mod jobs;
mod legend;
mod map_list;
mod menu_bar;
mod rules_menu;
mod side;
mod status_bar;
mod tab_bar;
mod tool_bar;
mod welcome;

pub use banners::show as show_banners;
pub use jobs::show_warning as show_job_warning;
pub use welcome::Welcome;

use eframe::egui::{Panel, Ui};

use super::ViewContext;
use super::map_view::MapView;
use super::widgets::bar_frame;
use go_to::GoTo;
use map_list::MapList;
use menu_bar::Menus;

/// In a narrower window the tools have a bar of their own, below the menus.
const ROOM_FOR_ONE_BAR: f32 = 920.0;

/// In a narrower window the list of maps gives way to an open map.
const ROOM_FOR_THE_LIST: f32 = 600.0;

/// The state of the bars and panels.
#[derive(Default)]
pub struct Panels {
    /// Whether the user has hidden the list of maps or called it back, if either.
    pub hiding_maps: Option<bool>,
    pub go_to: GoTo,
    map_list: MapList,
    menus: Menus,
}

impl Panels {
    /// Whether the side panel shows only for the jobs other than the list of maps.
    pub fn hides_maps(&self, cx: &ViewContext<'_>) -> bool {
        let is_narrow = cx.egui.content_rect().width() < ROOM_FOR_THE_LIST;
        self.hiding_maps.unwrap_or(is_narrow && cx.model.open().is_some())
    }

    /// Shows the bars and the side panel, and leaves the rest of `ui` for the `map`.
    pub fn show(&mut self, ui: &mut Ui, map: &mut MapView, cx: &mut ViewContext<'_>) {
        let has_room = ui.available_width() >= ROOM_FOR_ONE_BAR;
        Panel::top("menu bar")
            .frame(bar_frame(ui))
            .show(ui, |ui| self.menus.show(ui, has_room.then_some(&mut self.go_to), cx));
        if !has_room && cx.model.open().is_some() {
            let tools = |ui: &mut Ui| ui.horizontal_wrapped(|ui| tool_bar::show(ui, &mut self.go_to, cx));
            Panel::top("tool bar").frame(bar_frame(ui)).show(ui, tools);
        }
        Panel::bottom("status bar").frame(bar_frame(ui)).show(ui, |ui| status_bar::show(ui, &map.canvas, cx));
        side::show(ui, &mut self.map_list, map, cx);
        if cx.model.tabs.all().len() > 1 {
            tab_bar::show(ui, cx);
        }
    }
}

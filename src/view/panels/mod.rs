//! The bars and panels round the map.

mod banners;
mod go_to;
mod invitations;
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
pub use welcome::show as show_welcome;

use eframe::egui::{Frame, Margin, Panel, Ui};

use super::{ViewContext, ViewState};
use invitations::Invitations;

/// The state of the bars and panels.
#[derive(Default)]
pub struct Panels {
    pub side: side::Side,
    pub go_to: go_to::GoTo,
    pub invitations: Invitations,
    map_list: map_list::MapList,
    rules_menu: rules_menu::RulesMenu,
    welcome: welcome::Welcome,
}

/// The frame of a bar along the top or bottom of a screen.
pub fn bar_frame(ui: &Ui) -> Frame {
    Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 4))
}

/// Shows the bars and the side panel, and leaves the rest of `ui` for the map.
pub fn show(ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    Panel::top("menu bar").frame(bar_frame(ui)).show(ui, |ui| menu_bar::show(ui, view, cx));
    Panel::bottom("status bar").frame(bar_frame(ui)).show(ui, |ui| status_bar::show(ui, view, cx));
    side::show(ui, view, cx);
    if cx.model.tabs.all().len() > 1 {
        tab_bar::show(ui, cx);
    }
    if cx.model.open().is_some() {
        Panel::top("tool bar").frame(bar_frame(ui)).show(ui, |ui| tool_bar::show(ui, view, cx));
    }
}

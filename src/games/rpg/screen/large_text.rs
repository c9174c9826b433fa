//! The layout for large text: what is read on the left, and the choices on the right.

use eframe::egui::{CentralPanel, Frame, Key, Modifiers, Panel, ScrollArea, Ui, vec2};

use super::map_view::MapView;
use super::menu::{self, Menu};
use super::{fight, page};
use crate::games::rpg::session::RpgSession;
use crate::view::{ViewContext, theme, transcript, widgets};

/// The choices' share of the width.
const MENU_SHARE: f32 = 0.42;

/// The health bars grow no further than this, so that the blows can be read below them.
const LARGEST_BARS: f32 = 2.5;

/// Whether the map has taken the place of the text.
#[derive(Default)]
pub struct LargeText {
    shows_map: bool,
}

impl LargeText {
    /// Fills the window.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &RpgSession,
        menu: &mut Menu,
        map: &mut MapView,
        cx: &mut ViewContext<'_>,
    ) {
        let (screen, scale) = (session.game.screen(), transcript::scale(&cx.model.settings));
        let frame = Frame::side_top_panel(ui.style()).inner_margin(12);
        // Fights and the menus of a room always show their text.
        let world = session.game.journey().zip(session.explored.as_ref());
        let world = world.filter(|(journey, _)| journey.room_page() == screen.page);
        self.shows_map ^= pressed(ui, Key::F3);
        let width = ui.available_width() * MENU_SHARE;
        Panel::right("rpg choices").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            if world.is_some() {
                ui.scope(|ui| {
                    page::enlarge(ui, scale.sqrt());
                    self.shows_map ^= ui.selectable_label(self.shows_map, "Map (F3)").clicked();
                });
            }
            let scale = menu::fitting_scale(&screen, ui.available_height(), scale);
            ScrollArea::vertical().id_salt(&screen.page.title).auto_shrink(false).show(ui, |ui| {
                menu.show(ui, session, &screen, scale, cx);
            });
        });
        CentralPanel::default().frame(frame.fill(theme::backdrop(ui))).show(ui, |ui| match world {
            Some((journey, explored)) if self.shows_map => {
                map.show(ui, explored, journey.hero().is_ghost(), cx);
            }
            _ => show_text(ui, session, cx),
        });
    }
}

/// The latest news, above the page. In a fight, the health bars stay in view above both.
fn show_text(ui: &mut Ui, session: &RpgSession, cx: &ViewContext<'_>) {
    let (settings, mut page) = (&cx.model.settings, session.game.screen().page);
    if let Some(journey) = session.game.journey().filter(|_| session.game.is_fighting()) {
        ui.scope(|ui| {
            page::enlarge(ui, transcript::scale(settings).min(LARGEST_BARS));
            fight::show_card(ui, journey, false, cx);
        });
        page = journey.room_page();
    }
    // Each turn has a scrolling area of its own, and so starts at the top.
    let turn = (&page.title, session.transcript.paragraphs().last().map(|paragraph| paragraph.number));
    let step = ui.available_height() * 0.8;
    ScrollArea::vertical().id_salt(turn).auto_shrink(false).show(ui, |ui| {
        page::show_news(ui, session, &page, settings);
        page::show(ui, &page, settings);
        for (key, distance) in [(Key::PageUp, step), (Key::PageDown, -step)] {
            if pressed(ui, key) {
                ui.scroll_with_delta(vec2(0.0, distance));
            }
        }
    });
}

fn pressed(ui: &Ui, key: Key) -> bool {
    widgets::screen_has_keys(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

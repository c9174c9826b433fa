//! The role-playing game's screen: the page and its choices, the map, the log and the character sheet.

mod fight;
mod keys;
mod large_text;
mod map_view;
mod menu;
mod page;
mod pictures;
mod sheet;

use eframe::egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};

use crate::games::rpg::rules::{ExploredMap, Journey};
use crate::games::rpg::session::{RpgCommand, RpgSession};
use crate::games::screen::{Help, LOW_WINDOW, PANEL_WIDTH, SAVE, Screen, entry, pressed};
use crate::view::{ViewContext, theme, transcript, widgets};
use large_text::LargeText;
use map_view::MapView;
use menu::Menu;

const LOBBY_WIDTH: f32 = 440.0;

/// In a window narrower than this, the sheet goes below the choices.
const THREE_COLUMNS: f32 = 900.0;

/// The height that the log needs for a round of a fight, in heights of its letters.
const ROUND_HEIGHT: f32 = 15.0;

/// Large text gets two plain columns once the window is narrower than this, at the text's scale.
const TWO_COLUMNS: f32 = 800.0;

/// The camera of the map, and the answer being typed.
#[derive(Default)]
pub struct RpgScreen {
    map: MapView,
    menu: Menu,
    large_text: LargeText,
    /// The height of the fight and the choices in the last frame, which the page leaves free.
    controls_height: f32,
}

impl Screen for RpgScreen {
    type Session = RpgSession;

    const HELP: Help = Help {
        paragraphs: &[
            "Create a character, explore, and defeat the final foe. The wilds get harder the further you go, \
             and each exit warns you of what waits beyond it.",
            "A heavy blow hits less often, and twice as hard. When a foe winds one up, guard against it, or \
             break it with your own.",
            "Examine corpses and containers for coins and gear. Shops pay a quarter of the price. Rest in the \
             starting room or a shelter to heal. While you rest or are dead, your foes heal too.",
            "If you die, your killer takes your coins, but not those in the bank. Walk back as a ghost and \
             enter your body to regain your equipment. The game saves itself as you play.",
        ],
        controls: &[
            ("Letter or number", "Take that choice; Enter ends a number that could go on"),
            ("Arrow keys", "Go north, east, south or west"),
            ("Shift+arrow", "On a map, go on until there is something to see"),
            ("Escape", "Return to the previous menu"),
            ("Click a room", "Walk there"),
            ("Drag, scroll", "Move and zoom the map"),
            ("Page Up, Page Down", "Scroll the text"),
            ("Ctrl+Plus, Ctrl+Minus", "Larger or smaller text"),
            ("F3", "With large text, show the map or the text"),
            ("Ctrl+S", "Save now"),
        ],
    };

    fn file_menu(&mut self, ui: &mut Ui, session: &RpgSession, cx: &mut ViewContext<'_>) {
        if ui.add_enabled_ui(session.game.journey().is_some(), |ui| entry(ui, "Save", SAVE)).inner {
            cx.send(RpgCommand::Save);
        }
    }

    fn show(&mut self, ui: &mut Ui, session: &RpgSession, cx: &mut ViewContext<'_>) {
        if session.game.journey().is_some() && pressed(ui, SAVE) {
            cx.send(RpgCommand::Save);
        }
        keys::read(ui, session, cx);
        let scale = transcript::scale(&cx.model.settings);
        let is_text_large = scale > 1.0 && ui.available_width() / scale < TWO_COLUMNS;
        match session.game.journey().zip(session.explored.as_ref()) {
            _ if is_text_large => self.large_text.show(ui, session, &mut self.menu, &mut self.map, cx),
            Some((journey, explored)) => self.show_world(ui, session, journey, explored, cx),
            None => self.show_lobby(ui, session, cx),
        }
    }
}

impl RpgScreen {
    fn show_lobby(&mut self, ui: &mut Ui, session: &RpgSession, cx: &mut ViewContext<'_>) {
        let screen = session.game.screen();
        CentralPanel::default().frame(Frame::new().fill(theme::backdrop(ui))).show(ui, |ui| {
            let spare_height = (ui.available_height() - 480.0).max(0.0);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.vertical_centered(|ui| {
                    ui.add_space(8.0 + spare_height / 4.0);
                    ui.set_max_width(
                        (LOBBY_WIDTH * transcript::scale(&cx.model.settings)).min(ui.available_width()),
                    );
                    pictures::show_parade(ui, cx.sprites);
                    widgets::card(ui).inner_margin(18).show(ui, |ui| {
                        ui.vertical(|ui| {
                            page::show(ui, &screen.page, &cx.model.settings);
                            page::show_news(ui, session, &screen.page, &cx.model.settings);
                            self.menu.show(ui, session, &screen, transcript::scale(&cx.model.settings), cx);
                        });
                    });
                });
            });
        });
    }

    fn show_world(
        &mut self,
        ui: &mut Ui,
        session: &RpgSession,
        journey: &Journey,
        explored: &ExploredMap,
        cx: &mut ViewContext<'_>,
    ) {
        let room = ui.available_size();
        let frame = Frame::side_top_panel(ui.style()).inner_margin(12);
        let sheet_apart = room.x >= THREE_COLUMNS;
        if sheet_apart {
            Panel::right("rpg sheet").frame(frame).resizable(false).exact_size(PANEL_WIDTH).show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| sheet::show(ui, journey, cx));
            });
        }
        let readable = transcript::readable_width(ui, &cx.model.settings);
        let width = (ui.available_width() * 0.44).clamp(330.0, 520.0).max(readable);
        Panel::left("rpg page").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            let screen = session.game.screen();
            let page_height = (ui.available_height() - self.controls_height).max(ui.available_height() * 0.3);
            ScrollArea::vertical().id_salt(&screen.page.title).auto_shrink(false).show(ui, |ui| {
                let is_fighting = journey.opponent().is_some();
                let page = if is_fighting { &journey.room_page() } else { &screen.page };
                let fight_first = is_fighting && room.y < LOW_WINDOW;
                if !fight_first {
                    let area = ScrollArea::vertical().max_height(page_height).auto_shrink([false, true]);
                    area.show(ui, |ui| page::show(ui, page, &cx.model.settings));
                }
                let controls = ui.scope(|ui| {
                    fight::show_card(ui, journey, room.y >= LOW_WINDOW, cx);
                    self.menu.show(ui, session, &screen, transcript::scale(&cx.model.settings), cx);
                });
                self.controls_height = controls.response.rect.height() + ui.spacing().item_spacing.y;
                if fight_first {
                    page::show(ui, page, &cx.model.settings);
                }
                if !sheet_apart {
                    ui.separator();
                    sheet::show(ui, journey, cx);
                }
            });
        });
        let round = ROUND_HEIGHT * transcript::text_size(&cx.model.settings);
        let height = round.max(room.y * 0.33).min(room.y * 0.55);
        Panel::bottom("rpg log").frame(frame).resizable(false).exact_size(height).show(ui, |ui| {
            transcript::show(ui, &session.transcript, &cx.model.settings);
        });
        CentralPanel::default().frame(Frame::new().fill(theme::backdrop(ui))).show(ui, |ui| {
            self.map.show(ui, explored, journey.hero().is_ghost(), cx);
        });
    }
}

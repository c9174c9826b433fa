//! The windows and dialogs that float over a screen.

mod browser;
mod help;
mod preferences;
mod prompt;
mod tile;

pub use tile::show as show_tile_window;

use eframe::egui::{Align2, Id, Key, Modifiers, Ui, Window, vec2};

use super::map_view::MapView;
use super::view_command::AppWindow;
use super::{ViewContext, widgets};
use browser::BrowserView;

/// Which windows are open.
#[derive(Default)]
pub struct Windows {
    future: [bool; AppWindow::FUTURES],
    help: bool,
    about: bool,
    preferences: bool,
    browser: Option<BrowserView>,
    /// Whether a widget had the keyboard when the last frame ended. Escape then only leaves that widget.
    was_typing: bool,
}

impl Windows {
    /// Opens `window`.
    pub fn open(&mut self, window: AppWindow) {
        match window {
            AppWindow::Help => self.help ^= true,
            AppWindow::About => self.about = true,
            AppWindow::Preferences => self.preferences = true,
            AppWindow::Future(place) => self.future[place] = true,
        }
    }

    /// Closes one window, and says whether any was open.
    fn close_one(&mut self, tile_window: &mut bool) -> bool {
        let all = [&mut self.about, &mut self.help].into_iter().chain(self.future.iter_mut().rev());
        all.chain([tile_window]).any(std::mem::take)
    }
}

/// Shows the windows of the map screen. Escape closes them in turn.
pub fn show_over_map(ui: &Ui, windows: &mut Windows, map: &mut MapView, cx: &mut ViewContext<'_>) {
    let escape = ui.input(|input| input.key_pressed(Key::Escape));
    if escape
        && !windows.was_typing
        && widgets::screen_has_keys(ui)
        && windows.close_one(&mut map.tile_window)
    {
        ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    }
    windows.was_typing = ui.ctx().text_edit_focused();

    show_tile_window(ui, cx.model.map(), &mut map.canvas, &mut map.tile_window, cx);
    for (open, number) in windows.future.iter_mut().zip(1_u8..) {
        let stagger = vec2(36.0, 36.0) * (f32::from(number) - 3.0);
        Window::new(number.to_string())
            .id(Id::unique(("future", number)))
            .open(open)
            .collapsible(false)
            .resizable(false)
            .pivot(Align2::CENTER_CENTER)
            .default_pos(ui.ctx().content_rect().center() + stagger)
            .show(ui.ctx(), |ui| ui.heading(format!("For the future {number}")));
    }
    help::show_keys(ui, &mut windows.help);
    help::show_about(ui, &mut windows.about, cx);
}

/// Shows what may come over the map or over a game.
pub fn show_over_any_screen(ui: &Ui, windows: &mut Windows, cx: &mut ViewContext<'_>) {
    preferences::show(ui, &mut windows.preferences, cx);
    match &cx.model.browser {
        Some(browser) => {
            windows.browser.get_or_insert_with(|| BrowserView::new(browser)).show(ui, browser, cx);
        }
        None => windows.browser = None,
    }
    prompt::show(ui, cx);
}

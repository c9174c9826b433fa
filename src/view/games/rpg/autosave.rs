use std::time::Duration;

use eframe::egui::Ui;

use crate::base::AutosaveTimer;
use crate::games::rpg::rules::Game;
use crate::model::games::GameCommand;
use crate::model::games::rpg::RpgSession;
use crate::view::ViewContext;

/// Asks for a save a moment after the first deed that is not stored.
pub struct Autosave(AutosaveTimer);

impl Default for Autosave {
    fn default() -> Self {
        Self(AutosaveTimer::new(Game::AUTOSAVE))
    }
}

impl Autosave {
    pub fn follow(&mut self, ui: &Ui, session: &RpgSession, cx: &mut ViewContext<'_>) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        if self.0.tick(now, session.wants_autosave()) {
            cx.send(GameCommand::Autosave);
        } else if let Some(wait) = self.0.time_left(now) {
            ui.ctx().request_repaint_after(wait);
        }
    }
}

use eframe::egui::Ui;

use crate::games::rpg::rules::Game;
use crate::model::games::GameCommand;
use crate::model::games::rpg::RpgSession;
use crate::view::ViewContext;

/// Asks for a save a moment after the first deed that is not stored.
#[derive(Default)]
pub struct Autosave {
    /// By the window's clock, in seconds.
    due: Option<f64>,
}

impl Autosave {
    pub fn follow(&mut self, ui: &Ui, session: &RpgSession, cx: &mut ViewContext<'_>) {
        let now = ui.input(|input| input.time);
        self.due = session.wants_autosave().then(|| self.due.unwrap_or(now + Game::AUTOSAVE.as_secs_f64()));
        if self.due.take_if(|due| *due <= now).is_some() {
            cx.send(GameCommand::Autosave);
        } else if let Some(due) = self.due {
            ui.ctx().request_repaint_after_secs((due - now) as f32);
        }
    }
}

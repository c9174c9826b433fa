//! Empire in the window.

mod board;
mod city_card;
mod ending;
mod fog;
mod game_view;
mod hints;
mod intent;
mod keys;
mod layout;
mod lobby;
mod log;
mod marks;
mod overview;
mod pieces;
mod scene;
mod status;
mod unit_card;
mod words;

use eframe::egui::{Button, Ui};

use super::rules::Action;
use super::session::{EmpireCommand, EmpireSession};
use crate::games::screen::{Help, NEW, Screen, entry, pressed};
use crate::model::Prompt;
use crate::view::ViewContext;
use game_view::GameView;

/// The lobby's choices, and the view of the game.
#[derive(Default)]
pub struct EmpireScreen {
    lobby: lobby::LobbyForm,
    pub(super) view: GameView,
}

impl Screen for EmpireScreen {
    type Session = EmpireSession;

    const HELP: Help = Help {
        paragraphs: &[
            "Found cities, let them grow, and have the best score after the last turn, or be the last player with a \
             city. Citizens, land and temples score.",
            "A city claims the tiles round it. It works its own tile, and one more for each citizen, for exactly what \
             the tile's window says. Food feeds and grows the city. Money goes to your treasury, and each city can \
             buy one thing a turn.",
            "Settlers found more cities. Workers clean dangers away, or strip a resource for a gain now. Any unit can \
             take to the sea for a fare.",
            "Once the truce is over, soldiers can attack. The odds show first, and the loser is gone. Cities, walls \
             and high ground defend, and other soldiers beside the target help. Beat a city's last defender to take it.",
            "The game is saved as you play.",
        ],
        controls: &[
            ("Click, or arrows and Enter", "Choose a unit or city; send the unit there, or attack"),
            ("Right-click, or I", "What a tile yields"),
            ("N, C", "The next unit without orders; the next city"),
            ("F", "Found a city"),
            ("X, A", "Explore, or clean up, without further orders"),
            ("W", "Clean or strip the worker's tile"),
            ("Space, R", "Skip this turn; rest until a stranger comes"),
            ("1 to 8", "Buy in the chosen city"),
            ("E", "End the turn"),
            ("Ctrl+Z", "Undo what revealed nothing"),
            ("Escape", "Choose nothing"),
            ("Drag, scroll, + - 0", "Move and zoom the map"),
        ],
    };

    fn file_menu(&mut self, ui: &mut Ui, session: &EmpireSession, cx: &mut ViewContext<'_>) {
        let Some(play) = &session.play else { return };
        if entry(ui, "New game…", NEW) {
            cx.send(EmpireCommand::ToLobby);
        }
        if ui.add(Button::new("Show hints").selected(play.shows_hints)).clicked() {
            cx.send(EmpireCommand::ShowHints(!play.shows_hints));
        }
        if ui.add_enabled(play.mover().is_some(), Button::new("Resign…")).clicked() {
            let prompt =
                Prompt::new("Resign?", "Your units go home, and the others play on. It cannot be undone.");
            cx.send(prompt.choice("Resign", EmpireCommand::Act(Action::Resign)).or("Keep playing"));
        }
    }

    fn show(&mut self, ui: &mut Ui, session: &EmpireSession, cx: &mut ViewContext<'_>) {
        let Some(play) = &session.play else {
            self.view = GameView::default();
            return self.lobby.show(ui, session, cx);
        };
        if pressed(ui, NEW) {
            cx.send(EmpireCommand::ToLobby);
        }
        layout::show(ui, play, session.slot.fault.as_ref(), &mut self.view, cx);
    }
}

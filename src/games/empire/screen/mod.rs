//! Empire in the window.

mod advances;
mod board;
mod city_card;
mod effects;
mod ending;
mod fog;
mod game_view;
mod hints;
mod intent;
mod keys;
mod layout;
mod lobby;
mod log;
mod look;
mod marks;
mod overview;
mod pieces;
mod rivals;
mod scene;
mod status;
mod tags;
mod unit_card;
mod words;

use eframe::egui::{Button, Ui};

use super::session::{EmpireCommand, EmpireSession};
use crate::empire::Action;
use crate::games::screen::{Help, NEW, Screen, entry, pressed};
use crate::model::Prompt;
use crate::view::ViewContext;
use game_view::GameView;
#[cfg(test)]
pub(super) use scene::Past;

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
            "Have the best score after the last turn, or be the last player with a city. Citizens score most, and land \
             that yields anything; so do temples, advances, festivals, ruins and victories. A team wins by its sum.",
            "A city claims the tiles round it. It works its own tile, and one more for each citizen. Food feeds and \
             grows the city. Money goes to your treasury, and each city can buy one thing a turn. Part of a great \
             surplus is wasted, so several good cities beat one rich one.",
            "Advances make a sort of terrain yield more, or bring new things to buy. Each makes the rest dearer, so \
             choose those that suit your land. Any unit can search ruins, and take to the sea for a fare.",
            "Once the truce is over, soldiers can attack. The harm to both sides shows first, and no chance is \
             involved. A unit that stays still heals. Beat a city's soldier, and then its militia, to take it.",
            "A rival that you have met may agree to a peace, which nobody can break. Bots turn on a runaway leader.",
            "The game is saved as you play.",
        ],
        controls: &[
            ("Click, or arrows and Enter", "Choose a unit or city; send the unit there, or attack"),
            ("Right-click, or I", "What a tile yields"),
            ("N, C", "The next unit without orders; the next city"),
            ("F, B", "Found a city here; at the best star"),
            ("X, A", "Explore, or clean up, without further orders"),
            ("W", "Clean or strip the worker's tile"),
            ("Space, R", "Skip this turn; rest and heal until an enemy comes"),
            ("L, P", "The advances; take an offer of peace"),
            ("1 to 9", "Buy in the chosen city, or learn"),
            ("E", "End the turn"),
            ("M", "Mute the sound, or bring it back"),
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
        layout::show(
            ui,
            play,
            Some(session.slot.fault()).filter(|fault| !fault.is_empty()),
            &mut self.view,
            cx,
        );
    }
}

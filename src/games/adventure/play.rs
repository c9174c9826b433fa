use std::sync::Arc;

use super::rules::{Command, Game, Paragraph};
use super::storage::{AdventureLibrary, Opened, SaveSlot};
use super::voice::Voice;
use crate::base::Report;

/// One adventure being played. The window and the console both pass their commands to it.
pub struct Play {
    pub opened: Opened,
    pub game: Game,
    /// Whether there is a saved game to restore.
    pub has_save: bool,
    slot: SaveSlot,
    /// The game as it was last started, saved or restored.
    kept: Game,
}

impl Play {
    /// Starts `opened`, and gives its opening words.
    pub fn start(library: &AdventureLibrary, opened: Opened, seed: u64) -> (Self, Vec<Paragraph>) {
        let slot = library.save_of(&opened.source);
        let (game, events) = Game::start(Arc::clone(&opened.setup), seed);
        let mut opening = opened.setup.narrate(&events);
        opening.extend(slot.reminder());
        (Self { opened, kept: game.clone(), game, has_save: slot.is_filled(), slot }, opening)
    }

    /// What leaving would lose, if the game holds progress that is nowhere else.
    pub fn parting_warning(&self) -> Option<&'static str> {
        self.game.parting_warning(&self.kept)
    }

    /// Whether `command` would put another game in this one's place.
    pub fn is_replaced_by(&self, command: &Command) -> bool {
        command.replaces_game(|| self.slot.is_filled())
    }

    /// Does what `command` asks, and gives the reply. Quitting is left to the caller.
    pub fn obey(&mut self, command: Command, voice: &mut Voice) -> Result<Vec<Paragraph>, Report> {
        let reply = match command {
            Command::Act(action) => return Ok(self.game.told(action)),
            Command::Sound(on) => return Ok(voice.switch(on)),
            Command::Quit => return Ok(Vec::new()),
            Command::Restart => self.opened.setup.narrate(&self.game.restart()),
            Command::Save => self.slot.save(&self.game).inspect(|_| self.has_save = true)?,
            Command::Restore => self.slot.restore(&mut self.game)?,
        };
        self.kept = self.game.clone();
        Ok(reply)
    }
}

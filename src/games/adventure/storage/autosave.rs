use serde::{Deserialize, Serialize};

use super::save_files;
use crate::base::{Report, text};
use crate::games::adventure::rules::{Game, Saved, Source};
use crate::games::save_slot::SaveSlot;
use crate::platform::{Folders, Stored};

pub(super) const FOLDER: &str = "saves/adventure-auto";

/// The game as it last stood.
#[derive(Serialize, Deserialize)]
pub(super) struct Autosaved {
    pub game: Saved,
    /// False once it has ended or been given up, when a new game may take its place.
    pub is_unfinished: bool,
}

impl Stored for Autosaved {
    const VERSION: u32 = 1;
}

/// Keeps an adventure's game after every move, apart from the one that SAVE keeps.
///
/// It never replaces an unfinished game that was not taken up or given up here, such as another copy's.
pub struct Autosave {
    source: Source,
    slot: SaveSlot<Autosaved>,
    /// The room of the unfinished game that holds the file, while that is not the game being played.
    waiting_at: Option<String>,
    /// The game before its end, which cannot itself be saved.
    latest: Option<Saved>,
    /// Whether the player has heard of the slot's fault.
    is_told: bool,
}

impl Autosave {
    pub(super) fn new(folders: &Folders, source: &Source, title: &str) -> Self {
        let slot = SaveSlot::new(folders, &save_files::name(FOLDER, source, title));
        let mut autosave =
            Self { source: source.clone(), slot, waiting_at: None, latest: None, is_told: false };
        autosave.look_for_other_game();
        autosave
    }

    fn look_for_other_game(&mut self) {
        // A damaged file is reported when it would be written.
        let found = self.slot.load().ok().flatten();
        self.waiting_at = found.filter(|found| found.is_unfinished).map(|found| found.game.place);
    }

    /// Word of an unfinished game that is not the one being played, if there is one.
    pub fn reminder(&self) -> Option<String> {
        let place = text::quoted(self.waiting_at.as_ref()?);
        Some(format!(
            "A game of this adventure was left unfinished at {place}. CONTINUE takes it up, and RESTART gives it \
             up. Until then, only SAVE keeps the game that you are playing."
        ))
    }

    /// Whether another unfinished game holds the file.
    pub fn has_other_game(&self) -> bool {
        self.waiting_at.is_some()
    }

    /// Whether the game being played is safe.
    pub fn is_working(&self) -> bool {
        !self.has_other_game() && self.slot.fault().is_empty()
    }

    /// The game in the file, finished or not.
    pub fn load(&mut self) -> Result<Option<Saved>, Report> {
        Ok(self.slot.load()?.map(|found| found.game))
    }

    /// Lets the game being played replace the one that the player has been told of.
    pub fn take_over(&mut self) {
        self.waiting_at = None;
    }

    /// Stores `game`. Says why not, once for each cause.
    pub fn keep(&mut self, game: &Game, is_unfinished: bool) -> Option<String> {
        if !self.has_other_game() && self.slot.is_taken() {
            self.look_for_other_game();
            if let Some(reminder) = self.reminder() {
                return Some(format!("Another copy of map4x has been playing too. {reminder}"));
            }
        }
        if self.has_other_game() {
            return None;
        }
        self.latest = game.save(self.source.clone()).ok().or(self.latest.take());
        let outcome = self.slot.keep(&Autosaved { game: self.latest.clone()?, is_unfinished });
        let was_told = std::mem::replace(&mut self.is_told, outcome.is_err());
        outcome
            .err()
            .filter(|_| !was_told)
            .map(|report| format!("The game is not being kept as you play.\n{report}"))
    }
}

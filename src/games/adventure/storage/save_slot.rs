use super::save_files;
use crate::base::{Problem, Report, text};
use crate::games::adventure::rules::{Game, Saved, Source};
use crate::platform::{Folders, Store, Stored};

pub(super) const FOLDER: &str = "saves/adventure";

impl Stored for Saved {
    const VERSION: u32 = 1;
}

/// The one game of an adventure that SAVE keeps.
pub struct SaveSlot {
    source: Source,
    store: Store<Saved>,
    was_filled: bool,
}

impl SaveSlot {
    pub(super) fn new(folders: &Folders, source: &Source, title: &str) -> Self {
        let store = save_files::store(folders, FOLDER, source, title);
        Self { source: source.clone(), was_filled: matches!(store.load(), Ok(Some(_))), store }
    }

    /// Whether a game waited here when the slot was last used.
    pub fn is_filled(&self) -> bool {
        self.was_filled
    }

    /// The saved game, if there is one.
    pub fn load(&mut self) -> Result<Option<Saved>, Report> {
        self.store.load().inspect(|saved| self.was_filled = saved.is_some())
    }

    /// Saves `game`. If another copy of the program has saved here since, the first try only says so.
    pub fn save(&mut self, game: &Game) -> Result<(), Report> {
        let saved = game.save(self.source.clone()).map_err(Problem::error)?;
        if self.store.has_changed()
            && let Some(newer) = self.load()?
        {
            let place = text::quoted(&newer.place);
            return Err(Problem::error(format!(
                "Not saved: another copy of map4x has saved this adventure, at {place}. RESTORE resumes that \
                 game, and a second SAVE replaces it."
            ))
            .into());
        }
        self.store.save(&saved).inspect(|()| self.was_filled = true)
    }
}

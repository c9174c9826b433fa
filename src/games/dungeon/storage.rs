//! The saved expedition and the best results on disk, shared by the console and the window.

use super::rules::{Action, BestResults, DungeonConfig, Game, Save};
use crate::base::Report;
use crate::games::save_slot::SaveSlot;
use crate::platform::{Folders, Store, Stored};

impl Stored for Save {
    const VERSION: u32 = 1;
}

impl Stored for BestResults {
    const VERSION: u32 = 1;
}

/// What the dungeon keeps between runs.
pub struct Logbook {
    pub slot: SaveSlot<Option<Save>>,
    results: Store<BestResults>,
}

/// A saved expedition, and what to tell the player who goes on with it.
pub struct Resumed {
    pub game: Game,
    pub greeting: &'static str,
}

impl Logbook {
    /// Reads the saved expedition as it is now.
    pub fn open(folders: &Folders) -> Self {
        let mut slot = SaveSlot::new(folders, "dungeon/expedition.ron");
        // The slot keeps any fault.
        slot.load().ok();
        Self { slot, results: Store::new(folders, "dungeon/results.ron") }
    }

    /// The saved expedition, if there is one that can go on.
    pub fn resume(&mut self, config: &DungeonConfig) -> Option<Resumed> {
        self.slot.resume(|save| {
            let game = Game::resume(save, config).ok_or("its numbers are out of range")?;
            let greeting = if game.save().as_ref() == Some(save) {
                "Your expedition goes on where you left it."
            } else {
                "The figures of the dungeon have changed since you left, so this level starts afresh."
            };
            Ok::<_, &str>(Resumed { game, greeting })
        })
    }

    /// Saves `game` if it is an expedition, or clears the save if that is over.
    pub fn keep(&mut self, game: &Game) -> Result<(), Report> {
        if game.is_expedition() { self.slot.keep(&game.save()) } else { Ok(()) }
    }

    /// The best results so far.
    pub fn results(&self) -> Result<BestResults, Report> {
        Ok(self.results.load()?.unwrap_or_default())
    }

    /// Enters a game that has ended in the results. If it earns a place, says which.
    pub fn record(&mut self, game: &Game) -> Result<Option<String>, Report> {
        self.keep(game)?;
        // A game that no table would take leaves the disk alone.
        if BestResults::default().record(game).is_none() {
            return Ok(None);
        }
        let mut verdict = None;
        self.results.update(|results| {
            let mut results = results.unwrap_or_default();
            verdict = results.record(game);
            results
        })?;
        Ok(verdict)
    }

    /// Ends an expedition that another is to replace, so that its result is kept.
    pub fn give_up(&mut self, game: &mut Game) -> Result<(), Report> {
        if game.is_expedition() && game.apply(Action::GiveUp).is_ok() {
            self.record(game)?;
        }
        Ok(())
    }
}

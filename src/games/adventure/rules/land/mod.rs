//! The land around a tile as an adventure: a story, and the puzzles that stand in its way.
//!
//! Every passage that takes a key takes it both ways, so every move can be undone. Whatever the player
//! drops, and wherever, the ending stays in reach.

mod finds;
mod layout;
mod quest;
#[cfg(test)]
mod tests;
mod text;
mod vaults;
mod writer;

use layout::Layout;
use quest::Quest;

use super::config::ROOMS;
use super::{AdventureConfig, Script, Setup};
use crate::base::Chance;
use crate::world::{Site, Unplayable};

impl Setup {
    /// Whether `site` has room for an adventure. Any terrain will do.
    pub fn check_site(site: &Site) -> Result<(), Unplayable> {
        if site.land.size().cells() < *ROOMS.start() {
            return Err(Unplayable(format!("An adventure needs a map of at least {} tiles.", ROOMS.start())));
        }
        Ok(())
    }

    /// The adventure of `site`, and the script that it was read from like any other.
    pub fn from_site(site: &Site, config: &AdventureConfig) -> Result<(Self, Script), Unplayable> {
        Self::check_site(site)?;
        let mut chance = Chance::new(site.seed);
        let layout = Layout::new(site, config.land.rooms, &mut chance);
        let quest = Quest::new(&layout, config, &mut chance)
            .ok_or_else(|| Unplayable("quests.ron has no story.".to_owned()))?;
        let script = writer::write(&layout, &quest, &config.land, chance);
        let setup = Self::read(&script, config).map_err(|report| {
            Unplayable(format!("The words in adventure.ron and quests.ron make a faulty game: {report}"))
        })?;
        Ok((setup, script))
    }
}

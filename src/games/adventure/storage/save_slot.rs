use std::sync::Arc;

use super::game_folder;
use crate::base::{Problem, Report};
use crate::games::adventure::rules::{Game, Paragraph, Part, Saved, Source, Tone};
use crate::platform::{Folders, Store, Stored};

const FOLDER: &str = "saves/adventure";

/// The most characters of a title that go into a file's name.
const LONGEST_NAME: usize = 40;

impl Stored for Saved {
    const VERSION: u32 = 1;
}

/// The one saved game that an adventure may have.
pub struct SaveSlot {
    folders: Folders,
    source: Source,
    store: Store<Saved>,
}

impl SaveSlot {
    pub(super) fn new(folders: &Folders, source: &Source, title: &str) -> Self {
        Self { folders: folders.clone(), source: source.clone(), store: store(folders, source, title) }
    }

    /// Whether a game waits here.
    pub fn is_filled(&self) -> bool {
        matches!(self.store.load(), Ok(Some(_)))
    }

    /// Word that a game waits here, or where to find one that was saved before the map changed.
    pub fn reminder(&self) -> Option<Paragraph> {
        let here =
            self.is_filled().then_some("You have a saved game of this adventure. Type RESTORE to resume it.");
        Some(Paragraph::new(Tone::Aside, here.or_else(|| self.word_of_namesake())?))
    }

    fn word_of_namesake(&self) -> Option<&'static str> {
        let Source::Land(land) = &self.source else { return None };
        let is_namesake =
            |saved: &Saved| matches!(&saved.source, Source::Land(other) if other.title() == land.title());
        all(&self.folders).0.iter().any(is_namesake).then_some(
            "You saved a game at this place on other tiles. To resume it, start the adventure without a map, \
             and choose it from the list.",
        )
    }

    /// Saves `game`, and says so.
    pub fn save(&self, game: &Game) -> Result<Vec<Paragraph>, Report> {
        self.store.save(&game.save(self.source.clone()).map_err(Problem::error)?)?;
        Ok(vec![Paragraph::new(Tone::Aside, "Saved. RESTORE brings you back here.")])
    }

    /// Replaces `game` with the saved one, and looks around.
    pub fn restore(&self, game: &mut Game) -> Result<Vec<Paragraph>, Report> {
        let lack = || self.word_of_namesake().unwrap_or("There is no saved game of this adventure.");
        let saved = self.store.load()?.ok_or_else(|| Problem::error(lack()))?;
        let (resumed, events) = Game::resume(Arc::clone(game.setup()), &saved)?;
        *game = resumed;
        Ok(game.setup().narrate(&events))
    }
}

/// A checksum in the file's name tells namesakes apart.
fn store(folders: &Folders, source: &Source, title: &str) -> Store<Saved> {
    let mut checksum = flate2::Crc::new();
    match source {
        Source::Named(name) => checksum.update(name.to_lowercase().as_bytes()),
        Source::Folder(path) => checksum.update(path.to_string_lossy().as_bytes()),
        Source::Land(script) => {
            Part::ALL.iter().for_each(|&part| checksum.update(script.text(part).as_bytes()));
        }
    }
    let name: String = title.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_NAME).collect();
    Store::new(folders, &format!("{FOLDER}/{}-{:08x}.ron", name.to_lowercase(), checksum.sum()))
}

/// Every save that can be read, and the faults of the others.
pub fn all(folders: &Folders) -> (Vec<Saved>, Report) {
    let (mut saves, mut faults) = (Vec::new(), Report::default());
    for (name, _) in
        game_folder::listing(&folders.data.join(FOLDER)).iter().filter(|(name, _)| name.ends_with(".ron"))
    {
        match Store::new(folders, &format!("{FOLDER}/{name}")).load() {
            Ok(saved) => saves.extend(saved),
            Err(report) => faults.append(report),
        }
    }
    (saves, faults)
}

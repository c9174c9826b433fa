//! The files of saved games, of which an adventure has at most one in each folder.

use crate::base::Report;
use crate::games::adventure::rules::{Part, Saved, Source};
use crate::platform::{Folders, Store, Stored};

/// The folder of the games that SAVE keeps.
pub const FOLDER: &str = "saves/adventure";

/// The most characters of a title that go into a file's name.
const LONGEST_NAME: usize = 40;

impl Stored for Saved {
    const VERSION: u32 = 1;
}

/// The name of the file of `source` in `folder`. A checksum tells namesakes apart.
pub fn name(folder: &str, source: &Source, title: &str) -> String {
    let mut checksum = flate2::Crc::new();
    match source {
        Source::Named(name) => checksum.update(name.to_lowercase().as_bytes()),
        Source::Folder(path) => checksum.update(path.to_string_lossy().as_bytes()),
        Source::Land(script) => {
            Part::ALL.iter().for_each(|&part| checksum.update(script.text(part).as_bytes()));
        }
    }
    let name: String = title.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_NAME).collect();
    format!("{folder}/{}-{:08x}.ron", name.to_lowercase(), checksum.sum())
}

/// All in `folder` that can be read, the latest first. The faults of the others are added to `faults`.
pub fn all<T: Stored>(folders: &Folders, folder: &str, faults: &mut Report) -> Vec<T> {
    Store::all(folders, folder, faults).into_iter().map(|found| found.content).collect()
}

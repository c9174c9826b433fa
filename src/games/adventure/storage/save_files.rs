//! The files of saved games, of which an adventure has at most one in each folder.

use super::game_folder;
use crate::base::Report;
use crate::games::adventure::rules::{Part, Source};
use crate::platform::{Folders, Store, Stored};

/// The most characters of a title that go into a file's name.
const LONGEST_NAME: usize = 40;

/// The file of `source` in `folder`. A checksum in its name tells namesakes apart.
pub fn store<T: Stored>(folders: &Folders, folder: &str, source: &Source, title: &str) -> Store<T> {
    let mut checksum = flate2::Crc::new();
    match source {
        Source::Named(name) => checksum.update(name.to_lowercase().as_bytes()),
        Source::Folder(path) => checksum.update(path.to_string_lossy().as_bytes()),
        Source::Land(script) => {
            Part::ALL.iter().for_each(|&part| checksum.update(script.text(part).as_bytes()));
        }
    }
    let name: String = title.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_NAME).collect();
    Store::new(folders, &format!("{folder}/{}-{:08x}.ron", name.to_lowercase(), checksum.sum()))
}

/// All in `folder` that can be read, the latest first. The faults of the others are added to `faults`.
pub fn all<T: Stored>(folders: &Folders, folder: &str, faults: &mut Report) -> Vec<T> {
    let mut files = game_folder::listing(&folders.data.join(folder));
    files.sort_by_cached_key(|(_, path)| {
        std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
    });
    let mut saves = Vec::new();
    for (name, _) in files.iter().filter(|(name, _)| name.ends_with(".ron")) {
        match Store::new(folders, &format!("{folder}/{name}")).load() {
            Ok(saved) => saves.extend(saved),
            Err(report) => faults.append(report),
        }
    }
    saves
}

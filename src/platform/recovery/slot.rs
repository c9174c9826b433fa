use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{Note, packed};
use crate::base::{Problem, Progress, Report};
use crate::editor::Draft;
use crate::format::map4x::Source;
use crate::platform::saving::{self, Existing};
use crate::platform::{Folders, Store, map_file, temporary};

const FOLDER: &str = "recovery";
const NOTE: &str = "note.ron";
const LOCK: &str = "lock";
const PREFIX: &str = "work-";
const MAP_FILES: [&str; 2] = ["first.map4x", "second.map4x"];
const TILE_FILES: [&str; 2] = ["first.tiles.gz", "second.tiles.gz"];
const SOURCE_FILES: [&str; 2] = ["first-source.map4x", "second-source.map4x"];

/// A folder for one map's unsaved work. Its lock is held while it lives, and the system lifts the lock
/// when the process dies, however it dies.
pub struct Slot {
    folder: PathBuf,
    note: Store<Note>,
    lock: File,
    /// The author's file that the note names, if this copy wrote it.
    source: Option<Source>,
}

impl Slot {
    /// A new, empty slot.
    pub fn create(folders: &Folders) -> Result<Self, Report> {
        let root = folders.data.join(FOLDER);
        let create = || {
            fs::create_dir_all(&root)?;
            Self::claim(folders, &tempfile::Builder::new().prefix(PREFIX).tempdir_in(&root)?.keep())
        };
        create().map_err(|error| {
            Problem::error(format!("cannot be written: {error}")).in_file(root.display()).into()
        })
    }

    /// The folders of the slots that hold work, or that a crash left unfinished.
    pub fn list(folders: &Folders) -> Vec<PathBuf> {
        let entries = fs::read_dir(folders.data.join(FOLDER)).into_iter().flatten().flatten();
        // A slot is locked before it gets a second file, so one that is being made is never taken.
        let is_begun = |folder: &Path| {
            folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
                && (temporary::is_stale(folder) || fs::read_dir(folder).is_ok_and(|files| files.count() > 1))
        };
        entries
            .map(|entry| entry.path())
            .filter(|folder| folder.join(NOTE).exists() || is_begun(folder))
            .collect()
    }

    /// The slot in `folder`, unless a running copy holds it.
    pub fn claim(folders: &Folders, folder: &Path) -> io::Result<Self> {
        let lock = File::options().create(true).write(true).truncate(false).open(folder.join(LOCK))?;
        // Where the file system has no locks, work offered twice is better than work never kept.
        if let Err(busy @ TryLockError::WouldBlock) = lock.try_lock() {
            return Err(busy.into());
        }
        let name = folder.file_name().unwrap_or_default().display();
        Ok(Self {
            folder: folder.to_owned(),
            note: Store::new(folders, &format!("{FOLDER}/{name}/{NOTE}")),
            lock,
            source: None,
        })
    }

    /// The note, if one was stored.
    pub fn note(&self) -> Result<Option<Note>, Report> {
        self.note.load()
    }

    /// The file of the tiles that `note` describes.
    pub fn map_path(&self, note: &Note) -> PathBuf {
        let names = if note.packed.is_some() { TILE_FILES } else { MAP_FILES };
        self.folder.join(names[usize::from(note.in_second_file)])
    }

    /// Where the author's file is, if `note` has one beside packed tiles.
    pub fn source_path(&self, note: &Note) -> PathBuf {
        self.folder.join(SOURCE_FILES[usize::from(source_is_second(note) == Some(true))])
    }

    /// Replaces the work. If that fails or is cut short, the earlier work is still whole.
    pub fn store(&mut self, mut note: Note, draft: &Draft, progress: &Progress) -> Result<(), Report> {
        let earlier = self.note()?;
        note.in_second_file = earlier.as_ref().is_some_and(|earlier| !earlier.in_second_file);
        // Made again if someone cleared the data folder meanwhile. Saving reports any failure.
        fs::create_dir_all(&self.folder).ok();
        let (map, source, _) = draft.parts();
        let source = source.filter(|_| note.packed.is_some());
        if let Some(source) = source {
            self.store_source(source, &mut note, earlier.as_ref(), progress)?;
        }
        let path = self.map_path(&note);
        match note.packed {
            Some(_) => {
                saving::write(&path, Existing::Replace, |out| packed::write_tiles(map, out, progress))?;
            }
            None => map_file::save(&path, draft, Existing::Replace, progress)?,
        }
        self.note.save(&note)?;
        self.source = source.cloned();
        self.remove_leftovers(&note);
        Ok(())
    }

    /// Has `note` name the `earlier` note's copy of `source`, or else a new copy in the other file.
    fn store_source(
        &self,
        source: &Source,
        note: &mut Note,
        earlier: Option<&Note>,
        progress: &Progress,
    ) -> Result<(), Report> {
        let is_there = earlier.is_some_and(|earlier| self.source_path(earlier).exists())
            && self.source.as_ref().is_some_and(|kept| std::ptr::eq(kept.original().0, source.original().0));
        if let Some(packed) = note.packed.as_mut().and_then(|packed| packed.source.as_mut()) {
            packed.in_second_file = earlier
                .and_then(source_is_second)
                .is_some_and(|second| if is_there { second } else { !second });
        }
        if is_there {
            return Ok(());
        }
        saving::write(&self.source_path(note), Existing::Replace, |out| {
            packed::write_source(source, out, progress)
        })
    }

    /// Deletes the earlier work's files and any that a crash cut short, leaving those of `note`.
    pub fn remove_leftovers(&self, note: &Note) {
        let (map, source) = (self.map_path(note), source_is_second(note).map(|_| self.source_path(note)));
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let is_ours = name.starts_with(".map4x-")
                || [MAP_FILES, TILE_FILES, SOURCE_FILES].as_flattened().contains(&name.as_str());
            if is_ours && path != map && Some(&path) != source.as_ref() {
                fs::remove_file(path).ok();
            }
        }
    }

    /// Deletes a slot that has no note, unless it holds a whole map that could be rescued by hand.
    pub fn remove_if_unfinished(self) {
        if !MAP_FILES.iter().any(|name| self.folder.join(name).exists()) {
            self.remove();
        }
    }

    /// Deletes the work. At worst it stays, and is offered once more.
    pub fn remove(self) {
        fs::remove_file(self.folder.join(NOTE)).ok();
        drop(self.lock);
        fs::remove_dir_all(&self.folder).ok();
    }
}

/// Which of its two files holds the author's file, if `note` has one.
fn source_is_second(note: &Note) -> Option<bool> {
    Some(note.packed.as_ref()?.source.as_ref()?.in_second_file)
}

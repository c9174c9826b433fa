use std::fs::{self, File};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Folders, browsing, saving, user_config};
use crate::base::{Problem, Report};

/// Something that the program keeps between runs.
pub trait Stored: Serialize + DeserializeOwned {
    /// Raise it, and migrate the older ones in a test, whenever an old file would not read as it is.
    const VERSION: u32;

    /// Whether it says no more than the lack of a file does.
    fn is_nothing(&self) -> bool {
        false
    }
}

/// One of the files of a folder of stores.
pub struct Listed<T> {
    /// Without the extension.
    pub name: String,
    /// How long ago it was written.
    pub age: Duration,
    pub content: T,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    content: T,
}

#[derive(Deserialize)]
struct Heading {
    version: u32,
}

/// One versioned RON file in the data folder. A damaged or newer file is reported and never overwritten.
///
/// Another copy of the program may write the file too. A store remembers what it last read or wrote, so keep
/// one store for as long as you keep its content: [`Self::save`] then never replaces the other copy's work.
/// Where both copies' changes can stand, as with scores, use [`Self::update`].
#[derive(Debug)]
pub struct Store<T> {
    path: PathBuf,
    /// The file's bytes when this store last read or wrote it, which are none if there was no file.
    seen: Mutex<Option<Vec<u8>>>,
    content: PhantomData<T>,
}

impl<T: Stored> Store<T> {
    /// The file called `name`, which may have folders in it.
    pub fn new(folders: &Folders, name: &str) -> Self {
        Self::at(folders.data.join(name))
    }

    /// The file at `path`.
    pub fn at(path: PathBuf) -> Self {
        Self { path, seen: Mutex::default(), content: PhantomData }
    }

    /// All in `folder` that can be read, the latest first. The faults of the others are added to `faults`.
    pub fn all(folders: &Folders, folder: &str, faults: &mut Report) -> Vec<Listed<T>> {
        let mut all = Vec::new();
        for (name, path) in browsing::listing(&folders.data.join(folder)) {
            let Some(name) = name.strip_suffix(".ron") else { continue };
            let age =
                path.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
            match Self::at(path).read() {
                Ok(found) => all.extend(found.map(|content| Listed {
                    name: name.to_owned(),
                    age: age.unwrap_or_default(),
                    content,
                })),
                Err(report) => faults.append(report),
            }
        }
        all.sort_by_key(|listed| listed.age);
        all
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What is stored, if anything. From now on, [`Self::save`] may replace that.
    pub fn load(&self) -> Result<Option<T>, Report> {
        *self.seen() = Some(fs::read(&self.path).unwrap_or_default());
        self.read()
    }

    /// Whether the file was written by another since this store last read or wrote it.
    pub fn has_changed(&self) -> bool {
        self.seen().as_ref().is_some_and(|seen| fs::read(&self.path).is_ok_and(|now| now != *seen))
    }

    fn read(&self) -> Result<Option<T>, Report> {
        if !self.path.exists() {
            return Ok(None);
        }
        let file = user_config::read(&self.path)?;
        let damaged = |faults: Report| {
            let mut report = self.kept("is damaged");
            report.append(faults);
            report
        };
        let Heading { version } = file.parse_alone().map_err(damaged)?;
        if version > T::VERSION {
            return Err(self.kept(&format!("is from a newer map4x (version {version}, not {})", T::VERSION)));
        }
        file.parse_alone::<Envelope<T>>().map(|envelope| Some(envelope.content)).map_err(damaged)
    }

    /// Stores `content` in one step, unless the file [has changed](Self::has_changed) or is one that
    /// [`Self::load`] refuses. To replace a changed file, once the user has agreed, load it first.
    /// Saving what this store last read or wrote does nothing.
    pub fn save(&self, content: &T) -> Result<(), Report> {
        let bytes = self.encode(content)?;
        let is_known = |seen: &Vec<u8>| {
            if seen.is_empty() { content.is_nothing() } else { *seen == bytes && self.path.exists() }
        };
        if self.seen().as_ref().is_some_and(is_known) {
            return Ok(());
        }
        let _turn = self.take_turn();
        self.read()?;
        if self.has_changed() {
            let fault = "was saved by another copy of map4x since this one read it, and is kept as it is";
            return Err(Problem::error(fault).in_file(self.path.display()).into());
        }
        self.write(bytes)
    }

    /// Stores what `change` makes of the file's present content, and gives that back.
    pub fn update(&self, change: impl FnOnce(Option<T>) -> T) -> Result<T, Report> {
        let _turn = self.take_turn();
        let content = change(self.read()?);
        self.write(self.encode(&content)?).map(|()| content)
    }

    /// Keeps other copies from writing between a read and a write, on systems that can lock a folder.
    fn take_turn(&self) -> Option<File> {
        let folder = self.path.parent()?;
        fs::create_dir_all(folder).ok()?;
        File::open(folder).ok().filter(|folder| folder.lock().is_ok())
    }

    fn seen(&self) -> MutexGuard<'_, Option<Vec<u8>>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn encode(&self, content: &T) -> Result<Vec<u8>, Report> {
        let style = ron::ser::PrettyConfig::new().depth_limit(4).new_line("\n");
        let text = ron::ser::to_string_pretty(&Envelope { version: T::VERSION, content }, style)
            .map_err(|error| Problem::error(error).in_file(self.path.display()))?;
        Ok(format!("{text}\n").into_bytes())
    }

    fn write(&self, bytes: Vec<u8>) -> Result<(), Report> {
        saving::write_with_folders(&self.path, &bytes)?;
        *self.seen() = Some(bytes);
        Ok(())
    }

    fn kept(&self, fault: &str) -> Report {
        let message = format!("this file {fault}. It is kept as it is; move it away to store a new one");
        Problem::error(message).in_file(self.path.display()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note(String);

    impl Stored for Note {
        const VERSION: u32 = 1;
    }

    #[test]
    fn what_is_saved_loads() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::new(&Folders::below(home.path()), "saves/note.ron");
        assert_eq!(store.load(), Ok(None));
        let note = Note("\"quoted\"\r\n\u{1b}".to_owned());
        store.save(&note).unwrap();
        assert_eq!(store.load(), Ok(Some(note)));
    }

    #[test]
    fn another_copys_save_is_not_replaced_unseen() {
        let home = tempfile::tempdir().unwrap();
        let [idle, busy] = [(); 2].map(|()| Store::new(&Folders::below(home.path()), "note.ron"));
        let note = |text: &str| Note(text.to_owned());
        assert_eq!(idle.load(), Ok(None));
        for text in ["first", "later"] {
            busy.save(&note(text)).unwrap();
            assert!(idle.save(&note("stale")).unwrap_err().to_string().contains("another copy"));
            assert_eq!(idle.load(), Ok(Some(note(text))));
        }
        idle.save(&note("mine")).unwrap();
        assert_eq!(busy.update(|old| Note(old.unwrap().0 + " too")), Ok(note("mine too")));
        assert!(idle.has_changed() && !busy.has_changed());
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_kept() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::new(&Folders::below(home.path()), "note.ron");
        for (text, fault) in
            [("(version: 1, cont", "is damaged"), ("(version: 2, content: [3])", "newer map4x")]
        {
            saving::write_with_folders(&store.path, text.as_bytes()).unwrap();
            assert!(store.load().unwrap_err().to_string().contains(fault));
            assert!(store.save(&Note(String::new())).is_err());
            assert_eq!(std::fs::read_to_string(&store.path).unwrap(), text);
        }
    }
}

//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::temporary::Temporary;
use super::watcher::stamp;
use crate::base::{Problem, Report};
use crate::model::Stamp;

/// How many symbolic links in a row are followed before they count as a loop.
const MOST_LINKS: usize = 40;

/// What to do about a file that is already at the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Replace,
    /// Replace it only if it is still in this state when the new file is whole.
    ReplaceIf(Option<Stamp>),
    Refuse,
}

impl Existing {
    /// Replaces the file that is at `path` now, and no newer one.
    pub fn as_now(path: &Path) -> Self {
        Self::ReplaceIf(stamp(path))
    }

    /// The same choice for a second file of one write, at `path`.
    pub fn for_other(self, path: &Path) -> Self {
        if matches!(self, Self::ReplaceIf(_)) { Self::as_now(path) } else { self }
    }
}

/// Finds out before slow work whether its result could be written to `path`.
pub fn check(path: &Path, existing: Existing) -> Result<(), Report> {
    let tried = follow_links(path).and_then(|target| temporary_beside(&target, existing));
    tried.map(drop).map_err(|error| failure(path, &error))
}

/// A file written beside its destination. Dropping it leaves nothing behind.
pub struct Staged {
    file: Temporary,
    /// The path as the user gave it.
    path: PathBuf,
    /// Where its symbolic links lead.
    target: PathBuf,
    existing: Existing,
}

impl Staged {
    /// Writes what `content` gives to a temporary file, with the owner and permissions of the file it will replace.
    pub fn new(
        path: &Path,
        existing: Existing,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, Report> {
        let stage = || {
            let target = follow_links(path)?;
            let file = temporary_beside(&target, existing)?;
            let mut writer = BufWriter::with_capacity(1 << 16, file.file());
            content(&mut writer)?;
            writer.into_inner()?.sync_all()?;
            Ok(Self { file, path: path.to_owned(), target, existing })
        };
        stage().map_err(|error| failure(path, &error))
    }

    /// Moves the file into place in one step.
    pub fn commit(self) -> Result<(), Report> {
        let moved = match self.existing {
            Existing::ReplaceIf(known) if stamp(&self.target).is_some_and(|now| Some(now) != known) => {
                Err(io::Error::other("another program has written it meanwhile, and its file stays"))
            }
            existing => self.file.persist(&self.target, existing != Existing::Refuse),
        };
        moved.map_err(|error| failure(&self.path, &error))
    }
}

/// Writes what `content` gives to `path`. After a failure the old file is as it was.
pub fn write(
    path: &Path,
    existing: Existing,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Report> {
    Staged::new(path, existing, content)?.commit()
}

/// Writes `bytes` to `path`, first making the folders that it needs.
pub fn write_with_folders(path: &Path, bytes: &[u8]) -> Result<(), Report> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| failure(path, &error))?;
    write(path, Existing::Replace, |file| file.write_all(bytes))
}

fn failure(path: &Path, error: &io::Error) -> Report {
    Problem::error(format!("cannot be written: {error}")).in_file(path.display()).into()
}

/// The file that `path` leads to, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(link);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

fn temporary_beside(target: &Path, existing: Existing) -> io::Result<Temporary> {
    let old = fs::metadata(target).ok();
    match &old {
        Some(_) if existing == Existing::Refuse => return Err(io::Error::other("it already exists")),
        Some(old) if !old.is_file() => {
            return Err(io::Error::other("it is a folder or a device, not a file"));
        }
        // A rename would get past this mark, but its owner put it there to be obeyed.
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    // A rename needs only the right to write the folder. The user must have the right to write the file.
    if let Err(error) = fs::File::options().write(true).open(target)
        && error.kind() == io::ErrorKind::PermissionDenied
    {
        return Err(error);
    }
    let folder = target.parent().unwrap_or(target);
    if !folder.exists() {
        return Err(io::Error::other("its folder does not exist"));
    }
    let file = Temporary::new(folder)?;
    if let Some(old) = old {
        #[cfg(unix)]
        take_owner_and_attributes(file.file(), target, &old);
        file.file().set_permissions(old.permissions())?;
    }
    Ok(file)
}

/// Gives `file` as much as the system allows of the `old` file at `target`. Only root may give a file away.
#[cfg(unix)]
fn take_owner_and_attributes(file: &fs::File, target: &Path, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt as _, fchown};

    use xattr::FileExt as _;

    // Linux keeps access lists among them.
    for name in xattr::list(target).into_iter().flatten() {
        if let Ok(Some(value)) = xattr::get(target, &name) {
            file.set_xattr(&name, &value).ok();
        }
    }
    fchown(file, None, Some(old.gid())).ok();
    fchown(file, Some(old.uid()), None).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder that holds `old.txt`, and that file's path.
    fn old_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.txt");
        fs::write(&path, "old").unwrap();
        (folder, path)
    }

    fn new(out: &mut dyn Write) -> io::Result<()> {
        out.write_all(b"new")
    }

    /// Asserts a failure for `cause` that left the old file, and no temporary one.
    #[track_caller]
    fn assert_harmless(outcome: Result<(), Report>, cause: &str, old: &Path) {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains("cannot be written") && message.contains(cause), "{message}");
        assert!(!message.contains(".map4x-"), "{message}");
        assert_eq!(fs::read_to_string(old).unwrap(), "old");
        let names = fs::read_dir(old.parent().unwrap()).unwrap().map(|entry| entry.unwrap().file_name());
        assert_eq!(names.filter(|name| name.to_string_lossy().starts_with('.')).count(), 0);
    }

    #[test]
    fn a_disk_that_fills_half_way_costs_nothing() {
        let (_folder, path) = old_file();
        let outcome = write(&path, Existing::Replace, |out| {
            out.write_all(&vec![b'x'; 200_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_harmless(outcome, "no storage space", &path);
    }

    #[test]
    fn a_folder_that_takes_no_new_file_costs_nothing() {
        let (folder, path) = old_file();
        for place in [folder.path().join("missing/new.txt"), path.join("new.txt")] {
            assert_harmless(write(&place, Existing::Replace, new), "new.txt", &path);
        }
    }

    #[test]
    fn a_refused_rename_costs_nothing() {
        let (folder, path) = old_file();
        let staged = Staged::new(&path, Existing::Replace, new).unwrap();
        let blocked = folder.path().join("blocked");
        fs::create_dir(&blocked).unwrap();
        assert_harmless(Staged { target: blocked, ..staged }.commit(), "old.txt", &path);
    }

    #[test]
    fn a_read_only_file_is_obeyed() {
        let (_folder, path) = old_file();
        let writable = fs::metadata(&path).unwrap().permissions();
        let mut read_only = writable.clone();
        read_only.set_readonly(true);
        fs::set_permissions(&path, read_only).unwrap();
        assert_harmless(write(&path, Existing::Replace, new), "read-only", &path);
        fs::set_permissions(&path, writable).unwrap();
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_not_replaced() {
        let (folder, path) = old_file();
        assert_harmless(write(&path, Existing::Refuse, new), "already exists", &path);
        let late = folder.path().join("late.txt");
        let staged = Staged::new(&late, Existing::Refuse, new).unwrap();
        fs::write(&late, "old").unwrap();
        assert_harmless(staged.commit(), "late.txt", &late);
    }

    #[test]
    fn what_another_program_writes_during_a_save_is_not_replaced() {
        let (_folder, path) = old_file();
        fs::write(&path, "older").unwrap();
        let staged = Staged::new(&path, Existing::ReplaceIf(stamp(&path)), new).unwrap();
        fs::write(&path, "old").unwrap();
        assert_harmless(staged.commit(), "another program", &path);
    }

    #[test]
    fn a_path_may_be_longer_than_260_characters() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(format!("{0}/{0}/{0}.txt", "long".repeat(25)));
        for text in ["old", "new"] {
            write_with_folders(&path, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }

    #[cfg(windows)]
    #[test]
    fn a_virus_scanner_is_waited_for_but_not_for_ever() {
        use std::os::windows::fs::OpenOptionsExt as _;

        const OTHERS_MAY_ONLY_READ: u32 = 1;

        let (_folder, path) = old_file();
        let held = fs::File::options().read(true).share_mode(OTHERS_MAY_ONLY_READ).open(&path).unwrap();
        assert_harmless(write(&path, Existing::Replace, new), "old.txt", &path);

        let staged = Staged::new(&path, Existing::Replace, new).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            drop(held);
        });
        staged.commit().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }

    /// Without root, or without attributes in the file system, this checks what is left.
    #[cfg(unix)]
    #[test]
    fn the_owner_group_and_attributes_stay() {
        use std::os::unix::fs::{MetadataExt as _, chown};

        let (_folder, path) = old_file();
        chown(&path, Some(4001), Some(4002)).ok();
        xattr::set(&path, "user.class", b"7b").ok();
        let marks = || {
            let metadata = fs::metadata(&path).unwrap();
            (metadata.uid(), metadata.gid(), xattr::get(&path, "user.class").ok())
        };
        let before = marks();
        write(&path, Existing::Replace, new).unwrap();
        assert_eq!(marks(), before);
    }

    #[cfg(unix)]
    #[test]
    fn permissions_and_symbolic_links_stay() {
        use std::os::unix::fs::{PermissionsExt as _, symlink};

        let (folder, path) = old_file();
        let [link, circle] = ["link", "circle"].map(|name| folder.path().join(name));
        symlink("circle", &circle).unwrap();
        assert_harmless(write(&circle, Existing::Replace, new), "loop", &path);

        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("old.txt", &link).unwrap();
        write(&link, Existing::Replace, new).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    }
}

//! A file that is written out of sight, and then takes its place in one step.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::signals::TemporaryPath;

const PREFIX: &str = ".map4x-";
const SUFFIX: &str = ".partial";

/// A file this old, which no program has locked, was left by a crash.
const STALE: Duration = Duration::from_secs(60);

/// The pauses between tries to move a file that another program holds: 2.5 s in all.
const PAUSES_MS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 1280];

/// A new file in some folder. Dropping it leaves nothing behind, and nor does a signal.
///
/// Most of Linux's file systems let it have no name until it is whole, so that even a crash leaves nothing.
/// Elsewhere, what a crash left goes at the next write to that folder.
pub struct Temporary {
    file: File,
    name: Option<TemporaryPath>,
}

impl Temporary {
    /// An empty file in `folder`, with the permissions of any new file.
    pub fn new(folder: &Path) -> io::Result<Self> {
        match nameless::create(folder) {
            Ok(file) => Ok(Self { file, name: None }),
            Err(_) => Self::named(folder),
        }
    }

    fn named(folder: &Path) -> io::Result<Self> {
        sweep(folder);
        let (name, file) = TemporaryPath::create(fresh_name(folder), |path| File::create_new(path))?;
        file.try_lock().ok();
        Ok(Self { file, name: Some(name) })
    }

    /// The file, to write.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Moves it to `target` in the same folder. Unless it may `replace` one, a file there is an error.
    pub fn persist(self, target: &Path, replace: bool) -> io::Result<()> {
        let folder = target.parent().unwrap_or(target);
        let name = match self.name {
            Some(name) => name,
            None => TemporaryPath::create(fresh_name(folder), |path| nameless::link(&self.file, path))?.0,
        };
        drop(self.file);
        // Of the two, only a link refuses a target that exists, but not every file system has links.
        if replace || fs::hard_link(name.path(), target).is_err() {
            if !replace && target.exists() {
                return Err(io::Error::other("it already exists"));
            }
            // Unlike a bare call to Windows, this also takes paths of more than 260 characters.
            patiently(is_held_by_another, || fs::rename(name.path(), target))?;
        }
        drop(name);
        // Until its folder is on the disk, a power cut could undo the move. Windows opens no folder as a file.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

fn fresh_name(folder: &Path) -> PathBuf {
    folder.join(format!("{PREFIX}{:016x}{SUFFIX}", rand::random::<u64>()))
}

/// Removes the temporary files that crashes left in `folder`.
fn sweep(folder: &Path) {
    let is_ours = |name: &str| {
        let number = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
        number.is_some_and(|number| number.len() == 16 && u64::from_str_radix(number, 16).is_ok())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_name().to_str().is_some_and(is_ours)
            && path.is_file()
            && is_stale(&path)
            && File::open(&path).is_ok_and(|file| file.try_lock().is_ok())
        {
            fs::remove_file(path).ok();
        }
    }
}

/// Whether the file or folder at `path` is too old to be just about to be locked by its maker.
pub fn is_stale(path: &Path) -> bool {
    let modified = path.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > STALE))
}

/// Whether Windows refused because an indexer or a virus scanner has the file open, as they do for a moment.
fn is_held_by_another(error: &io::Error) -> bool {
    // Access denied, sharing violation and lock violation.
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// Tries `act` again after each error that `will_pass`, for a while.
fn patiently(will_pass: fn(&io::Error) -> bool, mut act: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause in PAUSES_MS {
        match act() {
            Err(error) if will_pass(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    act()
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd as _;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    pub fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666))?);
        // Without /proc it could never get a name.
        handle(&file).metadata().map(|_| file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    fn count(folder: &Path) -> usize {
        fs::read_dir(folder).unwrap().count()
    }

    #[test]
    fn a_named_file_is_moved_or_removed() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, target) = (folder.path(), folder.path().join("a"));
        let moved = [false, false, true]
            .map(|replace| Temporary::named(folder).unwrap().persist(&target, replace).is_ok());
        drop(Temporary::named(folder).unwrap());
        assert_eq!((moved, count(folder), target.exists()), ([true, false, true], 1, true));
    }

    #[test]
    fn only_what_a_crash_left_is_swept() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, long_ago) = (folder.path(), SystemTime::now() - 2 * STALE);
        let in_use = Temporary::named(folder).unwrap();
        in_use.file().set_modified(long_ago).unwrap();
        let (left, users) = (fresh_name(folder), folder.join(".map4x-backup.partial"));
        for path in [&left, &users] {
            File::create(path).unwrap().set_modified(long_ago).unwrap();
        }
        File::create(fresh_name(folder)).unwrap();
        drop(Temporary::named(folder).unwrap());
        assert_eq!((left.exists(), count(folder)), (false, 3));
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for() {
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        for (kind, is_moved) in [(io::ErrorKind::ResourceBusy, true), (io::ErrorKind::NotFound, false)] {
            let mut refusals = [kind; 2].into_iter();
            let outcome = patiently(is_busy, || refusals.next().map_or(Ok(()), |kind| Err(kind.into())));
            assert_eq!(outcome.is_ok(), is_moved);
        }
    }

    /// Runs itself as a second process, which is killed while it holds a named file.
    #[cfg(unix)]
    #[test]
    fn a_signal_removes_a_named_file_after_the_last_word() {
        use std::os::unix::process::ExitStatusExt as _;

        use signal_hook::consts::SIGTERM;

        if let Some(folder) = std::env::var_os("MAP4X_TEST_FOLDER").map(PathBuf::from) {
            let _held = Temporary::named(&folder).unwrap();
            crate::platform::signals::before_dying(move || fs::write(folder.join("word"), "").unwrap());
            signal_hook::low_level::raise(SIGTERM).unwrap();
            return std::thread::sleep(STALE);
        }
        let folder = tempfile::tempdir().unwrap();
        let mut copy = std::process::Command::new(std::env::current_exe().unwrap());
        let output =
            copy.arg("a_signal_removes_a_named_file").env("MAP4X_TEST_FOLDER", folder.path()).output();
        assert_eq!(output.unwrap().status.signal(), Some(SIGTERM));
        assert_eq!((count(folder.path()), folder.path().join("word").exists()), (1, true));
    }
}

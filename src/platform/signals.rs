//! Being told to stop: by Ctrl+C, `kill`, a closed terminal or the end of a session.
//!
//! The program still dies of the signal, but it first has its last word and removes its temporary files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

type LastWord = Box<dyn FnOnce() + Send>;

static LAST_WORD: Mutex<Option<LastWord>> = Mutex::new(None);
static TEMPORARY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Has `last_word` run, on a thread of its own, before a signal ends the program.
pub fn before_dying(last_word: impl FnOnce() + Send + 'static) {
    *lock(&LAST_WORD) = Some(Box::new(last_word));
    listen();
}

/// The path of a file that is removed when this is dropped, or when a signal ends the program.
pub struct TemporaryPath(PathBuf);

impl TemporaryPath {
    /// Lets `create` make the file at `path`. No signal comes between that and its being known here.
    pub fn create<T, E>(path: PathBuf, create: impl FnOnce(&Path) -> Result<T, E>) -> Result<(Self, T), E> {
        listen();
        let mut files = lock(&TEMPORARY_FILES);
        let created = create(&path)?;
        files.push(path.clone());
        Ok((Self(path), created))
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TemporaryPath {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
        lock(&TEMPORARY_FILES).retain(|path| *path != self.0);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen() {
    #[cfg(unix)]
    unix::LISTENING.call_once(unix::listen);
}

#[cfg(unix)]
mod unix {
    use std::io::{self, IsTerminal as _};
    use std::sync::{Once, mpsc};
    use std::{fs, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{LAST_WORD, TEMPORARY_FILES, lock};

    pub static LISTENING: Once = Once::new();

    /// The thread itself asks for the signals, so without a thread they keep their usual effect.
    pub fn listen() {
        let (starting, started) = mpsc::channel::<()>();
        let thread = thread::Builder::new().spawn(move || {
            let signals =
                Signals::new([SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)));
            drop(starting);
            if let Some(signal) = signals.ok().and_then(|mut signals| signals.forever().next()) {
                die_of(signal);
            }
        });
        if thread.is_ok() {
            started.recv().ok();
        }
    }

    fn die_of(signal: i32) {
        let last_word = lock(&LAST_WORD).take();
        if let Some(last_word) = last_word {
            last_word();
        }
        // Held to the end, so that no further file is made.
        let files = lock(&TEMPORARY_FILES);
        for path in files.iter() {
            fs::remove_file(path).ok();
        }
        signal_hook::low_level::emulate_default_handler(signal).ok();
    }

    /// Whether the program was started so as to outlive `signal`, as by `nohup`.
    fn is_ignored(signal: i32) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status
            .lines()
            .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        // Only Linux tells. Elsewhere, `nohup` shows by taking the output away from the terminal.
        mask.map_or(signal == SIGHUP && !io::stdout().is_terminal(), |mask| mask >> (signal - 1) & 1 == 1)
    }
}

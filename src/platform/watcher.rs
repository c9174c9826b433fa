use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::base::Workers;
use crate::model::Stamp;

/// A change is reported once the files have been left alone this long: a save is often several steps.
const QUIET: Duration = Duration::from_millis(150);

/// Changes that never stop are still reported this often.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// How often the files are looked at, for systems that tell of no changes or only of some, such as NFS and WSL.
const POLL_PAUSE: Duration = Duration::from_secs(2);

/// The state of the file at `path`, if there is one.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp { modified: metadata.modified().ok(), length: metadata.len() })
}

/// Whether two paths lead to one file, also through links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Each path, and whether its subfolders count.
type Interests = Mutex<Vec<(PathBuf, bool)>>;

/// Tells when files or folders of interest change, appear or go. The default watches nothing.
#[derive(Default)]
pub struct Watcher {
    system: Option<RecommendedWatcher>,
    reports: Option<Receiver<BTreeSet<PathBuf>>>,
    interests: Arc<Interests>,
    /// Each interest as the system will name it, and as it was given.
    targets: Arc<Mutex<Vec<(PathBuf, PathBuf)>>>,
    watched: BTreeSet<(PathBuf, bool)>,
}

impl Watcher {
    /// A watcher that wakes `workers` when it has news.
    pub fn new(workers: &Workers) -> Self {
        let mut watcher = Self::default();
        let ((hit, hits), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let targets = Arc::clone(&watcher.targets);
        let (interests, polled) = (Arc::downgrade(&watcher.interests), hit.clone());
        std::thread::spawn(move || poll(&interests, &polled, POLL_PAUSE));
        let system = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
            for (real, given) in locked(&targets).iter() {
                if event.need_rescan()
                    || event.paths.iter().any(|path| path.starts_with(real) || real.starts_with(path))
                {
                    hit.send(given.clone()).ok();
                }
            }
        });
        let workers = workers.clone();
        std::thread::spawn(move || {
            while let Ok(first) = hits.recv() {
                let start = Instant::now();
                let more = std::iter::from_fn(|| {
                    (start.elapsed() < LONGEST_WAIT).then(|| hits.recv_timeout(QUIET).ok())?
                });
                report.send(more.chain([first]).collect()).ok();
                workers.wake();
            }
        });
        (watcher.system, watcher.reports) = (system.ok(), Some(reports));
        watcher
    }

    /// Sets what to watch: each path, which need not exist, and whether its subfolders count.
    pub fn watch(&mut self, interests: Vec<(PathBuf, bool)>) {
        if *locked(&self.interests) != interests {
            *locked(&self.interests) = interests;
            self.renew();
        }
    }

    /// The interests that have changed since the last call.
    pub fn changes(&mut self) -> BTreeSet<PathBuf> {
        let changes: BTreeSet<_> = self.reports.iter().flat_map(Receiver::try_iter).flatten().collect();
        if !changes.is_empty() {
            // A folder may have come or gone.
            self.renew();
        }
        changes
    }

    fn renew(&mut self) {
        let Some(system) = &mut self.system else { return };
        let (mut targets, mut wanted) = (Vec::new(), BTreeSet::new());
        for (given, deep) in locked(&self.interests).iter() {
            for real in [resolved(given)].into_iter().chain(link(given)) {
                // Files are watched through their folder, because editors save by replacing them.
                if let Some(folder) = real.ancestors().find(|path| path.is_dir() && !path.is_symlink()) {
                    wanted.insert((folder.to_owned(), *deep && folder == real));
                }
                targets.push((real, given.clone()));
            }
        }
        *locked(&self.targets) = targets;
        // A folder that cannot be watched is still polled.
        for (folder, _) in self.watched.difference(&wanted) {
            system.unwatch(folder).ok();
        }
        for (folder, deep) in &wanted {
            system
                .watch(folder, if *deep { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive })
                .ok();
        }
        self.watched = wanted;
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sends each interest whose files are not as at the last look, until the watcher is dropped.
fn poll(interests: &Weak<Interests>, hit: &Sender<PathBuf>, pause: Duration) {
    let mut last = HashMap::new();
    while let Some(interests) = interests.upgrade().map(|interests| locked(&interests).clone()) {
        let look = |(path, deep): (PathBuf, bool)| {
            let files = walkdir::WalkDir::new(&path).max_depth(if deep { usize::MAX } else { 0 });
            let stamps = Vec::from_iter(files.into_iter().flatten().map(|file| stamp(file.path())));
            if last.get(&path).is_some_and(|last| *last != stamps) {
                hit.send(path.clone()).ok();
            }
            (path, stamps)
        };
        last = interests.into_iter().map(look).collect();
        std::thread::sleep(pause);
    }
}

/// `path` with the links resolved in as much of it as exists.
fn resolved(path: &Path) -> PathBuf {
    let real = |known: &Path| {
        let rest = path.strip_prefix(known).ok()?;
        Some(known.canonicalize().ok()?.components().chain(rest.components()).collect())
    };
    path.ancestors().find_map(real).unwrap_or_else(|| path.to_owned())
}

/// Where the symbolic link at `path` itself is, if it is one. It may be replaced, or pointed elsewhere.
fn link(path: &Path) -> Option<PathBuf> {
    Some(resolved(path.parent().filter(|_| path.is_symlink())?).join(path.file_name()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_followed_from_before_it_exists() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("maps");
        let (wake, woken) = mpsc::channel();
        let mut watcher = Watcher::new(&Workers::new(move || wake.send(()).unwrap_or(())));
        watcher.watch(vec![(folder.clone(), false)]);
        let mut next_changes = || {
            woken.recv_timeout(Duration::from_secs(60)).unwrap();
            Vec::from_iter(watcher.changes())
        };

        std::fs::create_dir(&folder).unwrap();
        assert_eq!(next_changes(), std::slice::from_ref(&folder));
        std::fs::write(folder.join("a.map4x"), "1 1").unwrap();
        assert_eq!(next_changes(), [folder]);
    }

    #[test]
    fn a_change_is_found_without_word_from_the_system() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a.map4x");
        let (interests, (hit, hits)) = (Arc::new(Mutex::new(vec![(path.clone(), false)])), mpsc::channel());
        let weak = Arc::downgrade(&interests);
        std::thread::spawn(move || poll(&weak, &hit, Duration::from_millis(1)));
        let found = (1..6000).find_map(|length| {
            std::fs::write(&path, "x".repeat(length)).unwrap();
            hits.recv_timeout(Duration::from_millis(10)).ok()
        });
        assert_eq!(found, Some(path));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_followed_and_so_is_its_target() {
        let home = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| home.path().join(name));
        std::os::unix::fs::symlink(&target, &link).unwrap();
        std::fs::write(&target, "old").unwrap();
        let (wake, woken) = mpsc::channel();
        let mut watcher = Watcher::new(&Workers::new(move || wake.send(()).unwrap_or(())));
        watcher.watch(vec![(link.clone(), false)]);
        for removed in [&target, &link] {
            std::fs::remove_file(removed).unwrap();
            woken.recv_timeout(Duration::from_secs(60)).unwrap();
            assert!(watcher.changes().contains(&link));
        }
    }
}

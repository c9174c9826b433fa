use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::base::Workers;
use crate::model::Stamp;

/// A change is reported once the files have been left alone this long: a save is often several steps.
const QUIET: Duration = Duration::from_millis(150);

/// Changes that never stop are still reported this often.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// The state of the file at `path`, if there is one.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp { modified: metadata.modified().ok(), length: metadata.len() })
}

/// Whether two paths lead to one file, also through links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Tells when files or folders of interest change, appear or go. The default watches nothing.
#[derive(Default)]
pub struct Watcher {
    system: Option<(RecommendedWatcher, Receiver<BTreeSet<PathBuf>>)>,
    interests: Vec<(PathBuf, bool)>,
    /// Each interest as the system will name it, and as it was given.
    targets: Arc<Mutex<Vec<(PathBuf, PathBuf)>>>,
    watched: BTreeSet<(PathBuf, bool)>,
}

impl Watcher {
    /// A watcher that wakes `workers` when it has news. If the system refuses, it watches nothing.
    pub fn new(workers: &Workers) -> Self {
        let mut watcher = Self::default();
        let ((hit, hits), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let targets = Arc::clone(&watcher.targets);
        let system = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
            for (real, given) in targets.lock().unwrap_or_else(PoisonError::into_inner).iter() {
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
        watcher.system = system.ok().map(|system| (system, reports));
        watcher
    }

    /// Sets what to watch: each path, which need not exist, and whether its subfolders count.
    pub fn watch(&mut self, interests: Vec<(PathBuf, bool)>) {
        if self.interests != interests {
            self.interests = interests;
            self.renew();
        }
    }

    /// The interests that have changed since the last call.
    pub fn changes(&mut self) -> BTreeSet<PathBuf> {
        let changes: BTreeSet<_> =
            self.system.iter().flat_map(|(_, reports)| reports.try_iter()).flatten().collect();
        if !changes.is_empty() {
            // A folder may have come or gone.
            self.renew();
        }
        changes
    }

    fn renew(&mut self) {
        let Some((system, _)) = &mut self.system else { return };
        let (mut targets, mut wanted) = (Vec::new(), BTreeSet::new());
        for (given, deep) in &self.interests {
            for real in [resolved(given)].into_iter().chain(link(given)) {
                // Files are watched through their folder, because editors save by replacing them.
                if let Some(folder) = real.ancestors().find(|path| path.is_dir() && !path.is_symlink()) {
                    wanted.insert((folder.to_owned(), *deep && folder == real));
                }
                targets.push((real, given.clone()));
            }
        }
        *self.targets.lock().unwrap_or_else(PoisonError::into_inner) = targets;
        // A folder that cannot be watched only goes without live updates.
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

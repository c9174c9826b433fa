//! Keeping a map's unsaved edits where the next start finds them after a crash.

use std::sync::Arc;
use std::time::Duration;

use super::MapContext;
use crate::base::{AutosaveTimer, Report, Task};
use crate::editor::Revision;
use crate::model::{OpenMap, Origin, Stamp, Topic};
use crate::platform::Folders;
use crate::platform::recovery::{Abandoned, Recovery};
use crate::world::Rules;

/// The least pause between two writes.
const PAUSE: Duration = Duration::from_secs(2);

/// The pause after a write, in times the write's own length, so that a huge map does not hog the disk.
const PAUSE_PER_WRITE: u32 = 2;

/// On a busy machine a write can take minutes, and the next edit must not wait twice that.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

/// The copy on disk of one map's unsaved edits. Dropping this leaves the copy there, as a crash would.
pub struct CrashCopy {
    store: Recovery,
    /// What was last handed to `store`.
    kept: Option<Content>,
    /// Whether that is known to be on the disk.
    is_written: bool,
    state: State,
    /// The deleting of an earlier copy, which takes a while if it is large.
    removal: Option<Task<()>>,
}

enum State {
    Ready,
    Writing { task: Task<Result<(), Report>>, began: Duration },
    Pausing(AutosaveTimer),
}

/// All of an open map that the copy holds.
#[derive(PartialEq)]
struct Content(Revision, Arc<Rules>, Origin, Option<Stamp>);

impl Content {
    fn of(open: &OpenMap) -> Self {
        Self(open.document().revision(), Arc::clone(open.map().rules()), open.origin.clone(), open.stamp)
    }
}

impl CrashCopy {
    pub(super) fn new(folders: &Folders) -> Self {
        Self {
            store: Recovery::start(folders),
            kept: None,
            is_written: false,
            state: State::Ready,
            removal: None,
        }
    }

    /// Takes over the `work` that `open` was restored from, so that it is never off the disk.
    pub fn adopt(&mut self, work: Abandoned, open: &OpenMap) {
        self.store.adopt(work);
        self.kept = Some(Content::of(open));
        self.is_written = true;
    }

    /// Deletes the copy, once the edits are saved or given up.
    pub fn discard(&mut self) {
        self.kept = None;
        self.store.discard_job()();
        if let Some(removal) = self.removal.take() {
            removal.wait(Duration::from_secs(10));
        }
    }

    /// Brings the copy up to date on this thread, because the program is about to end.
    pub fn write_now(&mut self, open: &OpenMap) -> Result<(), Report> {
        let content = Some(Content::of(open));
        if !needs_copy(open) {
            self.discard();
        } else if self.kept != content || !self.is_written {
            self.store.stop_writing();
            (self.kept, self.is_written, self.state) = (content, false, State::Ready);
            self.store.write_job(open)()?;
            self.is_written = true;
        }
        Ok(())
    }

    /// Writes the map if it has changed and is not saved. Gives the time until it may write again.
    pub(super) fn update(
        &mut self,
        now: Duration,
        mid_stroke: bool,
        cx: &mut MapContext<'_>,
    ) -> Option<Duration> {
        self.advance(now, cx.open);
        if !needs_copy(cx.open) {
            if self.kept.take().is_some() {
                let remove = self.store.discard_job();
                self.removal = Some(cx.platform.workers.start(|_| remove()));
            }
            cx.open.notices.dismiss(Topic::CrashCopy);
            return None;
        }
        let content = Some(Content::of(cx.open));
        // The end of a write or of a stroke brings a frame of its own.
        match &self.state {
            _ if self.kept == content || mid_stroke => None,
            State::Writing { .. } => None,
            State::Pausing(timer) => timer.time_left(now),
            State::Ready => {
                let write = self.store.write_job(cx.open);
                self.state = State::Writing { task: cx.platform.workers.start(|_| write()), began: now };
                (self.kept, self.is_written) = (content, false);
                None
            }
        }
    }

    fn advance(&mut self, now: Duration, open: &mut OpenMap) {
        if let State::Writing { task, began } = &self.state
            && let Some(outcome) = task.poll()
        {
            let pause = pause_after(now.saturating_sub(*began));
            self.state = State::Pausing(AutosaveTimer::new(pause));
            let outcome = outcome.flatten();
            self.is_written = outcome.is_ok();
            let headline = "Your edits are not safe from a crash; save them";
            open.notices.set_banner(Topic::CrashCopy, headline, outcome.err().unwrap_or_default());
        }
        if let State::Pausing(timer) = &mut self.state
            && timer.tick(now, true)
        {
            self.state = State::Ready;
        }
    }
}

fn pause_after(write: Duration) -> Duration {
    (write * PAUSE_PER_WRITE).clamp(PAUSE, LONGEST_PAUSE)
}

/// Whether `open` holds what no file does.
fn needs_copy(open: &OpenMap) -> bool {
    open.document().is_modified() || open.has_lost_file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_copy_waits_seconds_however_long_the_last_took() {
        assert_eq!([0, 2, 120].map(|seconds| pause_after(Duration::from_secs(seconds)).as_secs()), [2, 4, 5]);
    }
}

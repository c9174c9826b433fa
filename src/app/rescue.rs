//! Keeping everything when the program ends without the chance to ask: on a signal, on the Dock's Quit, at the
//! end of a session, or in a panic.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::App;
use super::map::MapTasks;
use crate::base::Workers;
use crate::games::Game;
use crate::platform::signals;
use crate::terminal::output;

/// How long the saves and exports under way may take to finish.
const WORK_PATIENCE: Duration = Duration::from_secs(10);

/// How long a signal waits for the window, which may hang.
const SIGNAL_PATIENCE: Duration = Duration::from_secs(60);

/// Gives a message when a signal has come. The program dies when that message is dropped.
pub fn listen_for_signals(workers: &Workers) -> Receiver<Sender<()>> {
    let ((warn, warnings), workers) = (mpsc::channel(), workers.clone());
    signals::before_dying(move || {
        let (rescuing, rescued) = mpsc::channel();
        warn.send(rescuing).ok();
        workers.wake();
        rescued.recv_timeout(SIGNAL_PATIENCE).ok();
    });
    warnings
}

impl App {
    /// Rescues the work if a signal has come, and then lets the program die.
    pub(super) fn heed_signal(&mut self) {
        if let Some(_rescuing) = self.signals.as_ref().and_then(|signals| signals.try_recv().ok()) {
            self.rescue();
        }
    }

    /// Saves the game, the settings and every map's crash copy. Only files being written are waited for.
    pub(super) fn rescue(&mut self) {
        if self.is_quitting {
            return;
        }
        output::report(&self.game.take().as_mut().map_or(Ok(()), Game::leave).err().unwrap_or_default());
        self.store_settings();
        self.store_workspace();
        self.maps.values().flat_map(MapTasks::changes).for_each(|job| job.progress.cancel());
        // First what is certain, in case the system's patience runs out before ours.
        self.write_crash_copies();
        let (start, now) = (Instant::now(), self.now);
        while (self.maps.values().any(|tasks| tasks.file.is_saving()) || !self.jobs.exports.is_empty())
            && start.elapsed() < WORK_PATIENCE
        {
            std::thread::sleep(Duration::from_millis(10));
            self.jobs.take_finished();
            self.with_each_map(|tasks, cx| {
                tasks.update(now, true, cx);
            });
        }
        self.write_crash_copies();
    }

    fn write_crash_copies(&mut self) {
        for open in self.model.tabs.all() {
            if let Some(Err(report)) =
                self.maps.get_mut(&open.id).map(|tasks| tasks.crash_copy.write_now(open))
            {
                output::report(&report);
            }
        }
    }
}

impl Drop for App {
    /// An edit replaces a document whole, so even a panic leaves the maps sound. A game may not be.
    fn drop(&mut self) {
        if std::thread::panicking() && !self.is_quitting {
            self.write_crash_copies();
        }
    }
}

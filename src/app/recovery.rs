//! Offering back the unsaved work that earlier runs left behind.

use std::collections::VecDeque;
use std::time::Duration;

use super::jobs::Job;
use crate::base::text;
use crate::model::{JobStatus, LoadedMap, Model, Prompt, RecoveryCommand, Topic};
use crate::platform::Platform;
use crate::platform::recovery::{Abandoned, Search};

/// When to look for work, from the start. A copy of the program that was just killed holds its work until
/// the system has cleared it away, hence the later searches.
const SEARCHES: [Duration; 4] =
    [Duration::ZERO, Duration::from_millis(500), Duration::from_secs(2), Duration::from_secs(6)];

/// The work of earlier runs, from finding it to reading it. The default finds none.
#[derive(Default)]
pub struct CrashRecovery {
    search: Search,
    /// How many of the [`SEARCHES`] are done.
    searches: usize,
    offers: VecDeque<Abandoned>,
    restoring: Vec<(Abandoned, Job<LoadedMap>)>,
}

impl CrashRecovery {
    /// Looks among the work that is kept now.
    pub fn new(platform: &Platform) -> Self {
        Self { search: Search::new(&platform.folders), ..Self::default() }
    }

    /// Offers the work that has come free. Gives the time until the next search.
    pub fn search(&mut self, now: Duration, model: &mut Model, platform: &Platform) -> Option<Duration> {
        loop {
            let &due = SEARCHES.get(self.searches).filter(|_| !self.search.is_over())?;
            if now < due {
                return Some(due - now);
            }
            self.searches += 1;
            let (found, faults) = self.search.claim(&platform.folders);
            if !faults.is_empty() {
                model.notices.set_banner(Topic::Recovery, "Some unsaved work cannot be recovered", faults);
            }
            if !found.is_empty() {
                self.offers.extend(found);
                self.ask(model);
            }
        }
    }

    /// Acts on the answer about the first offer, and asks about the next.
    pub fn handle(&mut self, command: &RecoveryCommand, model: &mut Model, platform: &Platform) {
        let Some(work) = self.offers.pop_front() else { return };
        match command {
            RecoveryCommand::Restore => {
                let read = work.restoring(&model.rule_sets.candidates(model.rules()));
                let label = format!("Restoring {}", text::printable(work.title()));
                self.restoring.push((work, Job::start(&platform.workers, label, read)));
            }
            RecoveryCommand::Discard => work.discard(),
            RecoveryCommand::Later => {}
        }
        self.ask(model);
    }

    /// The maps that have been read, each with its work. Work that cannot be read stays for the next start.
    pub fn take_restored(&mut self, model: &mut Model) -> Vec<(LoadedMap, Abandoned)> {
        let mut restored = Vec::new();
        for (work, job) in std::mem::take(&mut self.restoring) {
            match job.poll() {
                None => self.restoring.push((work, job)),
                Some(Ok(loaded)) => restored.push((loaded, work)),
                Some(Err(_)) if job.is_cancelled() => model.status = "Cancelled.".to_owned(),
                Some(Err(report)) => {
                    let title = format!("{} cannot be restored", text::printable(work.title()));
                    model.notices.ask(Prompt::problems(title, report));
                }
            }
        }
        restored
    }

    /// The work that the user should see.
    pub fn jobs(&self) -> impl Iterator<Item = JobStatus> {
        self.restoring.iter().map(|(_, job)| job.status())
    }

    fn ask(&self, model: &mut Model) {
        let Some(work) = self.offers.front() else { return };
        let mut text =
            format!("map4x stopped before this map was saved. Its last edit was {}.", text::ago(work.age()));
        text += &match work.origin() {
            Some(path) => format!(
                "\n\nIts file, {}, stays as it is until you save.",
                text::printable(&path.to_string_lossy())
            ),
            None => "\n\nIt has no file yet.".to_owned(),
        };
        if self.offers.len() > 1 {
            let others = text::counted(self.offers.len() - 1, "more map");
            text += &format!("\n\nAlso waiting: unsaved work on {others}.");
        }
        model.notices.ask(
            Prompt::new(format!("Restore your work on {}?", text::printable(work.title())), text)
                .choice("Restore", RecoveryCommand::Restore)
                .choice("Discard it", RecoveryCommand::Discard)
                .choice("Later", RecoveryCommand::Later),
        );
    }
}

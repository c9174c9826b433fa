//! Slow work whose progress the user sees, and can cancel.

use std::time::Duration;

use crate::base::{Progress, Report, Task, Workers};
use crate::model::{Command, JobStatus, NoticeCommand, Prompt};

/// Work on another thread. Dropping it cancels the work.
pub struct Job<T = Command> {
    label: String,
    /// The title over its problems, if it fails.
    failure: String,
    task: Task<Result<T, Report>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which the user sees as `label`.
    pub fn start(
        workers: &Workers,
        label: String,
        work: impl FnOnce(&Progress) -> Result<T, Report> + Send + 'static,
    ) -> Self {
        log::info!("began: {label}");
        Self { failure: format!("{label} failed"), label, task: workers.start(work) }
    }

    /// The result, once, when it is ready. Work that panics has failed.
    pub fn poll(&self) -> Option<Result<T, Report>> {
        let result = self.task.poll()?.flatten();
        match &result {
            Ok(_) => log::info!("ended: {}", self.label),
            Err(report) => log::warn!("{}: {report}", self.failure),
        }
        Some(result)
    }

    /// Whether the user has asked it to stop. It may be past its last chance to, so its result still counts.
    pub fn is_cancelled(&self) -> bool {
        self.task.progress().is_cancelled()
    }

    /// What the window shows of it.
    pub fn status(&self) -> JobStatus {
        JobStatus { label: self.label.clone(), progress: self.task.progress().clone(), warning: None }
    }

    /// Cancels it, and gives it a moment to remove its temporary file.
    pub fn stop(&self) {
        self.task.progress().cancel();
        self.task.wait(Duration::from_secs(2));
    }
}

impl Job {
    /// Starts work that ends in a command, or in problems that are shown under the title `failure`.
    pub fn fallible(
        workers: &Workers,
        label: String,
        failure: String,
        work: impl FnOnce(&Progress) -> Result<Command, Report> + Send + 'static,
    ) -> Self {
        Self { failure, ..Self::start(workers, label, work) }
    }

    /// What follows from it, once, when it has ended.
    fn poll_command(&self) -> Option<Command> {
        Some(match self.poll()? {
            Ok(command) => command,
            Err(_) if self.is_cancelled() => NoticeCommand::Say("Cancelled.".to_owned()).into(),
            Err(report) => Prompt::problems(&self.failure, report).into(),
        })
    }
}

/// The jobs that belong to no open map.
#[derive(Default)]
pub struct Jobs {
    /// Reads the map last picked from the list. A newer pick replaces it.
    pub preview: Option<Job>,
    /// Each reads or makes a map for a new tab.
    pub loads: Vec<Job>,
    pub exports: Vec<Job>,
}

impl Jobs {
    /// Every job under way.
    pub fn all(&self) -> impl Iterator<Item = &Job> {
        self.preview.iter().chain(&self.loads).chain(&self.exports)
    }

    /// Removes the jobs that have ended, and gives their commands.
    pub fn take_finished(&mut self) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut has_ended = |job: &Job| job.poll_command().map(|command| commands.push(command)).is_some();
        self.preview.take_if(|job| has_ended(job));
        self.loads.retain(|job| !has_ended(job));
        self.exports.retain(|job| !has_ended(job));
        commands
    }
}

//! Balancing a snapshot of an open map, while the user goes on editing and saving the map itself.

use super::MapContext;
use super::editing::report_failure;
use crate::app::jobs::Job;
use crate::model::JobStatus;
use crate::model::starts::{Balanced, Balancing, Watch};

/// The balancing of one open map, if one is under way.
#[derive(Default)]
pub struct BalancingJob(Option<Job<Balanced>>);

impl BalancingJob {
    pub fn job(&self) -> Option<JobStatus> {
        self.0.as_ref().map(Job::status)
    }

    /// Starts on the map as it is now.
    pub fn start(&mut self, balancing: Balancing, cx: &mut MapContext<'_>) {
        if self.0.is_some() {
            return cx.say("This map is being balanced already.");
        }
        let (snapshot, label) = (cx.open.map().clone(), format!("Balancing {}", cx.open.origin.title()));
        cx.open.starts.balancing = Some(balancing.watch.clone());
        self.0 =
            Some(Job::start(&cx.platform.workers, label, move |progress| balancing.run(snapshot, progress)));
    }

    /// The result, once, if the work has ended and the map `is_ready` for it.
    pub fn poll(&mut self, is_ready: bool, cx: &mut MapContext<'_>) -> Option<Balanced> {
        let job = self.0.as_ref()?;
        let balanced =
            if job.is_cancelled() && !cx.open.starts.balancing.as_ref().is_some_and(Watch::is_stopped) {
                cx.say("Cancelled the balancing.");
                None
            } else {
                is_ready.then(|| job.poll())??.map_err(|report| report_failure("balancing", report, cx)).ok()
            };
        self.0 = None;
        cx.open.starts.balancing = None;
        balanced
    }
}

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::text::counted;
use super::{Problem, Report};

/// The work was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl From<Cancelled> for Report {
    fn from(cancelled: Cancelled) -> Self {
        Problem::error(cancelled).into()
    }
}

/// The line between slow work and whoever waits for it: progress one way, cancellation the other.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    began: Instant,
    fraction_bits: AtomicU32,
    cancelled: AtomicBool,
}

impl Default for Shared {
    fn default() -> Self {
        Self { began: Instant::now(), fraction_bits: AtomicU32::default(), cancelled: AtomicBool::default() }
    }
}

/// Work that has run for less than this says too little of its pace.
const LEAST_TO_GO_BY: Duration = Duration::from_secs(10);

impl Progress {
    /// Records that `done` of `total` steps are finished, and fails if the work should stop.
    pub fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        self.0.fraction_bits.store(fraction.to_bits(), Relaxed);
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction_bits.load(Relaxed))
    }

    /// "about 3 minutes left", at the pace so far, once that can be told.
    pub fn time_left(&self) -> Option<String> {
        let (spent, done) = (self.0.began.elapsed(), self.fraction());
        (spent >= LEAST_TO_GO_BY && done > 0.0).then(|| match spent.as_secs_f32() * (1.0 - done) / done {
            ..45.0 => "under a minute left".to_owned(),
            seconds => format!("about {} left", counted((seconds / 60.0).round() as usize, "minute")),
        })
    }

    /// Asks the work to stop at its next report.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether the work was asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}

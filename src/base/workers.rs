use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, mpsc};

use super::{Problem, Progress, Report};

/// Starts slow work away from the caller's thread, and wakes the caller when it is done.
#[derive(Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Called first on each new thread. Without it, no threads are started.
    prepare: Option<fn()>,
    /// The last failure of work that nobody waits for.
    failure: Arc<Mutex<Option<Report>>>,
}

impl Workers {
    /// Workers that call `wake` from their own thread after each result.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), prepare: Some(|| ()), failure: Arc::default() }
    }

    /// The same workers, whose threads each call `prepare` first.
    pub fn preparing(self, prepare: fn()) -> Self {
        Self { prepare: Some(prepare), ..self }
    }

    /// Workers that finish before `start` returns, so that tests never wait.
    #[cfg(test)]
    pub fn inline(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { prepare: None, ..Self::new(wake) }
    }

    /// Wakes the caller, for news that is not the result of a task.
    pub fn wake(&self) {
        (self.wake)();
    }

    /// Starts `work`. If it panics, or the system has no thread for it, its task fails.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let task = Task { result, progress: progress.clone() };
        let (wake, refusals) = (Arc::clone(&self.wake), sender.clone());
        let run = move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&progress)));
            if sender.send(outcome.map_err(|panic| panic_report(&*panic))).is_ok() {
                wake();
            }
        };
        let Some(prepare) = self.prepare else {
            run();
            return task;
        };
        let thread = std::thread::Builder::new().spawn(move || {
            prepare();
            run();
        });
        if let Err(error) = thread {
            refusals
                .send(Err(Problem::error(format!("the system starts no more threads: {error}")).into()))
                .ok();
            self.wake();
        }
        task
    }

    /// Drops `value` on a worker, since freeing a large map can outlast a frame.
    pub fn dispose(&self, value: impl Send + 'static) {
        self.start(move |_| drop(value));
    }

    /// Leaves word of work that failed, for [`Self::take_failure`].
    pub fn report_failure(&self, report: Report) {
        if let Ok(mut failure) = self.failure.lock() {
            *failure = Some(report);
        }
        self.wake();
    }

    /// The last failure that was reported, once.
    pub fn take_failure(&self) -> Option<Report> {
        self.failure.lock().ok()?.take()
    }
}

fn panic_report(panic: &(dyn Any + Send)) -> Report {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Problem::error(format!("a bug in map4x stopped the work: {}", text.unwrap_or("no cause is known"))).into()
}

/// Work under way. Dropping it cancels the work.
pub struct Task<T> {
    result: mpsc::Receiver<Result<T, Report>>,
    progress: Progress,
}

impl<T> Task<T> {
    /// The result, or why there is none, once, when the work has ended.
    pub fn poll(&self) -> Option<Result<T, Report>> {
        self.result.try_recv().ok()
    }

    /// As [`Self::poll`], if the work ends within `patience`.
    pub fn wait(&self, patience: std::time::Duration) -> Option<Result<T, Report>> {
        self.result.recv_timeout(patience).ok()
    }

    /// How far the work is.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_that_panics_fails_its_task_and_wakes_the_caller() {
        let (wake, woken) = mpsc::channel();
        let task = Workers::new(move || wake.send(()).unwrap()).start(|_| -> u8 { panic!("row {}", 7) });
        woken.recv().unwrap();
        assert_eq!(task.poll().unwrap().unwrap_err().to_string(), "a bug in map4x stopped the work: row 7");
    }
}

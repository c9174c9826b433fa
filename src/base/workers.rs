use std::sync::{Arc, mpsc};

use super::Progress;

/// Starts slow work away from the caller's thread, and wakes the caller when it is done.
#[derive(Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Called first on each new thread. Without it, no threads are started.
    prepare: Option<fn()>,
}

impl Workers {
    /// Workers that call `wake` from their own thread after each result.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), prepare: Some(|| ()) }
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

    /// Starts `work`.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let task = Task { result, progress: progress.clone() };
        let wake = Arc::clone(&self.wake);
        let run = move || {
            if sender.send(work(&progress)).is_ok() {
                wake();
            }
        };
        match self.prepare {
            Some(prepare) => drop(std::thread::spawn(move || {
                prepare();
                run();
            })),
            None => run(),
        }
        task
    }
}

/// Work under way. Dropping it cancels the work.
pub struct Task<T> {
    result: mpsc::Receiver<T>,
    progress: Progress,
}

impl<T> Task<T> {
    /// The result, once, when it is ready.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// The result if it comes within `patience`.
    pub fn wait(&self, patience: std::time::Duration) -> Option<T> {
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

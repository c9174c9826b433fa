use std::sync::{Arc, OnceLock, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::Utterance;
use super::playback::{Ending, Playback};
use super::system::System;
use crate::base::text;

/// Plays recordings and speaks text, on a thread. Dropping it stops the sound.
pub struct Speaker {
    system: System,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// The thread, and the sender whose end cuts it off.
    playing: Option<(JoinHandle<()>, mpsc::Sender<()>)>,
    /// Set when words could not be made heard.
    failed: Arc<OnceLock<()>>,
    has_given_notice: bool,
}

impl Speaker {
    /// A speaker that calls `wake`, from its thread, when there is a [`Self::failure_notice`] to collect.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::on(System::CURRENT, wake)
    }

    pub(super) fn on(system: System, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { system, wake: Arc::new(wake), playing: None, failed: Arc::default(), has_given_notice: false }
    }

    /// Cuts off what is playing, and starts on `utterances`: each from its recording, or else spoken.
    pub fn say(&mut self, utterances: Vec<Utterance>) {
        self.stop();
        let (sender, cut_off) = mpsc::channel();
        let playback = Playback { system: self.system, cut_off };
        let (failed, wake) = (Arc::clone(&self.failed), Arc::clone(&self.wake));
        let thread = std::thread::spawn(move || {
            for ending in utterances.iter().map(|utterance| playback.utter(utterance)) {
                if matches!(ending, Ending::Failed | Ending::NoDevice) && failed.set(()).is_ok() {
                    wake();
                }
                if matches!(ending, Ending::CutOff | Ending::NoDevice) {
                    break;
                }
            }
        });
        self.playing = Some((thread, sender));
    }

    /// Cuts off what is playing. It is silent when this returns.
    pub fn stop(&mut self) {
        if let Some((thread, sender)) = self.playing.take() {
            drop(sender);
            thread.join().ok();
        }
    }

    /// Lets what is playing end, or fail, for up to `patience`.
    pub fn wait(&self, patience: Duration) {
        let start = Instant::now();
        while self.playing.as_ref().is_some_and(|(thread, _)| !thread.is_finished())
            && start.elapsed() < patience
        {
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Says, only once, that something could not be made heard.
    pub fn failure_notice(&mut self) -> Option<String> {
        self.failed.get().filter(|_| !self.has_given_notice)?;
        self.has_given_notice = true;
        let voices = text::listed(self.system.voices.iter().map(|voice| voice.name), "or");
        Some(format!(
            "No sound is available for this text: it needs a sound device, and {voices}. Play goes on without it."
        ))
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.stop();
    }
}

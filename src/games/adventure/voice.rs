use std::time::Duration;

use super::rules::Paragraph;
use super::storage::Recordings;
use crate::platform::sound::Speaker;

/// Reads an adventure aloud while sound is on. Dropping it ends any sound.
pub struct Voice {
    pub is_on: bool,
    speaker: Speaker,
}

impl Voice {
    /// A voice that calls `wake`, from another thread, when [`Self::wait`] has a failure to tell.
    pub fn new(is_on: bool, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { is_on, speaker: Speaker::new(wake) }
    }

    /// Turns sound on or off, or else over, and gives the reply.
    pub fn switch(&mut self, on: Option<bool>) -> Vec<Paragraph> {
        self.is_on = on.unwrap_or(!self.is_on);
        vec![Paragraph::sound(self.is_on)]
    }

    /// Starts reading `paragraphs`.
    pub fn say(&mut self, paragraphs: &[Paragraph], recordings: &Recordings) {
        if self.is_on && !paragraphs.is_empty() {
            self.speaker.say(recordings.utterances(paragraphs));
        }
    }

    /// Cuts off what is being read.
    pub fn stop(&mut self) {
        self.speaker.stop();
    }

    /// Lets the sound play for up to `patience`. If there is no sound, says so, only once.
    pub fn wait(&mut self, patience: Duration) -> Option<String> {
        self.speaker.wait(patience);
        self.speaker.failure_notice()
    }
}

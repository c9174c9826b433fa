use std::collections::{BTreeMap, VecDeque};

use super::{Command, Prompt, Topic};
use crate::base::{Progress, Report};

/// Slow work under way, as the user sees it.
pub struct JobStatus {
    pub label: String,
    pub progress: Progress,
    /// What the user has run into because of it.
    pub warning: Option<&'static str>,
}

/// What the user is being told and asked, by the app or by one map.
#[derive(Default)]
pub struct Notices {
    prompts: VecDeque<Prompt>,
    /// Problems that need no answer: a headline and the details.
    pub banners: BTreeMap<Topic, (String, Report)>,
}

impl Notices {
    /// The prompt in front.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    /// Queues `prompt`. It replaces a waiting one of the same title, which it outdates.
    pub fn ask(&mut self, prompt: Prompt) {
        match self.prompts.iter_mut().find(|waiting| waiting.title == prompt.title) {
            Some(waiting) => *waiting = prompt,
            None => self.prompts.push_back(prompt),
        }
    }

    /// Closes the front prompt, and gives the command of its choice at `place`.
    pub fn answer(&mut self, place: usize) -> Option<Command> {
        self.prompts.pop_front()?.answer(place)
    }

    /// Shows a banner on `topic`, or takes it away if `report` is empty.
    pub fn set_banner(&mut self, topic: Topic, headline: impl Into<String>, report: Report) {
        if report.is_empty() {
            self.dismiss(topic);
        } else {
            self.banners.insert(topic, (headline.into(), report));
        }
    }

    /// Takes away the banner on `topic`.
    pub fn dismiss(&mut self, topic: Topic) {
        self.banners.remove(&topic);
    }

    /// Takes away the banner and the prompts on `topic`, which are outdated.
    pub fn withdraw(&mut self, topic: Topic) {
        self.dismiss(topic);
        self.prompts.retain(|prompt| prompt.topic != Some(topic));
    }
}

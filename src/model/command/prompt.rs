use super::Command;
use crate::base::Report;
use crate::model::Topic;

/// A message that waits for an answer. Its first choice is the default, and Escape takes its last.
pub struct Prompt {
    pub title: String,
    pub text: String,
    pub report: Report,
    pub(in crate::model) topic: Option<Topic>,
    labels: Vec<String>,
    decide: Box<dyn FnOnce(usize) -> Option<Command> + Send>,
}

impl Prompt {
    /// A prompt that has no choices yet.
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        let (title, text) = (title.into(), text.into());
        Self {
            title,
            text,
            report: Report::default(),
            topic: None,
            labels: Vec::new(),
            decide: Box::new(|_| None),
        }
    }

    /// Shows what went wrong, with nothing to decide.
    pub fn problems(title: impl Into<String>, report: impl Into<Report>) -> Self {
        Self::new(title, "").with_report(report.into()).or("Close")
    }

    /// Lists problems below the text.
    pub fn with_report(self, report: Report) -> Self {
        Self { report, ..self }
    }

    /// Gives it a topic, so that it can be withdrawn when it is outdated.
    pub fn about(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    /// Adds a choice that sends `command`.
    pub fn choice(self, label: &str, command: impl Into<Command>) -> Self {
        let command = command.into();
        self.choices(&[label], |_| Some(command))
    }

    /// Adds two choices whose commands need the same value. `command` is told whether the first was taken.
    pub fn either<C: Into<Command>>(
        self,
        labels: [&str; 2],
        command: impl FnOnce(bool) -> C + Send + 'static,
    ) -> Self {
        self.choices(&labels, |place| Some(command(place == 0).into()))
    }

    /// Adds a choice that does nothing.
    pub fn or(self, label: &str) -> Self {
        self.choices(&[label], |_| None)
    }

    fn choices(
        mut self,
        labels: &[&str],
        decide: impl FnOnce(usize) -> Option<Command> + Send + 'static,
    ) -> Self {
        let (earlier, first) = (self.decide, self.labels.len());
        self.labels.extend(labels.iter().map(|&label| label.to_owned()));
        self.decide =
            Box::new(move |place| if place < first { earlier(place) } else { decide(place - first) });
        self
    }

    /// The words on the buttons.
    pub fn labels(&self) -> impl ExactSizeIterator<Item = &str> {
        self.labels.iter().map(String::as_str)
    }

    /// The command of the choice at `place`.
    pub(in crate::model) fn answer(self, place: usize) -> Option<Command> {
        (self.decide)(place)
    }
}

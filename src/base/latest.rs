use super::{Progress, Task, Workers};

/// Keeps a slow result up to date with a question that may change on every frame.
///
/// One task runs at a time and always finishes, so a question that never stops changing, as during a
/// brush stroke, still gets answers. The questions that came and went meanwhile are skipped.
pub struct Latest<Question, Answer> {
    asked: Option<Question>,
    running: Option<Task<Answer>>,
}

impl<Question, Answer> Default for Latest<Question, Answer> {
    fn default() -> Self {
        Self { asked: None, running: None }
    }
}

impl<Question, Answer> Latest<Question, Answer>
where
    Question: Clone + PartialEq + Send + 'static,
    Answer: Send + 'static,
{
    /// Call on every frame. Gives each answer once, and starts `work` if `question` is a new one.
    ///
    /// The answer may be to an earlier question; the current one's then follows. Work that panics has
    /// no answer, and is reported to `workers`.
    pub fn update(
        &mut self,
        workers: &Workers,
        question: &Question,
        work: impl FnOnce(&Question, &Progress) -> Answer + Send + 'static,
    ) -> Option<Answer> {
        let answer = self.running.as_ref().and_then(Task::poll);
        if answer.is_some() {
            self.running = None;
        }
        if self.running.is_none() && self.asked.as_ref() != Some(question) {
            let (outdated, question) = (self.asked.replace(question.clone()), question.clone());
            self.running = Some(workers.start(move |progress| {
                // It may be the last hold on an old map or lens, and freeing those can outlast a frame.
                drop(outdated);
                work(&question, progress)
            }));
        }
        answer?.map_err(|report| workers.report_failure(report)).ok()
    }

    /// The question that is being worked on, or was last answered.
    pub fn asked(&self) -> Option<&Question> {
        self.asked.as_ref()
    }

    /// Whether an answer is on its way.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Cancels the work and forgets the question.
    pub fn reset(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_question_is_answered_once() {
        let workers = Workers::inline(|| ());
        let mut doubled = Latest::default();
        let answers = [1, 1, 1, 5, 5, 5].map(|number| doubled.update(&workers, &number, |n, _| n * 2));
        assert_eq!(answers, [None, Some(2), None, None, Some(10), None]);
        assert!(!doubled.is_busy());
    }

    #[test]
    fn a_panic_is_reported_and_the_next_question_is_answered() {
        let workers = Workers::inline(|| ());
        let mut shares = Latest::default();
        let answers = [0, 0, 4, 4].map(|number| shares.update(&workers, &number, |n, _| 12 / n));
        assert_eq!(answers, [None, None, None, Some(3)]);
        assert!(workers.take_failure().unwrap().to_string().contains("divide by zero"));
    }
}

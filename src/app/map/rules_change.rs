//! Giving an open map other rules, which may mean rewriting every tile and undo step.

use std::sync::Arc;

use super::MapContext;
use crate::app::jobs::Job;
use crate::base::{Problem, Report};
use crate::editor::{Document, Revision};
use crate::model::{JobStatus, Prompt, RulesCommand, Topic};
use crate::world::Rules;

/// The headline of a banner about edited rules that cannot be used.
pub const LAST_GOOD_RULES: &str = "Keeping the last good rules";

/// A change of rules that is not made yet.
///
/// Edits never wait for it, since their tiles have meaning only under the old rules. It starts again instead.
pub struct RulesChange {
    rules: Arc<Rules>,
    /// Whether the user chose them, and so gets a prompt and not a banner if they do not fit.
    pub is_chosen: bool,
    /// The work, and the revision that it began from.
    running: Option<(Job<Document>, Revision)>,
}

impl RulesChange {
    pub fn new(rules: Arc<Rules>, is_chosen: bool) -> Self {
        Self { rules, is_chosen, running: None }
    }

    pub fn job(&self) -> Option<JobStatus> {
        self.running.as_ref().map(|(job, _)| job.status())
    }

    /// Drops the work done so far, because the document is about to change.
    pub fn restart(&mut self) {
        self.running = None;
    }

    /// Goes on with the change, and says whether it is over.
    pub fn update(&mut self, cx: &mut MapContext<'_>) -> bool {
        let document = cx.open.document();
        let result = match &self.running {
            _ if document.map().rules() == &self.rules => Ok(None),
            Some((job, _)) if job.is_cancelled() => {
                cx.say("The rules stay as they were.");
                return true;
            }
            Some((job, revision)) if *revision == document.revision() => match job.poll() {
                Some(result) => result.map(Some),
                None => return false,
            },
            _ if document.is_small() => with_rules(document.clone(), &self.rules).map(Some),
            _ => {
                let (clone, rules) = (document.clone(), Arc::clone(&self.rules));
                let label = "Changing the rules".to_owned();
                let job = Job::start(&cx.platform.workers, label, move |_| with_rules(clone, &rules));
                self.running = Some((job, document.revision()));
                return false;
            }
        };
        self.finish(result, cx);
        true
    }

    fn finish(&self, result: Result<Option<Document>, Report>, cx: &mut MapContext<'_>) {
        match result {
            Ok(changed) => {
                if let Some(document) = changed {
                    cx.take_over(document);
                    cx.open.notices.withdraw(Topic::Rules);
                }
                cx.open.notices.dismiss(Topic::Rules);
                if self.is_chosen {
                    cx.send(RulesCommand::Prefer(self.rules.name().to_owned()));
                }
            }
            Err(report) if self.is_chosen => cx.send(Prompt::problems("These rules cannot be used", report)),
            Err(report) => cx.open.notices.set_banner(Topic::Rules, LAST_GOOD_RULES, report),
        }
    }
}

fn with_rules(mut document: Document, rules: &Arc<Rules>) -> Result<Document, Report> {
    document.set_rules(rules).map_err(Problem::error)?;
    Ok(document)
}

use crate::base::{Progress, Report};
use crate::editor::{Combine, Document, Edit};
use crate::grid::Mask;
use crate::model::starts::BalanceReport;

type Work = Box<dyn FnOnce(&mut Document, &Progress) -> Result<EditOutcome, Report> + Send>;

/// How an [`EditTask`] ends.
pub enum EditOutcome {
    /// With this line in the status bar, which may be empty.
    Say(String),
    /// With this in the Starts panel.
    Balanced(BalanceReport),
    /// With the status bar left as it is.
    Silence,
    /// With these tiles taken into the selection.
    Select(Mask, Combine),
    /// With a question, whose yes makes the edit.
    Confirm { title: String, text: String, yes: &'static str, edit: Edit },
}

/// Any change to a document that may be slow. Send it as `EditCommand::Run`.
///
/// The work runs on a worker, after the edits asked for before it, with a progress bar and a Cancel button.
/// It gets a clone of the document, which takes the real one's place only if the work succeeds: a failure,
/// a panic or a cancel changes nothing. Edits and saves asked for meanwhile wait their turn.
///
/// Each call of [`Document::replace`] (for a new map) or [`Document::make`] (for an `Edit`) is one undo step.
///
/// ```text
/// cx.send(EditCommand::Run(EditTask::new("smoothing", move |document, progress| {
///     let smooth = smoothed(document.map(), progress)?;
///     document.replace("smoothing", smooth, Anchor::default());
///     Ok(EditOutcome::Say("Smoothed the coasts.".to_owned()))
/// })));
/// ```
pub struct EditTask {
    /// A noun for the work, as in "Working on the fill" and "Cancelled the fill".
    pub name: &'static str,
    pub work: Work,
}

impl EditTask {
    /// A task called `name` that does `work`.
    pub fn new(
        name: &'static str,
        work: impl FnOnce(&mut Document, &Progress) -> Result<EditOutcome, Report> + Send + 'static,
    ) -> Self {
        Self { name, work: Box::new(work) }
    }
}

//! Keeping unsaved work safe from a crash, and offering it back.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use eframe::egui::Context;

use super::App;
use crate::base::{Report, Task, text};
use crate::editor::Revision;
use crate::model::{Command, JobKind, OpenMap, Origin, Prompt, RecoveryCommand, Stamp, Topic};
use crate::platform::recovery::{Abandoned, Recovery, Search};
use crate::world::Rules;

/// The least pause between two writes, in seconds.
const PAUSE: f64 = 2.0;

/// The pause after a write, in times the write's own length, so that a huge map does not hog the disk.
const PAUSE_PER_WRITE: f64 = 4.0;

/// When to look again for work that another copy held, in seconds from the start. A copy that was just
/// killed holds its work until the system has cleared it away.
const LATER_SEARCHES: [f64; 3] = [0.5, 2.0, 6.0];

/// The state of keeping this run's work, and of offering that of earlier runs.
#[derive(Default)]
pub struct Safekeeping {
    recovery: Option<Recovery>,
    /// What was last handed to `recovery`.
    kept: Option<State>,
    /// The write under way, and when it began.
    writing: Option<(Task<Result<(), Report>>, f64)>,
    next_write: f64,
    search: Search,
    /// How many of the [`LATER_SEARCHES`] are done.
    searches: usize,
    offers: VecDeque<Abandoned>,
    /// The offer taken, and the revision by which its document is known once that is the open one.
    restoring: Option<(Abandoned, Arc<OnceLock<Revision>>)>,
}

/// All of an open map that is kept.
#[derive(PartialEq)]
struct State(Revision, Arc<Rules>, Origin, Option<Stamp>);

impl State {
    fn of(OpenMap { document, origin, stamp, .. }: &OpenMap) -> Self {
        Self(document.revision(), Arc::clone(document.map().rules()), origin.clone(), *stamp)
    }
}

impl App {
    /// Looks for work that earlier runs left behind, unless this one is for a game.
    pub(super) fn offer_recovery(&mut self) {
        if self.game.is_none() {
            self.upkeep.safekeeping.search = Search::new(&self.platform.folders);
            self.claim_abandoned_work();
        }
    }

    /// Call on every frame. Offers the work of a copy that was still dying when this one started.
    pub(super) fn keep_searching(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        loop {
            let Safekeeping { search, searches, .. } = &mut self.upkeep.safekeeping;
            let Some(&due) = LATER_SEARCHES.get(*searches).filter(|_| !search.is_over()) else { return };
            if now < due {
                return ctx.request_repaint_after_secs((due - now) as f32);
            }
            *searches += 1;
            self.claim_abandoned_work();
        }
    }

    fn claim_abandoned_work(&mut self) {
        let Safekeeping { search, offers, .. } = &mut self.upkeep.safekeeping;
        let (found, faults) = search.claim(&self.platform.folders);
        if !faults.is_empty() {
            self.model.notices.set_banner(Topic::Recovery, "Some unsaved work cannot be recovered", faults);
        }
        if !found.is_empty() {
            offers.extend(found);
            self.ask_about_next_offer();
        }
    }

    pub(super) fn handle_recovery(&mut self, command: &RecoveryCommand) {
        let Some(work) = self.upkeep.safekeeping.offers.pop_front() else { return };
        match command {
            RecoveryCommand::Restore => return self.restore(work),
            RecoveryCommand::Discard => work.discard(),
            RecoveryCommand::Later => {}
        }
        self.ask_about_next_offer();
    }

    fn ask_about_next_offer(&mut self) {
        let offers = &self.upkeep.safekeeping.offers;
        let Some(work) = offers.front() else { return };
        let mut text =
            format!("map4x stopped before this map was saved. Its last edit was {}.", text::ago(work.age()));
        text += &match work.origin() {
            Some(path) => format!(
                "\n\nIts file, {}, stays as it is until you save.",
                text::printable(&path.to_string_lossy())
            ),
            None => "\n\nIt has no file yet.".to_owned(),
        };
        if offers.len() > 1 {
            text += &format!(
                "\n\nAlso waiting: unsaved work on {}.",
                text::counted(offers.len() - 1, "more map")
            );
        }
        let prompt = Prompt::new(format!("Restore your work on {}?", text::printable(work.title())), text)
            .choice("Restore", RecoveryCommand::Restore)
            .choice("Discard it", RecoveryCommand::Discard)
            .choice("Later", RecoveryCommand::Later);
        self.handle(prompt);
    }

    /// The work stays where it is until it is the open map: the user may yet keep the present one.
    fn restore(&mut self, work: Abandoned) {
        let read = work.restoring(&self.model.rule_sets.candidates(self.model.rules()));
        let (title, revision) =
            (text::printable(work.title()).into_owned(), Arc::<OnceLock<Revision>>::default());
        self.upkeep.safekeeping.restoring = Some((work, Arc::clone(&revision)));
        self.upkeep.safekeeping.offers.clear();
        let failure = format!("{title} cannot be restored");
        self.start_fallible_job(JobKind::Load, format!("Restoring {title}"), failure, move |progress| {
            let loaded = read(progress)?;
            revision.get_or_init(|| loaded.document.revision());
            Ok(Command::show(loaded))
        });
    }

    /// Call on every frame. Writes the open map away if it has changed and is not saved.
    pub(super) fn keep_unsaved_work(&mut self, ctx: &Context) {
        let (now, mid_stroke) = ctx.input(|input| (input.time, input.pointer.any_down()));
        self.finish_keeping(now);
        let Some(open) = self.model.open.as_ref().filter(|open| open.document.is_modified()) else {
            return self.forget_unsaved_work();
        };
        let Safekeeping { recovery, kept, writing, next_write, restoring, .. } = &mut self.upkeep.safekeeping;
        let recovery = recovery.get_or_insert_with(|| Recovery::start(&self.platform.folders));
        let state = Some(State::of(open));
        if let Some((work, _)) =
            restoring.take_if(|(_, revision)| revision.get() == Some(&open.document.revision()))
        {
            recovery.adopt(work);
            *kept = state;
        } else if *kept == state || writing.is_some() || mid_stroke {
            // The end of a write or of a stroke brings a frame of its own.
        } else if now < *next_write {
            ctx.request_repaint_after_secs((*next_write - now) as f32);
        } else {
            let write = recovery.keeping(open);
            (*writing, *kept) = (Some((self.platform.workers.start(|_| write()), now)), state);
        }
    }

    fn finish_keeping(&mut self, now: f64) {
        let Safekeeping { kept, writing, next_write, .. } = &mut self.upkeep.safekeeping;
        let Some((outcome, began)) = writing.as_ref().and_then(|(task, began)| Some((task.poll()?, *began)))
        else {
            return;
        };
        (*writing, *next_write) = (None, now + PAUSE.max((now - began) * PAUSE_PER_WRITE));
        // After a save, the failure of a write that was under way no longer matters.
        let fault = outcome.err().filter(|_| kept.is_some()).unwrap_or_default();
        self.model.notices.set_banner(
            Topic::Safekeeping,
            "Your edits are not safe from a crash; save them",
            fault,
        );
    }

    /// Deletes this run's work, which is saved or given up.
    pub(super) fn forget_unsaved_work(&mut self) {
        let Safekeeping { recovery, kept, .. } = &mut self.upkeep.safekeeping;
        if let (Some(recovery), Some(_)) = (recovery, kept.take()) {
            recovery.discard();
            self.model.notices.withdraw(Topic::Safekeeping);
        }
    }
}

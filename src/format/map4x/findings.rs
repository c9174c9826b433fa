use std::collections::BTreeMap;
use std::sync::Arc;

use super::vocabulary::Vocabulary;
use crate::base::text::counted;
use crate::base::{Problem, Report};
use crate::world::Rules;

/// How many problems are listed. The rest are counted.
pub const MOST_LISTED: usize = 20;

/// A habit on up to this many lines may be so many slips, and each is listed.
const MOST_SLIPS: usize = 3;

/// A wrong idea of the format. It is one mistake, however many lines show it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    SeveralTiles,
    ResourceFirst,
    SplitCode,
    OtherComments,
    Prose,
}

/// The problems of one file. A message is put into words only if it may be listed.
#[derive(Default)]
pub struct Findings {
    chief: Option<Problem>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The first errors of each habit, and the number of its lines.
    habits: BTreeMap<Habit, (Vec<Problem>, usize)>,
    found: usize,
    /// The set that the file was written for and the words of its tiles, once all are read.
    pub words: Option<(Arc<Rules>, Vocabulary)>,
}

impl Findings {
    /// Records `count` things that refuse the file, of which `first` are the first.
    pub fn add_errors(&mut self, first: impl Iterator<Item = Problem>, count: usize) {
        self.errors.extend(first);
        self.found += count;
    }

    /// Records an error that may be on every line.
    pub fn habit(&mut self, habit: Habit, problem: impl FnOnce() -> Problem) {
        let (first, lines) = self.habits.entry(habit).or_default();
        first.extend((*lines < MOST_SLIPS).then(problem));
        *lines += 1;
    }

    /// Whether any such error was recorded.
    pub fn has_habits(&self) -> bool {
        !self.habits.is_empty()
    }

    /// Records an error that is listed however many came before it.
    pub fn chief_error(&mut self, problem: Problem) {
        self.found += 1;
        self.chief = Some(problem);
    }

    /// Records something that the file is read in spite of.
    pub fn warning(&mut self, problem: impl FnOnce() -> Problem) {
        self.found += 1;
        self.warnings.extend((self.warnings.len() < MOST_LISTED).then(problem));
    }

    /// The problems in the file's order. Warnings get only the room that errors leave.
    pub fn into_report(mut self) -> Report {
        let mut listed = Vec::from_iter(self.chief);
        for (mut first, lines) in self.habits.into_values() {
            if lines > MOST_SLIPS {
                let others = format!(" (and likewise on {})", counted(lines - 1, "more line"));
                first = vec![first.swap_remove(0).followed_by(&others)];
            }
            self.found += first.len();
            listed.extend(first);
        }
        listed.extend(self.errors.into_iter().chain(self.warnings));
        listed.truncate(MOST_LISTED);
        listed.sort_by_key(|problem| (problem.line(), problem.column()));
        let mut report = Report::default();
        report.omit(self.found - listed.len());
        for problem in listed {
            report.push(problem);
        }
        report
    }
}

use crate::base::{Problem, Report};

/// How many problems are listed. The rest are counted.
const MOST_LISTED: usize = 20;

/// The problems of one file. A message is put into words only if it may be listed.
#[derive(Default)]
pub struct Findings {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    found: usize,
}

impl Findings {
    /// Records something that refuses the file.
    pub fn error(&mut self, problem: impl FnOnce() -> Problem) {
        self.found += 1;
        self.errors.extend((self.errors.len() < MOST_LISTED).then(problem));
    }

    /// Records an error that is listed however many came before it.
    pub fn chief_error(&mut self, problem: Problem) {
        self.errors.truncate(MOST_LISTED - 1);
        self.error(|| problem);
    }

    /// Records something that the file is read in spite of.
    pub fn warning(&mut self, problem: impl FnOnce() -> Problem) {
        self.found += 1;
        self.warnings.extend((self.warnings.len() < MOST_LISTED).then(problem));
    }

    /// How many problems there are so far.
    pub fn count(&self) -> usize {
        self.found
    }

    /// The problems in the file's order. Warnings get only the room that errors leave.
    pub fn into_report(self) -> Report {
        let mut listed = Vec::from_iter(self.errors.into_iter().chain(self.warnings).take(MOST_LISTED));
        listed.sort_by_key(|problem| (problem.line(), problem.column()));
        let mut report = Report::default();
        report.omit(self.found - listed.len());
        for problem in listed {
            report.push(problem);
        }
        report
    }
}

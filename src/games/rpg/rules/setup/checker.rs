use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::base::text::{quoted, suggestion};
use crate::base::{ConfigFile, Report};

/// Collects everything that is wrong with one file.
pub struct Checker<'a> {
    file: &'a ConfigFile,
    report: Report,
}

impl<'a> Checker<'a> {
    pub fn new(file: &'a ConfigFile) -> Self {
        Self { file, report: Report::default() }
    }

    /// Notes a fault where the file has `needle`.
    pub fn fault(&mut self, needle: &str, message: impl ToString) {
        let problem = self.file.error_at(needle, message);
        if !self.report.problems().contains(&problem) {
            self.report.push(problem);
        }
    }

    /// Notes a fault of the entry called `code`.
    pub fn fault_in(&mut self, code: &str, message: impl Display) {
        self.fault(&format!("code: \"{code}\""), format!("{} {message}", quoted(code)));
    }

    /// Notes a fault unless the `field` of the entry called `code` is in range.
    pub fn within<T: PartialOrd + Display>(
        &mut self,
        code: &str,
        field: &str,
        value: T,
        allowed: RangeInclusive<T>,
    ) {
        if !allowed.contains(&value) {
            let (least, most) = allowed.into_inner();
            self.fault_in(code, format!("has {field} {value}; expected {least} to {most}"));
        }
    }

    pub fn distinct<'c>(&mut self, codes: impl IntoIterator<Item = &'c String>) {
        let mut seen = HashSet::new();
        for code in codes.into_iter().filter(|code| !seen.insert(*code)) {
            self.fault_in(code, "is defined twice");
        }
    }

    /// A copy of the `sort` of thing called `code`, or else a fault.
    pub fn find<T: Clone>(&mut self, sort: &str, code: &str, known: &[(String, T)]) -> Option<T> {
        let found = known.iter().find(|(known, _)| known == code).map(|(_, thing)| thing.clone());
        if found.is_none() {
            let near = suggestion(code, known.iter().map(|(known, _)| known.as_str()));
            self.fault(&format!("\"{code}\""), format!("there is no {sort} {}{near}", quoted(code)));
        }
        found
    }

    /// Copies of those of `codes` that are known, and a fault for each of the others.
    pub fn find_all<T: Clone>(&mut self, sort: &str, codes: &[String], known: &[(String, T)]) -> Vec<T> {
        codes.iter().filter_map(|code| self.find(sort, code, known)).collect()
    }

    /// `value`, if nothing was wrong. A value may be missing only after a fault.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Report> {
        value.filter(|_| self.report.is_empty()).ok_or(self.report)
    }
}

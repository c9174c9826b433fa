//! What `check` found in one file.

use serde_json::{Value, json};

use super::targets::{Kind, Target};
use crate::base::{Problem, Report, Severity, text};
use crate::format::map4x::Summary;
use crate::grid::Size;

/// One file's problems.
pub struct Verdict {
    pub problems: Report,
    /// The size and the name of the rules, of a map that was read.
    map: Option<(Size, String)>,
}

impl From<Report> for Verdict {
    fn from(problems: Report) -> Self {
        Self { problems, map: None }
    }
}

impl Verdict {
    /// The verdict on a map that was read or refused.
    pub fn of_map(checked: Result<Summary, Report>) -> Self {
        checked.map_or_else(Self::from, |Summary { size, rules, warnings }| Self {
            problems: warnings,
            map: Some((size, rules.name().to_owned())),
        })
    }

    /// Whether the file is good.
    pub fn passes(&self, strict: bool) -> bool {
        if strict { self.problems.is_empty() } else { !self.problems.has_errors() }
    }

    /// The line for a good file.
    pub fn line(&self, target: &Target) -> String {
        let map = self.map.as_ref().map(|(size, rules)| format!(", {size} tiles, {rules} rules"));
        let warnings = match self.problems.problems().len() + self.problems.omitted() {
            0 => String::new(),
            count => format!(", {}", text::counted(count, "warning")),
        };
        format!(
            "{}: OK{}{warnings}",
            text::printable(&target.path.to_string_lossy()),
            map.unwrap_or_default()
        )
    }

    /// The entry in the JSON list.
    pub fn json(&self, target: &Target, passes: bool) -> Value {
        let kind = match target.kind {
            Kind::Map => Some("map"),
            Kind::Config => Some("config"),
            Kind::Adventure => Some("adventure"),
            Kind::Unusable(_) => None,
        };
        let map = self.map.as_ref();
        json!({
            "path": target.path.to_string_lossy(),
            "kind": kind,
            "ok": passes,
            "rows": map.map(|(size, _)| size.rows),
            "columns": map.map(|(size, _)| size.columns),
            "rules": map.map(|(_, rules)| rules),
            "problems": Vec::from_iter(self.problems.problems().iter().map(problem_json)),
            "omitted": self.problems.omitted(),
        })
    }
}

fn problem_json(problem: &Problem) -> Value {
    json!({
        "severity": if problem.severity() == Severity::Error { "error" } else { "warning" },
        "file": problem.file(),
        "line": problem.line(),
        "column": problem.column(),
        "message": problem.message(),
    })
}

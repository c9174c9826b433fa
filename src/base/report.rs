use std::fmt;

use super::text;

/// Whether a [`Problem`] stops the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The input was used all the same.
    Warning,
    /// The input was refused.
    Error,
}

/// One thing wrong with some input, and where. It displays as `file:line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    severity: Severity,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    excerpt: Option<String>,
}

impl Problem {
    pub(crate) fn error(message: impl ToString) -> Self {
        let message = message.to_string();
        Self { severity: Severity::Error, file: None, line: None, column: None, message, excerpt: None }
    }

    pub(crate) fn warning(message: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub(crate) fn in_file(self, file: impl ToString) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { column: Some(column), ..self.on_line(line) }
    }

    /// Adds `words` to the end of the message.
    pub(crate) fn followed_by(self, words: &str) -> Self {
        Self { message: self.message + words, ..self }
    }

    /// Keeps the start of the offending line, for the window to show.
    pub(crate) fn with_excerpt(self, line: &str) -> Self {
        let line = text::shortened(line.trim_end(), 120).replace('\t', " ");
        Self { excerpt: Some(text::printable(&line).into_owned()), ..self }
    }

    /// Whether this stops the work.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The file, as the user named it.
    pub(crate) fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character in the line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// What was found and what was expected. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The start of the offending line, with control characters escaped.
    pub fn excerpt(&self) -> Option<&str> {
        self.excerpt.as_deref()
    }

    /// For a single line in the window: the file's own name, the line and the message.
    pub(crate) fn brief(&self) -> String {
        let name = self.file.as_deref().and_then(|file| file.rsplit(['/', '\\']).next()).map(str::to_owned);
        let place: Vec<String> =
            name.into_iter().chain(self.line.map(|line| format!("line {line}"))).collect();
        let joint = if place.is_empty() { "" } else { ": " };
        text::printable(&format!("{}{joint}{}", place.join(", "), self.message)).into_owned()
    }

    /// As much of `file:line:column` as is known.
    fn place(&self) -> String {
        let numbers = self.line.iter().chain(&self.column).map(usize::to_string);
        self.file.iter().cloned().chain(numbers).collect::<Vec<_>>().join(":")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place();
        if !place.is_empty() {
            write!(f, "{}: ", text::printable(&place))?;
        }
        if self.severity == Severity::Warning {
            f.write_str("warning: ")?;
        }
        f.write_str(&text::printable(&self.message))
    }
}

/// All the problems found in one pass over some input. It displays a problem a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    problems: Vec<Problem>,
    omitted: usize,
}

impl Report {
    pub(crate) fn push(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// Counts problems that were found and are not listed.
    pub(crate) fn omit(&mut self, count: usize) {
        self.omitted += count;
    }

    /// Names the file of every problem that has none yet.
    pub(crate) fn in_file(mut self, file: impl ToString) -> Self {
        let file = file.to_string();
        for problem in &mut self.problems {
            problem.file.get_or_insert_with(|| file.clone());
        }
        self
    }

    /// `value` if nothing here is an error.
    pub(crate) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.has_errors() { Err(self) } else { Ok(value) }
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// The problems, in the order found.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many more were found than are listed.
    pub fn omitted(&self) -> usize {
        self.omitted
    }

    /// Whether nothing was found.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.problems.extend(other.problems);
        self.omitted += other.omitted;
    }
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], omitted: 0 }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = (self.omitted > 0).then(|| format!("and {}", text::counted(self.omitted, "more problem")));
        let lines: Vec<String> = self.problems.iter().map(Problem::to_string).chain(more).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Report {}

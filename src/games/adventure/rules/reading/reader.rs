use crate::base::{Problem, Report, Severity, text};
use crate::games::adventure::rules::{Part, Script};

/// The number of the room that ends the game.
pub const END: i64 = 0;

/// More errors than this, or more warnings, are only counted: the file is then no adventure at all.
const MOST_LISTED: usize = 1000;

/// The lines of `file`, without trailing space and with control characters escaped.
pub fn lines(file: &str) -> Vec<String> {
    let clean = |line: &str| {
        // The text is decoded already, but a stray byte order mark is left where files were joined.
        let line = line
            .trim_start_matches('\u{feff}')
            .trim_end_matches(|c: char| c.is_whitespace() || c.is_control());
        text::printable(&line.replace('\t', "    ")).into_owned()
    };
    file.lines().map(clean).collect()
}

/// Steps through the lines of one file, and collects its problems.
pub struct Reader<'a> {
    origin: &'a str,
    lines: Vec<String>,
    /// How many lines have been read, which is also the number of the last.
    read: usize,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    omitted: usize,
}

impl<'a> Reader<'a> {
    /// A reader at the start of `part`.
    pub fn new(script: &'a Script, part: Part) -> Self {
        let lines = lines(script.text(part));
        Self {
            origin: script.origin(part),
            lines,
            read: 0,
            errors: Vec::new(),
            warnings: Vec::new(),
            omitted: 0,
        }
    }

    /// Every line of the file.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The next line, unless the file has ended.
    pub fn peek(&self) -> Option<&str> {
        self.lines.get(self.read).map(String::as_str)
    }

    /// Reads the next line, with its number, if it is `wanted`.
    pub fn next_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<(usize, String)> {
        let line = self.peek().filter(|line| wanted(line))?.to_owned();
        self.read += 1;
        Some((self.read, line))
    }

    /// Reads the next line unless it is blank.
    pub fn next_in_block(&mut self) -> Option<(usize, String)> {
        self.next_if(|line| !line.is_empty())
    }

    /// Reads the next line that is not blank.
    pub fn next_filled(&mut self) -> Option<(usize, String)> {
        while self.next_if(str::is_empty).is_some() {}
        self.next_in_block()
    }

    /// Skips to the next blank line, where reading can go on after an error.
    pub fn skip_block(&mut self) {
        while self.next_in_block().is_some() {}
    }

    /// The number on line `line`, which is `what`, or else an error.
    pub fn number(&mut self, line: usize, found: &str, what: &str) -> Option<i64> {
        let number = found.trim().parse().ok();
        if number.is_none() {
            self.error(line, format!("expected {what}, found {}", text::quoted(found.trim())));
        }
        number
    }

    /// Notes an error on line `line`.
    pub fn error(&mut self, line: usize, message: impl ToString) {
        self.note(line, Problem::error(message));
    }

    /// Notes a warning on line `line`.
    pub fn warn(&mut self, line: usize, message: impl ToString) {
        self.note(line, Problem::warning(message));
    }

    /// Whether a further warning would be listed, and so is worth wording well.
    pub fn lists_warnings(&self) -> bool {
        self.warnings.len() < MOST_LISTED
    }

    /// The problems, in the order of their lines.
    pub fn finish(mut self) -> Report {
        self.errors.append(&mut self.warnings);
        self.errors.sort_by_key(Problem::line);
        let mut report = Report::default();
        self.errors.into_iter().for_each(|problem| report.push(problem));
        report.omit(self.omitted);
        report
    }

    fn note(&mut self, line: usize, problem: Problem) {
        let list = if problem.severity() == Severity::Error { &mut self.errors } else { &mut self.warnings };
        if list.len() == MOST_LISTED {
            self.omitted += 1;
        } else {
            let excerpt = self.lines.get(line - 1).map_or("", String::as_str);
            list.push(problem.in_file(self.origin).on_line(line).with_excerpt(excerpt));
        }
    }
}

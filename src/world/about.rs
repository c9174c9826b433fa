use crate::base::text;

/// A map's title, authors and description. Each text fits one line of a map file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    title: String,
    authors: Vec<String>,
    description: Vec<String>,
}

impl About {
    /// The most characters in a line.
    pub const LONGEST_LINE: usize = 4000;
    /// The most lines of authors, and of description.
    pub const MOST_LINES: usize = 200;

    /// These texts, made printable, trimmed and kept within the limits. Only the last two may have several lines.
    pub fn new(title: &str, authors: &str, description: &str) -> Self {
        let line = |line: &str| -> String {
            let line = line.replace(['\t', '\n', '\r'], " ");
            let line: String = text::printable(&line).chars().take(Self::LONGEST_LINE).collect();
            line.trim().to_owned()
        };
        let lines = |text: &str| text.trim().lines().take(Self::MOST_LINES).map(line).collect();
        Self { title: line(title), authors: lines(authors), description: lines(description) }
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The lines that say who made the map.
    pub fn authors(&self) -> &[String] {
        &self.authors
    }

    /// The lines of the description. An empty one parts two paragraphs.
    pub fn description(&self) -> &[String] {
        &self.description
    }
}

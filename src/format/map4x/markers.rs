//! The comments that hold markers: `#@start`, `#@label`, `#@rules` and `#@freeciv`.

use super::findings::Findings;
use super::line::{self, Line};
use crate::base::text::{self, grouped, quoted};
use crate::base::{Problem, encoding};
use crate::grid::Size;
use crate::world::{FreecivOptions, Marker, Markers};

/// The word after `#@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkerKind {
    Rules,
    Freeciv,
    Start,
    Label,
}

impl MarkerKind {
    /// In the order in which a new file has them.
    pub const ALL: [Self; 4] = [Self::Rules, Self::Freeciv, Self::Start, Self::Label];

    fn word(self) -> &'static str {
        match self {
            Self::Rules => "#@rules",
            Self::Freeciv => "#@freeciv",
            Self::Start => "#@start",
            Self::Label => "#@label",
        }
    }

    /// The kind of marker that `line` is meant as, and the text after its first word.
    pub fn of(line: Line<'_>) -> Option<(Self, String)> {
        if !line.comment().starts_with(b"#@") || !line.is_blank() {
            return None;
        }
        let comment = encoding::decode_line(line.comment());
        let ends_word = |character| line::is_separator(character) || matches!(character, ':' | '=');
        let first = line::split(&comment, ends_word).next()?;
        let kind = Self::ALL.into_iter().find(|kind| first.text.eq_ignore_ascii_case(kind.word()))?;
        Some((
            kind,
            comment[first.end()..]
                .trim_start_matches(ends_word)
                .trim_end_matches(line::is_separator)
                .to_owned(),
        ))
    }

    /// The lines, without line ends, that hold this kind of `markers`.
    pub fn lines(self, markers: &Markers) -> Vec<String> {
        let spell = |marker: &Marker| {
            let (row, column) = (marker.position.row + 1, marker.position.column + 1);
            format!("{} {row} {column} {}", self.word(), marker.text()).trim_end().to_owned()
        };
        match self {
            Self::Rules => markers
                .rules
                .iter()
                .map(|name| format!("{} {}", self.word(), text::printable(name)))
                .collect(),
            Self::Freeciv => match markers.freeciv.words().as_slice() {
                [] => Vec::new(),
                words => vec![format!("{} {}", self.word(), words.join(" "))],
            },
            Self::Start => markers.starts.iter().map(spell).collect(),
            Self::Label => markers.labels.iter().map(spell).collect(),
        }
    }
}

/// Gathers the markers of one file.
pub struct MarkerReader {
    pub size: Size,
    pub markers: Markers,
    /// The number of the line that names the rules.
    pub rules_line: Option<usize>,
}

impl MarkerReader {
    /// A reader for a map of `size`.
    pub fn new(size: Size) -> Self {
        Self { size, markers: Markers::default(), rules_line: None }
    }

    /// Takes in `line` if it is a good marker, and gives its kind. A faulty one gets a warning.
    pub fn take(&mut self, line: Line<'_>, findings: &mut Findings) -> Option<MarkerKind> {
        let (kind, rest) = MarkerKind::of(line)?;
        let taken = match kind {
            MarkerKind::Rules => self.rules(&rest, line),
            MarkerKind::Freeciv => self.freeciv(&rest),
            MarkerKind::Start => self.start(&rest),
            MarkerKind::Label => self.label(&rest),
        };
        if let Err(fault) = &taken {
            let warning = || Problem::warning(format!("{fault}; the line is taken for a comment"));
            findings.warning(|| line.place(line.decoded().len(), warning()));
        }
        taken.ok().map(|()| kind)
    }

    fn rules(&mut self, name: &str, line: Line<'_>) -> Result<(), String> {
        if let Some(earlier) = &self.rules_line {
            return Err(format!("line {earlier} names the rules already"));
        } else if name.is_empty() {
            return Err("expected the name of a rule set after #@rules".to_owned());
        }
        self.markers.rules = Some(name.to_owned());
        self.rules_line = Some(line.number);
        Ok(())
    }

    fn freeciv(&mut self, rest: &str) -> Result<(), String> {
        if self.markers.freeciv != FreecivOptions::default() {
            return Err("an earlier line has the options for Freeciv; put them all on that one".to_owned());
        }
        let mut options = FreecivOptions::default();
        let expected = text::listed(options.by_word().map(|(word, _)| word), "or");
        for word in line::words(rest) {
            match options.by_word().into_iter().find(|(known, _)| word.text.eq_ignore_ascii_case(known)) {
                Some((_, is_on)) => *is_on = true,
                None => return Err(format!("found {}; expected {expected}", quoted(word.text))),
            }
        }
        if options == FreecivOptions::default() {
            return Err(format!("expected {expected} after #@freeciv"));
        }
        self.markers.freeciv = options;
        Ok(())
    }

    fn start(&mut self, rest: &str) -> Result<(), String> {
        let start = self.marker(rest, "#@start 12 30 Red")?;
        let starts = &mut self.markers.starts;
        if let Some(earlier) = starts.iter().position(|other| other.position == start.position) {
            return Err(format!("start {} is at {} already", earlier + 1, start.position));
        } else if starts.len() == Markers::MOST_STARTS {
            return Err(format!("this start is past the limit of {}", Markers::MOST_STARTS));
        }
        starts.push(start);
        Ok(())
    }

    fn label(&mut self, rest: &str) -> Result<(), String> {
        let label = self.marker(rest, "#@label 5 7 The Pyrenees")?;
        if label.text().is_empty() {
            return Err("this label has no text after its row and column".to_owned());
        } else if self.markers.labels.len() == Markers::MOST_LABELS {
            return Err(format!("this label is past the limit of {}", grouped(Markers::MOST_LABELS)));
        }
        self.markers.labels.push(label);
        Ok(())
    }

    fn marker(&self, rest: &str, example: &str) -> Result<Marker, String> {
        let mut numbers = line::words(rest).map(|word| Some((word.text.parse::<i64>().ok()?, word.end())));
        let (Some((row, _)), Some((column, end))) = (numbers.next().flatten(), numbers.next().flatten())
        else {
            return Err(format!(
                "found {}; expected a row and a column, as in {}",
                quoted(rest),
                quoted(example)
            ));
        };
        let position = self.size.numbered(row, column).map_err(|fault| fault.to_string())?;
        let text = rest[end..].trim_start_matches(line::is_separator);
        if text.chars().count() > Marker::LONGEST_TEXT {
            return Err(format!("this text is past the limit of {} characters", Marker::LONGEST_TEXT));
        }
        Ok(Marker::new(position, text))
    }
}

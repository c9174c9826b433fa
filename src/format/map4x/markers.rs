//! The comments that hold markers, such as `#@start`, and how each is spelt.

use super::line::{self, Line};
use crate::base::{encoding, text};
use crate::grid::Tiling;
use crate::world::{Marker, Markers};

/// The word after `#@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkerKind {
    Title,
    Author,
    About,
    Rules,
    Grid,
    Freeciv,
    FreecivSetting,
    Start,
    Team,
    Pin,
    Label,
    Verdict,
}

impl MarkerKind {
    /// In the order in which a new file has them.
    pub const ALL: [Self; 12] = [
        Self::Title,
        Self::Author,
        Self::About,
        Self::Rules,
        Self::Grid,
        Self::Freeciv,
        Self::Start,
        Self::Team,
        Self::Pin,
        Self::Label,
        Self::Verdict,
        Self::FreecivSetting,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Title => "#@title",
            Self::Author => "#@author",
            Self::About => "#@about",
            Self::Rules => "#@rules",
            Self::Grid => "#@grid",
            Self::Freeciv => "#@freeciv",
            Self::FreecivSetting => "#@freeciv-set",
            Self::Start => "#@start",
            Self::Team => "#@team",
            Self::Pin => "#@pin",
            Self::Label => "#@label",
            Self::Verdict => "#@verdict",
        }
    }

    /// The kind of marker that `line` is meant as, and the text after its first word.
    pub fn of(line: Line<'_>) -> Option<(Self, String)> {
        if !line.comment().starts_with(b"#@") || !line.is_blank() {
            return None;
        }
        Self::of_comment(&encoding::decode(line.comment()))
    }

    /// The same for the text of a comment.
    pub fn of_comment(comment: &str) -> Option<(Self, String)> {
        let ends_word = |character| line::is_separator(character) || matches!(character, ':' | '=');
        let first = line::split(comment, ends_word).next()?;
        let kind = Self::ALL.into_iter().find(|kind| first.text.eq_ignore_ascii_case(kind.word()))?;
        let rest = comment[first.end()..].trim_start_matches(ends_word);
        // A line of prose may end in a comma.
        let is_prose = matches!(kind, Self::Author | Self::About);
        let rest = if is_prose { rest.trim_end() } else { rest.trim_end_matches(line::is_separator) };
        Some((kind, rest.to_owned()))
    }

    /// The lines, without line ends, that hold this kind of `markers`.
    pub fn lines(self, markers: &Markers) -> Vec<String> {
        let place = |marker: &Marker| {
            format!("{} {} {}", marker.position.row + 1, marker.position.column + 1, marker.text())
        };
        let numbers =
            |starts: &[usize]| Vec::from_iter(starts.iter().map(|start| (start + 1).to_string())).join(" ");
        let unless_empty = |text: String| Vec::from_iter((!text.is_empty()).then_some(text));
        let texts = match self {
            Self::Title => unless_empty(markers.about.title().to_owned()),
            Self::Author => markers.about.authors().to_vec(),
            Self::About => markers.about.description().to_vec(),
            Self::Rules => markers.rules.iter().map(|name| text::printable(name).into_owned()).collect(),
            Self::Grid if markers.tiling == Tiling::default() => Vec::new(),
            Self::Grid => vec![markers.tiling.to_string()],
            Self::Freeciv => unless_empty(markers.freeciv.words().join(" ")),
            Self::FreecivSetting => {
                let settings = markers.freeciv.settings.iter();
                settings.map(|setting| format!("{} {}", setting.name(), setting.value())).collect()
            }
            Self::Start => markers.starts.iter().map(place).collect(),
            Self::Team => {
                // Without the colon, a name such as "3 Kings" would add a member.
                let colon =
                    |name: &str| if name.starts_with(|c: char| c.is_ascii_digit()) { " :" } else { "" };
                let teams = markers.teams.iter();
                teams
                    .map(|team| format!("{}{} {}", numbers(&team.members), colon(team.name()), team.name()))
                    .collect()
            }
            Self::Pin => unless_empty(numbers(&markers.pinned)),
            Self::Label => markers.labels.iter().map(place).collect(),
            Self::Verdict => {
                markers.verdict.iter().map(|verdict| text::printable(verdict).into_owned()).collect()
            }
        };
        texts.iter().map(|text| format!("{} {text}", self.word()).trim_end().to_owned()).collect()
    }
}

/// Every line, without line ends, that holds `markers` in a map file.
pub fn marker_lines(markers: &Markers) -> Vec<String> {
    MarkerKind::ALL.into_iter().flat_map(|kind| kind.lines(markers)).collect()
}

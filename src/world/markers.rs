//! What a designer notes on a map beside its tiles.

use crate::base::text;
use crate::grid::Position;

/// A player's start, or a label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    pub position: Position,
    text: String,
}

impl Marker {
    /// The most characters in a name or label.
    pub const LONGEST_TEXT: usize = 200;

    /// A marker with `text` made fit for one line of a map file: printable, trimmed and within the limit.
    pub fn new(position: Position, text: &str) -> Self {
        let text = text.replace(['\t', '\n', '\r'], " ");
        let text: String = text::printable(&text).chars().take(Self::LONGEST_TEXT).collect();
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
        Self { position, text: text.trim_matches(is_separator).to_owned() }
    }

    /// The label's words or the start's name, which may be empty.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The starts and labels of a map, all on it. No two starts share a tile, and no label is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markers {
    /// In the order of the players.
    pub starts: Vec<Marker>,
    pub labels: Vec<Marker>,
    /// The rule set that the map's file names. It may be one that is not installed.
    pub rules: Option<String>,
}

impl Markers {
    /// The most starts on a map.
    pub const MOST_STARTS: usize = 255;
    /// The most labels on a map.
    pub const MOST_LABELS: usize = 4096;

    /// The number of starts and labels.
    pub fn count(&self) -> usize {
        self.starts.len() + self.labels.len()
    }

    /// Where the players start.
    pub fn start_positions(&self) -> Vec<Position> {
        self.starts.iter().map(|start| start.position).collect()
    }

    /// The name of the start at `index`, or else "Player 1" and so on.
    pub fn start_name(&self, index: usize) -> String {
        match self.starts[index].text() {
            "" => format!("Player {}", index + 1),
            name => name.to_owned(),
        }
    }

    /// Each marker at the `destination` of its tile. One whose tile has none is dropped.
    pub fn moved(&self, destination: impl Fn(Position) -> Option<Position>) -> Self {
        let moved = |markers: &[Marker]| {
            let moved =
                |marker: &Marker| Some(Marker { position: destination(marker.position)?, ..marker.clone() });
            markers.iter().filter_map(moved).collect()
        };
        Self { starts: moved(&self.starts), labels: moved(&self.labels), ..self.clone() }
    }
}

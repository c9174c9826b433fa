//! What a designer notes on a map beside its tiles.

use super::FreecivOptions;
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

/// A start or a label, by its place among those of a map. The place after the last stands for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkerId {
    Start(usize),
    Label(usize),
}

/// The starts and labels of a map, all on it. No two starts share a tile, and no label is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markers {
    /// In the order of the players.
    pub starts: Vec<Marker>,
    pub labels: Vec<Marker>,
    /// The rule set that the map's file names. It may be one that is not installed.
    pub rules: Option<String>,
    pub freeciv: FreecivOptions,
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

    /// The marker `id`, if there is one.
    pub fn get(&self, id: MarkerId) -> Option<&Marker> {
        match id {
            MarkerId::Start(index) => self.starts.get(index),
            MarkerId::Label(index) => self.labels.get(index),
        }
    }

    /// These markers with `marker` in the place of `id`, or why that cannot be.
    pub fn with(&self, id: MarkerId, marker: Marker) -> Result<Self, String> {
        let mut changed = self.clone();
        let (list, index, most, noun) = match id {
            MarkerId::Start(index) => {
                let other = self.starts.iter().position(|start| start.position == marker.position);
                if let Some(other) = other.filter(|&other| other != index) {
                    return Err(format!("{} already starts on that tile.", self.start_name(other)));
                }
                (&mut changed.starts, index, Self::MOST_STARTS, "start")
            }
            MarkerId::Label(_) if marker.text.is_empty() => return Err("A label needs some text.".to_owned()),
            MarkerId::Label(index) => (&mut changed.labels, index, Self::MOST_LABELS, "label"),
        };
        if let Some(old) = list.get_mut(index) {
            *old = marker;
        } else if list.len() < most {
            list.push(marker);
        } else {
            return Err(format!("A map holds at most {}.", text::counted(most, noun)));
        }
        Ok(changed)
    }

    /// These markers without `id`.
    pub fn without(&self, id: MarkerId) -> Self {
        let mut changed = self.clone();
        match id {
            MarkerId::Start(index) if index < self.starts.len() => drop(changed.starts.remove(index)),
            MarkerId::Label(index) if index < self.labels.len() => drop(changed.labels.remove(index)),
            _ => {}
        }
        changed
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

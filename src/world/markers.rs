//! What a designer notes on a map beside its tiles.

use super::{About, FreecivOptions};
use crate::base::text;
use crate::grid::{Position, Tiling};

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
        Self { position, text: fit_for_a_line(text) }
    }

    /// The label's words or the start's name, which may be empty.
    pub fn text(&self) -> &str {
        &self.text
    }
}

fn fit_for_a_line(text: &str) -> String {
    let text = text.replace(['\t', '\n', '\r'], " ");
    let text: String = text::printable(&text).chars().take(Marker::LONGEST_TEXT).collect();
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    text.trim_matches(is_separator).to_owned()
}

/// Starts that play together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    /// Their places among the starts, from 0.
    pub members: Vec<usize>,
    name: String,
}

impl Team {
    /// A team with `name` made fit for one line of a map file. It may be empty.
    pub fn new(members: Vec<usize>, name: &str) -> Self {
        Self { members, name: fit_for_a_line(name) }
    }

    /// The name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A start or a label, by its place among those of a map. The place after the last stands for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkerId {
    Start(usize),
    Label(usize),
}

/// All that a map holds beside its tiles.
///
/// Its starts and labels are on it. No two starts share a tile, and no label is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markers {
    /// In the order of the players.
    pub starts: Vec<Marker>,
    pub labels: Vec<Marker>,
    /// The rule set that the map's file names. It may be one that is not installed.
    pub rules: Option<String>,
    pub tiling: Tiling,
    /// No start is in two. A file may list a start that it lacks, so games ask [`Self::sides`].
    pub teams: Vec<Team>,
    /// The starts that balancing must not move, by their places from 0, in order.
    pub pinned: Vec<usize>,
    pub about: About,
    /// The last verdict on its fairness, as `fairness::Verdict` spells it. It may be stale.
    pub verdict: Option<String>,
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

    /// Whether balancing leaves the start at `index` where it is: if it is pinned, or has a name that may tie it to its place.
    pub fn stays(&self, index: usize) -> bool {
        self.pinned.contains(&index) || !self.starts[index].text.is_empty()
    }

    /// Pins the start at `index`, or frees it.
    pub fn pin(&mut self, index: usize, is_pinned: bool) {
        self.pinned.retain(|&other| other != index);
        self.pinned.extend(is_pinned.then_some(index));
        self.pinned.sort_unstable();
    }

    /// Puts the start at `index` in the `team` at that place, which may be after the last, or else in none.
    pub fn set_team(&mut self, index: usize, team: Option<usize>) {
        self.teams.iter_mut().for_each(|team| team.members.retain(|&other| other != index));
        match team.map(|team| self.teams.get_mut(team)) {
            Some(Some(team)) => {
                team.members.insert(team.members.partition_point(|&other| other < index), index);
            }
            Some(None) => self.teams.push(Team::new(vec![index], "")),
            None => {}
        }
        self.teams.retain(|team| !team.members.is_empty());
    }

    /// Those who win or lose together, all with names: each team, and then each start that is in none.
    pub fn sides(&self) -> Vec<Team> {
        let mut sides = Vec::new();
        for (index, team) in self.teams.iter().enumerate() {
            let members =
                Vec::from_iter(team.members.iter().copied().filter(|&start| start < self.starts.len()));
            let name = if team.name.is_empty() { format!("Team {}", index + 1) } else { team.name.clone() };
            sides.extend((!members.is_empty()).then_some(Team { members, name }));
        }
        let alone = (0..self.starts.len())
            .filter(|start| !self.teams.iter().any(|team| team.members.contains(start)));
        sides.extend(alone.map(|start| Team { members: vec![start], name: self.start_name(start) }));
        sides
    }

    /// Keeps the starts whose places pass, and numbers them anew in teams and pins.
    pub fn retain_starts(&mut self, keeps: impl Fn(usize) -> bool) {
        let kept = Vec::from_iter((0..self.starts.len()).filter(|&start| keeps(start)));
        if kept.len() == self.starts.len() {
            return;
        }
        let renumbered =
            |starts: &[usize]| starts.iter().filter_map(|start| kept.binary_search(start).ok()).collect();
        self.starts = kept.iter().map(|&start| self.starts[start].clone()).collect();
        self.pinned = renumbered(&self.pinned);
        self.teams.iter_mut().for_each(|team| team.members = renumbered(&team.members));
        self.teams.retain(|team| !team.members.is_empty());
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
            MarkerId::Start(index) => changed.retain_starts(|start| start != index),
            MarkerId::Label(index) if index < self.labels.len() => drop(changed.labels.remove(index)),
            MarkerId::Label(_) => {}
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
        let mut kept = self.clone();
        kept.retain_starts(|start| destination(self.starts[start].position).is_some());
        Self { starts: moved(&kept.starts), labels: moved(&self.labels), ..kept }
    }
}

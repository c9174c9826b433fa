//! Which lines of a file must change for it to hold other markers.

use std::collections::{HashMap, VecDeque};

use super::markers::MarkerKind;
use crate::world::Markers;

/// One of the lines that take the place of a marker's line.
pub enum Replacement {
    /// The author's line, as it is.
    Original,
    New(String),
}

/// What becomes of each marker's line, and which lines are added below the header.
#[derive(Default)]
pub struct MarkerChanges {
    /// Only for the kinds that changed.
    replacements: HashMap<MarkerKind, VecDeque<Vec<Replacement>>>,
    /// The markers of kinds that the file does not have. Others follow their kind, to keep their order.
    pub below_header: Vec<String>,
}

impl MarkerChanges {
    /// The changes that turn a file with `old` into one with `new`.
    pub fn between(old: &Markers, new: &Markers) -> Self {
        let mut changes = Self::default();
        for kind in MarkerKind::ALL.into_iter().filter(|&kind| group(kind) == kind) {
            let lines = |markers| {
                let kinds = MarkerKind::ALL.into_iter().filter(|&other| group(other) == kind);
                Vec::from_iter(kinds.flat_map(|kind| kind.lines(markers)))
            };
            let (old, new) = (lines(old), lines(new));
            if old == new {
                continue;
            } else if old.is_empty() {
                changes.below_header.extend(new);
                changes.replacements.insert(kind, VecDeque::new());
            } else if !matches!(kind, MarkerKind::Start | MarkerKind::Label | MarkerKind::Team) {
                // The file may spell these on other lines than we do, so they are all written anew.
                changes.replacements.insert(kind, [new.into_iter().map(Replacement::New).collect()].into());
            } else {
                changes.replacements.insert(kind, replacements(&old, new.into()));
            }
        }
        changes
    }

    /// What takes the place of the file's next marker of `kind`.
    pub fn next(&mut self, kind: MarkerKind) -> Vec<Replacement> {
        match self.replacements.get_mut(&group(kind)) {
            Some(replacements) => replacements.pop_front().unwrap_or_default(),
            None => vec![Replacement::Original],
        }
    }
}

/// The kind that `kind` changes together with. Stored maps have their wrapping on the line for Freeciv.
fn group(kind: MarkerKind) -> MarkerKind {
    if kind == MarkerKind::Freeciv { MarkerKind::Grid } else { kind }
}

fn replacements(old: &[String], mut new: VecDeque<String>) -> VecDeque<Vec<Replacement>> {
    let mut all = VecDeque::new();
    for (index, line) in old.iter().enumerate() {
        let mut lines = Vec::new();
        if let Some(place) = new.iter().position(|wanted| wanted == line) {
            lines.extend(new.drain(..place).map(Replacement::New));
            new.pop_front();
            lines.push(Replacement::Original);
        } else if new.front().is_some_and(|wanted| !old[index..].contains(wanted)) {
            lines.extend(new.pop_front().map(Replacement::New));
        }
        if index + 1 == old.len() {
            lines.extend(new.drain(..).map(Replacement::New));
        }
        all.push_back(lines);
    }
    all
}

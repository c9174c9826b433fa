//! Comparing an open map with another version of it.

use std::sync::Arc;

use crate::analysis::Comparison;
use crate::base::{Latest, Workers};
use crate::grid::Area;
use crate::world::{Map, Markers, Snapshot};

/// Starting, steering and ending the comparison of one open map.
pub enum CompareCommand {
    /// Compares with this map, which has this name, as the old version.
    Start(String, Map),
    /// Shows the other version.
    Flick,
    /// Whether the tiles that are the same are dimmed.
    Dim(bool),
    End,
}

/// A comparison that follows the edits of the open map, which is the new version.
pub struct Comparing {
    /// What the old version is called.
    pub name: String,
    pub dims_the_rest: bool,
    old: Map,
    /// The open map when the user flicked to the old version. Any edit since brings the new one back.
    flicked_at: Option<Version>,
    working: Latest<Version, Option<Answer>>,
    answer: Option<Answer>,
}

/// A map's tiles and markers, which compare quickly.
type Version = (Snapshot, Arc<Markers>);

struct Answer {
    comparison: Comparison,
    /// The old version at the size of the new one.
    old_in_frame: Map,
}

impl Comparing {
    /// Does what `command` asks to the comparison of `map`, if there is one.
    pub fn apply(comparing: &mut Option<Self>, command: CompareCommand, map: &Map) {
        match (command, comparing.as_mut()) {
            (CompareCommand::Start(name, old), _) => {
                let working = Latest::default();
                *comparing =
                    Some(Self { name, dims_the_rest: true, old, flicked_at: None, working, answer: None });
            }
            (CompareCommand::Flick, Some(own)) => {
                own.flicked_at = own.flicked_at.is_none().then(|| version(map));
            }
            (CompareCommand::Dim(dims), Some(own)) => own.dims_the_rest = dims,
            (CompareCommand::End, _) | (_, None) => *comparing = None,
        }
    }

    /// Brings the comparison up to date with `map`.
    pub fn update(&mut self, map: &Map, workers: &Workers) {
        let (version, old) = (version(map), self.old.clone());
        self.flicked_at.take_if(|flicked_at| *flicked_at != version);
        let answer = self.working.update(workers, &version, move |(new, _), progress| {
            // The old version follows an edit of the rules' file, lest every yield seem changed.
            let same_set =
                (old.rules().name() == new.rules().name()).then(|| old.with_rules(new.rules()).ok());
            let old = same_set.flatten().unwrap_or(old);
            let comparison = Comparison::between(&old, new, progress).ok()?;
            Some(Answer { old_in_frame: framed(&old, new), comparison })
        });
        if let Some(answer) = answer {
            self.answer = answer;
        }
    }

    /// The differences from `map`, or from what it was a moment ago if that had its size.
    pub fn comparison(&self, map: &Map) -> Option<&Comparison> {
        self.answer.as_ref().map(|answer| &answer.comparison).filter(|found| found.new.size() == map.size())
    }

    /// The old version to draw in place of `map`, while the user has flicked to it, and which of its tiles are real.
    pub fn shown_old(&self, map: &Map) -> Option<(&Map, Area)> {
        let overlap = self.comparison(map)?.overlap();
        Some((&self.answer.as_ref()?.old_in_frame, overlap)).filter(|_| self.flicked_at.is_some())
    }
}

fn version(map: &Map) -> Version {
    (map.snapshot(), Arc::clone(map.markers()))
}

/// `old`, cut off or drawn out to the size of `new`, so that the camera stays still during a flick.
fn framed(old: &Map, new: &Map) -> Map {
    if old.size() == new.size() {
        return old.clone();
    }
    let markers = old.markers().moved(|at| new.size().contains(at).then_some(at));
    let nearest = |row: usize, column: usize| old.row(row.min(old.rows() - 1))[column.min(old.columns() - 1)];
    Map::from_fn(Arc::clone(old.rules()), new.size(), |at| nearest(at.row, at.column)).with_markers(markers)
}

//! Comparing an open map with another version of it.

use std::sync::Arc;

use super::starts::PAUSE_BEFORE_GAMES;
use crate::analysis::Comparison;
use crate::base::{Config, Latest, Workers};
use crate::fairness::Change;
use crate::format::settings::SettingChange;
use crate::grid::{Area, Cell, Position, Tiling};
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
    /// The fairness of both versions, once their games have been played.
    pub fairness: Option<Change>,
    old: Map,
    /// The open map when the user flicked to the old version. Any edit since brings the new one back.
    flicked_at: Option<Version>,
    working: Latest<Version, Option<Answer>>,
    answer: Option<Answer>,
    judging: Latest<Version, Option<Change>>,
}

/// A map's tiles and markers, which compare quickly.
type Version = (Snapshot, Arc<Markers>);

struct Answer {
    comparison: Comparison,
    settings: Vec<SettingChange>,
    /// The old version at the size of the new one.
    old_in_frame: Map,
}

impl Comparing {
    /// Does what `command` asks to the comparison of `map`, if there is one.
    pub fn apply(comparing: &mut Option<Self>, command: CompareCommand, map: &Map) {
        match (command, comparing.as_mut()) {
            (CompareCommand::Start(name, old), _) => {
                *comparing = Some(Self {
                    name,
                    dims_the_rest: true,
                    fairness: None,
                    old,
                    flicked_at: None,
                    working: Latest::default(),
                    answer: None,
                    judging: Latest::default(),
                });
            }
            (CompareCommand::Flick, Some(own)) => {
                own.flicked_at = own.flicked_at.is_none().then(|| version(map));
            }
            (CompareCommand::Dim(dims), Some(own)) => own.dims_the_rest = dims,
            (CompareCommand::End, _) | (_, None) => *comparing = None,
        }
    }

    /// Brings the comparison up to date with `map`.
    pub fn update(&mut self, map: &Map, config: &Config, workers: &Workers) {
        let (version, old) = (version(map), self.old.clone());
        self.flicked_at.take_if(|flicked_at| *flicked_at != version);
        let answer = self.working.update(workers, &version, move |(new, _), progress| {
            // The old version follows an edit of the rules' file, lest every yield seem changed.
            let same_set =
                (old.rules().name() == new.rules().name()).then(|| old.with_rules(new.rules()).ok());
            let old = same_set.flatten().unwrap_or(old);
            let comparison = Comparison::between(&old, new, progress).ok()?;
            let settings = SettingChange::between(old.markers(), new.markers());
            Some(Answer { old_in_frame: framed(&old, new, comparison.corner), settings, comparison })
        });
        if let Some(answer) = answer {
            self.answer = answer;
        }
        self.judge(&version, config, workers);
    }

    fn judge(&mut self, version: &Version, config: &Config, workers: &Workers) {
        // Games take seconds, so those on an earlier version are stopped.
        if self.judging.asked() != Some(version) {
            self.fairness = None;
            self.judging.reset();
        }
        let (old, config) = (self.old.clone(), config.clone());
        let change = self.judging.update(workers, version, move |(new, _), progress| {
            std::thread::sleep(PAUSE_BEFORE_GAMES);
            progress.report(0, 1).and_then(|()| Change::between(&old, new, &config, progress)).ok()
        });
        if let Some(change) = change.flatten() {
            // The old version is then played only once.
            self.old =
                change.old.as_ref().map_or_else(|| self.old.clone(), |verdict| verdict.stored_in(&self.old));
            self.fairness = Some(change);
        }
    }

    /// The differences from `map`, or from what it was a moment ago if that had its size.
    pub fn comparison(&self, map: &Map) -> Option<&Comparison> {
        self.answer.as_ref().map(|answer| &answer.comparison).filter(|found| found.new.size() == map.size())
    }

    /// What differs beside tiles, starts and labels.
    pub fn settings(&self) -> &[SettingChange] {
        self.answer.as_ref().map_or(&[], |answer| &answer.settings)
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

/// `old` with its first tile at `corner`, cut off or drawn out to the size of `new`, so that the camera stays still during a flick.
fn framed(old: &Map, new: &Map, corner: Cell) -> Map {
    if old.size() == new.size() {
        return old.clone();
    }
    let markers = old.markers().moved(|at| new.size().shift(at, (corner.row, corner.column)));
    let tiling = markers.tiling.of_piece(Cell::new(-corner.row, -corner.column));
    let nearest = |line: usize, first: isize, count: usize| line.saturating_add_signed(-first).min(count - 1);
    let tile = |at: Position| {
        old.row(nearest(at.row, corner.row, old.rows()))[nearest(at.column, corner.column, old.columns())]
    };
    let tiling = Tiling { wrap: markers.tiling.wrap, ..tiling };
    Map::from_fn(Arc::clone(old.rules()), new.size(), tile).with_markers(markers).with_tiling(tiling)
}

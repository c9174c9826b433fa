use std::collections::VecDeque;
use std::sync::Arc;

use super::patch::Patch;
use super::{Draft, Revision, Selection};
use crate::base::{Cancelled, Progress};
use crate::format::map4x::Source;
use crate::world::{Map, Marker, Markers, Rules, Tile, Translation};

/// The most memory that one map's undo and redo steps take together: four changes of every tile of the
/// largest map.
pub const UNDO_BUDGET: usize = 1 << 30;

/// Which way to go through the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Undo,
    Redo,
}

/// What takes a document's tiles to the state one step away.
#[derive(Clone)]
enum Change {
    /// Applied from the last to the first. A stroke has one for each move of the pointer.
    Tiles(Vec<Arc<Patch>>),
    /// The map and its file, where the size, the rules or the order of the file's lines is another.
    Whole { map: Map, source: Option<Source> },
}

#[derive(Clone)]
struct Step {
    name: &'static str,
    change: Change,
    /// The markers and the revision to which `change` leads.
    markers: Arc<Markers>,
    revision: Revision,
    /// Of a step that moves selected tiles: where it takes them, and from where.
    selections: Option<[Selection; 2]>,
    bytes: usize,
}

impl Step {
    /// The step that leads from `from` to `to`, unless the two are alike.
    fn between(
        name: &'static str,
        from: &Draft,
        to: &Draft,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let markers = Arc::clone(to.map.markers());
        let same_markers = from.map.markers() == &markers;
        let [old_file, file] =
            [from, to].map(|draft| draft.source.as_ref().map(|source| source.original().0));
        let other_file = file.filter(|&file| !old_file.is_some_and(|old| std::ptr::eq(old, file)));
        let is_alike = from.map.size() == to.map.size() && from.map.rules() == to.map.rules();
        let (change, tile_bytes) = if is_alike && other_file.is_none() {
            let patch = Patch::between(&from.map, &to.map, progress)?;
            if patch.changed_rows() == 0 && same_markers {
                return Ok(None);
            }
            let bytes = patch.bytes();
            (Change::Tiles(vec![Arc::new(patch)]), bytes)
        } else {
            let change = Change::Whole { map: to.map.clone(), source: to.source.clone() };
            (change, to.map.size().cells() * size_of::<Tile>() + other_file.map_or(0, <[u8]>::len))
        };
        let marker_bytes = |marker: &Marker| size_of::<Marker>() + marker.text().len();
        let changed = markers.starts.iter().chain(&markers.labels).filter(|_| !same_markers);
        let bytes = tile_bytes + changed.map(marker_bytes).sum::<usize>();
        Ok(Some(Self { name, change, markers, revision: to.revision, selections: None, bytes }))
    }

    fn with_selections(self, selections: Option<[Selection; 2]>) -> Self {
        let bits: usize = selections.iter().flatten().map(|selection| selection.mask().size().cells()).sum();
        Self { selections, bytes: self.bytes + bits / 8, ..self }
    }

    fn applied_to(&self, draft: &Draft) -> Draft {
        let mut next = Draft { revision: self.revision, ..draft.clone() };
        match &self.change {
            Change::Tiles(patches) => patches.iter().rev().for_each(|patch| patch.apply(&mut next.map)),
            Change::Whole { map, source } => (next.map, next.source) = (map.clone(), source.clone()),
        }
        next.map.set_markers(Arc::clone(&self.markers));
        next
    }

    /// Whether it leads from a map under `rules` to one under others.
    fn leaves(&self, rules: &Rules) -> bool {
        matches!(&self.change, Change::Whole { map, .. } if **map.rules() != *rules)
    }

    fn translated(&self, translation: &Translation, rules: &Arc<Rules>) -> Option<Self> {
        let change = match &self.change {
            Change::Tiles(_) if translation.changes_no_tile() => self.change.clone(),
            Change::Tiles(patches) => Change::Tiles(
                patches
                    .iter()
                    .map(|patch| patch.translated(translation).map(Arc::new))
                    .collect::<Option<_>>()?,
            ),
            Change::Whole { map, source } => {
                Change::Whole { map: map.with_rules(rules).ok()?, source: source.clone() }
            }
        };
        Some(Self { change, ..self.clone() })
    }
}

/// The steps that can be undone and redone, each with the nearest last. Clones share the steps.
#[derive(Clone)]
pub struct History {
    done: VecDeque<Arc<Step>>,
    undone: VecDeque<Arc<Step>>,
    /// Whether the last step is a stroke that may go on.
    is_open: bool,
    budget: usize,
    /// How many steps have been dropped to keep within the budget.
    dropped: usize,
}

impl History {
    /// A history without steps, which keeps them within `budget` bytes.
    pub fn new(budget: usize) -> Self {
        Self { done: VecDeque::new(), undone: VecDeque::new(), is_open: false, budget, dropped: 0 }
    }

    /// Lets nothing more join the last step.
    pub fn close(&mut self) {
        self.is_open = false;
    }

    /// Records the way back from `after` to `before`, as part of the last step if that is open. Says whether
    /// the two differ.
    pub fn record(&mut self, name: &'static str, before: &Draft, after: &Draft) -> bool {
        let Ok(Some(step)) = Step::between(name, after, before, &Progress::default()) else { return false };
        self.undone.clear();
        match (self.done.back_mut().filter(|_| self.is_open).map(Arc::make_mut), step) {
            (
                Some(Step { change: Change::Tiles(earlier), bytes: total, .. }),
                Step { change: Change::Tiles(later), bytes, .. },
            ) => {
                earlier.extend(later);
                *total += bytes;
            }
            (_, step) => self.done.push_back(Arc::new(step)),
        }
        self.is_open = true;
        self.trim();
        true
    }

    fn steps(&self, way: Way) -> &VecDeque<Arc<Step>> {
        match way {
            Way::Undo => &self.done,
            Way::Redo => &self.undone,
        }
    }

    /// Notes from where and to where the step just recorded moved the selected tiles.
    pub fn note_selections(&mut self, selections: [Selection; 2]) {
        let last = self.done.pop_back().map(Arc::unwrap_or_clone);
        self.done.extend(last.map(|step| Arc::new(step.with_selections(Some(selections)))));
    }

    /// The names of the steps in that `way`, the nearest first.
    pub fn names(&self, way: Way) -> impl Iterator<Item = &'static str> {
        self.steps(way).iter().rev().map(|step| step.name)
    }

    /// How many rows the next step in that `way` goes through, at most.
    pub fn rows_of_next(&self, way: Way) -> usize {
        match self.steps(way).back().map(|step| &step.change) {
            Some(Change::Tiles(patches)) => patches.iter().map(|patch| patch.changed_rows()).sum(),
            Some(Change::Whole { .. }) | None => 0,
        }
    }

    /// The memory that the steps in that `way` take.
    pub fn bytes(&self, way: Way) -> usize {
        self.steps(way).iter().map(|step| step.bytes).sum()
    }

    /// How many steps have been dropped so far to keep within the budget.
    pub fn dropped(&self) -> usize {
        self.dropped
    }

    /// Takes `draft` a step in that `way`, if there is one, and says where that brings any tiles that were
    /// selected and moved. A cancelled step changes nothing.
    pub fn go(
        &mut self,
        way: Way,
        draft: &mut Draft,
        progress: &Progress,
    ) -> Result<Option<Selection>, Cancelled> {
        self.close();
        let (ahead, behind) = match way {
            Way::Undo => (&mut self.done, &mut self.undone),
            Way::Redo => (&mut self.undone, &mut self.done),
        };
        let Some(step) = ahead.back() else { return Ok(None) };
        let next = step.applied_to(draft);
        let reversed = step.selections.clone().map(|[to, from]| [from, to]);
        let back = Step::between(step.name, &next, draft, progress)?;
        behind.extend(back.map(|back| Arc::new(back.with_selections(reversed.clone()))));
        ahead.pop_back();
        *draft = next;
        self.trim();
        Ok(reversed.map(|[_, to]| to))
    }

    /// Drops the oldest steps, and then the furthest of those undone. The nearest in each way stays.
    fn trim(&mut self) {
        let mut bytes = self.bytes(Way::Undo) + self.bytes(Way::Redo);
        for steps in [&mut self.done, &mut self.undone] {
            while bytes > self.budget && steps.len() > 1 {
                bytes -= steps.pop_front().map_or(0, |step| step.bytes);
                self.dropped += 1;
            }
        }
    }

    /// Keeps the steps, in both ways, up to the first that has a code which `to` lacks.
    pub fn translate(&mut self, from: &Rules, to: &Arc<Rules>) {
        self.close();
        let translation = Translation::between(from, to);
        for steps in [&mut self.done, &mut self.undone] {
            // From a move to other rules on, the steps are under those.
            let own = steps.iter().rev().take_while(|step| !step.leaves(from)).count();
            let translated = |(place, step): (usize, &Arc<Step>)| {
                if place < own {
                    step.translated(&translation, to).map(Arc::new)
                } else {
                    Some(Arc::clone(step))
                }
            };
            *steps = steps.iter().rev().enumerate().map_while(translated).collect();
            steps.make_contiguous().reverse();
        }
    }
}

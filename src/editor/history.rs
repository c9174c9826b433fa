use std::mem;
use std::sync::Arc;

use super::changes::Changes;
use super::{Draft, Revision};
use crate::format::map4x::Source;
use crate::world::{Map, Markers, Rules, Translation};

/// The difference between a document and the state one step away from it.
pub enum Change {
    Tiles(Changes),
    /// The map, and its file's place on it, at the other size.
    Size {
        map: Map,
        source: Option<Source>,
    },
}

impl Change {
    /// Takes `draft` to the other state, and becomes the way back.
    pub fn swap(&mut self, draft: &mut Draft) {
        match self {
            Self::Tiles(changes) => changes.revert(&mut draft.map),
            Self::Size { map, source } => {
                mem::swap(map, &mut draft.map);
                mem::swap(source, &mut draft.source);
            }
        }
    }

    fn translated(self, translation: &Translation, rules: &Arc<Rules>) -> Option<Self> {
        Some(match self {
            Self::Tiles(changes) => Self::Tiles(changes.translated(translation)?),
            Self::Size { map, source } => Self::Size { map: map.with_rules(rules).ok()?, source },
        })
    }
}

struct Step {
    name: &'static str,
    change: Change,
    /// The markers and the revision to which `change` leads.
    markers: Arc<Markers>,
    revision: Revision,
}

/// The steps that can be undone and redone, each with the nearest last.
#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Whether the last step is a stroke that may go on.
    is_open: bool,
}

impl History {
    /// Lets nothing more join the last step.
    pub fn close(&mut self) {
        self.is_open = false;
    }

    /// Records a `change` that led away from the markers and revision `before`, as part of the last step if that is open.
    pub fn record(&mut self, name: &'static str, change: Change, before: (Arc<Markers>, Revision)) {
        let (markers, revision) = before;
        self.undone.clear();
        let open = self.done.last_mut().filter(|_| self.is_open).map(|step| &mut step.change);
        match (open, change) {
            (Some(Change::Tiles(earlier)), Change::Tiles(later)) => earlier.append(later),
            (_, change) => self.done.push(Step { name, change, markers, revision }),
        }
        self.is_open = true;
    }

    /// The name of the step that would be undone.
    pub fn undoable(&self) -> Option<&'static str> {
        self.done.last().map(|step| step.name)
    }

    /// The name of the step that would be redone.
    pub fn redoable(&self) -> Option<&'static str> {
        self.undone.last().map(|step| step.name)
    }

    /// Takes `draft` a step back.
    pub fn undo(&mut self, draft: &mut Draft) {
        self.close();
        self.undone.extend(self.done.pop().map(|step| step.taken(draft)));
    }

    /// Takes `draft` a step forward.
    pub fn redo(&mut self, draft: &mut Draft) {
        self.close();
        self.done.extend(self.undone.pop().map(|step| step.taken(draft)));
    }

    /// Keeps the steps, in both directions, up to the first that has a code which `to` lacks.
    pub fn translate(&mut self, from: &Rules, to: &Arc<Rules>) {
        self.close();
        let translation = Translation::between(from, to);
        let translated =
            |step: Step| Some(Step { change: step.change.translated(&translation, to)?, ..step });
        for steps in [&mut self.done, &mut self.undone] {
            *steps = mem::take(steps).into_iter().rev().map_while(translated).collect();
            steps.reverse();
        }
    }
}

impl Step {
    fn taken(mut self, draft: &mut Draft) -> Self {
        let markers = mem::replace(&mut self.markers, Arc::clone(draft.map.markers()));
        self.change.swap(draft);
        draft.map.set_markers(markers);
        mem::swap(&mut self.revision, &mut draft.revision);
        self
    }
}

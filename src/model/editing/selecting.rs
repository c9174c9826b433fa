use super::{EditCommand, EditTask, Finder, SelectCommand};
use crate::base::Progress;
use crate::editor::{Combine, QUICK_TILES, Selection, Wand, with_twins};
use crate::generator::Symmetry;
use crate::grid::{Mask, Position};
use crate::world::Map;

/// The selection of one map, and the ways to change it.
#[derive(Default)]
pub struct Selecting {
    pub selection: Option<Selection>,
    /// What the pointer's tiles do to the selection while no key is held.
    pub combine: Combine,
}

impl Selecting {
    /// Does what `command` asks, or gives the work to do in the background.
    pub fn apply(&mut self, command: SelectCommand, map: &Map, symmetry: Symmetry) -> Option<EditCommand> {
        match command {
            SelectCommand::All => self.take(Combine::Replace, Mask::full(map.size())),
            SelectCommand::Nothing => self.selection = None,
            SelectCommand::Invert => self.reshape(Mask::inverted),
            SelectCommand::Grow => self.reshape(|mask| mask.grown(1, map.topology())),
            SelectCommand::Shrink => self.reshape(|mask| mask.shrunk(map.topology())),
            SelectCommand::AddTwins => self.reshape(|own| with_twins(own, symmetry)),
            SelectCommand::SetCombine(combine) => self.combine = combine,
            SelectCommand::Matches(query, combine) => {
                return self.find(map, Finder::Matches(query), combine);
            }
            SelectCommand::Tiles(mask, combine) => self.take(combine, mask),
        }
        None
    }

    /// Selects what `wand` reaches from `start`.
    pub fn use_wand(
        &mut self,
        wand: Wand,
        map: &Map,
        start: Position,
        combine: Combine,
    ) -> Option<EditCommand> {
        self.find(map, Finder::Wand(wand, start), combine)
    }

    /// Combines the selection with the tiles of `mask`.
    pub fn take(&mut self, combine: Combine, mask: Mask) {
        self.selection = combine.of(self.selection.as_ref(), mask);
    }

    fn reshape(&mut self, new: impl FnOnce(Mask) -> Mask) {
        self.selection = self.selection.take().and_then(|old| Selection::new(new(old.mask().clone())));
    }

    /// Takes the tiles that `finder` finds: at once on a small map, and else from a worker.
    fn find(&mut self, map: &Map, finder: Finder, combine: Combine) -> Option<EditCommand> {
        if map.size().cells() <= QUICK_TILES {
            self.take(combine, finder.find(map, &Progress::default()).ok()?);
            return None;
        }
        Some(EditCommand::Run(EditTask::Select(finder, combine)))
    }
}

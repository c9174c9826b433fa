use super::PlaytestRun;
use crate::analysis::starts::Standings;
use crate::base::{Config, Progress, Report, text};
use crate::editor::{Anchor, Document, Revision};
use crate::games::empire::rules::playtest;
use crate::generator::{self, Balanced, Goal};
use crate::grid::Position;
use crate::world::{Map, ResourceId};

/// One press of Balance.
pub struct Balancing {
    pub(super) goal: Goal,
    /// Whether to move the starts that are not pinned even if they could stay.
    pub(super) afresh: bool,
    pub(super) config: Config,
}

/// One press of Balance by playtest.
pub struct PlaytestBalancing {
    pub(super) seed: u64,
    pub(super) config: Config,
}

/// What a balancing did.
pub struct BalanceReport {
    /// The state of the map that it left.
    pub revision: Revision,
    /// How many starts were placed or moved.
    pub placed: usize,
    /// The tiles whose resources changed.
    pub changed: Vec<Position>,
    /// How many of each resource were added, and how many removed, where any were.
    pub resources: Vec<(ResourceId, usize, usize)>,
    /// Why the target was missed, if it was.
    pub shortfall: Option<String>,
    /// Fresh games on the new map, if it was balanced by playing.
    pub(super) playtest: Option<Box<PlaytestRun>>,
}

impl BalanceReport {
    /// Puts `new` in the place of the map of `document`, as one step, and tells the difference.
    fn of_replacing(document: &mut Document, new: Map, shortfall: Option<String>) -> Self {
        let old = document.map().clone();
        let changed = Vec::from_iter(new.tiles().filter(|&(at, tile)| tile != old[at]).map(|(at, _)| at));
        let only_in = |one: &Map, other: &Map, id| {
            let has = |map: &Map, at| map[at].resources().any(|resource| resource == id);
            changed.iter().filter(|&&at| has(one, at) && !has(other, at)).count()
        };
        let resources =
            new.rules().resource_ids().map(|id| (id, only_in(&new, &old, id), only_in(&old, &new, id)));
        let resources = resources.filter(|&(_, added, removed)| added + removed > 0).collect();
        let old_starts = old.markers().start_positions();
        let placed =
            new.markers().starts.iter().filter(|start| !old_starts.contains(&start.position)).count();
        document.replace("balancing", new, Anchor::default());
        Self { revision: document.revision(), placed, changed, resources, shortfall, playtest: None }
    }
}

impl Balancing {
    /// Balances the map of `document`, as one step.
    pub fn run(&self, document: &mut Document, progress: &Progress) -> Result<BalanceReport, Report> {
        let Balanced { map, shortfall, .. } = self.best(document.map(), progress)?;
        Ok(BalanceReport::of_replacing(document, map, shortfall))
    }

    /// The starts stay where they are if the target can be met that way.
    fn best(&self, map: &Map, progress: &Progress) -> Result<Balanced, Report> {
        let balance =
            |players| generator::balance(map, &Goal { players, ..self.goal.clone() }, &self.config, progress);
        let starts = map.markers().start_positions();
        if self.goal.players == Some(starts.len()) {
            if starts.iter().all(|start| self.goal.pinned.contains(start)) {
                return balance(None);
            }
            let could_stay =
                starts.iter().all(|&start| map.is_passable(start)) && !Standings::of(map).is_crowded();
            if could_stay && !self.afresh {
                let in_place = balance(None)?;
                if in_place.shortfall.is_none() {
                    return Ok(in_place);
                }
            }
        }
        balance(self.goal.players)
    }
}

impl PlaytestBalancing {
    /// Balances the map of `document`, as one step.
    pub fn run(&self, document: &mut Document, progress: &Progress) -> Result<BalanceReport, Report> {
        let found = playtest::balance(document.map(), self.seed, &self.config, progress)?;
        let shortfall = found.shortfall().map(|why| text::capitalised(&why));
        let report = BalanceReport::of_replacing(document, found.map, shortfall);
        Ok(BalanceReport {
            playtest: Some(Box::new(PlaytestRun::new(found.playtest, document.map()))),
            ..report
        })
    }
}

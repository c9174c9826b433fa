//! Each piece of slow work, as a value that holds all it depends on. Equal requests have equal answers.

use std::sync::Arc;

use crate::analysis::{Heat, Lens, Matches, Order, Query, Ranking, Scores, Sites, Statistics};
use crate::base::{Cancelled, Latest, Progress, Workers};
use crate::editor::Selection;
use crate::grid::{Area, Mask};
use crate::world::{Snapshot, Wealth};

/// Work that may be done on another thread.
pub trait Request: Clone + PartialEq + Send + 'static {
    type Answer: Send + 'static;

    /// Does the work.
    fn answer(&self, progress: &Progress) -> Result<Self::Answer, Cancelled>;
}

/// Answers one kind of request in the background.
pub struct Answerer<R: Request>(Latest<R, Result<R::Answer, Cancelled>>);

impl<R: Request> Default for Answerer<R> {
    fn default() -> Self {
        Self(Latest::default())
    }
}

impl<R: Request> Answerer<R> {
    /// Keeps `answer` in step with `request`, and says whether a newer one is on its way.
    pub fn update(
        &mut self,
        workers: &Workers,
        request: Option<R>,
        answer: &mut Option<Arc<R::Answer>>,
    ) -> bool {
        match request {
            Some(request) => {
                if let Some(Ok(newer)) = self.0.update(workers, &request, R::answer) {
                    *answer = Some(Arc::new(newer));
                }
            }
            None => {
                self.0.reset();
                *answer = None;
            }
        }
        self.0.is_busy()
    }
}

/// What does the map look like through a lens?
#[derive(Clone)]
pub struct LensRequest {
    pub(super) map: Snapshot,
    pub(super) lens: Lens,
    pub(super) radius: usize,
    /// The last answer. It saves work, and changes nothing about the next.
    pub(super) earlier: Option<Arc<Heat>>,
}

impl PartialEq for LensRequest {
    fn eq(&self, other: &Self) -> bool {
        (&self.map, self.lens, self.radius) == (&other.map, other.lens, other.radius)
    }
}

impl Request for LensRequest {
    type Answer = Heat;

    fn answer(&self, progress: &Progress) -> Result<Heat, Cancelled> {
        Heat::measure_after(self.earlier.as_deref(), &self.map, self.lens, self.radius, progress)
    }
}

/// Which tiles match?
#[derive(Clone, PartialEq)]
pub struct SearchRequest {
    pub(super) map: Snapshot,
    pub(super) query: Query,
}

/// Matches, with the request that they answer.
pub struct Found {
    asked: SearchRequest,
    pub matches: Arc<Matches>,
}

impl PartialEq for Found {
    fn eq(&self, other: &Self) -> bool {
        self.asked == other.asked
    }
}

impl Request for SearchRequest {
    type Answer = Found;

    fn answer(&self, progress: &Progress) -> Result<Found, Cancelled> {
        Ok(Found { asked: self.clone(), matches: Arc::new(self.query.matches(&self.map, progress)?) })
    }
}

/// In what order do the matches come?
#[derive(Clone, PartialEq)]
pub struct SortRequest {
    pub(super) found: Arc<Found>,
    pub(super) order: Order,
}

impl Request for SortRequest {
    type Answer = Ranking;

    fn answer(&self, progress: &Progress) -> Result<Ranking, Cancelled> {
        Ranking::new(&self.found.asked.map, &self.found.matches, self.order, usize::MAX, progress)
    }
}

/// What do these tiles hold and yield?
#[derive(Clone, PartialEq)]
pub enum StatisticsRequest {
    Inside(Snapshot, Area),
    Among(Arc<Found>),
    Selected(Snapshot, Selection),
}

impl Request for StatisticsRequest {
    type Answer = Statistics;

    fn answer(&self, progress: &Progress) -> Result<Statistics, Cancelled> {
        match self {
            Self::Inside(map, area) => {
                Statistics::of(map, &Mask::of_area(map.size(), *area).into(), progress)
            }
            Self::Selected(map, selection) => Statistics::of(map, &selection.mask().clone().into(), progress),
            Self::Among(found) => Statistics::of(&found.asked.map, &found.matches, progress),
        }
    }
}

/// Where are the best places to settle?
#[derive(Clone)]
pub struct SitesRequest {
    pub(super) map: Snapshot,
    pub(super) count: usize,
    pub(super) radius: usize,
    /// The last scores. They save work, and change nothing about the answer.
    pub(super) earlier: Option<Arc<Scores>>,
}

impl PartialEq for SitesRequest {
    fn eq(&self, other: &Self) -> bool {
        (&self.map, self.count, self.radius) == (&other.map, other.count, other.radius)
    }
}

/// The best places to settle.
pub struct BestSites {
    pub sites: Sites,
    /// Each site's score by kind of wealth.
    pub wealth: Vec<Wealth>,
    /// How many sites were asked for.
    pub wanted: usize,
}

impl Request for SitesRequest {
    type Answer = BestSites;

    fn answer(&self, progress: &Progress) -> Result<BestSites, Cancelled> {
        let sites =
            Sites::choose_after(self.earlier.as_deref(), &self.map, self.count, self.radius, progress)?;
        let wealth = sites.with_wealth(&self.map).map(|(_, wealth)| wealth).collect();
        Ok(BestSites { sites, wealth, wanted: self.count })
    }
}

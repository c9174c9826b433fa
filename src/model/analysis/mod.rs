//! What the user is asking about an open map, and the answers so far.

mod answers;
mod requests;
mod search;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use answers::Answers;
pub use requests::{Answerer, BestSites, Found, Request};
use requests::{LensRequest, SearchRequest, SitesRequest, SortRequest, StatisticsRequest};
pub use search::Search;

use crate::analysis::{DEFAULT_RADIUS, DEFAULT_SITE_COUNT, Key, Lens, Order};
use crate::art::Overlay;
use crate::base::Workers;
use crate::editor::Selection;
use crate::grid::{Area, Size};
use crate::world::{Map, Rules};

/// The parts of the panel. Only the one in view is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisTab {
    Search,
    Statistics,
    Sites,
}

/// The tiles that the statistics count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    WholeMap,
    Matches,
    Rectangle,
    /// The editor's selection.
    Selection,
}

/// A change of question.
pub enum AnalysisCommand {
    /// Opens the panel on a tab.
    Open(AnalysisTab),
    TogglePanel,
    Look(Option<Lens>),
    /// Moves this many places round the lenses, with no lens as one of them.
    TurnLens(isize),
    ToggleNumbers,
    /// Searches for this text, or ends the search if it is blank.
    Search(String),
    /// Sorts the matches by this key, or the other way round if they are sorted by it already.
    SortBy(Key),
    Count(Scope),
    SetRectangle(Area),
    SetSiteCount(usize),
    SetRadius(usize),
}

/// The questions about an open map, and their answers.
pub struct Analysis {
    panel_open: bool,
    tab: AnalysisTab,
    lens: Option<Lens>,
    /// Whether large tiles show their yields.
    pub numbers: bool,
    pub search: Search,
    /// The order of the table of matches.
    pub order: Order,
    pub scope: Scope,
    /// The rectangle to count, which is on the map and not empty.
    pub rectangle: Option<Area>,
    pub site_count: usize,
    pub radius: usize,
    pub answers: Answers,
    work: Work,
}

/// The background work on each answer.
#[derive(Default)]
struct Work {
    lens: Answerer<LensRequest>,
    search: Answerer<SearchRequest>,
    sort: Answerer<SortRequest>,
    statistics: Answerer<StatisticsRequest>,
    sites: Answerer<SitesRequest>,
}

const READING_ORDER: Order = Order { key: Key::Row, ascending: true };

impl Default for Analysis {
    fn default() -> Self {
        Self {
            panel_open: false,
            tab: AnalysisTab::Search,
            lens: None,
            numbers: false,
            search: Search::default(),
            order: READING_ORDER,
            scope: Scope::WholeMap,
            rectangle: None,
            site_count: DEFAULT_SITE_COUNT,
            radius: DEFAULT_RADIUS,
            answers: Answers::default(),
            work: Work::default(),
        }
    }
}

impl Analysis {
    /// The range of [`Self::site_count`]. More would bury the map in marks.
    pub const SITE_COUNTS: RangeInclusive<usize> = 1..=999;

    /// No lens, and then each lens under `rules`.
    pub fn lens_choices(rules: &Rules) -> Vec<Option<Lens>> {
        std::iter::once(None).chain(Lens::all(rules).into_iter().map(Some)).collect()
    }

    /// The tab in view, unless the panel is closed.
    pub fn tab(&self) -> Option<AnalysisTab> {
        self.panel_open.then_some(self.tab)
    }

    /// The lens in use.
    pub fn lens(&self) -> Option<Lens> {
        self.lens
    }

    /// Whether a rectangle's statistics are in view.
    pub fn counts_rectangle(&self) -> bool {
        self.tab() == Some(AnalysisTab::Statistics) && self.scope == Scope::Rectangle
    }

    /// Whether the statistics of the editor's selection are in view.
    pub fn counts_selection(&self) -> bool {
        self.tab() == Some(AnalysisTab::Statistics) && self.scope == Scope::Selection
    }

    /// The lens and matches to lay over the open map. They always fit its size and rules.
    pub fn overlay(&self) -> Overlay {
        let matches = self.answers.found.as_ref().map(|found| Arc::clone(&found.matches));
        Overlay { heat: self.answers.heat.clone(), matches, ..Overlay::default() }
    }

    /// Does what `command` asks about `map`.
    pub fn apply(&mut self, command: AnalysisCommand, map: &Map) {
        let rules = map.rules();
        match command {
            AnalysisCommand::Open(tab) => {
                self.panel_open = true;
                self.tab = tab;
            }
            AnalysisCommand::TogglePanel => self.panel_open ^= true,
            AnalysisCommand::Look(lens) => self.lens = lens,
            AnalysisCommand::TurnLens(steps) => {
                let ring = Self::lens_choices(rules);
                let place = ring.iter().position(|&lens| lens == self.lens).unwrap_or(0);
                self.lens = ring[(place as isize + steps).rem_euclid(ring.len() as isize) as usize];
            }
            AnalysisCommand::ToggleNumbers => self.numbers ^= true,
            AnalysisCommand::Search(text) => self.search.enter(text, rules),
            AnalysisCommand::SortBy(key) => {
                let starts_low = matches!(key, Key::Row | Key::Column | Key::Terrain);
                let ascending = if self.order.key == key { !self.order.ascending } else { starts_low };
                self.order = Order { key, ascending };
            }
            AnalysisCommand::Count(scope) => self.scope = scope,
            AnalysisCommand::SetRectangle(area) => self.set_rectangle(area, map.size()),
            AnalysisCommand::SetSiteCount(count) => self.site_count = count,
            AnalysisCommand::SetRadius(radius) => self.radius = radius,
        }
    }

    /// Brings the answers up to date with `map`. Call it before each frame is drawn.
    pub fn update(&mut self, map: &Map, selection: Option<&Selection>, workers: &Workers) {
        let (lens, search, sites) =
            (self.lens_request(map), self.search_request(map), self.sites_request(map));
        let mut busy = self.work.lens.update(workers, lens, &mut self.answers.heat);
        busy |= self.work.search.update(workers, search, &mut self.answers.found);
        busy |= self.work.sites.update(workers, sites, &mut self.answers.best_sites);
        // These two start from the search's answer.
        let (sort, statistics) = (self.sort_request(), self.statistics_request(map, selection));
        busy |= self.work.sort.update(workers, sort, &mut self.answers.ranking);
        busy |= self.work.statistics.update(workers, statistics, &mut self.answers.statistics);
        self.answers.pending = busy;
    }

    /// The same questions for another map, without the rectangle and the answers.
    pub(super) fn copy_choices(&self) -> Self {
        let (answers, work) = Default::default();
        Self { search: self.search.clone(), rectangle: None, answers, work, ..*self }
    }

    /// Fits the questions to `map`, which has a new size or new rules, and drops the answers.
    pub(super) fn adapt(&mut self, old_rules: &Rules, map: &Map) {
        self.carry_wealth_over(old_rules, map.rules());
        if let Some(area) = self.rectangle {
            self.set_rectangle(area, map.size());
        }
        self.search.reread(map.rules());
        self.answers = Answers::default();
        self.work = Work::default();
    }

    /// Keeps to the kind of wealth with the same code, or else to the one in the same place.
    fn carry_wealth_over(&mut self, old: &Rules, new: &Rules) {
        let carried = |kind: usize| {
            let in_place = (kind < new.wealth_kinds().len()).then_some(kind);
            new.find_wealth(Key::Wealth(kind).name(old)).or(in_place)
        };
        if let Some(Lens::Wealth(kind)) = self.lens {
            self.lens = carried(kind).map(Lens::Wealth);
        }
        if let Key::Wealth(kind) = self.order.key {
            self.order =
                carried(kind).map_or(READING_ORDER, |kind| Order { key: Key::Wealth(kind), ..self.order });
        }
    }

    fn set_rectangle(&mut self, area: Area, map: Size) {
        self.rectangle = Some(area.intersection(map.area())).filter(|area| area.size.cells() > 0);
    }

    /// Like the requests below, this is `None` while nobody is asking.
    fn lens_request(&self, map: &Map) -> Option<LensRequest> {
        let radius = if self.lens == Some(Lens::Sites) { self.radius } else { 0 };
        Some(LensRequest {
            map: map.snapshot(),
            lens: self.lens?,
            radius,
            earlier: self.answers.heat.clone(),
        })
    }

    fn search_request(&self, map: &Map) -> Option<SearchRequest> {
        Some(SearchRequest { map: map.snapshot(), query: self.search.query()?.clone() })
    }

    fn sort_request(&self) -> Option<SortRequest> {
        let wanted = self.tab() == Some(AnalysisTab::Search) && self.order != READING_ORDER;
        Some(SortRequest { found: self.answers.found.clone().filter(|_| wanted)?, order: self.order })
    }

    fn statistics_request(&self, map: &Map, selection: Option<&Selection>) -> Option<StatisticsRequest> {
        match self.scope {
            _ if self.tab() != Some(AnalysisTab::Statistics) => None,
            Scope::WholeMap => Some(StatisticsRequest::Inside(map.snapshot(), map.size().area())),
            Scope::Matches => self.answers.found.clone().map(StatisticsRequest::Among),
            Scope::Selection => Some(StatisticsRequest::Selected(map.snapshot(), selection?.clone())),
            Scope::Rectangle => self.rectangle.map(|area| StatisticsRequest::Inside(map.snapshot(), area)),
        }
    }

    /// The sites are marked along with their tab, and along with their lens.
    fn sites_request(&self, map: &Map) -> Option<SitesRequest> {
        let wanted = self.tab() == Some(AnalysisTab::Sites) || self.lens == Some(Lens::Sites);
        // Starting from the lens's scores lets the two share their rows.
        let of_lens = self.answers.heat.as_ref().and_then(|heat| heat.scores());
        let earlier = of_lens.or(self.answers.best_sites.as_ref().map(|best| best.sites.scores())).cloned();
        wanted.then(|| SitesRequest {
            map: map.snapshot(),
            count: self.site_count,
            radius: self.radius,
            earlier,
        })
    }
}

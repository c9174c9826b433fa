//! What the user is asking about the open map, and the answers so far.

mod answers;
mod requests;
mod search;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use answers::Answers;
pub use requests::{
    BestSites, Found, LensRequest, Request, SearchRequest, SitesRequest, SortRequest, StatisticsRequest,
};
pub use search::Search;

use super::OpenMap;
use crate::analysis::{DEFAULT_RADIUS, DEFAULT_SITE_COUNT, Key, Lens, Order};
use crate::art::Overlay;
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

/// The questions about the open map. They outlast it, so that maps and rules can be compared.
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
    basis: Option<Basis>,
}

/// What no answer outlasts a change of.
#[derive(PartialEq)]
struct Basis {
    serial: u64,
    size: Size,
    rules: Arc<Rules>,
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
            basis: None,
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

    /// The lens and matches to lay over the open map. They always fit its size and rules.
    pub fn overlay(&self) -> Overlay {
        let matches = self.answers.found.as_ref().map(|found| Arc::clone(&found.matches));
        Overlay { heat: self.answers.heat.clone(), matches }
    }

    /// Does what `command` asks, with `rules` in use.
    pub fn apply(&mut self, command: AnalysisCommand, rules: &Rules) {
        match command {
            AnalysisCommand::Open(tab) => (self.panel_open, self.tab) = (true, tab),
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
            AnalysisCommand::SetRectangle(area) => self.set_rectangle(area),
            AnalysisCommand::SetSiteCount(count) => self.site_count = count,
            AnalysisCommand::SetRadius(radius) => self.radius = radius,
        }
    }

    /// Fits the questions to another map, size or rule set, and drops the answers. Says whether it did.
    pub fn follow(&mut self, open: &OpenMap) -> bool {
        let (map, serial) = (open.document.map(), open.serial);
        let rules = map.rules();
        let basis = Basis { serial, size: map.size(), rules: Arc::clone(rules) };
        if self.basis.as_ref() == Some(&basis) {
            return false;
        }
        if let Some(old) = self.basis.replace(basis) {
            self.carry_wealth_over(&old.rules, rules);
            if let Some(area) = self.rectangle.take().filter(|_| old.serial == serial) {
                self.set_rectangle(area);
            }
        }
        self.search.reread(rules);
        self.answers = Answers::default();
        true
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

    fn set_rectangle(&mut self, area: Area) {
        let on_map = self.basis.as_ref().map(|basis| area.intersection(basis.size.area()));
        self.rectangle = on_map.filter(|area| area.size.cells() > 0);
    }

    /// What the lens needs worked out. Like the questions below, it is `None` while nobody is asking.
    pub fn looking(&self, map: &Map) -> Option<LensRequest> {
        let radius = if self.lens == Some(Lens::Sites) { self.radius } else { 0 };
        Some(LensRequest {
            map: map.snapshot(),
            lens: self.lens?,
            radius,
            earlier: self.answers.heat.clone(),
        })
    }

    /// What the search needs.
    pub fn searching(&self, map: &Map) -> Option<SearchRequest> {
        Some(SearchRequest { map: map.snapshot(), query: self.search.query()?.clone() })
    }

    /// What the table of matches needs.
    pub fn sorting(&self) -> Option<SortRequest> {
        let wanted = self.tab() == Some(AnalysisTab::Search) && self.order != READING_ORDER;
        Some(SortRequest { found: self.answers.found.clone().filter(|_| wanted)?, order: self.order })
    }

    /// What the statistics need.
    pub fn counting(&self, map: &Map) -> Option<StatisticsRequest> {
        match self.scope {
            _ if self.tab() != Some(AnalysisTab::Statistics) => None,
            Scope::WholeMap => Some(StatisticsRequest::Inside(map.snapshot(), map.size().area())),
            Scope::Matches => self.answers.found.clone().map(StatisticsRequest::Among),
            Scope::Rectangle => self.rectangle.map(|area| StatisticsRequest::Inside(map.snapshot(), area)),
        }
    }

    /// What the sites need. They are marked along with their tab, and along with their lens.
    pub fn settling(&self, map: &Map) -> Option<SitesRequest> {
        let wanted = self.tab() == Some(AnalysisTab::Sites) || self.lens == Some(Lens::Sites);
        wanted.then(|| SitesRequest { map: map.snapshot(), count: self.site_count, radius: self.radius })
    }
}

//! What is chosen, and what a click on a tile would then do.

use crate::empire::{
    Action, CityId, CityPreview, CitySite, Odds, Order, Refusal, Route, UnitId, UnitKind, View,
};
use crate::grid::Position;

/// A settler is shown the best sites within this many steps.
const SITE_STEPS: usize = 12;
const SITES_SHOWN: usize = 3;

/// A step of the way counts for this share of a site's worth.
const STEP_COST: f64 = 0.025;

/// What the panel and the orders are about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chosen {
    #[default]
    Nothing,
    Unit(UnitId),
    City(CityId),
    Advances,
}

impl Chosen {
    /// Where it is, if it is still the player's.
    pub fn position(self, view: View<'_>) -> Option<Position> {
        match self {
            Self::Nothing | Self::Advances => None,
            Self::Unit(id) => view.own_unit(id).ok().map(|unit| unit.position),
            Self::City(id) => view.own_city(id).ok().map(|city| city.position),
        }
    }
}

/// What a click on a tile would do.
pub enum Intent {
    Choose(Chosen),
    Inspect,
    /// The chosen unit takes this order.
    Travel(Action, Route),
    Attack(Action, Odds),
    Refused(Refusal),
}

/// What the chosen unit could do from where it is.
#[derive(Default)]
pub struct Prospects {
    pub reachable: Vec<Position>,
    /// Each tile that it could attack now, with how that would go.
    pub targets: Vec<(Position, Odds)>,
    /// For a settler, some good places for a city, the best first.
    pub sites: Vec<Position>,
}

impl Prospects {
    /// Those of `chosen`, which has none unless it is a unit.
    pub fn of(chosen: Chosen, view: View<'_>) -> Self {
        let Chosen::Unit(id) = chosen else { return Self::default() };
        let Ok(unit) = view.own_unit(id) else { return Self::default() };
        let mut foreign = Vec::from_iter(view.foreign_units().map(|unit| unit.position));
        foreign.extend(view.known_cities().map(|city| city.position));
        foreign.sort();
        foreign.dedup();
        Self {
            reachable: view.reachable(id),
            targets: foreign.into_iter().filter_map(|at| Some((at, view.odds(id, at).ok()?))).collect(),
            sites: if unit.kind == UnitKind::Settler { good_sites(unit.position, view) } else { Vec::new() },
        }
    }
}

/// Sites that leave room for one another and for other settlers. A first city waits only if its own is poor.
fn good_sites(from: Position, view: View<'_>) -> Vec<Position> {
    let is_good = |site| view.preview_city(site).is_ok_and(|city| !city.is_poor);
    if view.own_cities().next().is_none() && is_good(from) {
        return Vec::new();
    }
    let mut sites = view.sites(from, SITE_STEPS);
    for other in view.own_units().filter(|other| other.position != from) {
        if let Some(Order::Settle(taken)) = other.order {
            sites.retain(|site| !view.crowds(taken, site.position));
        }
    }
    let appeal = |site: &CitySite| (site.worth as f64 * (1.0 - STEP_COST * site.steps as f64)) as i64;
    sites.sort_by_cached_key(|site| (!is_good(site.position), -appeal(site)));
    let mut best: Vec<Position> = Vec::new();
    for site in sites {
        if best.len() < SITES_SHOWN && !best.iter().any(|&other| view.crowds(other, site.position)) {
            best.push(site.position);
        }
    }
    best
}

/// What a click on `tile` would do, and for a settler what a city there would yield.
pub struct Forecast {
    pub tile: Position,
    pub intent: Intent,
    pub city: Option<CityPreview>,
}

impl Forecast {
    /// The forecast for `tile`, with `chosen` and its `prospects`.
    pub fn at(tile: Position, chosen: Chosen, prospects: &Prospects, view: View<'_>) -> Self {
        let is_settler = matches!(chosen, Chosen::Unit(id) if view.own_unit(id).is_ok_and(|unit| unit.kind == UnitKind::Settler));
        let city = view.preview_city(tile).ok().filter(|_| is_settler);
        Self { tile, intent: intent(tile, chosen, prospects, view), city }
    }
}

fn intent(tile: Position, chosen: Chosen, prospects: &Prospects, view: View<'_>) -> Intent {
    let unit =
        view.unit_at(tile).filter(|unit| unit.owner == view.player()).map(|unit| Chosen::Unit(unit.id));
    let city = view.own_cities().find(|city| city.position == tile).map(|city| Chosen::City(city.id));
    match (chosen, unit, city) {
        // A city with a unit in it gives the two in turn, the city first.
        (_, Some(unit), Some(city)) => Intent::Choose(if chosen == city { unit } else { city }),
        (_, Some(unit), None) if unit != chosen => Intent::Choose(unit),
        (_, Some(_), None) => Intent::Inspect,
        (Chosen::Unit(id), None, _) => order(id, tile, prospects, view),
        (_, None, Some(city)) if city != chosen => Intent::Choose(city),
        _ => Intent::Inspect,
    }
}

fn order(id: UnitId, tile: Position, prospects: &Prospects, view: View<'_>) -> Intent {
    let order = match view.odds(id, tile) {
        Ok(odds) => return Intent::Attack(Action::Attack(id, tile), odds),
        Err(refusal @ (Refusal::Truce(_) | Refusal::Peace(_))) => return Intent::Refused(refusal),
        Err(_) if prospects.sites.contains(&tile) => Order::Settle(tile),
        Err(_) => Order::Go(tile),
    };
    match view.check_order(id, order).and_then(|()| view.route(id, tile)) {
        Ok(route) => Intent::Travel(Action::Order(id, order), route),
        Err(refusal) => Intent::Refused(refusal),
    }
}

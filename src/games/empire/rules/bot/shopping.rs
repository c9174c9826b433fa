//! What a bot spends its money on. It goes down a list of needs, and saves up for the first that it cannot pay for.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::army::{Front, threat};
use super::turn::Turn;
use crate::games::empire::rules::{Action, Building, City, CityId, Focus, Item, Refusal, UnitKind};

/// A settler, a granary and a soldier are not worth buying with fewer turns left than these.
const SETTLER_TURNS: u32 = 4;
const GRANARY_TURNS: u32 = 18;
const SOLDIER_TURNS: u32 = 6;

/// With fewer turns left than this, temples come before soldiers.
const TEMPLE_TURNS: u32 = 14;

/// What a bot expects taking a city to cost, and each step of the way there.
const CAMPAIGN_PRICE: f64 = 120.0;
const MARCH_PRICE: f64 = 8.0;

/// What a bot will pay for a settler, and how much more for each turn that is left.
const SETTLER_WORTH: i64 = 60;
const SETTLER_WORTH_A_TURN: i64 = 10;

/// It pays more than that only if it then still has this much.
const SPARE_MONEY: i64 = 150;

/// A granary is worth buying for a city with this much spare food.
const GRANARY_FOOD: i64 = 4;

/// The most settlers on their way at one time.
const MOST_SETTLERS: usize = 2;

/// `Break` when the bot is saving up, and so buys nothing further down its list.
type Shopping = ControlFlow<()>;

impl Turn<'_> {
    pub fn shop(&mut self) {
        self.set_focuses();
        if !self.dozes() {
            // Whether it ended by saving up makes no difference any more.
            let _ = self.go_down_the_list();
        }
    }

    fn go_down_the_list(&mut self) -> Shopping {
        self.buy_defences()?;
        self.buy_scout()?;
        if self.prefers_war() {
            self.buy_attackers()?;
        }
        self.buy_settler()?;
        self.buy_worker()?;
        if self.view().turns_left() < TEMPLE_TURNS {
            self.buy_temples()?;
        }
        self.buy_granaries()?;
        self.buy_attackers()?;
        self.buy_temples()
    }

    /// Whether taking a city looks cheaper than founding one.
    fn prefers_war(&self) -> bool {
        let view = self.view();
        let Some(front) = Front::of(view).filter(|_| view.turns_left() >= TEMPLE_TURNS) else { return false };
        let campaign =
            (CAMPAIGN_PRICE + MARCH_PRICE * front.base.steps_to(front.target) as f64) * (1.5 - self.temper);
        campaign < view.price(Item::Unit(UnitKind::Settler)) as f64
    }

    /// A city that has nowhere to grow may as well earn.
    fn set_focuses(&mut self) {
        let wanted = |city: &City| if city.harvest.has_room { Focus::Balanced } else { Focus::Money };
        let changes = self.view().own_cities().filter(|city| city.focus != wanted(city));
        for (city, focus) in Vec::from_iter(changes.map(|city| (city.id, wanted(city)))) {
            self.act(Action::SetFocus(city, focus));
        }
    }

    /// Buys `item` in the first of `cities` that can have it.
    fn buy(&mut self, item: Item, cities: impl IntoIterator<Item = CityId>) -> Shopping {
        for city in cities {
            match self.view().check_purchase(city, item) {
                Ok(()) => {
                    self.act(Action::Buy(city, item));
                    break;
                }
                Err(Refusal::TooDear { .. }) => return ControlFlow::Break(()),
                Err(_) => {}
            }
        }
        ControlFlow::Continue(())
    }

    /// The cities that are `wanted`, those with the least `key` first.
    fn cities_by<K: Ord>(&self, wanted: impl Fn(&City) -> bool, key: impl Fn(&City) -> K) -> Vec<CityId> {
        let mut cities = Vec::from_iter(self.view().own_cities().filter(|city| wanted(city)));
        cities.sort_by_cached_key(|city| key(city));
        cities.into_iter().map(|city| city.id).collect()
    }

    fn count(&self, kind: UnitKind) -> usize {
        self.view().own_units().filter(|unit| unit.kind == kind).count()
    }

    fn buy_defences(&mut self) -> Shopping {
        let view = self.view();
        let strangers = Vec::from_iter(view.foreign_units());
        let threats = view.own_cities().map(|city| (city, threat(view, &strangers, city)));
        let is_wary = self.style.army > 0 && self.number() >= view.config().fights.truce;
        let needs = threats.filter(|&(_, threat)| threat > 0 && is_wary).filter_map(|(city, threat)| {
            let is_held = view.unit_at(city.position).is_some_and(|unit| unit.kind == UnitKind::Spearman);
            let is_beset = threat > 2 * view.config().unit(UnitKind::Spearman).defence;
            let item = match is_held {
                false => Item::Unit(UnitKind::Spearman),
                true if !is_beset => return None,
                true if self.style.builds && !city.has(Building::Walls) => Item::Building(Building::Walls),
                true => Item::Unit(UnitKind::Rider),
            };
            Some((Reverse(threat), city.id, item))
        });
        let mut needs = Vec::from_iter(needs);
        needs.sort_by_key(|&(threat, ..)| threat);
        needs.into_iter().try_for_each(|(_, city, item)| self.buy(item, [city]))
    }

    fn buy_scout(&mut self) -> Shopping {
        if self.style.army == 0
            || self.view().turns_left() < TEMPLE_TURNS
            || self.count(UnitKind::Rider) > 0
            || Front::of(self.view()).is_some()
        {
            return ControlFlow::Continue(());
        }
        self.buy(Item::Unit(UnitKind::Rider), self.cities_by(|_| true, |city| Reverse(city.id)))
    }

    fn buy_settler(&mut self) -> Shopping {
        let (view, settlers) = (self.view(), self.count(UnitKind::Settler));
        let has_enough =
            settlers >= MOST_SETTLERS || view.own_cities().count() + settlers >= self.style.cities;
        // Money that has piled up found no better use.
        let worth = (SETTLER_WORTH + SETTLER_WORTH_A_TURN * i64::from(view.turns_left()))
            .max(view.money() - SPARE_MONEY);
        if has_enough
            || view.turns_left() < SETTLER_TURNS
            || view.price(Item::Unit(UnitKind::Settler)) > worth
        {
            return ControlFlow::Continue(());
        }
        // The newest city is the likeliest to have free land round it.
        let able = view.own_cities().filter(|city| city.size > 1 && !city.has_bought);
        let Some(from) = able.last().map(|city| city.position) else { return ControlFlow::Continue(()) };
        let Some(site) = self.choose_site(from) else { return ControlFlow::Continue(()) };
        self.buy(Item::Unit(UnitKind::Settler), self.cities_by(|_| true, |city| city.position.steps_to(site)))
    }

    fn buy_worker(&mut self) -> Shopping {
        let view = self.view();
        if !self.style.builds || self.count(UnitKind::Worker) > 0 || view.turns_left() < SOLDIER_TURNS {
            return ControlFlow::Continue(());
        }
        let spare = self.spare_resources().into_iter().map(|(tile, _)| tile);
        let [job, _, ..] = Vec::from_iter(view.dangers().chain(spare))[..] else {
            return ControlFlow::Continue(());
        };
        self.buy(Item::Unit(UnitKind::Worker), self.cities_by(|_| true, |city| city.position.steps_to(job)))
    }

    fn buy_granaries(&mut self) -> Shopping {
        let is_worth_it = self.style.builds && self.view().turns_left() >= GRANARY_TURNS;
        let is_growing =
            |city: &City| is_worth_it && city.harvest.has_room && city.harvest.spare_food >= GRANARY_FOOD;
        let cities = self.cities_by(is_growing, |city| Reverse(city.harvest.spare_food));
        cities.into_iter().try_for_each(|city| self.buy(Item::Building(Building::Granary), [city]))
    }

    fn buy_temples(&mut self) -> Shopping {
        let view = self.view();
        let cities = self.cities_by(|_| self.style.builds, |city| Reverse(view.temple_land(city.id)));
        cities.into_iter().try_for_each(|city| self.buy(Item::Building(Building::Temple), [city]))
    }

    fn buy_attackers(&mut self) -> Shopping {
        let view = self.view();
        let Some(front) = Front::of(view).filter(|_| view.turns_left() >= SOLDIER_TURNS) else {
            return ControlFlow::Continue(());
        };
        let share = self.style.army as f64 / 100.0 * (0.5 + self.temper);
        for city in self.cities_by(|_| true, |city| city.position.steps_to(front.target)).into_iter().take(3)
        {
            let budget = self.view().budget();
            if budget.unit_upkeep as f64 >= share.min(0.9) * (budget.income() - budget.building_upkeep) as f64
            {
                break;
            }
            let needs_catapult = self.count(UnitKind::Catapult) < self.count(UnitKind::Rider);
            self.buy(Item::Unit(if needs_catapult { UnitKind::Catapult } else { UnitKind::Rider }), [city])?;
        }
        ControlFlow::Continue(())
    }
}

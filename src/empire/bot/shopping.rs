//! What a bot spends its money on. After its defences, it saves up for whatever is worth the most for its price.

use std::cmp::Reverse;

use super::strategy::Front;
use super::turn::Turn;
use super::worth::Appraisal;
use crate::empire::{Action, AdvanceId, Building, City, CityId, Focus, Item, Order, Refusal, UnitKind};
use crate::grid::Position;

/// The most settlers on their way at one time.
const MOST_SETTLERS: usize = 2;

/// The most riders and catapults that a bot keeps, for each 100 of its liking for war, and the least limit.
const ARMY_SIZE: usize = 6;

/// An advance is worth this share more of what the next in its branch would gain.
const FORETHOUGHT: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Purchase {
    Learn(AdvanceId),
    Build(CityId, Building),
    Recruit(UnitKind),
    Festival,
}

struct Wish {
    purchase: Purchase,
    price: i64,
    worth: f64,
}

impl Turn<'_> {
    pub fn shop(&mut self, front: Option<Front>) {
        self.set_focuses();
        if !self.buy_defences() {
            return;
        }
        let mut failed = Vec::new();
        while let Some(wish) = self.best_wish(front, &failed).filter(|wish| wish.price <= self.view().money())
        {
            if !self.purchase(wish.purchase, front) {
                failed.push(wish.purchase);
            }
        }
    }

    /// A city that has nowhere to grow may as well earn.
    fn set_focuses(&mut self) {
        let wanted = |city: &City| if city.harvest.has_room { Focus::Balanced } else { Focus::Money };
        let changes = self.view().own_cities().filter(|city| city.focus != wanted(city));
        for (city, focus) in Vec::from_iter(changes.map(|city| (city.id, wanted(city)))) {
            self.act(Action::SetFocus(city, focus));
        }
    }

    /// Tells whether it could pay for all that its cities need.
    fn buy_defences(&mut self) -> bool {
        let mut needs = if self.skill.army > 0 { self.cities_in_need() } else { Vec::new() };
        needs.sort_by_key(|&(_, threat)| Reverse(threat));
        needs.into_iter().all(|(position, threat)| {
            let view = self.view();
            let Some(city) = view.city_at(position) else { return true };
            let near = view.own_units().filter(|unit| view.steps(unit.position, position) <= 2);
            let guard: u32 = near
                .map(|unit| view.config().unit(unit.kind))
                .map(|unit| unit.attack.max(unit.defence))
                .sum();
            let walls = Item::Building(Building::Walls);
            let item = match view.unit_at(position) {
                None => Item::Unit(UnitKind::Spearman),
                Some(_) if guard >= threat || !self.can_keep_more_soldiers() => return true,
                Some(_) if self.skill.builds && view.check_purchase(city.id, walls).is_ok() => walls,
                Some(_) => Item::Unit(UnitKind::Rider),
            };
            let is_too_dear = matches!(view.check_purchase(city.id, item), Err(Refusal::TooDear { .. }));
            self.act(Action::Buy(city.id, item));
            !is_too_dear
        })
    }

    fn can_keep_more_soldiers(&self) -> bool {
        let budget = self.view().budget();
        100 * budget.unit_upkeep < self.skill.army * (budget.income() - budget.building_upkeep)
    }

    /// What is worth the most for its price, of all that it can pay for before the game ends.
    fn best_wish(&self, front: Option<Front>, failed: &[Purchase]) -> Option<Wish> {
        let (view, appraisal) = (self.view(), Appraisal::new(self, front));
        view.own_cities().next()?;
        let mut wishes = self.advance_wishes(&appraisal);
        let mut wish = |purchase, item, liking: u32, worth: f64| {
            wishes.push(Wish { purchase, price: view.price(item), worth: worth * f64::from(liking) / 100.0 });
        };
        for building in
            Building::ALL.into_iter().filter(|&building| view.lacks(Item::Building(building)).is_none())
        {
            for city in view.own_cities().filter(|city| !city.has_bought) {
                let worth = appraisal.building(building, city);
                wish(
                    Purchase::Build(city.id, building),
                    Item::Building(building),
                    self.likes.buildings,
                    worth,
                );
            }
        }
        let mut recruit =
            |kind, liking, worth| wish(Purchase::Recruit(kind), Item::Unit(kind), liking, worth);
        let settlers = self.count(UnitKind::Settler);
        if settlers < MOST_SETTLERS && view.own_cities().count() + settlers < self.skill.cities {
            recruit(UnitKind::Settler, self.likes.settlers, appraisal.settler());
        }
        if self.count(UnitKind::Worker) == 0 {
            recruit(UnitKind::Worker, self.likes.buildings, appraisal.worker());
        }
        if let Some(kind) = front.and_then(|front| self.next_attacker(front)) {
            recruit(kind, 100, appraisal.attacker(kind));
        }
        wish(Purchase::Festival, Item::Festival, 100, appraisal.festival());

        let means = view.money() + view.budget().net().max(0) * i64::from(view.turns_left());
        wishes.retain(|wish| wish.worth > 0.0 && wish.price <= means && !failed.contains(&wish.purchase));
        let merit = |wish: &Wish| wish.worth * self.misjudgement(wish.subject()) / wish.price.max(1) as f64;
        wishes
            .into_iter()
            .map(|wish| (merit(&wish), wish))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|best| best.1)
    }

    fn advance_wishes(&self, appraisal: &Appraisal<'_>) -> Vec<Wish> {
        let view = self.view();
        let (price, lands) = (view.advance_price(), view.lands());
        let mut wishes: Vec<Wish> = Vec::new();
        for (id, advance, earlier) in view.config().advances().filter(|&(id, ..)| !view.knows(id)) {
            let worth = appraisal.advance(advance, &lands) * f64::from(self.likes.advances) / 100.0;
            match (earlier.filter(|&earlier| !view.knows(earlier)), wishes.last_mut()) {
                (Some(_), Some(first)) => first.worth += FORETHOUGHT * (worth - price as f64).max(0.0),
                _ => wishes.push(Wish { purchase: Purchase::Learn(id), price, worth }),
            }
        }
        wishes
    }

    /// The next soldier for the front, if it wants one: two catapults for each rider.
    fn next_attacker(&self, front: Front) -> Option<UnitKind> {
        let (riders, catapults) = (self.count(UnitKind::Rider), self.count(UnitKind::Catapult));
        let has_room = ((riders + catapults) as f64) < ARMY_SIZE as f64 * front.zeal;
        let kind = if catapults < 2 * riders { UnitKind::Catapult } else { UnitKind::Rider };
        (has_room && self.can_keep_more_soldiers() && self.view().lacks(Item::Unit(kind)).is_none())
            .then_some(kind)
    }

    /// Tells whether it was made.
    fn purchase(&mut self, purchase: Purchase, front: Option<Front>) -> bool {
        let view = self.view();
        let Some(home) = view.own_cities().next().map(|city| city.position) else { return false };
        match purchase {
            Purchase::Learn(advance) => self.act(Action::Learn(advance)),
            Purchase::Build(city, building) => self.act(Action::Buy(city, Item::Building(building))),
            Purchase::Festival => self.buy_near(home, Item::Festival),
            Purchase::Recruit(UnitKind::Settler) => self.buy_settler(home),
            Purchase::Recruit(UnitKind::Worker) => {
                let job = view.dangers().next().unwrap_or(home);
                self.buy_near(job, Item::Unit(UnitKind::Worker))
            }
            Purchase::Recruit(kind) => {
                self.buy_near(front.map_or(home, |front| front.target), Item::Unit(kind))
            }
        }
    }

    /// Buys `item` in the city nearest to `place` that can have it.
    fn buy_near(&mut self, place: Position, item: Item) -> bool {
        let view = self.view();
        let able = view.own_cities().filter(|city| view.check_purchase(city.id, item).is_ok());
        let nearest = able.min_by_key(|city| view.steps(city.position, place)).map(|city| city.id);
        nearest.is_some_and(|city| self.act(Action::Buy(city, item)))
    }

    fn buy_settler(&mut self, home: Position) -> bool {
        let (view, settler) = (self.view(), Item::Unit(UnitKind::Settler));
        let is_able = view.own_cities().any(|city| view.check_purchase(city.id, settler).is_ok());
        let Some(site) = is_able.then(|| self.choose_site(home)).flatten() else { return false };
        let is_bought = self.buy_near(site, settler);
        if let Some(newest) = self.view().own_units().last().map(|unit| unit.id).filter(|_| is_bought) {
            self.act(Action::Order(newest, Order::Settle(site)));
        }
        is_bought
    }
}

impl Wish {
    /// A number for what is wished, which changes as it gets dearer.
    fn subject(&self) -> u64 {
        let thing = match self.purchase {
            Purchase::Learn(advance) => 16 + u64::from(advance.0),
            Purchase::Build(_, building) => 8 + building as u64,
            Purchase::Recruit(kind) => 1 + kind as u64,
            Purchase::Festival => 0,
        };
        1 << 40 | self.price.unsigned_abs() << 8 | thing
    }
}

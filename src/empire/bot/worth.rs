//! What a bot takes things to be worth, in money, over the turns that it looks ahead.

use super::strategy::Front;
use super::turn::Turn;
use crate::empire::{Advance, Building, City, Item, Land, UnitKind, View, Yield};

/// What a point is worth in the last turn. While money can still be put to work, it is worth less.
const POINT: f64 = 12.0;
const EARLY_POINT_SHARE: f64 = 0.3;

/// No gain is counted for more turns than this.
const LONGEST_HORIZON: f64 = 30.0;

/// What a spare food is worth.
const FOOD: f64 = 0.9;

/// What a new city is expected to earn each turn, to claim, and to gain in citizens each turn.
const CITY_INCOME: f64 = 6.0;
const CITY_LAND: f64 = 12.0;
const CITY_GROWTH: f64 = 0.2;

/// The turns that a settler is expected to walk.
const SETTLING_TURNS: f64 = 3.0;

/// The turns that a worker is expected to take over a danger, with the way there.
const CLEANING_TURNS: f64 = 4.0;

/// The share of a city's idle tiles that an advance or a cleaning is expected to bring into use.
const IDLE_SHARE: f64 = 0.25;

/// How many times its price an attacker is worth next to the enemy, and the steps of marching that halve it.
const ATTACKER_RETURN: f64 = 3.0;
const HALVING_STEPS: f64 = 14.0;

/// An attacker is not worth buying with fewer turns left than this, and one for every two steps of its march.
const SIEGE_TURNS: usize = 3;

/// A bot's sober estimates in one turn.
pub struct Appraisal<'a> {
    view: View<'a>,
    front: Option<Front>,
    builds: bool,
    /// The turns over which it counts a gain.
    horizon: f64,
    point: f64,
}

impl<'a> Appraisal<'a> {
    pub fn new(turn: &'a Turn<'_>, front: Option<Front>) -> Self {
        let view = turn.view();
        let horizon = f64::from(view.turns_left().min(turn.skill.foresight)).min(LONGEST_HORIZON);
        let point = POINT * (1.0 - (1.0 - EARLY_POINT_SHARE) * horizon / LONGEST_HORIZON);
        Self { view, front, builds: turn.skill.builds, horizon, point }
    }

    fn points(&self, points: i64) -> f64 {
        points as f64 * self.point
    }

    /// What `each_turn` comes to.
    fn stream(&self, each_turn: Yield) -> f64 {
        (each_turn.money as f64 + FOOD * each_turn.food as f64) * self.horizon
    }

    pub fn festival(&self) -> f64 {
        self.points(self.view.config().score.festival)
    }

    pub fn settler(&self) -> f64 {
        if f64::from(self.view.turns_left()) < SETTLING_TURNS {
            return 0.0;
        }
        let (score, turns) = (&self.view.config().score, (self.horizon - SETTLING_TURNS).max(0.0));
        CITY_INCOME * turns
            + CITY_LAND * self.points(score.land)
            + CITY_GROWTH * turns * self.points(score.citizen)
    }

    /// Walls are bought only at need, so they have no worth here.
    pub fn building(&self, building: Building, city: &City) -> f64 {
        let config = self.view.config();
        let gain = match building {
            _ if !self.builds || city.has(building) => return 0.0,
            Building::Granary if city.harvest.has_room => {
                let saving = config.cities.granary_saving as f64 / 100.0;
                self.stream(Yield { food: city.harvest.spare_food, ..Yield::default() }) * saving
                    / (1.0 - saving)
            }
            Building::Temple => {
                self.points(config.score.temple + config.score.land * self.view.temple_land(city.id) as i64)
            }
            Building::Granary | Building::Walls => 0.0,
        };
        gain - config.building(building).upkeep as f64 * self.horizon
    }

    pub fn attacker(&self, kind: UnitKind) -> f64 {
        let is_in_time = |front: &Front| self.view.turns_left() as usize >= SIEGE_TURNS + front.steps / 2;
        self.front.filter(is_in_time).map_or(0.0, |front| {
            let nearness = HALVING_STEPS / (HALVING_STEPS + front.steps as f64);
            self.view.price(Item::Unit(kind)) as f64 * ATTACKER_RETURN * nearness * front.zeal
        })
    }

    pub fn worker(&self) -> f64 {
        let view = self.view;
        let upkeep = view.config().unit(UnitKind::Worker).upkeep as f64 * CLEANING_TURNS;
        let profit = |tile| (IDLE_SHARE * self.stream(view.cleaning_gain(tile)) - upkeep).max(0.0);
        if self.builds { view.dangers().map(profit).sum() } else { 0.0 }
    }

    /// `lands` is [`View::lands`].
    pub fn advance(&self, advance: &Advance, lands: &[(usize, usize); Land::ALL.len()]) -> f64 {
        let (worked, claimed) = advance.land.map_or((0, 0), |land| lands[land as usize]);
        let growth = self.horizon / LONGEST_HORIZON;
        let tiles = worked as f64 + IDLE_SHARE * growth * (claimed - worked) as f64;
        let kept = 1.0 - self.view.config().cities.waste as f64 / 100.0;
        let unlocked: f64 = advance.unlocks.iter().map(|&item| self.unlocked(item)).sum();
        let arms = f64::from(advance.strength) / 100.0 * 4.0 * self.attacker(UnitKind::Catapult);
        self.points(self.view.config().score.advance)
            + tiles * kept * self.stream(advance.tile_bonus())
            + unlocked
            + arms
    }

    /// What being able to buy `item` is worth.
    fn unlocked(&self, item: Item) -> f64 {
        let price = self.view.price(item) as f64;
        match item {
            Item::Building(building) => {
                self.view
                    .own_cities()
                    .map(|city| (self.building(building, city) - price).max(0.0))
                    .sum::<f64>()
                    / 2.0
            }
            Item::Unit(kind) if kind.is_soldier() => 3.0 * self.attacker(kind),
            Item::Unit(_) | Item::Festival => price,
        }
    }
}

//! A map under Freeciv's rules, as a player has it in the first turns.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::empire::{Currencies, Yield};
use crate::grid::Position;
use crate::world::{Map, ResourceId, Rules, Tile};

#[expect(clippy::expect_used, reason = "the file is compiled in, and every test of the forecast reads it")]
static FACTS: LazyLock<Facts> =
    LazyLock::new(|| ron::from_str(include_str!("ground.ron")).expect("it is sound"));

/// `ground.ron`, which explains each field.
#[derive(Deserialize)]
struct Facts {
    classic: Centres,
    civ2civ3: Centres,
    rough: Vec<String>,
    river: String,
}

#[derive(Deserialize)]
struct Centres {
    irrigated: Vec<String>,
    trading: Vec<String>,
}

/// What the rules of a young game make of a map's tiles.
pub struct Ground<'a> {
    pub map: &'a Map,
    /// Whether it is played under the ruleset `civ2civ3`, and not `classic`.
    pub is_civ2civ3: bool,
    currencies: Currencies,
    river: Option<ResourceId>,
}

impl<'a> Ground<'a> {
    /// How far a city reaches.
    pub const REACH: usize = 2;

    /// A step along a river takes one move, and any other a whole turn.
    pub const MOVES_A_TURN: u32 = 3;

    /// The ground of `map`.
    pub fn of(map: &'a Map) -> Self {
        let rules = map.rules();
        let (currencies, river) = (Currencies::of(rules), rules.find_resource(&FACTS.river));
        Self { map, is_civ2civ3: rules.is_like("civ2civ3"), currencies, river }
    }

    /// What the tile at `position` gives its worker.
    pub fn yields(&self, position: Position) -> Yield {
        early(self.currencies.split(self.map.rules().wealth_of(self.map[position])))
    }

    /// What it gives with a city on it.
    pub fn centre_yields(&self, position: Position) -> Yield {
        let Yield { food, money, other } =
            self.currencies.split(self.map.rules().wealth_of(self.map[position]));
        let centres = if self.is_civ2civ3 { &FACTS.civ2civ3 } else { &FACTS.classic };
        let food = food + i64::from(self.is_among(position, &centres.irrigated));
        let money = money + i64::from(self.is_among(position, &centres.trading));
        early(if self.is_civ2civ3 {
            Yield { food, money, other: other + 1 }
        } else {
            Yield { food: food.max(1), money, other: other.max(1) }
        })
    }

    /// The tiles round a `city` that it can work.
    pub fn tiles_of(&self, city: Position) -> impl Iterator<Item = Position> {
        self.map
            .topology()
            .within(city, Self::REACH)
            .filter(move |&tile| tile != city && self.reaches(city, tile))
    }

    /// Whether a `city` can work `tile`. On squares, the four far corners are out of reach.
    pub fn reaches(&self, city: Position, tile: Position) -> bool {
        let topology = self.map.topology();
        topology.steps_between(city, tile, false) < 2 * Self::REACH
            && topology.distance(city, tile) <= Self::REACH
    }

    /// The least distance between two cities.
    pub fn least_spacing(&self) -> usize {
        if self.is_civ2civ3 { 3 } else { 2 }
    }

    /// Where a settler can step `from` a tile, and the moves that each step takes.
    pub fn moves(&self, from: Position) -> impl Iterator<Item = (Position, u32)> {
        let has_river = |at: Position| self.river.is_some_and(|river| self.map[at].has(river));
        let land = self.map.topology().touching(from).filter(|&to| self.map.is_passable(to));
        land.map(move |to| (to, if has_river(from) && has_river(to) { 1 } else { Self::MOVES_A_TURN }))
    }

    /// Whether water touches `position`, if only at a corner.
    pub fn is_coast(&self, position: Position) -> bool {
        self.map.topology().touching(position).any(|at| self.map.rules().terrain_of(self.map[at]).is_water())
    }

    /// Whether `position` is other than open land or water.
    pub fn is_rough(&self, position: Position) -> bool {
        self.is_among(position, &FACTS.rough)
    }

    fn is_among(&self, position: Position, codes: &[String]) -> bool {
        let own = self.map.rules().terrain_of(self.map[position]).code();
        codes.iter().any(|code| code == own)
    }
}

/// What `tile` gives beyond its worker's keep. A plain tile counts a little, so that grass beats ice.
pub fn surplus(rules: &Rules, tile: Tile) -> f64 {
    let Yield { food, money, other } = early(Currencies::of(rules).split(rules.wealth_of(tile)));
    let whole = (3.0 * food as f64 + 2.0 * other as f64 + 0.75 * money as f64).max(0.0);
    (whole - 6.5).max(0.0) + 0.02 * whole
}

/// Under the first government, any yield over 2 loses 1.
fn early(Yield { food, money, other }: Yield) -> Yield {
    let [food, money, other] = [food, money, other].map(|amount| amount - i64::from(amount > 2));
    Yield { food, money, other }
}

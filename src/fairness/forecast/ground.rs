//! A map under Freeciv's rules, as a player has it in the first turns.

use crate::empire::{Currencies, Yield};
use crate::grid::Position;
use crate::world::{Map, ResourceId, Rules, Tile};

/// A city's own tile counts as irrigated on these terrains, and has a road that trades on those.
const IRRIGATED: [&str; 4] = ["grassland", "plains", "desert", "hills"];
const TRADING: [&str; 3] = ["grassland", "plains", "desert"];

/// Where a walk is slow, or the view short.
const ROUGH: [&str; 6] = ["forest", "hills", "jungle", "swamp", "mountains", "glacier"];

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
        let (currencies, river) = (Currencies::of(rules), rules.find_resource("river"));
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
        let code = self.code(position);
        let (irrigated, trading) = (i64::from(IRRIGATED.contains(&code)), i64::from(TRADING.contains(&code)));
        early(if self.is_civ2civ3 {
            let (swamp, tundra) = (i64::from(code == "swamp"), i64::from(code == "tundra"));
            Yield { food: food + irrigated + swamp, money: money + trading + tundra, other: other + 1 }
        } else {
            let food = food + irrigated + i64::from(code == "tundra");
            Yield { food: food.max(1), money: money + trading, other: other.max(1) }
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
        ROUGH.contains(&self.code(position))
    }

    fn code(&self, position: Position) -> &str {
        self.map.rules().terrain_of(self.map[position]).code()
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

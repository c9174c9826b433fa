//! What the model sees of a start.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::ground::{Ground, surplus};
use super::settling::{self, City};
use crate::analysis::starts::{Walk, weight};
use crate::fairness::luck::mean;
use crate::generator::Symmetry;
use crate::grid::Position;
use crate::world::Map;

/// Nothing further away than this counts.
const MOST_STEPS: u32 = 48;

/// After so many steps a tile counts half, a start's claim to it is half as strong, and a neighbour crowds half as much.
const HALVING_USE: u32 = 3;
const HALVING_CLAIM: u32 = 2;
const HALVING_CROWDING: u32 = 10;

/// Each city counts this much beside the one before it.
const LATER_CITY: f64 = 0.65;

/// The measures of one start, or a weight for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Features {
    /// The food that its first city has to spare with one citizen and with three, and its shields with one.
    pub first_food: f64,
    pub later_food: f64,
    pub first_shields: f64,
    /// These four are summed over its cities, the early ones counting most. The yields are those of two citizens.
    pub food: f64,
    pub shields: f64,
    pub appeal: f64,
    pub walking: f64,
    /// The share of rough ground in the land at the start and beside it.
    pub rough: f64,
    /// About the logarithm of the [`surplus`] of its share of the tiles, the near ones counting most.
    pub surplus: f64,
    /// How many other starts can be walked to, the near ones counting most.
    pub crowding: f64,
}

impl Features {
    /// How many there are.
    pub const COUNT: usize = 10;

    /// The names of the fields, in their order.
    pub const NAMES: [&str; Self::COUNT] = [
        "first_food",
        "later_food",
        "first_shields",
        "food",
        "shields",
        "appeal",
        "walking",
        "rough",
        "surplus",
        "crowding",
    ];

    /// Those of each start of `map`, beside the others': each figure adds up to 0 over the starts.
    pub fn of(map: &Map) -> Vec<Self> {
        let (ground, starts, symmetry) =
            (Ground::of(map), map.markers().start_positions(), Symmetry::of(map));
        let mut own = Vec::from_iter(starts.iter().map(|&start| {
            // A tie between two sites must not set twins apart.
            Self::of_cities(&ground, symmetry.twins(map.size(), start).fold(start, Position::min))
        }));
        add_shares(&mut own, map, &starts);
        let usual = Self::from(std::array::from_fn(|at| mean(own.iter().map(|start| start.figures()[at]))));
        own.into_iter().map(|start| start.plus(-1.0, usual)).collect()
    }

    /// The fields, in their order.
    pub fn figures(self) -> [f64; Self::COUNT] {
        let Self {
            first_food,
            later_food,
            first_shields,
            food,
            shields,
            appeal,
            walking,
            rough,
            surplus,
            crowding,
        } = self;
        [first_food, later_food, first_shields, food, shields, appeal, walking, rough, surplus, crowding]
    }

    /// These figures, and `other` so many `times`.
    pub fn plus(self, times: f64, other: Self) -> Self {
        std::array::from_fn(|at| self.figures()[at] + times * other.figures()[at]).into()
    }

    /// The sum of the figures, each by its one of `weights`.
    pub fn weighed(self, weights: Self) -> f64 {
        self.figures().into_iter().zip(weights.figures()).map(|(figure, weight)| figure * weight).sum()
    }

    fn of_cities(ground: &Ground<'_>, start: Position) -> Self {
        let cities = settling::cities(ground, start);
        let first = cities.first().map(|city| city.yields).unwrap_or_default();
        let sum = |figure: fn(&City) -> f64| {
            cities.iter().rfold(0.0, |later, city| figure(city) + LATER_CITY * later)
        };
        let land = ground.map.topology().within(start, 1).filter(|&at| ground.map.is_passable(at));
        Self {
            first_food: first[0].food as f64,
            later_food: first[2].food as f64,
            first_shields: first[0].other as f64,
            food: sum(|city| city.yields[1].food as f64),
            shields: sum(|city| city.yields[1].other as f64),
            appeal: sum(|city| city.appeal.sqrt() / 10.0),
            walking: sum(|city| city.turns.into()),
            rough: mean(land.map(|at| f64::from(ground.is_rough(at)))),
            ..Self::default()
        }
    }
}

impl From<[f64; Self::COUNT]> for Features {
    fn from(figures: [f64; Self::COUNT]) -> Self {
        let [first_food, later_food, first_shields, food, shields, appeal, walking, rough, surplus, crowding] =
            figures;
        Self {
            first_food,
            later_food,
            first_shields,
            food,
            shields,
            appeal,
            walking,
            rough,
            surplus,
            crowding,
        }
    }
}

/// Fills in what depends on the other `starts`.
fn add_shares(features: &mut [Features], map: &Map, starts: &[Position]) {
    let mut walk = Walk::new(map);
    let reaches = Vec::from_iter(starts.iter().map(|&start| {
        walk.spread(&[start], MOST_STEPS);
        Vec::from_iter(walk.reached().map(|tile| (tile.position, tile.steps)))
    }));
    let mut claims = FxHashMap::<Position, f64>::default();
    for &(position, steps) in reaches.iter().flatten() {
        *claims.entry(position).or_default() += halved(steps, HALVING_CLAIM);
    }
    let mut surpluses = FxHashMap::default();
    let mut used = |&(position, steps): &(Position, u32)| {
        let (tile, share) = (map[position], halved(steps, HALVING_CLAIM) / claims[&position]);
        share
            * halved(steps, HALVING_USE)
            * *surpluses.entry(tile).or_insert_with(|| surplus(map.rules(), tile))
    };
    let sums = Vec::from_iter(reaches.iter().map(|reach| reach.iter().map(&mut used).sum::<f64>()));
    let usual = mean(sums.iter().copied());
    for ((features, sum), reach) in features.iter_mut().zip(sums).zip(&reaches) {
        features.surplus = (sum - usual) / f64::midpoint(sum, usual).max(f64::EPSILON);
        let others = reach.iter().filter(|(position, steps)| *steps > 0 && starts.contains(position));
        features.crowding = others.map(|&(_, steps)| halved(steps, HALVING_CROWDING)).sum();
    }
}

/// 1, halved once for `every` so many `steps`.
fn halved(steps: u32, every: u32) -> f64 {
    weight(8 * steps / every)
}

//! What the model sees of a start. Of some 200 measures, no third one helped on worlds that were held out.

use rustc_hash::FxHashMap;

use crate::analysis::starts::{Walk, weight};
use crate::empire::Currencies;
use crate::fairness::luck::mean;
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// Nothing further away than this counts.
const MOST_STEPS: u32 = 48;

/// After so many steps a tile counts half, a start's claim to it is half as strong, and a neighbour crowds half as much.
const HALVING_USE: u32 = 3;
const HALVING_CLAIM: u32 = 2;
const HALVING_CROWDING: u32 = 10;

/// One start beside the others. Each figure adds up to 0 over a map's starts.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// About the logarithm of the [`surplus`] of its share of the tiles, the near ones counting most.
    pub surplus: f64,
    /// How many other starts can be walked to, the near ones counting most.
    pub crowding: f64,
}

impl Features {
    /// Those of each start of `map`.
    pub fn of(map: &Map) -> Vec<Self> {
        let (starts, mut walk) = (map.markers().start_positions(), Walk::new(map));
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
            let tile = map[position];
            let share = halved(steps, HALVING_CLAIM) / claims[&position];
            share
                * halved(steps, HALVING_USE)
                * *surpluses.entry(tile).or_insert_with(|| surplus(map.rules(), tile))
        };
        let sums = Vec::from_iter(reaches.iter().map(|reach| reach.iter().map(&mut used).sum::<f64>()));
        let usual = mean(sums.iter().copied());
        let leads =
            centred(sums.iter().map(|sum| (sum - usual) / f64::midpoint(*sum, usual).max(f64::EPSILON)));
        let crowdings = centred(reaches.iter().map(|reach| {
            let others = reach.iter().filter(|(position, steps)| *steps > 0 && starts.contains(position));
            others.map(|&(_, steps)| halved(steps, HALVING_CROWDING)).sum()
        }));
        leads.into_iter().zip(crowdings).map(|(surplus, crowding)| Self { surplus, crowding }).collect()
    }
}

/// What `tile` gives beyond its worker's keep. A plain tile counts a little, so that grass beats ice.
pub fn surplus(rules: &Rules, tile: Tile) -> f64 {
    // Under Freeciv's first government, any yield over 2 loses 1.
    let early = |amount: i64| (amount - i64::from(amount > 2)) as f64;
    let yields = Currencies::of(rules).split(rules.wealth_of(tile));
    let whole = (3.0 * early(yields.food) + 2.0 * early(yields.other) + 0.75 * early(yields.money)).max(0.0);
    (whole - 6.5).max(0.0) + 0.02 * whole
}

/// Whether `map` is played under the ruleset `civ2civ3`, and not `classic`.
pub fn is_civ2civ3(map: &Map) -> bool {
    map.rules().is_like("civ2civ3")
}

/// Each of `figures` less their mean.
pub fn centred(figures: impl Iterator<Item = f64>) -> Vec<f64> {
    let figures = Vec::from_iter(figures);
    let middle = mean(figures.iter().copied());
    figures.iter().map(|figure| figure - middle).collect()
}

/// 1, halved once for `every` so many `steps`.
fn halved(steps: u32, every: u32) -> f64 {
    weight(8 * steps / every)
}

use super::{old_position, overlap};
use crate::grid::{Cell, Mask, Position};
use crate::world::{Map, Rules, Tile, WealthKind};

/// How much more of a kind of wealth the new map yields than the old.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WealthChange {
    pub kind: WealthKind,
    pub gain: i64,
}

/// The change in each kind where the maps overlap, the new map's kinds first. `changed` has the tiles that differ.
pub fn changes(old: &Map, new: &Map, corner: Cell, changed: &Mask) -> Vec<WealthChange> {
    let overlap = overlap(old, new, corner);
    let (mut before, mut after) = (Tally::new(old.rules()), Tally::new(new.rules()));
    let mut count = |position: Position| {
        before.add(old[old_position(position, corner)]);
        after.add(new[position]);
    };
    // Under other rules, a tile with the same codes may yield something else.
    if old.rules() == new.rules() {
        changed.positions_in(overlap).for_each(&mut count);
    } else {
        overlap.positions().for_each(&mut count);
    }
    let dropped =
        old.rules().wealth_kinds().iter().filter(|kind| new.rules().find_wealth(kind.code()).is_none());
    let change = |kind: &WealthKind| WealthChange {
        kind: kind.clone(),
        gain: after.yields(kind) - before.yields(kind),
    };
    new.rules().wealth_kinds().iter().chain(dropped).map(change).collect()
}

/// How many tiles have each terrain and resource. Counting is quicker than summing every kind for every tile.
struct Tally<'a> {
    rules: &'a Rules,
    terrains: Vec<i64>,
    resources: Vec<i64>,
}

impl<'a> Tally<'a> {
    fn new(rules: &'a Rules) -> Self {
        Self { rules, terrains: vec![0; rules.terrains().len()], resources: vec![0; rules.resources().len()] }
    }

    #[inline]
    fn add(&mut self, tile: Tile) {
        self.terrains[tile.terrain().index()] += 1;
        let tile = self.rules.living(tile);
        for (place, count) in self.resources.iter_mut().enumerate() {
            *count += i64::from(tile.resource_bits() >> place & 1);
        }
    }

    /// What the tiles yield of the kind with the code of `kind`, which the rules may lack.
    fn yields(&self, kind: &WealthKind) -> i64 {
        let Some(place) = self.rules.find_wealth(kind.code()) else { return 0 };
        let terrains = self.rules.terrains().iter().map(|terrain| terrain.yields()).zip(&self.terrains);
        let resources = self.rules.resources().iter().map(|resource| resource.yields()).zip(&self.resources);
        terrains.chain(resources).map(|(yields, count)| yields.amount(place) * count).sum()
    }
}

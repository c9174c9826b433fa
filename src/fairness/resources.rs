//! Making starts richer or poorer by few changes of resources, spread as nature would.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use rustc_hash::FxHashMap;

use super::{Judge, Results};
use crate::analysis::starts::{Walk, weight};
use crate::base::Chance;
use crate::generator::{Belonging, Symmetry};
use crate::grid::{Cell, Position};
use crate::world::{Map, Tile};

/// At most this share of the passable tiles change.
pub const MOST_CHANGED: f64 = 0.08;

/// No square with this side gets more new resources than this.
const THICKEST: (isize, usize) = (5, 6);

/// Tiles further from a start than this count only if its cities are seen to reach them.
const MOST_STEPS: u32 = 14;

/// How far a city reaches.
const CITY_REACH: usize = 2;

/// How much the places of cities in the games count, beside the steps from the start.
const TRUST_IN_CITIES: f64 = 0.75;

/// A city that is only foreseen counts this much beside the one before it.
const LATER_CITY: f64 = 0.6;

/// A change that adds less than this share to a start's worth is not worth a tile.
const LEAST_EFFECT: f64 = 0.002;

/// What is left of a tile's appeal for each new resource beside it, and two steps away.
const CROWDING: [f64; 2] = [0.4, 0.75];

/// A map whose resources are being changed.
#[derive(Clone)]
pub struct Adjuster<'a> {
    judge: &'a dyn Judge,
    belonging: &'a Belonging,
    symmetry: Symmetry,
    original: Map,
    map: Map,
    changed: BTreeSet<Position>,
    most_changed: usize,
}

/// A tile that may change, together with its twins.
struct Plot {
    positions: Vec<Position>,
    /// The starts that use it, each with the share of its own worth that a unit here makes up.
    users: Vec<(usize, f64)>,
    /// What it may become, with the worth that this adds and how well it suits the terrain.
    options: Vec<(Tile, f64, f64)>,
    appeal: f64,
}

impl<'a> Adjuster<'a> {
    /// An adjuster of `map`. Resources in which that differs from `original` count as changed already.
    pub fn new(original: &Map, map: &Map, judge: &'a dyn Judge, belonging: &'a Belonging) -> Self {
        let passable = map.size().positions().filter(|&position| map.is_passable(position)).count();
        // Where a new world's coast has moved, nothing of the original is left to keep.
        let unshaped = |at| if original[at].terrain() == map[at].terrain() { original[at] } else { map[at] };
        let original = Map::from_fn(map.rules().clone(), map.size(), unshaped);
        Self {
            judge,
            belonging,
            symmetry: Symmetry::of(map),
            changed: map.size().positions().filter(|&at| map[at] != original[at]).collect(),
            map: map.clone(),
            original,
            most_changed: (MOST_CHANGED * passable as f64) as usize,
        }
    }

    /// The map as it is now.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Whether hardly any more tiles may change.
    pub fn is_spent(&self) -> bool {
        self.changed.len() + self.symmetry.copies() > self.most_changed
    }

    /// Adds about the `wanted` share to the worth of each start, by changes that `allows` passes, and gives the shares added.
    ///
    /// `results` tell where the starts build their cities.
    pub fn adjust(
        &mut self,
        wanted: &[f64],
        results: &Results,
        allows: impl Fn(Position, Tile, Tile) -> bool,
        chance: &mut Chance,
    ) -> Vec<f64> {
        let (mut plots, mut left) = (self.plots(results, chance), wanted.to_vec());
        for plot in &mut plots {
            plot.options.retain(|option| plot.positions.iter().any(|&at| allows(at, self.map[at], option.0)));
        }
        for &position in self.changed.iter().filter(|&&position| self.has_gained(position)) {
            self.crowd(&mut plots, position);
        }
        while let Some((place, (tile, gain, _))) = self.best_change(&plots, &left) {
            let plot = plots.swap_remove(place);
            let old = self.map[plot.positions[0]];
            let could_grow = self.growing(&plot);
            self.set(&plot, tile);
            let is_too_thick = plot.positions.iter().any(|&position| self.is_in_a_carpet(position));
            if is_too_thick || self.changed.len() > self.most_changed || self.growing(&plot) < could_grow {
                self.set(&plot, old);
                continue;
            }
            plot.users.iter().for_each(|&(start, share)| left[start] -= share * gain);
            for &position in plot.positions.iter().filter(|&&position| self.has_gained(position)) {
                self.crowd(&mut plots, position);
            }
        }
        wanted.iter().zip(left).map(|(wanted, left)| wanted - left).collect()
    }

    /// The plot and the option that do most of what is `left` to do, if any helps.
    fn best_change(&self, plots: &[Plot], left: &[f64]) -> Option<(usize, (Tile, f64, f64))> {
        let (mut best, is_spent) = ((0.0, None), self.is_spent());
        for (place, plot) in plots.iter().enumerate() {
            let (original, is_changed) =
                (self.original[plot.positions[0]], self.changed.contains(&plot.positions[0]));
            for &option @ (tile, gain, fit) in plot.options.iter().filter(|_| is_changed || !is_spent) {
                let effects = plot.users.iter().map(|&(start, share)| (left[start], share * gain));
                // Overshooting by much would only have to be taken back.
                let help: f64 = effects.clone().map(|(left, effect)| effect * (1.6 * left - effect)).sum();
                let is_felt = effects.clone().any(|(_, effect)| effect.abs() >= LEAST_EFFECT);
                let liking = match gain > 0.0 {
                    _ if tile == original => 2.0,
                    true => plot.appeal * (0.6 + 0.4 * fit),
                    false => 0.8,
                };
                if is_felt && help * liking > best.0 {
                    best = (help * liking, Some((place, option)));
                }
            }
        }
        best.1
    }

    fn plots(&self, results: &Results, chance: &mut Chance) -> Vec<Plot> {
        let (map, mut worths) = (&self.map, FxHashMap::default());
        let mut worth = |tile| *worths.entry(tile).or_insert_with(|| self.judge.worth(map.rules(), tile));
        let mut users: BTreeMap<Position, BTreeMap<usize, f64>> = BTreeMap::new();
        for (start, uses) in uses(map, results, self.judge).into_iter().enumerate() {
            // A start that has next to nothing gains much from any change, but not without end.
            let total: f64 =
                uses.iter().map(|(&position, weight)| weight * worth(map[position]).max(0.1)).sum();
            for (position, weight) in uses {
                let first = self.symmetry.twins(map.size(), position).fold(position, Position::min);
                *users.entry(first).or_default().entry(start).or_default() += weight / total;
            }
        }
        let plot = |(position, users): (Position, BTreeMap<usize, f64>)| {
            let positions = BTreeSet::from_iter(self.symmetry.twins(map.size(), position).chain([position]));
            let options = self
                .belonging
                .options(self.original[position])
                .into_iter()
                .chain([(self.original[position], 1.0)]);
            Plot {
                positions: positions.into_iter().collect(),
                users: users.into_iter().collect(),
                options: options.map(|(tile, fit)| (tile, worth(tile) - worth(map[position]), fit)).collect(),
                appeal: 0.7 + 0.3 * chance.fraction(),
            }
        };
        users.into_iter().map(plot).collect()
    }

    fn set(&mut self, plot: &Plot, tile: Tile) {
        for &position in &plot.positions {
            self.map.row_mut(position.row)[position.column] = tile;
            if tile == self.original[position] {
                self.changed.remove(&position);
            } else {
                self.changed.insert(position);
            }
        }
    }

    /// How many of the users of `plot` have a first city that can grow.
    fn growing(&self, plot: &Plot) -> usize {
        let starts = &self.map.markers().starts;
        plot.users
            .iter()
            .filter(|&&(start, _)| self.judge.can_grow(&self.map, starts[start].position))
            .count()
    }

    fn has_gained(&self, position: Position) -> bool {
        self.map[position].resource_bits() & !self.original[position].resource_bits() != 0
    }

    fn crowd(&self, plots: &mut [Plot], gained: Position) {
        let topology = self.map.topology();
        for plot in plots {
            let steps = topology.distance(plot.positions[0], gained);
            plot.appeal *= CROWDING.get(steps.wrapping_sub(1)).unwrap_or(&1.0);
        }
    }

    fn is_in_a_carpet(&self, position: Position) -> bool {
        let ((side, most), Cell { row, column }) = (THICKEST, position.into());
        let square = |top: isize, left: isize| {
            (top..top + side)
                .flat_map(move |row| (left..left + side).map(move |column| Cell::new(row, column)))
        };
        square(row + 1 - side, column + 1 - side).any(|corner| {
            let tiles =
                square(corner.row, corner.column).filter_map(|cell| self.map.topology().wrapped(cell));
            tiles.filter(|&position| self.has_gained(position)).count() > most
        })
    }
}

/// How much each start uses each tile. A start's weights add up to about 1.
fn uses(map: &Map, results: &Results, judge: &dyn Judge) -> Vec<BTreeMap<Position, f64>> {
    let mut walk = Walk::new(map);
    walk.spread(&map.markers().start_positions(), MOST_STEPS);
    let uses = results.tallies().iter().enumerate().map(|(start, tally)| {
        let near = walk
            .reached()
            .filter(|tile| tile.owner == Some(start))
            .map(|tile| (tile.position, weight(2 * tile.steps)));
        let reached =
            |(city, turns)| map.topology().within(city, CITY_REACH).map(move |position| (position, turns));
        let likely = judge.likely_cities(map, map.markers().starts[start].position);
        let likely = likely.into_iter().zip(successors(Some(1.0), |weight| Some(weight * LATER_CITY)));
        let mut uses = BTreeMap::new();
        for (trust, weights) in [
            (1.0 - TRUST_IN_CITIES, Vec::from_iter(near)),
            (TRUST_IN_CITIES, tally.settled().chain(likely).flat_map(reached).collect()),
        ] {
            let total = weights.iter().map(|(_, weight)| weight).sum::<f64>().max(f64::EPSILON);
            for (position, weight) in weights {
                *uses.entry(position).or_default() += trust * weight / total;
            }
        }
        uses
    });
    uses.collect()
}

//! A formula for how good a placement is. It only finds placements that are worth playing.

use rustc_hash::FxHashMap;

use crate::analysis::starts::{Walk, least_spacing, weight};
use crate::fairness::Judge;
use crate::fairness::luck::mean;
use crate::grid::{Grid, Position};
use crate::world::Map;

/// Land further from a start than this is seldom reached within a game.
const MOST_STEPS: u32 = 20;

/// How many passable tiles, at most, a start may jump to.
const MOST_DESTINATIONS: usize = 20_000;

/// The room of a lone start on an endless plain of squares, where no walk crosses a corner.
const OPEN_ROOM: f64 = 150.0;

/// What each fault of a placement costs. An unevenness of a tenth costs about a quarter.
pub const FAULT: f64 = 2.0;

/// What the formula knows of a map, whatever its starts.
pub struct Land<'a> {
    pub map: &'a Map,
    pub judge: &'a dyn Judge,
    /// Places where a first city can grow, or else any that are passable.
    pub destinations: Vec<Position>,
    pub walk: Walk,
    worth: Grid<f32>,
    /// The mean worth of the tiles round the destinations.
    usual_worth: f64,
    masses: Grid<u32>,
}

/// What one start has.
#[derive(Clone, Copy, Default)]
pub struct Holding {
    /// Its passable tiles, the near ones counting most.
    pub room: f64,
    /// The worth of its tiles, counted likewise.
    pub worth: f64,
    /// The worth of the tiles of its first city.
    pub site: f64,
    /// How near the others on its land mass are.
    pub pressure: f64,
    /// The steps to the nearest of them.
    pub rival: Option<usize>,
}

impl<'a> Land<'a> {
    /// Surveys `map`.
    pub fn new(map: &'a Map, judge: &'a dyn Judge) -> Self {
        let (walk, mut known) = (Walk::new(map), FxHashMap::default());
        let worth = Grid::from_fn(map.size(), |at| {
            *known.entry(map[at]).or_insert_with(|| judge.worth(map.rules(), map[at]) as f32)
        });
        let passable = map.size().positions().filter(|&position| map.is_passable(position));
        let mut destinations =
            Vec::from_iter(passable.step_by(walk.passable().div_ceil(MOST_DESTINATIONS).max(1)));
        let growing = Vec::from_iter(destinations.iter().copied().filter(|&at| judge.can_grow(map, at)));
        if !growing.is_empty() {
            destinations = growing;
        }
        let usual_worth = mean(destinations.iter().map(|&at| f64::from(worth[at]))).max(f64::EPSILON);
        Self { map, judge, destinations, walk, worth, usual_worth, masses: land_masses(map) }
    }

    /// Whether one can walk from `a` to `b`.
    pub fn are_joined(&self, a: Position, b: Position) -> bool {
        self.masses[a] == self.masses[b]
    }

    /// What each of `starts` has. `walk` is a clone of [`Self::walk`].
    pub fn holdings(&self, walk: &mut Walk, starts: &[Position]) -> Vec<Holding> {
        walk.spread(starts, MOST_STEPS);
        let mut holdings = vec![Holding::default(); starts.len()];
        // Twice as steep as the facts that are shown, as cities far out come late and stay small.
        let weights: [f64; MOST_STEPS as usize + 1] =
            std::array::from_fn(|steps| weight(3 * steps as u32 / 2));
        for tile in walk.reached() {
            let Some(holding) = tile.owner.map(|owner| &mut holdings[owner]) else { continue };
            let weight = weights[tile.steps as usize];
            holding.room += weight * f64::from(tile.is_passable);
            holding.worth += weight * f64::from(self.worth[tile.position]);
        }
        let topology = self.map.topology();
        for ((holding, &start), walked) in holdings.iter_mut().zip(starts).zip(walk.rivals()) {
            holding.site = topology.within(start, 2).map(|at| f64::from(self.worth[at])).sum();
            let others = starts.iter().filter(|&&other| other != start && self.are_joined(start, other));
            let apart =
                others.map(|&other| topology.steps_between(start, other, self.map.rules().diagonals()));
            holding.pressure = apart.clone().map(|steps| weight(steps as u32)).sum();
            holding.rival = walked.or(apart.min().map(|steps| steps.max(2 * MOST_STEPS as usize)));
        }
        holdings
    }

    /// How bad it is that `starts` have these `holdings`. Room weighs most, since no change of resources can mend it.
    pub fn cost(&self, starts: &[Position], holdings: &[Holding]) -> f64 {
        let spacing = (self.walk.passable() as f64 / starts.len() as f64).sqrt();
        let least = |figure: fn(&Holding) -> f64| holdings.iter().map(figure).fold(f64::MAX, f64::min);
        let spread = |figure: fn(&Holding) -> f64, floor: f64| {
            let middle = mean(holdings.iter().map(figure));
            mean(holdings.iter().map(|holding| (figure(holding) - middle).abs())) / middle.max(floor)
        };
        let too_near = |steps: f64| {
            mean(
                holdings
                    .iter()
                    .map(|start| start.rival.map_or(0.0, |rival| (1.0 - rival as f64 / steps).max(0.0))),
            )
        };
        let usual_room = 1.0 / (1.0 / OPEN_ROOM + 2.0 / (spacing * spacing));

        2.5 * spread(|start| start.room, 1.0)
            + 3.0 * spread(|start| start.worth, f64::EPSILON)
            + 1.5 * spread(|start| start.site, f64::EPSILON)
            + 0.5 * spread(|start| start.pressure, 0.5)
            // These spread the starts over the land that is worth having.
            + 0.5 * (1.0 - least(|start| start.room) / usual_room)
            + 0.3 * (1.0 - least(|start| start.worth) / usual_room / self.usual_worth).max(-1.0)
            + 0.5 * too_near(spacing)
            + 10.0 * too_near(least_spacing(self.walk.passable(), starts.len()) as f64)
            + FAULT * self.faults(starts, holdings)
    }

    /// How much is wrong that a player would complain of, however evenly the games went.
    pub fn faults(&self, starts: &[Position], holdings: &[Holding]) -> f64 {
        let spacing = least_spacing(self.walk.passable(), starts.len());
        let is_crowded = holdings.iter().any(|start| start.rival.is_some_and(|steps| steps < spacing));
        let alone = holdings.iter().filter(|start| start.rival.is_none()).count();
        let odd_ones = alone.min(starts.len() - alone);
        let stunted = starts.iter().filter(|&&start| !self.judge.can_grow(self.map, start)).count();
        f64::from(is_crowded) + 0.4 * f64::from(odd_ones > 0) + 0.05 * odd_ones as f64 + stunted as f64
    }
}

/// A number for each passable tile, which it shares with those that can be walked to. Other tiles have 0.
pub fn land_masses(map: &Map) -> Grid<u32> {
    let (topology, mut masses, mut count) = (map.topology(), Grid::filled(map.size(), 0), 0);
    for first in map.size().positions() {
        if masses[first] == 0 && map.is_passable(first) {
            count += 1;
            masses[first] = count;
            let mut queue = std::collections::VecDeque::from([first]);
            while let Some(here) = queue.pop_front() {
                for next in topology.steps(here, map.rules().diagonals()) {
                    if masses[next] == 0 && map.is_passable(next) {
                        masses[next] = count;
                        queue.push_back(next);
                    }
                }
            }
        }
    }
    masses
}

//! Finding places for the starts, by annealing: move one, and keep the move unless it is much worse.

use rayon::prelude::*;

use crate::analysis::starts::{Measure, Standings, Walk};
use crate::base::{Cancelled, Chance, Progress};
use crate::generator::Symmetry;
use crate::grid::{Position, Transform};
use crate::world::Map;

/// Separate searches, of which the best wins. The number is fixed, so the cores do not change the result.
const SEARCHES: u64 = 2;

/// The moves of one search, for each start that it moves and at the least.
const MOVES: (usize, usize) = (250, 250);

/// A search makes fewer moves where it would otherwise walk over more tiles than this.
const MOST_WALKED: usize = 40_000_000;

/// With more passable tiles than this for each player, a walk stops where tiles have next to no weight.
const WIDE_LAND: (usize, u32) = (8_000, 72);

/// How many passable tiles, at most, a start may jump to.
const MOST_DESTINATIONS: usize = 20_000;

/// The room of a lone start on an endless plain.
const OPEN_ROOM: f64 = 533.0;

/// Places for all but the `pinned` of the `players`, unless the land is too small.
pub fn search(
    map: &Map,
    pinned: &[Position],
    players: usize,
    symmetry: Symmetry,
    seed: u64,
    progress: &Progress,
) -> Result<Option<Vec<Position>>, Cancelled> {
    let walk = Walk::new(map);
    let passable = map.size().positions().filter(|&position| map.is_passable(position));
    let destinations = Vec::from_iter(passable.step_by(walk.passable().div_ceil(MOST_DESTINATIONS).max(1)));
    let (fixed, twins) = pair_up(map, pinned, players, symmetry);
    let is_wide = walk.passable() > WIDE_LAND.0 * players;
    let land = Land { map, destinations, fixed, twins, players, is_wide };

    let searches = (0..SEARCHES).into_par_iter().map(|number| {
        let chance = Chance::new(seed.wrapping_add(number));
        Search { land: &land, walk: walk.clone(), chance }.run(progress)
    });
    let found = searches.collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
    let best = found.min_by(|a, b| a.cost.total_cmp(&b.cost));
    Ok(best.map(|best| land.all_starts(&best.movers).split_off(pinned.len())))
}

/// The starts that do not move, and what gives each of the others its twins.
fn pair_up(
    map: &Map,
    pinned: &[Position],
    players: usize,
    symmetry: Symmetry,
) -> (Vec<Position>, &'static [Transform]) {
    let all = symmetry.transforms(map.size());
    // Two players on a map of quarters are twins by its first transform, the half turn.
    for twins in [all, &all[..all.len().min(1)]] {
        let mut fixed = pinned.to_vec();
        for twin in
            pinned.iter().flat_map(|&start| twins.iter().map(move |twin| twin.position(map.size(), start)))
        {
            if !fixed.contains(&twin) {
                fixed.push(twin);
            }
        }
        if players.checked_sub(fixed.len()).is_some_and(|left| left % (twins.len() + 1) == 0) {
            return (fixed, twins);
        }
    }
    (pinned.to_vec(), &[])
}

/// What all the searches share.
struct Land<'a> {
    map: &'a Map,
    destinations: Vec<Position>,
    fixed: Vec<Position>,
    twins: &'static [Transform],
    players: usize,
    is_wide: bool,
}

impl Land<'_> {
    /// The fixed starts, and then each of `movers` followed by its twins.
    fn all_starts(&self, movers: &[Position]) -> Vec<Position> {
        let mut starts = self.fixed.clone();
        for &mover in movers {
            starts.push(mover);
            starts.extend(self.twins.iter().map(|twin| twin.position(self.map.size(), mover)));
        }
        starts
    }

    /// Whether `movers[moved]` and its twins each have a tile of their own.
    fn is_free(&self, movers: &[Position], moved: usize) -> bool {
        self.all_starts(movers).iter().filter(|&&start| start == movers[moved]).count() == 1
    }
}

#[derive(Clone)]
struct Layout {
    movers: Vec<Position>,
    cost: f64,
    /// The mover with the least room.
    poorest: usize,
}

struct Search<'a> {
    land: &'a Land<'a>,
    walk: Walk,
    chance: Chance,
}

impl Search<'_> {
    fn run(mut self, progress: &Progress) -> Result<Option<Layout>, Cancelled> {
        let Some(movers) = self.scatter() else { return Ok(None) };
        let mut current = self.judge(movers);
        let mut best = current.clone();
        let affordable =
            MOST_WALKED / self.walk.reached().count().max(self.walk.passable().min(50_000)).max(1);
        let moves = match current.movers.len() {
            0 => 0,
            count => (MOVES.0 * count).min(affordable).max(MOVES.1),
        };
        for done in 0..moves {
            progress.report(done, moves)?;
            let heat = 1.0 - done as f64 / moves as f64;
            let Some(movers) = self.moved(&current, heat) else { continue };
            let next = self.judge(movers);
            if next.cost < current.cost + 0.25 * heat * heat * heat * self.chance.fraction() {
                current = next;
                if current.cost < best.cost {
                    best = current.clone();
                }
            }
        }
        Ok(Some(best))
    }

    /// A first layout: each start goes to the one of a few random places that is farthest from the others.
    fn scatter(&mut self) -> Option<Vec<Position>> {
        let (land, mut movers) = (self.land, Vec::new());
        for index in 0..(land.players - land.fixed.len()) / (land.twins.len() + 1) {
            let others = land.all_starts(&movers);
            let first = self.chance.below(land.destinations.len());
            let mut tries =
                Vec::from_iter((0..8).filter_map(|_| self.chance.pick(&land.destinations).copied()));
            tries.sort_by_key(|&place| std::cmp::Reverse(nearest(place, &others)));
            let any = land.destinations[first..].iter().chain(&land.destinations[..first]).copied();
            movers.push(Position::default());
            tries.into_iter().chain(any).find(|&place| {
                movers[index] = place;
                land.is_free(&movers, index)
            })?;
        }
        Some(movers)
    }

    /// The movers with one of them elsewhere: anywhere or nearby, and ever nearer as the `heat` falls.
    fn moved(&mut self, from: &Layout, heat: f64) -> Option<Vec<Position>> {
        let (land, chance) = (self.land, &mut self.chance);
        let index = if chance.happens(0.3) { from.poorest } else { chance.below(from.movers.len()) };
        let spacing = (self.walk.passable() as f64 / land.players as f64).sqrt().min(40.0);
        let reach = 1 + (spacing * (0.1 + 0.5 * heat) * chance.fraction()) as i32;
        let mut movers = from.movers.clone();
        movers[index] = if chance.happens(0.5 * heat * heat) {
            *chance.pick(&land.destinations)?
        } else {
            let mut offset = || chance.between(-reach, reach) as isize;
            let mut nearby =
                (0..10).filter_map(|_| land.map.size().shift(from.movers[index], (offset(), offset())));
            nearby.find(|&place| place != from.movers[index] && land.map.is_passable(place))?
        };
        land.is_free(&movers, index).then_some(movers)
    }

    fn judge(&mut self, movers: Vec<Position>) -> Layout {
        let (land, starts) = (self.land, self.land.all_starts(&movers));
        self.walk.spread(&starts, if land.is_wide { WIDE_LAND.1 } else { u32::MAX });
        let mut standings = Standings::after(&self.walk, land.map);
        if land.is_wide {
            // The walk was cut short. No way to a rival is shorter than the straight one.
            for (start, &position) in standings.starts.iter_mut().zip(&starts) {
                start.rival = nearest(position, &starts);
                start.land = 1;
            }
        }
        let room_of = |mover: usize| standings.starts[land.fixed.len() + mover * (land.twins.len() + 1)].room;
        let poorest = (0..movers.len()).min_by(|&a, &b| room_of(a).total_cmp(&room_of(b))).unwrap_or(0);
        Layout { cost: cost(&standings), movers, poorest }
    }
}

/// The steps from `place` to the nearest other of `starts`, if nothing were in the way.
fn nearest(place: Position, starts: &[Position]) -> Option<usize> {
    starts.iter().filter(|&&other| other != place).map(|&other| place.steps_to(other)).min()
}

/// How bad a layout is. Room weighs most, since no change of resources can mend it.
fn cost(standings: &Standings) -> f64 {
    let (starts, spacing) = (&standings.starts, standings.even_spacing());
    let mean = |value: &dyn Fn(usize) -> f64| (0..starts.len()).map(value).sum::<f64>() / starts.len() as f64;
    let unevenness = |value: &dyn Fn(usize) -> f64| {
        let middle = mean(value);
        if middle > 0.0 { mean(&|start| (value(start) - middle).abs()) / middle } else { 0.0 }
    };
    let too_near = |steps: f64| {
        mean(&|start| starts[start].rival.map_or(0.0, |rival| (1.0 - rival as f64 / steps).max(0.0)))
    };

    let room = standings.fairness(Measure::Room).unwrap_or(0.0);
    let kinds = starts[0].wealth.len();
    let wealth = (0..kinds).map(|kind| unevenness(&|start| starts[start].wealth[kind]).min(1.0)).sum::<f64>();
    let least_room = starts.iter().map(|start| start.room).fold(f64::MAX, f64::min);
    let usual_room = 1.0 / (1.0 / OPEN_ROOM + 2.0 / (spacing * spacing));

    2.5 * (0.97 - room).max(0.0)
        + 2.0 * unevenness(&|start| starts[start].room)
        + 2.5 * wealth / kinds.max(1) as f64
        // These three spread the starts over the land that is worth having.
        + 0.3 * unevenness(&|start| starts[start].land as f64)
        + 1.2 * (1.0 - least_room / usual_room)
        + 0.5 * too_near(spacing)
        + 10.0 * too_near(standings.least_spacing() as f64)
        + 2.0 * f64::from(standings.is_crowded())
}

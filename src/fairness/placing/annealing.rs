//! Finding places for starts: move one, and keep the move unless it is much worse.

use super::land::Land;
use crate::analysis::starts::Walk;
use crate::base::{Cancelled, Chance, Progress};
use crate::grid::{Cell, Position, Transform};

/// The moves of one search, for each start that it moves.
const MOVES_A_START: usize = 200;

/// A search makes fewer moves where it would otherwise walk over more tiles than this, but never under the second.
const MOST_WALKED: (usize, usize) = (6_000_000, 250);

/// Which starts move, and where they may go.
pub struct Task<'a> {
    pub land: &'a Land<'a>,
    /// The starts that stay.
    pub fixed: Vec<Position>,
    /// How many are moved. Each brings its twins.
    pub movers: usize,
    pub twins: &'static [Transform],
    /// The only places that they may have, if there is such a list.
    pub choices: Option<Vec<Position>>,
}

/// Places for the starts.
#[derive(Clone)]
pub struct Found {
    pub movers: Vec<Position>,
    pub cost: f64,
    /// The mover that has least.
    poorest: usize,
}

impl Task<'_> {
    /// The fixed starts, and then each of `movers` followed by its twins.
    pub fn all_starts(&self, movers: &[Position]) -> Vec<Position> {
        let mut starts = self.fixed.clone();
        for &mover in movers {
            starts.push(mover);
            starts.extend(self.twins.iter().map(|twin| twin.position(self.land.map.size(), mover)));
        }
        starts
    }

    /// The best places that one search finds, unless the land has too few tiles.
    pub fn search(&self, seed: u64, progress: &Progress) -> Result<Option<Found>, Cancelled> {
        let mut search = Search::new(self, seed, Vec::new());
        search.scatter().map(|movers| search.run(movers, 1.0, progress)).transpose()
    }

    /// Places near `from` that make up for what games found: how much more each start scored than the formula says.
    pub fn refine(
        &self,
        from: &[Position],
        surprise: Vec<f64>,
        seed: u64,
        progress: &Progress,
    ) -> Result<Found, Cancelled> {
        Search::new(self, seed, surprise).run(from.to_vec(), 0.3, progress)
    }

    /// Whether `movers[moved]` and its twins each have a tile of their own.
    fn is_free(&self, movers: &[Position], moved: usize) -> bool {
        self.all_starts(movers).iter().filter(|&&start| start == movers[moved]).count() == 1
    }

    fn destinations(&self) -> &[Position] {
        self.choices.as_ref().unwrap_or(&self.land.destinations)
    }
}

struct Search<'a> {
    task: &'a Task<'a>,
    walk: Walk,
    chance: Chance,
    /// A factor on each start's worth. It holds only near where the games were played, so no start jumps.
    surprise: Vec<f64>,
}

impl<'a> Search<'a> {
    fn new(task: &'a Task<'a>, seed: u64, surprise: Vec<f64>) -> Self {
        Self { task, walk: task.land.walk.clone(), chance: Chance::new(seed), surprise }
    }

    fn run(
        &mut self,
        movers: Vec<Position>,
        first_heat: f64,
        progress: &Progress,
    ) -> Result<Found, Cancelled> {
        let mut current = self.judge(movers);
        let mut best = current.clone();
        let affordable = (MOST_WALKED.0 / self.walk.reached().count().max(1)).max(MOST_WALKED.1);
        let moves = (first_heat * (MOVES_A_START * self.task.movers).min(affordable) as f64) as usize;
        for done in 0..moves {
            if progress.is_cancelled() {
                return Err(Cancelled);
            }
            let heat = first_heat * (1.0 - done as f64 / moves as f64);
            let Some(movers) = self.moved(&current, heat) else { continue };
            let next = self.judge(movers);
            if next.cost < current.cost + 0.25 * heat * heat * heat * self.chance.fraction() {
                current = next;
                if current.cost < best.cost {
                    best = current.clone();
                }
            }
        }
        Ok(best)
    }

    /// First places: each start goes to the one of a few random places that is farthest from the others.
    fn scatter(&mut self) -> Option<Vec<Position>> {
        let (task, map, mut movers) = (self.task, self.task.land.map, Vec::new());
        for index in 0..task.movers {
            let others = task.all_starts(&movers);
            let nearest =
                |place: Position| others.iter().map(|&other| map.topology().distance(place, other)).min();
            let mut tries =
                Vec::from_iter((0..8).filter_map(|_| self.chance.pick(task.destinations()).copied()));
            tries.sort_by_key(|&place| std::cmp::Reverse(nearest(place)));
            let passable = map.size().positions().filter(|&place| map.is_passable(place));
            movers.push(Position::default());
            tries.into_iter().chain(task.destinations().iter().copied()).chain(passable).find(|&place| {
                movers[index] = place;
                task.is_free(&movers, index)
            })?;
        }
        Some(movers)
    }

    /// The movers with one of them elsewhere: anywhere or nearby, and ever nearer as the `heat` falls.
    fn moved(&mut self, from: &Found, heat: f64) -> Option<Vec<Position>> {
        let (task, map, chance) = (self.task, self.task.land.map, &mut self.chance);
        let index = if chance.happens(0.3) { from.poorest } else { chance.below(from.movers.len()) };
        let spacing = (self.walk.passable() as f64 / from.movers.len() as f64).sqrt().min(40.0);
        let reach = 1 + (spacing * (0.1 + 0.5 * heat) * chance.fraction()) as i32;
        let mut movers = from.movers.clone();
        let jumps = task.choices.is_some() || self.surprise.is_empty() && chance.happens(0.5 * heat * heat);
        movers[index] = if jumps {
            *chance.pick(task.destinations())?
        } else {
            let Cell { row, column } = from.movers[index].into();
            let mut offset = || chance.between(-reach, reach) as isize;
            let mut nearby =
                (0..10).filter_map(|_| map.topology().wrapped(Cell::new(row + offset(), column + offset())));
            nearby.find(|&place| place != from.movers[index] && map.is_passable(place))?
        };
        task.is_free(&movers, index).then_some(movers)
    }

    fn judge(&mut self, movers: Vec<Position>) -> Found {
        let (task, starts) = (self.task, self.task.all_starts(&movers));
        let mut holdings = task.land.holdings(&mut self.walk, &starts);
        for (holding, factor) in holdings.iter_mut().zip(&self.surprise) {
            (holding.worth, holding.room, holding.site) =
                (holding.worth * factor, holding.room * factor, holding.site * factor);
        }
        let worth_of = |mover: usize| holdings[task.fixed.len() + mover * (task.twins.len() + 1)].worth;
        let poorest = (0..movers.len()).min_by(|&a, &b| worth_of(a).total_cmp(&worth_of(b))).unwrap_or(0);
        Found { cost: task.land.cost(&starts, &holdings), movers, poorest }
    }
}

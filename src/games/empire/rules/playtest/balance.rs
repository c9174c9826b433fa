//! Changing resources until the bots win about equally often from every start.
//!
//! Each start has a ladder of changes near it: upwards they add wealth, and downwards they take it away.
//! After each round of games, the starts that won too little climb and those that won too much descend.

use std::sync::Arc;

use super::results::Results;
use super::run::{Playtest, PlaytestOptions};
use crate::analysis::percent;
use crate::analysis::starts::Walk;
use crate::base::text::listed;
use crate::base::{Chance, Config, Progress, Report};
use crate::games::empire::rules::Currencies;
use crate::generator;
use crate::grid::Position;
use crate::world::{Map, Tile};

/// A round of at least this many games for each start ends the search if no share is further from even than this part of it.
const ENOUGH_GAMES: usize = 48;
const NEAR_ENOUGH: f64 = 0.18;

/// A share that is further from even than this part of it is a shortfall: among four, one outside 15 to 35%.
const TOLERANCE: f64 = 0.4;

/// Tiles further from a start than this stay as they are.
const MOST_STEPS: u32 = 14;

/// How many rungs a start moves for each doubling that its wins are off, at first.
const FIRST_STRIDE: f64 = 3.0;

/// The map that balancing by playtest arrived at.
pub struct Rebalanced {
    pub map: Map,
    /// The tiles whose resources changed, in reading order.
    pub changed: Vec<Position>,
    /// Games on the new map, with seeds that the search never used. They have all been played.
    pub playtest: Playtest,
}

impl Rebalanced {
    /// Which starts are still far from an even share of the wins, if any are.
    pub fn shortfall(&self) -> Option<String> {
        let results = self.playtest.results();
        let even = results.even_share();
        let far = results.starts().into_iter().filter(|start| (start.share - even).abs() > TOLERANCE * even);
        let far = Vec::from_iter(far.map(|start| format!("{} wins {}", start.name, percent(start.share))));
        let remedy = "Try another seed, let the starts move, or change the land.";
        (!far.is_empty()).then(|| format!("the wins are not even yet: {}. {remedy}", listed(&far, "and")))
    }
}

/// Changes resources near the starts of `map`, never terrain or starts. A symmetric map stays symmetric.
pub fn balance(map: &Map, seed: u64, config: &Config, progress: &Progress) -> Result<Rebalanced, Report> {
    Effort::USUAL.balance(map, seed, config, progress)
}

/// How many games to play for each start.
pub struct Effort {
    /// In each round of the search.
    pub rounds: &'static [usize],
    /// In the check of its result.
    pub check: usize,
}

impl Effort {
    /// The early rounds only need to find the way.
    const USUAL: Self =
        Self { rounds: &[12, 12, 12, 16, 16, 24, 24, 32, 32, 48, 48, 64, 64, 80], check: 100 };

    /// [`balance`] with this effort.
    pub fn balance(
        &self,
        map: &Map,
        seed: u64,
        config: &Config,
        progress: &Progress,
    ) -> Result<Rebalanced, Report> {
        let Self { rounds, check: check_games } = *self;
        let (players, mut seeds) = (map.markers().starts.len(), Chance::new(seed));
        let all_games = (rounds.iter().sum::<usize>() + check_games) * players;
        let mut play = |map: &Map, games: usize, before: usize| -> Result<(Playtest, Arc<Results>), Report> {
            let options =
                PlaytestOptions { games: (games * players).max(1), turns: None, seed: seeds.bits() >> 34 };
            let playtest = Playtest::new(map, options, config)?;
            let report = |ended| progress.report(before * players + ended, all_games);
            let results = playtest.run_on(rayon::current_num_threads(), progress, report)?;
            Ok((playtest, results))
        };

        Playtest::new(map, PlaytestOptions::new(seed), config)?;
        let mut ladders = Ladder::of_each_start(map, config)?;
        let mut adjusted = map.clone();
        for (round, &games) in rounds.iter().enumerate() {
            let (_, results) = play(&adjusted, games, rounds[..round].iter().sum())?;
            let wins = Vec::from_iter(results.starts().iter().map(|start| start.wins as f64));
            let even = results.even_share() * results.games().len() as f64;
            let is_near = wins.iter().all(|wins| (wins - even).abs() <= NEAR_ENOUGH * even);
            if is_near && games >= ENOUGH_GAMES {
                break;
            }
            for ladder in &mut ladders {
                let mean =
                    ladder.starts.iter().map(|&start| wins[start]).sum::<f64>() / ladder.starts.len() as f64;
                ladder.step(mean, even);
            }
            adjusted = map.clone();
            ladders.iter().for_each(|ladder| ladder.apply(&mut adjusted));
        }
        let (playtest, _) = play(&adjusted, check_games, rounds.iter().sum())?;
        let changed =
            map.size().positions().filter(|&position| adjusted[position] != map[position]).collect();
        Ok(Rebalanced { map: adjusted, changed, playtest })
    }
}

/// A tile and its twins, and what they become.
struct Change {
    positions: Vec<Position>,
    tile: Tile,
}

/// The changes that can be made for one start and its twins, the nearest first.
struct Ladder {
    starts: Vec<usize>,
    up: Vec<Change>,
    down: Vec<Change>,
    /// How many of the changes are made: from `up` if it is positive, and else from `down`.
    rung: f64,
    stride: f64,
    last_move: f64,
}

impl Ladder {
    fn of_each_start(map: &Map, config: &Config) -> Result<Vec<Self>, Report> {
        let (starts, symmetry, rules) =
            (map.markers().start_positions(), generator::symmetry_of(map), map.rules());
        let twins = |position| Vec::from_iter(symmetry.twins(map.size(), position).chain([position]));
        // Starts that are not twins can be evened out only by giving up the symmetry.
        let keeps_symmetry =
            starts.iter().all(|&start| twins(start).iter().all(|twin| starts.contains(twin)));
        let twins = |position| if keeps_symmetry { twins(position) } else { vec![position] };
        let worth = |tile: Tile| {
            let yields = Currencies::of(rules).split(rules.wealth_of(tile));
            3 * yields.food + 3 * yields.money + yields.other
        };
        let mut walk = Walk::new(map);
        walk.spread(&starts, MOST_STEPS);

        let mut ladders: Vec<Self> = Vec::new();
        for (index, &start) in starts.iter().enumerate() {
            if ladders.iter().any(|ladder| ladder.starts.contains(&index)) {
                continue;
            }
            let own = walk.reached().filter(|tile| tile.owner == Some(index));
            let positions = Vec::from_iter(own.map(|tile| tile.position));
            let tiles = Vec::from_iter(positions.iter().map(|&position| map[position]));
            let (mut up, mut down) = (Vec::new(), Vec::new());
            for (&position, options) in positions.iter().zip(generator::alternatives(&tiles, rules, config)?)
            {
                let change = |&tile: &Tile| Change { positions: twins(position), tile };
                let before = worth(map[position]);
                let richest = options.iter().max_by_key(|&&tile| worth(tile));
                let bare = options.iter().min_by_key(|&&tile| (tile.resource_count(), worth(tile)));
                up.extend(richest.filter(|&&tile| worth(tile) > before).map(change));
                down.extend(bare.filter(|&&tile| worth(tile) < before).map(change));
            }
            let starts = (0..starts.len()).filter(|&other| twins(start).contains(&starts[other])).collect();
            ladders.push(Self { starts, up, down, rung: 0.0, stride: FIRST_STRIDE, last_move: 0.0 });
        }
        Ok(ladders)
    }

    /// Moves after a round with `wins`, where `even` were due. The stride grows until it overshoots.
    fn step(&mut self, wins: f64, even: f64) {
        let error = 2.0 * (even - wins) / (even + wins).max(1.0);
        let is_clear = (even - wins).abs() > 1.5 * even.sqrt();
        if error * self.last_move < 0.0 {
            self.stride *= 0.65;
        } else if is_clear && self.last_move != 0.0 {
            self.stride *= 1.3;
        }
        self.last_move = error * self.stride;
        self.rung = (self.rung + self.last_move).clamp(-(self.down.len() as f64), self.up.len() as f64);
    }

    fn apply(&self, map: &mut Map) {
        let changes = if self.rung > 0.0 { &self.up } else { &self.down };
        for change in &changes[..self.rung.abs().round() as usize] {
            for position in &change.positions {
                map.row_mut(position.row)[position.column] = change.tile;
            }
        }
    }
}

//! Changing resources until the bots win about equally often from every start.
//!
//! After each round of games, the starts that won too little climb their [`Ladder`], and the others descend theirs.

use super::ladder::Ladder;
use super::results::Results;
use super::run::{Playtest, PlaytestOptions};
use crate::analysis::percent;
use crate::base::text::listed;
use crate::base::{Chance, Config, Progress, Report};
use crate::grid::Position;
use crate::world::Map;

/// Only a map that was played this often for each start can be the result.
const ENOUGH_GAMES: usize = 80;

/// As parts of an even share: how near ends the search, and how far is a shortfall. Among four, that is outside 15 to 35%.
const NEAR_ENOUGH: f64 = 0.14;
const TOLERANCE: f64 = 0.4;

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
        let remedy = "Balance the result again, place the starts afresh, or change the land.";
        (!far.is_empty()).then(|| format!("the wins are not even yet: {}. {remedy}", listed(&far, "and")))
    }
}

/// Changes resources near the starts of `map`, never terrain or starts. Twins stay twins.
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
    /// The first round is long enough to leave a fair map alone. The next ones only need to find the way.
    const USUAL: Self = Self {
        rounds: &[80, 12, 12, 12, 16, 16, 16, 24, 24, 32, 32, 48, 48, 80, 80, 80, 100, 100],
        check: 100,
    };

    /// [`balance`] with this effort.
    pub fn balance(
        &self,
        map: &Map,
        seed: u64,
        config: &Config,
        progress: &Progress,
    ) -> Result<Rebalanced, Report> {
        Playtest::new(map, PlaytestOptions::new(seed), config)?;
        let (players, mut chance) = (map.markers().starts.len(), Chance::new(seed));
        let mut ladders = Ladder::all(map, config, &mut chance)?;
        let searched: usize = self.rounds.iter().sum();
        let mut play = |map: &Map, games: usize, earlier: usize| -> Result<Playtest, Report> {
            // The seed of the check is shown, so it is a short one.
            let seed = chance.below(1_000_000_000) as u64;
            let playtest =
                Playtest::new(map, PlaytestOptions { games: games * players, turns: None, seed }, config)?;
            let report =
                |ended| progress.report(earlier * players + ended, (searched + self.check) * players);
            playtest.run_on(rayon::current_num_threads(), progress, report)?;
            Ok(playtest)
        };

        let (mut adjusted, mut best) = (map.clone(), None);
        for (round, &games) in self.rounds.iter().enumerate() {
            let results = play(&adjusted, games, self.rounds[..round].iter().sum())?.results();
            let gap = widest_gap(&results);
            if games >= ENOUGH_GAMES && best.as_ref().is_none_or(|(least, _)| gap < *least) {
                best = Some((gap, adjusted.clone()));
                if gap <= NEAR_ENOUGH {
                    break;
                }
            }
            let wins = Vec::from_iter(results.starts().iter().map(|start| start.wins));
            adjusted = map.clone();
            for ladder in &mut ladders {
                ladder.step(&wins, results.even_share() * results.games().len() as f64);
                ladder.apply(&mut adjusted);
            }
        }
        // One more change can move a bot's first city, so a map that was played is safer than the next guess.
        let adjusted = best.map_or(adjusted, |(_, map)| map);
        let playtest = play(&adjusted, self.check, searched)?;
        let changed =
            map.size().positions().filter(|&position| adjusted[position] != map[position]).collect();
        Ok(Rebalanced { map: adjusted, changed, playtest })
    }
}

/// How far the least even start is from an even share, as a part of that share.
fn widest_gap(results: &Results) -> f64 {
    let even = results.even_share();
    results.starts().iter().map(|start| (start.share - even).abs() / even).fold(0.0, f64::max)
}

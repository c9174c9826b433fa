//! What the games of a playtest add up to.

use super::{GameResult, JudgeKind, Series, Tally, luck};
use crate::analysis::percent;
use crate::base::text::grouped;
use crate::grid::Position;
use crate::world::Markers;

/// With fewer whole rounds than this, luck is measured game by game, which overstates it.
const LEAST_ROUNDS: usize = 4;

/// How one game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Its place in the series, from 0.
    pub number: usize,
    /// For each start.
    pub scores: Vec<f64>,
    /// The starts that won. A draw has none.
    pub winners: Vec<usize>,
}

/// How a start or a team has fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub wins: usize,
    /// Of all the games, draws included, from 0 to 1.
    pub share: f64,
    /// Wilson's 95% interval of the share.
    pub interval: [f64; 2],
    /// The mean at the end of a game. A team's is the sum of its starts'.
    pub score: f64,
}

/// The games that have ended. The order in which they did makes no difference.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    judge: JudgeKind,
    round: usize,
    /// [`Series::doubt`].
    pub(super) doubt: Option<f64>,
    /// The starts of each of [`Markers::sides`].
    sides: Vec<Vec<usize>>,
    games: Vec<Outcome>,
    tallies: Vec<Tally>,
}

impl Results {
    pub(super) fn new(markers: &Markers, judge: JudgeKind, series: &dyn Series) -> Self {
        let sides = markers.sides().into_iter().map(|side| side.members).collect();
        Self {
            judge,
            round: series.round(),
            doubt: series.doubt(),
            sides,
            games: Vec::new(),
            tallies: vec![Tally::default(); markers.starts.len()],
        }
    }

    pub(super) fn add(&mut self, number: usize, GameResult { scores, winners, stories }: GameResult) {
        let place = self.games.partition_point(|earlier| earlier.number < number);
        self.games.insert(place, Outcome { number, scores, winners });
        self.tallies.iter_mut().zip(&stories).for_each(|(tally, story)| tally.add(story));
    }

    /// The numbers below `games` that have not been played.
    pub(super) fn missing(&self, games: usize) -> Vec<usize> {
        (0..games)
            .filter(|number| self.games.binary_search_by_key(number, |game| game.number).is_err())
            .collect()
    }

    /// Whose games they are.
    pub fn judge(&self) -> JudgeKind {
        self.judge
    }

    /// Each game, in the order of their numbers.
    pub fn games(&self) -> &[Outcome] {
        &self.games
    }

    /// What happened to each start.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The starts of each side: a team, or a start that is in none.
    pub fn members(&self) -> &[Vec<usize>] {
        &self.sides
    }

    /// The games that nobody won.
    pub fn draws(&self) -> usize {
        self.games.iter().filter(|game| game.winners.is_empty()).count()
    }

    /// The share of all games that each side would win on a fair map. Draws lower it.
    pub fn even_share(&self) -> f64 {
        (1.0 - self.draws() as f64 / self.games.len().max(1) as f64) / self.sides.len() as f64
    }

    /// The record of each start, in the map's order.
    pub fn starts(&self) -> Vec<Record> {
        (0..self.tallies.len()).map(|start| self.record(&[start])).collect()
    }

    /// The record of each side.
    pub fn sides(&self) -> Vec<Record> {
        self.sides.iter().map(|members| self.record(members)).collect()
    }

    fn record(&self, members: &[usize]) -> Record {
        let games = self.games.len();
        let wins =
            self.games.iter().filter(|game| members.iter().any(|start| game.winners.contains(start))).count();
        let per_game = |sum: f64| sum / games.max(1) as f64;
        let (share, score) = (per_game(wins as f64), per_game(total(&self.games, members)));
        Record { wins, share, interval: luck::wilson(wins, games), score }
    }

    /// The weakest side's mean score over the strongest's. It is 1 if none scored.
    pub fn fairness(&self) -> f64 {
        let scores = Vec::from_iter(self.sides().iter().map(|side| side.score));
        let (least, most) =
            (scores.iter().copied().fold(f64::MAX, f64::min), scores.iter().copied().fold(0.0, f64::max));
        if most > 0.0 { least.max(0.0) / most } else { 1.0 }
    }

    /// The standard error of a side's mean score, as a share of the mean of all sides.
    pub fn error(&self) -> f64 {
        if let Some(doubt) = self.doubt {
            // A forecast says the same however often it is asked.
            return if self.judge == JudgeKind::Forecast { 0.0 } else { doubt };
        }
        let rounds = self.games.chunk_by(|a, b| a.number / self.round == b.number / self.round);
        let rounds = Vec::from_iter(rounds.filter(|games| games.len() == self.round));
        let units = if rounds.len() < LEAST_ROUNDS { self.games.chunks(1).collect() } else { rounds };
        let totals =
            |games: &[Outcome]| Vec::from_iter(self.sides.iter().map(|members| total(games, members)));
        luck::standard_error(&Vec::from_iter(units.into_iter().map(totals)))
    }

    /// The start that held `position` at the end of most games, and in what share of all games. A tie has none.
    pub fn usual_holder(&self, position: Position) -> Option<(usize, f64)> {
        let most = self.tallies.iter().map(|tally| tally.held(position)).max()?;
        let mut holders = (0..self.tallies.len()).filter(|&start| self.tallies[start].held(position) == most);
        let holder = holders.next().filter(|_| holders.next().is_none())?;
        Some((holder, f64::from(most) / self.games.len() as f64))
    }

    /// A heading, and a row for each team and each start of `markers`, which are those that played.
    pub fn table(&self, markers: &Markers) -> Vec<Vec<String>> {
        let heading = ["Start", "Wins", "Share", "95% interval", "Mean score"].map(str::to_owned).to_vec();
        let row = |name: String, Record { wins, share, interval: [least, most], score }| {
            let interval = format!("{:.0}% to {:.0}%", 100.0 * least, 100.0 * most);
            vec![name, grouped(wins), percent(share), interval, format!("{score:.1}")]
        };
        let teams = markers.sides().into_iter().zip(self.sides()).filter(|(side, _)| side.members.len() > 1);
        let teams = teams.map(|(team, record)| row(team.name().to_owned(), record));
        let starts = self
            .starts()
            .into_iter()
            .enumerate()
            .map(|(start, record)| row(markers.start_name(start), record));
        std::iter::once(heading).chain(teams).chain(starts).collect()
    }
}

fn total(games: &[Outcome], members: &[usize]) -> f64 {
    games.iter().flat_map(|game| members.iter().map(|&start| game.scores[start])).sum()
}

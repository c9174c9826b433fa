//! What the games of a playtest add up to.

use std::cmp::Ordering;

use crate::analysis::percent;
use crate::base::text::{counted, grouped, listed};
use crate::games::empire::rules::{Ending, Game, PlayerId, Setup};
use crate::grid::{Grid, Position};

/// What to say beside any result.
pub const CAVEAT: &str = "This is how Empire's bots fare. People, and other games, may fare otherwise.";

/// The normal quantile of a two-sided 95% interval.
const Z_95: f64 = 1.959_963_984_540_054;

/// The quantile by which one of 2 to 8 starts is singled out. The 5% are divided among the starts (Bonferroni),
/// so a fair map is called unfair about one time in twenty, however many it has. Two starts make only one test.
const Z_AMONG: [f64; 7] = [Z_95, 2.3940, 2.4977, 2.5758, 2.6383, 2.6901, 2.7344];

/// With fewer wins than this to expect from each start, the quantiles above are not to be trusted.
const LEAST_EXPECTED_WINS: usize = 5;

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// For [`Playtest::setup`](super::Playtest::setup), from 0.
    pub number: usize,
    pub ending: Ending,
    /// The turn in which it ended.
    pub turns: u32,
    /// For each start.
    pub scores: Vec<i64>,
}

/// How one start has fared.
#[derive(Clone, Debug, PartialEq)]
pub struct StartResult {
    pub name: String,
    pub wins: usize,
    /// Of all the games, draws included, from 0 to 1.
    pub share: f64,
    /// Wilson's 95% interval of the share.
    pub interval: [f64; 2],
    /// The mean at the end of a game.
    pub score: f64,
    /// Whether it wins more or less than an even share by more than chance explains. `Equal` if it does neither.
    pub advantage: Ordering,
}

/// The games that have ended. The order in which they did makes no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    names: Vec<String>,
    turns: u32,
    games: Vec<GameResult>,
    /// For each start, in how many games it held each tile at the end.
    held: Vec<Grid<u32>>,
    fights: Grid<u32>,
}

impl Results {
    pub(super) fn new(setup: &Setup) -> Self {
        let counts = Grid::filled(setup.map().size(), 0);
        Self {
            names: setup.seats().iter().map(|seat| seat.name.clone()).collect(),
            turns: setup.turns,
            games: Vec::new(),
            held: vec![counts.clone(); setup.seats().len()],
            fights: counts,
        }
    }

    pub(super) fn add(&mut self, number: usize, game: &Game, fights: &[Position]) {
        let scores = game.player_ids().map(|player| game.score(player).total()).collect();
        let result =
            GameResult { number, ending: game.ending().unwrap_or(Ending::Draw), turns: game.turn(), scores };
        self.games.insert(self.games.partition_point(|earlier| earlier.number < number), result);
        for city in game.cities() {
            for &tile in city.tiles.iter().chain([&city.position]) {
                self.held[city.owner.index()][tile] += 1;
            }
        }
        for &tile in fights {
            self.fights[tile] += 1;
        }
    }

    /// Each game, in the order of their numbers.
    pub fn games(&self) -> &[GameResult] {
        &self.games
    }

    /// The turn limit.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The games that nobody won.
    pub fn draws(&self) -> usize {
        self.games.iter().filter(|game| game.ending == Ending::Draw).count()
    }

    /// The share of all games that each start would win on a fair map. Draws lower it.
    pub fn even_share(&self) -> f64 {
        let decided =
            if self.games.is_empty() { 1.0 } else { 1.0 - self.draws() as f64 / self.games.len() as f64 };
        decided / self.names.len() as f64
    }

    /// The figures of each start, in the map's order.
    pub fn starts(&self) -> Vec<StartResult> {
        let (games, players) = (self.games.len(), self.names.len());
        let (decided, even) = (games - self.draws(), 1.0 / players as f64);
        let start = |(index, name): (usize, &String)| {
            let wins =
                self.games.iter().filter(|game| game.ending.winner() == Some(PlayerId(index as u8))).count();
            let points: i64 = self.games.iter().map(|game| game.scores[index]).sum();
            let advantage = match wilson(wins, decided, Z_AMONG[players - 2]) {
                _ if !self.can_tell() => Ordering::Equal,
                [least, _] if least > even => Ordering::Greater,
                [_, most] if most < even => Ordering::Less,
                _ => Ordering::Equal,
            };
            StartResult {
                name: name.clone(),
                wins,
                share: wins as f64 / games.max(1) as f64,
                interval: wilson(wins, games, Z_95),
                score: points as f64 / games.max(1) as f64,
                advantage,
            }
        };
        self.names.iter().enumerate().map(start).collect()
    }

    fn can_tell(&self) -> bool {
        self.games.len() - self.draws() >= LEAST_EXPECTED_WINS * self.names.len()
    }

    /// In a sentence or two, which starts have a real advantage or handicap, or how large a one may yet be hidden.
    pub fn verdict(&self) -> String {
        let (starts, games) = (self.starts(), counted(self.games.len(), "game"));
        if !self.can_tell() {
            let needed = LEAST_EXPECTED_WINS * starts.len();
            let decided = counted(self.games.len() - self.draws(), "game");
            return format!(
                "Too few games to tell: {decided} had a winner, and a verdict takes at least {needed}."
            );
        }
        let even = whole_percent(self.even_share());
        let clause = |side: Ordering, one: &str, several: &str| {
            let named = starts.iter().filter(|start| start.advantage == side);
            let names =
                Vec::from_iter(named.map(|start| format!("{} ({})", start.name, whole_percent(start.share))));
            let verb = if names.len() == 1 { one } else { several };
            (!names.is_empty()).then(|| format!("{} {verb}", listed(&names, "and")))
        };
        let ahead = clause(Ordering::Greater, "has a real advantage", "have a real advantage");
        let behind = clause(Ordering::Less, "has a real handicap", "have a real handicap");
        let findings = Vec::from_iter(ahead.into_iter().chain(behind));
        if !findings.is_empty() {
            let findings = findings.join("; ");
            return format!(
                "Uneven: {findings}. Chance does not explain such a gap from an even {even} in {games}."
            );
        }
        let least = whole_percent(starts.iter().map(|start| start.interval[0]).fold(1.0, f64::min));
        let most = whole_percent(starts.iter().map(|start| start.interval[1]).fold(0.0, f64::max));
        format!(
            "No advantage shows in {games}: chance can explain every gap from an even {even}. \
             The true shares may still lie anywhere from {least} to {most}."
        )
    }

    /// A heading and a row for each start.
    pub fn table(&self) -> Vec<Vec<String>> {
        let heading = ["Start", "Wins", "Share", "95% interval", "Mean score"].map(str::to_owned).to_vec();
        let row = |StartResult { name, wins, share, interval: [least, most], score, .. }| {
            let interval = format!("{} to {}", whole_percent(least), whole_percent(most));
            vec![name, grouped(wins), percent(share), interval, format!("{score:.1}")]
        };
        std::iter::once(heading).chain(self.starts().into_iter().map(row)).collect()
    }

    /// The start that held `position` at the end of most games, and in what share of all games. A tie has none.
    pub fn usual_holder(&self, position: Position) -> Option<(PlayerId, f64)> {
        let most = self.held.iter().filter_map(|held| held.get(position).copied()).max()?;
        let mut holders = (0..self.held.len()).filter(|&start| self.held[start][position] == most);
        let holder = holders.next().filter(|_| holders.next().is_none())?;
        Some((PlayerId(holder as u8), f64::from(most) / self.games.len() as f64))
    }

    /// For each tile, how many attacks were made on it in all the games together.
    pub fn fights(&self) -> &Grid<u32> {
        &self.fights
    }
}

fn whole_percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// Wilson's score interval for `successes` in `trials`, at the normal quantile `z`.
fn wilson(successes: usize, trials: usize, z: f64) -> [f64; 2] {
    let (hits, all) = (successes as f64, trials as f64);
    let centre = (hits + z * z / 2.0) / (all + z * z);
    let spread = z * (hits * (all - hits) / all.max(1.0) + z * z / 4.0).sqrt() / (all + z * z);
    // Rounding must not leave a share of 0 or 1 outside its own interval.
    [
        if successes == 0 { 0.0 } else { centre - spread },
        if successes == trials { 1.0 } else { centre + spread },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(wins: &[usize], draws: usize) -> Results {
        let winners = wins
            .iter()
            .enumerate()
            .flat_map(|(start, &wins)| vec![Ending::Score(PlayerId(start as u8)); wins]);
        let game = |(number, ending)| GameResult { number, ending, turns: 1, scores: vec![0; wins.len()] };
        Results {
            names: ["Red", "Blue", "Green", "Grey"][..wins.len()].iter().map(ToString::to_string).collect(),
            turns: 1,
            games: winners.chain(vec![Ending::Draw; draws]).enumerate().map(game).collect(),
            held: Vec::new(),
            fights: Grid::filled(crate::grid::Size::new(1, 1), 0),
        }
    }

    #[test]
    fn intervals_are_wilsons() {
        let rounded =
            |successes, trials| wilson(successes, trials, Z_95).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(52, 200), [0.2041, 0.3249]);
        assert_eq!(rounded(0, 20), [0.0, 0.1611]);
        assert_eq!(rounded(20, 20), [0.8389, 1.0]);
        assert_eq!(rounded(0, 0), [0.0, 1.0]);
    }

    #[test]
    fn the_verdict_tells_an_advantage_from_chance() {
        assert_eq!(
            results(&[90, 50, 45, 15], 0).verdict(),
            "Uneven: Red (45%) has a real advantage; Grey (8%) has a real handicap. \
             Chance does not explain such a gap from an even 25% in 200 games."
        );
        // Red's own interval leaves out 25%, but among four starts one such is no surprise.
        let close = results(&[63, 47, 45, 45], 0);
        assert!(close.starts()[0].interval[0] > 0.25);
        assert!(close.verdict().starts_with("No advantage shows in 200 games"));
        assert!(close.verdict().ends_with("from 17% to 38%."), "{}", close.verdict());
        assert!(results(&[4, 0, 0, 0], 0).verdict().starts_with("Too few games to tell"));
    }

    #[test]
    fn draws_are_nobodys_handicap() {
        let drawn = results(&[50, 50], 100);
        assert_eq!((drawn.even_share(), drawn.starts()[0].advantage), (0.25, Ordering::Equal));
    }
}

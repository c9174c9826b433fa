//! A map's fairness, in words and as a line of its file.

use std::fmt;

use super::digest::digest;
use super::{JudgeKind, Results, luck};
use crate::base::text::counted;
use crate::world::{Map, Markers};

/// The least fairness that is called fair, and nearly fair.
const FAIR: f64 = 0.9;
const NEARLY_FAIR: f64 = 0.8;

/// A range wider than this says nothing, unless all of it is uneven.
const WIDEST_RANGE: f64 = 0.2;

/// On a fair map, every side wins between these multiples of an even share.
const EVEN_WINS: [f64; 2] = [0.5, 1.5];

/// The last word of the marker of a verdict that closed a balancing.
const BALANCED: &str = "balanced";

/// A verdict in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Fair,
    NearlyFair,
    Uneven,
    /// Too few games have been played.
    Unsure,
    /// No game was played, so no word is earned.
    Forecast,
}

impl Grade {
    /// The word.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fair => "Fair",
            Self::NearlyFair => "Nearly fair",
            Self::Uneven => "Uneven",
            Self::Unsure => "Too early to tell",
            Self::Forecast => "Forecast",
        }
    }
}

/// What a judge found. It displays as the text of a `#@verdict` marker.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub judge: JudgeKind,
    /// The weakest side's mean score over the strongest's.
    pub fairness: f64,
    /// Where the true fairness lies, 19 times in 20.
    pub range: [f64; 2],
    pub games: usize,
    pub seed: u64,
    /// Each start's mean score.
    pub scores: Vec<f64>,
    /// Each start's share of the games won, as a multiple of an even share.
    pub wins: Vec<f64>,
    /// Whether it closed a balancing.
    pub is_balanced: bool,
    digest: u32,
}

impl Verdict {
    /// What `results` say, if they have a game. The figures are rounded as a file has them.
    pub(super) fn of(results: &Results, seed: u64, digest: u32) -> Option<Self> {
        let (starts, found) = (results.starts(), results.fairness());
        let (fairness, range) = match results.doubt.filter(|_| results.judge() == JudgeKind::Forecast) {
            Some(doubt) => luck::forecast(
                &Vec::from_iter(starts.iter().map(|start| start.score)),
                results.members(),
                doubt,
            ),
            None => (found, luck::range(found, results.error(), results.members().len())),
        };
        let rounded = |figure: f64| (figure * 1e4).round() / 1e4;
        let wins = |share: f64| if results.even_share() > 0.0 { share / results.even_share() } else { 1.0 };
        (!results.games().is_empty()).then(|| Self {
            judge: results.judge(),
            fairness: rounded(fairness),
            range: range.map(rounded),
            games: results.games().len(),
            seed,
            scores: starts.iter().map(|start| (start.score * 10.0).round() / 10.0).collect(),
            wins: starts.iter().map(|start| (wins(start.share) * 100.0).round() / 100.0).collect(),
            is_balanced: false,
            digest,
        })
    }

    /// The verdict in the file of `map`, if it has one that can be read. It may be stale.
    pub fn stored(map: &Map) -> Option<Self> {
        let mut words = map.markers().verdict.as_deref()?.split_whitespace();
        let judge =
            words.next().and_then(|word| JudgeKind::ALL.into_iter().find(|kind| kind.word() == word))?;
        let field = |name: &str| words.clone().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
        let figures = |name: &str| -> Option<Vec<f64>> {
            field(name)?
                .split('/')
                .map(|figure| figure.parse().ok().filter(|figure: &f64| figure.is_finite()))
                .collect()
        };
        Some(Self {
            judge,
            fairness: figures("fairness")?.pop().filter(|fairness| (0.0..=1.0).contains(fairness))?,
            range: figures("range")?.try_into().ok()?,
            games: field("games")?.parse().ok()?,
            seed: field("seed")?.parse().ok()?,
            scores: figures("scores")?,
            wins: figures("wins")?,
            is_balanced: words.clone().any(|word| word == BALANCED),
            digest: u32::from_str_radix(field("digest")?, 16).ok()?,
        })
    }

    /// `map` with this verdict in place of any other.
    pub fn stored_in(&self, map: &Map) -> Map {
        let mut markers = Markers::clone(map.markers());
        markers.verdict = Some(self.to_string());
        map.clone().with_markers(markers)
    }

    /// Whether it was found on the tiles, starts and rules of `map`, by a judge with these `figures`.
    pub(super) fn is_of(&self, map: &Map, figures: &str) -> bool {
        let starts = map.markers().starts.len();
        self.scores.len() == starts && self.wins.len() == starts && self.digest == digest(map, figures)
    }

    /// Whether `other` was found on the same map by the same judge.
    pub fn is_of_the_same_map(&self, other: &Self) -> bool {
        self.digest == other.digest
    }

    /// The verdict in a word.
    pub fn grade(&self) -> Grade {
        let [least, most] = self.range;
        match self.fairness {
            _ if self.judge == JudgeKind::Forecast => Grade::Forecast,
            _ if most - least > WIDEST_RANGE && most >= NEARLY_FAIR => Grade::Unsure,
            FAIR.. if self.wins.iter().all(|wins| (EVEN_WINS[0]..=EVEN_WINS[1]).contains(wins)) => {
                Grade::Fair
            }
            NEARLY_FAIR.. => Grade::NearlyFair,
            _ => Grade::Uneven,
        }
    }

    /// "Fair in Empire: 93%".
    pub fn headline(&self) -> String {
        let joint = if self.judge == JudgeKind::Forecast { "for" } else { "in" };
        format!("{} {joint} {}: {}", self.grade().name(), self.judge.game(), whole_percent(self.fairness))
    }

    /// What the figure means and how sure it is, in a sentence or two.
    pub fn explanation(&self, has_teams: bool) -> String {
        let (side, figure) = (if has_teams { "team" } else { "start" }, whole_percent(self.fairness));
        let [least, most] = self.range.map(whole_percent);
        if self.judge == JudgeKind::Forecast {
            return format!(
                "A model of real games expects the weakest {side} to score {figure} of the strongest's. \
                 Its error on other maps leaves {least} to {most}."
            );
        }
        let games = counted(self.games, "game");
        let wins = if self.fairness >= FAIR && self.grade() == Grade::NearlyFair {
            " The wins are less even."
        } else {
            ""
        };
        format!(
            "In {games} of bots, the weakest {side} scored {figure} of the strongest's; luck leaves {least} to {most}.{wins}"
        )
    }

    /// The headline and the explanation, for a verdict on `map`.
    pub fn sentences(&self, map: &Map) -> String {
        format!("{}. {}", self.headline(), self.explanation(!map.markers().teams.is_empty()))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { judge, fairness, games, seed, digest, .. } = self;
        let list = |figures: &[f64]| Vec::from_iter(figures.iter().map(f64::to_string)).join("/");
        let [range, scores, wins] = [&self.range[..], &self.scores, &self.wins].map(list);
        write!(f, "{} fairness={fairness} range={range} games={games} seed={seed} ", judge.word())?;
        write!(f, "scores={scores} wins={wins} digest={digest:08x}")?;
        if self.is_balanced { write!(f, " {BALANCED}") } else { Ok(()) }
    }
}

/// A fairness as it is shown. It is rounded down, so that it never reads as the grade above.
pub fn whole_percent(fairness: f64) -> String {
    format!("{}%", (100.0 * fairness + 1e-9).floor())
}

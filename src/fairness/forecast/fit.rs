//! Fitting the forecast to real games, and measuring it on worlds that were held out.

use std::fmt;

use super::Forecast;
use super::features::{Features, centred, is_civ2civ3};
use crate::base::Problem;
use crate::base::text::counted;
use crate::fairness::luck::mean;
use crate::world::Map;

/// Maps whose land and sea differ in fewer than this share of the tiles are versions of one world.
const SAME_WORLD: f64 = 0.08;

const LEAST_WORLDS: usize = 3;

/// Draws the weights a little towards 0, so that a feature which never varies gets none.
const RIDGE: f64 = 0.01;

/// A map, and each start's score in each of two or more games on it.
pub struct Played {
    pub map: Map,
    pub games: Vec<Vec<f64>>,
}

/// What was found. It displays as the text of `config/forecast.ron`.
pub struct Fit {
    pub(super) forecast: Forecast,
    pub(super) worlds: usize,
    maps: usize,
    games: usize,
    /// The median of the weakest start's mean score over the strongest's, luck included.
    ratio: f64,
    /// How far starts differ, in the terms of the forecast's error.
    pub(super) effect: f64,
    /// The error on these games of the weights that were in use.
    old_error: f64,
}

/// One map, as the fit sees it.
#[derive(Clone)]
struct Sample {
    world: usize,
    is_civ2civ3: bool,
    features: Vec<Features>,
    /// The mean logarithm of each start's score, less that of all.
    leads: Vec<f64>,
    /// The sum of the squares of the leads that luck alone would give.
    luck: f64,
    ratio: f64,
}

impl Fit {
    /// Fits the weights to `played`, and compares those `in_use`.
    pub fn new(played: &[Played], in_use: &Forecast) -> Result<Self, Problem> {
        let mut worlds: Vec<&Map> = Vec::new();
        let mut samples = Vec::new();
        for Played { map, games } in played {
            let world = worlds.iter().position(|other| is_same_world(map, other)).unwrap_or(worlds.len());
            worlds.extend((world == worlds.len()).then_some(map));
            samples.push(Sample::new(map, games, world));
        }
        if worlds.len() < LEAST_WORLDS {
            let found = counted(worlds.len(), "world");
            return Err(Problem::error(format!("has games on {found}, and a fit needs {LEAST_WORLDS}")));
        }
        let without = |world| least_squares(samples.iter().filter(|sample| sample.world != world));
        let held_out = Vec::from_iter((0..worlds.len()).map(without));
        // A ruleset that has no games gets the error of the other.
        let error_under = |is_civ2civ3: bool| {
            let own =
                Vec::from_iter(samples.iter().filter(|sample| sample.is_civ2civ3 == is_civ2civ3).cloned());
            error(if own.is_empty() { &samples } else { &own }, |world| held_out[world])
        };
        let mut ratios = Vec::from_iter(samples.iter().map(|sample| sample.ratio));
        ratios.sort_by(f64::total_cmp);
        Ok(Self {
            forecast: Forecast {
                error: error_under(false),
                civ2civ3_error: error_under(true),
                ..least_squares(samples.iter())
            },
            worlds: worlds.len(),
            maps: played.len(),
            games: played.iter().map(|map| map.games.len()).sum(),
            ratio: f64::midpoint(ratios[(ratios.len() - 1) / 2], ratios[ratios.len() / 2]),
            effect: error(&samples, |_| least_squares([].iter())),
            old_error: error(&samples, |_| *in_use),
        })
    }
}

impl Sample {
    fn new(map: &Map, games: &[Vec<f64>], world: usize) -> Self {
        let logs =
            Vec::from_iter(games.iter().map(|game| centred(game.iter().map(|score| score.max(1.0).ln()))));
        let means = |games: &[Vec<f64>]| {
            Vec::from_iter((0..games[0].len()).map(|start| mean(games.iter().map(|game| game[start]))))
        };
        let (leads, scores) = (means(&logs), means(games));
        let squares: f64 = logs
            .iter()
            .flat_map(|game| game.iter().zip(&leads))
            .map(|(log, lead)| (log - lead).powi(2))
            .sum();
        Self {
            world,
            is_civ2civ3: is_civ2civ3(map),
            features: Features::of(map),
            luck: squares / (games.len() * (games.len() - 1)) as f64,
            ratio: scores.iter().copied().fold(f64::MAX, f64::min)
                / scores.iter().copied().fold(1.0, f64::max),
            leads,
        }
    }
}

fn is_same_world(a: &Map, b: &Map) -> bool {
    let differs = |&at: &_| a.is_passable(at) != b.is_passable(at);
    a.size() == b.size()
        && (a.size().positions().filter(differs).count() as f64) < SAME_WORLD * a.size().cells() as f64
}

fn least_squares<'a>(samples: impl Iterator<Item = &'a Sample>) -> Forecast {
    let starts = Vec::from_iter(samples.flat_map(|sample| sample.features.iter().zip(&sample.leads)));
    let sum =
        |term: fn(&Features, f64) -> f64| starts.iter().map(|&(start, &lead)| term(start, lead)).sum::<f64>();
    let (ss, cc) = (RIDGE + sum(|it, _| it.surplus.powi(2)), RIDGE + sum(|it, _| it.crowding.powi(2)));
    let sc = sum(|it, _| it.surplus * it.crowding);
    let (sl, cl) = (sum(|it, lead| it.surplus * lead), sum(|it, lead| it.crowding * lead));
    let determinant = ss * cc - sc * sc;
    Forecast {
        surplus: (sl * cc - cl * sc) / determinant,
        crowding: (cl * ss - sl * sc) / determinant,
        error: 0.0,
        civ2civ3_error: 0.0,
    }
}

/// The standard deviation of what each world's `forecast` misses, with the luck of the games taken out.
fn error(samples: &[Sample], forecast: impl Fn(usize) -> Forecast) -> f64 {
    let missed = |sample: &Sample| {
        let starts = sample.features.iter().zip(&sample.leads);
        starts.map(|(&start, lead)| (lead - forecast(sample.world).lead(start)).powi(2)).sum::<f64>()
            - sample.luck
    };
    let freedom: usize = samples.iter().map(|sample| sample.leads.len() - 1).sum();
    (samples.iter().map(missed).sum::<f64>() / freedom as f64).max(0.0).sqrt()
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            forecast: Forecast { surplus, crowding, error, civ2civ3_error },
            worlds,
            maps,
            games,
            ratio,
            effect,
            old_error,
        } = self;
        writeln!(
            f,
            "// The forecast of Freeciv's games. `map4x fit` wrote it, from {games} games on {maps} maps of {worlds} worlds.
// On those maps the weakest start scored a median {ratio:.2} of the strongest, the start's effect was {effect:.3},
// and the weights that were in use had an error of {old_error:.3}.
(
    version: 1,

    // What a start's score gains, as a share, with its share of the surplus of the land, and with each close neighbour.
    surplus: {surplus:.3},
    crowding: {crowding:.3},

    // The start's effect that is left on worlds which were held out of the fit: under `classic`, and `civ2civ3`.
    error: {error:.3},
    civ2civ3_error: {civ2civ3_error:.3},
)"
        )
    }
}

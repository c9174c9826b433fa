//! Fitting the forecast to real games, and measuring it on worlds that were held out.
//!
//! Openings are cheap, so many of them weigh the features. The few whole games then say only how much the opening
//! counts, and what the land and the neighbours add later.

use std::fmt;

use super::features::Features;
use super::ground::Ground;
use super::model::{Forecast, Model};
use crate::base::Problem;
use crate::base::text::{counted, grouped};
use crate::fairness::luck::{mean, median};
use crate::world::Map;

/// Maps whose land and sea differ in fewer than this share of the tiles are versions of one world.
const SAME_WORLD: f64 = 0.08;

const LEAST_WORLDS: usize = 3;

/// Draws the weights a little towards 0, so that a feature which never varies gets none.
const RIDGE: f64 = 0.01;

/// How often each weight is set to suit the others.
const SWEEPS: usize = 1000;

/// A map, and each start's score in each game on it.
pub struct Played {
    pub map: Map,
    pub games: Vec<Vec<f64>>,
}

/// What was found. It displays as the text of `config/forecast.ron`.
pub struct Fit {
    pub(super) forecast: Forecast,
    pub(super) worlds: usize,
    games: usize,
    openings: usize,
    /// The median of the weakest start's mean score over the strongest's, luck included.
    ratio: f64,
    /// How far starts differ, in the terms of the forecast's error.
    pub(super) effect: f64,
    /// The error on these games of the weights that were in use.
    old_error: f64,
}

/// One map, as the fit sees it.
struct Sample {
    world: usize,
    is_civ2civ3: bool,
    /// Each start's features, and the mean logarithm of its score less that of all.
    starts: Vec<(Features, f64)>,
    /// The sum of the squares of those leads that luck alone would give.
    luck: f64,
    ratio: f64,
}

impl Fit {
    /// Fits the weights to `whole` games, two or more a map, and to `openings`. It compares the weights `in_use`.
    pub fn new(whole: &[Played], openings: &[Played], in_use: &Forecast) -> Result<Self, Problem> {
        let (mut worlds, mut samples) = (Vec::<&Map>::new(), Vec::new());
        for played in whole {
            let world =
                worlds.iter().position(|other| is_same_world(&played.map, other)).unwrap_or(worlds.len());
            worlds.extend((world == worlds.len()).then_some(&played.map));
            samples.push(Sample::new(played, world));
        }
        if worlds.len() < LEAST_WORLDS {
            let found = counted(worlds.len(), "world");
            return Err(Problem::error(format!("has games on {found}, and a fit needs {LEAST_WORLDS}")));
        }
        // A world that is held out must not come in by its opening.
        let openings =
            openings.iter().filter(|played| !worlds.iter().any(|world| is_same_world(&played.map, world)));
        let openings = Vec::from_iter(openings);
        let early = Vec::from_iter(openings.iter().map(|played| Sample::new(played, 0)));
        let early = Forecast::from_fn(|is_civ2civ3| {
            let own = early.iter().filter(|sample| sample.is_civ2civ3 == is_civ2civ3);
            let rows = own.flat_map(|sample| &sample.starts).map(|&(start, lead)| (start.figures(), lead));
            Model { weights: least_squares(rows).into(), error: 0.0 }
        });
        let without = |world| to_the_end(&early, samples.iter().filter(|sample| sample.world != world));
        let (held_out, fitted) =
            (Vec::from_iter((0..worlds.len()).map(without)), to_the_end(&early, samples.iter()));
        let forecast = Forecast::from_fn(|is_civ2civ3| {
            // A ruleset that has no games gets the error of the other.
            let has_games = samples.iter().any(|sample| sample.is_civ2civ3 == is_civ2civ3);
            let own = samples.iter().filter(|sample| sample.is_civ2civ3 == is_civ2civ3 || !has_games);
            Model { error: error(own, |world| held_out[world]), ..fitted.under(is_civ2civ3) }
        });
        Ok(Self {
            forecast,
            worlds: worlds.len(),
            games: whole.iter().map(|played| played.games.len()).sum(),
            openings: openings.iter().map(|played| played.games.len()).sum(),
            ratio: median(samples.iter().map(|sample| sample.ratio).collect()),
            effect: error(samples.iter(), |_| Forecast::default()),
            old_error: error(samples.iter(), |_| *in_use),
        })
    }
}

impl Sample {
    fn new(Played { map, games }: &Played, world: usize) -> Self {
        let centred_logs = |game: &Vec<f64>| {
            let logs = game.iter().map(|score| score.max(1.0).ln());
            let middle = mean(logs.clone());
            Vec::from_iter(logs.map(|log| log - middle))
        };
        let means = |games: &[Vec<f64>]| {
            Vec::from_iter((0..games[0].len()).map(|start| mean(games.iter().map(|game| game[start]))))
        };
        let logs = Vec::from_iter(games.iter().map(centred_logs));
        let (leads, scores) = (means(&logs), means(games));
        let squares =
            logs.iter().flat_map(|game| game.iter().zip(&leads)).map(|(log, lead)| (log - lead).powi(2));
        Self {
            world,
            is_civ2civ3: Ground::of(map).is_civ2civ3,
            luck: squares.sum::<f64>() / (games.len() * (games.len() - 1)).max(1) as f64,
            ratio: scores.iter().copied().fold(f64::MAX, f64::min)
                / scores.iter().copied().fold(1.0, f64::max),
            starts: Features::of(map).into_iter().zip(leads).collect(),
        }
    }
}

fn is_same_world(a: &Map, b: &Map) -> bool {
    let mut differences = a.size().positions().filter(|&at| a.is_passable(at) != b.is_passable(at));
    a.size() == b.size() && differences.nth((SAME_WORLD * a.size().cells() as f64) as usize).is_none()
}

/// The weights for whole games such as `samples`, given those of the `early` turns.
fn to_the_end<'a>(early: &Forecast, samples: impl Iterator<Item = &'a Sample>) -> Forecast {
    let rows = samples.flat_map(|sample| {
        let weights = early.under(sample.is_civ2civ3).weights;
        sample
            .starts
            .iter()
            .map(move |&(start, lead)| ([start.weighed(weights), start.surplus, start.crowding], lead))
    });
    let [opening, surplus, crowding] = least_squares(rows);
    let later = Features { surplus, crowding, ..Features::default() };
    Forecast::from_fn(|is_civ2civ3| Model {
        weights: later.plus(opening, early.under(is_civ2civ3).weights),
        error: 0.0,
    })
}

/// The weights with which the figures of `rows` come nearest to their answers.
fn least_squares<const N: usize>(rows: impl Iterator<Item = ([f64; N], f64)>) -> [f64; N] {
    let (mut products, mut answers, mut weights) = ([[0.0; N]; N], [0.0; N], [0.0; N]);
    for (figures, answer) in rows {
        for (at, figure) in figures.iter().enumerate() {
            answers[at] += figure * answer;
            products[at].iter_mut().zip(figures).for_each(|(sum, other)| *sum += figure * other);
        }
    }
    for at in (0..N).cycle().take(SWEEPS * N) {
        weights[at] = 0.0;
        let explained: f64 = products[at].iter().zip(weights).map(|(product, weight)| product * weight).sum();
        weights[at] = (answers[at] - explained) / (products[at][at] + RIDGE);
    }
    weights
}

/// The standard deviation of what each world's `forecast` misses, with the luck of the games taken out.
fn error<'a>(samples: impl Iterator<Item = &'a Sample>, forecast: impl Fn(usize) -> Forecast) -> f64 {
    let (mut missed, mut freedom) = (0.0, 0);
    for sample in samples {
        let weights = forecast(sample.world).under(sample.is_civ2civ3).weights;
        missed +=
            sample.starts.iter().map(|(start, lead)| (lead - start.weighed(weights)).powi(2)).sum::<f64>();
        missed -= sample.luck;
        freedom += sample.starts.len() - 1;
    }
    (missed / freedom as f64).max(0.0).sqrt()
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { forecast, worlds, ratio, effect, old_error, .. } = self;
        let (games, openings) = (grouped(self.games), grouped(self.openings));
        writeln!(
            f,
            "// The forecast of Freeciv's games. `map4x fit` wrote it, from {openings} openings and {games} games on {worlds} other worlds.
// In those games the weakest start scored a median {ratio:.2} of the strongest, the start's effect was {effect:.3},
// and the weights that were in use had an error of {old_error:.3}.
// A weight is the share that a start's score gains with a unit of that measure. `error` is the start's effect
// that is left on worlds which were held out of the fit.
(
    version: 1,"
        )?;
        for (ruleset, Model { weights, error }) in
            [("classic", forecast.classic), ("civ2civ3", forecast.civ2civ3)]
        {
            writeln!(f, "    {ruleset}: (\n        error: {error:.3},\n        weights: (")?;
            for (name, weight) in Features::NAMES.into_iter().zip(weights.figures()) {
                writeln!(f, "            {name}: {weight:.4},")?;
            }
            writeln!(f, "        ),\n    ),")?;
        }
        writeln!(f, ")")
    }
}

//! The model, as a judge.

use serde::Deserialize;

use super::features::Features;
use super::ground::{self, Ground};
use super::settling::{self, FOOD_EATEN};
use crate::base::{Checker, Config, Problem, Report};
use crate::fairness::judge::{Effort, Judge, JudgeKind, Reckoned, Series};
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// Raise it when the features change, so that stored forecasts turn stale.
const REVISION: u32 = 1;

/// A forecast has no luck, so one look at a map is enough.
const EFFORT: Effort = Effort { placements: 24, batch: 1, search: 240, closing: 1 };

/// The score of a start that is like the others.
const USUAL_SCORE: f64 = 100.0;

/// How real scores followed the surplus between versions of one map.
const RESPONSE: f64 = 0.55;

/// A first city grows if so many of the tiles that it can work feed their worker.
const FEEDING_TILES: usize = 3;

/// The weights of `config/forecast.ron`, for each of Freeciv's rulesets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forecast {
    pub(super) classic: Model,
    pub(super) civ2civ3: Model,
}

/// The forecast under one ruleset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Model {
    /// They give about the logarithm of a start's score over the usual one.
    pub weights: Features,
    /// The standard deviation of the true logarithm about that, on other worlds.
    pub error: f64,
}

impl Forecast {
    /// Reads the weights.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("forecast.ron")?;
        let (forecast, mut check) = (file.parse()?, Checker::new(&file));
        check.ranges(&[(&Features::NAMES.join(" "), -5.0..=5.0), ("error", 0.0..=1.0)]);
        check.finish(forecast)
    }

    /// `model` is told whether the ruleset is `civ2civ3`.
    pub(super) fn from_fn(model: impl Fn(bool) -> Model) -> Self {
        Self { classic: model(false), civ2civ3: model(true) }
    }

    pub(super) fn under(&self, is_civ2civ3: bool) -> Model {
        if is_civ2civ3 { self.civ2civ3 } else { self.classic }
    }
}

impl Judge for Forecast {
    fn kind(&self) -> JudgeKind {
        JudgeKind::Forecast
    }

    fn figures(&self) -> String {
        let figures = [self.classic, self.civ2civ3].map(|model| (model.weights.figures(), model.error));
        format!("{REVISION} {figures:?}")
    }

    fn effort(&self) -> Effort {
        EFFORT
    }

    fn series(&self, map: &Map, _: u64) -> Result<Box<dyn Series>, Report> {
        let markers = map.markers();
        if let Some(start) = markers.starts.iter().position(|start| !map.is_passable(start.position)) {
            let name = markers.start_name(start);
            return Err(
                Problem::error(format!("{name} is where no settler can stand; move it onto land")).into()
            );
        }
        let Model { weights, error } = self.under(Ground::of(map).is_civ2civ3);
        let score = |start: Features| USUAL_SCORE * crate::fairness::luck::factor(start.weighed(weights));
        Ok(Box::new(Reckoned { scores: Features::of(map).into_iter().map(score).collect(), doubt: error }))
    }

    fn worth(&self, rules: &Rules, tile: Tile) -> f64 {
        ground::surplus(rules, tile)
    }

    fn can_grow(&self, map: &Map, position: Position) -> bool {
        let ground = Ground::of(map);
        let feeds = |&at: &Position| ground.yields(at).food >= FOOD_EATEN;
        map.topology().within(position, Ground::REACH).filter(feeds).count() >= FEEDING_TILES
    }

    fn likely_cities(&self, map: &Map, start: Position) -> Vec<Position> {
        settling::cities(&Ground::of(map), start).into_iter().map(|city| city.position).collect()
    }

    fn response(&self) -> f64 {
        RESPONSE
    }
}

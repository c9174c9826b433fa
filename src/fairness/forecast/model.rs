//! The model, as a judge.

use serde::Deserialize;

use super::features::{self, Features};
use crate::base::{Checker, Config, Problem, Report};
use crate::empire::Currencies;
use crate::fairness::judge::{Effort, Judge, JudgeKind, Reckoned, Series};
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// Raise it when the features change, so that stored forecasts turn stale.
const REVISION: u32 = 1;

/// A forecast has no luck, so one look at a map is enough.
const EFFORT: Effort = Effort { placements: 12, batch: 1, search: 120, closing: 1 };

/// The score of a start that is like the others.
const USUAL_SCORE: f64 = 100.0;

/// How real scores followed the surplus between versions of one map.
const RESPONSE: f64 = 0.55;

/// A first city grows if so many of the tiles that it can work feed their worker.
const FEEDING_TILES: usize = 3;
const FOOD_EATEN: i64 = 2;

/// The weights of `config/forecast.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forecast {
    pub(super) surplus: f64,
    pub(super) crowding: f64,
    /// The standard deviation of the logarithm of a start's true score about its forecast, on other worlds.
    pub(super) error: f64,
    /// The same under the ruleset `civ2civ3`, which it knows less well.
    pub(super) civ2civ3_error: f64,
}

impl Forecast {
    /// Reads the weights.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("forecast.ron")?;
        let (forecast, mut check) = (file.parse()?, Checker::new(&file));
        check.ranges(&[("surplus crowding", -5.0..=5.0), ("error civ2civ3_error", 0.0..=1.0)]);
        check.finish(forecast)
    }

    /// About the logarithm of a start's score over the usual one.
    pub(super) fn lead(&self, features: Features) -> f64 {
        self.surplus * features.surplus + self.crowding * features.crowding
    }
}

impl Judge for Forecast {
    fn kind(&self) -> JudgeKind {
        JudgeKind::Forecast
    }

    fn figures(&self) -> String {
        format!("{REVISION} {} {} {} {}", self.surplus, self.crowding, self.error, self.civ2civ3_error)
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
        let score = |features| USUAL_SCORE * crate::fairness::luck::factor(self.lead(features));
        Ok(Box::new(Reckoned {
            scores: Features::of(map).into_iter().map(score).collect(),
            doubt: if features::is_civ2civ3(map) { self.civ2civ3_error } else { self.error },
        }))
    }

    fn worth(&self, rules: &Rules, tile: Tile) -> f64 {
        features::surplus(rules, tile)
    }

    fn can_grow(&self, map: &Map, position: Position) -> bool {
        let (rules, currencies) = (map.rules(), Currencies::of(map.rules()));
        let feeds = |&at: &Position| currencies.split(rules.wealth_of(map[at])).food >= FOOD_EATEN;
        map.topology().within(position, 2).filter(feeds).count() >= FEEDING_TILES
    }

    fn response(&self) -> f64 {
        RESPONSE
    }
}

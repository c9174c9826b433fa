//! Balancing a map again for Freeciv, on its way out.

use std::sync::Arc;

use super::conversion;
use super::counterparts::Counterparts;
use super::ruleset::Ruleset;
use crate::base::text::{counted, quoted};
use crate::base::{Config, Problem, Progress, Report};
use crate::fairness::{self, Forecast, Goal, Playtest};
use crate::format::GameRuleset;
use crate::world::{Map, RuleBook};

/// `map` as the `game` would have it, with resources that even out its starts there, and word of what changed.
pub fn rebalance(
    map: &Map,
    game: GameRuleset,
    config: &Config,
    progress: &Progress,
) -> Result<(Map, Report), Report> {
    let mut told = Report::default();
    let converted = under_freeciv(map, game, config, &mut told)?;
    let (goal, forecast) = (Goal::new(None, Playtest::USUAL_SEED), Forecast::load(config)?);
    let found = fairness::balance(&converted, &goal, &forecast, config, &|_| (), progress);
    progress.report(1, 1)?;
    let found = match found {
        Ok(found) => found,
        Err(refusal) => {
            told.push(Problem::warning(format!(
                "the starts could not be balanced again for Freeciv: {refusal}"
            )));
            return Ok((converted, told));
        }
    };
    let verdict =
        found.closing.as_ref().and_then(Playtest::verdict).map(|verdict| verdict.sentences(&found.map));
    told.push(Problem::warning(format!(
        "tiles yield other amounts in Freeciv than under {}, so the starts were balanced again, which changed the resources of {}. {}",
        quoted(map.rules().name()),
        counted(found.changed.len(), "tile"),
        verdict.unwrap_or_default()
    )));
    found.shortfall.into_iter().for_each(|shortfall| told.push(Problem::warning(shortfall)));
    Ok((found.map, told))
}

fn under_freeciv(map: &Map, game: GameRuleset, config: &Config, losses: &mut Report) -> Result<Map, Report> {
    // A user's copy of the rules does not change what the game does.
    let rules = Arc::clone(RuleBook::load(&Config::default()).0.find(game.rule_set())?);
    let ruleset = Ruleset::load()?;
    let tiles =
        conversion::convert(map, &Counterparts::load(config, map.rules(), &ruleset)?, &ruleset, losses);
    let mut ours = rustc_hash::FxHashMap::default();
    for (tile, theirs) in tiles {
        let extras = ruleset.extras().enumerate().filter(|(extra, _)| theirs.extras >> extra & 1 == 1);
        let codes = Vec::from_iter(extras.map(|(_, name)| ruleset.code(name)));
        let new = rules
            .tile(&ruleset.code(&ruleset.terrains[theirs.terrain].name), codes.iter().map(String::as_str));
        ours.insert(
            tile,
            new.ok_or_else(|| Problem::error("the shipped rules lack one of Freeciv's codes"))?,
        );
    }
    Ok(Map::from_fn(rules, map.size(), |at| ours[&map[at]]).with_markers(Arc::clone(map.markers())))
}

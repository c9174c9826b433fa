//! Which judge a map has, and what it says of it.

use std::sync::Arc;

use super::{EmpireJudge, Forecast, Judge, JudgeKind, Playtest, Settings, Verdict};
use crate::base::{Config, Progress, Report};
use crate::world::{Map, Rules};

/// Whether maps under `rules` are to be fair in Freeciv, and not in Empire.
pub fn is_for_freeciv(rules: &Rules) -> bool {
    rules.is_like("freeciv")
}

/// The judge of maps under `rules` that needs no other program.
pub fn usual_judge(rules: &Rules, config: &Config) -> Result<Arc<dyn Judge>, Report> {
    Ok(if is_for_freeciv(rules) {
        Arc::new(Forecast::load(config)?)
    } else {
        Arc::new(EmpireJudge::load(config)?)
    })
}

/// The verdict in the file of `map`, unless the map, its rules or the judge has changed since.
pub fn current_verdict(map: &Map, config: &Config) -> Option<Verdict> {
    let verdict = Verdict::stored(map)?;
    let figures = match verdict.judge {
        JudgeKind::Empire => EmpireJudge::load(config).ok()?.figures(),
        JudgeKind::Forecast => usual_judge(map.rules(), config).ok()?.figures(),
        JudgeKind::Freeciv => Settings::load(config).ok()?.freeciv_turns.to_string(),
    };
    verdict.is_of(map, &figures).then_some(verdict)
}

/// The fairness of `map`: the verdict in its file if that is current, and else a new one. Or why it has none.
pub fn verdict(map: &Map, config: &Config, progress: &Progress) -> Result<Verdict, Report> {
    if let Some(verdict) = current_verdict(map, config) {
        return Ok(verdict);
    }
    let judge = usual_judge(map.rules(), config)?;
    let playtest = Playtest::new(map, &*judge, Playtest::USUAL_SEED)?;
    playtest.run(judge.effort().closing, progress)?;
    playtest.verdict().ok_or_else(|| crate::base::Cancelled.into())
}

//! Making a map fair, for the window and the commands alike.

use super::placing::{self, Land, Placed, Placer};
use super::resources::MOST_CHANGED;
use super::search::Search;
use super::threads::on_every_core;
use super::{Effort, Goal, Judge, JudgeKind, Playtest, Verdict, reasons, shaping, whole_percent};
use crate::base::{Chance, Config, Progress, Report};
use crate::generator::Belonging;
use crate::grid::Position;
use crate::world::{Map, Markers};

/// The best map that was found.
pub struct Balanced {
    /// It holds the verdict of the closing games, if there were any.
    pub map: Map,
    /// The tiles that changed, in reading order.
    pub changed: Vec<Position>,
    /// Games on seeds that the search never saw. There are none if it was stopped, or the judge cannot play the map.
    pub closing: Option<Playtest>,
    /// Why the goal was missed and what to change, if it was.
    pub shortfall: Option<String>,
}

/// Places the starts of `goal`, and changes resources until `judge` finds the map fair. A symmetric map stays symmetric.
///
/// `on_better` is told the fairness of each map that is the best so far. If `progress` is cancelled, that map is the result.
pub fn balance(
    map: &Map,
    goal: &Goal,
    judge: &dyn Judge,
    config: &Config,
    on_better: &dyn Fn(f64),
    progress: &Progress,
) -> Result<Balanced, Report> {
    let (scouted, goal) = &scouted(map, goal, judge, config, progress)?;
    let (belonging, land) = (Belonging::load(config, map.rules())?, Land::new(scouted, judge));
    let mut chance = Chance::new(goal.seed);
    // They are shown, so they are short ones.
    let closing_seeds = [(); 2].map(|()| chance.below(1_000_000_000) as u64);
    let stand_in = judge.stand_in().unwrap_or(judge);
    let search = Search {
        original: map,
        goal,
        judge: stand_in,
        progress,
        on_better,
        chance,
        played: 0,
        best: None,
        later: Vec::new(),
    };
    let mut balancer = Balancer { search, judge, land: &land, belonging: &belonging, is_spent: false };
    let outcome = balancer.run();
    let finished = |new: Map, closing: Option<Playtest>, shortfall| {
        let changed = map.size().positions().filter(|&position| new[position] != map[position]).collect();
        let new = match closing.as_ref().and_then(Playtest::verdict) {
            Some(mut verdict) => {
                verdict.is_balanced = true;
                verdict.stored_in(&new)
            }
            None => new.clone().with_markers(Markers { verdict: None, ..Markers::clone(new.markers()) }),
        };
        Ok(Balanced { map: new, changed, closing, shortfall })
    };
    let outcome = match outcome {
        Ok(Some((placed, refusal))) => {
            let shortfall =
                format!("The starts are only spread out, and have no fairness figure: {refusal}.");
            return finished(placed, None, Some(shortfall));
        }
        outcome => outcome.and_then(|_| balancer.close(closing_seeds)),
    };
    match (outcome, &balancer.search.best) {
        (Ok(closing), _) => {
            finished(closing.map().clone(), Some(closing.clone()), balancer.shortfall(&closing))
        }
        (Err(_), Some((_, best))) if progress.is_cancelled() => finished(best.clone(), None, None),
        (Err(report), _) => Err(report),
    }
}

/// What the judge's scout makes of `map`, and what is then left of `goal`.
fn scouted(
    map: &Map,
    goal: &Goal,
    judge: &dyn Judge,
    config: &Config,
    progress: &Progress,
) -> Result<(Map, Goal), Report> {
    let Some(scout) = judge.scout() else { return Ok((map.clone(), goal.clone())) };
    let keeps_places =
        goal.players.is_none_or(|players| goal.prefers_own_places && players == map.markers().starts.len());
    // The scout would undo what the judge's own games have taught.
    if keeps_places
        && Verdict::stored(map).is_some_and(|stored| stored.judge == judge.kind() && stored.is_balanced)
    {
        return Ok((map.clone(), Goal { players: None, ..goal.clone() }));
    }
    let found = balance(map, goal, scout, config, &|_| (), progress)?;
    progress.report(0, 1)?;
    Ok((found.map, Goal { players: None, teams: None, ..goal.clone() }))
}

/// `map` with `players` starts, spread out by the formula alone. It is quick, and says nothing of fairness.
pub fn place(
    map: &Map,
    players: usize,
    judge: &dyn Judge,
    seed: u64,
    progress: &Progress,
) -> Result<Map, Report> {
    let land = Land::new(map, judge);
    Ok(Placer::new(&land, players, None)?.placements(2, &mut Chance::new(seed), progress)?.swap_remove(0).map)
}

struct Balancer<'a> {
    search: Search<'a>,
    /// The one that gives the verdict.
    judge: &'a dyn Judge,
    land: &'a Land<'a>,
    belonging: &'a Belonging,
    /// Whether as many tiles were changed as may be.
    is_spent: bool,
}

impl Balancer<'_> {
    /// Searches. If the judge cannot play the map, it gives the starts that it placed and the judge's reason.
    fn run(&mut self) -> Result<Option<(Map, Report)>, Report> {
        let Search { goal, judge, progress, .. } = self.search;
        let Some(players) = goal.players else {
            placing::check_starts(self.land.map)?;
            let map =
                goal.teams.map_or(Ok(self.land.map.clone()), |teams| placing::in_teams(self.land, teams))?;
            return self.pay(&map).map(|()| None);
        };
        let placer = Placer::new(self.land, players, goal.teams)?;
        let (belonging, seed) = (self.belonging, self.search.chance.bits());
        let shape = |placed: Vec<Placed>| {
            on_every_core(placed.len(), |index| {
                let mut placed = placed[index].clone();
                if goal.shapes_land {
                    shaping::even_out(&mut placed.map, belonging, &mut Chance::new(seed), progress)?;
                }
                Ok::<_, Report>(placed)
            })
        };
        let mut first = placer.placements(2, &mut self.search.chance, progress)?;
        if let Err(refusal) = Playtest::new(&first[0].map, judge, 0) {
            first.truncate(1);
            return Ok(Some((shape(first)?.swap_remove(0).map, refusal)));
        }
        if let Some(own) = placer.as_it_is().filter(|_| goal.prefers_own_places) {
            if self.search.is_worth_paying_for(&own.map)? {
                self.pay(&own.map)?;
            }
            if self.search.is_done() {
                return Ok(None);
            }
        }
        if placer.has_choice() {
            first = placer.placements(judge.effort().placements, &mut self.search.chance, progress)?;
        }
        for trial in self.search.place(&placer, first, shape)? {
            if !goal.keep_tiles && !self.search.is_done() && self.search.can_go_on() {
                self.is_spent = self.search.pay(trial.playtest, belonging)?;
            }
        }
        Ok(None)
    }

    /// Plays the closing games. If they show a fault, it pays once more and closes on the second of `seeds`.
    fn close(&mut self, seeds: [u64; 2]) -> Result<Playtest, Report> {
        let first = self.play_best(seeds[0])?;
        if !self.search.should_try_again(&first) {
            return Ok(first);
        }
        self.is_spent = self.search.pay(first.clone(), self.belonging)?;
        let is_changed = self.search.best.as_ref().is_some_and(|(_, best)| best != first.map());
        if is_changed { self.play_best(seeds[1]) } else { Ok(first) }
    }

    fn play_best(&self, seed: u64) -> Result<Playtest, Report> {
        let (progress, Effort { search, closing, .. }) = (self.search.progress, self.search.judge.effort());
        let best = self.search.best.as_ref().map_or(self.land.map, |(_, best)| best);
        let (playtest, games) = (Playtest::new(best, self.judge, seed)?, self.judge.effort().closing);
        let report = |played| progress.report(search + played * closing / games, search + closing);
        playtest.run_telling(games, report, progress)?;
        Ok(playtest)
    }

    fn pay(&mut self, map: &Map) -> Result<(), Report> {
        if self.search.goal.keep_tiles {
            return self.search.is_worth_paying_for(map).map(drop);
        }
        let playtest = Playtest::new(map, self.search.judge, self.search.chance.bits())?;
        let is_current = |stored: &Verdict| stored.is_of(map, &self.judge.figures());
        if let Some(stored) =
            Verdict::stored(map).filter(is_current).filter(|_| self.judge.stand_in().is_some())
        {
            self.search.allow_for(&playtest, &stored.scores)?;
        }
        self.is_spent = self.search.pay(playtest, self.belonging)?;
        Ok(())
    }

    fn shortfall(&self, closing: &Playtest) -> Option<String> {
        let (goal, results, markers) = (self.search.goal, closing.results(), closing.map().markers());
        let (fairness, is_slow) = (results.fairness(), results.judge() == JudgeKind::Freeciv);
        if fairness >= goal.fairness {
            return None;
        }
        let (records, sides, starts) = (results.sides(), markers.sides(), results.starts());
        let weakest =
            &sides[(0..sides.len()).min_by(|&a, &b| records[a].score.total_cmp(&records[b].score))?];
        let start =
            weakest.members.iter().copied().min_by(|&a, &b| starts[a].score.total_cmp(&starts[b].score))?;
        let cause = reasons::reasons(closing.map(), &results)
            .swap_remove(start)
            .into_iter()
            .find(|reason| reason.cause.is_some());
        let cause = cause
            .map(|reason| format!(" {}: {}", markers.start_name(start), reason.text))
            .unwrap_or_default();
        let remedy = match () {
            () if closing.verdict()?.range[1] >= goal.fairness
                && (self.search.is_done() || is_slow)
                && results.error() > 0.0 =>
            {
                "That is within the luck of the closing games. Play more, or balance again.".to_owned()
            }
            () if goal.keep_tiles => "Let resources change too.".to_owned(),
            () if goal.players.is_none() => {
                "Resources did not make up for it: let the starts move, or change the land.".to_owned()
            }
            () if markers.stays(start) => {
                "Resources did not make up for it, and that start may not move: unpin it or clear its name."
                    .to_owned()
            }
            () if self.is_spent => format!(
                "Changing {} of the land, the most allowed, did not make up for it: change the land, or the number of players.",
                whole_percent(MOST_CHANGED)
            ),
            () => "Balance again to go on from here, or change the land.".to_owned(),
        };
        let (reached, wanted) = (whole_percent(fairness), whole_percent(goal.fairness));
        Some(format!(
            "{} reaches only {reached} of the strongest's score, short of {wanted}.{cause} {remedy}",
            weakest.name()
        ))
    }
}

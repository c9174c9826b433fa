//! The search for a fair map: first among placements, and then by changing resources.

use super::belief::Belief;
use super::placing::{Placed, Placer};
use super::resources::Adjuster;
use super::{Effort, Goal, Judge, JudgeKind, Playtest, luck};
use crate::base::{Chance, Progress, Report};
use crate::generator::Belonging;
use crate::world::Map;

/// The search aims to leave only this share of the gap that the goal allows, since fresh games will add their luck.
const AIM: f64 = 0.55;

/// A forecast errs, and whatever unevenness it leaves comes on top of that.
const AIM_OF_A_FORECAST: f64 = 0.2;

/// A placement that is less fair than this is moved about before it is paid for.
const WORTH_PAYING_FOR: f64 = 0.85;

/// The share of the search's games that may go to placements, unless no tile is to change.
const PLACING_SHARE: f64 = 0.45;

/// An unevenness is acted on once it is this many standard errors wide.
const CLEAR: f64 = 3.5;

/// The search goes on until no side's wins can be further from an even share than this part of it.
const MOST_WINS_OFF: f64 = 0.48;

/// A map that resources cannot make more even is left for the next placement after so many batches.
const MOST_BATCHES: usize = 12;

/// This much of what a few whole games show beyond the short ones is real, and the rest luck.
const TRUST_IN_WHOLE_GAMES: f64 = 0.7;

/// The bounds of the guesses at [`Judge::response`].
const RESPONSES: (f64, f64) = (0.3, 3.0);

/// A placement, and its games so far.
pub struct Trial {
    pub placed: Placed,
    pub playtest: Playtest,
}

impl Trial {
    fn belief(&self) -> Belief {
        Belief::of(&self.playtest.results())
    }
}

/// One search, which remembers the best map that it has played.
pub struct Search<'a> {
    /// The map before any change.
    pub original: &'a Map,
    pub goal: &'a Goal,
    pub judge: &'a dyn Judge,
    pub progress: &'a Progress,
    /// Told the fairness of each map that is the best so far.
    pub on_better: &'a dyn Fn(f64),
    pub chance: Chance,
    pub played: usize,
    pub best: Option<(Belief, Map)>,
    /// What each start gains after the short games of a stand-in have ended, if that is known.
    pub later: Vec<f64>,
}

impl Search<'_> {
    fn effort(&self) -> Effort {
        self.judge.effort()
    }

    fn aim(&self) -> f64 {
        let share = if self.judge.kind() == JudgeKind::Forecast { AIM_OF_A_FORECAST } else { AIM };
        1.0 - share * (1.0 - self.goal.fairness)
    }

    /// Whether the best map so far will do.
    pub fn is_done(&self) -> bool {
        self.best.as_ref().is_some_and(|(belief, _)| self.is_enough(belief))
    }

    fn is_enough(&self, belief: &Belief) -> bool {
        belief.fairness() >= self.aim()
            && belief.fairness() - 3.0 * belief.error() >= self.goal.fairness
            && belief.wins_off(1.5) <= self.most_wins_off()
    }

    /// A lower goal lets the wins be less even too.
    fn most_wins_off(&self) -> f64 {
        MOST_WINS_OFF * (10.0 * (1.0 - self.goal.fairness)).max(1.0)
    }

    /// Whether `closing` games found the map wanting, and another try is allowed and affordable.
    pub fn should_try_again(&self, closing: &Playtest) -> bool {
        let belief = Belief::of(&closing.results());
        let is_wanting =
            belief.fairness() < self.goal.fairness || belief.wins_off(0.5) > self.most_wins_off();
        is_wanting && self.judge.kind() == JudgeKind::Empire && !self.goal.keep_tiles && self.can_go_on()
    }

    /// Whether there are games left to play.
    pub fn can_go_on(&self) -> bool {
        self.played < self.effort().search
    }

    /// Plays `playtest` up to so many `games`.
    fn play(&mut self, playtest: &Playtest, games: usize) -> Result<Belief, Report> {
        let (before, Effort { search, closing, .. }) = (playtest.results().games().len(), self.effort());
        let results = playtest.run_within(
            games,
            self.played.saturating_sub(before),
            search + closing,
            self.progress,
        )?;
        self.played += results.games().len() - before;
        let belief = Belief::of(&results).raised_by(&self.later);
        log::debug!(
            "{games} games, {} in all: gaps {:.3?}, wins {:.2?}",
            self.played,
            Vec::from_iter(belief.gaps()),
            Vec::from_iter(results.sides().iter().map(|side| side.share / results.even_share()))
        );
        Ok(belief)
    }

    /// Learns what the short games of `playtest` miss, from the `scores` of whole ones on the same map.
    pub fn allow_for(&mut self, playtest: &Playtest, scores: &[f64]) -> Result<(), Report> {
        let (short, usual) =
            (self.play(playtest, 2 * self.effort().batch)?, luck::mean(scores.iter().copied()));
        let later = |(score, gap): (&f64, f64)| TRUST_IN_WHOLE_GAMES * (score / usual.max(1.0) - 1.0 - gap);
        self.later = scores.iter().zip(short.gaps()).map(later).collect();
        Ok(())
    }

    fn consider(&mut self, belief: &Belief, map: &Map) {
        // More games on the best map may show that it was flattered.
        if self.best.as_ref().is_none_or(|(best, same)| belief.merit() > best.merit() || same == map) {
            (self.on_better)(belief.fairness());
            self.best = Some((belief.clone(), map.clone()));
        }
    }

    /// Whether a first look finds `map` so even that a few resources should do the rest.
    pub fn is_worth_paying_for(&mut self, map: &Map) -> Result<bool, Report> {
        let playtest = Playtest::new(map, self.judge, self.chance.bits())?;
        let belief = self.play(&playtest, 3 * self.effort().batch)?;
        self.consider(&belief, map);
        Ok(belief.fairness() + belief.error() >= WORTH_PAYING_FOR)
    }

    /// Plays all of `trials` a little and the better ones more, and gives those with the best first.
    fn race(&mut self, mut trials: Vec<Trial>) -> Result<Vec<Trial>, Report> {
        for games in [1, 3].map(|batches| batches * self.effort().batch) {
            for trial in &trials {
                let belief = self.play(&trial.playtest, games)?;
                self.consider(&belief, &trial.placed.map);
            }
            trials.sort_by(|a, b| b.belief().merit().total_cmp(&a.belief().merit()));
            trials.truncate(trials.len().div_ceil(3).max(2));
        }
        Ok(trials)
    }

    /// The placements that play most evenly, the best first. `shape` may change the land round each.
    pub fn place(
        &mut self,
        placer: &Placer<'_>,
        first: Vec<Placed>,
        shape: impl Fn(Vec<Placed>) -> Result<Vec<Placed>, Report>,
    ) -> Result<Vec<Trial>, Report> {
        // All play the same games, so that luck favours none.
        let (judge, seed, effort) = (self.judge, self.chance.bits(), self.effort());
        let trial = |placed: Placed| Ok(Trial { playtest: Playtest::new(&placed.map, judge, seed)?, placed });
        let trials = |placed| shape(placed)?.into_iter().map(trial).collect::<Result<Vec<_>, Report>>();
        let mut best = self.race(trials(first)?)?;
        let (enough, share) = if self.goal.keep_tiles {
            (self.aim(), 1.0)
        } else {
            (WORTH_PAYING_FOR.min(self.aim()), PLACING_SHARE)
        };
        // Luck alone lowers the fairness that a few games show.
        let luck = if self.goal.keep_tiles { 0.0 } else { 2.0 };
        let is_wanting = |belief: Belief| belief.fairness() + luck * belief.error() < enough;
        while is_wanting(best[0].belief()) && (self.played as f64) < share * effort.search as f64 {
            let scores = Vec::from_iter(best[0].playtest.results().starts().iter().map(|start| start.score));
            let count = effort.placements.div_ceil(3);
            let mut more =
                placer.refinements(&best[0].placed, &scores, count, &mut self.chance, self.progress)?;
            if more.is_empty() && placer.has_choice() {
                more = placer.placements(count, &mut self.chance, self.progress)?;
            } else if more.is_empty() {
                break;
            }
            best.extend(trials(more)?);
            best = self.race(best)?;
        }
        Ok(best)
    }

    /// Changes resources on the map of `playtest` until it will do, the games run out, or no change is left.
    ///
    /// It gives whether as many tiles were changed as may be.
    pub fn pay(&mut self, mut playtest: Playtest, belonging: &Belonging) -> Result<bool, Report> {
        let mut adjuster = Adjuster::new(self.original, playtest.map(), self.judge, belonging);
        let (mut expected, mut response, batch) =
            (None::<Belief>, self.judge.response(), self.effort().batch);
        let upset = self.judge.upset();
        let mut last_change: Option<(Belief, Vec<f64>)> = None;
        while self.can_go_on() {
            let games = playtest.results().games().len();
            let more = if games < MOST_BATCHES * batch { batch.max(games / batch / 3 * batch) } else { 0 };
            let seen = self.play(&playtest, games + more)?;
            let belief = expected.as_ref().map_or_else(|| seen.clone(), |expected| expected.pooled(&seen));
            self.consider(&belief, playtest.map());
            let shortfalls = belief.shortfalls();
            let spread = shortfalls.iter().copied().fold(0.0, f64::max)
                - shortfalls.iter().copied().fold(0.0, f64::min);
            let is_clear = spread > (CLEAR * belief.error()).max(0.6 * (1.0 - self.aim()));
            if self.is_enough(&belief) || !is_clear && games >= MOST_BATCHES * batch {
                break;
            } else if !is_clear {
                continue;
            }
            if let Some((before, added)) = &last_change {
                response = learn(response, added, before, &seen, upset);
            }
            // A start that is nearly right is better left alone than upset.
            let wanted = belief.corrections(((1.0 - self.aim()) / 5.0).max(0.6 * upset));
            let wanted = Vec::from_iter(wanted.iter().map(|rise| rise / response));
            let added = adjuster.adjust(&wanted, &playtest.results(), |_, _, _| true, &mut self.chance);
            if adjuster.map() == playtest.map() {
                break;
            }
            log::debug!("added {added:.3?} of worth, with a response of {response:.2}");
            expected = Some(belief.after(&Vec::from_iter(added.iter().map(|added| added * response)), upset));
            last_change = Some((belief, added));
            playtest = Playtest::new(adjuster.map(), self.judge, self.chance.bits())?;
        }
        Ok(adjuster.is_spent())
    }
}

/// The `response` of scores to worth, moved towards what came of the worth that was `added` between two beliefs.
fn learn(response: f64, added: &[f64], before: &Belief, after: &Belief, upset: f64) -> f64 {
    let mean = luck::mean(added.iter().copied());
    let moves = added
        .iter()
        .zip(after.gaps().zip(before.gaps()))
        .map(|(added, (after, before))| (added - mean, after - before));
    // A change that is small beside the luck of the games teaches little.
    let luck = 9.0 * (before.error() * before.error() + after.error() * after.error() + upset * upset) + 1e-3;
    let (products, squares) =
        moves.fold((luck * response, luck), |sums, (x, y)| (sums.0 + x * y, sums.1 + x * x));
    (products / squares).clamp(RESPONSES.0, RESPONSES.1)
}

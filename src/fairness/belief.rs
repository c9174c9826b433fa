//! What balancing believes of each start, pooled over the games on all the maps that it has tried.

use super::Results;
use super::luck::median;

/// A side that scores this share more than the mean usually wins twice an even share.
const SCORE_PER_WINS: f64 = 0.1;

/// How far wins usually stray from what the score suggests, in the same units: a steady start wins less than a wild one.
const USUAL_TILT: f64 = 0.025;

/// The share of the luck in the wins that the scores do not have too.
const OWN_LUCK_OF_WINS: f64 = 0.6;

/// How much a start is evened with its allies, beside its team with the others.
const WITHIN_A_TEAM: f64 = 0.5;

/// A change has the effect that was expected, give or take this share of it.
const DOUBT_OF_EFFECT: f64 = 0.7;

/// Any change may send a bot to another site, which moves every score by about this much.
const UPSET: f64 = 0.015;

/// A smaller effect comes from a change to a neighbour's tiles.
const LEAST_UPSETTING: f64 = 0.005;

#[derive(Clone, Copy)]
struct Estimate {
    value: f64,
    variance: f64,
}

impl Estimate {
    fn pooled(self, other: Self) -> Self {
        let trust = other.variance / (self.variance + other.variance).max(f64::EPSILON);
        Self {
            value: other.value + trust * (self.value - other.value),
            variance: other.variance * (1.0 - trust),
        }
    }
}

/// How each start stands. All figures are shares of the mean score.
#[derive(Clone)]
pub struct Belief {
    /// How far its score is above the mean.
    gaps: Vec<Estimate>,
    /// How much more its side wins than its score suggests.
    tilts: Vec<Estimate>,
    sides: Vec<Vec<usize>>,
}

impl Belief {
    /// What `results` say by themselves.
    pub fn of(results: &Results) -> Self {
        let (starts, sides, members) = (results.starts(), results.sides(), results.members());
        let mean = (sides.iter().map(|side| side.score).sum::<f64>() / sides.len() as f64).max(f64::EPSILON);
        let luck_of_wins = (sides.len() - 1) as f64 / results.games().len().max(1) as f64;
        let mut gaps =
            vec![Estimate { value: 0.0, variance: results.error() * results.error() }; starts.len()];
        let mut tilts = vec![Estimate { value: 0.0, variance: 0.0 }; starts.len()];
        for (side, members) in sides.iter().zip(members) {
            let (gap, each) =
                (side.score / mean - 1.0, (side.score / members.len() as f64).max(f64::EPSILON));
            for &start in members {
                gaps[start].value = gap + WITHIN_A_TEAM * (starts[start].score / each - 1.0);
                if results.even_share() > 0.0 {
                    tilts[start] = Estimate {
                        value: SCORE_PER_WINS * (side.share / results.even_share() - 1.0) - gap,
                        variance: SCORE_PER_WINS * SCORE_PER_WINS * OWN_LUCK_OF_WINS * luck_of_wins,
                    };
                }
            }
        }
        Self { gaps, tilts, sides: members.to_vec() }
    }

    /// This belief together with what was `seen` on the same map.
    pub fn pooled(&self, seen: &Self) -> Self {
        let pool = |old: &[Estimate], new: &[Estimate]| {
            old.iter().zip(new).map(|(old, &new)| old.pooled(new)).collect()
        };
        Self {
            gaps: pool(&self.gaps, &seen.gaps),
            tilts: pool(&self.tilts, &seen.tilts),
            sides: seen.sides.clone(),
        }
    }

    /// What to expect after a change that should have these `effects` on the scores, and may [`upset`](super::Judge::upset) them.
    pub fn after(&self, effects: &[f64], upset: f64) -> Self {
        let (mut expected, mean) = (self.clone(), effects.iter().sum::<f64>() / effects.len() as f64);
        for (start, effect) in effects.iter().enumerate() {
            let upset = if effect.abs() < LEAST_UPSETTING { UPSET } else { upset.max(UPSET) };
            let doubt = DOUBT_OF_EFFECT * DOUBT_OF_EFFECT * effect * effect + upset * upset;
            expected.gaps[start].value += effect - mean;
            expected.gaps[start].variance += doubt;
            expected.tilts[start].variance += doubt / 2.0;
        }
        expected
    }

    /// This belief with `gains` added to the starts' gaps.
    pub fn raised_by(mut self, gains: &[f64]) -> Self {
        self.gaps.iter_mut().zip(gains).for_each(|(gap, gain)| gap.value += gain);
        self
    }

    /// How far each start's score is above the mean.
    pub fn gaps(&self) -> impl Iterator<Item = f64> {
        self.gaps.iter().map(|gap| gap.value)
    }

    /// The weakest side's score over the strongest's.
    pub fn fairness(&self) -> f64 {
        let scores = self.sides.iter().map(|members| 1.0 + self.gap_of(members));
        scores.clone().fold(f64::MAX, f64::min).max(0.0) / scores.fold(f64::EPSILON, f64::max)
    }

    /// By what share of an even one the wins of some side are off, with so many standard `errors` added.
    pub fn wins_off(&self, errors: f64) -> f64 {
        let off = |members: &Vec<usize>| {
            let tilt = self.tilt(members[0]);
            (self.gap_of(members) + tilt.value).abs()
                + errors * (self.gaps[members[0]].variance + tilt.variance).sqrt()
        };
        self.sides.iter().map(off).fold(0.0, f64::max) / SCORE_PER_WINS
    }

    /// The usual standard error of a gap.
    pub fn error(&self) -> f64 {
        (self.gaps.iter().map(|gap| gap.variance).sum::<f64>() / self.gaps.len() as f64).sqrt()
    }

    /// How good the map can be counted on to be, in scores and in wins. Half an even share is as bad as a tenth of the score.
    pub fn merit(&self) -> f64 {
        f64::midpoint(self.fairness(), 1.0 - 2.0 * SCORE_PER_WINS * self.wins_off(0.0)) - 2.0 * self.error()
    }

    /// How much each score should rise to meet the middle one, allowing for the wins.
    pub fn shortfalls(&self) -> Vec<f64> {
        let standings =
            Vec::from_iter(self.gaps().enumerate().map(|(start, gap)| gap + self.tilt(start).value / 2.0));
        let middle = median(standings.clone());
        standings.into_iter().map(|standing| middle - standing).collect()
    }

    /// The [`Self::shortfalls`] without those that are within `slack`, and less what may be luck.
    pub fn corrections(&self, slack: f64) -> Vec<f64> {
        let correction = |(short, gap): (f64, &Estimate)| {
            if short.abs() <= slack { 0.0 } else { short * short * short / (short * short + gap.variance) }
        };
        self.shortfalls().into_iter().zip(&self.gaps).map(correction).collect()
    }

    fn gap_of(&self, members: &[usize]) -> f64 {
        members.iter().map(|&start| self.gaps[start].value).sum::<f64>() / members.len() as f64
    }

    /// A few games say little of a tilt, so it is taken to be nearer to none.
    fn tilt(&self, start: usize) -> Estimate {
        Estimate { value: 0.0, variance: USUAL_TILT * USUAL_TILT }.pooled(self.tilts[start])
    }
}

//! Last Pebble, the troll's game. It has no clock and no picture, only two numbers to keep in mind.
//!
//! The two take pebbles from a heap in turn, never as many as the other just took. Whoever cannot take any loses.

use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::base::Chance;

/// How trolls play.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Troll {
    pub heap: (u8, u8),
    pub handful: (u8, u8),
    pub careful_below: usize,
    pub remarks: Vec<String>,
}

impl Troll {
    /// The bounds of [`Self::heap`].
    pub const HEAPS: RangeInclusive<u8> = 6..=99;
    /// The bounds of [`Self::handful`].
    pub const HANDFULS: RangeInclusive<u8> = 3..=5;

    /// A round that the player, who moves first, can win.
    pub fn challenge(&self, chance: &mut Chance) -> Round {
        let mut draw = |(least, most): (u8, u8)| chance.between(least.into(), most.into()) as usize;
        let mut round = Round { heap: draw(self.heap), handful: draw(self.handful), last: 0 };
        while round.winning_choices().is_empty() {
            round.heap += 1;
        }
        round
    }

    /// How many pebbles the troll takes, if it can take any. It thinks only when the heap is small.
    pub fn reply(&self, round: Round, chance: &mut Chance) -> Option<usize> {
        let thought = if round.heap < self.careful_below { round.winning_choices() } else { Vec::new() };
        chance.pick(&if thought.is_empty() { round.choices() } else { thought }).copied()
    }
}

/// A round of Last Pebble, before someone's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The pebbles left.
    pub heap: usize,
    /// The most that one turn takes.
    pub handful: usize,
    /// What the turn before took, or 0.
    last: usize,
}

impl Round {
    /// The numbers of pebbles that may be taken.
    pub fn choices(self) -> Vec<usize> {
        (1..=self.handful.min(self.heap)).filter(|&count| count != self.last).collect()
    }

    /// The round after `count`, one of the choices, is taken.
    pub fn after(self, count: usize) -> Self {
        Self { heap: self.heap - count, last: count, ..self }
    }

    /// The choices that win against any play.
    pub fn winning_choices(self) -> Vec<usize> {
        // `wins[heap][last]` says whether the one to move wins.
        let mut wins: Vec<Vec<bool>> = Vec::new();
        let winners = |round: Self, wins: &[Vec<bool>]| -> Vec<usize> {
            round.choices().into_iter().filter(|&count| !wins[round.heap - count][count]).collect()
        };
        for heap in 0..self.heap {
            let row = (0..=self.handful).map(|last| !winners(Self { heap, last, ..self }, &wins).is_empty());
            wins.push(row.collect());
        }
        winners(self, &wins)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::adventure::rules::fixtures::config;

    /// Whether a player who chooses by `choose` wins the round of `seed`.
    fn wins(troll: &Troll, seed: u64, choose: impl Fn(Round, &mut Chance) -> Option<usize>) -> bool {
        let mut chance = Chance::new(seed);
        let mut round = troll.challenge(&mut chance);
        while let Some(count) = choose(round, &mut chance) {
            round = round.after(count);
            let Some(reply) = troll.reply(round, &mut chance) else { return true };
            round = round.after(reply);
        }
        false
    }

    #[test]
    fn thought_always_wins_and_luck_seldom_does() {
        let troll = config().troll;
        assert!((0..100).all(|seed| wins(&troll, seed, |round, _| round.winning_choices().pop())));
        let guess = |round: Round, chance: &mut Chance| chance.pick(&round.choices()).copied();
        let lucky = (0..100).filter(|&seed| wins(&troll, seed, guess)).count();
        assert!((3..40).contains(&lucky), "{lucky}");
    }

    #[test]
    fn nobody_takes_what_the_other_just_took() {
        let round = Round { heap: 5, handful: 3, last: 0 }.after(2);
        assert_eq!(round.choices(), [1, 3]);
        let two_left = Round { heap: 2, handful: 3, last: 2 };
        assert_eq!(two_left.winning_choices(), [1], "the last pebble is then out of reach");
    }
}

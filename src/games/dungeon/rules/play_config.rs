use serde::Deserialize;

use super::{Gem, Otyugh};
use crate::base::{Checker, RonPath};

/// The figures of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Figures", deny_unknown_fields)]
pub(super) struct PlayConfig {
    pub arrows: usize,
    pub longest_shot: usize,
    pub escape: usize,
    pub diamond: (usize, usize),
    pub ruby: (usize, usize),
    pub sapphire: (usize, usize),
}

impl PlayConfig {
    const DEAREST_GEM: usize = 300;

    /// The least and the most that `gem` is worth.
    pub fn worth(&self, gem: Gem) -> (usize, usize) {
        match gem {
            Gem::Diamond => self.diamond,
            Gem::Ruby => self.ruby,
            Gem::Sapphire => self.sapphire,
        }
    }

    /// Notes every figure that is out of range.
    pub fn check(&self, check: &mut Checker<'_>) {
        check.within("figures.arrows", "arrows", self.arrows, Otyugh::HITS..=99);
        check.within("figures.longest_shot", "longest_shot", self.longest_shot, 1..=9);
        check.within("figures.escape", "escape", self.escape, 0..=100);
        for gem in Gem::ALL {
            let (at, (least, most)) = (RonPath::from("figures").join(gem.name()), self.worth(gem));
            check.span(gem.name(), [(at.join(0), least), (at.join(1), most)], 1..=Self::DEAREST_GEM);
        }
    }
}

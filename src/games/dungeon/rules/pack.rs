use std::fmt;

use super::{Gem, Item};
use crate::base::text::{counted, grouped, listed};

/// What the player carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    pub arrows: usize,
    /// How many of each kind, in the order of [`Gem::ALL`].
    pub gems: [usize; 3],
    /// What all the gems are worth together.
    pub worth: usize,
}

impl Pack {
    pub(super) fn new(arrows: usize) -> Self {
        Self { arrows, ..Self::default() }
    }

    pub(super) fn add(&mut self, item: Item) {
        match item {
            Item::Arrow => self.arrows += 1,
            Item::Gem { kind, worth } => {
                self.gems[kind as usize] += 1;
                self.worth += usize::from(worth);
            }
        }
    }
}

/// `2 arrows, and treasure worth 410: 1 diamond and 2 rubies`.
impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrows = counted(self.arrows, "arrow");
        if self.worth == 0 {
            return write!(f, "{arrows} and no treasure");
        }
        let held = Gem::ALL.into_iter().zip(self.gems).filter(|&(_, count)| count > 0);
        let gems = listed(held.map(|(gem, count)| gem.counted(count)), "and");
        write!(f, "{arrows}, and treasure worth {}: {gems}", grouped(self.worth))
    }
}

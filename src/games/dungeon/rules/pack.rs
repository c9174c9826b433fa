use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Gem, Item, Ware};
use crate::base::text::{counted, grouped, listed};

/// What the player carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub arrows: usize,
    /// How many of each kind, in the order of [`Gem::ALL`].
    pub gems: [usize; 3],
    /// What all the gems are worth together.
    pub worth: usize,
    /// How much of that is spent with traders.
    pub spent: usize,
    pub shield: bool,
    /// A map of this level or, with the trader, of the next.
    pub map: bool,
}

impl Pack {
    pub(super) fn new(arrows: usize) -> Self {
        Self { arrows, ..Self::default() }
    }

    /// What is left to spend.
    pub fn purse(self) -> usize {
        self.worth.saturating_sub(self.spent)
    }

    /// Whether it holds `ware` and has no room for another.
    pub fn is_full_of(self, ware: Ware) -> bool {
        match ware {
            Ware::Arrow => false,
            Ware::Map => self.map,
            Ware::Shield => self.shield,
        }
    }

    pub(super) fn buy(&mut self, ware: Ware, price: usize) {
        self.spent += price;
        match ware {
            Ware::Arrow => self.arrows += 1,
            Ware::Map => self.map = true,
            Ware::Shield => self.shield = true,
        }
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
        let mut arrows = counted(self.arrows, "arrow");
        for ware in Ware::ALL.into_iter().filter(|&ware| self.is_full_of(ware)) {
            arrows += &format!(", a {}", ware.name());
        }
        if self.worth == 0 {
            return write!(f, "{arrows} and no treasure");
        }
        let held = Gem::ALL.into_iter().zip(self.gems).filter(|&(_, count)| count > 0);
        let gems = listed(held.map(|(gem, count)| gem.counted(count)), "and");
        write!(f, "{arrows}, and treasure worth {}: {gems}", grouped(self.worth))?;
        if self.spent == 0 { Ok(()) } else { write!(f, " ({} left to spend)", grouped(self.purse())) }
    }
}

use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of treasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gem {
    Diamond,
    Ruby,
    Sapphire,
}

impl Gem {
    /// In the order of the keys 1, 2 and 3.
    pub const ALL: [Self; 3] = [Self::Diamond, Self::Ruby, Self::Sapphire];

    /// The kind that the key `digit` stands for.
    pub fn of_digit(digit: usize) -> Option<Self> {
        Self::ALL.get(digit.checked_sub(1)?).copied()
    }

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Diamond => "diamond",
            Self::Ruby => "ruby",
            Self::Sapphire => "sapphire",
        }
    }

    /// The name of several.
    pub fn plural(self) -> &'static str {
        match self {
            Self::Diamond => "diamonds",
            Self::Ruby => "rubies",
            Self::Sapphire => "sapphires",
        }
    }

    /// `1 ruby` or `2 rubies`.
    pub fn counted(self, count: usize) -> String {
        format!("{count} {}", if count == 1 { self.name() } else { self.plural() })
    }
}

/// Something that can be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Arrow,
    Gem { kind: Gem, worth: u16 },
}

impl Item {
    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arrow => "arrow",
            Self::Gem { kind, .. } => kind.name(),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrow => f.write_str("an arrow"),
            Self::Gem { kind, worth } => write!(f, "a {} worth {worth}", kind.name()),
        }
    }
}

/// The health of a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Otyugh {
    Healthy,
    Wounded,
    Dead,
}

impl Otyugh {
    /// The arrows that it takes to kill a healthy one.
    pub const HITS: usize = 2;
}

/// What is in a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub otyugh: Option<Otyugh>,
    pub(super) arrow: bool,
    /// The worth of the gem of each kind; 0 where there is none.
    pub(super) gems: [u16; 3],
}

impl Room {
    /// What lies on the floor: the gems, then the arrow.
    pub fn items(self) -> impl Iterator<Item = Item> {
        let gems = Gem::ALL.into_iter().zip(self.gems).filter(|&(_, worth)| worth > 0);
        gems.map(|(kind, worth)| Item::Gem { kind, worth }).chain(self.arrow.then_some(Item::Arrow))
    }

    /// Whether an Otyugh lives here.
    pub fn is_lair(self) -> bool {
        matches!(self.otyugh, Some(Otyugh::Healthy | Otyugh::Wounded))
    }

    pub(super) fn remove(&mut self, item: Item) {
        match item {
            Item::Arrow => self.arrow = false,
            Item::Gem { kind, .. } => self.gems[kind as usize] = 0,
        }
    }
}

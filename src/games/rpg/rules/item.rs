use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::coins::Coins;
use super::dice::Dice;
use super::words::{Name, Prose};

/// Something that can be carried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub code: String,
    pub name: Name,
    pub price: Coins,
    pub kind: Kind,
    pub text: Prose,
    /// No shop stocks it.
    #[serde(default)]
    pub rare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Kind {
    /// A hit on a roll of `threat` or more may be critical, and then deals `multiplier` rolls of damage.
    Weapon {
        damage: Dice,
        threat: u8,
        multiplier: u8,
    },
    Armour {
        bonus: u8,
        dexterity_cap: u8,
    },
    Potion {
        heals: Dice,
    },
    Treasure,
}

/// Where an item is equipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Weapon,
    Armour,
}

impl Slot {
    pub const ALL: [Self; 2] = [Self::Weapon, Self::Armour];

    pub fn name(self) -> &'static str {
        match self {
            Self::Weapon => "Weapon",
            Self::Armour => "Armour",
        }
    }
}

impl Item {
    pub fn slot(&self) -> Option<Slot> {
        match self.kind {
            Kind::Weapon { .. } => Some(Slot::Weapon),
            Kind::Armour { .. } => Some(Slot::Armour),
            Kind::Potion { .. } | Kind::Treasure => None,
        }
    }

    pub fn healing(&self) -> Option<Dice> {
        if let Kind::Potion { heals } = self.kind { Some(heals) } else { None }
    }

    /// Its figures, as a shop lists them.
    pub fn attributes(&self) -> String {
        match self.kind {
            Kind::Weapon { damage, threat: 20, multiplier } => {
                format!("damage {damage}, critical 20 x{multiplier}")
            }
            Kind::Weapon { damage, threat, multiplier } => {
                format!("damage {damage}, critical {threat}-20 x{multiplier}")
            }
            Kind::Armour { bonus, dexterity_cap } => format!("AC +{bonus}, Dex bonus up to {dexterity_cap}"),
            Kind::Potion { heals } => format!("heals {heals}"),
            Kind::Treasure => format!("sells for {}", self.price.resale()),
        }
    }
}

/// All the items that someone has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    pub weapon: Option<Item>,
    pub armour: Option<Item>,
    pub bag: Vec<Item>,
}

impl Gear {
    pub fn equipped(&self, slot: Slot) -> Option<&Item> {
        match slot {
            Slot::Weapon => self.weapon.as_ref(),
            Slot::Armour => self.armour.as_ref(),
        }
    }

    /// Puts `item`, or nothing, in `slot`. What was there goes into the bag.
    pub fn equip(&mut self, slot: Slot, item: Option<Item>) {
        let place = match slot {
            Slot::Weapon => &mut self.weapon,
            Slot::Armour => &mut self.armour,
        };
        self.bag.extend(std::mem::replace(place, item));
    }

    /// How many of each thing the bag holds, by name.
    pub fn tally(&self) -> IndexMap<String, usize> {
        let mut tally = IndexMap::new();
        for item in &self.bag {
            *tally.entry(item.name.heading()).or_default() += 1;
        }
        tally
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.weapon.iter().chain(&self.armour).chain(&self.bag)
    }
}

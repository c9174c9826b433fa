//! What money buys.

use serde::{Deserialize, Serialize};

/// A sort of unit. Its figures are in [`EmpireConfig`](super::EmpireConfig).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum UnitKind {
    Settler,
    Worker,
    Spearman,
    Rider,
    Catapult,
}

impl UnitKind {
    /// In the order of the shop.
    pub const ALL: [Self; 5] = [Self::Settler, Self::Worker, Self::Spearman, Self::Rider, Self::Catapult];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Settler => "settler",
            Self::Worker => "worker",
            Self::Spearman => "spearman",
            Self::Rider => "rider",
            Self::Catapult => "catapult",
        }
    }

    /// Whether it is made for fighting.
    pub fn is_soldier(self) -> bool {
        !matches!(self, Self::Settler | Self::Worker)
    }
}

/// Something that a city can have one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Building {
    Granary,
    Walls,
    Temple,
}

impl Building {
    /// In the order of the shop.
    pub const ALL: [Self; 3] = [Self::Granary, Self::Walls, Self::Temple];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Granary => "granary",
            Self::Walls => "walls",
            Self::Temple => "temple",
        }
    }
}

/// Anything that a city can buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Item {
    Unit(UnitKind),
    Building(Building),
    /// Points and nothing else, as often as one likes.
    Festival,
}

impl Item {
    /// The units, the buildings and the festival.
    pub fn all() -> impl Iterator<Item = Self> {
        let units = UnitKind::ALL.map(Self::Unit).into_iter();
        units.chain(Building::ALL.map(Self::Building)).chain([Self::Festival])
    }

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unit(kind) => kind.name(),
            Self::Building(building) => building.name(),
            Self::Festival => "festival",
        }
    }

    /// "a rider", but "walls".
    pub fn with_article(self) -> String {
        match self {
            Self::Building(Building::Walls) => self.name().to_owned(),
            _ => format!("a {}", self.name()),
        }
    }
}

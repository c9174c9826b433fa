//! The figures, as the file lays them out.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::text::printable;
use crate::games::empire::rules::{Building, Item, Strength, UnitKind};

/// The greatest radius of sight and of borders.
pub const LONGEST_REACH: usize = 4;

/// Every figure of the game. The file explains each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EmpireConfig {
    pub turns: u32,
    pub first_units: Vec<UnitKind>,
    pub first_money: i64,
    pub stipend: i64,
    units: UnitsConfig,
    buildings: BuildingsConfig,
    pub cities: CitiesConfig,
    pub fights: FightsConfig,
    pub sea: SeaConfig,
    pub work: WorkConfig,
    pub score: ScoreConfig,
    bots: BotsConfig,
    pub(super) city_names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UnitsConfig {
    settler: UnitConfig,
    worker: UnitConfig,
    spearman: UnitConfig,
    rider: UnitConfig,
    catapult: UnitConfig,
}

/// The figures of one sort of unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitConfig {
    pub price: i64,
    pub upkeep: i64,
    pub moves: usize,
    pub sight: usize,
    pub attack: u32,
    pub defence: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BuildingsConfig {
    granary: BuildingConfig,
    walls: BuildingConfig,
    temple: BuildingConfig,
}

/// What one building costs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuildingConfig {
    pub price: i64,
    pub upkeep: i64,
}

/// How cities spread and grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CitiesConfig {
    pub settler_surcharge: i64,
    pub spacing: usize,
    pub reach: usize,
    pub temple_reach: usize,
    pub appetite: i64,
    pub growth: i64,
    pub growth_per_citizen: i64,
    pub granary_saving: i64,
}

/// What adds to the strengths in a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightsConfig {
    pub truce: u32,
    pub militia: u32,
    pub city: u32,
    pub walls: u32,
    pub support: u32,
    pub cover: BTreeMap<String, u32>,
}

/// Units on the water.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeaConfig {
    pub fare: i64,
    pub moves: usize,
    pub strength: u32,
}

/// What workers do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorkConfig {
    pub turns: u32,
    pub strip_gain: i64,
    pub strip_risk: u32,
}

/// What points are given for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreConfig {
    pub citizen: i64,
    pub land: i64,
    pub temple: i64,
    pub wealth_per_point: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BotsConfig {
    easy: BotConfig,
    normal: BotConfig,
    hard: BotConfig,
}

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BotConfig {
    pub cities: usize,
    pub army: i64,
    pub builds: bool,
    pub whim: u32,
    pub idleness: u32,
}

impl EmpireConfig {
    /// How long a game may be.
    pub const TURNS: RangeInclusive<u32> = 1..=1000;

    /// The figures of `kind`.
    pub fn unit(&self, kind: UnitKind) -> &UnitConfig {
        match kind {
            UnitKind::Settler => &self.units.settler,
            UnitKind::Worker => &self.units.worker,
            UnitKind::Spearman => &self.units.spearman,
            UnitKind::Rider => &self.units.rider,
            UnitKind::Catapult => &self.units.catapult,
        }
    }

    /// The figures of `building`.
    pub fn building(&self, building: Building) -> &BuildingConfig {
        match building {
            Building::Granary => &self.buildings.granary,
            Building::Walls => &self.buildings.walls,
            Building::Temple => &self.buildings.temple,
        }
    }

    /// What `item` costs each turn.
    pub fn upkeep(&self, item: Item) -> i64 {
        match item {
            Item::Unit(kind) => self.unit(kind).upkeep,
            Item::Building(building) => self.building(building).upkeep,
        }
    }

    /// How a bot of `strength` plays.
    pub fn bot(&self, strength: Strength) -> BotConfig {
        match strength {
            Strength::Easy => self.bots.easy,
            Strength::Normal => self.bots.normal,
            Strength::Hard => self.bots.hard,
        }
    }

    /// What `item` is for, in a sentence or two.
    pub fn purpose(&self, item: Item) -> String {
        match item {
            Item::Unit(UnitKind::Settler) => "Founds a city. Takes one citizen with it.".to_owned(),
            Item::Unit(UnitKind::Worker) => {
                "Cleans dangers away, or strips a resource for a gain now.".to_owned()
            }
            Item::Unit(UnitKind::Spearman) => "Holds cities and high ground.".to_owned(),
            Item::Unit(UnitKind::Rider) => "Explores, and runs down units in the open.".to_owned(),
            Item::Unit(UnitKind::Catapult) => {
                "Takes cities, whatever their walls. Needs guarding.".to_owned()
            }
            Item::Building(Building::Granary) => {
                format!("The city grows on {}% less food.", self.cities.granary_saving)
            }
            Item::Building(Building::Walls) => {
                format!("+{}% defence, except against catapults.", self.fights.walls)
            }
            Item::Building(Building::Temple) => format!("Wider borders, and {} points.", self.score.temple),
        }
    }

    /// The name of the city that is founded after `earlier` others.
    pub fn city_name(&self, earlier: usize) -> String {
        let name = printable(self.city_names[earlier % self.city_names.len()].trim());
        match earlier / self.city_names.len() {
            0 => name.into_owned(),
            round => format!("{name} {}", round + 1),
        }
    }
}

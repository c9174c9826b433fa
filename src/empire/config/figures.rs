//! The figures, as the file lays them out.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::text::printable;
use crate::empire::{Advance, AdvanceId, Building, Find, Item, Land, Strength, Style, UnitKind};
use crate::world::Terrain;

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
    pub festival: RisingPrice,
    pub cities: CitiesConfig,
    pub learning: LearningConfig,
    pub ruins: RuinsConfig,
    pub fights: FightsConfig,
    pub peace: PeaceConfig,
    pub sea: SeaConfig,
    pub work: WorkConfig,
    pub score: ScoreConfig,
    bots: BotsConfig,
    styles: StylesConfig,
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

/// The price of something that is dearer each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RisingPrice {
    pub price: i64,
    pub surcharge: i64,
}

impl RisingPrice {
    /// The price for a player who has bought `earlier` ones.
    pub fn after(self, earlier: usize) -> i64 {
        self.price + self.surcharge * earlier as i64
    }
}

/// How cities spread and grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CitiesConfig {
    pub settler_surcharge: i64,
    pub settler_steepening: i64,
    pub spacing: usize,
    pub reach: usize,
    pub temple_reach: usize,
    pub food: i64,
    pub money: i64,
    pub capital_food: i64,
    pub appetite: i64,
    pub kept_whole: i64,
    pub waste: i64,
    pub growth: i64,
    pub growth_per_citizen: i64,
    pub granary_saving: i64,
    pub poor_size: usize,
}

/// The advances, and what they cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LearningConfig {
    pub cost: RisingPrice,
    pub highland_cover: u32,
    pub waste_yield: i64,
    pub branches: Vec<Vec<Advance>>,
}

/// Where ruins lie, and what they hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuinsConfig {
    pub steps: Vec<usize>,
    pub finds: Vec<Find>,
}

/// Treaties.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PeaceConfig {
    pub turns: u32,
    pub patience: u32,
    pub runaway: i64,
    pub underdog: i64,
}

/// What adds to the strengths in a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightsConfig {
    pub truce: u32,
    pub health: u32,
    pub blow: u32,
    pub healing: u32,
    pub militia: u32,
    pub city: u32,
    pub capital: u32,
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
    pub advance: i64,
    pub festival: i64,
    pub ruins: i64,
    pub victory: i64,
    pub wealth_per_point: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BotsConfig {
    easy: BotConfig,
    normal: BotConfig,
    hard: BotConfig,
}

/// How well a bot plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BotConfig {
    pub cities: usize,
    pub army: i64,
    pub builds: bool,
    pub whim: u32,
    pub foresight: u32,
    /// Older files have it, and it is passed over: no bot idles.
    #[serde(default, skip_serializing)]
    pub idleness: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StylesConfig {
    expander: StyleConfig,
    builder: StyleConfig,
    raider: StyleConfig,
}

/// What a bot takes things to be worth, in percent of a sober estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StyleConfig {
    pub settlers: u32,
    pub advances: u32,
    pub buildings: u32,
    pub war: u32,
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
            Item::Festival => 0,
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

    /// What a bot of `style` likes.
    pub fn style(&self, style: Style) -> StyleConfig {
        match style {
            Style::Expander => self.styles.expander,
            Style::Builder => self.styles.builder,
            Style::Raider => self.styles.raider,
        }
    }

    /// Every advance, branch by branch, with the one that must be learnt before it.
    pub fn advances(&self) -> impl Iterator<Item = (AdvanceId, &Advance, Option<AdvanceId>)> + Clone {
        let ranked = self.learning.branches.iter().flat_map(|branch| branch.iter().enumerate());
        let earlier = |id: u8, rank: usize| (rank > 0).then(|| AdvanceId(id - 1));
        ranked.zip(0..u8::MAX).map(move |((rank, advance), id)| (AdvanceId(id), advance, earlier(id, rank)))
    }

    /// The advance `id`, if there is one.
    pub fn advance(&self, id: AdvanceId) -> Option<&Advance> {
        self.learning.branches.iter().flatten().nth(id.0.into())
    }

    /// The bonus to defence on `terrain`, in percent.
    pub fn cover_of(&self, terrain: &Terrain) -> u32 {
        let listed = self.fights.cover.iter().find(|(code, _)| terrain.names().has(&code.to_lowercase()));
        listed.map_or(0, |(_, &bonus)| bonus)
    }

    /// What advances take `terrain` for.
    pub fn land_of(&self, terrain: &Terrain) -> Land {
        if terrain.is_water() {
            Land::Water
        } else if !terrain.is_passable() || self.cover_of(terrain) >= self.learning.highland_cover {
            Land::Highlands
        } else if terrain.yields().total() <= self.learning.waste_yield {
            Land::Wastes
        } else {
            Land::Fields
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
                "Takes cities, whatever their walls, and is not struck back. Needs guarding.".to_owned()
            }
            Item::Building(Building::Granary) => {
                format!("The city grows on {}% less food.", self.cities.granary_saving)
            }
            Item::Building(Building::Walls) => {
                format!("+{}% defence, except against catapults.", self.fights.walls)
            }
            Item::Building(Building::Temple) => format!("Wider borders, and {} points.", self.score.temple),
            Item::Festival => format!("{} points that nobody can take away.", self.score.festival),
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

//! The contents of `config/empire.ron`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Building, Item, Strength, UnitKind};
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};

/// The greatest radius of sight and of borders.
pub const LONGEST_REACH: usize = 4;

const MOST_MONEY: i64 = 100_000;
const MOST_BONUS: u32 = 1000;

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
    city_names: Vec<String>,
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

    /// Reads the file, and reports every figure that is out of range.
    pub fn load(config: &Config) -> Result<Self, Report> {
        Self::from_file(&config.file("empire.ron")?)
    }

    pub(super) fn from_file(file: &ConfigFile) -> Result<Self, Report> {
        let config: Self = file.parse()?;
        let mut check = Checker::new(file);
        config.check_start(&mut check);
        config.check_items(&mut check);
        config.check_rules(&mut check);
        config.check_bots(&mut check);
        check.finish(config)
    }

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
    pub(super) fn city_name(&self, earlier: usize) -> String {
        let name = crate::base::text::printable(self.city_names[earlier % self.city_names.len()].trim());
        match earlier / self.city_names.len() {
            0 => name.into_owned(),
            round => format!("{name} {}", round + 1),
        }
    }

    fn check_start(&self, check: &mut Checker<'_>) {
        check.within("turns", "turns", self.turns, Self::TURNS);
        check.within("first_money", "first_money", self.first_money, 0..=MOST_MONEY);
        check.within("stipend", "stipend", self.stipend, 0..=MOST_MONEY);
        let has_settler = self.first_units.contains(&UnitKind::Settler);
        check.require(has_settler, "first_units", "first_units needs a Settler");
        check.within("first_units", "the number of first_units", self.first_units.len(), 0..=5);
        let has_names =
            !self.city_names.is_empty() && self.city_names.iter().all(|name| !name.trim().is_empty());
        check.require(has_names, "city_names", "city_names needs at least one name, and no empty one");
    }

    fn check_items(&self, check: &mut Checker<'_>) {
        for kind in UnitKind::ALL {
            let (unit, mut section) = (self.unit(kind), Section::new(check, &["units", kind.name()]));
            section.within("price", unit.price, 1..=MOST_MONEY);
            section.within("upkeep", unit.upkeep, 0..=MOST_MONEY);
            section.within("moves", unit.moves, 1..=12);
            section.within("sight", unit.sight, 1..=LONGEST_REACH);
            section.within("attack", unit.attack, if kind.is_soldier() { 1..=1000 } else { 0..=0 });
            section.within("defence", unit.defence, 0..=1000);
        }
        for building in Building::ALL {
            let mut section = Section::new(check, &["buildings", building.name()]);
            section.within("price", self.building(building).price, 1..=MOST_MONEY);
            section.within("upkeep", self.building(building).upkeep, 0..=MOST_MONEY);
        }
    }

    fn check_rules(&self, check: &mut Checker<'_>) {
        let Self { cities, fights, sea, work, score, .. } = self;
        let mut section = Section::new(check, &["cities"]);
        section.within("settler_surcharge", cities.settler_surcharge, 0..=MOST_MONEY);
        section.within("spacing", cities.spacing, 2..=12);
        section.within("reach", cities.reach, 1..=LONGEST_REACH);
        section.within("temple_reach", cities.temple_reach, cities.reach.min(LONGEST_REACH)..=LONGEST_REACH);
        section.within("appetite", cities.appetite, 0..=MOST_MONEY);
        section.within("growth", cities.growth, 1..=MOST_MONEY);
        section.within("growth_per_citizen", cities.growth_per_citizen, 0..=MOST_MONEY);
        section.within("granary_saving", cities.granary_saving, 0..=90);

        let mut section = Section::new(check, &["fights"]);
        section.within("truce", fights.truce, 0..=*Self::TURNS.end());
        section.within("militia", fights.militia, 0..=1000);
        section.within("city", fights.city, 0..=MOST_BONUS);
        section.within("walls", fights.walls, 0..=MOST_BONUS);
        section.within("support", fights.support, 0..=MOST_BONUS);
        let mut section = Section::new(check, &["fights", "cover"]);
        for (code, &bonus) in &fights.cover {
            section.within(code, bonus, 0..=MOST_BONUS);
        }

        let mut section = Section::new(check, &["sea"]);
        section.within("fare", sea.fare, 0..=MOST_MONEY);
        section.within("moves", sea.moves, 1..=12);
        section.within("strength", sea.strength, 1..=100);

        let mut section = Section::new(check, &["work"]);
        section.within("turns", work.turns, 1..=100);
        section.within("strip_gain", work.strip_gain, 0..=1000);
        section.within("strip_risk", work.strip_risk, 0..=100);

        let mut section = Section::new(check, &["score"]);
        section.within("citizen", score.citizen, 0..=1000);
        section.within("land", score.land, 0..=1000);
        section.within("temple", score.temple, 0..=1000);
        section.within("wealth_per_point", score.wealth_per_point, 1..=MOST_MONEY);
    }

    fn check_bots(&self, check: &mut Checker<'_>) {
        for strength in Strength::ALL {
            let (bot, mut section) = (self.bot(strength), Section::new(check, &["bots", strength.name()]));
            section.within("cities", bot.cities, 1..=1000);
            section.within("army", bot.army, 0..=100);
            section.within("whim", bot.whim, 0..=100);
            section.within("idleness", bot.idleness, 0..=90);
        }
    }
}

/// Checks the figures inside one pair of brackets.
struct Section<'a, 'file> {
    check: &'a mut Checker<'file>,
    path: RonPath,
}

impl<'a, 'file> Section<'a, 'file> {
    fn new(check: &'a mut Checker<'file>, steps: &[&str]) -> Self {
        Self { check, path: steps[1..].iter().fold(RonPath::from(steps[0]), |path, step| path.join(step)) }
    }

    fn within<T: PartialOrd + std::fmt::Display>(
        &mut self,
        name: &str,
        value: T,
        allowed: RangeInclusive<T>,
    ) {
        self.check.within(self.path.join(name), name, value, allowed);
    }
}

//! Reads the file, and finds everything that is wrong with it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::figures::{EmpireConfig, LONGEST_REACH};
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};
use crate::empire::{Building, Find, Item, Strength, Style, UnitKind};
use crate::world::{Rules, Terrain};

const MOST_MONEY: i64 = 100_000;
const MOST_BONUS: u32 = 1000;
const MOST_ADVANCES: usize = 64;

impl EmpireConfig {
    /// The name of the file in `config/`.
    pub const FILE: &str = "empire.ron";

    /// Reads the file, and reports every figure that is out of range.
    pub fn load(config: &Config) -> Result<Self, Report> {
        Self::from_file(&config.file(Self::FILE)?)
    }

    /// The faults of the file, or else a warning for each terrain in it that none of `sets` has.
    pub fn check(config: &Config, sets: &[Arc<Rules>]) -> Result<Report, Report> {
        let file = config.file(Self::FILE)?;
        let terrains = Vec::from_iter(sets.iter().flat_map(|rules| rules.terrains()).map(Terrain::code));
        let mut check = Checker::new(&file);
        for code in Self::from_file(&file)?.fights.cover.keys() {
            check.warn_if_unknown(
                RonPath::from("fights").join("cover").join(code),
                "terrain",
                code,
                &terrains,
            );
        }
        Ok(check.into_report())
    }

    fn from_file(file: &ConfigFile) -> Result<Self, Report> {
        let config: Self = file.parse()?;
        let mut check = Checker::new(file);
        config.check_start(&mut check);
        config.check_items(&mut check);
        config.check_rules(&mut check);
        config.check_learning(&mut check);
        config.check_ruins(&mut check);
        config.check_bots(&mut check);
        check.finish(config)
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
        for (path, cost) in [(&["festival"][..], self.festival), (&["learning", "cost"], self.learning.cost)]
        {
            let mut section = Section::new(check, path);
            section.within("price", cost.price, 1..=MOST_MONEY);
            section.within("surcharge", cost.surcharge, 0..=MOST_MONEY);
        }
    }

    fn check_rules(&self, check: &mut Checker<'_>) {
        let Self { cities, fights, peace, sea, work, score, .. } = self;
        let mut section = Section::new(check, &["cities"]);
        section.within("settler_surcharge", cities.settler_surcharge, 0..=MOST_MONEY);
        section.within("settler_steepening", cities.settler_steepening, 0..=MOST_MONEY);
        section.within("spacing", cities.spacing, 2..=12);
        section.within("reach", cities.reach, 1..=LONGEST_REACH);
        section.within("temple_reach", cities.temple_reach, cities.reach.min(LONGEST_REACH)..=LONGEST_REACH);
        section.within("food", cities.food, 0..=MOST_MONEY);
        section.within("money", cities.money, 0..=MOST_MONEY);
        section.within("capital_food", cities.capital_food, 0..=MOST_MONEY);
        section.within("appetite", cities.appetite, 0..=MOST_MONEY);
        section.within("kept_whole", cities.kept_whole, 1..=MOST_MONEY);
        section.within("waste", cities.waste, 0..=100);
        section.within("growth", cities.growth, 1..=MOST_MONEY);
        section.within("growth_per_citizen", cities.growth_per_citizen, 0..=MOST_MONEY);
        section.within("granary_saving", cities.granary_saving, 0..=90);

        let mut section = Section::new(check, &["fights"]);
        section.within("truce", fights.truce, 0..=*Self::TURNS.end());
        section.within("health", fights.health, 1..=1000);
        section.within("blow", fights.blow, 1..=1000);
        section.within("healing", fights.healing, 0..=1000);
        section.within("militia", fights.militia, 0..=1000);
        section.within("city", fights.city, 0..=MOST_BONUS);
        section.within("capital", fights.capital, 0..=MOST_BONUS);
        section.within("walls", fights.walls, 0..=MOST_BONUS);
        section.within("support", fights.support, 0..=MOST_BONUS);
        let mut section = Section::new(check, &["fights", "cover"]);
        for (code, &bonus) in &fights.cover {
            section.within(code, bonus, 0..=MOST_BONUS);
        }

        let mut section = Section::new(check, &["peace"]);
        section.within("turns", peace.turns, Self::TURNS);
        section.within("patience", peace.patience, Self::TURNS);
        section.within("runaway", peace.runaway, 101..=10_000);
        section.within("underdog", peace.underdog, 0..=100);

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
        section.within("advance", score.advance, 0..=1000);
        section.within("festival", score.festival, 0..=1000);
        section.within("ruins", score.ruins, 0..=1000);
        section.within("victory", score.victory, 0..=1000);
        section.within("wealth_per_point", score.wealth_per_point, 1..=MOST_MONEY);
    }

    fn check_learning(&self, check: &mut Checker<'_>) {
        let path = RonPath::from("learning").join("branches");
        let count = self.learning.branches.iter().flatten().count();
        check.within(path.clone(), "the number of advances", count, 0..=MOST_ADVANCES);
        for (branch, advances) in self.learning.branches.iter().enumerate() {
            for (rank, advance) in advances.iter().enumerate() {
                let path = path.join(branch).join(rank);
                check.require(!advance.name.trim().is_empty(), path.join("name"), "an advance needs a name");
                let has_land = advance.land.is_some() || (advance.food, advance.money) == (0, 0);
                check.require(has_land, path.clone(), "food and money need the land that they are for");
                let locks_settlers = advance.unlocks.contains(&Item::Unit(UnitKind::Settler));
                check.require(!locks_settlers, path.join("unlocks"), "settlers need no advance");
                let mut section = Section { check, path };
                section.within("food", advance.food, 0..=1000);
                section.within("money", advance.money, 0..=1000);
                section.within("strength", advance.strength, 0..=MOST_BONUS);
            }
        }
    }

    fn check_ruins(&self, check: &mut Checker<'_>) {
        let (steps, finds) = (RonPath::from("ruins").join("steps"), RonPath::from("ruins").join("finds"));
        check.within(steps.clone(), "the number of ruins", self.ruins.steps.len(), 0..=12);
        for (index, &distance) in self.ruins.steps.iter().enumerate() {
            check.within(steps.join(index), "the distance", distance, 2..=30);
        }
        check.require(!self.ruins.finds.is_empty(), finds.clone(), "ruins need something to find");
        for (index, &find) in self.ruins.finds.iter().enumerate() {
            if let Find::Money(money) = find {
                check.within(finds.join(index), "the money", money, 1..=MOST_MONEY);
            }
        }
    }

    fn check_bots(&self, check: &mut Checker<'_>) {
        for strength in Strength::ALL {
            let (bot, mut section) = (self.bot(strength), Section::new(check, &["bots", strength.name()]));
            section.within("cities", bot.cities, 1..=1000);
            section.within("army", bot.army, 0..=100);
            section.within("whim", bot.whim, 0..=100);
            section.within("foresight", bot.foresight, Self::TURNS);
        }
        for style in Style::ALL {
            let (likes, mut section) = (self.style(style), Section::new(check, &["styles", style.name()]));
            section.within("settlers", likes.settlers, 0..=1000);
            section.within("advances", likes.advances, 0..=1000);
            section.within("buildings", likes.buildings, 0..=1000);
            section.within("war", likes.war, 0..=1000);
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

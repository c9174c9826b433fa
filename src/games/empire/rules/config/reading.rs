//! Reads the file, and finds everything that is wrong with it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::figures::{EmpireConfig, LONGEST_REACH};
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};
use crate::games::empire::rules::{Building, Strength, UnitKind};
use crate::world::{Rules, Terrain};

const FILE: &str = "empire.ron";
const MOST_MONEY: i64 = 100_000;
const MOST_BONUS: u32 = 1000;

impl EmpireConfig {
    /// Reads the file, and reports every figure that is out of range.
    pub fn load(config: &Config) -> Result<Self, Report> {
        Self::from_file(&config.file(FILE)?)
    }

    /// The faults of the file, or else a warning for each terrain in it that none of `sets` has.
    pub fn check(config: &Config, sets: &[Arc<Rules>]) -> Result<Report, Report> {
        let file = config.file(FILE)?;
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

    /// Does the same as [`Self::load`] with any text.
    pub fn from_file(file: &ConfigFile) -> Result<Self, Report> {
        let config: Self = file.parse()?;
        let mut check = Checker::new(file);
        config.check_start(&mut check);
        config.check_items(&mut check);
        config.check_rules(&mut check);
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

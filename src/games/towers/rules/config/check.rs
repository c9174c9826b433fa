//! Reading the figures: the range of each, and what must hold between them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Difficulties, Effect, EnemyKind, TowersConfig, Wave};
use crate::base::text::{grouped, quoted, suggestion};
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};
use crate::games::towers::rules::Difficulty;

/// The shop has a digit key for each tower.
const MOST_TOWERS: usize = 9;
const MOST_UPGRADES: usize = 12;
const MOST_ENEMIES: usize = 24;
const MOST_WAVES: usize = 200;
const LARGEST_WAVE: u64 = 5000;

/// No sum in the game overflows with figures in these ranges, and no shot hangs in the air or skips an enemy.
const RANGES: &[(&str, RangeInclusive<f64>)] = &[
    ("updates_per_second repeats", 1.0..=200.0),
    ("refund_percent growth_percent resists.*", 0.0..=100.0),
    ("score_percent coins_percent", 0.0..=1000.0),
    ("rows columns gate_row", 1.0..=32.0),
    ("shortest_route pace enemies.*.lives", 1.0..=1000.0),
    ("lives least one_per health", 1.0..=1e6),
    ("count keeps_percent", 1.0..=100.0),
    ("turn", 0.0..=180.0),
    ("leaps", 0.0..=50.0),
    ("speed", 0.02..=0.8),
    ("percent", 1.0..=90.0),
    ("updates", 1.0..=10_000.0),
    ("size splash reach range.* effect.*.*", 0.0..=64.0),
    ("*", 0.0..=1e6),
];

impl TowersConfig {
    /// The name of the file in `config/`.
    pub const FILE: &str = "towers.ron";

    /// Reads and checks the figures.
    pub fn load(config: &Config) -> Result<Arc<Self>, Report> {
        let file = config.file(Self::FILE)?;
        let mut figures: Self = file.parse()?;
        faults(&figures, &file).or(())?;

        let file = config.file(Difficulties::FILE)?;
        figures.difficulties = file.parse()?;
        extra_enemies(&figures, &file).or(())?;
        for kind in figures.difficulties.enemies.clone() {
            if figures.enemy(&kind.code).is_none() {
                figures.enemies.push(kind);
            }
        }
        difficulties(&figures, &file).or(Arc::new(figures))
    }
}

/// Everything that is wrong with `config`, which was read from `file`.
fn faults(config: &TowersConfig, file: &ConfigFile) -> Report {
    let mut check = Checker::new(file);
    check.ranges(RANGES);
    boards(config, &mut check);
    towers(config, &mut check);
    length("enemies", config.enemies.len(), MOST_ENEMIES, &mut check);
    let codes: Vec<&str> = config.enemies.iter().map(|enemy| enemy.code.as_str()).collect();
    for (index, kind) in config.enemies.iter().enumerate() {
        enemy(kind, &codes[..index], &[], &mut check);
    }
    // Counting a wave follows carriers, which must first be known not to carry themselves.
    if check.is_clean() {
        length("waves", config.waves.len(), MOST_WAVES, &mut check);
        for (index, groups) in config.waves.iter().enumerate() {
            wave(config, groups, index + 1, RonPath::from("waves").join(index), &mut check);
        }
    }
    check.into_report()
}

/// What is wrong with the enemies that the difficulties' `file` adds to those of `config`.
fn extra_enemies(config: &TowersConfig, file: &ConfigFile) -> Report {
    let mut check = Checker::new(file);
    check.ranges(RANGES);
    let extra = &config.difficulties.enemies;
    check.within("enemies", "the number of enemies", extra.len(), 0..=MOST_ENEMIES);
    let usual: Vec<&str> = config.enemies.iter().map(|enemy| enemy.code.as_str()).collect();
    let codes: Vec<&str> = extra.iter().map(|enemy| enemy.code.as_str()).collect();
    for (index, kind) in extra.iter().enumerate() {
        enemy(kind, &codes[..index], &usual, &mut check);
    }
    check.into_report()
}

/// What is wrong with the difficulties in `file`, once `config` has all the enemies.
fn difficulties(config: &TowersConfig, file: &ConfigFile) -> Report {
    let mut check = Checker::new(file);
    for difficulty in Difficulty::ALL {
        let figures = config.difficulties.of(difficulty);
        let at = RonPath::from(difficulty.name().to_lowercase().as_str());
        for (&number, groups) in &figures.reinforcements {
            let at = at.join("reinforcements").join(number);
            check.within(at.clone(), "the number of the wave", number, 1..=MOST_WAVES);
            wave(config, groups, number, at, &mut check);
        }
    }
    check.into_report()
}

fn length(list: &str, length: usize, most: usize, check: &mut Checker<'_>) {
    check.require((1..=most).contains(&length), list, format!("expected 1 to {most} {list}, found {length}"));
}

fn boards(config: &TowersConfig, check: &mut Checker<'_>) {
    let TowersConfig { classic, on_map, .. } = config;
    check.require(classic.gate_row <= classic.rows, "classic.gate_row", "gate_row is below the last row");
    for (name, allowance) in [("coins", on_map.coins), ("lives", on_map.lives)] {
        let message = format!("the least {name} exceed the most");
        check.require(allowance.least <= allowance.most, RonPath::from("on_map").join(name), message);
    }
}

fn towers(config: &TowersConfig, check: &mut Checker<'_>) {
    length("towers", config.towers.len(), MOST_TOWERS, check);
    for (index, tower) in config.towers.iter().enumerate() {
        let (code, at) = (quoted(&tower.code), RonPath::from("towers").join(index));
        let is_new = config.towers[..index].iter().all(|earlier| earlier.code != tower.code);
        check.require(is_new, at.join("code"), format!("there are two towers called {code}"));
        let empty = format!("{code} has an empty range");
        check.require(!tower.weapon.range.is_empty(), at.join("weapon").join("range"), &empty);
        for (index, upgrade) in tower.upgrades.iter().enumerate() {
            if let Effect::Range(range) = upgrade.effect {
                check.require(!range.is_empty(), at.join("upgrades").join(index).join("effect"), &empty);
            }
        }
        let message = format!("{code} has more than {MOST_UPGRADES} upgrades");
        check.require(tower.upgrades.len() <= MOST_UPGRADES, at.join("upgrades"), message);
    }
}

/// `earlier` are the codes above it in its file, and `others` those of another file.
fn enemy(enemy: &EnemyKind, earlier: &[&str], others: &[&str], check: &mut Checker<'_>) {
    let (code, at) = (quoted(&enemy.code), RonPath::from("enemies").join(earlier.len()));
    let is_new = !earlier.contains(&&*enemy.code);
    check.require(is_new, at.join("code"), format!("there are two enemies called {code}"));
    if let Some(cargo) = &enemy.carries {
        let known = [earlier, others].concat();
        let (inner, hint) = (quoted(&cargo.enemy), suggestion(&cargo.enemy, known.iter().copied()));
        let message = format!("{code} carries {inner}, which is not listed above it{hint}");
        check.require(known.contains(&&*cargo.enemy), at.join("carries").join("enemy"), message);
    }
}

fn wave(config: &TowersConfig, wave: &Wave, number: usize, at: RonPath, check: &mut Checker<'_>) {
    let mut heads = 0_u64;
    for (index, group) in wave.0.iter().enumerate() {
        for (code, &count) in group.enemies.iter().filter(|(_, count)| **count > 0) {
            let kind = config.enemy(code);
            if kind.is_none() {
                let hint = suggestion(code, config.enemies.iter().map(|kind| kind.code.as_str()));
                let message = format!("wave {number} has the unknown enemy {}{hint}", quoted(code));
                check.fault(at.join(index).join("enemies").join(code), message);
            }
            let each = kind.map_or(1, |kind| config.head_count(kind, kind.passengers()));
            heads = heads.saturating_add(u64::from(each) * u64::from(count));
        }
    }
    let (found, most) = (grouped(heads), grouped(LARGEST_WAVE));
    let message = format!("wave {number} has {found} enemies with its passengers; expected 1 to {most}");
    check.require((1..=LARGEST_WAVE).contains(&heads), at, message);
}

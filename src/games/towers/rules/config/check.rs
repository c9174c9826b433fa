//! What must hold between the figures. The range of each alone is checked as it is read.

use super::{Effect, EnemyKind, TowersConfig, Wave};
use crate::base::text::{grouped, quoted, suggestion};
use crate::base::{Checker, ConfigFile, Report, RonPath};
use crate::games::towers::rules::Difficulty;

/// The shop has a digit key for each tower.
const MOST_TOWERS: usize = 9;
const MOST_UPGRADES: usize = 12;
const MOST_ENEMIES: usize = 24;
const MOST_WAVES: usize = 200;
const LARGEST_WAVE: u64 = 5000;

/// Everything that is wrong with `config`, which was read from `file`.
pub fn faults(config: &TowersConfig, file: &ConfigFile) -> Report {
    let mut check = Checker::new(file);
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
pub fn extra_enemies(config: &TowersConfig, file: &ConfigFile) -> Report {
    let mut check = Checker::new(file);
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
pub fn difficulties(config: &TowersConfig, file: &ConfigFile) -> Report {
    let mut check = Checker::new(file);
    for difficulty in Difficulty::ALL {
        let figures = config.difficulties.of(difficulty);
        let at = RonPath::from(difficulty.name().to_lowercase().as_str());
        if let Some(percent) = figures.mid_wave_sale.refund_percent {
            check.within(at.join("mid_wave_sale").join("refund_percent"), "refund_percent", percent, 0..=100);
        }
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
    let resists_sensibly = enemy.resists.values().all(|&percent| percent <= 100);
    check.require(resists_sensibly, at.join("resists"), format!("{code} resists more than 100 percent"));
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

//! What must hold between the figures. The range of each alone is checked as it is read.

use super::{EnemyKind, Range, TowersConfig, Wave};
use crate::base::text::{grouped, quoted, suggestion};
use crate::base::{ConfigFile, Report};

/// The shop has a digit key for each tower.
const MOST_TOWERS: usize = 9;
const MOST_UPGRADES: usize = 12;
const MOST_ENEMIES: usize = 24;
const MOST_WAVES: usize = 200;
const LARGEST_WAVE: u64 = 5000;

/// Everything that is wrong with `config`, which was read from `file`.
pub fn faults(config: &TowersConfig, file: &ConfigFile) -> Report {
    let mut check = Check { config, file, report: Report::default() };
    check.boards();
    check.towers();
    check.enemies();
    // Counting a wave follows carriers, which must first be known not to carry themselves.
    if check.report.is_empty() {
        check.length("waves", config.waves.len(), MOST_WAVES);
        config.waves.iter().zip(1..).for_each(|(wave, number)| check.wave(wave, number));
    }
    check.report
}

struct Check<'a> {
    config: &'a TowersConfig,
    file: &'a ConfigFile,
    report: Report,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, needle: &str, message: impl ToString) {
        if !holds {
            self.report.push(self.file.error_at(needle, message));
        }
    }

    fn length(&mut self, list: &str, length: usize, most: usize) {
        let message = format!("expected 1 to {most} {list}, found {length}");
        self.require((1..=most).contains(&length), &format!("{list}: ["), message);
    }

    fn boards(&mut self) {
        let TowersConfig { classic, on_map, .. } = self.config;
        self.require(classic.gate_row <= classic.rows, "gate_row", "gate_row is below the last row");
        for (name, allowance) in [("coins", on_map.coins), ("lives", on_map.lives)] {
            self.require(
                allowance.least <= allowance.most,
                name,
                format!("the least {name} exceed the most"),
            );
        }
    }

    fn towers(&mut self) {
        let towers = &self.config.towers;
        self.length("towers", towers.len(), MOST_TOWERS);
        for (index, tower) in towers.iter().enumerate() {
            let (code, place) = (quoted(&tower.code), definition(&tower.code));
            let is_new = towers[..index].iter().all(|earlier| earlier.code != tower.code);
            self.require(is_new, &place, format!("there are two towers called {code}"));
            self.require(!tower.ranges().any(Range::is_empty), &place, format!("{code} has an empty range"));
            let message = format!("{code} has more than {MOST_UPGRADES} upgrades");
            self.require(tower.upgrades.len() <= MOST_UPGRADES, &place, message);
        }
    }

    fn enemies(&mut self) {
        let enemies = &self.config.enemies;
        self.length("enemies", enemies.len(), MOST_ENEMIES);
        for (index, enemy) in enemies.iter().enumerate() {
            self.enemy(enemy, &Vec::from_iter(enemies[..index].iter().map(|earlier| earlier.code.as_str())));
        }
    }

    fn enemy(&mut self, enemy: &EnemyKind, earlier: &[&str]) {
        let (code, place) = (quoted(&enemy.code), definition(&enemy.code));
        self.require(
            !earlier.contains(&&*enemy.code),
            &place,
            format!("there are two enemies called {code}"),
        );
        let resists_sensibly = enemy.resists.values().all(|&percent| percent <= 100);
        self.require(resists_sensibly, &place, format!("{code} resists more than 100 percent"));
        if let Some(cargo) = &enemy.carries {
            let (inner, hint) = (quoted(&cargo.enemy), suggestion(&cargo.enemy, earlier.iter().copied()));
            let message = format!("{code} carries {inner}, which is not listed above it{hint}");
            self.require(earlier.contains(&&*cargo.enemy), &place, message);
        }
    }

    fn wave(&mut self, wave: &Wave, number: usize) {
        let (config, mut heads) = (self.config, 0_u64);
        for (code, count) in wave.counts() {
            let kind = config.enemy(code);
            let hint = suggestion(code, config.enemies.iter().map(|kind| kind.code.as_str()));
            let message = format!("wave {number} has the unknown enemy {}{hint}", quoted(code));
            self.require(kind.is_some(), &format!("\"{code}\""), message);
            let each = kind.map_or(1, |kind| config.head_count(kind, kind.passengers()));
            heads = heads.saturating_add(u64::from(each).saturating_mul(count as u64));
        }
        let (found, most) = (grouped(heads), grouped(LARGEST_WAVE));
        let message = format!("wave {number} has {found} enemies with its passengers; expected 1 to {most}");
        self.require((1..=LARGEST_WAVE).contains(&heads), "waves", message);
    }
}

/// The text that defines `code`.
fn definition(code: &str) -> String {
    format!("code: \"{code}\"")
}

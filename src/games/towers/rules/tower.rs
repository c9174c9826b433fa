use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bearing::Bearing;
use super::config::{Blow, Chain, Effect};
use super::horde::Horde;
use super::{Aim, Attack, Enemy, Event, Point, Refusal, Shot, TowerKind, TowersConfig, Unfit, Weapon};
use crate::grid::Position;

/// One tower on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Tower {
    kind: Arc<TowerKind>,
    cell: Position,
    point: Point,
    weapon: Weapon,
    level: u32,
    upgrades: BTreeSet<usize>,
    spent: u32,
    bearing: Bearing,
    reloading: u32,
    pub(super) aim: Aim,
}

/// A tower in a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTower {
    kind: String,
    pub cell: Position,
    /// By name.
    upgrades: Vec<String>,
    aim: Aim,
    angle: f32,
    reloading: u32,
}

impl Tower {
    /// How far from a tower's middle its shots set out.
    const BARREL: f32 = 0.36;

    pub(super) fn new(kind: Arc<TowerKind>, cell: Position) -> Self {
        Self {
            cell,
            point: Point::middle_of(cell),
            weapon: kind.weapon,
            level: 1,
            upgrades: BTreeSet::new(),
            spent: kind.price,
            bearing: Bearing::new(-FRAC_PI_2),
            reloading: 0,
            aim: Aim::default(),
            kind,
        }
    }

    pub(super) fn save(&self) -> SavedTower {
        SavedTower {
            kind: self.kind.code.clone(),
            cell: self.cell,
            upgrades: self.upgrades.iter().map(|&upgrade| self.kind.upgrades[upgrade].name.clone()).collect(),
            aim: self.aim,
            angle: self.angle(1.0),
            reloading: self.reloading,
        }
    }

    pub(super) fn resume(saved: &SavedTower, config: &TowersConfig) -> Result<Self, Unfit> {
        let kind = config.towers.iter().find(|kind| kind.code == saved.kind);
        let kind = kind.ok_or_else(|| Unfit::unknown("tower", &saved.kind))?;
        let mut tower = Self::new(Arc::clone(kind), saved.cell);
        for name in &saved.upgrades {
            let upgrade =
                (0..kind.upgrades.len()).find(|&each| kind.upgrades[each].name == *name && !tower.has(each));
            tower.fit(upgrade.ok_or_else(|| Unfit::unknown("upgrade", name))?);
        }
        Ok(Self { aim: saved.aim, bearing: Bearing::new(saved.angle), reloading: saved.reloading, ..tower })
    }

    /// Which enemy it shoots at.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// What it was bought as.
    pub fn kind(&self) -> &TowerKind {
        &self.kind
    }

    /// Its weapon, with the upgrades.
    pub fn weapon(&self) -> &Weapon {
        &self.weapon
    }

    /// The level, from 1, by which its damage is multiplied.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The turret's angle, `blend` of the way through the last update.
    pub fn angle(&self, blend: f32) -> f32 {
        self.bearing.angle(blend)
    }

    /// Whether it has the `upgrade`th of its kind's upgrades.
    pub fn has(&self, upgrade: usize) -> bool {
        self.upgrades.contains(&upgrade)
    }

    /// All that it has cost.
    pub(super) fn spent(&self) -> u32 {
        self.spent
    }

    /// The price of an upgrade that it may have next.
    pub(super) fn price_of(&self, upgrade: usize) -> Result<u32, Refusal> {
        let offers = &self.kind.upgrades;
        let price = offers.get(upgrade).ok_or(Refusal::NotForSale)?.price;
        let is_level = |index: usize| offers[index].effect == Effect::Level;
        if self.has(upgrade) {
            Err(Refusal::AlreadyOwned)
        } else if is_level(upgrade) && (0..upgrade).any(|earlier| is_level(earlier) && !self.has(earlier)) {
            Err(Refusal::LevelSkipped)
        } else {
            Ok(price)
        }
    }

    /// Adds an upgrade that [`Self::price_of`] allows.
    pub(super) fn fit(&mut self, upgrade: usize) {
        let offer = &self.kind.upgrades[upgrade];
        self.upgrades.insert(upgrade);
        self.spent += offer.price;
        match offer.effect {
            Effect::Level => {
                self.level += 1;
                self.weapon.damage += self.kind.weapon.damage;
            }
            Effect::Attack(attack) => self.weapon.attack = attack,
            Effect::Range(range) => self.weapon.range = range,
            Effect::Cooldown(updates) => self.weapon.cooldown = updates,
            Effect::Chill(chill) => self.weapon.chill = Some(chill),
        }
    }

    /// The place in `enemies`, who are in order of their nearness to the keep, of the one to shoot at.
    fn target(&self, enemies: &[Enemy]) -> Option<usize> {
        let Weapon { range, harm, .. } = self.weapon;
        let mut fit = enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| range.covers(self.point, enemy.point) && enemy.fears(harm));
        let chosen = match self.aim {
            Aim::First => fit.next(),
            Aim::Last => fit.next_back(),
            Aim::Strongest => fit.min_by(|(_, a), (_, b)| b.health.total_cmp(&a.health)),
            Aim::Weakest => fit.min_by(|(_, a), (_, b)| a.health.total_cmp(&b.health)),
        };
        chosen.map(|(index, _)| index)
    }

    /// Spends an update on its target, if it has one.
    pub(super) fn guard(&mut self, horde: &mut Horde, shots: &mut Vec<Shot>, events: &mut Vec<Event>) {
        self.reloading = self.reloading.saturating_sub(1);
        self.bearing.rest();
        let Weapon { turn, cooldown, .. } = self.weapon;
        let Some(target) = self.target(&horde.enemies) else { return };
        let angle = self.point.angle_to(horde.enemies[target].point);
        let aimed = turn == 0 || self.bearing.turn_to(angle, turn as f32);
        if aimed && self.reloading == 0 {
            self.reloading = cooldown;
            self.fire(target, angle, horde, shots, events);
        }
    }

    fn fire(
        &self,
        target: usize,
        angle: f32,
        horde: &mut Horde,
        shots: &mut Vec<Shot>,
        events: &mut Vec<Event>,
    ) {
        let blow = self.weapon.blow();
        let barrel = if self.weapon.turn == 0 { 0.0 } else { Self::BARREL };
        let muzzle = self.point + Point::along(angle) * barrel;
        let enemy = &mut horde.enemies[target];
        match self.weapon.attack {
            Attack::Instant => {
                enemy.suffer(blow);
                events.push(Event::Struck {
                    tower: self.cell,
                    from: muzzle,
                    to: enemy.point,
                    harm: blow.harm,
                });
            }
            Attack::Missile { speed, splash } => {
                shots.push(Shot::missile(muzzle, angle, speed, blow, enemy.id, splash));
            }
            Attack::Pulse { speed } => {
                let reach = self.weapon.range.reach();
                let pulse =
                    |quarter: u8| Shot::pulse(self.point, f32::from(quarter) * FRAC_PI_2, speed, blow, reach);
                shots.extend((0..4).map(pulse));
            }
            Attack::Chain(chain) => strike_in_turn(chain, muzzle, target, blow, horde, events),
        }
    }
}

/// Strikes `first`, then leaps on to the nearest enemy not yet struck, more weakly each time.
fn strike_in_turn(
    chain: Chain,
    mut from: Point,
    first: usize,
    mut blow: Blow,
    horde: &mut Horde,
    events: &mut Vec<Event>,
) {
    let (mut struck, mut next) = (Vec::new(), Some(first));
    while let Some(index) = next {
        let enemy = &mut horde.enemies[index];
        enemy.suffer(blow);
        events.push(Event::Arced { from, to: enemy.point });
        from = enemy.point;
        struck.push(index);
        blow.damage *= chain.keeps_percent as f32 / 100.0;
        let leaps_on = struck.len() <= chain.leaps as usize;
        next = leaps_on.then(|| horde.nearest(from, chain.reach, blow.harm, &struck)).flatten();
    }
}

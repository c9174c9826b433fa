use serde::{Deserialize, Serialize};

use super::abilities::{Abilities, Ability};
use super::coins::Coins;
use super::dice::Dice;
use super::item::{Gear, Kind};
use crate::base::Chance;

/// What the hero and the foes have in common, and the rules of a blow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub level: u8,
    pub abilities: Abilities,
    pub hit_points: u16,
    pub most_hit_points: u16,
    pub gear: Gear,
    pub coins: Coins,
    /// The damage done without a weapon.
    pub unarmed: Dice,
    /// Armour that cannot be taken off.
    pub hide: u8,
}

/// One attack and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// What the d20 showed.
    pub roll: i32,
    pub bonus: i32,
    pub armour_class: i32,
    /// 0 for a miss.
    pub damage: u16,
    pub critical: bool,
}

impl Fighter {
    pub const HIGHEST_LEVEL: u8 = 20;
    pub const FISTS: Dice = Dice::new(1, 3, 0);

    pub fn is_dead(&self) -> bool {
        self.hit_points == 0
    }

    pub fn is_hurt(&self) -> bool {
        self.hit_points < self.most_hit_points
    }

    /// `7 of 12`.
    pub fn health(&self) -> String {
        format!("{} of {}", self.hit_points, self.most_hit_points)
    }

    /// Restores up to `points`, and tells how many were wanted.
    pub fn heal(&mut self, points: u16) -> u16 {
        let healed = points.min(self.most_hit_points.saturating_sub(self.hit_points));
        self.hit_points += healed;
        healed
    }

    pub fn armour_class(&self) -> i32 {
        let dexterity = self.abilities.modifier(Ability::Dexterity);
        let protection = match self.gear.armour.as_ref().map(|armour| armour.kind) {
            Some(Kind::Armour { bonus, dexterity_cap }) => {
                i32::from(bonus) + dexterity.min(dexterity_cap.into())
            }
            _ => dexterity,
        };
        10 + i32::from(self.hide) + protection
    }

    pub fn attack_bonus(&self) -> i32 {
        i32::from(self.level) + self.strength()
    }

    pub fn roll_initiative(&self, chance: &mut Chance) -> i32 {
        Dice::D20.roll(chance) + self.abilities.modifier(Ability::Dexterity)
    }

    /// Attacks `target` once.
    pub fn strike(&self, target: &mut Self, chance: &mut Chance) -> Blow {
        let (dice, threat, multiplier) = self.weapon();
        let roll = Dice::D20.roll(chance);
        let hit = self.hits(target, roll);
        let critical = hit && roll >= threat.into() && self.hits(target, Dice::D20.roll(chance));
        let rolls = if critical { multiplier } else { hit.into() };
        let damage: i32 = (0..rolls).map(|_| (dice.roll(chance) + self.strength()).max(1)).sum();
        let damage = u16::try_from(damage).unwrap_or(u16::MAX);
        target.hit_points = target.hit_points.saturating_sub(damage);
        Blow { roll, bonus: self.attack_bonus(), armour_class: target.armour_class(), damage, critical }
    }

    /// About how many rounds it would take to kill `target`.
    pub fn rounds_to_kill(&self, target: &Self) -> f64 {
        let (dice, threat, multiplier) = self.weapon();
        let share_from =
            |least: u8| (least..=20).filter(|&roll| self.hits(target, roll.into())).count() as f64 / 20.0;
        let rolls = share_from(1) * (1.0 + share_from(threat) * (f64::from(multiplier) - 1.0));
        let damage = rolls * (dice.mean() + f64::from(self.strength())).max(1.0);
        f64::from(target.hit_points) / damage
    }

    fn hits(&self, target: &Self, roll: i32) -> bool {
        roll == 20 || (roll != 1 && roll + self.attack_bonus() >= target.armour_class())
    }

    fn strength(&self) -> i32 {
        self.abilities.modifier(Ability::Strength)
    }

    /// The damage, threat and multiplier of what is in hand.
    fn weapon(&self) -> (Dice, u8, u8) {
        match self.gear.weapon.as_ref().map(|weapon| weapon.kind) {
            Some(Kind::Weapon { damage, threat, multiplier }) => (damage, threat, multiplier),
            _ => (self.unarmed, 20, 2),
        }
    }
}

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
    /// A weapon whose mean roll is below this only scratches it, whatever the strength behind the blow.
    #[serde(default)]
    pub ward: u8,
}

/// How an attack is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    /// Added to the attack roll.
    pub aim: i32,
    /// Whether the damage is rolled once more.
    pub is_heavy: bool,
}

impl Swing {
    pub const PLAIN: Self = Self { aim: 0, is_heavy: false };
    /// The hero's heavy blow. It does more on average only where a plain one hits over 60% of the time.
    pub const HEAVY: Self = Self { aim: -6, is_heavy: true };
    /// A foe's heavy blow, of which there is a round's warning.
    pub const WOUND_UP: Self = Self { aim: 4, is_heavy: true };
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
    pub is_heavy: bool,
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
    pub fn strike(&self, target: &mut Self, swing: Swing, chance: &mut Chance) -> Blow {
        let (dice, threat, multiplier) = self.weapon();
        let roll = Dice::D20.roll(chance);
        let hit = self.hits(target, swing, roll);
        let critical = hit && roll >= threat.into() && self.hits(target, swing, Dice::D20.roll(chance));
        let rolls =
            i32::from(if critical { multiplier } else { hit.into() }) + i32::from(hit && swing.is_heavy);
        let damage: i32 = (0..rolls).map(|_| (dice.roll(chance) + self.strength()).max(1)).sum();
        let damage = if self.only_scratches(target) { rolls } else { damage };
        let damage = u16::try_from(damage).unwrap_or(u16::MAX);
        target.hit_points = target.hit_points.saturating_sub(damage);
        let (bonus, armour_class) = (self.attack_bonus() + swing.aim, target.armour_class());
        Blow { roll, bonus, armour_class, damage, critical, is_heavy: swing.is_heavy }
    }

    /// The chance that `swing` hits `target`, and the mean damage of a hit that is not critical.
    pub fn prospects(&self, target: &Self, swing: Swing) -> (f64, f64) {
        let rolls = if swing.is_heavy { 2.0 } else { 1.0 };
        let damage = (self.weapon().0.mean() + f64::from(self.strength())).max(1.0);
        let damage = if self.only_scratches(target) { 1.0 } else { damage };
        (self.share_of_hits(target, swing, 1), rolls * damage)
    }

    /// About how many rounds of plain attacks it would take to kill `target`.
    pub fn rounds_to_kill(&self, target: &Self) -> f64 {
        let (_, threat, multiplier) = self.weapon();
        let (chance, damage) = self.prospects(target, Swing::PLAIN);
        let criticals = self.share_of_hits(target, Swing::PLAIN, threat) * (f64::from(multiplier) - 1.0);
        f64::from(target.hit_points) / (chance * (1.0 + criticals) * damage)
    }

    /// The share of all rolls that hit and are at least `least`.
    fn share_of_hits(&self, target: &Self, swing: Swing, least: u8) -> f64 {
        (least..=20).filter(|&roll| self.hits(target, swing, roll.into())).count() as f64 / 20.0
    }

    fn hits(&self, target: &Self, swing: Swing, roll: i32) -> bool {
        roll == 20 || (roll != 1 && roll + self.attack_bonus() + swing.aim >= target.armour_class())
    }

    fn only_scratches(&self, target: &Self) -> bool {
        target.ward > 0 && self.weapon().0.mean() < f64::from(target.ward)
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

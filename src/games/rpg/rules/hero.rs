use serde::{Deserialize, Serialize};

use super::abilities::{Abilities, Ability};
use super::coins::Coins;
use super::dice::Dice;
use super::fighter::Fighter;
use super::item::Slot;
use super::setup::Kit;
use super::{Event, Line};
use crate::base::Chance;
use crate::base::text::grouped;

const HIT_DIE: Dice = Dice::new(1, 10, 0);
const LEVELS_A_POINT: u8 = 4;

/// The player's character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub name: String,
    pub fighter: Fighter,
    pub experience: u32,
    /// Ability points not yet spent.
    pub points: u8,
    pub banked: Coins,
}

impl Hero {
    pub fn new(name: String, abilities: Abilities, kit: &Kit) -> Self {
        let hit_points = (10 + abilities.modifier(Ability::Constitution)) as u16;
        let fighter = Fighter {
            level: 1,
            abilities,
            hit_points,
            most_hit_points: hit_points,
            gear: kit.gear.clone(),
            coins: kit.coins,
            unarmed: Fighter::FISTS,
            hide: 0,
            ward: 0,
        };
        Self { name, fighter, experience: 0, points: 0, banked: Coins::NONE }
    }

    pub fn is_ghost(&self) -> bool {
        self.fighter.is_dead()
    }

    /// The XP at which `level` begins.
    pub fn experience_for(level: u8) -> u32 {
        500 * u32::from(level) * u32::from(level.saturating_sub(1))
    }

    /// The XP at which the next level begins, if there is one.
    pub fn next_level_at(&self) -> Option<u32> {
        let level = self.fighter.level;
        (level < Fighter::HIGHEST_LEVEL).then(|| Self::experience_for(level + 1))
    }

    /// Adds XP, and tells of each level gained.
    pub fn learn(&mut self, experience: u32, chance: &mut Chance) -> Vec<Event> {
        self.experience = self.experience.saturating_add(experience);
        let mut events = Vec::new();
        while self.next_level_at().is_some_and(|needed| self.experience >= needed) {
            let constitution = self.fighter.abilities.modifier(Ability::Constitution);
            let hit_points = (HIT_DIE.roll(chance) + constitution).max(1) as u16;
            self.toughen(hit_points);
            self.fighter.level += 1;
            let point = self.fighter.level.is_multiple_of(LEVELS_A_POINT);
            self.points = self.points.saturating_add(point.into());
            events.push(Event::Levelled { level: self.fighter.level, hit_points, point });
        }
        events
    }

    /// Spends a point. A better Constitution modifier counts for the levels already gained too.
    pub fn raise(&mut self, ability: Ability) -> Event {
        let before = self.fighter.abilities.modifier(Ability::Constitution);
        self.points -= 1;
        self.fighter.abilities.raise(ability);
        if self.fighter.abilities.modifier(Ability::Constitution) > before {
            self.toughen(self.fighter.level.into());
        }
        Event::Raised(ability, self.fighter.abilities.score(ability))
    }

    fn toughen(&mut self, hit_points: u16) {
        self.fighter.most_hit_points = self.fighter.most_hit_points.saturating_add(hit_points);
        self.fighter.heal(hit_points);
    }

    /// `Ada, level 3`.
    pub fn summary(&self) -> String {
        if self.is_ghost() {
            format!("{}, a ghost", self.name)
        } else {
            format!("{}, level {}", self.name, self.fighter.level)
        }
    }

    /// The stats screen.
    pub fn stats(&self) -> Vec<Line> {
        let fighter = &self.fighter;
        let next = self.next_level_at().map(|next| format!(" (next level at {})", grouped(next)));
        let mut lines = vec![Line::fact("Name", &self.name), Line::fact("Level", fighter.level)];
        lines.extend(fighter.abilities.lines());
        lines.push(Line::fact("Hit Points", fighter.health()));
        lines.extend(self.combat_figures());
        lines.extend([
            Line::fact("XP", grouped(self.experience) + &next.unwrap_or_default()),
            Line::fact("Purse", fighter.coins),
        ]);
        lines
    }

    /// What abilities, level and armour add up to.
    pub fn combat_figures(&self) -> [Line; 2] {
        let attack = format!("{:+}", self.fighter.attack_bonus());
        [Line::fact("Armour Class", self.fighter.armour_class()), Line::fact("Attack Bonus", attack)]
    }

    /// What is in each slot.
    pub fn equipment(&self) -> [Line; 2] {
        Slot::ALL.map(|slot| {
            let shown = match (self.fighter.gear.equipped(slot), slot) {
                (Some(item), _) => format!("{} ({})", item.name.heading(), item.attributes()),
                (None, Slot::Weapon) => format!("Unarmed (damage {})", self.fighter.unarmed),
                (None, Slot::Armour) => "None".to_owned(),
            };
            Line::fact(slot.name(), shown)
        })
    }
}

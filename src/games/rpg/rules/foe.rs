use std::fmt;

use serde::{Deserialize, Serialize};

use super::coins::Coins;
use super::fighter::Fighter;
use super::object::Object;
use super::words::{Name, Prose};

/// Any character but the hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub name: Name,
    pub text: Prose,
    pub temper: Temper,
    pub fighter: Fighter,
    /// Killing it wins the game.
    pub is_final: bool,
    /// After how many rounds in a hundred it winds up a heavy blow.
    #[serde(default = "Foe::usual_winds_up")]
    pub winds_up: u8,
    /// Whether it was slain before. It then teaches nothing, or levels would be free and equipment needless.
    #[serde(default)]
    pub is_risen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temper {
    Peaceful,
    /// Peaceful until the hero attacked it, and again if it kills them in that first fight.
    Provoked,
    Hostile,
}

/// How a fight would go for the hero, as both are now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    Easy,
    Fair,
    Risky,
    Deadly,
}

impl Foe {
    const EXPERIENCE_A_LEVEL: u32 = 300;

    pub(super) fn usual_winds_up() -> u8 {
        25
    }

    pub fn is_hostile(&self) -> bool {
        self.temper != Temper::Peaceful
    }

    /// The XP for killing it.
    pub fn experience(&self) -> u32 {
        if self.is_risen { 0 } else { Self::EXPERIENCE_A_LEVEL * u32::from(self.fighter.level) }
    }

    /// `level 2, a fair fight`.
    pub fn hint(&self, hero: &Fighter) -> String {
        format!("level {}, {}", self.fighter.level, Odds::of(hero, [self]))
    }

    /// A container of all that it had.
    pub fn into_corpse(self) -> Object {
        let Fighter { coins, gear, .. } = self.fighter;
        let purse = (coins > Coins::NONE).then_some(Object::Coins(coins));
        Object::Container {
            name: Name::new(&format!("the corpse of {}", self.name)),
            text: Prose::new("It lies where it fell."),
            holds: purse.into_iter().chain(gear.items().cloned().map(Object::Item)).collect(),
        }
    }
}

impl Odds {
    /// The odds of fighting `foes` one after another.
    pub fn of<'a>(hero: &Fighter, foes: impl IntoIterator<Item = &'a Foe>) -> Self {
        let cost = |foe: &Foe| hero.rounds_to_kill(&foe.fighter) / foe.fighter.rounds_to_kill(hero);
        let share_of_health: f64 = foes.into_iter().map(cost).sum();
        match share_of_health {
            ..0.35 => Self::Easy,
            ..0.7 => Self::Fair,
            ..1.2 => Self::Risky,
            _ => Self::Deadly,
        }
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "an easy fight",
            Self::Fair => "a fair fight",
            Self::Risky => "a risky fight",
            Self::Deadly => "a deadly fight",
        })
    }
}

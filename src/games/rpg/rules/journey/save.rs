use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Journey;
use crate::games::rpg::rules::action::Menu;
use crate::games::rpg::rules::room::Room;
use crate::games::rpg::rules::{SavedGame, Setup};
use crate::grid::Position;

/// A journey as it is stored. It holds its whole world, so it needs no map, rules or configuration.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Journey", into = "Journey")]
pub struct Save(Box<Journey>);

impl Save {
    /// How the main menu lists this save, which was stored as `slot` so long ago.
    pub fn listing(&self, slot: &str, age: Duration) -> SavedGame {
        SavedGame {
            slot: slot.to_owned(),
            hero: self.0.hero.summary(),
            world: self.setup().name().to_owned(),
            age,
        }
    }

    pub(in crate::games::rpg::rules) fn setup(&self) -> &Setup {
        &self.0.setup
    }
}

impl Journey {
    pub(in crate::games::rpg::rules) fn save(&self) -> Save {
        Save(Box::new(Self { menu: Menu::Room, fight: None, ..self.clone() }))
    }
}

impl TryFrom<Journey> for Save {
    type Error = &'static str;

    fn try_from(journey: Journey) -> Result<Self, Self::Error> {
        let bodies = journey.visited().filter(|room| room.has_body()).count();
        let is_far_out = |room: &Room| room.place.row.max(room.place.column) > u8::MAX.into();
        let is_misfiled = |(&place, room): (&Position, &Room)| place != room.place;
        if journey.visited().chain([journey.setup.start()]).any(is_far_out)
            || journey.elsewhere.iter().any(is_misfiled)
        {
            Err("a room is out of its place")
        } else if bodies != usize::from(journey.hero.is_ghost()) {
            Err("a ghost must have one body lying in the world, and a living character none")
        } else if journey.hero.fighter.most_hit_points == 0 {
            Err("the character has no hit points to regain")
        } else {
            Ok(Self(Box::new(journey)))
        }
    }
}

impl From<Save> for Journey {
    fn from(save: Save) -> Self {
        *save.0
    }
}

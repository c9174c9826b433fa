use serde::{Deserialize, Serialize};

use super::foe::Foe;
use super::item::{Item, Slot};
use super::object::Object;
use super::words::{Name, Prose};
use crate::grid::Position;

/// One place in the world, and all that is in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Where the map shows it. No two rooms share a place, so exits name rooms by it.
    pub place: Position,
    pub title: Name,
    pub text: Prose,
    pub exits: Vec<Exit>,
    pub service: Option<Service>,
    #[serde(default)]
    pub landmark: Option<Landmark>,
    pub objects: Vec<Object>,
    pub foes: Vec<Foe>,
    /// Whether the hero has been here alive.
    pub entered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exit {
    pub name: Name,
    pub to: Position,
}

/// The bank, or what a shop sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Service {
    Weapons,
    Armour,
    Potions,
    Bank,
}

impl Service {
    pub const ALL: [Self; 4] = [Self::Weapons, Self::Armour, Self::Potions, Self::Bank];

    pub fn name(self) -> &'static str {
        match self {
            Self::Weapons => "Weapon Shop",
            Self::Armour => "Armour Shop",
            Self::Potions => "Potion Shop",
            Self::Bank => "Bank",
        }
    }

    pub fn sells(self, item: &Item) -> bool {
        match self {
            Self::Weapons => item.slot() == Some(Slot::Weapon),
            Self::Armour => item.slot() == Some(Slot::Armour),
            Self::Potions => item.healing().is_some(),
            Self::Bank => false,
        }
    }
}

/// What a landmark is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landmark {
    Shelter,
    Lookout,
    /// It bears directions.
    Monument,
}

impl Landmark {
    /// What the player is told of it.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Shelter => "A shelter, where you can rest",
            Self::Lookout => "A lookout, with a far view",
            Self::Monument => "A monument, with directions",
        }
    }
}

impl Room {
    /// Whether it is worth remembering the way to.
    pub fn is_notable(&self) -> bool {
        self.service.is_some() || self.landmark.is_some()
    }

    pub fn hostiles(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| foe.is_hostile())
    }

    pub fn has_body(&self) -> bool {
        self.objects.iter().any(Object::is_body)
    }

    /// The object that `path` leads to: a number among the room's objects, then one for each container.
    pub fn object(&self, path: &[usize]) -> Option<&Object> {
        let (&last, containers) = path.split_last()?;
        self.objects_in(containers).get(last)
    }

    /// What the container at `path` holds; with an empty path, what the room does.
    pub fn objects_in(&self, path: &[usize]) -> &[Object] {
        if path.is_empty() {
            &self.objects
        } else {
            self.object(path).and_then(Object::contents).unwrap_or_default()
        }
    }

    pub fn objects_in_mut(&mut self, path: &[usize]) -> Option<&mut Vec<Object>> {
        path.iter().try_fold(&mut self.objects, |objects, &index| objects.get_mut(index)?.contents_mut())
    }
}

//! Reads `places.ron`, which gives the rooms on a map their names and landmarks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Checker, Config, Report};
use crate::games::rpg::rules::room::Landmark;
use crate::games::rpg::rules::words::{Name, Prose};
use crate::world::Names;

/// The file's content. A save from before it has the default, under which rooms go by their tiles.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    beginnings: Vec<Name>,
    endings: Vec<Name>,
    /// By the code of a terrain.
    nouns: BTreeMap<String, Vec<Name>>,
    pub landmark_percent: u8,
    pub landmarks: Vec<LandmarkEntry>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Landmark", deny_unknown_fields)]
pub struct LandmarkEntry {
    pub noun: Name,
    pub kind: Landmark,
    pub text: Prose,
}

impl Places {
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("rpg/places.ron")?;
        let places: Self = file.parse()?;
        let mut check = Checker::new(&file);
        check.within("landmark_percent", "landmark_percent", places.landmark_percent, 0..=100);
        check.finish(places)
    }

    /// The proper name with this number, such as `Crowfoot`, unless there are none.
    pub fn proper_name(&self, number: usize) -> Option<String> {
        let beginning = number.checked_rem(self.beginnings.len())?;
        let ending = (number / self.beginnings.len() + beginning).checked_rem(self.endings.len())?;
        Some(format!("{}{}", self.beginnings[beginning], self.endings[ending]))
    }

    /// A noun for `terrain`. Numbers that share a proper name get different ones while they last.
    pub fn noun(&self, terrain: &Names, number: usize) -> Option<&Name> {
        let (nouns, names) = (terrain.look_up(&self.nouns)?, self.beginnings.len() * self.endings.len());
        nouns.get((number.checked_div(names)? + number % names).checked_rem(nouns.len())?)
    }
}

//! Freeciv's own terrains and extras, from `ruleset.ron`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::{ConfigFile, Report};

/// What Freeciv's `classic` and `civ2civ3` rulesets have on their tiles.
#[derive(Deserialize)]
pub struct Ruleset {
    pub terrains: Vec<FreecivTerrain>,
    resources: Vec<String>,
    features: Vec<String>,
    pub warming: String,
    pub margin: String,
    pub nations: Vec<Nation>,
    pub old_resource_letters: BTreeMap<char, String>,
    codes: BTreeMap<String, String>,
}

/// One of its terrains.
#[derive(Deserialize)]
pub struct FreecivTerrain {
    pub name: String,
    pub letter: char,
    pub ground: Ground,
    #[serde(default)]
    resources: Vec<String>,
}

/// A nation's name, and that of a leader.
#[derive(Clone, Deserialize)]
pub struct Nation(pub String, pub String);

/// Who can go on a terrain.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Ground {
    Land,
    Water,
    Closed,
}

impl Ruleset {
    /// Reads the facts that are compiled in.
    pub fn load() -> Result<Self, Report> {
        ConfigFile::new("ruleset.ron", include_bytes!("ruleset.ron")).parse()
    }

    /// Our code for what Freeciv calls `name`.
    pub fn code(&self, name: &str) -> String {
        let own = self.codes.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        own.map_or_else(|| name.to_lowercase().replace(' ', "_"), |(_, code)| code.clone())
    }

    /// The names of the resources and then of the features. An extra is known by its place here.
    pub fn extras(&self) -> impl Iterator<Item = &str> {
        self.resources.iter().chain(&self.features).map(String::as_str)
    }

    /// The place of the terrain that has `word` for its name or code.
    pub fn find_terrain(&self, word: &str) -> Option<usize> {
        self.terrains.iter().position(|terrain| self.code(&terrain.name) == self.code(word))
    }

    /// The place of the extra that has `word` for its name or code.
    pub fn find_extra(&self, word: &str) -> Option<usize> {
        self.extras().position(|name| self.code(name) == self.code(word))
    }

    /// Whether `extra` is one of which a tile has only one.
    pub fn is_resource(&self, extra: usize) -> bool {
        extra < self.resources.len()
    }

    /// Whether Freeciv itself would put `extra` on `terrain`.
    pub fn belongs(&self, extra: usize, terrain: &FreecivTerrain) -> bool {
        self.resources
            .get(extra)
            .map_or(terrain.ground == Ground::Land, |name| terrain.resources.contains(name))
    }
}

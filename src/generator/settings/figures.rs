//! The parts of `generator.ron`, whose comments say what each figure means.

use std::ops::{Deref, RangeInclusive};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::table;
use crate::world::Terrain;

/// A number of the file.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Figure(pub f32);

impl Deref for Figure {
    type Target = f32;

    fn deref(&self) -> &f32 {
        &self.0
    }
}

/// The range of every figure.
pub const RANGES: &[(&str, RangeInclusive<f64>)] = &[
    ("likes.*", -10.0..=10.0),
    ("on.* gathering ranges range_length lakes archipelagos belts rain_shadows interiors whims", 0.0..=10.0),
    ("continents.land islands.land pangaea.land", 5.0..=100.0),
    ("plenty.* share flows", 0.0..=100.0),
    ("land sea", 0.0..=10.0),
    ("masses.*", 1.0..=200.0),
    ("range_width", 0.05..=1.0),
    ("belt_width", 0.01..=1.0),
    ("variety spread straits warp gulfs roughness raggedness chains spurs uplands", 0.0..=1.0),
    ("belt_latitude further random_further", 0.0..=1.0),
];

/// The lie of the land in one style.
#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub land: Figure,
    pub masses: (Figure, Figure),
    pub variety: Figure,
    pub spread: Figure,
    pub gathering: Figure,
    pub straits: Figure,
    pub warp: Figure,
    pub gulfs: Figure,
    pub roughness: Figure,
    pub raggedness: Figure,
    pub ranges: Figure,
    pub range_length: Figure,
    pub range_width: Figure,
    pub chains: Figure,
    pub spurs: Figure,
    pub uplands: Figure,
    pub lakes: Figure,
    pub archipelagos: Figure,
}

/// The strength of each cause of dryness.
#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub belts: Figure,
    pub belt_latitude: Figure,
    pub belt_width: Figure,
    pub rain_shadows: Figure,
    pub interiors: Figure,
    pub whims: Figure,
}

/// The usual percentages of tiles that hold a resource.
#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plenty {
    pub land: Figure,
    pub sea: Figure,
}

/// Where a terrain that is not listed belongs.
#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OtherTerrains {
    pub impassable: Habitat,
    pub passable: Habitat,
    pub water: Habitat,
}

/// Where a resource that is not listed belongs.
#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OtherResources {
    pub harmless: Deposit,
    pub danger: Deposit,
}

/// How strongly each property of a tile attracts or repels a terrain or resource.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Likes {
    #[serde(skip_serializing_if = "is_default")]
    pub height: Figure,
    #[serde(skip_serializing_if = "is_default")]
    pub dryness: Figure,
    #[serde(skip_serializing_if = "is_default")]
    pub cold: Figure,
    #[serde(skip_serializing_if = "is_default")]
    pub coast: Figure,
    #[serde(skip_serializing_if = "is_default")]
    pub patches: Figure,
}

/// Where a terrain belongs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habitat {
    pub share: Figure,
    #[serde(default, skip_serializing_if = "is_default")]
    pub likes: Likes,
    #[serde(default, skip_serializing_if = "is_default")]
    pub near: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pools: u16,
}

/// Where a resource belongs.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deposit {
    #[serde(skip_serializing_if = "is_default")]
    land: Figure,
    #[serde(skip_serializing_if = "is_default")]
    sea: Figure,
    #[serde(skip_serializing_if = "is_default")]
    on: IndexMap<String, Figure>,
    #[serde(skip_serializing_if = "is_default")]
    pub likes: Likes,
    #[serde(skip_serializing_if = "is_default")]
    pub near: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub flows: Figure,
}

impl Deposit {
    /// Its weight on `terrain`.
    pub fn weight_on(&self, terrain: &Terrain) -> f32 {
        let elsewhere = if terrain.is_water() { *self.sea } else { *self.land };
        table::find_named(&self.on, terrain.names()).map_or(elsewhere, |(_, weight)| **weight)
    }

    /// Gives it a weight of its own on `terrain`.
    pub fn set_weight_on(&mut self, terrain: &Terrain, weight: f32) {
        self.on.insert(terrain.code().to_owned(), Figure(weight));
    }

    /// The same, with weights only for `terrains` and under their present codes.
    pub fn among(&self, terrains: &[Terrain]) -> Self {
        let weight = |terrain: &Terrain| {
            Some((terrain.code().to_owned(), *table::find_named(&self.on, terrain.names())?.1))
        };
        Self { on: terrains.iter().filter_map(weight).collect(), ..self.clone() }
    }
}

/// What one rule set has of its own, on top of what all share.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placement {
    pub terrains: IndexMap<String, Habitat>,
    pub resources: IndexMap<String, Deposit>,
    pub plenty: PlentyChanges,
    pub strict: Option<bool>,
}

/// What one rule set changes of [`Plenty`].
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Plenty", default, deny_unknown_fields)]
pub struct PlentyChanges {
    pub land: Option<Figure>,
    pub sea: Option<Figure>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

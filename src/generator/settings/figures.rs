//! The parts of `generator.ron`, whose comments say what each figure means.

use std::ops::Deref;

use indexmap::IndexMap;
use serde::Deserialize;

use super::table;
use crate::world::Terrain;

/// A number from `LEAST` to `MOST` hundredths. Any other is refused where it stands in the file.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f32")]
pub struct Within<const LEAST: i32, const MOST: i32>(f32);

pub type Fraction = Within<0, 100>;
pub type Percent = Within<0, 10_000>;
pub type Strength = Within<0, 1000>;
pub type Liking = Within<-1000, 1000>;
pub type Count = Within<100, 20_000>;

impl<const LEAST: i32, const MOST: i32> TryFrom<f32> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(number: f32) -> Result<Self, String> {
        let (least, most) = (LEAST as f32 / 100.0, MOST as f32 / 100.0);
        let within = (least..=most).contains(&number).then_some(Self(number));
        within.ok_or_else(|| format!("expected a number from {least} to {most}, found {number:?}"))
    }
}

impl<const LEAST: i32, const MOST: i32> Deref for Within<LEAST, MOST> {
    type Target = f32;

    fn deref(&self) -> &f32 {
        &self.0
    }
}

/// Declares a group of figures, and its twin for a user's file, in which each may be left out.
macro_rules! group {
    ($(#[$doc:meta])* $name:ident, $changes:ident, $written:literal { $($field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $field: $type,)*
        }

        #[derive(Default, Deserialize)]
        #[serde(rename = $written, deny_unknown_fields)]
        pub struct $changes {
            $(pub $field: Option<$type>,)*
        }

        impl $changes {
            pub fn is_whole(&self) -> bool {
                [$(self.$field.is_some()),*].into_iter().all(|given| given)
            }

            pub fn apply(self, figures: &mut $name) {
                $(if let Some(value) = self.$field {
                    figures.$field = value;
                })*
            }
        }
    };
}

group! {
    /// The lie of the land in one style.
    Shape, ShapeChanges, "Shape" {
        land: Within<500, 10_000>,
        masses: (Count, Count),
        variety: Fraction,
        spread: Fraction,
        gathering: Strength,
        straits: Fraction,
        warp: Fraction,
        gulfs: Fraction,
        roughness: Fraction,
        raggedness: Fraction,
        ranges: Strength,
        range_length: Strength,
        range_width: Within<5, 100>,
        chains: Fraction,
        spurs: Fraction,
        uplands: Fraction,
        lakes: Strength,
        archipelagos: Strength,
    }
}

group! {
    /// The strength of each cause of dryness.
    Weather, WeatherChanges, "Weather" {
        belts: Strength,
        belt_latitude: Fraction,
        belt_width: Within<1, 100>,
        rain_shadows: Strength,
        interiors: Strength,
        whims: Strength,
    }
}

group! {
    /// The usual percentages of tiles that hold a resource.
    Plenty, PlentyChanges, "Plenty" {
        land: Percent,
        sea: Percent,
    }
}

group! {
    /// Where a terrain that is not listed belongs.
    OtherTerrains, OtherTerrainsChanges, "OtherTerrains" {
        impassable: Habitat,
        passable: Habitat,
        water: Habitat,
    }
}

group! {
    /// Where a resource that is not listed belongs.
    OtherResources, OtherResourcesChanges, "OtherResources" {
        harmless: Deposit,
        danger: Deposit,
    }
}

/// How strongly each property of a tile attracts or repels a terrain or resource.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Likes {
    pub height: Liking,
    pub dryness: Liking,
    pub cold: Liking,
    pub coast: Liking,
    pub patches: Liking,
}

/// Where a terrain belongs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habitat {
    pub share: Percent,
    #[serde(default)]
    pub likes: Likes,
    #[serde(default)]
    pub near: Vec<String>,
    #[serde(default)]
    pub pools: u16,
}

/// Where a resource belongs.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deposit {
    land: Strength,
    sea: Strength,
    pub(super) on: IndexMap<String, Strength>,
    pub likes: Likes,
    pub near: Vec<String>,
    pub flows: Percent,
}

impl Deposit {
    /// Its weight on `terrain`.
    pub fn weight_on(&self, terrain: &Terrain) -> f32 {
        let elsewhere = if terrain.is_water() { *self.sea } else { *self.land };
        table::find(&self.on, terrain.code()).map_or(elsewhere, |(_, weight)| **weight)
    }
}

/// What one rule set has of its own, on top of what all share.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placement {
    pub terrains: IndexMap<String, Habitat>,
    pub resources: IndexMap<String, Deposit>,
    pub plenty: PlentyChanges,
    pub strict: Option<bool>,
}

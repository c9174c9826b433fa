//! `config/generator.ron`, whose comments say what each figure means.

use std::ops::Deref;

use indexmap::IndexMap;
use serde::Deserialize;

use super::Style;
use crate::base::{Checker, Config, Report};
use crate::world::{Resource, Terrain};

/// The version of the file that this program reads.
const VERSION: u32 = 1;

/// A number from `LEAST` to `MOST` hundredths. Any other is refused where it stands in the file.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f32")]
pub struct Within<const LEAST: i32, const MOST: i32>(f32);

type Fraction = Within<0, 100>;
type Percent = Within<0, 10_000>;
type Strength = Within<0, 1000>;
type Liking = Within<-1000, 1000>;
type Count = Within<100, 20_000>;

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

/// The whole file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    version: u32,
    continents: Shape,
    islands: Shape,
    pangaea: Shape,
    pub random_further: Fraction,
    pub weather: Weather,
    terrains: IndexMap<String, Habitat>,
    other_terrains: OtherTerrains,
    pub plenty: Plenty,
    pub further: Fraction,
    resources: IndexMap<String, Deposit>,
    other_resources: OtherResources,
}

/// The lie of the land in one style.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub land: Within<500, 10_000>,
    pub masses: (Count, Count),
    pub variety: Fraction,
    pub spread: Fraction,
    pub gathering: Strength,
    pub straits: Fraction,
    pub warp: Fraction,
    pub gulfs: Fraction,
    pub roughness: Fraction,
    pub raggedness: Fraction,
    pub ranges: Strength,
    pub range_length: Strength,
    pub range_width: Within<5, 100>,
    pub chains: Fraction,
    pub spurs: Fraction,
    pub uplands: Fraction,
    pub lakes: Strength,
    pub archipelagos: Strength,
}

/// The strength of each cause of dryness.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub belts: Strength,
    pub belt_latitude: Fraction,
    pub belt_width: Within<1, 100>,
    pub rain_shadows: Strength,
    pub interiors: Strength,
    pub whims: Strength,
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
    pub share: Within<1, 10_000>,
    #[serde(default)]
    pub likes: Likes,
    #[serde(default)]
    pub near: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OtherTerrains {
    impassable: Habitat,
    passable: Habitat,
    water: Habitat,
}

/// The usual percentages of tiles that hold a resource.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plenty {
    pub land: Percent,
    pub sea: Percent,
}

/// Where a resource belongs.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deposit {
    land: Strength,
    sea: Strength,
    on: IndexMap<String, Strength>,
    pub likes: Likes,
    pub near: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OtherResources {
    harmless: Deposit,
    danger: Deposit,
}

impl Settings {
    /// The file's name below `config/`.
    pub const FILE: &str = "generator.ron";

    /// Reads the user's copy, or else the shipped file.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file(Self::FILE)?;
        let settings: Self = file.parse()?;
        let mut check = Checker::new(&file);
        let message = format!("this program reads version {VERSION}, not {}", settings.version);
        check.require(settings.version == VERSION, "version", message);
        check.finish(settings)
    }

    /// Whether the user's copy differs from the shipped file.
    pub fn are_changed(config: &Config) -> bool {
        let text = |config: &Config| config.find(Self::FILE).map(|file| file.text().to_owned());
        text(config) != text(&Config::default())
    }

    /// The lie of the land in `style`, unless that makes no world.
    pub fn shape(&self, style: Style) -> Option<&Shape> {
        match style {
            Style::Continents => Some(&self.continents),
            Style::Islands => Some(&self.islands),
            Style::Pangaea => Some(&self.pangaea),
            Style::Random => None,
        }
    }

    /// When `terrain` has its turn to choose tiles, and where it belongs.
    pub fn habitat(&self, terrain: &Terrain) -> (usize, &Habitat) {
        let (others, last) = (&self.other_terrains, self.terrains.len() + 1);
        match find(&self.terrains, terrain.code()) {
            Some((index, habitat)) => (index + 1, habitat),
            None if terrain.is_water() => (last, &others.water),
            None if terrain.is_passable() => (last, &others.passable),
            None => (0, &others.impassable),
        }
    }

    /// Where `resource` belongs.
    pub fn deposit(&self, resource: &Resource) -> &Deposit {
        let others = &self.other_resources;
        let other = if resource.is_danger() { &others.danger } else { &others.harmless };
        find(&self.resources, resource.code()).map_or(other, |(_, deposit)| deposit)
    }
}

impl Deposit {
    /// Its weight on `terrain`.
    pub fn weight_on(&self, terrain: &Terrain) -> f32 {
        let elsewhere = if terrain.is_water() { *self.sea } else { *self.land };
        find(&self.on, terrain.code()).map_or(elsewhere, |(_, weight)| **weight)
    }
}

/// The place and the entry of `code`, which the file may give in any letter case.
fn find<'a, T>(entries: &'a IndexMap<String, T>, code: &str) -> Option<(usize, &'a T)> {
    let index = entries.keys().position(|key| key.to_lowercase() == code)?;
    Some((index, &entries[index]))
}

//! What the tiles of a map's tilesets stand for.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::conventions::{RESOURCE, RESOURCES, TERRAIN};
use super::element::Element;
use super::properties::Properties;
use super::{MOST_FILES, external};
use crate::base::Problem;
use crate::base::text::{self, quoted};
use crate::format::Fetch;
use crate::world::{Resource, Rules, Terrain, TerrainId, Tile};

/// The terrain of a tile that only holds resources, or of a cell that is still bare. No rule set has so many.
pub const NO_TERRAIN: TerrainId = TerrainId(u8::MAX);

/// The codes in a tile's properties.
struct Codes {
    terrain: Option<String>,
    resources: Vec<String>,
}

impl Codes {
    fn among(properties: &Properties) -> Option<Self> {
        let terrain = properties.all(TERRAIN).next().map(str::to_lowercase);
        // Tiled joins the values of a multiple choice with commas.
        let lists = properties.all(RESOURCE).chain(properties.all(RESOURCES));
        let words = lists.flat_map(|list| list.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')));
        let resources: Vec<_> = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        (terrain.is_some() || !resources.is_empty()).then_some(Self { terrain, resources })
    }

    /// The tile under `rules`, or else what they lack.
    fn tile(&self, rules: &Rules) -> Result<Tile, String> {
        let lacks = |kind: &str, code: &str, hint: String| {
            format!("the rules {} have no {kind} {}{hint}", quoted(rules.name()), quoted(code))
        };
        let terrain = self.terrain.as_ref().map_or(Ok(NO_TERRAIN), |code| {
            let hint = || text::suggestion(code, rules.terrains().iter().map(Terrain::code));
            rules.find_terrain(code).ok_or_else(|| lacks(TERRAIN, code, hint()))
        })?;
        self.resources.iter().try_fold(Tile::new(terrain), |tile, code| {
            let hint = || text::suggestion(code, rules.resources().iter().map(Resource::code));
            rules.find_resource(code).map(|id| tile.with(id)).ok_or_else(|| lacks(RESOURCE, code, hint()))
        })
    }
}

/// Why a tile has no meaning.
#[derive(PartialEq, Eq, Hash)]
pub enum Fault {
    NoTileset,
    /// It has neither property.
    Unmarked {
        tileset: String,
    },
    Other(String),
}

struct Tileset {
    name: String,
    /// By the tiles' IDs. A file that cannot be read matters only if a cell uses it.
    codes: Result<BTreeMap<u32, Codes>, String>,
}

/// A map's tilesets, by the number that the first tile of each has in the layers.
pub struct GidTable(BTreeMap<u32, Tileset>);

impl GidTable {
    /// Reads the tilesets of a `<map>`, embedded or external.
    pub fn of(map: Element, fetch: Fetch) -> Result<Self, Problem> {
        if map.all("tileset").count() > MOST_FILES {
            return Err(map.error(format!("the map is past the limit of {MOST_FILES} tilesets")));
        }
        let mut tilesets = BTreeMap::new();
        for element in map.all("tileset") {
            let tileset = match element.attribute("source") {
                Some(name) => {
                    Tileset { codes: external(&name, fetch, "tileset", xml_codes, json_codes), name }
                }
                None => Tileset {
                    name: element.attribute("name").unwrap_or_default(),
                    codes: Ok(xml_codes(element)?),
                },
            };
            tilesets.insert(element.required("firstgid")?, tileset);
        }
        Ok(Self(tilesets))
    }

    /// The set called `named`, or else the first that has the most of these codes.
    pub fn choose<'a>(&self, candidates: &'a [Arc<Rules>], named: Option<&str>) -> Option<&'a Arc<Rules>> {
        let unknown =
            |rules: &&Arc<Rules>| self.coded().filter(|(_, codes)| codes.tile(rules).is_err()).count();
        let named = named.map(str::to_lowercase);
        let by_name = candidates.iter().find(|rules| Some(rules.name().to_lowercase()) == named);
        by_name.or_else(|| candidates.iter().min_by_key(unknown))
    }

    /// The numbers that mean something under `rules`.
    pub fn meanings(&self, rules: &Rules) -> FxHashMap<u32, Tile> {
        self.coded().filter_map(|(number, codes)| Some((number, codes.tile(rules).ok()?))).collect()
    }

    /// Whether the tile `number` has a code in its properties, be it a known one or not.
    pub fn is_marked(&self, number: u32) -> bool {
        let marked = |(tileset, id): (&Tileset, u32)| {
            tileset.codes.as_ref().is_ok_and(|codes| codes.contains_key(&id))
        };
        self.find(number).is_some_and(marked)
    }

    /// Why `number` means nothing under `rules`, and its ID in its tileset.
    pub fn fault(&self, number: u32, rules: &Rules) -> (Fault, u32) {
        let Some((Tileset { name, codes }, id)) = self.find(number) else {
            return (Fault::NoTileset, number);
        };
        let fault = match codes.as_ref().map(|codes| codes.get(&id)?.tile(rules).err()) {
            Err(fault) => Fault::Other(format!("the tileset \"{name}\": {fault}")),
            Ok(Some(lack)) => Fault::Other(lack),
            Ok(None) => Fault::Unmarked { tileset: name.clone() },
        };
        (fault, id)
    }

    /// A number belongs to the last tileset that starts at or before it.
    fn find(&self, number: u32) -> Option<(&Tileset, u32)> {
        self.0.range(..=number).next_back().map(|(first, tileset)| (tileset, number - first))
    }

    /// Every tile that has codes, with its number.
    fn coded(&self) -> impl Iterator<Item = (u32, &Codes)> {
        self.0.iter().flat_map(move |(first, tileset)| {
            tileset.codes.iter().flatten().filter_map(move |(&id, codes)| {
                let number = first.checked_add(id)?;
                (self.find(number)?.1 == id).then_some((number, codes))
            })
        })
    }
}

fn xml_codes(tileset: Element) -> Result<BTreeMap<u32, Codes>, Problem> {
    let coded = tileset.all("tile").filter_map(|tile| Some((tile, Codes::among(&Properties::of(tile))?)));
    coded.map(|(tile, codes)| Ok((tile.required("id")?, codes))).collect()
}

fn json_codes(tileset: &Value) -> BTreeMap<u32, Codes> {
    let coded = |tile: &Value| {
        Some((tile["id"].as_u64()?.try_into().ok()?, Codes::among(&Properties::from_json(tile))?))
    };
    tileset["tiles"].as_array().into_iter().flatten().filter_map(coded).collect()
}

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::element::Element;
use super::{RESOURCE, TERRAIN};
use crate::base::Problem;
use crate::base::encoding::decode_unicode;
use crate::base::text::{self, quoted};
use crate::format::Fetch;
use crate::world::{Resource, ResourceId, Rules, Terrain, TerrainId};

const MOST_TILESETS: usize = 256;

/// The terrain or resource of a tileset's tile under one rule set.
#[derive(Clone, Copy)]
pub enum Meaning {
    Terrain(TerrainId),
    Resource(ResourceId),
}

/// The code in a tile's properties.
enum Code {
    Terrain(String),
    Resource(String),
}

impl Code {
    fn among(property: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let code = |name| Some(property(name)?.trim().to_lowercase());
        code(TERRAIN).map(Self::Terrain).or_else(|| code(RESOURCE).map(Self::Resource))
    }

    fn meaning(&self, rules: &Rules) -> Option<Meaning> {
        match self {
            Self::Terrain(code) => rules.find_terrain(code).map(Meaning::Terrain),
            Self::Resource(code) => rules.find_resource(code).map(Meaning::Resource),
        }
    }
}

/// The codes of the tiles of all of a map's tilesets, by their numbers in its layers.
pub struct GidTable(BTreeMap<u32, Code>);

impl GidTable {
    /// Reads the tilesets of a `<map>`, embedded or external.
    pub fn of(map: &Element, fetch: Fetch) -> Result<Self, Problem> {
        if map.all("tileset").count() > MOST_TILESETS {
            return Err(map.error(format!("the map is past the limit of {MOST_TILESETS} tilesets")));
        }
        let mut codes = BTreeMap::new();
        for tileset in map.all("tileset") {
            let first: u32 = tileset.required("firstgid")?;
            let own = match tileset.attribute("source") {
                Some(source) => fetch(&source)
                    .and_then(|bytes| external_codes(&bytes))
                    .map_err(|fault| tileset.error(format!("the tileset \"{source}\": {fault}")))?,
                None => xml_codes(tileset)?,
            };
            // A number belongs to the last tileset that starts at or before it.
            codes.split_off(&first);
            codes.extend(own.into_iter().filter_map(|(id, code)| Some((first.checked_add(id)?, code))));
        }
        Ok(Self(codes))
    }

    /// The set called `named`, or else the first that has the most of these codes.
    pub fn choose<'a>(&self, candidates: &'a [Arc<Rules>], named: Option<&str>) -> Option<&'a Arc<Rules>> {
        let unknown =
            |rules: &&Arc<Rules>| self.0.values().filter(|code| code.meaning(rules).is_none()).count();
        let by_name = candidates.iter().find(|rules| Some(rules.name()) == named);
        by_name.or_else(|| candidates.iter().min_by_key(unknown))
    }

    /// The numbers that mean something under `rules`.
    pub fn meanings(&self, rules: &Rules) -> FxHashMap<u32, Meaning> {
        self.0.iter().filter_map(|(&number, code)| Some((number, code.meaning(rules)?))).collect()
    }

    /// Why `number` means nothing under `rules`.
    pub fn refusal(&self, number: u32, rules: &Rules) -> String {
        let (kind, code, hint) = match self.0.get(&number) {
            Some(Code::Terrain(code)) => {
                (TERRAIN, code, text::suggestion(code, rules.terrains().iter().map(Terrain::code)))
            }
            Some(Code::Resource(code)) => {
                (RESOURCE, code, text::suggestion(code, rules.resources().iter().map(Resource::code)))
            }
            None => {
                return format!(
                    "tile {number} is foreign: it has no \"{TERRAIN}\" or \"{RESOURCE}\" property"
                );
            }
        };
        format!("the rules {} have no {kind} {}{hint}", quoted(rules.name()), quoted(code))
    }
}

fn xml_codes(tileset: &Element) -> Result<Vec<(u32, Code)>, Problem> {
    let coded = tileset.all("tile").filter_map(|tile| Some((tile, Code::among(|name| tile.property(name))?)));
    coded.map(|(tile, code)| Ok((tile.required("id")?, code))).collect()
}

/// The codes of a tileset file, which Tiled saves as XML or as JSON.
fn external_codes(bytes: &[u8]) -> Result<Vec<(u32, Code)>, String> {
    let text = decode_unicode(bytes);
    if !text.trim_start().starts_with('{') {
        return Element::root(&text, "tileset")
            .and_then(|root| xml_codes(&root))
            .map_err(|fault| fault.to_string());
    }
    let tileset: JsonTileset = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    let coded = |tile: JsonTile| {
        let property = |name: &str| tile.properties.iter().find(|property| property.name == name);
        Some((tile.id, Code::among(|name| Some(property(name)?.value.as_str()?.to_owned()))?))
    };
    Ok(tileset.tiles.into_iter().filter_map(coded).collect())
}

#[derive(Deserialize)]
struct JsonTileset {
    #[serde(default)]
    tiles: Vec<JsonTile>,
}

#[derive(Deserialize)]
struct JsonTile {
    id: u32,
    #[serde(default)]
    properties: Vec<JsonProperty>,
}

#[derive(Deserialize)]
struct JsonProperty {
    name: String,
    value: serde_json::Value,
}

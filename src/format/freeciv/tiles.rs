//! Reads the rows of terrain letters and the layers of extras.

use std::sync::Arc;

use super::RULES;
use super::ruleset::Ruleset;
use super::syntax::{Record, SectionFile, Value};
use crate::base::text::{counted, listed, quoted};
use crate::base::{Problem, Progress};
use crate::grid::Size;
use crate::world::{Map, Rules, TerrainId, Tile};

/// A layer has a hexadecimal digit for each tile, and so a bit for each of this many extras.
pub const EXTRAS_IN_A_LAYER: usize = 4;

/// The rows of a file, checked but not yet given a meaning.
pub struct Tiles<'a> {
    /// The terrains that are on the map.
    terrains: Vec<(u8, Named)>,
    extras: Vec<Named>,
    rows: Vec<Value<'a>>,
    layers: Vec<Vec<Value<'a>>>,
}

/// A terrain or extra as the file calls it, and as rules do.
struct Named {
    name: String,
    code: String,
}

impl<'a> Tiles<'a> {
    /// Finds every row of a map of `size`.
    pub fn new(
        file: &SectionFile<'a>,
        size: Size,
        ruleset: &Ruleset,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let named = |name: &str| Named { name: name.to_owned(), code: ruleset.code(name) };
        let extras =
            Vec::from_iter(file.list("savefile", "extras_vector")?.iter().map(|name| named(&name.text)));
        let rows = read_rows(file, "t", size, progress)?;
        let layer = |layer| read_rows(file, &format!("e{layer:02}_"), size, progress);
        let layers: Vec<_> =
            (0..extras.len().div_ceil(EXTRAS_IN_A_LAYER)).map(layer).collect::<Result<_, _>>()?;
        if let Some(key) = file.keys("map", &format!("e{:02}_", layers.len())).next() {
            return Err(Problem::error(format!(
                "is damaged: extras_vector does not name the extras of {}",
                quoted(key)
            )));
        }

        let identifiers = file.table("savefile", "terrident")?;
        let name_of = |letter: u8| {
            let has_letter = |row: &&Record<'_>| {
                row.get("identifier").is_some_and(|identifier| identifier.text.as_bytes() == [letter])
            };
            identifiers.iter().find(has_letter)?.get("name").map(|name| named(&name.text))
        };
        let (mut terrains, mut seen) = (Vec::new(), [false; 256]);
        for row in &rows {
            for letter in
                row.text.bytes().filter(|&letter| !std::mem::replace(&mut seen[usize::from(letter)], true))
            {
                let unknown = || row.damage(&format!("terrident has no terrain '{}'", letter.escape_ascii()));
                terrains.push((letter, name_of(letter).ok_or_else(unknown)?));
            }
        }
        Ok(Self { terrains, extras, rows, layers })
    }

    /// The map, and each extra that its rules lack with the number of its tiles.
    pub fn into_map(self, candidates: &[Arc<Rules>]) -> Result<(Map, Vec<(String, usize)>), Problem> {
        let rules = self.choose(candidates)?;
        let mut by_letter = [TerrainId::default(); 256];
        for (letter, terrain) in &self.terrains {
            by_letter[usize::from(*letter)] = rules.find_terrain(&terrain.code).unwrap_or_default();
        }
        let bare = |row: &Value<'_>| {
            row.text.bytes().map(|letter| Tile::new(by_letter[usize::from(letter)])).collect()
        };
        let mut map = Map::from_rows(Arc::clone(rules), self.rows.iter().map(bare).collect());

        let mut lacking = Vec::new();
        for (layer, extras) in self.layers.iter().zip(self.extras.chunks(EXTRAS_IN_A_LAYER)) {
            let ids = Vec::from_iter(extras.iter().map(|extra| rules.find_resource(&extra.code)));
            let mut counts = [0; EXTRAS_IN_A_LAYER];
            for (row, digits) in layer.iter().enumerate() {
                for (tile, digit) in
                    map.row_mut(row).iter_mut().zip(digits.text.chars()).filter(|&(_, digit)| digit != '0')
                {
                    let bits = digit.to_digit(16).filter(|bits| bits >> ids.len() == 0);
                    let bits =
                        bits.ok_or_else(|| digits.damage(&format!("{digit:?} stands for no extra")))?;
                    for (bit, id) in ids.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1) {
                        match id {
                            Some(id) => *tile = tile.with(*id),
                            None => counts[bit] += 1,
                        }
                    }
                }
            }
            let counted = extras.iter().zip(counts).filter(|&(_, tiles)| tiles > 0);
            lacking.extend(counted.map(|(extra, tiles)| (extra.name.clone(), tiles)));
        }
        Ok((map, lacking))
    }

    /// Freeciv's own rules if they have every terrain, or else the first that do.
    fn choose<'r>(&self, candidates: &'r [Arc<Rules>]) -> Result<&'r Arc<Rules>, Problem> {
        let lacked_by = |rules: &Rules| {
            let terrains = self.terrains.iter().map(|(_, terrain)| &terrain.code);
            Vec::from_iter(
                terrains.filter(|code| rules.find_terrain(code).is_none()).map(|code| quoted(code)),
            )
        };
        let nearest = candidates
            .iter()
            .min_by_key(|rules| (lacked_by(rules).len(), !rules.name().eq_ignore_ascii_case(RULES)));
        let rules = nearest.ok_or_else(|| Problem::error("there is no rule set to read the map with"))?;
        match lacked_by(rules) {
            lacked if lacked.is_empty() => Ok(rules),
            lacked => Err(Problem::error(format!(
                "the rules {} lack {}, which this map uses; add them to rules of your own",
                quoted(rules.name()),
                listed(lacked, "and")
            ))),
        }
    }
}

/// The rows whose keys are `prefix` and a number, each with a character a tile.
fn read_rows<'a>(
    file: &SectionFile<'a>,
    prefix: &str,
    size: Size,
    progress: &Progress,
) -> Result<Vec<Value<'a>>, Problem> {
    let read = |row| {
        progress.report(row, size.rows).map_err(Problem::error)?;
        let key = format!("{prefix}{row:04}");
        let value = file.value("map", &key)?;
        let value = value
            .ok_or_else(|| Problem::error(format!("is damaged or cut short: [map] has no row {key}")))?;
        if value.text.len() != size.columns {
            let found = counted(value.text.len(), "tile");
            return Err(value.damage(&format!("the row {key} has {found}; expected {}", size.columns)));
        }
        Ok(value)
    };
    (0..size.rows).map(read).collect()
}

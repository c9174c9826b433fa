//! Gives the rows of terrain letters and the layers of extras their meaning.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::grid::NativeGrid;
use super::layers::{self, Layer};
use super::ruleset::Ruleset;
use super::syntax::{Record, SectionFile, Value};
use crate::base::text::{listed, quoted};
use crate::base::{Problem, Progress};
use crate::world::{Map, Rules, TerrainId, Tile};

/// How many tiles have each extra that the rules lack, by its name.
pub type Lacking = BTreeMap<String, usize>;

/// The rows of a file, checked but not yet under any rules.
pub struct Tiles<'a> {
    ruleset: &'a Ruleset,
    grid: NativeGrid,
    /// The letter and code of each terrain that is on the map.
    terrains: Vec<(u8, String)>,
    rows: Vec<Value<'a>>,
    layers: Vec<Layer<'a>>,
    /// Freeciv 2 has a letter a tile for resources, or no rows at all.
    resource_rows: Vec<Value<'a>>,
}

impl<'a> Tiles<'a> {
    /// Finds every row of a map on `grid`. A file `is_old` if Freeciv 2 wrote it.
    pub fn new(
        file: &SectionFile<'a>,
        grid: NativeGrid,
        is_old: bool,
        ruleset: &'a Ruleset,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let size = grid.native_size();
        let rows = layers::read_rows(file, "t", size, progress)?;
        let layers = layers::read(file, size, is_old, progress)?;
        let resource_rows = match file.value("map", "res0000")? {
            Some(_) if is_old => layers::read_rows(file, "res", size, progress)?,
            _ => Vec::new(),
        };

        let identifiers = file.table("savefile", "terrident")?;
        let code_of = |letter: u8| {
            if identifiers.is_empty() {
                let usual = ruleset.terrains.iter().find(|terrain| terrain.letter == char::from(letter));
                return usual.map(|terrain| ruleset.code(&terrain.name));
            }
            let has_letter = |row: &&Record<'_>| {
                row.get("identifier").is_some_and(|identifier| identifier.text.as_bytes() == [letter])
            };
            identifiers.iter().find(has_letter)?.get("name").map(|name| ruleset.code(&name.text))
        };
        let (mut terrains, mut seen) = (Vec::new(), [false; 256]);
        for row in &rows {
            for letter in
                row.text.bytes().filter(|&letter| !std::mem::replace(&mut seen[usize::from(letter)], true))
            {
                let unknown = || row.damage(&format!("'{}' stands for no terrain", letter.escape_ascii()));
                terrains.push((letter, code_of(letter).ok_or_else(unknown)?));
            }
        }
        Ok(Self { ruleset, grid, terrains, rows, layers, resource_rows })
    }

    /// The map, under the rules called `wanted` if they are among the `candidates` and have its terrains.
    pub fn into_map(self, candidates: &[Arc<Rules>], wanted: &str) -> Result<(Map, Lacking), Problem> {
        let rules = self.choose(candidates, wanted)?;
        let mut by_letter = [TerrainId::default(); 256];
        for (letter, code) in &self.terrains {
            by_letter[usize::from(*letter)] = rules.find_terrain(code).unwrap_or_default();
        }
        let bare = |row: &Value<'_>| {
            row.text.bytes().map(|letter| Tile::new(by_letter[usize::from(letter)])).collect()
        };
        let mut native = Map::from_rows(Arc::clone(rules), self.rows.iter().map(bare).collect());
        let mut lacking = Lacking::new();
        for layer in &self.layers {
            self.add_layer(layer, &mut native, &mut lacking)?;
        }
        self.add_old_resources(&mut native, &mut lacking);
        lacking.retain(|_, tiles| *tiles > 0);
        if !self.grid.tiling().shape.shifts_columns() {
            return Ok((native, lacking));
        }
        let tile = |position| native[self.grid.native(position)];
        Ok((Map::from_fn(Arc::clone(rules), self.grid.padded_size(), tile), lacking))
    }

    fn add_layer(&self, layer: &Layer<'_>, map: &mut Map, lacking: &mut Lacking) -> Result<(), Problem> {
        let ids = layer.names.iter().map(|name| map.rules().find_resource(&self.ruleset.code(name)));
        let (ids, mut counts) = (Vec::from_iter(ids), [0; layers::EXTRAS_IN_A_LAYER]);
        for (row, digits) in layer.rows.iter().enumerate() {
            for (tile, digit) in
                map.row_mut(row).iter_mut().zip(digits.text.chars()).filter(|&(_, digit)| digit != '0')
            {
                let bits = digit.to_digit(16).filter(|bits| bits >> ids.len() == 0);
                let bits = bits.ok_or_else(|| digits.damage(&format!("{digit:?} stands for no extra")))?;
                for (bit, id) in ids.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1) {
                    match id {
                        Some(id) => *tile = tile.with(*id),
                        None => counts[bit] += 1,
                    }
                }
            }
        }
        for (name, count) in layer.names.iter().zip(counts) {
            *lacking.entry(name.clone()).or_default() += count;
        }
        Ok(())
    }

    fn add_old_resources(&self, map: &mut Map, lacking: &mut Lacking) {
        let rules = Arc::clone(map.rules());
        let names = &self.ruleset.old_resource_letters;
        let id = |name| rules.find_resource(&self.ruleset.code(name));
        let ids = BTreeMap::from_iter(names.iter().filter_map(|(&letter, name)| Some((letter, id(name)?))));
        for (row, letters) in self.resource_rows.iter().enumerate() {
            for (tile, letter) in map.row_mut(row).iter_mut().zip(letters.text.chars()) {
                if let Some(&id) = ids.get(&letter) {
                    *tile = tile.with(id);
                } else if !matches!(letter, ' ' | '\0') {
                    let name = names.get(&letter).cloned().unwrap_or_else(|| format!("resource {letter}"));
                    *lacking.entry(name).or_default() += 1;
                }
            }
        }
    }

    /// The rules called `wanted` if they have every terrain, or else the first that do.
    fn choose<'r>(&self, candidates: &'r [Arc<Rules>], wanted: &str) -> Result<&'r Arc<Rules>, Problem> {
        let lacked_by = |rules: &Rules| {
            let codes = self.terrains.iter().map(|(_, code)| code);
            Vec::from_iter(codes.filter(|code| rules.find_terrain(code).is_none()).map(|code| quoted(code)))
        };
        let nearest = candidates
            .iter()
            .min_by_key(|rules| (lacked_by(rules).len(), !rules.name().eq_ignore_ascii_case(wanted)));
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

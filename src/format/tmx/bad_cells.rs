//! Cells that cannot be read, gathered by cause, so that one mistake gives one message.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::conventions::{RESOURCE, TERRAIN};
use super::element::Element;
use super::gid_table::{Fault, GidTable};
use super::warnings::title;
use crate::base::text::{self, counted, quoted};
use crate::base::{Problem, Report};
use crate::grid::Position;
use crate::world::{Rules, Terrain};

/// The bound on the tiles told apart, since a damaged layer may have another in every cell.
const MOST_TILES: usize = 1 << 16;
const MOST_ERRORS: usize = 20;
const MOST_RUNS_OF_IDS: usize = 40;

/// Some cells, and where the first of them is in the file.
#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    pub layer: Element<'a>,
    pub first: Position,
    pub cells: usize,
}

impl Sighting<'_> {
    /// An error that gives the place and then `cause`.
    pub fn error(self, cause: &str) -> Problem {
        let Self { layer, first, cells } = self;
        let more =
            if cells > 1 { format!(" and {}", counted(cells - 1, "more cell")) } else { String::new() };
        layer.error(format!(
            "{}, {first} ({}, {} in Tiled){more}: {cause}",
            title(layer),
            first.column,
            first.row
        ))
    }
}

/// The tiles in use that have no meaning, by their numbers.
#[derive(Default)]
pub struct BadCells<'a>(IndexMap<u32, Sighting<'a>, FxBuildHasher>);

impl<'a> BadCells<'a> {
    /// Notes one cell that holds the tile `number`.
    pub fn add(&mut self, number: u32, layer: Element<'a>, cell: Position) {
        if self.0.len() < MOST_TILES || self.0.contains_key(&number) {
            self.0.entry(number).or_insert(Sighting { layer, first: cell, cells: 0 }).cells += 1;
        }
    }

    /// An error for each cause.
    pub fn into_report(self, gids: &GidTable, rules: &Rules) -> Report {
        let mut causes: IndexMap<Fault, (Sighting, Vec<u32>)> = IndexMap::new();
        for (number, seen) in self.0 {
            let (fault, id) = gids.fault(number, rules);
            let (all, ids) = causes.entry(fault).or_insert((Sighting { cells: 0, ..seen }, Vec::new()));
            all.cells += seen.cells;
            ids.push(id);
        }
        let mut report = Report::default();
        report.omit(causes.len().saturating_sub(MOST_ERRORS));
        for (fault, (seen, ids)) in causes.into_iter().take(MOST_ERRORS) {
            report.push(seen.error(&explain(fault, ids, rules)));
        }
        report
    }
}

fn explain(fault: Fault, ids: Vec<u32>, rules: &Rules) -> String {
    match fault {
        Fault::Other(cause) => cause,
        Fault::NoTileset => format!("no tileset has {}", listed_ids(ids)),
        Fault::Unmarked { tileset } => {
            let codes = text::listed(rules.terrains().iter().map(Terrain::code), "or");
            format!(
                "the tileset {} does not say what its tiles mean. In Tiled, edit the tileset, and give {} a \
                 string property \"{TERRAIN}\" ({}) or \"{RESOURCE}\". A layer that is only decoration can be hidden",
                quoted(&tileset),
                listed_ids(ids),
                text::shortened(&codes, 200),
            )
        }
    }
}

/// `the 5 tiles with the IDs 0-3 and 7`.
fn listed_ids(mut ids: Vec<u32>) -> String {
    ids.sort_unstable();
    ids.dedup();
    if let [id] = ids[..] {
        return format!("the tile with the ID {id}");
    }
    let spell = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let mut runs: Vec<String> = ids.chunk_by(|a, b| a + 1 == *b).map(spell).collect();
    if runs.len() > MOST_RUNS_OF_IDS {
        runs.splice(MOST_RUNS_OF_IDS.., ["more".to_owned()]);
    }
    format!("the {} with the IDs {}", counted(ids.len(), "tile"), text::listed(runs, "and"))
}

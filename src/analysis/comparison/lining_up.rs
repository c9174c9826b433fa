//! Finding where an old map lies in a new one of another size.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::overlap;
use crate::grid::Cell;
use crate::world::{Map, Tile, Translation};

/// How many tiles of a row are looked for together.
const RUN: usize = 6;

/// About how many rows of the old map are sampled, and how many runs in each.
const SAMPLES: usize = 32;

/// A run that the new map has more often than this says nothing of where it belongs.
const COMMON: usize = 8;

/// How many of the likeliest places are tried.
const TRIED: usize = 8;

/// The cell of `new` at which the first tile of `old` lies. It is the corner, unless another fits far better.
pub fn corner(old: &Map, new: &Map) -> Cell {
    if old.size() == new.size() {
        return Cell::default();
    }
    let translation = Translation::between(old.rules(), new.rules());
    let unlike = |corner: Cell| {
        let area = overlap(old, new, corner);
        let rows = area.rows().step_by(area.size.rows.div_ceil(8 * SAMPLES).max(1));
        let differs = |row: usize, column: usize| {
            let before =
                old.row((row as isize - corner.row) as usize)[(column as isize - corner.column) as usize];
            translation.tile(before) != Some(new.row(row)[column])
        };
        let count: usize =
            rows.clone().map(|row| area.columns().filter(|&column| differs(row, column)).count()).sum();
        let is_enough = 2 * area.size.cells() >= old.size().cells().min(new.size().cells());
        if is_enough { count as f64 / (rows.count() * area.size.columns) as f64 } else { 1.0 }
    };
    let (down, right) =
        (new.rows() as isize - old.rows() as isize, new.columns() as isize - old.columns() as isize);
    let anchors =
        [1, 0, 2].into_iter().flat_map(|y| [1, 0, 2].map(|x| Cell::new(down * y / 2, right * x / 2)));
    let tried = anchors.chain(likeliest(old, new, &translation)).map(|corner| (unlike(corner), corner));
    let best = tried.min_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|&(share, _)| 2.0 * share < unlike(Cell::default()))
        .map_or_else(Cell::default, |(_, corner)| corner)
}

/// The corners at which the most runs of `old` are found again in `new`.
fn likeliest(old: &Map, new: &Map, translation: &Translation) -> impl Iterator<Item = Cell> {
    let length = RUN.min(old.columns().div_ceil(2)).min(new.columns().div_ceil(2));
    let mut runs = FxHashMap::<Vec<Tile>, (Cell, Vec<Cell>)>::default();
    for row in (0..old.rows()).step_by(old.rows().div_ceil(SAMPLES)) {
        for (column, run) in old.row(row).windows(length).enumerate().step_by(old.columns().div_ceil(SAMPLES))
        {
            if let Some(run) = run.iter().map(|&tile| translation.tile(tile)).collect() {
                runs.insert(run, (Cell::new(row as isize, column as isize), Vec::new()));
            }
        }
    }
    for row in 0..new.rows() {
        for (column, run) in new.row(row).windows(length).enumerate() {
            if let Some((from, corners)) = runs.get_mut(run).filter(|(_, corners)| corners.len() <= COMMON) {
                corners.push(Cell::new(row as isize - from.row, column as isize - from.column));
            }
        }
    }
    let rare = runs.into_values().map(|(_, corners)| corners).filter(|corners| corners.len() <= COMMON);
    let mut votes = Vec::from_iter(rare.flatten());
    votes.sort_unstable();
    let mut tally =
        Vec::from_iter(votes.chunk_by(PartialEq::eq).map(|alike| (Reverse(alike.len()), alike[0])));
    tally.sort_unstable();
    tally.into_iter().take(TRIED).map(|(_, corner)| corner)
}

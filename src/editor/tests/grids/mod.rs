//! What must hold on every grid, with and without seams.

mod painting;
mod pieces;
mod whole_maps;

use std::collections::{BTreeMap, BTreeSet};

use super::{TRANSFORMS, drawn, open, resize, select, text};
use crate::base::{Chance, Progress};
use crate::editor::{
    Anchor, Brush, Bulk, Change, Clip, Document, Edit, Limits, Move, Movement, Paint, Part, Properties,
    Resize, Selection, Shape, Share, Shift, Side, Tip, changed_tiles, lasso,
};
use crate::generator::Symmetry;
use crate::grid::{self, Block, Cell, Mask, Position, Size, Tiling, Topology, Wrap};
use crate::world::fixtures::{classic, noise, tile};
use crate::world::{Map, Marker, Markers, TerrainId, Tile};

const BOTH: Wrap = Wrap { x: true, y: true };

/// Every shape, with either set of lines shifted.
fn tilings(wrap: Wrap) -> impl Iterator<Item = Tiling> {
    Tiling::all().filter(move |tiling| tiling.wrap == wrap)
}

fn wraps() -> [Wrap; 4] {
    [Wrap::default(), Wrap { x: true, y: false }, Wrap { x: false, y: true }, BOTH]
}

/// A map of at most 256 tiles, of which no two are alike.
fn numbered(size: Size, tiling: Tiling) -> Map {
    let tile = |index: usize| Tile::from_parts(TerrainId((index % 4) as u8), index as u32 / 4);
    Map::from_fn(classic(), size, |at| tile(size.index(at))).with_tiling(tiling.fitted(size))
}

fn sea(size: Size, tiling: Tiling) -> Map {
    Map::filled(classic(), size, tile(&classic(), "ocean")).with_tiling(tiling)
}

fn is_land(tile: Tile) -> bool {
    !classic().terrain_of(tile).is_water()
}

fn made(map: &Map, edit: &Edit) -> Map {
    let mut document = Document::new(map.clone(), None);
    document.apply(edit);
    document.map().clone()
}

fn number(tile: Tile) -> (TerrainId, u32) {
    (tile.terrain(), tile.resource_bits())
}

type Pairs = BTreeSet<[(TerrainId, u32); 2]>;

/// The pairs of tiles that share an edge, among those that `count`.
fn neighbours(map: &Map, counts: impl Fn(Tile) -> bool) -> Pairs {
    let sides =
        map.tiles().flat_map(|(at, tile)| map.topology().sides(at).map(move |side| [tile, map[side]]));
    sides.filter(|pair| pair.iter().all(|&tile| counts(tile))).map(|pair| pair.map(number)).collect()
}

fn census(map: &Map) -> BTreeMap<(TerrainId, u32), usize> {
    let mut counts = BTreeMap::new();
    map.tiles().for_each(|(_, tile)| *counts.entry(number(tile)).or_default() += 1);
    counts
}

fn any_cell(chance: &mut Chance) -> Cell {
    Cell::new(chance.between(-20, 20) as isize, chance.between(-20, 20) as isize)
}

use std::sync::Arc;

use super::redrawing::Redrawing;
use super::{Framing, Selection, whole_map};
use crate::base::Progress;
use crate::format::map4x;
use crate::grid::{Block, Cell, Mask, Motion, Position, Shape, Tiling, Topology, Transform, Wrap};
use crate::world::{CodeTable, Map, Markers, MissingCodes, Rules, Terrain, Tile};

/// More tiles than this would choke whatever program their text was pasted into.
const MOST_TILES_AS_TEXT: usize = 1 << 18;

/// In a clip's text, this ends the line of each tile that is outside its shape.
const OUTSIDE: &str = " # not selected";

/// Copied tiles, in any shape. They keep their rules, so that they can be pasted into another map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// The rectangle round the shape.
    tiles: Map,
    shape: Selection,
}

impl Clip {
    /// The tiles of `map` that are in `selection`.
    pub fn copy(map: &Map, selection: &Selection) -> Option<Self> {
        let topology = Some(map.topology()).filter(|topology| topology.size() == selection.mask().size())?;
        let block = selection.block(topology);
        let mut shape = Mask::empty(block.size);
        for (area, corner) in block.parts(topology) {
            for (row, old) in (corner.row..).zip(area.rows()) {
                let column = |old: usize| old - area.corner.column + corner.column;
                let runs = selection.mask().runs(old, area.columns());
                runs.for_each(|run| shape.insert(row, column(run.start)..column(run.end)));
            }
        }
        let tiles = Framing::cropped(map, block).tiles(map, &Progress::default()).ok()?;
        Some(Self {
            tiles: tiles.with_tiling(topology.tiling().of_piece(block.corner)),
            shape: Selection::new(shape)?,
        })
    }

    /// The tiles of a map file's `text`, if it is one under any of the `candidates`.
    pub fn from_text(text: &str, candidates: &[Arc<Rules>]) -> Option<Self> {
        let tiles = map4x::read_map(text.as_bytes(), candidates).ok()?.into_map();
        let tiling = tiles.topology().tiling().of_piece(Cell::default());
        let mut shape = Mask::full(tiles.size());
        let lines = text.lines().filter(|line| !is_marker(line)).skip(1);
        if lines.clone().count() == tiles.size().cells() {
            let mut lines = lines;
            shape.thin(|| lines.next().is_none_or(|line| !line.ends_with(OUTSIDE)));
        }
        Some(Self {
            tiles: tiles.with_markers(Markers { tiling, ..Markers::default() }),
            shape: Selection::new(shape)?,
        })
    }

    /// The clip as a map file, unless it is too large for a clipboard.
    pub fn to_text(&self) -> Option<String> {
        let (size, mut file) = (self.tiles.size(), Vec::new());
        if size.cells() > MOST_TILES_AS_TEXT {
            return None;
        }
        map4x::write_map(&self.tiles, &mut file).ok()?;
        let notes = size.positions().map(|position| if self.shape.contains(position) { "" } else { OUTSIDE });
        let mut notes = std::iter::once("").chain(notes);
        let noted = |line| [line, if is_marker(line) { "" } else { notes.next().unwrap_or("") }, "\n"];
        Some(str::from_utf8(&file).ok()?.lines().flat_map(noted).collect())
    }

    /// The rectangle round the shape, as a small map.
    pub fn map(&self) -> &Map {
        &self.tiles
    }

    /// Which tiles of [`Self::map`] are put down.
    pub fn shape(&self) -> &Selection {
        &self.shape
    }

    /// The same tiles under `rules`, which need only have the codes inside the shape, or their twins.
    pub fn with_rules(&self, rules: &Arc<Rules>) -> Result<Self, MissingCodes> {
        let tiles = self.tiles.with_rules(rules).or_else(|_| {
            let inside = self.without_surroundings();
            CodeTable::new(&inside, rules).applied_to(&inside).or_else(|_| inside.with_rules(rules))
        })?;
        Ok(Self { tiles, shape: self.shape.clone() })
    }

    /// The tiles, with one from inside the shape in place of each that is outside.
    fn without_surroundings(&self) -> Map {
        let first = self.shape.positions().next().unwrap_or_default();
        let tile = |position| self.tiles[if self.shape.contains(position) { position } else { first }];
        Map::from_fn(Arc::clone(self.tiles.rules()), self.tiles.size(), tile)
            .with_markers(Arc::clone(self.tiles.markers()))
    }

    /// The same clip without its water, if it has any land.
    pub fn land(&self) -> Option<Self> {
        let (mut land, is_water) =
            (self.shape.mask().clone(), self.tiles.rules().terrain_table(Terrain::is_water));
        for row in 0..self.tiles.rows() {
            land.retain_in_row(row, self.tiles.row(row), |_, tile| !is_water[tile.terrain().index()]);
        }
        Some(Self { tiles: self.tiles.clone(), shape: Selection::new(land)? })
    }

    /// The clip flipped, or turned by one side of a tile. It stays on its kind of grid, with its exact shape.
    pub fn transformed(&self, transform: Transform) -> Self {
        self.try_transformed(transform).unwrap_or_else(|| self.clone())
    }

    /// Fails only if the result would be larger than any map.
    fn try_transformed(&self, transform: Transform) -> Option<Self> {
        let tiling = self.tiles.topology().tiling();
        if transform.tiling(self.tiles.topology()).is_some_and(|after| after.shape == tiling.shape) {
            let tiles = whole_map::transformed(&self.tiles, transform, &Progress::default()).ok()?;
            return Some(Self { tiles, shape: Selection::new(self.shape.mask().transformed(transform))? });
        }
        let motion = Motion::new(tiling, Cell::default(), Cell::default(), Some(transform));
        let block = Block::around(self.shape.positions().map(|position| motion.cell(position.into())))?;
        let first = self.tiles[self.shape.positions().next()?];
        let mut tiles = Map::filled(Arc::clone(self.tiles.rules()), Map::check_size(block.size).ok()?, first);
        let mut shape = Mask::empty(block.size);
        for old in self.shape.positions() {
            let Position { row, column } = block.position(motion.cell(old.into()))?;
            tiles.row_mut(row)[column] = self.tiles[old];
            shape.insert(row, column..column + 1);
        }
        Some(Self { tiles: tiles.with_tiling(tiling.of_piece(block.corner)), shape: Selection::new(shape)? })
    }

    /// The clip on tiles of `shape`. If its own are others, it is redrawn to look the same.
    pub fn on_grid(&self, shape: Shape) -> Self {
        let redrawn = || {
            let redrawing =
                Redrawing::new(self.tiles.topology(), Tiling::new(shape, Wrap::default())).ok()?;
            let (tiles, mask) = redrawing.tiles(&self.tiles, self.shape.mask(), &Progress::default()).ok()?;
            Some(Self { tiles, shape: Selection::new(mask)? })
        };
        let is_alike = self.tiles.topology().tiling().shape == shape;
        (!is_alike).then(redrawn).flatten().unwrap_or_else(|| self.clone())
    }

    /// The clip with its middle at `centre` of a map whose tiles have the same shape.
    pub fn landing(&self, topology: Topology, centre: Cell) -> Landing<'_> {
        let tiling = topology.tiling();
        let home =
            Block { corner: tiling.corner_for(self.tiles.topology().tiling()), size: self.tiles.size() };
        Landing { clip: self, topology, home, motion: Motion::new(tiling, home.middle(), centre, None) }
    }
}

fn is_marker(line: &str) -> bool {
    line.starts_with("#@")
}

/// A clip at some place on a map.
#[derive(Clone, Copy)]
pub struct Landing<'a> {
    clip: &'a Clip,
    topology: Topology,
    /// A block of the map's grid whose lines are shifted as the clip's are.
    home: Block,
    /// From there to here.
    motion: Motion,
}

impl Landing<'_> {
    /// The cells that it may cover.
    pub fn block(&self) -> Block {
        self.motion.block(self.home)
    }

    /// Whether a tile of the clip lands on `cell`, which is not wrapped.
    pub fn covers(&self, cell: Cell) -> bool {
        self.home.position(self.motion.inverse().cell(cell)).is_some_and(|at| self.clip.shape.contains(at))
    }

    /// The tile that lands on `position`, if any does. Of a clip that is wider than a wrapping map, that is
    /// one of its middle.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        let cell = self.home.unwrapped(self.topology, self.motion.inverse().cell(position.into()));
        let source = self.home.position(cell).filter(|&source| self.clip.shape.contains(source))?;
        Some(self.clip.tiles[source])
    }
}

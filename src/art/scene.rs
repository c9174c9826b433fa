use super::bricks::{Brick, Line};
use super::{Art, Cutout};
use crate::grid::{Cell, Shape, Topology};
use crate::world::{Map, TerrainId, Tile};

/// What a picture shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub art: &'a Art,
    pub map: &'a Map,
    pub topology: Topology,
    pub cutout: Cutout,
}

impl Scene<'_> {
    /// Whether there is a tile of `terrain` at `cell`.
    #[inline]
    pub fn has(&self, cell: Cell, terrain: TerrainId) -> bool {
        self.topology.wrapped(cell).is_some_and(|position| self.map[position].terrain() == terrain)
    }

    /// The shape of the tiles.
    pub fn shape(&self) -> Shape {
        self.topology.tiling().shape
    }
}

/// Visits the tiles within half a tile and `margin` pixels of the cutout that hold any of `resources`, stripped of all others.
pub fn each_holding(scene: Scene<'_>, resources: u32, margin: isize, mut visit: impl FnMut(Brick<'_>, Tile)) {
    if resources == 0 {
        return;
    }
    let ((across, down), margin) =
        (scene.cutout.axes(scene.topology), scene.cutout.scale as isize / 2 + 1 + margin);
    let columns = across.lines_on_the_map(margin);
    let stretches = Vec::from_iter(columns.chunk_by(Line::is_followed_by));
    for row in &down.lines_on_the_map(margin) {
        for columns in &stretches {
            for (column, tile) in columns.iter().zip(&scene.map.row(row.tile)[columns[0].tile..]) {
                let held = tile.resource_bits() & resources;
                if held != 0 {
                    visit(row.brick(column), Tile::from_parts(tile.terrain(), held));
                }
            }
        }
    }
}

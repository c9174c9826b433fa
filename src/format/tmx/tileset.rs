use std::io::{self, Write};

use super::conventions::{RESOURCE, TERRAIN};
use super::geometry::Geometry;
use crate::art::{Art, Picture, Sprite};
use crate::format::png::{self, BadPicture, Samples};
use crate::grid::{Position, Shape};
use crate::world::{Map, ResourceId, Rules, TerrainId};

/// The tiles that a row of the picture may have, the handiest first.
const COLUMNS: [usize; 10] = [8, 7, 9, 6, 10, 5, 11, 12, 13, 4];

/// The tiles that Tiled paints with: every picture of every terrain, then the resources.
pub struct Tileset<'a> {
    rules: &'a Rules,
    art: &'a Art,
    pub(super) geometry: Geometry,
    sprites: Vec<Sprite>,
    /// The place of each terrain's first picture.
    terrain_starts: Vec<usize>,
    /// The place of the first resource.
    resource_start: usize,
    columns: usize,
}

impl<'a> Tileset<'a> {
    /// The tile size to use when none is chosen.
    pub const USUAL_TILE_SIZE: usize = 48;

    /// The tileset of `map`'s rules and grid, with about `tile_size` pixels between neighbours.
    pub fn new(map: &'a Map, art: &'a Art, tile_size: usize) -> Result<Self, BadPicture> {
        png::check_tile_size(tile_size)?;
        let (rules, geometry) = (map.rules(), Geometry::new(map.markers().tiling, tile_size));
        let (mut sprites, mut terrain_starts) = (Vec::new(), Vec::new());
        for id in rules.terrain_ids() {
            terrain_starts.push(sprites.len());
            sprites.extend((0..art.variants(id)).map(|variant| Sprite::Terrain(id, variant)));
        }
        let resource_start = sprites.len();
        sprites.extend(rules.resource_ids().map(Sprite::Resource));
        // Tiled takes every cell of the picture for a tile, so any that would be blank repeat the first.
        let cells = |columns: &usize| sprites.len().next_multiple_of(*columns);
        let columns = COLUMNS.into_iter().min_by_key(cells).unwrap_or(1).min(sprites.len());
        sprites.resize(cells(&columns), sprites[0]);
        Ok(Self { rules, art, geometry, sprites, terrain_starts, resource_start, columns })
    }

    /// Writes the picture of the tiles as a PNG file.
    pub fn write_picture(&self, out: &mut dyn Write) -> io::Result<()> {
        let (width, height) = self.dimensions();
        let bands = self.sprites.chunks(self.columns).map(|sprites| {
            let mut band = Picture::clear(width, self.geometry.height);
            for (column, &sprite) in sprites.iter().enumerate() {
                let tile = self.render(sprite);
                let (x, y) =
                    ((self.geometry.width - tile.width) / 2, (self.geometry.height - tile.height) / 2);
                band.lay(&tile, (column * self.geometry.width + x) as isize, y as isize);
            }
            Ok(band)
        });
        png::encode(width, height, &Samples::Translucent, bands, out)
    }

    fn render(&self, sprite: Sprite) -> Picture {
        let Geometry { tiling, width, height, .. } = self.geometry;
        // Resources keep to about the largest square inside the tile.
        let inside = match tiling.shape {
            Shape::Square => width,
            Shape::HexColumns | Shape::HexRows => width.min(height) * 4 / 5,
            Shape::Diamond => width * 3 / 5,
        };
        match sprite {
            Sprite::Resource(id) => self.art.render_in_slot(id, inside.max(1)),
            _ => self.art.render_tile(sprite, tiling.layout(), width, height),
        }
    }

    /// The width and height of the picture.
    pub(super) fn dimensions(&self) -> (usize, usize) {
        (self.columns * self.geometry.width, self.sprites.len() / self.columns * self.geometry.height)
    }

    /// The name and value of each tile's property.
    pub(super) fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sprites.iter().filter_map(|&sprite| match sprite {
            Sprite::Terrain(id, _) => Some((TERRAIN, self.rules.terrain(id).code())),
            Sprite::Resource(id) => Some((RESOURCE, self.rules.resource(id).code())),
            Sprite::Mark(..) | Sprite::Wealth(_) => None,
        })
    }

    /// The number in a layer, counted from 1, for a terrain at `position`.
    pub(super) fn terrain_number(&self, id: TerrainId, position: Position) -> u32 {
        (self.terrain_starts[id.index()] + usize::from(self.art.variant(id, position)) + 1) as u32
    }

    /// The number in a layer, counted from 1, for a resource.
    pub(super) fn resource_number(&self, id: ResourceId) -> u32 {
        (self.resource_start + id.index() + 1) as u32
    }
}

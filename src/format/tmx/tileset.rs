use std::io::{self, Write};

use super::{RESOURCE, TERRAIN};
use crate::art::{Art, Picture, Sprite};
use crate::format::png::{self, BadPicture, Samples};
use crate::grid::Position;
use crate::world::{ResourceId, Rules, TerrainId};

/// The tiles that a row of the picture may have, the handiest first.
const COLUMNS: [usize; 10] = [8, 7, 9, 6, 10, 5, 11, 12, 13, 4];

/// The tiles that Tiled paints with: every picture of every terrain, then the resources.
pub struct Tileset<'a> {
    rules: &'a Rules,
    art: &'a Art,
    pub(super) tile_size: usize,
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

    /// The tileset of `rules`, with tiles `tile_size` pixels wide.
    pub fn new(rules: &'a Rules, art: &'a Art, tile_size: usize) -> Result<Self, BadPicture> {
        png::check_tile_size(tile_size)?;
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
        Ok(Self { rules, art, tile_size, sprites, terrain_starts, resource_start, columns })
    }

    /// Writes the picture of the tiles as a PNG file.
    pub fn write_picture(&self, out: &mut dyn Write) -> io::Result<()> {
        let (width, height) = self.dimensions();
        let bands = self.sprites.chunks(self.columns).map(|sprites| {
            let mut band = Picture::clear(width, self.tile_size);
            for (column, &sprite) in sprites.iter().enumerate() {
                let tile = match sprite {
                    Sprite::Resource(id) => self.art.render_in_slot(id, self.tile_size),
                    _ => self.art.render(sprite, self.tile_size),
                };
                band.lay(&tile, (column * self.tile_size) as isize, 0);
            }
            Ok(band)
        });
        png::encode(width, height, &Samples::Translucent, bands, out)
    }

    /// The width and height of the picture.
    pub(super) fn dimensions(&self) -> (usize, usize) {
        (self.columns * self.tile_size, self.sprites.len() / self.columns * self.tile_size)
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

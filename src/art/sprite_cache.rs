use rustc_hash::FxHashMap;

use super::{Picture, Sprite};

/// The most pixels kept, at four bytes each.
const MOST_PIXELS: usize = 24 << 20;

/// Sprites already rendered, by width and height.
#[derive(Debug, Default)]
pub struct SpriteCache {
    pictures: FxHashMap<(Sprite, usize, usize), Picture>,
    pixels: usize,
}

impl SpriteCache {
    /// `sprite` at the given size, made by `render` at most once while there is room to keep it.
    pub fn get(
        &mut self,
        sprite: Sprite,
        width: usize,
        height: usize,
        render: impl FnOnce() -> Picture,
    ) -> &Picture {
        if self.pixels > MOST_PIXELS {
            *self = Self::default();
        }
        self.pictures.entry((sprite, width, height)).or_insert_with(|| {
            self.pixels += width * height;
            render()
        })
    }
}

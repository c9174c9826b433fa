use std::ops::Range;
use std::sync::PoisonError;

use super::colour::{self, Pixel};
use super::dots::{Dots, ONE_DOT_FROM};
use super::markers::{self, MARKERS_BELOW};
use super::sprite_cache::SpriteCache;
use super::{Art, HeatScale, Layer, Overlay, Palette, Picture, Sprite, Window, coast};
use crate::analysis::Heat;
use crate::grid::Position;
use crate::world::{Map, ResourceId, TerrainId, Tile};

/// From this many pixels a tile, tiles are drawn as their layers of sprites.
pub const SPRITES_FROM: f64 = 12.0;

/// From this many, terrains show their pictures, under resources that are still dots.
const TEXTURE_FROM: f64 = 7.0;

/// From this many, a line of surf stands in for shores.
const SURF_FROM: f64 = 1.5;

/// The most heat colours worked out ahead. A wider range of values is coloured tile by tile.
const MOST_HEAT_COLOURS: usize = 4096;

impl Art {
    /// The part of `map` in `window`, opaque. The cost follows the window's size.
    ///
    /// Callers take turns, so that however many pictures are wanted, they leave a core to the window.
    pub fn paint(&self, map: &Map, overlay: &Overlay, window: Window) -> Picture {
        let mut kept = self.sprite_cache.lock().unwrap_or_else(PoisonError::into_inner);
        let mut painter = Painter::new(self, map, overlay);
        painter.sprite_cache = std::mem::take(&mut kept);
        let picture = painter.paint(window);
        *kept = painter.sprite_cache;
        picture
    }
}

/// Paints any part of a map at any scale. A pixel is the same whichever window it is painted in.
pub struct Painter<'a> {
    art: &'a Art,
    map: &'a Map,
    overlay: &'a Overlay,
    terrain_colours: [Pixel; 256],
    resource_colours: [Pixel; 32],
    /// The colours of the least value and those after it.
    heat_colours: Vec<Pixel>,
    sprite_cache: SpriteCache,
}

impl<'a> Painter<'a> {
    /// A painter that keeps the sprites it renders, for one window after another.
    pub fn new(art: &'a Art, map: &'a Map, overlay: &'a Overlay) -> Self {
        let heat_colours = overlay.heat.iter().flat_map(|heat| {
            let (least, most) = heat.range();
            (least..=most).map(move |value| colour::opaque(HeatScale::new(least, most).colour(value)))
        });
        Self {
            art,
            map,
            overlay,
            terrain_colours: std::array::from_fn(|id| {
                colour::opaque(art.terrain_colour(TerrainId(id as u8)))
            }),
            resource_colours: std::array::from_fn(|id| {
                colour::opaque(art.resource_colour(ResourceId(id as u8)))
            }),
            heat_colours: heat_colours.take(MOST_HEAT_COLOURS).collect(),
            sprite_cache: SpriteCache::default(),
        }
    }

    /// The part of the map in `window`, opaque.
    pub fn paint(&mut self, window: Window) -> Picture {
        let (scale, has_heat) = (window.scale, self.overlay.heat.is_some());
        let (across, down) = window.axes(self.map.size());
        let has_sprites = scale >= if has_heat { SPRITES_FROM } else { TEXTURE_FROM };
        let mut picture = if has_sprites && !across.overshoots_by(0) && !down.overshoots_by(0) {
            Picture::clear(window.width, window.height)
        } else {
            self.ground(window)
        };
        if has_sprites {
            self.draw_sprites(&mut picture, window);
        } else if has_heat {
            coast::draw(&mut picture, |tile| self.art.is_water(tile), self.map, window, coast::INK);
        } else if scale >= SURF_FROM && self.overlay.is_empty() {
            coast::draw(&mut picture, |tile| self.art.is_water(tile), self.map, window, self.art.surf());
        }
        if let Some(matches) = self.overlay.matches.as_ref().filter(|_| scale < MARKERS_BELOW) {
            markers::draw_halos(&mut picture, matches, window);
            markers::draw_cores(&mut picture, matches, window, |at| self.ground_colour(at, self.map[at]));
        }
        if !has_heat && (ONE_DOT_FROM..SPRITES_FROM).contains(&scale) {
            self.draw_dots(&mut picture, window);
        }
        picture
    }

    /// Every colour that can appear at `scale`, if they are few.
    pub fn palette(&self, scale: f64) -> Option<Palette> {
        let rules = self.map.rules();
        let terrains = rules.terrain_ids().map(|id| self.art.terrain_colour(id));
        let resources = rules.resource_ids().map(|id| self.art.resource_colour(id));
        let surf = rules.terrain_ids().filter(|&id| rules.terrain(id).is_water()).map(|id| {
            let [colour @ .., _] = colour::over(self.art.surf(), self.terrain_colours[id.index()]);
            colour
        });
        let is_flat = scale < TEXTURE_FROM && self.overlay.is_empty();
        is_flat.then(|| Palette::new(terrains.chain(resources).chain(surf).collect()))?
    }

    /// Each tile in one flat colour.
    fn ground(&self, window: Window) -> Picture {
        let (across, down) = window.axes(self.map.size());
        let columns: Vec<usize> = across.tile_by_pixel().collect();
        let mut pixels = Vec::with_capacity(window.width * window.height);
        for (y, row) in (0..).zip(down.tile_by_pixel()) {
            if y > 0 && row == down.tile_at(y - 1) {
                pixels.extend_from_within(pixels.len() - window.width..);
            } else {
                self.add_line(&mut pixels, row, &columns);
            }
        }
        Picture { width: window.width, height: window.height, pixels }
    }

    fn add_line(&self, pixels: &mut Vec<Pixel>, row: usize, columns: &[usize]) {
        let tiles = self.map.row(row);
        if self.overlay.is_empty() {
            pixels
                .extend(columns.iter().map(|&column| self.terrain_colours[tiles[column].terrain().index()]));
        } else {
            pixels.extend(columns.iter().map(|&column| {
                let position = Position::new(row, column);
                self.veiled(position, self.ground_colour(position, tiles[column]))
            }));
        }
    }

    #[inline]
    fn ground_colour(&self, position: Position, tile: Tile) -> Pixel {
        match &self.overlay.heat {
            Some(heat) => self.heat_colour(heat, heat.value(position, tile)),
            None => self.terrain_colours[tile.terrain().index()],
        }
    }

    #[inline]
    fn heat_colour(&self, heat: &Heat, value: Option<i64>) -> Pixel {
        let (least, most) = heat.range();
        let known = value.and_then(|value| self.heat_colours.get(value.wrapping_sub(least) as usize));
        known.copied().unwrap_or_else(|| colour::opaque(HeatScale::new(least, most).colour(value)))
    }

    #[inline]
    fn veiled(&self, position: Position, pixel: Pixel) -> Pixel {
        if self.overlay.dims(position) { colour::over(self.overlay.veil(), pixel) } else { pixel }
    }

    fn draw_dots(&self, picture: &mut Picture, window: Window) {
        let dots = Dots::new(window.scale as usize, self.map.rules().resources().len());
        let (across, down) = window.axes(self.map.size());
        let columns = across.spans(0);
        for (row, ys) in down.spans(0) {
            let tiles = self.map.row(row);
            for (column, xs) in &columns {
                let colour = |id: ResourceId| {
                    self.veiled(Position::new(row, *column), self.resource_colours[id.index()])
                };
                dots.draw(picture, tiles[*column], xs.start, ys.start, colour);
            }
        }
    }

    fn draw_sprites(&mut self, picture: &mut Picture, window: Window) {
        let (art, map) = (self.art, self.map);
        let (across, down) = window.axes(map.size());
        let columns = across.spans(0);
        for (row, ys) in down.spans(0) {
            for (column, xs) in &columns {
                let position = Position::new(row, *column);
                art.layers(map, position, |layer| {
                    if window.scale >= SPRITES_FROM || !matches!(layer.sprite, Sprite::Resource(_)) {
                        self.draw_layer(picture, layer, xs, &ys);
                    }
                });
                if let Some(tint) = self.overlay.tint(map, position) {
                    picture.wash(xs.clone(), ys.clone(), tint);
                }
                if let Some(layer) = art.layer_over_tint(map, self.overlay, position) {
                    self.draw_layer(picture, layer, xs, &ys);
                }
            }
        }
    }

    fn draw_layer(&mut self, picture: &mut Picture, layer: Layer, xs: &Range<isize>, ys: &Range<isize>) {
        let ((x, width), (y, height)) = layer.pixels_in(xs, ys);
        let render = || self.art.render_stretched(layer.sprite, width, height);
        let rendered = self.sprite_cache.get(layer.sprite, width, height, render);
        match layer.sprite {
            Sprite::Terrain(..) => picture.paste(rendered, x, y),
            _ => picture.lay(rendered, x, y),
        }
    }
}

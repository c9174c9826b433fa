use super::colour::{self, Pixel};
use super::markers::{self, MARKERS_BELOW};
use super::marks::{self, MARKS_FROM, SPRITES_FROM};
use super::studio::{CURVES_FROM, Scene, Studio, TEXTURE_FROM};
use super::{Art, HeatScale, Overlay, Palette, Picture, Window, coast, extent};
use crate::analysis::Heat;
use crate::grid::Position;
use crate::world::{Map, Tile};

/// The most heat colours worked out ahead. A wider range of values is coloured tile by tile.
const MOST_HEAT_COLOURS: usize = 4096;

/// A palette is fitted to a grid of this many squares each way, each this many pixels wide.
const PALETTE_SAMPLES: (usize, usize) = (7, 64);

impl Studio {
    /// The part of `map` in `window`, opaque. The cost follows the window's size.
    pub fn paint(&mut self, art: &Art, map: &Map, overlay: &Overlay, window: Window) -> Picture {
        let mut painter = Painter::new(art, map, overlay);
        painter.studio = std::mem::take(self);
        let picture = painter.paint(window);
        *self = painter.studio;
        picture
    }
}

/// Paints any part of a map at any scale. A pixel is the same whichever window it is painted in.
pub struct Painter<'a> {
    art: &'a Art,
    map: &'a Map,
    overlay: &'a Overlay,
    /// The colours of the least value and those after it.
    heat_colours: Vec<Pixel>,
    is_shaded: bool,
    studio: Studio,
}

impl<'a> Painter<'a> {
    /// A painter that keeps the pieces it makes, for one window after another.
    pub fn new(art: &'a Art, map: &'a Map, overlay: &'a Overlay) -> Self {
        let heat_colours = overlay.heat.iter().flat_map(|heat| {
            let (least, most) = heat.range();
            (least..=most).map(move |value| colour::opaque(HeatScale::new(least, most).colour(value)))
        });
        let heat_colours = heat_colours.take(MOST_HEAT_COLOURS).collect();
        Self { art, map, overlay, heat_colours, is_shaded: true, studio: Studio::default() }
    }

    /// The same painter, but tiles too small to blend are exactly their terrains' colours.
    pub fn without_shading(self) -> Self {
        Self { is_shaded: false, ..self }
    }

    /// The part of the map in `window`, opaque.
    pub fn paint(&mut self, window: Window) -> Picture {
        let (scale, has_heat) = (window.scale, self.overlay.heat.is_some());
        let is_bare = if has_heat { scale < SPRITES_FROM } else { !self.is_shaded && scale < CURVES_FROM };
        let scene = Scene { art: self.art, map: self.map, window };
        let mut picture = if is_bare { self.flat_ground(window) } else { self.studio.terrain(scene) };
        if scale >= MARKS_FROM && !(has_heat && is_bare) {
            self.studio.draw_lines(&mut picture, scene, self.overlay.hidden);
            self.studio.draw_marks(&mut picture, scene, self.overlay.hidden, |_| true);
        }
        if !self.overlay.is_empty() && !is_bare {
            self.draw_tints(&mut picture, window);
        }
        if has_heat {
            let is_water = |tile: Tile| self.art.terrains[tile.terrain().index()].is_water;
            coast::draw(&mut picture, is_water, self.map, window);
        }
        if let Some(matches) = self.overlay.matches.as_ref().filter(|_| scale < MARKERS_BELOW) {
            markers::draw_halos(&mut picture, matches, window);
            markers::draw_cores(&mut picture, matches, window, |at| self.ground_colour(at, self.map[at]));
            if !has_heat && scale >= MARKS_FROM {
                self.studio.draw_marks(&mut picture, scene, self.overlay.hidden, |at| matches.contains(at));
            }
        }
        picture
    }

    /// Few colours that can stand for all those of the map at `scale`.
    pub fn palette(&mut self, scale: f64) -> Palette {
        let (count, side) = PALETTE_SAMPLES;
        let (width, height) = (extent(self.map.columns(), scale), extent(self.map.rows(), scale));
        let start = |index: usize, length: usize| length.saturating_sub(side) * index / (count - 1);
        let mut pixels = Vec::new();
        for at in 0..count * count {
            let (left, top) = (start(at % count, width), start(at / count, height));
            pixels.extend(
                self.paint(Window { scale, left, top, width: side.min(width), height: side.min(height) })
                    .pixels,
            );
        }
        // The samples may have missed whatever is rare.
        let (rules, side) = (self.map.rules(), scale.ceil() as usize);
        for look in &self.art.terrains {
            pixels.extend(look.render(0, side, side).pixels.into_iter().filter(|_| scale >= TEXTURE_FROM));
        }
        for look in &self.art.resources {
            pixels.extend(marks::render(&[look], side).pixels);
        }
        let terrains = rules.terrain_ids().map(|id| self.art.terrain_colour(id));
        Palette::fitted(terrains.chain(rules.resource_ids().map(|id| self.art.resource_colour(id))), &pixels)
    }

    /// Each tile in the one colour of its terrain or heat.
    fn flat_ground(&self, window: Window) -> Picture {
        let (across, down) = window.axes(self.map.size());
        let columns = Vec::from_iter(across.tile_by_pixel());
        Picture::from_lines(window.width, &Vec::from_iter(down.tile_by_pixel()), |row, pixels| {
            let tiles = self.map.row(row);
            pixels.extend(columns.iter().map(|&column| {
                let position = Position::new(row, column);
                let pixel = self.ground_colour(position, tiles[column]);
                if self.overlay.dims(position) { colour::over(self.overlay.veil(), pixel) } else { pixel }
            }));
        })
    }

    #[inline]
    fn ground_colour(&self, position: Position, tile: Tile) -> Pixel {
        match &self.overlay.heat {
            Some(heat) => self.heat_colour(heat, heat.value(position, tile)),
            None => colour::opaque(self.art.terrain_colour(tile.terrain())),
        }
    }

    #[inline]
    fn heat_colour(&self, heat: &Heat, value: Option<i64>) -> Pixel {
        let (least, most) = heat.range();
        let known = value.and_then(|value| self.heat_colours.get(value.wrapping_sub(least) as usize));
        known.copied().unwrap_or_else(|| colour::opaque(HeatScale::new(least, most).colour(value)))
    }

    /// Lays the heat and the veil over whole squares, so that they say exactly which tiles they mean.
    fn draw_tints(&self, picture: &mut Picture, window: Window) {
        let (across, down) = window.axes(self.map.size());
        let columns = Vec::from_iter(across.tile_by_pixel());
        let (mut tints, mut tinted_row) = (Vec::new(), None);
        for (row, line) in down.tile_by_pixel().zip(picture.pixels.chunks_mut(window.width.max(1))) {
            if tinted_row.replace(row) != Some(row) {
                tints.clear();
                for run in columns.chunk_by(usize::eq) {
                    let tint = self.overlay.tint(self.map, Position::new(row, run[0]));
                    tints.resize(tints.len() + run.len(), tint.unwrap_or_default());
                }
            }
            for (pixel, &tint) in line.iter_mut().zip(&tints) {
                *pixel = colour::over(tint, *pixel);
            }
        }
    }
}

#[cfg(any(test, feature = "benchmarks"))]
impl Art {
    /// The part of `map` in `window`, opaque. For many pictures, a [`Studio`] is quicker.
    pub fn paint(&self, map: &Map, overlay: &Overlay, window: Window) -> Picture {
        Painter::new(self, map, overlay).paint(window)
    }
}

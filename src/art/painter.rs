use super::colour::{self, Pixel};
use super::markers::{self, MARKERS_BELOW};
use super::marks::{self, MARKS_FROM, SPRITES_FROM};
use super::renderer::{CURVES_FROM, Renderer, TEXTURE_FROM};
use super::samples::Samples;
use super::scene::Scene;
use super::{Art, Cutout, HeatScale, Overlay, Palette, Picture, coast, edges, spotlight};
use crate::analysis::Heat;
use crate::grid::Position;
use crate::world::{Map, Tile};

/// The most heat colours worked out ahead. A wider range of values is coloured tile by tile.
const MOST_HEAT_COLOURS: usize = 4096;

/// Below this many pixels a tile, a grid would hide the map.
const GRID_FROM: f64 = 6.0;

/// A palette is fitted to a grid of this many squares each way, each this many pixels wide.
const PALETTE_SAMPLES: (usize, usize) = (7, 64);

impl Renderer {
    /// The part of `map` in `cutout`. The cost follows the cutout's size.
    pub fn paint(&mut self, art: &Art, map: &Map, overlay: &Overlay, cutout: Cutout) -> Picture {
        let mut painter = Painter::new(art, map, overlay);
        painter.renderer = std::mem::take(self);
        let picture = painter.paint(cutout);
        *self = painter.renderer;
        picture
    }
}

/// Paints any part of a map at any scale. A pixel is the same whichever cutout it is painted in.
pub struct Painter<'a> {
    art: &'a Art,
    map: &'a Map,
    overlay: &'a Overlay,
    /// The colours of the least value and those after it.
    heat_colours: Vec<Pixel>,
    is_shaded: bool,
    renderer: Renderer,
}

impl<'a> Painter<'a> {
    /// A painter that keeps the pieces it makes, for one cutout after another.
    pub fn new(art: &'a Art, map: &'a Map, overlay: &'a Overlay) -> Self {
        let heat_colours = overlay.heat.iter().flat_map(|heat| {
            let (least, most) = heat.range();
            (least..=most).map(move |value| colour::opaque(HeatScale::new(least, most).colour(value)))
        });
        let heat_colours = heat_colours.take(MOST_HEAT_COLOURS).collect();
        Self { art, map, overlay, heat_colours, is_shaded: true, renderer: Renderer::default() }
    }

    /// The same painter, but tiles too small to blend are exactly their terrains' colours.
    pub fn without_shading(self) -> Self {
        Self { is_shaded: false, ..self }
    }

    /// The part of the map in `cutout`. It is opaque, but for the notches of a [ragged](super::is_ragged) rim.
    pub fn paint(&mut self, cutout: Cutout) -> Picture {
        let (scale, has_heat) = (cutout.scale, self.overlay.heat.is_some());
        let is_bare = if has_heat { scale < SPRITES_FROM } else { !self.is_shaded && scale < CURVES_FROM };
        let scene = Scene { art: self.art, map: self.map, topology: self.map.topology(), cutout };
        let mut picture = if is_bare { self.flat_ground(cutout) } else { self.renderer.terrain(scene) };
        if scale >= MARKS_FROM && !(has_heat && is_bare) {
            self.renderer.draw_lines(&mut picture, scene, self.overlay.hidden);
            self.renderer.draw_marks(&mut picture, scene, self.overlay.hidden, |_| true);
        }
        if !self.overlay.is_empty() && !is_bare {
            self.draw_tints(&mut picture, cutout);
        }
        if has_heat {
            let is_water = |tile: Tile| self.art.terrains[tile.terrain().index()].is_water;
            coast::draw(&mut picture, is_water, self.map, cutout);
        }
        if let Some(matches) = self.overlay.matches.as_ref().filter(|_| scale < MARKERS_BELOW) {
            markers::draw_halos(&mut picture, matches, scene);
            markers::draw_cores(&mut picture, matches, scene, |at| self.ground_colour(at, self.map[at]));
            if !has_heat && scale >= MARKS_FROM {
                self.renderer.draw_marks(&mut picture, scene, self.overlay.hidden, |at| matches.contains(at));
            }
        }
        if let Some(id) = self.overlay.spotlight {
            picture.wash(0..cutout.width as isize, 0..cutout.height as isize, spotlight::VEIL);
            if self.art.resources[id.index()].is_line && scale >= CURVES_FROM {
                self.renderer.draw_lines(&mut picture, scene, !(1 << id.0));
            } else {
                spotlight::draw_badges(&mut picture, scene, id);
            }
        }
        if self.overlay.grid && scale >= GRID_FROM {
            self.renderer.draw_grid(&mut picture, scene);
        }
        edges::trim(&mut picture, scene.topology, cutout);
        picture
    }

    /// Few colours that can stand for all those of the map at `scale`.
    pub fn palette(&mut self, scale: f64) -> Palette {
        let (count, side) = PALETTE_SAMPLES;
        let whole = Cutout::whole(self.map.topology(), scale);
        let pixels_at = |index: usize, start: isize, length: usize| {
            let first = start + (length.saturating_sub(side) * index / (count - 1)) as isize;
            first..first + side as isize
        };
        let parts = (0..count * count).filter_map(|at| {
            whole.part(
                pixels_at(at % count, whole.left, whole.width),
                pixels_at(at / count, whole.top, whole.height),
            )
        });
        let mut pixels = Vec::from_iter(parts.flat_map(|part| self.paint(part).pixels));
        // The samples may have missed whatever is rare.
        let (rules, side) = (self.map.rules(), scale.ceil() as usize);
        for look in &self.art.terrains {
            pixels.extend(look.render(0, side, side).pixels.into_iter().filter(|_| scale >= TEXTURE_FROM));
        }
        for look in &self.art.resources {
            pixels.extend(marks::render(&[look], side).pixels);
        }
        let terrains = rules.terrain_ids().map(|id| self.art.terrain_colour(id));
        let required = terrains.chain(rules.resource_ids().map(|id| self.art.resource_colour(id)));
        Palette::fitted(required, &pixels, edges::is_ragged(self.map.topology()))
    }

    /// Each tile in the one colour of its terrain or heat.
    fn flat_ground(&self, cutout: Cutout) -> Picture {
        let samples = Samples::new(self.map.topology(), cutout, 0);
        samples.picture(|row, pixels| {
            let row = samples.rows[row].tile;
            let tiles = self.map.row(row);
            pixels.extend(samples.columns.iter().map(|column| {
                let position = Position::new(row, column.tile);
                let pixel = self.ground_colour(position, tiles[column.tile]);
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

    /// Lays the heat and the veil over whole tiles, so that they say exactly which tiles they mean.
    fn draw_tints(&self, picture: &mut Picture, cutout: Cutout) {
        let samples = Samples::new(self.map.topology(), cutout, 0);
        let add_row = |row: usize, tints: &mut Vec<Pixel>| {
            let tint = |column| self.overlay.tint(self.map, Position::new(samples.rows[row].tile, column));
            tints.extend(samples.columns.iter().map(|column| tint(column.tile).unwrap_or_default()));
        };
        let mut lines = picture.pixels.chunks_mut(cutout.width.max(1));
        samples.each_line_of_pixels(add_row, |tints| {
            for (pixel, &tint) in lines.next().unwrap_or_default().iter_mut().zip(tints) {
                *pixel = colour::over(tint, *pixel);
            }
        });
    }
}

#[cfg(any(test, feature = "benchmarks"))]
impl Art {
    /// The part of `map` in `cutout`. For many pictures, a [`Renderer`] is quicker.
    pub fn paint(&self, map: &Map, overlay: &Overlay, cutout: Cutout) -> Picture {
        Painter::new(self, map, overlay).paint(cutout)
    }
}

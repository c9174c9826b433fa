//! A part of a map, drawn at once from textures that each hold a small square of it.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Color32, Painter, Rect, TextureHandle, TextureOptions, pos2};
use rustc_hash::{FxHashMap, FxHasher};

use super::{image, side_for};
use crate::art::{Cutout, Overlay, Picture, REACH, Renderer};
use crate::grid::{Block, Cell, Point};
use crate::world::Map;

/// About how many pixels wide a block is. A changed tile has its block painted again.
const BLOCK_PIXELS: usize = 128;

/// Tiles of up to this many pixels are painted at just their size, as shrinking would blur their marks.
const EXACT_UP_TO: f32 = 32.0;

/// A block is dropped when it has not been drawn for this many passes.
const PATIENCE: u64 = 8;

/// The blocks drawn lately, by a hash of all that they show.
#[derive(Default)]
pub struct Blocks {
    renderer: Renderer,
    kept: FxHashMap<u64, Kept>,
    pass: u64,
}

struct Kept {
    texture: TextureHandle,
    overlay: Overlay,
    last_pass: u64,
}

impl Blocks {
    /// Draws the plane of `map` from `min` to `max` so that it fills `rect`. `paint` makes the blocks that are new.
    pub fn paint(
        &mut self,
        painter: &Painter,
        paint: &mut dyn FnMut(&mut Renderer, Cutout) -> Picture,
        map: &Map,
        [min, max]: [Point; 2],
        rect: Rect,
        overlay: &Overlay,
    ) {
        let (ctx, pass) = (painter.ctx(), painter.ctx().cumulative_pass_nr());
        if std::mem::replace(&mut self.pass, pass) != pass {
            self.kept.retain(|_, block| block.last_pass + PATIENCE >= pass);
        }
        let step =
            Point::new(f64::from(rect.width()) / (max.x - min.x), f64::from(rect.height()) / (max.y - min.y));
        let pixels = (step.x as f32 * painter.pixels_per_point()).round().max(1.0);
        let side = if pixels <= EXACT_UP_TO { pixels as usize } else { side_for(ctx, step.x as f32) };
        let tiles = BLOCK_PIXELS.div_ceil(side);
        // Neighbours share an edge that lies on a pixel's edge, so no seam can show.
        let point = |x: f64, y: f64| {
            let (x, y) =
                (rect.left() + ((x - min.x) * step.x) as f32, rect.top() + ((y - min.y) * step.y) as f32);
            pos2(x, y).round_to_pixels(painter.pixels_per_point())
        };
        let ([first, last], wrap) = (map.topology().bounds(), map.topology().tiling().wrap);
        let across = cuts(min.x..max.x, (!wrap.x).then_some(first.x..last.x), tiles);
        let down = cuts(min.y..max.y, (!wrap.y).then_some(first.y..last.y), tiles);
        for ((top, ys), (left, xs)) in
            down.flat_map(|row| across.clone().map(move |column| (row.clone(), column)))
        {
            let place = Rect::from_min_max(point(xs.start, ys.start), point(xs.end, ys.end));
            if !place.is_positive() || !place.intersects(painter.clip_rect()) {
                continue;
            }
            let share =
                |x: f64, y: f64| pos2((x - left as f64) as f32, (y - top as f64) as f32) / tiles as f32;
            let part = Rect::from_min_max(share(xs.start, ys.start), share(xs.end, ys.end));
            let pixels = |start: isize| start * side as isize..(start + tiles as isize) * side as isize;
            let cutout = Cutout::from_ranges(side as f64, pixels(left), pixels(top));
            let key = fingerprint(map, cutout, overlay);
            if self.kept.get(&key).is_none_or(|kept| kept.overlay != *overlay) {
                let picture = paint(&mut self.renderer, cutout);
                let texture = ctx.load_texture("tiles", image(&picture), TextureOptions::LINEAR);
                self.kept.insert(key, Kept { texture, overlay: overlay.clone(), last_pass: pass });
            }
            if let Some(kept) = self.kept.get_mut(&key) {
                kept.last_pass = pass;
                painter.image(kept.texture.id(), place, part, Color32::WHITE);
            }
        }
    }
}

/// Cuts what is `wanted` of the map's `extent` into blocks `length` long. Gives where each begins, and its part.
fn cuts(
    wanted: Range<f64>,
    extent: Option<Range<f64>>,
    length: usize,
) -> impl Iterator<Item = (isize, Range<f64>)> + Clone {
    let extent = extent.unwrap_or_else(|| wanted.clone());
    let (start, end, length) = (wanted.start.max(extent.start), wanted.end.min(extent.end), length as f64);
    ((start / length).floor() as isize..(end / length).ceil() as isize).map(move |block| {
        let first = block as f64 * length;
        (first as isize, first.max(start)..(first + length).min(end))
    })
}

/// A hash of the cutout's place and of every tile that has a bearing on its look.
fn fingerprint(map: &Map, cutout: Cutout, overlay: &Overlay) -> u64 {
    let (mut hasher, topology) = (FxHasher::default(), map.topology());
    (cutout.xs(), cutout.ys(), cutout.scale.to_bits(), topology, overlay.is_empty(), overlay.hidden)
        .hash(&mut hasher);
    let cell = |x: isize, y: isize, reach: f64| -> Cell {
        topology
            .tiling()
            .layout()
            .cell_at(Point::new(x as f64 / cutout.scale + reach, y as f64 / cutout.scale + reach))
    };
    let reach = (REACH + 1) as f64;
    let near =
        Block::spanning(cell(cutout.left, cutout.top, -reach), cell(cutout.xs().end, cutout.ys().end, reach));
    for area in near.areas(topology) {
        area.rows().for_each(|row| map.row(row)[area.columns()].hash(&mut hasher));
    }
    hasher.finish()
}

//! A part of a map, drawn at once from textures that each hold a small block of tiles.

use std::hash::{Hash, Hasher};

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Color32, Painter, Rect, TextureHandle, TextureOptions, pos2, vec2};
use rustc_hash::{FxHashMap, FxHasher};

use super::{image, side_for};
use crate::art::{Art, Overlay, REACH, Studio, Window};
use crate::grid::{Area, Position, Size};
use crate::world::Map;

/// About how many pixels wide a block is. A changed tile has its block painted again.
const BLOCK_PIXELS: usize = 128;

/// Tiles of up to this many pixels are painted at just their size, as shrinking would blur their marks.
const EXACT_UP_TO: f32 = 32.0;

/// Tests have no screen and paint slowly, so their tiles are tiny.
const SIDE_IN_TESTS: usize = 2;

/// A block is dropped when it has not been drawn for this many passes.
const PATIENCE: u64 = 8;

/// The blocks drawn lately, by a hash of all that they show.
#[derive(Default)]
pub struct Blocks {
    studio: Studio,
    kept: FxHashMap<u64, Block>,
    pass: u64,
}

struct Block {
    texture: TextureHandle,
    overlay: Overlay,
    last_pass: u64,
}

impl Blocks {
    /// Draws `area` of `map` so that it fills `rect`.
    pub fn paint(
        &mut self,
        painter: &Painter,
        art: &Art,
        map: &Map,
        area: Area,
        rect: Rect,
        overlay: &Overlay,
    ) {
        let (ctx, pass) = (painter.ctx(), painter.ctx().cumulative_pass_nr());
        if std::mem::replace(&mut self.pass, pass) != pass {
            self.kept.retain(|_, block| block.last_pass + PATIENCE >= pass);
        }
        let step = rect.size() / vec2(area.size.columns as f32, area.size.rows as f32);
        let pixels = (step.x * painter.pixels_per_point()).round().max(1.0);
        let side = if pixels <= EXACT_UP_TO { pixels as usize } else { side_for(ctx, step.x) };
        let (tiles, side) = (BLOCK_PIXELS.div_ceil(side), if cfg!(test) { SIDE_IN_TESTS } else { side });
        // Neighbours share an edge that lies on a pixel's edge, so no seam can show.
        let point = |column: usize, row: usize| {
            let offset = vec2((column - area.corner.column) as f32, (row - area.corner.row) as f32);
            (rect.min + offset * step).round_to_pixels(painter.pixels_per_point())
        };
        for block in blocks_over(area, tiles, map.size()) {
            let (rows, columns) = (block.intersection(area).rows(), block.intersection(area).columns());
            let place = Rect::from_min_max(point(columns.start, rows.start), point(columns.end, rows.end));
            if !place.intersects(painter.clip_rect()) {
                continue;
            }
            let share = |column: usize, row: usize| {
                let (across, down) = (column - block.corner.column, row - block.corner.row);
                pos2(across as f32 / block.size.columns as f32, down as f32 / block.size.rows as f32)
            };
            let part = Rect::from_min_max(share(columns.start, rows.start), share(columns.end, rows.end));
            let key = fingerprint(map, block, side, overlay);
            if self.kept.get(&key).is_none_or(|kept| kept.overlay != *overlay) {
                let picture = self.studio.paint(art, map, overlay, window(block, side));
                let texture = ctx.load_texture("tiles", image(&picture), TextureOptions::LINEAR);
                self.kept.insert(key, Block { texture, overlay: overlay.clone(), last_pass: pass });
            }
            if let Some(kept) = self.kept.get_mut(&key) {
                kept.last_pass = pass;
                painter.image(kept.texture.id(), place, part, Color32::WHITE);
            }
        }
    }
}

/// The blocks of `tiles` by `tiles` that hold some of `area`.
fn blocks_over(area: Area, tiles: usize, map: Size) -> impl Iterator<Item = Area> {
    let area = area.intersection(map.area());
    let starts =
        move |range: std::ops::Range<usize>| (range.start - range.start % tiles..range.end).step_by(tiles);
    let corners = starts(area.rows())
        .flat_map(move |row| starts(area.columns()).map(move |column| Position::new(row, column)));
    corners
        .filter(move |_| area.size.cells() > 0)
        .map(move |corner| Area::new(corner, Size::new(tiles, tiles)).intersection(map.area()))
}

fn window(Area { corner, size }: Area, side: usize) -> Window {
    Window {
        scale: side as f64,
        left: corner.column * side,
        top: corner.row * side,
        width: size.columns * side,
        height: size.rows * side,
    }
}

/// A hash of the block's place and of every tile that has a bearing on its look.
fn fingerprint(map: &Map, block: Area, side: usize, overlay: &Overlay) -> u64 {
    let mut hasher = FxHasher::default();
    (block.corner, map.rows(), map.columns(), side, overlay.is_empty(), overlay.hidden).hash(&mut hasher);
    let widened = |range: std::ops::Range<usize>, count: usize| {
        range.start.saturating_sub(REACH)..(range.end + REACH).min(count)
    };
    for row in widened(block.rows(), map.rows()) {
        map.row(row)[widened(block.columns(), map.columns())].hash(&mut hasher);
    }
    hasher.finish()
}

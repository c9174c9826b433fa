//! Numbers on tiles that are large enough to hold them: the lens's value, and the yields.

use std::sync::Arc;

use eframe::egui::{Color32, FontId, Galley, ImageSource, Mesh, Painter, Rect, Shape, Ui, Vec2, vec2};
use rustc_hash::FxHashMap;

use crate::analysis::Heat;
use crate::art::{HeatScale, Sprite};
use crate::grid::Position;
use crate::model::analysis::Analysis;
use crate::view::ViewContext;
use crate::view::analysis::colour;
use crate::view::canvas::Surface;
use crate::view::sprites::WHOLE;
use crate::world::{Map, Tile};

/// Behind white writing on the map, whose colours do not follow the theme.
pub const PLATE: Color32 = Color32::from_black_alpha(190);

/// Below this many points a tile, there are too many tiles in view to write on.
const WRITING_FROM: f32 = 26.0;

const SMALLEST_TYPE: f32 = 9.0;
const LARGEST_TYPE: f32 = 18.0;
const LARGEST_YIELD_TYPE: f32 = 14.0;

/// The widths of a digit and of an icon, as shares of the type's size.
const DIGIT: f32 = 0.56;
const ICON: f32 = 0.9;

const LOSS: Color32 = Color32::from_rgb(255, 170, 150);

/// Writes on the tiles in view, except those that a search dims.
pub fn paint(ui: &Ui, surface: &Surface<'_>, analysis: &Analysis, cx: &ViewContext<'_>) {
    let (projection, overlay) = (&surface.projection, analysis.overlay());
    if projection.tile_side() < WRITING_FROM || !analysis.numbers && overlay.heat.is_none() {
        return;
    }
    let is_lit = |at: &Position| overlay.matches.as_ref().is_none_or(|matches| matches.contains(*at));
    let lit = projection.tiles().filter(|(_, at)| is_lit(at));
    let tiles = Vec::from_iter(lit.map(|(cell, at)| (at, projection.cell_rect(cell))));
    let Some(side) = tiles.first().map(|(_, rect)| rect.width()) else { return };
    let strip = analysis.numbers.then(|| Strip::fitting(surface.map, &tiles, side)).flatten();
    if let Some(heat) = &overlay.heat {
        paint_values(surface, heat, &tiles, side, strip.as_ref().map_or(0.0, Strip::height));
    }
    if let Some(strip) = strip {
        strip.paint(ui, surface, &tiles, cx);
    }
}

/// Writes each tile's value under the lens in its middle, clear of the `covered` points at its top.
fn paint_values(surface: &Surface<'_>, heat: &Heat, tiles: &[(Position, Rect)], side: f32, covered: f32) {
    let (least, most) = heat.range();
    let size =
        ((side - 4.0) / (DIGIT * length(least).max(length(most)))).min(side * 0.45).min(side - covered);
    let Some(mut numerals) = Numerals::new(&surface.painter, size) else { return };
    let ink = |value| {
        let is_light = colour(HeatScale::new(least, most), value).intensity() > 0.5;
        if is_light { Color32::BLACK } else { Color32::WHITE }
    };
    let written = tiles.iter().filter_map(|&(at, rect)| {
        let galley = numerals.of(heat.value(at, surface.map[at])?, ink);
        let corner = rect.center() - (galley.size() - vec2(0.0, covered)) / 2.0;
        Some(Shape::galley(corner, galley, Color32::WHITE))
    });
    // Gathered first: laying out text needs the lock that `extend` holds.
    surface.painter.extend(Vec::from_iter(written));
}

/// The layout of a tile's yields: an icon and a number for each kind, two to a line.
///
/// They go along the top, as the resources stand at the foot.
struct Strip {
    kinds: usize,
    slot: Vec2,
    type_size: f32,
}

impl Strip {
    fn fitting(map: &Map, tiles: &[(Position, Rect)], side: f32) -> Option<Self> {
        let kinds = map.rules().wealth_kinds().len();
        let amounts = |tile: Tile| {
            let wealth = map.rules().wealth_of(tile);
            (0..kinds).map(move |kind| wealth.amount(kind))
        };
        let longest = tiles.iter().flat_map(|&(at, _)| amounts(map[at])).map(length).fold(2.0, f32::max);
        let sizes_wide = ICON + DIGIT * longest;
        let type_size = ((side / 2.0 - 1.5) / sizes_wide).min(LARGEST_YIELD_TYPE).floor();
        let slot = vec2(type_size * sizes_wide + 0.5, type_size + 2.0);
        (type_size >= SMALLEST_TYPE).then_some(Self { kinds, slot, type_size })
    }

    fn plate(&self, tile: Rect) -> Rect {
        let size = vec2(self.kinds.min(2) as f32 * self.slot.x + 1.0, self.height());
        Rect::from_min_size(tile.center_top() - vec2(size.x / 2.0, 0.0), size)
    }

    fn height(&self) -> f32 {
        self.kinds.div_ceil(2) as f32 * self.slot.y
    }

    /// Plates, then each kind's icons, then the numbers: egui batches only neighbours that share a texture.
    fn paint(&self, ui: &Ui, surface: &Surface<'_>, tiles: &[(Position, Rect)], cx: &ViewContext<'_>) {
        let Surface { map, painter, .. } = surface;
        let Some(mut numerals) = Numerals::new(painter, self.type_size) else { return };
        let corner = |tile: Rect, kind: usize| {
            self.plate(tile).min + vec2((kind % 2) as f32, (kind / 2) as f32) * self.slot + vec2(1.0, 0.0)
        };
        let mut plates = Mesh::default();
        tiles.iter().for_each(|&(_, rect)| plates.add_colored_rect(self.plate(rect), PLATE));
        painter.add(plates);

        let icon_side = self.type_size * ICON;
        let icon_inset = vec2(0.0, (self.slot.y - icon_side) / 2.0);
        for kind in 0..self.kinds {
            let icons = tiles.iter().map(|&(_, rect)| {
                Rect::from_min_size(corner(rect, kind) + icon_inset, Vec2::splat(icon_side))
            });
            let icon = cx.sprites.sprite(ui, map.rules(), Sprite::Wealth(kind), icon_side);
            if let ImageSource::Texture(texture) = icon.source(ui.ctx()) {
                let mut mesh = Mesh::with_texture(texture.id);
                icons.for_each(|rect| mesh.add_rect_with_uv(rect, WHOLE, Color32::WHITE));
                painter.add(mesh);
            }
        }
        for &(at, rect) in tiles {
            let wealth = map.rules().wealth_of(map[at]);
            for (kind, amount) in (0..self.kinds).map(|kind| (kind, wealth.amount(kind))) {
                let galley = numerals.of(amount, |amount| if amount < 0 { LOSS } else { Color32::WHITE });
                let inset = vec2(icon_side + 0.5, (self.slot.y - galley.size().y) / 2.0);
                painter.galley(corner(rect, kind) + inset, galley, Color32::WHITE);
            }
        }
    }
}

/// The characters that `number` is written with.
fn length(number: i64) -> f32 {
    (number.unsigned_abs().max(1).ilog10() + 1 + u32::from(number < 0)) as f32
}

/// Numbers in one size of type, each laid out once: thousands of tiles share a few values.
struct Numerals<'a> {
    painter: &'a Painter,
    font: FontId,
    laid_out: FxHashMap<i64, Arc<Galley>>,
}

impl<'a> Numerals<'a> {
    /// `None` if type of `size` is too small to read. Whole sizes keep zooming from filling the font atlas.
    fn new(painter: &'a Painter, size: f32) -> Option<Self> {
        let font = FontId::proportional(size.min(LARGEST_TYPE).floor());
        (size >= SMALLEST_TYPE).then(|| Self { painter, font, laid_out: FxHashMap::default() })
    }

    /// `number` in the colour that `ink` gives it, which is always the same.
    fn of(&mut self, number: i64, ink: impl Fn(i64) -> Color32) -> Arc<Galley> {
        let lay_out = || self.painter.layout_no_wrap(number.to_string(), self.font.clone(), ink(number));
        Arc::clone(self.laid_out.entry(number).or_insert_with(lay_out))
    }
}

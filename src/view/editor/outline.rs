//! Outlines of any shape, and what else the editor's marks on the map share.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Stroke};

use crate::art::Regions;
use crate::editor::Selection;
use crate::grid::{Block, Cell, Position};
use crate::view::canvas::{Surface, paint_loops, thickened};

/// These lie on the map's art, which is the same in every theme.
pub const SELECTION: Color32 = Color32::from_rgb(110, 220, 255);
pub const SHADOW: Color32 = Color32::from_black_alpha(170);
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(60, 60, 60, 60);

/// How much of the map a preview hides.
const OPACITY: f32 = 0.8;

/// The most corners that are worth drawing in one frame.
const MOST_CORNERS: usize = 20_000;

/// The cells in view that are `inside`. They all are in `block`, or in its repeats on a wrapping map.
pub fn region(surface: &Surface<'_>, block: Block, inside: impl Fn(Cell) -> bool) -> Regions<()> {
    let cells = surface.projection.visible_cells().widened().part_showing(block, surface.map.topology());
    surface.projection.regions_in(cells, |cell| inside(cell).then_some(()))
}

/// Fills the cells that are `inside`, and draws a line round them. If `block`, which holds them, is too small
/// to see, it gets a little box.
pub fn paint(surface: &Surface<'_>, block: Block, [fill, line]: [Color32; 2], inside: impl Fn(Cell) -> bool) {
    let Surface { painter, projection, map, .. } = surface;
    let step = projection.step();
    if step.cells() > 1 && (block.size.rows < 2 * step.rows || block.size.columns < 2 * step.columns) {
        let rects = block.areas(map.topology()).map(|area| thickened(projection.area_rect(area)));
        let boxes = rects
            .map(|rect| vec![rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]);
        return paint_loops(painter, &Vec::from_iter(boxes), 1.0, line);
    }
    let region = region(surface, block, inside);
    if fill != Color32::TRANSPARENT {
        surface.fill(&region, |()| fill);
    }
    surface.outline(&region, line);
}

/// Makes a test of tiles into one of cells.
pub fn of_tiles(surface: &Surface<'_>, inside: impl Fn(Position) -> bool) -> impl Fn(Cell) -> bool {
    let topology = surface.map.topology();
    move |cell| topology.wrapped(cell).is_some_and(&inside)
}

/// Draws the selected tiles. From afar, or if they are very speckled, the line goes round blocks of them.
pub fn paint_selection(surface: &Surface<'_>, selection: &Selection) {
    let (step, is_small) = (surface.projection.step(), surface.projection.tile_side() < 8.0);
    let mut grain = step.rows.max(step.columns);
    loop {
        let (bounds, inside) = selection.in_blocks(grain);
        let region = region(surface, bounds.into(), of_tiles(surface, inside));
        let borders = Vec::from_iter(region.borders().into_iter().map(|((), corners)| corners));
        if borders.iter().map(Vec::len).sum::<usize>() <= MOST_CORNERS || grain > selection.count() {
            surface.fill(&region, |()| SELECTION.gamma_multiply(0.18));
            return paint_loops(&surface.painter, &borders, if is_small { 1.0 } else { 2.0 }, SELECTION);
        }
        grain *= 4;
    }
}

/// Writes `text` on a dark plate, as near `middle` as keeps it on the canvas.
pub fn paint_caption(painter: &Painter, middle: Pos2, text: &str) {
    let text = painter.layout_no_wrap(text.to_owned(), FontId::proportional(13.0), Color32::WHITE);
    let room = painter.clip_rect().shrink2(text.size() / 2.0).shrink(8.0);
    let rect = Align2::CENTER_CENTER.anchor_size(middle.max(room.min).min(room.max), text.size());
    painter.rect_filled(rect.expand(4.0), 4, SHADOW);
    painter.galley(rect.min, text, Color32::WHITE);
}

/// A light line on a dark one, which shows on any ground.
pub fn strokes() -> [Stroke; 2] {
    [Stroke::new(3.0, SHADOW), Stroke::new(1.0, Color32::WHITE)]
}

/// A painter through whose work the map still shows.
pub fn faint(painter: &Painter) -> Painter {
    let mut faint = painter.clone();
    faint.set_opacity(OPACITY);
    faint
}

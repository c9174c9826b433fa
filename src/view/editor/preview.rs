//! What the editor draws over the map.

use eframe::egui::{Color32, Rect, Shape, Vec2, vec2};

use super::outline::{self, SELECTION, VEIL, faint, of_tiles, strokes};
use crate::art::{Overlay, SPRITES_FROM};
use crate::base::Progress;
use crate::editor::{Clip, Edit};
use crate::generator::Symmetry;
use crate::grid::{Area, Block, Cell, Position};
use crate::model::editing::Preview;
use crate::view::ViewContext;
use crate::view::canvas::{MapPicture, Surface};

/// The longest side of the picture of small tiles being pasted, in points.
const PICTURE_SIDE: f32 = 600.0;

/// Draws the line or point about which painting is mirrored.
pub fn paint_mirror(Surface { painter, projection, map, .. }: &Surface<'_>, symmetry: Symmetry) {
    let frame = projection.map_rect();
    let (middle, arm) = (projection.area_rect(map.size().area()).center(), 9.0);
    let upright = [frame.center_top(), frame.center_bottom()].map(|end| (middle.x, end.y).into());
    let level = [frame.left_center(), frame.right_center()].map(|end| (end.x, middle.y).into());
    let lines = match symmetry {
        Symmetry::None => vec![],
        Symmetry::LeftRight => vec![upright],
        Symmetry::TopBottom => vec![level],
        Symmetry::BothMirrors => vec![upright, level],
        Symmetry::Rotate | Symmetry::QuarterTurns => {
            [vec2(arm, 0.0), vec2(0.0, arm)].map(|arm| [middle - arm, middle + arm]).into()
        }
    };
    for stroke in strokes() {
        painter.extend(lines.iter().map(|&line| Shape::line_segment(line, stroke)));
    }
}

/// Draws what the tool would do. `picture` is for tiles being pasted that are too small for sprites.
pub fn paint(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    preview: Preview<'_>,
    has_lens: bool,
    picture: &mut MapPicture,
) {
    let Surface { painter, projection, map, .. } = surface;
    // The tiles' art would cut a hole in a lens.
    let (topology, shows_sprites) = (map.topology(), projection.scale() >= SPRITES_FROM && !has_lens);
    let colours = [if shows_sprites { Color32::TRANSPARENT } else { VEIL }, Color32::WHITE];
    match preview {
        Preview::Paint { edit, block, areas, symmetry } => {
            if shows_sprites {
                paint_result(surface, cx, &edit, &areas, symmetry);
            }
            let inside = |position| areas.iter().any(|area| area.contains(position));
            if let Some(bounds) = hull(areas.iter().copied()) {
                outline::paint(surface, bounds.into(), colours, of_tiles(surface, inside));
                paint_twins(surface, bounds, symmetry, colours, inside);
            }
            paint_size(surface, block);
        }
        Preview::Paste { clip, centre, symmetry } => {
            let landing = clip.landing(topology, centre);
            let areas = Vec::from_iter(landing.block().areas(topology));
            if shows_sprites {
                paint_result(
                    surface,
                    cx,
                    &Edit::Paste { clip: clip.clone(), centre, symmetry },
                    &areas,
                    symmetry,
                );
            } else {
                paint_picture(surface, cx, clip, centre, picture);
            }
            let lands_on = |position| landing.tile(position).is_some();
            // The edge shows also where the tiles hang over the map's.
            let inside = |cell| topology.wrapped(cell).map_or_else(|| landing.covers(cell), lands_on);
            outline::paint(surface, landing.block(), [Color32::TRANSPARENT, Color32::WHITE], inside);
            if let Some(bounds) = hull(areas) {
                paint_twins(surface, bounds, symmetry, colours, lands_on);
            }
        }
        Preview::Mark(block) => {
            let areas = Vec::from_iter(block.areas(topology));
            let inside = of_tiles(surface, |position| areas.iter().any(|area| area.contains(position)));
            outline::paint(surface, block, [Color32::TRANSPARENT, SELECTION], inside);
            paint_size(surface, block);
        }
        Preview::Lasso(path) => {
            let points = Vec::from_iter(path.iter().map(|&cell| projection.cell_centre(cell)));
            for stroke in strokes() {
                painter.extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
            }
        }
    }
}

/// The smallest area that holds all of `areas`, if any has tiles.
fn hull(areas: impl IntoIterator<Item = Area>) -> Option<Area> {
    areas.into_iter().filter(|area| area.size.cells() > 0).reduce(Area::union)
}

/// Draws `areas` of the map, and their twins, as they would be after `edit`.
fn paint_result(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    edit: &Edit,
    areas: &[Area],
    symmetry: Symmetry,
) {
    let Surface { painter, projection, map, .. } = surface;
    let Ok(edited) = edit.applied_within(map, projection.visible(), &Progress::default()) else { return };
    for transform in symmetry.transforms(map.size()).iter().map(Some).chain([None]) {
        let twin = |&area| transform.map_or(area, |transform| transform.area(map.size(), area));
        let in_view = |view| hull(areas.iter().map(twin).map(|area| area.intersection(view)));
        for area in projection.visible_areas().filter_map(in_view) {
            let bounds = map.topology().tiling().layout().bounds(area);
            for rect in projection.repeats(bounds) {
                cx.sprites.paint_map(&faint(painter), &edited, area, rect, &Overlay::default());
            }
        }
    }
}

/// Outlines the twins of the tiles that are `inside`, which all are within `bounds`.
fn paint_twins(
    surface: &Surface<'_>,
    bounds: Area,
    symmetry: Symmetry,
    colours: [Color32; 2],
    inside: impl Fn(Position) -> bool,
) {
    let size = surface.map.size();
    for transform in symmetry.transforms(size) {
        let is_twin = of_tiles(surface, |position| inside(transform.inverse().position(size, position)));
        outline::paint(surface, transform.area(size, bounds).into(), colours, is_twin);
    }
}

/// Draws a picture of `clip`, cut to its shape.
fn paint_picture(
    surface: &Surface<'_>,
    cx: &ViewContext<'_>,
    clip: &Clip,
    centre: Cell,
    picture: &mut MapPicture,
) {
    let Surface { painter, projection, map, .. } = surface;
    let (own, landing) = (clip.map().topology(), clip.landing(map.topology(), centre));
    let middle = own.tiling().layout().centre(Block::from(own.size().area()).middle());
    let bounds = own.bounds().map(|corner| corner - middle + map.topology().tiling().layout().centre(centre));
    let whole = Rect::from_points(&bounds.map(|corner| projection.to_screen(corner)));
    let room = whole.size().clamp(Vec2::splat(1.0), Vec2::splat(PICTURE_SIDE));
    picture.request_whole(painter.ctx(), cx, clip.map(), &Overlay::default(), room);
    let mut parts = Vec::new();
    outline::region(surface, landing.block(), of_tiles(surface, |position| landing.tile(position).is_some()))
        .each_shape(|(), corners| parts.push(Rect::from_points(corners)));
    for rect in projection.repeats(bounds) {
        picture.paint_parts(&faint(painter), rect, &parts);
    }
}

/// Labels a rectangle being dragged with the rows and columns that it has on the map.
fn paint_size(Surface { painter, projection, map, .. }: &Surface<'_>, block: Block) {
    let parts = block.parts(map.topology()).map(|(area, corner)| Area::new(corner, area.size));
    if let Some(covered) = hull(parts).filter(|covered| covered.size.cells() > 1) {
        let middle = Block { corner: block.cell(covered.corner), size: covered.size }.middle();
        outline::paint_caption(painter, projection.cell_centre(middle), &covered.size.to_string());
    }
}

//! The picture, the pointer and the borders agree on every grid.

use std::collections::BTreeSet;

use emath::{Pos2, Rect, pos2, vec2};

use super::{art, searching, through, whole};
use crate::analysis::Lens;
use crate::art::{Cutout, Overlay, Painter, Picture, Projection, Renderer, Sprite, colour};
use crate::base::{Chance, Config};
use crate::grid::{Cell, Point, Position, Shape, Size, Tiling, Wrap};
use crate::world::fixtures::{classic, noise, tile};
use crate::world::{Map, TerrainId, Tile};

const BOTH_WAYS: Wrap = Wrap { x: true, y: true };

/// Each shape plain, and wrapping with the other lines shifted.
fn tilings() -> impl Iterator<Item = Tiling> {
    Shape::ALL.into_iter().flat_map(|shape| {
        [
            Tiling::new(shape, Wrap::default()),
            Tiling { shape, first_shifted: shape != Shape::Square, wrap: BOTH_WAYS },
        ]
    })
}

/// A canvas of 90 by 70 points with `map` somewhere under it.
fn somewhere(map: &Map, zoom: f64, density: f32, chance: &mut Chance) -> Projection {
    let canvas = Rect::from_min_size(pos2(30.0, 20.0), vec2(90.0, 70.0));
    let (extent, is_endless) = (map.topology().bounds()[1], map.topology().tiling().wrap.x);
    let mut share =
        || chance.below(1000) as f64 / 1000.0 - if is_endless { chance.below(9) as f64 } else { 0.0 };
    let middle = Point::new(extent.x * share(), extent.y * share());
    Projection::new(map.topology(), canvas, Point::new(75.0, 55.0) - middle * zoom, zoom, density)
        .rolled_to(middle)
}

#[test]
fn a_click_finds_the_tile_that_is_drawn_there() {
    let (art, overlay, mut chance) = (art(&classic()), Overlay::default(), Chance::new(4));
    for tiling in tilings() {
        let map = noise(&classic(), Size::new(12, 14), 3).with_tiling(tiling);
        let mut painter = Painter::new(&art, &map, &overlay).without_shading();
        for (zoom, density) in [(1.13, 1.0), (1.51, 1.25), (0.97, 2.0)] {
            let projection = somewhere(&map, zoom, density, &mut chance);
            let cutout = projection.cutout(0.0);
            let (picture, corner) = (painter.paint(cutout), projection.to_screen(Point::default()));
            for (at, pixel) in picture.pixels.iter().enumerate() {
                let (x, y) =
                    (cutout.left + (at % cutout.width) as isize, cutout.top + (at / cutout.width) as isize);
                let point = corner + vec2(x as f32 + 0.5, y as f32 + 0.5) / density;
                let found = |point| map.topology().wrapped(projection.cell_at(point));
                let colour_of = |tile: Option<Position>| {
                    tile.map_or(colour::CLEAR, |tile| colour::opaque(art.terrain_colour(map[tile].terrain())))
                };
                let nudges = [vec2(0.0, 0.0), vec2(0.001, 0.001), vec2(-0.001, -0.001), vec2(0.001, -0.001)];
                assert!(
                    nudges.iter().any(|&nudge| colour_of(found(point + nudge)) == *pixel),
                    "{tiling} at {point}"
                );
            }
        }
    }
}

#[test]
fn a_click_on_large_tiles_finds_the_one_that_a_search_lit_there() {
    let (art, mut renderer, mut chance) = (art(&classic()), Renderer::default(), Chance::new(5));
    for tiling in tilings() {
        let sand = Map::filled(classic(), Size::new(6, 8), tile(&classic(), "desert")).with_tiling(tiling);
        let (lit, overlay) = (Position::new(5, 7), searching(&sand, "row = 6 and column = 8"));
        let projection = somewhere(&sand, 11.0 + chance.below(900) as f64 / 100.0, 1.0, &mut chance);
        let middle = sand.topology().tiling().layout().centre(projection.cell_of(lit)) * projection.scale();
        let around = |middle: f64| middle as isize - 16..middle as isize + 16;
        let cutout = Cutout::from_ranges(projection.scale(), around(middle.x), around(middle.y));
        let (picture, rect) = (renderer.paint(&art, &sand, &overlay, cutout), projection.cutout_rect(cutout));
        let mut hits = 0;
        for (at, pixel) in picture.pixels.iter().enumerate() {
            let point = rect.min + vec2((at % 32) as f32 + 0.5, (at / 32) as f32 + 0.5);
            let around =
                [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| point + vec2(x, y));
            let found = around.map(|point| projection.tile_at(point));
            if found.iter().all(|tile| tile.is_some() && *tile == found[0]) {
                assert_eq!(pixel[0] > 150, found[0] == Some(lit), "{tiling} at {point}");
                hits += usize::from(found[0] == Some(lit));
            }
        }
        assert!(hits > 20, "{tiling}");
    }
}

#[test]
fn a_pixel_is_the_same_in_any_cutout_on_any_grid() {
    let (art, mut renderer, mut chance) = (art(&classic()), Renderer::default(), Chance::new(6));
    for tiling in tilings().skip(1) {
        let (mut map, sea) = (noise(&classic(), Size::new(8, 30), 2), tile(&classic(), "ocean"));
        map.size().positions().filter(|at| at.column > 5).for_each(|at| map.set(at, sea));
        let map = map.with_tiling(tiling);
        let lens = Overlay { grid: true, ..through(&map, Lens::Total) };
        for (overlay, scale) in
            [(&Overlay::default(), 0.7), (&Overlay::default(), 2.6), (&Overlay::default(), 4.8), (&lens, 8.2)]
        {
            let all = whole(&map, scale);
            let (left, top) = (chance.below(all.width / 2) as isize, chance.below(all.height / 2) as isize);
            let part = all.part(all.left + left..all.xs().end - 1, all.top + top..all.ys().end - 1).unwrap();
            let mut expected = Picture::clear(part.width, part.height);
            expected.lay(&renderer.paint(&art, &map, overlay, all), -left, -top);
            assert!(renderer.paint(&art, &map, overlay, part) == expected, "{tiling} at {scale}");
        }
    }
}

#[test]
fn a_seam_looks_like_the_middle_of_a_larger_map() {
    let (art, mut renderer, overlay) = (art(&classic()), Renderer::default(), Overlay::default());
    for shape in Shape::ALL {
        let tiles = noise(&classic(), Size::new(6, 8), 7);
        let twice =
            Map::from_fn(classic(), Size::new(12, 16), |at| tiles[Position::new(at.row % 6, at.column % 8)]);
        let [once, twice] = [tiles.clone(), twice].map(|map| map.with_tiling(Tiling::new(shape, BOTH_WAYS)));
        let seam = once.topology().bounds()[1] * 6.0;
        let around = |middle: f64| middle as isize - 15..middle as isize + 15;
        let cutout = Cutout::from_ranges(6.0, around(seam.x), around(seam.y));
        assert!(
            renderer.paint(&art, &once, &overlay, cutout) == renderer.paint(&art, &twice, &overlay, cutout),
            "{shape:?}"
        );
    }
}

#[test]
fn an_edit_by_the_seam_is_painted_again_on_both_sides() {
    let (art, mut renderer, overlay) = (art(&classic()), Renderer::default(), Overlay::default());
    for shape in Shape::ALL {
        let sea = Map::filled(classic(), Size::new(60, 60), tile(&classic(), "ocean"));
        let mut map = sea.with_tiling(Tiling::new(shape, BOTH_WAYS));
        let (before, cutout) = (map.snapshot(), Cutout::from_ranges(1.5, -25..25, -25..25));
        let mut picture = renderer.paint(&art, &map, &overlay, cutout);
        map.set(Position::new(59, 59), tile(&classic(), "mountain"));
        let part = cutout.changed_part(&before, &map).unwrap();
        picture.lay(
            &renderer.paint(&art, &map, &overlay, part),
            part.left - cutout.left,
            part.top - cutout.top,
        );
        assert!(picture == renderer.paint(&art, &map, &overlay, cutout) && part != cutout, "{shape:?}");
    }
}

#[test]
fn no_step_shows_between_the_bricks_of_shifted_lines() {
    let mut art = art(&classic());
    art.terrains.iter_mut().for_each(|look| look.drawings.clear());
    for shape in [Shape::HexColumns, Shape::HexRows, Shape::Diamond] {
        let terrain = |at: Position| Tile::new(TerrainId(((at.row * at.row + at.column) % 3) as u8));
        let map =
            Map::from_fn(classic(), Size::new(4, 4), terrain).with_tiling(Tiling::new(shape, BOTH_WAYS));
        let Picture { width, pixels, .. } = art.paint(&map, &Overlay::default(), whole(&map, 40.0));
        let steps = pixels.chunks(width).flat_map(|line| line.iter().zip(&line[1..]));
        let steps = steps.chain(pixels.iter().zip(&pixels[width..])).map(|(a, b)| a[0].abs_diff(b[0]));
        assert!(steps.max() < Some(50), "sand and grass differ by 79, on {shape:?}");
    }
}

#[test]
fn a_river_crosses_every_side_that_it_shares() {
    let config =
        Config::with_file("art/art.ron", r##"(resources: {"plants": (colour: "#ff0000", line: true)})"##);
    let (art, mut renderer) = (crate::art::Art::new(&config, &classic()).0, Renderer::default());
    for (shape, scale) in Shape::ALL.into_iter().flat_map(|shape| [(shape, 6.0), (shape, 16.0)]) {
        let tiling = Tiling::new(shape, BOTH_WAYS);
        for next in tiling.sides(Cell::default()) {
            let mut map =
                Map::filled(classic(), Size::new(4, 4), tile(&classic(), "desert")).with_tiling(tiling);
            for cell in [Cell::default(), next] {
                map.set(map.topology().wrapped(cell).unwrap(), tile(&classic(), "desert plants"));
            }
            let edge =
                (tiling.layout().centre(Cell::default()) + tiling.layout().centre(next)) * (scale / 2.0);
            let around = |middle: f64| middle.round() as isize - 1..middle.round() as isize + 1;
            let cutout = Cutout::from_ranges(scale, around(edge.x), around(edge.y));
            let pixels = renderer.paint(&art, &map, &Overlay::default(), cutout).pixels;
            assert!(
                pixels.iter().filter(|pixel| pixel[1] < 90).count() >= 2,
                "{shape:?} to {next:?} at {scale}"
            );
        }
    }
}

/// Whether `point` is inside a closed line, by the edges that a ray from it crosses.
fn encloses(line: &[Pos2], point: Pos2) -> bool {
    let edges = line.iter().zip(line.iter().cycle().skip(1));
    let crosses = |(a, b): &(&Pos2, &Pos2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges.filter(crosses).count() % 2 == 1
}

#[test]
fn fills_and_borders_hold_just_the_tiles_of_their_regions() {
    let mut chance = Chance::new(8);
    for (tiling, zoom) in tilings().flat_map(|tiling| [(tiling, 7.0), (tiling, 15.0)]) {
        let map = noise(&classic(), Size::new(8, 10), 9).with_tiling(tiling);
        let projection = somewhere(&map, zoom, 1.0, &mut chance);
        let value = |tile: Position| Some(map[tile].terrain().0 % 3).filter(|&value| value > 0);
        let (regions, mut shapes) = (projection.tile_regions(value), Vec::new());
        regions.each_shape(|value, corners| shapes.push((value, corners.to_vec())));
        for lines in [shapes, regions.borders()] {
            for (cell, tile) in projection.tiles() {
                let point = projection.cell_centre(cell) + vec2(0.3, 0.2);
                let holds = |own: &u8| {
                    lines.iter().filter(|(value, line)| value == own && encloses(line, point)).count() % 2
                        == 1
                };
                assert_eq!([1, 2].into_iter().find(holds), value(tile), "{tiling} at {zoom}, {tile}");
            }
        }
    }
}

#[test]
fn the_tiles_in_view_include_every_one_under_the_canvas() {
    let mut chance = Chance::new(10);
    for tiling in tilings() {
        let map = noise(&classic(), Size::new(20, 20), 1).with_tiling(tiling);
        let projection = somewhere(&map, 13.0, 1.0, &mut chance);
        let listed = BTreeSet::from_iter(projection.tiles().map(|(_, tile)| tile));
        assert_eq!(listed, projection.visible_areas().flat_map(|area| area.positions()).collect());
        let points = Size::new(36, 46)
            .positions()
            .map(|at| pos2(30.0 + 2.0 * at.column as f32, 20.0 + 2.0 * at.row as f32));
        assert!(
            points.filter_map(|point| projection.tile_at(point)).all(|tile| listed.contains(&tile)),
            "{tiling}"
        );
        assert!(listed.len() < 130 && listed.iter().all(|&tile| projection.visible().contains(tile)));
    }
}

#[test]
fn a_sprite_for_a_tileset_has_the_shape_of_its_tile() {
    for (shape, share) in
        [(Shape::Square, 100), (Shape::HexRows, 75), (Shape::HexColumns, 75), (Shape::Diamond, 50)]
    {
        let layout = Tiling::new(shape, Wrap::default()).layout();
        let picture = art(&classic()).render_tile(Sprite::Terrain(TerrainId(0), 0), layout, 100, 100);
        let opaque = picture.pixels.iter().filter(|pixel| pixel[3] == 255).count() / 100;
        assert!((share..share + 4).contains(&opaque), "{shape:?}: {opaque}");
    }
}

use std::collections::BTreeSet;

use super::{art, crowded, pixels_by_tile, whole};
use crate::art::{Art, Cutout, Overlay, Picture, Renderer, colour, marks};
use crate::base::Config;
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, map, tile};
use crate::world::{Map, ResourceId, TerrainId, Tile};

/// For each tile, the share of its pixels that resources plainly change.
fn shares(renderer: &mut Renderer, art: &Art, map: &Map, scale: f64) -> Vec<f64> {
    let [with, without] = [0, u32::MAX].map(|hidden| {
        let picture = renderer.paint(art, map, &Overlay { hidden, ..Overlay::default() }, whole(map, scale));
        pixels_by_tile(map, &picture, scale)
    });
    let share = |(with, without): (Vec<[u8; 4]>, Vec<[u8; 4]>)| {
        let distance =
            |(a, b): (&[u8; 4], &[u8; 4])| (0..3).map(|at| u32::from(a[at].abs_diff(b[at])).pow(2)).sum();
        with.iter().zip(&without).map(distance).filter(|&squared: &u32| squared > 40 * 40).count() as f64
            / with.len() as f64
    };
    with.into_iter().zip(without).map(share).collect()
}

#[test]
fn resources_take_from_a_fifth_to_two_thirds_of_a_tile_of_any_terrain() {
    let sets = [1, 2, 4, 8, 16, 32, 0b11, 0b111, 0b1111, 0b1_1111, 0b11_1111];
    let map = Map::from_fn(classic(), Size::new(5, sets.len()), |at| {
        Tile::from_parts(TerrainId(at.row as u8), sets[at.column])
    });
    let (art, mut renderer, mut faults) = (art(map.rules()), Renderer::default(), Vec::new());
    for scale in [4.0, 4.9, 5.0, 5.9, 6.9, 7.0, 7.9, 8.0, 9.0, 10.9, 11.0, 13.9, 14.0, 15.9, 16.0, 19.0, 24.0]
    {
        let shares = map.size().positions().zip(shares(&mut renderer, &art, &map, scale));
        let is_fair =
            |column: usize, share: f64| share <= 0.67 && share >= if column < 6 { 0.2 } else { 0.15 };
        faults.extend(
            shares
                .filter(|&(at, share)| !is_fair(at.column, share))
                .map(|(at, share)| format!("{scale} {at}: {share:.2}")),
        );
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn each_of_several_resources_shows_while_there_are_pixels_for_it() {
    let art = art(&crowded());
    for (side, count) in (2..14).flat_map(|side| (1..=24).map(move |count| (side, count))) {
        let looks = Vec::from_iter(&art.resources[..count]);
        let pixels = marks::render(&looks, side).pixels;
        let shown = looks.iter().filter(|look| pixels.contains(&colour::opaque(look.colour))).count();
        assert_eq!(shown, count.min(side * side * 2 / 3), "{count} on {side} pixels");
        assert!(
            pixels.iter().filter(|pixel| pixel[3] > 0).count() * 3 <= side * side * 2,
            "{count} on {side}"
        );
    }
}

#[test]
fn shapes_tell_all_resources_apart_from_eight_pixels() {
    let art = art(&crowded());
    for side in 8..14 {
        let shapes = art.resources.iter().map(|look| {
            Vec::from_iter(
                marks::render(&[look], side).pixels.iter().map(|&pixel| pixel == colour::opaque(look.colour)),
            )
        });
        assert_eq!(BTreeSet::from_iter(shapes).len(), 24, "at {side}");
    }
}

#[test]
fn a_line_joins_its_neighbours_and_runs_into_the_sea() {
    let config =
        Config::with_file("art/art.ron", r##"(resources: {"plants": (colour: "#ff0000", line: true)})"##);
    let art = Art::new(&config, &classic()).0;
    let map = map(&classic(), 4, &["desert", "desert plants", "desert plants", "ocean"]);
    for side in [3, 6, 20] {
        let Picture { width, pixels, .. } = art.paint(&map, &Overlay::default(), whole(&map, side as f64));
        let has_line =
            |x: usize| pixels.iter().skip(x).step_by(width).any(|pixel| pixel[0] > 150 && pixel[1] < 70);
        assert!((side * 3 / 2..3 * side).all(has_line) && !(0..=side).any(has_line), "at {side}");
    }
    assert_eq!(art.resource_colour(ResourceId(0)), [255, 0, 0]);
}

#[test]
fn a_resource_in_the_spotlight_stands_out_at_any_zoom_and_in_any_cutout() {
    let mut map = Map::filled(classic(), Size::new(200, 400), tile(&classic(), "desert"));
    map.set(Position::new(101, 203), tile(&classic(), "desert metals"));
    let (art, mut renderer) = (art(map.rules()), Renderer::default());
    let overlay = Overlay { spotlight: classic().find_resource("metals"), ..Overlay::default() };
    for scale in [0.3, 1.4, 2.6, 9.0, 30.0] {
        let around =
            |middle: f64, reach: isize| (middle * scale) as isize - reach..(middle * scale) as isize + reach;
        let mut paint = |reach| {
            let cutout = Cutout::from_ranges(scale, around(203.5, reach), around(101.5, reach));
            renderer.paint(&art, &map, &overlay, cutout)
        };
        let (wide, mut narrow) = (paint(20), Picture::clear(10, 10));
        let bright = wide.pixels.iter().filter(|pixel| pixel[2] > 150).count();
        assert!((150..800).contains(&bright) && wide.pixels[0][0] < 150, "{bright} at {scale}");
        narrow.lay(&wide, -15, -15);
        assert!(narrow == paint(5), "at {scale}");
    }
}

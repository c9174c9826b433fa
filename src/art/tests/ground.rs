use super::{art, pixels_by_tile, whole};
use crate::art::colour::{self, Pixel};
use crate::art::scene::Scene;
use crate::art::{Art, Cutout, Overlay, Painter, Picture, Renderer, ranges};
use crate::base::Config;
use crate::grid::{Area, Position, Size};
use crate::world::fixtures::{classic, map, noise, tile};
use crate::world::{Map, Tile};

/// The shipped colours with no pictures to speak of.
fn plain_art() -> Art {
    let mut art = art(&classic());
    for look in &mut art.terrains {
        look.drawings.clear();
    }
    art
}

fn painted(art: &Art, map: &Map, scale: f64) -> Picture {
    art.paint(map, &Overlay::default(), whole(map, scale))
}

fn bare_noise(size: Size) -> Map {
    let noise = noise(&classic(), size, 5);
    Map::from_fn(classic(), size, |at| Tile::new(noise[at].terrain()))
}

fn is_nearest(art: &Art, [seen @ .., _]: Pixel, tile: Tile) -> bool {
    let nearest = classic().terrain_ids().min_by_key(|&id| colour::difference(art.terrain_colour(id), seen));
    nearest == Some(tile.terrain())
}

#[test]
fn the_middle_of_a_tile_is_its_own_terrain() {
    let (art, map) = (plain_art(), bare_noise(Size::new(12, 12)));
    for ((position, tile), pixels) in map.tiles().zip(pixels_by_tile(&map, &painted(&art, &map, 17.0), 17.0))
    {
        let middle = (7..=9).flat_map(|y| &pixels[y * 17 + 7..=y * 17 + 9]);
        assert!(middle.copied().all(|pixel| is_nearest(&art, pixel, tile)), "{position}");
    }
}

#[test]
fn an_island_is_round_and_no_seam_shows_between_tiles() {
    let map = Map::from_fn(classic(), Size::new(3, 3), |at| {
        tile(&classic(), if at == Position::new(1, 1) { "grassland" } else { "ocean" })
    });
    let (art, side) = (plain_art(), 40);
    let picture = painted(&art, &map, side as f64);
    let at = |x: usize, y: usize| picture.pixels[y * picture.width + x];
    assert!([(41, 41), (78, 41), (41, 78), (78, 78)].iter().all(|&(x, y)| is_nearest(
        &art,
        at(x, y),
        map.row(0)[0]
    )));

    let land = Map::from_fn(classic(), Size::new(4, 4), |at| {
        tile(&classic(), ["desert", "grassland", "hills"][(at.row * at.row + at.column) % 3])
    });
    let picture = painted(&art, &land, side as f64);
    let steps = picture.pixels.chunks(picture.width).flat_map(|line| line.windows(2));
    assert!(
        steps.map(|pair| pair[0][0].abs_diff(pair[1][0])).max() < Some(50),
        "sand and grass differ by 79"
    );
}

#[test]
fn the_sea_deepens_away_from_land() {
    let tiles = Vec::from_iter(std::iter::once("desert").chain(["ocean"; 13]));
    let map = map(&classic(), 14, &tiles);
    let greens = Vec::from_iter(painted(&plain_art(), &map, 1.0).pixels[1..].iter().map(|pixel| pixel[1]));
    assert!(greens.is_sorted_by(|near, far| near >= far) && greens[0] > greens[12] + 40, "{greens:?}");
}

#[test]
fn a_ridge_is_lit_from_the_north_west_unless_shading_is_off() {
    let map = Map::from_fn(classic(), Size::new(9, 9), |at| {
        tile(&classic(), if (3..6).contains(&at.column) { "mountain" } else { "desert" })
    });
    let (art, overlay) = (plain_art(), Overlay::default());
    let reds = |picture: &Picture, column: usize| -> u32 {
        picture.pixels.iter().skip(column).step_by(9).map(|pixel| u32::from(pixel[0])).sum()
    };
    let shaded = painted(&art, &map, 1.0);
    assert!(reds(&shaded, 3) > reds(&shaded, 5) + 9 * 30 && reds(&shaded, 2) > reds(&shaded, 6));
    let flat = Painter::new(&art, &map, &overlay).without_shading().paint(whole(&map, 1.0));
    assert!(
        map.tiles()
            .zip(flat.pixels)
            .all(|((_, tile), pixel)| pixel[..3] == art.terrain_colour(tile.terrain()))
    );
}

#[test]
fn large_tiles_are_the_same_in_any_cutout() {
    let (map, mut renderer) = (noise(&classic(), Size::new(3, 4), 2), Renderer::default());
    let art = art(map.rules());
    for scale in [16.4, 33.3] {
        let all = renderer.paint(&art, &map, &Overlay::default(), whole(&map, scale));
        let (left, top, width, height) = (17, 9, all.width - 30, all.height - 20);
        let mut expected = Picture::clear(width, height);
        expected.lay(&all, -left, -top);
        assert!(
            renderer.paint(&art, &map, &Overlay::default(), Cutout { scale, left, top, width, height })
                == expected
        );
    }
}

#[test]
fn a_copy_of_the_first_catalogue_gets_the_new_look_but_other_pictures_keep_to_their_tiles() {
    let copy = Config::with_file("art/art.ron", include_str!("../../../tests/fixtures/config-1/art/art.ron"));
    let (old, faults) = Art::new(&copy, &classic());
    let map = noise(&classic(), Size::new(4, 5), 1);
    assert!(faults.is_empty() && painted(&old, &map, 9.0) == painted(&art(&classic()), &map, 9.0));

    let own = Config::with_file("art/art.ron", r#"(terrains: {"mountain": (pictures: ["icon"])})"#);
    let mountain = &Art::new(&own, &classic()).0.terrains[3];
    assert!(!mountain.joins && mountain.height > 0);
}

#[test]
fn a_range_of_small_tiles_has_large_peaks_that_are_the_same_in_any_cutout() {
    let map = Map::filled(classic(), Size::new(9, 9), tile(&classic(), "mountain"));
    let (art, mut renderer, overlay) = (art(map.rules()), Renderer::default(), Overlay::default());
    let scene = Scene { art: &art, map: &map, topology: map.topology(), cutout: whole(&map, 1.0) };
    let peaks = |widest| {
        map.tiles().filter_map(|(at, tile)| ranges::main(scene, at.into(), tile.terrain(), widest)).count()
    };
    assert!(peaks(1) == 81 && peaks(2) < 45 && peaks(3) < 25, "{} {}", peaks(2), peaks(3));

    for scale in [4.0, 6.9, 12.5] {
        let all = renderer.paint(&art, &map, &overlay, whole(&map, scale));
        for at in 0..all.width {
            let dot = renderer.paint(
                &art,
                &map,
                &overlay,
                Cutout { scale, left: at as isize, top: at as isize, width: 1, height: 1 },
            );
            assert_eq!(dot.pixels[0], all.pixels[at * all.width + at], "{at} at {scale}");
        }
    }
}

#[test]
fn an_edit_changes_no_pixel_outside_the_part_that_is_painted_again() {
    let (art, mut renderer, overlay) = (art(&classic()), Renderer::default(), Overlay::default());
    for (side, scale) in [(200, 0.3), (60, 1.0), (60, 2.6), (40, 4.5)] {
        let mut map = Map::filled(classic(), Size::new(side, side), tile(&classic(), "ocean"));
        let (before, cutout) = (map.snapshot(), whole(&map, scale));
        assert_eq!(cutout.changed_part(&before, &map), None);
        let mut picture = renderer.paint(&art, &map, &overlay, cutout);
        for at in Area::around(Position::new(side / 2, side / 3), 2, map.size()).positions() {
            map.set(at, tile(&classic(), "mountain metals"));
        }
        let part = cutout.changed_part(&before, &map).unwrap();
        picture.lay(&renderer.paint(&art, &map, &overlay, part), part.left, part.top);
        assert!(picture == renderer.paint(&art, &map, &overlay, cutout), "at {scale}");
        assert!(part.width < cutout.width && part.height < cutout.height, "at {scale}");
    }
}

mod grids;
mod ground;
mod limits;
mod resources;
mod snapshots;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::colour::{self, Pixel};
use super::*;
use crate::analysis::{Lens, Query};
use crate::base::{Chance, Config, Progress};
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, map, noise, shipped, tile};
use crate::world::{Map, ResourceId, Rules, TerrainId};

const RED_SQUARE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0Z" fill="red"/></svg>"#;

fn art(rules: &Arc<Rules>) -> Art {
    Art::new(&Config::default(), rules).0
}

/// Rules with as many terrains and resources as there may be.
fn crowded() -> Arc<Rules> {
    let list =
        |letter, count| (0..count).map(|number| format!("(code: \"{letter}{number}\"),")).collect::<String>();
    let text = format!(
        "(name: \"x\", wealth: [(code: \"w\")], terrains: [{}], resources: [{}])",
        list('t', 200),
        list('r', 24)
    );
    Arc::new(text.parse().unwrap())
}

fn whole(map: &Map, scale: f64) -> Cutout {
    Cutout::whole(map.topology(), scale)
}

fn searching(map: &Map, query: &str) -> Overlay {
    let matches = Query::parse(query, map.rules()).unwrap().matches(map, &Progress::default()).unwrap();
    Overlay { matches: Some(Arc::new(matches)), ..Overlay::default() }
}

fn through(map: &Map, lens: Lens) -> Overlay {
    Overlay::through(Some(lens), 1, map, &Progress::default()).unwrap()
}

/// The pixels of each tile, in reading order.
fn pixels_by_tile(map: &Map, picture: &Picture, scale: f64) -> Vec<Vec<Pixel>> {
    let mut tiles = vec![Vec::new(); map.size().cells()];
    for (at, &pixel) in picture.pixels.iter().enumerate() {
        let [row, column] =
            [at / picture.width, at % picture.width].map(|x| ((x as f64 + 0.5) / scale) as usize);
        tiles[map.size().index(Position::new(row, column))].push(pixel);
    }
    tiles
}

#[test]
fn every_shipped_code_has_faultless_art_of_its_own() {
    let catalogue = catalogue::Catalogue::load(&Config::default(), &mut Default::default());
    for rules in shipped() {
        let (art, faults) = Art::new(&Config::default(), &rules);
        assert_eq!(faults.to_string(), "");
        let colours = BTreeSet::from_iter(rules.terrain_ids().map(|id| art.terrain_colour(id)));
        assert_eq!(colours.len(), rules.terrains().len(), "{}", rules.name());
        assert!(
            rules.terrains().iter().all(|terrain| !catalogue.terrains[terrain.code()].pictures.is_empty())
        );
        assert!(rules.resources().iter().all(|resource| catalogue.resources.contains_key(resource.code())));
        assert!(rules.wealth_kinds().iter().all(|kind| catalogue.wealth.contains_key(kind.code())));
    }
    assert_eq!(svg(&Config::default(), "icon", 32).unwrap().pixels[16 * 32 + 16][3], 255);
}

#[test]
fn terrains_are_plain_and_opaque_at_their_edges_so_that_no_seam_shows() {
    let art = art(&classic());
    for id in classic().terrain_ids() {
        for variant in 0..art.variants(id) {
            let picture = art.render(Sprite::Terrain(id, variant), 64);
            let mut edge = (0..64).flat_map(|at| [at, 63 * 64 + at, at * 64, at * 64 + 63]);
            assert!(
                edge.all(|at| picture.pixels[at] == colour::opaque(art.terrain_colour(id))),
                "{id:?} {variant}"
            );
        }
    }
}

#[test]
fn codes_without_art_all_look_different() {
    let (rules, art) = (crowded(), art(&crowded()));
    assert_eq!(BTreeSet::from_iter(rules.terrain_ids().map(|id| art.terrain_colour(id))).len(), 200);
    assert_eq!(BTreeSet::from_iter(rules.resource_ids().map(|id| art.resource_colour(id))).len(), 24);
    let silhouette = |id| {
        let own = colour::opaque(art.resource_colour(id));
        Vec::from_iter(art.render(Sprite::Resource(id), 24).pixels.into_iter().map(|pixel| pixel == own))
    };
    assert_eq!(BTreeSet::from_iter(rules.resource_ids().map(silhouette)).len(), 24);
}

#[test]
fn a_pixel_is_the_same_in_any_cutout() {
    let map = noise(&classic(), Size::new(13, 17), 2);
    let (art, mut chance, mut renderer) = (art(map.rules()), Chance::new(9), Renderer::default());
    let both =
        Overlay { heat: through(&map, Lens::Total).heat, ..searching(&map, "row = 13 and column = 17") };
    for overlay in [Overlay::default(), through(&map, Lens::Sites), searching(&map, "luxury and hills"), both]
    {
        for scale in [0.005, 0.3, 0.77, 1.0, 1.5, 2.6, 4.8, 7.3] {
            let all = renderer.paint(&art, &map, &overlay, whole(&map, scale));
            assert!(all.pixels.iter().all(|pixel| pixel[3] == 255));
            for _ in 0..2 {
                let (left, top) = (chance.below(all.width), chance.below(all.height));
                let (width, height) =
                    (1 + chance.below(all.width - left), 1 + chance.below(all.height - top));
                let mut expected = Picture::clear(width, height);
                expected.lay(&all, -(left as isize), -(top as isize));
                assert!(
                    renderer.paint(
                        &art,
                        &map,
                        &overlay,
                        Cutout { scale, left: left as isize, top: top as isize, width, height }
                    ) == expected,
                    "{scale}"
                );
            }
            let beyond =
                Cutout { scale, left: all.width as isize + 5, top: 0, width: 3, height: all.height + 2 };
            assert!(renderer.paint(&art, &map, &overlay, beyond).pixels.iter().all(|pixel| pixel[3] == 255));
        }
    }
}

#[test]
fn a_lone_match_stands_out_wherever_it_falls_between_pixels() {
    let map = Map::filled(classic(), Size::new(300, 300), tile(&classic(), "ocean"));
    let art = art(map.rules());
    for place in [1, 2, 150, 151, 300] {
        let overlay = searching(&map, &format!("row = {place} and column = {place}"));
        let bright =
            art.paint(&map, &overlay, whole(&map, 0.17)).pixels.into_iter().filter(|pixel| pixel[0] > 200);
        assert!(bright.count() >= 15, "{place}");
    }
}

#[test]
fn the_tint_dims_other_tiles_and_the_painter_agrees_with_the_scale() {
    let map = map(&classic(), 2, &["desert pollution", "hills luxury"]);
    let tints =
        Vec::from_iter(map.size().positions().map(|at| searching(&map, "hills").tint(&map, at).is_some()));
    assert_eq!(tints, [true, false]);
    let picture = art(map.rules()).paint(&map, &through(&map, Lens::Wealth(0)), whole(&map, 1.0));
    assert_eq!(picture.pixels, [-2, 5].map(|gold| colour::opaque(HeatScale::new(-2, 5).colour(gold))));
}

#[test]
fn the_coast_shows_through_a_lens_at_every_scale() {
    let map = map(&classic(), 2, &["desert", "ocean"]);
    let (art, no_gold) = (art(map.rules()), through(&map, Lens::Wealth(0)));
    for side in [3, 9, 24] {
        let pixels = art.paint(&map, &no_gold, whole(&map, side as f64)).pixels;
        assert!(pixels[side][1] < pixels[2 * side - 1][1] - 30, "{side}");
    }
}

#[test]
fn losses_are_warm_gains_are_cool_and_a_plain_scale_gets_lighter() {
    let warmth = |value| {
        let [red, _, blue] = HeatScale::new(-3, 40).colour(value);
        i32::from(red) - i32::from(blue)
    };
    assert!((-3..0).all(|loss| warmth(loss) > 80) && (4..=40).all(|gain| warmth(gain) < 0));
    let lightness = |value| colour::difference(HeatScale::new(0, 8).colour(value), colour::BLACK);
    assert!((0..=8).map(lightness).is_sorted());
    assert_ne!(HeatScale::new(i64::MIN, i64::MAX).colour(0), HeatScale::new(5, 5).colour(None));
}

#[test]
fn the_users_entries_add_to_the_shipped_ones() {
    let text =
        r##"(terrains: {"Hills": (colour: "#102030")}, resources: {"plants": (pictures: ["wealth/coin"])})"##;
    let (users, faults) = Art::new(&Config::with_file("art/art.ron", text), &classic());
    assert!(faults.is_empty(), "{faults}");
    assert_eq!(users.terrain_colour(TerrainId(2)), [16, 32, 48]);
    assert_eq!(users.terrain_colour(TerrainId(0)), art(&classic()).terrain_colour(TerrainId(0)));
    assert_eq!(users.render(Sprite::Resource(ResourceId(0)), 9), users.render(Sprite::Wealth(0), 9));
}

#[test]
fn faulty_files_are_placed_and_the_shipped_art_stands_in() {
    let deep =
        RED_SQUARE.replace("<path", &format!("{}{}<path", "<g>".repeat(50_000), "</g>".repeat(50_000)));
    let cases = [
        ("art/art.ron", r#"(terrains: {"hills": (colour: "teal")})"#, "\"teal\" is not a colour"),
        ("art/art.ron", r#"(wealth: {"x": (pictures: ["wealth/con"])})"#, "did you mean \"wealth/coin\""),
        ("art/art.ron", r#"(resources: {"x": (pictures: ["horse.png"])})"#, "must be named without \".png\""),
        ("art/art.ron", r#"(resources: {"x": (pictures: ["horse.svg"])})"#, "must be named without"),
        ("art/art.ron", r#"(terrains: {"x": (height: 5)})"#, "1:19: height is 5; expected 0 to 4"),
        ("art/art.ron", "(version: 2)", "art/art.ron:1:2: this is version 2"),
        ("art/resources/sprout.svg", "<svg>\n<g></svg>", "sprout.svg:2:4: is not a usable SVG picture"),
        ("art/resources/sprout.svg", &deep, "64 levels"),
    ];
    let sprout = |art: Art| art.render(Sprite::Resource(ResourceId(0)), 9);
    for (name, text, expected) in cases {
        let (users, faults) = Art::new(&Config::with_file(name, text), &classic());
        assert!(faults.to_string().contains(expected), "{faults}");
        assert_eq!(sprout(users), sprout(art(&classic())));
    }
}

#[test]
fn a_picture_cannot_load_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, RED_SQUARE).unwrap();
    let image = format!(r#"<image href="{}" width="1" height="1"/><desc"#, other.display());
    let centre = |text: &str| svg(&Config::with_file("art/a.svg", text), "a", 1).unwrap().pixels[0];
    assert_eq!(
        [centre(RED_SQUARE), centre(&RED_SQUARE.replace("<path", &image))],
        [[255, 0, 0, 255], [0; 4]]
    );
}

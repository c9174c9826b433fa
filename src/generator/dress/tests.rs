use pathfinding::prelude::bfs_reach;

use super::*;
use crate::grid::{Area, Shape, Size, Tiling, Wrap};
use crate::world::fixtures::{classic, custom, freeciv, noise, tile};
use crate::world::{Marker, Markers};

const SIZE: Size = Size::new(30, 50);

/// Two square lands, joined by an isthmus one tile wide. It has no symmetry.
fn drawing() -> Map {
    let rules = classic();
    Map::from_fn(Arc::clone(&rules), SIZE, |Position { row, column }| {
        let is_land =
            (3..27).contains(&row) && (3..46).contains(&column) && (row == 15 || !(21..29).contains(&column));
        tile(&rules, if is_land { "grassland" } else { "ocean" })
    })
}

fn dressed(map: &Map, dressing: Dressing<'_>) -> Map {
    dress(map, dressing, &Config::default(), &Progress::default()).unwrap()
}

fn count(map: &Map, code: &str) -> usize {
    map.tiles().filter(|&(_, tile)| map.rules().codes_of(tile).any(|own| own == code)).count()
}

#[test]
fn land_gets_the_generators_shares_and_keeps_its_coast() {
    let (bare, land) = (drawing(), count(&drawing(), "grassland"));
    let map = dressed(&bare, Dressing::new(Layers::Land, 1));
    let is_water = |map: &Map, at| map.rules().terrain_of(map[at]).is_water();
    assert!(SIZE.positions().all(|at| is_water(&map, at) == is_water(&bare, at)));
    for (code, percent) in [("mountain", 8), ("hills", 21), ("desert", 17)] {
        assert!((100 * count(&map, code) / land).abs_diff(percent) <= 2, "{code}");
    }
    assert!(count(&map, "plants") > 0 && count(&map, "metals") > 0);
    assert_eq!(map, dressed(&bare, Dressing::new(Layers::Land, 1)));
    assert_ne!(map, dressed(&bare, Dressing::new(Layers::Land, 2)));
}

#[test]
fn no_range_covers_a_start_or_cuts_land_off() {
    let starts = Vec::from_iter((4..20).map(|row| Marker::new(Position::new(row, row), "")));
    for (seed, shape) in (0..12).zip(Shape::ALL.into_iter().filter(|&shape| shape != Shape::Diamond).cycle())
    {
        let tiling = Tiling::new(shape, Wrap::default());
        let bare = drawing().with_markers(Markers { starts: starts.clone(), tiling, ..Markers::default() });
        let map = dressed(&bare, Dressing::new(Layers::Land, seed));
        assert_eq!(map.markers(), bare.markers());
        let starts = map.markers().start_positions();
        assert!(starts.iter().all(|&start| map.is_passable(start)), "seed {seed}");
        let reached =
            bfs_reach(starts[0], |&at| map.topology().sides(at).filter(|&next| map.is_passable(next)));
        assert_eq!(
            reached.count(),
            SIZE.positions().filter(|&at| map.is_passable(at)).count(),
            "seed {seed}"
        );
    }
}

#[test]
fn resources_are_dealt_afresh_under_any_rules_and_terrain_stays() {
    for rules in [classic(), custom()] {
        let before = noise(&rules, SIZE, 5);
        let after = dressed(&before, Dressing::new(Layers::Resources, 1));
        assert!(SIZE.positions().all(|at| before[at].terrain() == after[at].terrain()));
        let bare = Map::from_fn(rules, SIZE, |at| Tile::new(before[at].terrain()));
        assert_eq!(after, dressed(&bare, Dressing::new(Layers::Resources, 1)));
        assert_ne!(after, bare);
    }
}

#[test]
fn chosen_tiles_get_shares_of_their_own_and_no_other_changes() {
    let (bare, west) = (drawing(), Mask::of_area(SIZE, Area::from_ranges(0..30, 0..21)));
    let map = dressed(&bare, Dressing { within: Some(&west), ..Dressing::new(Layers::Land, 3) });
    assert!(SIZE.positions().all(|at| west.contains(at) || map[at] == bare[at]));
    assert_eq!(count(&map, "desert"), 24 * 18 * 17 / 100);
    let nothing = Mask::empty(SIZE);
    assert_eq!(dressed(&map, Dressing { within: Some(&nothing), ..Dressing::new(Layers::Land, 4) }), map);
}

#[test]
fn a_resource_that_is_never_dealt_stays() {
    let config = Config::with_file("generator.ron", r#"(resources: {"luxury": (land: 0)})"#);
    let before = noise(&classic(), SIZE, 5);
    let after = dress(&before, Dressing::new(Layers::Resources, 1), &config, &Progress::default()).unwrap();
    assert_eq!(count(&after, "luxury"), count(&before, "luxury"));
}

#[test]
fn the_smallest_and_thinnest_maps_can_be_dressed() {
    for size in [Size::new(1, 1), Size::new(1, 300), Size::new(2, 2)] {
        for (code, land) in [("ocean", 0), ("hills", size.cells())] {
            let map = dressed(
                &Map::filled(classic(), size, tile(&classic(), code)),
                Dressing::new(Layers::Land, 1),
            );
            assert_eq!(size.cells() - count(&map, "ocean"), land);
        }
    }
}

#[test]
fn land_without_rivers_gets_them_and_land_with_some_keeps_those() {
    let (rules, west) = (freeciv(), Mask::of_area(SIZE, Area::from_ranges(0..30, 0..21)));
    let (shape, river) = (drawing(), rules.find_resource("river").unwrap());
    let bare =
        Map::from_fn(Arc::clone(&rules), SIZE, |at| tile(&rules, shape.rules().terrain_of(shape[at]).code()));
    let rivers = |map: &Map| Vec::from_iter(SIZE.positions().filter(|&at| map[at].has(river)));
    let half = dressed(&bare, Dressing { within: Some(&west), ..Dressing::new(Layers::Land, 1) });
    assert!(
        !rivers(&half).is_empty() && SIZE.positions().all(|at| west.contains(at) || half[at] == bare[at])
    );
    assert_eq!(rivers(&dressed(&half, Dressing::new(Layers::Land, 2))), rivers(&half));
    assert_eq!(rivers(&dressed(&bare, Dressing::new(Layers::Resources, 2))), []);
}

#[test]
fn twins_stay_twins() {
    let hexagons = Tiling::new(Shape::HexColumns, Wrap { x: true, y: false });
    let cases = [
        (Symmetry::LeftRight, Tiling::default(), classic()),
        (Symmetry::QuarterTurns, Tiling::default(), classic()),
        (Symmetry::Rotate, hexagons, freeciv()),
    ];
    for (symmetry, tiling, rules) in cases {
        let recipe = Recipe { symmetry, tiling, land: Some(60), ..Recipe::new(Size::new(24, 24), 1) };
        let world =
            crate::generator::generate(&recipe, &rules, &Config::default(), &Progress::default()).unwrap();
        for layers in [Layers::Resources, Layers::Land] {
            let map = dressed(&world, Dressing::new(layers, 2));
            assert!(map != world && Symmetry::of(&map) == symmetry, "{symmetry}");
        }
        let corner = Mask::of_area(world.size(), Area::from_ranges(0..12, 0..12));
        let map = dressed(&world, Dressing { within: Some(&corner), ..Dressing::new(Layers::Land, 2) });
        assert!(map.tiles().all(|(at, tile)| corner.contains(at) || tile == world[at]));
    }
}

#[test]
fn a_blank_map_is_not_taken_for_a_symmetric_one() {
    let blank = Map::filled(classic(), Size::new(12, 12), tile(&classic(), "grassland"));
    assert_eq!(Symmetry::of(&dressed(&blank, Dressing::new(Layers::Land, 1))), Symmetry::None);
}

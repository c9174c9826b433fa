use super::*;
use crate::generator::{Recipe, Style, generate};
use crate::grid::Size;
use crate::world::fixtures::{classic, coin, custom, map, tile};

fn world(recipe: Recipe) -> Map {
    generate(&recipe, &classic(), &Config::default(), &Progress::default()).unwrap()
}

fn pangaea(seed: u64) -> Recipe {
    Recipe { style: Style::Pangaea, land: Some(55), ..Recipe::new(Size::new(24, 30), seed) }
}

fn attempt(map: &Map, goal: &Goal) -> Result<Balanced, String> {
    balance(map, goal, &Config::default(), &Progress::default()).map_err(|report| report.to_string())
}

fn with_starts(map: Map, starts: &[(usize, usize, &str)]) -> Map {
    let starts =
        starts.iter().map(|&(row, column, name)| Marker::new(Position::new(row, column), name)).collect();
    map.with_markers(Markers { starts, ..Markers::default() })
}

/// Grassland with one hill, so that it has no symmetry.
fn meadow(rows: usize, columns: usize) -> Map {
    let mut map = Map::filled(classic(), Size::new(rows, columns), tile(&classic(), "grassland"));
    map.set(Position::new(0, 1), tile(&classic(), "hills"));
    map
}

#[test]
fn starts_are_placed_apart_and_evened_out_by_a_few_resources_that_belong() {
    for (rules, players) in [(classic(), 3), (coin(), 2), (custom(), 2)] {
        let before = generate(&pangaea(3), &rules, &Config::default(), &Progress::default()).unwrap();
        let Balanced { map, changed, standings, shortfall } =
            attempt(&before, &Goal::new(Some(players), 1)).unwrap();
        assert_eq!((shortfall, standings.starts.len(), standings.is_crowded()), (None, players, false));
        assert!(standings.overall().unwrap() >= 0.95 && changed.len() < map.size().cells() / 16);
        assert_eq!(Vec::from_iter(map.size().positions().filter(|&at| map[at] != before[at])), changed);
        for position in changed {
            let (old, new) = (before[position], map[position]);
            assert_eq!(old.terrain(), new.terrain());
            for added in new.resources().filter(|&id| !old.has(id)).map(|id| rules.resource(id)) {
                assert!(!added.is_danger() && new.resource_count() == 1);
                assert!(
                    added.code() != "metals" || ["hills", "mountain"].contains(&rules.terrain_of(new).code())
                );
            }
        }
    }
}

#[test]
fn a_fair_map_is_left_as_it_is_and_so_are_tiles_that_are_to_be_kept() {
    let fair = attempt(&world(pangaea(1)), &Goal::new(Some(2), 1)).unwrap().map;
    assert_eq!(attempt(&fair, &Goal::new(None, 9)).unwrap().map, fair);
    let goal = Goal { keep_tiles: true, fairness: 1.0, ..Goal::new(Some(2), 1) };
    let kept = attempt(&world(pangaea(1)), &goal).unwrap();
    assert!(kept.map.tiles().eq(world(pangaea(1)).tiles()) && kept.shortfall.is_some());
}

#[test]
fn pinned_starts_stay_and_every_start_keeps_its_name() {
    let map = with_starts(meadow(10, 16), &[(0, 0, "Red"), (4, 3, "Blue"), (0, 1, "Green")]);
    let goal = Goal { pinned: vec![Position::new(4, 3)], ..Goal::new(Some(2), 1) };
    let starts = attempt(&map, &goal).unwrap().map.markers().starts.clone();
    assert_eq!(starts[1], map.markers().starts[1]);
    assert!(starts.len() == 2 && starts[0].text() == "Red" && starts[0].position.column > 8);
}

#[test]
fn a_symmetric_map_stays_symmetric_and_its_starts_are_twins() {
    use Symmetry::{BothMirrors, LeftRight, QuarterTurns, Rotate};
    for (symmetry, players) in [(Rotate, 2), (LeftRight, 4), (BothMirrors, 4), (QuarterTurns, 4), (Rotate, 3)]
    {
        let before = world(Recipe { symmetry, size: Size::new(21, 21), ..pangaea(2) });
        let Balanced { map, standings, .. } = attempt(&before, &Goal::new(Some(players), 1)).unwrap();
        assert_eq!(symmetry_of(&map), symmetry);
        let starts = map.markers().start_positions();
        let are_twins = starts
            .iter()
            .flat_map(|&start| symmetry.twins(map.size(), start))
            .all(|twin| starts.contains(&twin));
        assert_eq!(are_twins, players % 2 == 0, "{symmetry}");
        assert!(players != symmetry.copies() || standings.overall() == Some(1.0));
    }
}

#[test]
fn a_goal_that_cannot_be_met_says_which_measure_falls_short() {
    let map = with_starts(meadow(8, 20), &[(0, 0, "Red"), (4, 9, "Blue")]);
    let shortfall = attempt(&map, &Goal::new(None, 1)).unwrap().shortfall.unwrap();
    assert!(
        shortfall.starts_with("Room falls short of 95.0%: Red has")
            && shortfall.contains("let the starts move")
    );
}

#[test]
fn a_map_without_room_or_usable_starts_is_refused() {
    let rocks = map(&classic(), 5, &["hills", "ocean", "ocean", "ocean", "hills"]);
    for (map, players, cause) in [
        (map(&classic(), 1, &["ocean"]), Some(2), "no room for 2 players"),
        (rocks.clone(), Some(2), "no room for 2 players"),
        (meadow(3, 3), Some(256), "limit of 255"),
        (meadow(3, 3), None, "has 0 starts"),
        (with_starts(rocks, &[(0, 0, ""), (0, 2, "Wet")]), None, "Wet at row 1, column 3 is on impassable"),
    ] {
        let refusal = attempt(&map, &Goal::new(players, 1)).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_world_made_for_players_is_fair_keeps_its_share_of_land_and_is_the_same_on_every_system() {
    let recipe = Recipe {
        style: Style::Islands,
        land: Some(30),
        players: Some(3),
        ..Recipe::new(Size::new(26, 36), 5)
    };
    let map = world(recipe);
    let land = map.tiles().filter(|&(_, tile)| !map.rules().terrain_of(tile).is_water()).count();
    assert!(Standings::of(&map).overall().unwrap() >= 0.95 && land.abs_diff(281) <= 3, "{land}");
    let words = map.tiles().map(|(_, tile)| tile.resource_bits() << 8 | u32::from(tile.terrain().0));
    let words = words.chain(map.markers().starts.iter().map(|start| map.size().index(start.position) as u32));
    assert_eq!(
        words.fold(0_u32, |hash, word| (hash ^ word).wrapping_mul(16_777_619).rotate_left(5)),
        1_011_546_983
    );
}

#[test]
fn balancing_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    assert!(balance(&meadow(9, 9), &Goal::new(Some(2), 1), &Config::default(), &progress).is_err());
}

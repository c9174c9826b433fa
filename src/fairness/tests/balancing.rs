use super::*;
use crate::analysis::starts::Standings;
use crate::generator::Symmetry;
use crate::grid::{Area, Shape, Tiling, Wrap};

fn attempt(map: &Map, goal: &Goal) -> Result<Balanced, String> {
    balance(map, goal, &Counter, &Config::default(), &|_| (), &Progress::default())
        .map_err(|report| report.to_string())
}

fn meadow(rows: usize, columns: usize) -> Map {
    let mut map = Map::filled(classic(), Size::new(rows, columns), tile(&classic(), "grassland"));
    map.set(at(0, 1), tile(&classic(), "hills"));
    map
}

#[test]
fn a_balanced_map_is_truly_fair_by_a_few_scattered_resources_that_belong() {
    let hexagons = Tiling::new(Shape::HexColumns, Wrap { x: true, y: false });
    for (seed, tiling, players) in [(1, Tiling::default(), 3), (2, hexagons, 4)] {
        let before = world(Recipe { tiling, ..pangaea(seed) });
        let Balanced { map, changed, closing, shortfall } =
            attempt(&before, &Goal::new(Some(players), 1)).unwrap();
        let (shown, truth) = (Verdict::stored(&map).unwrap(), Counter::true_fairness(&map));
        assert!(
            truth >= 0.9 && (shown.fairness - truth).abs() < 0.03 && shortfall.is_none(),
            "{truth}: {shown}"
        );
        assert_eq!(shown.scores, closing.unwrap().verdict().unwrap().scores);
        let standings = Standings::of(&map);
        assert!(
            standings.starts.len() == players
                && !standings.is_crowded()
                && changed.len() * 100 <= 8 * standings.passable
        );
        assert_eq!(Vec::from_iter(map.size().positions().filter(|&at| map[at] != before[at])), changed);
        for position in changed {
            let (old, new) = (before[position], map[position]);
            assert_eq!(old.terrain(), new.terrain());
            for added in new.resources().filter(|&id| !old.has(id)).map(|id| map.rules().resource(id)) {
                assert!(!added.is_danger() && new.resource_count() == 1);
                assert!(
                    added.code() != "metals"
                        || ["hills", "mountain"].contains(&map.rules().terrain_of(new).code())
                );
            }
        }
    }
}

#[test]
fn a_hopeless_start_gets_no_carpet_and_the_cause_is_told() {
    let mut rows = vec!["aaaaaaa..........dddddddddd"; 21];
    rows[10] = "aaa1aaa..........dddddd2ddd";
    let before = drawn(&rows);
    let Balanced { map, changed, shortfall, .. } = attempt(&before, &Goal::new(None, 1)).unwrap();
    let gained = Vec::from_iter(
        changed.iter().copied().filter(|&at| map[at].resource_bits() & !before[at].resource_bits() != 0),
    );
    let thickest = map
        .size()
        .positions()
        .map(|corner| gained.iter().filter(|&&at| Area::new(corner, Size::new(5, 5)).contains(at)).count());
    assert!(!gained.is_empty() && thickest.max().unwrap() <= 6 && changed.len() <= 45);
    let shortfall = shortfall.unwrap();
    assert!(
        shortfall.starts_with("Player 2 reaches only") && shortfall.contains("let the starts move"),
        "{shortfall}"
    );
}

#[test]
fn a_fair_map_is_left_alone_and_a_seed_gives_one_map() {
    let even = with(&meadow(9, 20), |markers| {
        markers.starts = vec![Marker::new(at(4, 4), ""), Marker::new(at(4, 15), "")];
    });
    for goal in [Goal::new(None, 1), Goal { prefers_own_places: true, ..Goal::new(Some(2), 1) }] {
        let found = attempt(&even, &goal).unwrap();
        assert!(found.changed.is_empty() && found.map.markers().starts == even.markers().starts);
    }
    let goal = Goal { keep_tiles: true, ..Goal::new(Some(2), 5) };
    let [first, second] = [0, 1].map(|_| attempt(&world(pangaea(1)), &goal).unwrap());
    assert!(first.map == second.map && first.changed.is_empty());
}

#[test]
fn named_and_pinned_starts_keep_their_places_and_too_many_names_are_chosen_from() {
    let named = [(2, 2, "Irish"), (3, 4, "Welsh"), (9, 20, "Japanese"), (8, 8, "")]
        .map(|(row, column, name)| Marker::new(at(row, column), name));
    let map = with(&meadow(12, 24), |markers| markers.starts = named.to_vec());
    let starts = |map: &Map, players| {
        place(map, players, &Counter, 1, &Progress::default()).unwrap().markers().starts.clone()
    };
    assert_eq!(starts(&map, 5)[..3], named[..3]);
    let two = starts(&map, 2);
    assert!(named[..2].contains(&two[0]) && two[1] == named[2], "{two:?}");
    let pinned = with(&map, |markers| markers.pinned = vec![3]);
    assert!(starts(&pinned, 2).contains(&named[3]));
}

#[test]
fn no_start_is_put_where_it_cannot_grow_or_alone_beside_others() {
    let barren = drawn(&["dddddddddddddd~~........"; 14]);
    let starts = place(&barren, 3, &Counter, 1, &Progress::default()).unwrap().markers().start_positions();
    assert!(starts.iter().all(|start| start.column > 15), "{starts:?}");
    let islands = drawn(&["................~~~......"; 14]);
    assert!(
        !Standings::of(&place(&islands, 3, &Counter, 1, &Progress::default()).unwrap()).leaves_some_alone()
    );
}

#[test]
fn in_a_new_world_a_lone_start_is_joined_to_the_others() {
    let mut rows = vec!["..............~~~~......."; 9];
    rows[4] = "..1........2..~~~~...3...";
    let map = with(&drawn(&rows), |markers| markers.pinned = vec![0, 1, 2]);
    let found = attempt(&map, &Goal { shapes_land: true, ..Goal::new(Some(3), 1) }).unwrap();
    assert!(Standings::of(&map).leaves_some_alone() && !Standings::of(&found.map).leaves_some_alone());
}

#[test]
fn a_symmetric_map_stays_so_whether_or_not_its_starts_can_be_twins() {
    let before = world(Recipe { symmetry: Symmetry::Rotate, ..pangaea(4) });
    for players in [2, 3] {
        let map = attempt(&before, &Goal::new(Some(players), 1)).unwrap().map;
        assert_eq!(Symmetry::of(&map), Symmetry::Rotate);
        let starts = map.markers().start_positions();
        assert!(players == 3 || Symmetry::Rotate.twins(map.size(), starts[0]).eq([starts[1]]));
    }
}

#[test]
fn allies_are_neighbours_and_teams_are_what_is_made_even() {
    let found = attempt(&meadow(8, 60), &Goal { teams: Some(2), ..Goal::new(Some(6), 1) }).unwrap();
    let (markers, sides) = (found.map.markers(), found.map.markers().sides());
    let columns = |side: usize| {
        Vec::from_iter(sides[side].members.iter().map(|&start| markers.starts[start].position.column))
    };
    assert_eq!([&sides[0].members, &sides[1].members], [&[0, 1, 2], &[3, 4, 5]]);
    assert!(
        columns(0).iter().max() < columns(1).iter().min()
            || columns(1).iter().max() < columns(0).iter().min()
    );
    assert!(Counter::true_fairness(&found.map) >= 0.9);
    assert!(
        attempt(&meadow(8, 60), &Goal { teams: Some(2), ..Goal::new(Some(5), 1) })
            .err()
            .unwrap()
            .contains("do not make 2 equal teams")
    );
}

#[test]
fn stopping_keeps_the_best_map_so_far_and_claims_no_verdict() {
    let progress = Progress::default();
    let found = balance(
        &world(pangaea(1)),
        &Goal::new(Some(3), 1),
        &Counter,
        &Config::default(),
        &|_| progress.cancel(),
        &progress,
    )
    .unwrap();
    assert!(
        found.map.markers().starts.len() == 3
            && found.map.markers().verdict.is_none()
            && found.closing.is_none()
    );
}

#[test]
fn what_cannot_be_placed_is_refused_with_the_true_cause() {
    let refusal = |map: &Map, players| attempt(map, &Goal::new(players, 1)).err().unwrap();
    assert!(refusal(&meadow(3, 3), Some(3)).contains("the map has 9 passable tiles, and they need 12"));
    assert!(refusal(&drawn(&[".~.~.~.~.~.~.~.~.~.~.~"]), Some(2)).contains("lie in pieces"));
    assert!(refusal(&meadow(9, 9), Some(256)).contains("limit of 255"));
    assert!(refusal(&meadow(9, 9), None).contains("say how many players"));
}

#[test]
fn a_map_that_the_judge_cannot_play_gets_its_starts_and_no_figure() {
    let (config, progress) = (quick_config(5), Progress::default());
    let judge = EmpireJudge::load(&config).unwrap();
    let found = balance(&meadow(6, 6), &Goal::new(Some(4), 1), &judge, &config, &|_| (), &progress).unwrap();
    assert!(found.map.markers().starts.len() == 4 && found.map.markers().verdict.is_none());
    assert!(found.shortfall.unwrap().contains("too small for Empire"));
}

use super::*;
use crate::grid::{Shape, Tiling, Wrap};
use crate::world::fixtures::shipped;

/// Grassland of 12 by 20 that wraps east to west, with the first start at the seam.
fn meadow(rules: &std::sync::Arc<Rules>, shape: Shape) -> Map {
    let starts = vec![Marker::new(at(6, 0), "Red"), Marker::new(at(6, 10), "Blue")];
    let markers =
        Markers { starts, tiling: Tiling::new(shape, Wrap { x: true, y: false }), ..Markers::default() };
    Map::filled(rules.clone(), Size::new(12, 20), tile(rules, "grassland")).with_markers(markers)
}

#[test]
fn a_city_claims_the_same_shape_over_the_seam_on_every_grid() {
    for (shape, tiles) in Shape::ALL.into_iter().zip([20, 18, 18, 20]) {
        let game = settled(rich_game_on(&meadow(&classic(), shape), &[]));
        assert!(game.cities().iter().all(|city| city.tiles.len() == tiles), "{shape:?}");
        assert_eq!(game.owner(at(6, 19)), Some(RED));
    }
}

#[test]
fn units_step_where_the_grid_and_the_rules_let_them() {
    for rules in shipped().iter().filter(|rules| rules.tile("grassland", []).is_some()) {
        for map in Shape::ALL.map(|shape| meadow(rules, shape)) {
            let game = rich_game_on(&map, &[]);
            for to in map.size().positions().filter(|&to| to != at(6, 0)) {
                let steps = game.view(RED).route(UnitId(0), to).unwrap().steps.len();
                assert_eq!(steps, map.topology().steps_between(at(6, 0), to, rules.diagonals()));
            }
        }
    }
}

#[test]
fn sixteen_play_and_are_saved_on_a_map_that_wraps_round_within_sight() {
    let starts = (0..16).map(|seat| Marker::new(at(seat % 2, 7 * seat), "")).collect();
    let tiling = Tiling::new(Shape::HexRows, Wrap { x: true, y: true });
    let map = Map::filled(classic(), Size::new(2, 112), tile(&classic(), "grassland"));
    let mut setup = setup(
        &map.with_markers(Markers { starts, tiling, ..Markers::default() }),
        &[HARD; 16],
        1,
        &Config::default(),
    );
    setup.turns = 20;
    let game = trials::play(&setup);
    let restored: Game = ron::from_str(&saved(&game)).unwrap();
    assert_eq!((saved(&restored), restored.map().topology()), (saved(&game), setup.map().topology()));
    assert!(game.player_ids().all(|player| game.score(player).total() > 0));
}

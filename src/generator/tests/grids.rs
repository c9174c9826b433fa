//! Worlds on hexagons and diamonds, and worlds that wrap.

use clap::ValueEnum;

use super::*;
use crate::grid::{Cell, Point, Topology};

const BOTH_WAYS: Wrap = Wrap { x: true, y: true };

fn on(shape: Shape, wrap: Wrap, recipe: Recipe) -> Recipe {
    Recipe { tiling: Tiling::new(shape, wrap), ..recipe }
}

#[test]
fn a_symmetry_fits_where_it_keeps_every_neighbour() {
    let sizes = [(4, 4), (5, 5), (4, 5), (5, 6)].map(|(rows, columns)| Size::new(rows, columns));
    for topology in Tiling::all().flat_map(|tiling| sizes.map(|size| Topology::new(size, tiling))) {
        let size = topology.size();
        for &symmetry in Symmetry::value_variants() {
            let keeps_neighbours = symmetry.transforms(size).iter().all(|transform| {
                let twin = |at| transform.position(size, at);
                size.positions().all(|at| {
                    topology.sides(at).all(|side| topology.sides(twin(at)).any(|other| other == twin(side)))
                })
            });
            let can_turn = symmetry != Symmetry::QuarterTurns || size.rows == size.columns;
            assert_eq!(symmetry.fits(topology), keeps_neighbours && can_turn, "{symmetry} on {topology:?}");
        }
    }
}

#[test]
fn every_grid_meets_its_shares_and_has_each_symmetry_that_fits() {
    let (mut chance, rules) = (Chance::new(1), classic());
    for (tiling, seed) in (0..6).flat_map(|_| Tiling::all()).filter(|tiling| !tiling.first_shifted).zip(0..) {
        let mut side = || *chance.pick(&[1, 2, 6, 9, 16]).unwrap();
        let plain = recipe(STYLES[seed as usize / 16 % 4], side(), side(), seed);
        let tiling = tiling.fitted(plain.size);
        let topology = Topology::new(plain.size, tiling);
        let fitting = Vec::from_iter(Symmetry::value_variants().iter().filter(|it| it.fits(topology)));
        let symmetry = **chance.pick(&fitting).unwrap();
        let map = make(Recipe { tiling, symmetry, land: Some(50), ..plain }, &rules);
        assert_eq!(map.topology(), topology);
        assert!(land(&map).len().abs_diff(map.size().cells() / 2) <= 2, "{symmetry} on {topology:?}");
        assert!(map.tiles().all(|(at, tile)| symmetry.twins(map.size(), at).all(|twin| map[twin] == tile)));
    }
}

#[test]
fn what_a_grid_cannot_have_is_refused_with_the_reason() {
    let refusal = |recipe| attempt(recipe, &classic(), &Config::default()).unwrap_err();
    let hexagons = on(Shape::HexColumns, Wrap { x: true, y: false }, recipe(Style::Islands, 8, 10, 1));
    assert!(refusal(Recipe { size: Size::new(8, 9), ..hexagons }).contains("an even number of columns"));
    assert_eq!(
        refusal(Recipe { symmetry: Symmetry::TopBottom, ..hexagons }),
        "the symmetry top-bottom does not fit 8 × 10 flat-topped hexagons: \
         a mirror would shift its columns the other way; try rotate or left-right"
    );
}

#[test]
fn terrain_changes_no_more_often_over_a_seam_than_anywhere_else() {
    for shape in Shape::ALL {
        let (mut over_seams, mut elsewhere, mut land_on_seams) = ([0.0; 2], [0.0; 2], 0);
        for seed in 0..4 {
            let islands = Recipe { land: Some(50), ..recipe(Style::Islands, 40, 40, seed) };
            let map = make(on(shape, BOTH_WAYS, islands), &classic());
            for (at, tile) in map.tiles() {
                for side in map.topology().tiling().sides(at.into()) {
                    let (next, is_over) =
                        (map.topology().wrapped(side).unwrap(), side.on(map.size()).is_none());
                    let [pairs, changes] = if is_over { &mut over_seams } else { &mut elsewhere };
                    *pairs += 1.0;
                    *changes += f64::from(map[next].terrain() != tile.terrain());
                    land_on_seams += usize::from(is_over && map.is_passable(at) && map.is_passable(next));
                }
            }
        }
        let ratio = over_seams[1] / over_seams[0] / (elsewhere[1] / elsewhere[0]);
        assert!(ratio < 1.3 && land_on_seams > 200, "{shape:?}: {ratio}, {land_on_seams}");
    }
}

#[test]
fn islands_are_as_wide_as_they_are_high_on_any_grid() {
    for (shape, rows, columns) in
        [(Shape::HexColumns, 56, 64), (Shape::HexRows, 64, 56), (Shape::Diamond, 84, 42)]
    {
        let maps = [1, 2, 3]
            .map(|seed| make(on(shape, BOTH_WAYS, recipe(Style::Islands, rows, columns, seed)), &classic()));
        let shores_crossed = |way: Point| {
            let crossed = |map: &Map| {
                let layout = map.topology().tiling().layout();
                let beyond = |at| map.topology().wrapped(layout.cell_at(layout.centre(at) + way)).unwrap();
                part(&land(map), |at| is(map, beyond(at), "ocean"))
            };
            maps.iter().map(crossed).sum::<f64>()
        };
        let ratio = shores_crossed(Point::new(4.1, 0.0)) / shores_crossed(Point::new(0.0, 4.1));
        assert!((0.8..1.25).contains(&ratio), "{shape:?}: {ratio}");
    }
}

#[test]
fn samples_lie_as_the_tiles_do() {
    for tiling in Tiling::all() {
        let frame = frame::Frame::of_map(Topology::new(Size::new(20, 20), tiling));
        let apart =
            |from: Cell| tiling.sides(from).map(move |side| (frame.point(side) - frame.point(from)).length());
        let lengths = Vec::from_iter([Cell::new(2, 2), Cell::new(3, 3)].into_iter().flat_map(apart));
        assert!(lengths.iter().all(|length| (length / lengths[0] - 1.0).abs() < 1e-4), "{tiling}");
    }
}

#[test]
fn rivers_reach_water_along_the_edges_of_any_grid_and_cross_its_seams() {
    let mut crossings = 0;
    for shape in Shape::ALL {
        let map = make(
            on(shape, BOTH_WAYS, Recipe { land: Some(80), ..recipe(Style::Continents, 36, 36, 1) }),
            &freeciv(),
        );
        let (topology, rivers) = (map.topology(), all(&map, "river"));
        let along = |&at: &Position| topology.sides(at).filter(|next| rivers.contains(next));
        for river in connected_components(&rivers, along) {
            assert!(
                river.iter().any(|&at| topology.sides(at).any(|next| !map.is_passable(next))),
                "{shape:?}"
            );
        }
        crossings += rivers
            .iter()
            .filter(|at| {
                along(at).any(|next| at.row.abs_diff(next.row) + at.column.abs_diff(next.column) > 3)
            })
            .count();
    }
    assert!(crossings > 0);
}

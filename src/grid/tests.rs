//! The quick geometry, held to one that is found the slow way from where tiles are drawn.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra_all;

use super::{Area, Block, Cell, Point, Position, Shape, Size, Tiling, Topology, Transform, Wrap};
use crate::base::Chance;

impl Tiling {
    /// Every way in which tiles can lie.
    pub fn all() -> impl Iterator<Item = Self> {
        let each = |shape| {
            (0..8).map(move |bits| Self {
                shape,
                first_shifted: bits & 4 != 0,
                wrap: Wrap { x: bits & 1 != 0, y: bits & 2 != 0 },
            })
        };
        Shape::ALL
            .into_iter()
            .flat_map(each)
            .filter(|tiling| tiling.shape != Shape::Square || !tiling.first_shifted)
    }
}

fn cells_around(middle: Cell) -> impl Iterator<Item = Cell> {
    let all = (-3..=3).flat_map(move |down| (-3..=3).map(move |right| (down, right)));
    all.map(move |(down, right)| Cell::new(middle.row + down, middle.column + right))
}

fn shared_corners(tiling: Tiling, a: Cell, b: Cell) -> usize {
    let layout = tiling.layout();
    layout.outline(a).filter(|&ours| layout.outline(b).any(|theirs| (ours - theirs).length() < 1e-9)).count()
}

#[test]
fn neighbours_are_the_tiles_whose_outlines_meet() {
    for (tiling, cell) in Tiling::all().flat_map(|tiling| [(-1, -1), (2, 2)].map(|cell| (tiling, cell))) {
        let cell = Cell::new(cell.0, cell.1);
        for (diagonals, least) in [(false, 2), (true, 1)] {
            let meets = |&other: &Cell| other != cell && shared_corners(tiling, cell, other) >= least;
            let found = BTreeSet::from_iter(tiling.steps(cell, diagonals));
            assert_eq!(found, cells_around(cell).filter(meets).collect(), "{tiling}");
        }
        let (layout, corners) = (tiling.layout(), Vec::from_iter(tiling.layout().outline(cell)));
        for (index, side) in tiling.sides(cell).enumerate() {
            let edge = corners[index] + corners[(index + 1) % corners.len()];
            assert!((edge - layout.centre(cell) - layout.centre(side)).length() < 1e-9, "{tiling}");
        }
    }
}

#[test]
fn distances_and_radii_are_those_of_a_search() {
    for (tiling, size) in Tiling::all().flat_map(|tiling| [(8, 6), (5, 7)].map(|size| (tiling, size))) {
        let topology = Topology::new(Size::new(size.0, size.1), tiling);
        for (from, diagonals) in
            [(Position::new(0, 0), true), (Position::new(3, 5), true), (Position::new(1, 0), false)]
        {
            let found = dijkstra_all(&from, |&at| topology.steps(at, diagonals).map(|next| (next, 1)));
            for to in topology.size().positions().filter(|&to| to != from) {
                assert_eq!(topology.steps_between(from, to, diagonals), found[&to].1, "{tiling}: {to}");
            }
            for radius in [0, 1, 2, usize::MAX] {
                let mut within = Vec::from_iter(topology.within(from, radius));
                within.sort();
                let near = topology.size().positions().filter(|&to| topology.distance(from, to) <= radius);
                assert_eq!(within, Vec::from_iter(near), "{tiling}");
            }
        }
    }
}

#[test]
fn a_point_is_inside_the_outline_of_its_cell() {
    let mut chance = Chance::new(1);
    for tiling in Tiling::all().flat_map(|tiling| [tiling; 100]) {
        let [x, y] = [0, 1].map(|_| chance.below(20_000) as f64 / 1000.0 - 10.0);
        let corners = Vec::from_iter(tiling.layout().outline(tiling.layout().cell_at(Point::new(x, y))));
        for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            assert!((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) > -1e-9, "{tiling}: {x}, {y}");
        }
    }
}

#[test]
fn a_carried_cell_keeps_its_place_beside_the_one_it_is_carried_by() {
    for tiling in Tiling::all() {
        let (layout, from, to) = (tiling.layout(), Cell::new(0, 0), Cell::new(-3, 5));
        for cell in cells_around(from) {
            let moved = layout.centre(tiling.carried(cell, from, to)) - layout.centre(cell);
            assert!((moved - (layout.centre(to) - layout.centre(from))).length() < 1e-9, "{tiling}");
        }
    }
}

#[test]
fn an_odd_number_of_shifted_lines_does_not_wrap() {
    let tiling = Tiling::new(Shape::HexColumns, Wrap { x: true, y: true });
    assert!(tiling.check(Size::new(5, 6)).is_ok());
    assert!(tiling.check(Size::new(6, 5)).unwrap_err().to_string().contains("an even number of columns"));
    let topology = Topology::new(Size::new(6, 5), tiling);
    assert_eq!(topology.wrapped(Cell::new(-1, 0)), Some(Position::new(5, 0)));
    assert_eq!(topology.wrapped(Cell::new(0, -1)), None);
    assert_eq!(topology.nearest_repeat(Position::new(5, 4), Cell::new(0, 0)), Cell::new(-1, 4));
}

#[test]
fn a_block_covers_the_tiles_that_its_cells_show_and_each_once() {
    let mut chance = Chance::new(2);
    for tiling in Tiling::all().flat_map(|tiling| [tiling; 20]) {
        let topology = Topology::new(Size::new(6, 8), tiling);
        let [a, b] =
            [(); 2].map(|()| Cell::new(chance.between(-9, 12) as isize, chance.between(-9, 12) as isize));
        let block = Block::spanning(a, b);
        let shown = block.size.positions().filter_map(|at| topology.wrapped(block.cell(at)));
        let mut covered = Vec::from_iter(block.areas(topology).flat_map(Area::positions));
        covered.sort();
        assert!(covered.iter().eq(&BTreeSet::from_iter(shown)), "{tiling}: {block:?}");
        for (area, corner) in block.parts(topology) {
            assert_eq!(topology.wrapped(block.cell(corner)), Some(area.corner), "{tiling}: {block:?}");
        }
    }
}

#[test]
fn a_symmetry_has_an_obstacle_just_where_it_would_part_neighbours() {
    let transforms = [Transform::LeftRight, Transform::TopBottom, Transform::HalfTurn, Transform::Clockwise];
    for (tiling, side) in Tiling::all().flat_map(|tiling| [(tiling, 6), (tiling, 7)]) {
        let size = Size::new(side, side);
        let topology = Topology::new(size, tiling);
        for transform in transforms {
            let twin = |at| transform.position(size, at);
            let keeps =
                |at| topology.sides(at).all(|side| topology.sides(twin(at)).any(|other| other == twin(side)));
            let obstacle = topology.obstacle_to(&[transform]);
            assert_eq!(obstacle.is_none(), size.positions().all(keeps), "{topology:?} {transform:?}");
        }
    }
}

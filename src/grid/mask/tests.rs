//! Each operation against its definition, on masks whose rows end before, at and after the end of a word.

use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;

use super::*;
use crate::base::Chance;
use crate::grid::{Tiling, Topology};

fn samples() -> impl Iterator<Item = Mask> {
    let sizes = [(1, 1), (9, 1), (3, 63), (4, 64), (7, 65), (5, 131)];
    let mut chance = Chance::new(1);
    let kinds = sizes.into_iter().flat_map(|size| [0.0, 0.01, 0.6, 1.0].map(|share| (size, share)));
    kinds.map(move |((rows, columns), share)| {
        let mut mask = Mask::full(Size::new(rows, columns));
        mask.thin(|| chance.happens(share));
        mask
    })
}

fn cells(mask: &Mask) -> Vec<Position> {
    mask.positions_in(mask.size().area()).collect()
}

fn having(size: Size, wanted: impl Fn(Position) -> bool) -> Mask {
    let mut mask = Mask::empty(size);
    size.positions().filter(|&at| wanted(at)).for_each(|at| mask.insert(at.row, at.column..at.column + 1));
    mask
}

/// A mask of each of `sizes` on every grid, with a `share` of the cells.
fn on_every_grid(sizes: &[(usize, usize)], share: f64) -> Vec<(Mask, Topology)> {
    let mut chance = Chance::new(2);
    let cases = Tiling::all().flat_map(|tiling| sizes.iter().map(move |&size| (size, tiling)));
    let masks = cases.map(|((rows, columns), tiling)| {
        let mut mask = Mask::full(Size::new(rows, columns));
        mask.thin(|| chance.happens(share));
        (mask, Topology::new(Size::new(rows, columns), tiling))
    });
    masks.collect()
}

#[test]
fn growing_reaches_the_cells_within_the_distance() {
    let mut chance = Chance::new(3);
    for (mut mask, topology) in on_every_grid(&[(1, 1), (40, 1), (1, 130), (3, 65), (4, 64), (30, 28)], 0.002)
    {
        let size = mask.size();
        let Position { row, column } = size.position(chance.below(size.cells()));
        mask.insert(row, column..column + 1);
        let own = cells(&mask);
        let nearest = |at| own.iter().map(|&own| topology.distance(at, own)).min().unwrap();
        let steps = Vec::from_iter(size.positions().map(nearest));
        for distance in [0, 1, 2, 6, 3 + chance.below(24), 62 + chance.below(9), usize::MAX] {
            let near = having(size, |at| steps[size.index(at)] <= distance);
            assert_eq!(mask.clone().grown(distance, topology), near, "{topology:?} by {distance}");
        }
    }
}

#[test]
fn shrinking_and_bordering_follow_the_neighbours() {
    for (share, sizes) in [(0.1, [(1, 1), (4, 64), (6, 66)]), (0.9, [(2, 2), (5, 63), (6, 130)])] {
        for (mask, topology) in on_every_grid(&sizes, share) {
            let has = |cell| topology.wrapped(cell).is_some_and(|at| mask.contains(at));
            let is_inside =
                |at: Position| mask.contains(at) && topology.tiling().steps(at.into(), true).all(has);
            assert_eq!(mask.shrunk(topology), having(mask.size(), is_inside), "{topology:?}");
            let is_beside = |at| topology.sides(at).any(|side| mask.contains(side));
            assert_eq!(mask.beside(topology), having(mask.size(), is_beside), "{topology:?}");
        }
    }
}

#[test]
fn floods_and_parts_are_those_of_a_search() {
    for (diagonals, share) in [(false, 0.6), (true, 0.4)] {
        for (mask, topology) in on_every_grid(&[(1, 5), (2, 2), (7, 1), (8, 10), (6, 66)], share) {
            let inside = |&at: &Position| topology.steps(at, diagonals).filter(|&next| mask.contains(next));
            let (mut left, mut parts) = (BTreeSet::from_iter(cells(&mask)), Vec::new());
            while let Some(&first) = left.first() {
                let part = BTreeSet::from_iter(bfs_reach(first, inside));
                let joined = mask.clone().joined_to(*part.last().unwrap(), topology, diagonals);
                assert!(cells(&joined).iter().eq(&part), "{topology:?} from {first}");
                left = &left - &part;
                parts.push((first, part.len()));
            }
            assert_eq!(Vec::from_iter(mask.clone().parts(topology, diagonals)), parts, "{topology:?}");
            assert_eq!(
                mask.inverted()
                    .joined_to(parts.first().map_or(Position::new(9, 0), |part| part.0), topology, true)
                    .count(),
                0
            );
        }
    }
}

#[test]
fn runs_bounds_and_halves_hold_the_same_cells() {
    for mask in samples() {
        let size = mask.size();
        let mut rebuilt = Mask::empty(size);
        (0..size.rows)
            .for_each(|row| mask.runs(row, 0..size.columns).for_each(|run| rebuilt.insert(row, run)));
        assert_eq!(rebuilt, mask);
        assert_eq!(mask.count() + mask.clone().inverted().count(), size.cells());

        let halves =
            BTreeSet::from_iter(cells(&mask).iter().map(|at| Position::new(at.row / 2, at.column / 2)));
        assert_eq!(cells(&mask.halved()), Vec::from_iter(halves));

        assert_eq!(mask.bounds().is_none(), mask.count() == 0);
        if let Some(bounds) = mask.bounds() {
            let each = cells(&mask).into_iter().map(|at| Area::spanning(at, at));
            assert_eq!(each.reduce(Area::union), Some(bounds));
        }
        let turned = mask.transformed(Transform::Clockwise);
        assert!(cells(&mask).iter().all(|&at| turned.contains(Transform::Clockwise.position(size, at))));
        assert_eq!(turned.transformed(Transform::Anticlockwise), mask);
    }
}

//! Each operation against its definition, on masks whose rows end before, at and after the end of a word.

use std::collections::BTreeSet;

use super::*;
use crate::base::Chance;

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

#[test]
fn growing_and_shrinking_go_by_squares() {
    for mask in samples() {
        let size = mask.size();
        for distance in [0, 1, 2, 5, 62, 63, 64, 70, usize::MAX] {
            let square = |at| Area::around(at, distance, size);
            let near = having(size, |at| mask.positions_in(square(at)).next().is_some());
            assert_eq!(mask.clone().grown(distance), near, "{size} by {distance}");
        }
        let whole = having(size, |at| mask.positions_in(Area::around(at, 1, size)).count() == 9);
        assert_eq!(mask.clone().shrunk(1), whole);
        assert_eq!(mask.beside(), having(size, |at| size.neighbours(at).any(|side| mask.contains(side))));
    }
}

#[test]
fn a_flood_reaches_what_is_joined_by_sides() {
    for mask in samples() {
        let size = mask.size();
        let start = Position::new(size.rows / 2, size.columns / 2);
        let inside = |&at: &Position| size.neighbours(at).filter(|&side| mask.contains(side));
        let reached = BTreeSet::from_iter(pathfinding::prelude::bfs_reach(start, inside));
        let expected = having(size, |at| mask.contains(start) && reached.contains(&at));
        assert_eq!(mask.clone().joined_to(start), expected);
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
            let cropped = mask.cropped(bounds);
            assert_eq!((cropped.count(), cropped.bounds()), (mask.count(), Some(bounds.size.area())));
        }
        let turned = mask.transformed(Transform::Clockwise);
        assert!(cells(&mask).iter().all(|&at| turned.contains(Transform::Clockwise.position(size, at))));
        assert_eq!(turned.transformed(Transform::Anticlockwise), mask);
    }
}

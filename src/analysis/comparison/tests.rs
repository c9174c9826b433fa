use super::*;
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, coin, map, noise, tile};
use crate::world::{Marker, Markers, Wealth};

fn compared(old: &Map, new: &Map) -> Comparison {
    Comparison::between(old, new, &Progress::default()).unwrap()
}

fn gains(comparison: &Comparison) -> Vec<(&str, i64)> {
    comparison.wealth.iter().map(|change| (change.kind.code(), change.gain)).collect()
}

fn marker(row: usize, column: usize, text: &str) -> Marker {
    Marker::new(Position::new(row, column), text)
}

#[test]
fn maps_of_any_two_sizes_are_compared_tile_by_tile_where_they_overlap() {
    for (old, new) in [((9, 70), (9, 70)), ((5, 130), (8, 66)), ((8, 3), (2, 200))] {
        let [old, new] = [(old, 1), (new, 2)]
            .map(|((rows, columns), seed)| noise(&classic(), Size::new(rows, columns), seed));
        let comparison = compared(&old, &new);
        let both = || old.size().positions().filter(|&at| new.size().contains(at));
        assert!(
            comparison.changed.positions_in(new.size().area()).eq(both().filter(|&at| old[at] != new[at]))
        );
        let [before, after] =
            [&old, &new].map(|map| both().map(|at| map.rules().wealth_of(map[at])).sum::<Wealth>());
        let gain = |kind| after.amount(kind) - before.amount(kind);
        assert_eq!(gains(&comparison), [("gold", gain(0)), ("food", gain(1))]);
        assert_eq!(comparison.caveats().count(), usize::from(old.size() != new.size()));
    }
}

#[test]
fn under_other_rules_codes_are_compared_and_each_kind_of_wealth_is_listed() {
    let comparison = compared(
        &map(&classic(), 2, &["hills luxury", "ocean"]),
        &map(&coin(), 2, &["hills luxury", "water"]),
    );
    assert_eq!(comparison.headline(), "1 of 2 tiles differs.");
    assert_eq!(gains(&comparison), [("coin", 5), ("food", -1), ("gold", -5)]);
}

#[test]
fn each_change_of_a_marker_is_one_sentence() {
    let tiles = noise(&classic(), Size::new(4, 4), 1);
    let with = |starts, labels| tiles.clone().with_markers(Markers { starts, labels, ..Markers::default() });
    let old = with(
        vec![marker(0, 0, "Red"), marker(1, 1, ""), marker(3, 3, "")],
        vec![marker(0, 1, "Cape"), marker(0, 2, "Bay"), marker(0, 3, "Ford"), marker(2, 2, "Gone")],
    );
    let new = with(
        vec![marker(0, 1, "Rose"), marker(1, 1, "")],
        vec![marker(3, 0, "New"), marker(0, 3, "Bridge"), marker(1, 2, "Bay"), marker(0, 1, "Cape")],
    );
    assert_eq!(
        Vec::from_iter(compared(&old, &new).markers.iter().map(MarkerChange::to_string)),
        [
            r#"Start 1 "Red" moves from row 1, column 1 to row 1, column 2 and is now "Rose"."#,
            "Start 3 is removed at row 4, column 4.",
            r#"The label "Bay" moves from row 1, column 3 to row 2, column 3."#,
            r#"The label "Ford" at row 1, column 4 is now "Bridge"."#,
            r#"The label "Gone" is removed at row 3, column 3."#,
            r#"The label "New" is added at row 4, column 1."#,
        ]
    );
}

#[test]
fn maps_of_unlike_size_are_lined_up() {
    let whole = noise(&classic(), Size::new(40, 50), 1);
    let piece = |rows: std::ops::Range<usize>, columns: std::ops::Range<usize>| {
        let start = marker(20 - rows.start, 20 - columns.start, "");
        let markers = Markers { starts: vec![start.clone()], labels: vec![start], ..Markers::default() };
        whole.cropped(Area::from_ranges(rows, columns)).with_markers(markers)
    };
    for (old, new, corner) in [
        (piece(1..39, 1..49), piece(0..40, 0..50), Cell::new(1, 1)),
        (piece(0..40, 0..50), piece(7..30, 3..41), Cell::new(-7, -3)),
        (piece(0..33, 9..50), piece(5..40, 2..44), Cell::new(-5, 7)),
    ] {
        let comparison = compared(&old, &new);
        assert_eq!((comparison.corner, comparison.changed.count(), comparison.markers), (corner, 0, vec![]));
    }
    let old = piece(2..40, 0..47);
    let new = Map::from_fn(classic(), whole.size(), |at| {
        if at.row == 9 { tile(&classic(), "ocean") } else { whole[at] }
    });
    let comparison = compared(&old, &new);
    let flooded = (0..47).filter(|&column| whole.row(9)[column] != new.row(9)[column]).count();
    assert_eq!((comparison.changed.count(), comparison.old_position(Position::new(9, 0)).row), (flooded, 7));
    assert_eq!(comparison.borders(), "2 rows added at the top and 3 columns added on the right");
}

//! Hexagons, diamonds and wrapping.

use super::*;
use crate::grid::{Position, Shape, Tiling, Wrap};
use crate::world::{Marker, Markers};

#[test]
fn every_grid_comes_back_with_a_start_on_each_tile() {
    let size = Size::new(4, 6);
    for (shape, first_shifted) in
        Shape::ALL.into_iter().flat_map(|shape| [(shape, false), (shape, shape != Shape::Square)])
    {
        let tiling = Tiling { shape, first_shifted, wrap: Wrap { x: true, y: first_shifted } };
        let starts = size.positions().map(|at| Marker::new(at, "")).collect();
        let map = noise(&classic(), size, 1).with_markers(Markers { starts, tiling, ..Markers::default() });
        assert_eq!(read_with(&exported(&map), &[classic()]), Ok((map, Report::default())));
    }
}

#[test]
fn layers_and_objects_lie_where_tiled_draws_them_on_hexagons() {
    let start = r#"<objectgroup><object type="start" x="40" y="20"/></objectgroup>"#;
    let ore = csv("Ore", "3,0").replace("<layer ", r#"<layer offsetx="24" offsety="8" "#);
    let text = file(&(csv("Ground", "1,1") + &ore + start));
    let (read, warnings) =
        warned(&text.replace(r#"orthogonal""#, r#"hexagonal" staggeraxis="x" hexsidelength="16""#));
    let (starts, tiling) =
        (vec![Marker::new(Position::new(0, 1), "")], Tiling::new(Shape::HexColumns, Wrap::default()));
    let expected = map(&classic(), 2, &["hills", "hills metals"]).with_markers(Markers {
        starts,
        tiling,
        ..Markers::default()
    });
    assert_eq!((read, warnings), (expected, vec![]));
}

#[test]
fn diamonds_in_staggered_columns_are_put_in_rows() {
    for (index, tiles) in [("odd", ["hills", "ocean"]), ("even", ["ocean", "hills"])] {
        let orientation = format!(r#"staggered" staggeraxis="x" staggerindex="{index}""#);
        let tiling = Tiling { shape: Shape::Diamond, first_shifted: index == "even", ..Tiling::default() };
        let read = imported(&file(&csv("Ground", "1,2")).replace(r#"orthogonal""#, &orientation));
        assert_eq!(read, map(&classic(), 1, &tiles).with_tiling(tiling));
    }
}

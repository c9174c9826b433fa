//! Lines, brushes and the lasso.

use super::*;

fn hills(shape: Shape, symmetry: Symmetry) -> Edit {
    Edit::Paint { shape, paint: Paint::Whole(tile(&classic(), "hills")), symmetry, limits: Limits::default() }
}

#[test]
fn a_line_steps_over_sides_by_the_shortest_way() {
    let mut chance = Chance::new(2);
    for tiling in tilings(Wrap::default()) {
        let topology = Topology::new(Size::new(41, 41), tiling);
        for _ in 0..60 {
            let [from, to] = [(); 2].map(|()| Position::new(chance.below(41), chance.below(41)));
            let line = Vec::from_iter(tiling.line(from.into(), to.into()));
            assert_eq!((line[0], line[line.len() - 1]), (from.into(), to.into()));
            assert_eq!(line.len(), topology.steps_between(from, to, false) + 1, "{tiling}");
            assert!(line.windows(2).all(|step| tiling.sides(step[0]).any(|side| side == step[1])));
        }
    }
}

#[test]
fn a_stroke_has_one_shape_on_any_line_and_over_the_seam() {
    let mut chance = Chance::new(3);
    for tiling in tilings(BOTH) {
        let blank = sea(Size::new(16, 16), tiling);
        for (width, tip) in (1..=6).flat_map(|width| [(width, Tip::Round), (width, Tip::Square)]) {
            let (brush, [here, there]) = (Brush { width, tip }, [(); 2].map(|()| any_cell(&mut chance)));
            let end = Cell::new(here.row + 2, here.column - 3);
            let first = made(&blank, &hills(Shape::Stroke { brush, from: here, to: end }, Symmetry::None));
            let stroke = Shape::Stroke { brush, from: there, to: tiling.carried(end, here, there) };
            let second = made(&blank, &hills(stroke, Symmetry::None));
            let carried =
                |at: Position| blank.topology().wrapped(tiling.carried(at.into(), here, there)).unwrap();
            assert!(
                first != blank && first.tiles().all(|(at, tile)| second[carried(at)] == tile),
                "{tiling} {brush:?}"
            );
        }
    }
}

#[test]
fn round_brushes_on_hexagons_are_rings() {
    for shape in [grid::Shape::HexColumns, grid::Shape::HexRows] {
        let (blank, at) = (sea(Size::new(8, 8), Tiling::new(shape, BOTH)), Cell::default());
        let touched = |width| {
            let touch = Shape::Stroke { brush: Brush { width, tip: Tip::Round }, from: at, to: at };
            changed_tiles(&blank, &made(&blank, &hills(touch, Symmetry::None))).count()
        };
        assert_eq!([1, 2, 3, 4, 5].map(touched), [1, 3, 7, 12, 19]);
    }
}

#[test]
fn a_lasso_takes_what_a_fill_from_outside_cannot_reach() {
    let mut chance = Chance::new(4);
    for tiling in tilings(BOTH) {
        let (blank, topology) = (sea(Size::new(20, 20), tiling), Topology::new(Size::new(20, 20), tiling));
        for _ in 0..10 {
            let Cell { row, column } = any_cell(&mut chance);
            let mut jog = |by: isize| by + chance.between(-2, 2) as isize;
            let path = [(-5, -5), (-5, 5), (5, 5), (5, -5)]
                .map(|(down, right)| Cell::new(row + jog(down), column + jog(right)));
            let line = |map: Map, side: usize| {
                let stroke =
                    Shape::Stroke { brush: Brush::default(), from: path[side], to: path[(side + 1) % 4] };
                made(&map, &hills(stroke, Symmetry::None))
            };
            let drawn = (0..4).fold(blank.clone(), line);
            let outside = topology.wrapped(Cell::new(row + 10, column + 10)).unwrap();
            let filled = made(&drawn, &hills(Shape::Region(outside), Symmetry::None));
            assert_eq!(
                lasso(&path, topology),
                changed_tiles(&drawn, &filled).inverted(),
                "{tiling} {path:?}"
            );
        }
    }
}

use super::{after, paint, resize};
use crate::base::Chance;
use crate::editor::{Anchor, Brush, Change, Document, Edit, Limits, Paint, Resize, Shape, Side, Tip};
use crate::generator::Symmetry;
use crate::grid::{Area, Position, Size};
use crate::world::fixtures::{classic, freeciv, tile};
use crate::world::{Map, TerrainId, Tile};

fn touch(width: usize, tip: Tip, row: usize, column: usize) -> Shape {
    let at = Position::new(row, column).into();
    Shape::Stroke { brush: Brush { width, tip }, from: at, to: at }
}

#[test]
fn brushes_have_their_width_and_tip_and_stop_at_the_edge() {
    for (shape, expected) in [
        (touch(1, Tip::Round, 2, 2), "..... ..... ..h.. ..... ....."),
        (touch(2, Tip::Round, 2, 2), "..... ..... ..hh. ..hh. ....."),
        (touch(3, Tip::Round, 2, 2), "..... ..h.. .hhh. ..h.. ....."),
        (touch(5, Tip::Round, 2, 2), ".hhh. hhhhh hhhhh hhhhh .hhh."),
        (touch(3, Tip::Square, 0, 4), "...hh ...hh ..... ..... ....."),
        (touch(3, Tip::Square, 5, 5), "..... ..... ..... ..... ....h"),
        (touch(1, Tip::Square, 2, 9), "..... ..... ..... ..... ....."),
        (touch(Brush::WIDEST, Tip::Round, 4, 0), "hhhhh hhhhh hhhhh hhhhh hhhhh"),
    ] {
        assert_eq!(after("..... ..... ..... ..... .....", &paint(shape, "hills")), expected, "{shape:?}");
    }
}

#[test]
fn a_fast_drag_leaves_no_gap() {
    let (mut chance, blank) =
        (Chance::new(2), Map::filled(classic(), Size::new(40, 40), Tile::new(TerrainId(0))));
    let tiles =
        |shape: Shape, map: &Map| shape.spans(map, None).iter().map(|span| span.columns.len()).sum::<usize>();
    for _ in 0..200 {
        let [from, to] = [(); 2].map(|()| Position::new(chance.below(40), chance.below(40)));
        let mut document = Document::new(blank.clone(), None);
        document.apply(&paint(
            Shape::Stroke { brush: Brush::default(), from: from.into(), to: to.into() },
            "hills",
        ));
        assert_eq!([document.map()[from], document.map()[to]], [tile(&classic(), "hills"); 2]);
        assert_eq!(
            tiles(Shape::Region(from), document.map()),
            blank.topology().steps_between(from, to, false) + 1
        );
    }
}

#[test]
fn a_fill_goes_round_corners_but_not_through_them() {
    let fill = paint(Shape::Region(Position::new(0, 0)), "ocean");
    assert_eq!(after(".h... .h.h. ...h. hhh.h", &fill), "ohooo ohoho oooho hhh.h");
}

#[test]
fn painting_is_mirrored() {
    let (shape, paint) =
        (Shape::Rectangle(Area::from_ranges(0..1, 0..2).into()), Paint::Terrain(TerrainId(2)));
    for (symmetry, expected) in [
        (Symmetry::LeftRight, "hh.hh ..... ....."),
        (Symmetry::TopBottom, "hh... ..... hh..."),
        (Symmetry::Rotate, "hh... ..... ...hh"),
        (Symmetry::BothMirrors, "hh.hh ..... hh.hh"),
    ] {
        assert_eq!(
            after("..... ..... .....", &Edit::Paint { shape, paint, symmetry, limits: Limits::default() }),
            expected
        );
    }
}

#[test]
fn a_paint_changes_only_its_own_part_of_a_tile() {
    let rules = classic();
    let resource = |code| rules.find_resource(code).unwrap();
    for (paint, expected) in [
        (Paint::Terrain(TerrainId(0)), "desert metals luxury"),
        (Paint::Add(resource("plants")), "hills plants metals luxury"),
        (Paint::Remove(resource("metals")), "hills luxury"),
        (Paint::RemoveAll, "hills"),
    ] {
        assert_eq!(paint.over(tile(&rules, "hills metals luxury"), &rules), tile(&rules, expected));
    }
}

#[test]
fn paint_makes_no_resource_that_the_rules_forbid_and_leaves_old_ones_alone() {
    let rules = freeciv();
    let add = |code| Paint::Add(rules.find_resource(code).unwrap());
    let terrain = |code| Paint::Terrain(rules.find_terrain(code).unwrap());
    for (old, paint, new) in [
        ("ocean", add("river"), "ocean"),
        ("desert", add("whales"), "desert"),
        ("ocean", add("whales"), "ocean whales"),
        ("mountains gold river", terrain("grassland"), "grassland river"),
        ("grassland river", terrain("ocean"), "ocean"),
        ("grassland gold", add("river"), "grassland gold river"),
        ("ocean", Paint::Whole(tile(&rules, "grassland gold")), "grassland"),
    ] {
        assert_eq!(paint.over(tile(&rules, old), &rules), tile(&rules, new), "{old} {paint:?}");
    }
    let whales = Change { added: tile(&rules, "ocean whales").resource_bits(), ..Change::default() };
    assert_eq!(whales.over(tile(&rules, "desert"), &rules), tile(&rules, "desert"));
}

#[test]
fn a_resize_keeps_the_tiles_at_its_anchor() {
    for (side, expected) in [(Side::Start, "g..oo"), (Side::Middle, "o.h.o"), (Side::End, "oo..m")] {
        assert_eq!(after("g.. .h. ..m", &Edit::Resize(resize(1, 5, side))), expected);
    }
    assert!(Resize::new(Size::new(9000, 9000), Anchor::default(), Tile::new(TerrainId(0))).is_err());
}

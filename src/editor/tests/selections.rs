//! Choosing tiles, and the tools that keep to them.

use super::{after, drawn, flip, select};
use crate::editor::{
    Brush, Combine, Edit, Ground, Limits, Paint, Part, Selection, Shape, Share, Wand, lasso,
};
use crate::generator::Symmetry;
use crate::grid::{Area, Cell, Mask, Position, Size, Tiling, Topology, Transform};
use crate::world::TerrainId;

fn shown(mask: &Mask) -> String {
    let sign = |row, column| if mask.contains(Position::new(row, column)) { '#' } else { '.' };
    let Size { rows, columns } = mask.size();
    Vec::from_iter((0..rows).map(|row| String::from_iter((0..columns).map(|column| sign(row, column)))))
        .join(" ")
}

fn hills(shape: Shape, symmetry: Symmetry, limits: Limits) -> Edit {
    Edit::Paint { shape, paint: Paint::Terrain(TerrainId(2)), symmetry, limits }
}

fn inside(picture: &str) -> Limits {
    Limits { selection: Some(select(picture)), ..Limits::default() }
}

#[test]
fn a_wand_takes_one_terrain_or_a_land_mass() {
    let map = drawn("ggho ohoo oogg");
    let reach = |wand: Wand, row, column| {
        shown(&wand.reach(&map, Position::new(row, column), Mask::full(map.size())))
    };
    assert_eq!(reach(Wand::Terrain, 0, 0), "##.. .... ....");
    assert_eq!(reach(Wand::LandMass, 0, 0), "###. .#.. ....");
    assert_eq!(reach(Wand::LandMass, 2, 0), ".... #... ##..");
}

#[test]
fn a_lasso_takes_its_path_and_all_inside_even_from_off_the_map() {
    let round = |corners: &[(isize, isize)]| {
        let path = Vec::from_iter(corners.iter().map(|&(row, column)| Cell::new(row, column)));
        shown(&lasso(&path, Topology::new(Size::new(5, 5), Tiling::default())))
    };
    let square = [(0, 1), (0, 4), (3, 4), (3, 1)];
    assert_eq!(round(&square), ".#### .#### .#### .#### .....");
    assert_eq!(round(&[square, square].concat()), round(&square), "twice round");
    assert_eq!(round(&[(-9, -9), (-9, 2), (9, 2), (9, -9)]), "###.. ###.. ###.. ###.. ###..");
    assert_eq!(
        round(&[(0, 0), (0, 4), (4, 4), (4, 3), (1, 3), (1, 1), (4, 1), (4, 0)]),
        "##### ##### ##.## ##.## ##.##"
    );
    assert_eq!(round(&[(2, 2)]), "..... ..... ..#.. ..... .....");
    assert_eq!(round(&[(-1, 0), (-1, 4), (-5, 2)]), "..... ..... ..... ..... .....");
}

#[test]
fn tiles_replace_join_or_leave_a_selection() {
    let (old, new) = (select("##."), select(".##").mask().clone());
    let result =
        |combine: Combine, old| combine.of(old, new.clone()).map(|selection| shown(selection.mask()));
    let results = [Combine::Replace, Combine::Add, Combine::Subtract]
        .map(|combine| result(combine, Some(&old)).unwrap());
    assert_eq!(results, [".##", "###", "#.."]);
    assert_eq!(
        [result(Combine::Subtract, None), result(Combine::Subtract, Some(&select("..#")))],
        [None, None]
    );
}

#[test]
fn every_tool_and_its_twin_stay_inside_the_selection() {
    let stroke = Shape::Stroke { brush: Brush::default(), from: Cell::new(0, 0), to: Cell::new(0, 1) };
    assert_eq!(after("....", &hills(stroke, Symmetry::LeftRight, inside("#.#."))), "h.h.");
    assert_eq!(after("... ...", &hills(Shape::Everything, Symmetry::None, inside("#.. .##"))), "h.. .hh");
    let fill = Shape::Region(Position::default());
    assert_eq!(
        after("....", &hills(fill, Symmetry::None, inside("##.#"))),
        "hh..",
        "it does not cross the gap"
    );
    assert_eq!(after("....", &hills(fill, Symmetry::None, inside(".###"))), "....");
    assert!(
        hills(fill, Symmetry::None, inside("##"))
            .refusal(&super::drawn("...."))
            .unwrap()
            .contains("changed size")
    );
}

#[test]
fn paint_may_hold_only_on_land_or_only_on_water() {
    let on = |ground| {
        after("gomo", &hills(Shape::Everything, Symmetry::None, Limits { ground, ..Limits::default() }))
    };
    assert_eq!([Ground::Land, Ground::Water].map(on), ["hoho", "ghmh"]);
}

#[test]
fn a_scatter_paints_about_its_share_and_alike_in_every_twin() {
    let blank = vec![".".repeat(60); 60].join(" ");
    let scattered = |symmetry, seed| {
        let scatter = Share::new(20.0, seed).unwrap();
        after(&blank, &hills(Shape::Everything, symmetry, Limits { scatter, ..Limits::default() }))
    };
    let once = scattered(Symmetry::None, 0);
    assert!((640..800).contains(&once.matches('h').count()) && once != scattered(Symmetry::None, 1));
    for symmetry in [Symmetry::BothMirrors, Symmetry::QuarterTurns] {
        let picture = scattered(symmetry, 0);
        assert_eq!(after(&picture, &Edit::Symmetrise(symmetry, Part::TopLeft)), picture);
    }
}

#[test]
fn a_flipped_shape_changes_places_with_its_image_and_leaves_the_rest() {
    assert_eq!(after(".gh .mo ...", &flip(".## .## ...", Transform::LeftRight)), ".hg .om ...");
    assert_eq!(after(".gh .mo ...", &flip(".## .## ...", Transform::TopBottom)), ".mo .gh ...");
    assert_eq!(after("ghhg mo.o", &flip("#### #...", Transform::LeftRight)), "ghhg oo.m");
}

#[test]
fn a_square_piece_turns_within_its_own_tiles() {
    assert_eq!(after(".gh .mo ...", &flip(".## .## ...", Transform::Clockwise)), ".mg .oh ...");
    assert_eq!(after("... ghm ...", &flip("... ### ...", Transform::Anticlockwise)), ".m. .h. .g.");
}

#[test]
fn from_afar_a_lone_tile_shows_as_a_block() {
    let lone =
        Selection::new(Mask::of_area(Size::new(700, 700), Area::from_ranges(699..700, 13..14))).unwrap();
    let (bounds, inside) = lone.in_blocks(5);
    assert_eq!(bounds, Area::from_ranges(696..704, 8..16));
    assert_eq!([8, 15, 16].map(|column| inside(Position::new(696, column))), [true, true, false]);
}

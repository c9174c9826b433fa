//! Choosing tiles, and the tools that keep to them.

use super::{after, drawn, select};
use crate::base::Chance;
use crate::editor::{
    Brush, Combine, Edit, Flip, Ground, Limits, Outline, Paint, Selection, Shape, Share, UnboundedPosition,
    Wand, lasso,
};
use crate::generator::Symmetry;
use crate::grid::{Area, Mask, Position, Size};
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
        let path = Vec::from_iter(corners.iter().copied().map(UnboundedPosition::new));
        shown(&lasso(&path, Size::new(5, 5)))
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
    let stroke =
        Shape::Stroke { brush: Brush::default(), from: Position::new(0, 0), to: Position::new(0, 1) };
    assert_eq!(after("....", &hills(stroke, Symmetry::LeftRight, inside("#.#."))), "h.h.");
    assert_eq!(after("... ...", &hills(Shape::Everything, Symmetry::None, inside("#.. .##"))), "h.. .hh");
    let fill = Shape::Region(Position::default());
    assert_eq!(
        after("....", &hills(fill, Symmetry::None, inside("##.#"))),
        "hh..",
        "it does not cross the gap"
    );
    assert_eq!(after("....", &hills(fill, Symmetry::None, inside(".###"))), "....");
    assert_eq!(after("....", &hills(fill, Symmetry::None, inside("##"))), "....", "of a map since resized");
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
        assert_eq!(after(&picture, &Edit::Symmetrise(symmetry)), picture);
    }
}

#[test]
fn a_flipped_shape_changes_places_with_its_image_and_leaves_the_rest() {
    let flip = |picture, flip| Edit::Flip { selection: select(picture), flip };
    assert_eq!(after(".gh .mo ...", &flip(".## .## ...", Flip::LeftRight)), ".hg .om ...");
    assert_eq!(after(".gh .mo ...", &flip(".## .## ...", Flip::TopBottom)), ".mo .gh ...");
    assert_eq!(after("ghhg mo.o", &flip("#### #...", Flip::LeftRight)), "ghhg oo.m");
    assert_eq!(shown(&Flip::LeftRight.of_selection(&select(".### .#.."))), ".### ...#");
}

#[test]
fn an_outline_has_each_edge_once() {
    let selection = select("##. #.# ###");
    let Outline { inside, edges } = selection.outline(Size::new(3, 3).area(), 1);
    assert_eq!(inside.iter().map(|area| area.size.cells()).sum::<usize>(), 7);
    assert_eq!(edges.iter().map(|edge| edge.size.rows + edge.size.columns).sum::<usize>(), 16);
}

#[test]
fn an_outline_is_no_larger_than_what_is_seen_and_still_shows_a_lone_tile() {
    let (size, mut chance) = (Size::new(700, 700), Chance::new(1));
    let mut speckles = Mask::full(size);
    speckles.thin(|| chance.happens(0.3));
    let speckles = Selection::new(speckles).unwrap();
    assert!(speckles.outline(Area::from_ranges(300..310, 300..310), 1).edges.len() < 2 * 13 * 13);
    assert!((1..=Outline::MOST_EDGES).contains(&speckles.outline(size.area(), 1).edges.len()));

    let lone = Selection::new(Mask::of_area(size, Area::from_ranges(699..700, 13..14))).unwrap();
    assert_eq!(lone.outline(size.area(), 5).inside, [Area::from_ranges(696..700, 8..16)]);
}

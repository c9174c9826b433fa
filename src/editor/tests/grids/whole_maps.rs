//! Turning, shifting, mirroring and redrawing a whole map.

use super::*;

#[test]
fn every_flip_and_turn_keeps_each_neighbour() {
    for (tiling, (rows, columns)) in
        wraps().into_iter().flat_map(tilings).zip([(4, 6), (5, 6), (4, 5)].into_iter().cycle())
    {
        let map = numbered(Size::new(rows, columns), tiling);
        for transform in TRANSFORMS {
            let edit = Edit::Transform(transform);
            if tiling.shape == grid::Shape::Diamond && transform.is_quarter_turn() {
                assert!(edit.refusal(&map).unwrap().contains("diamonds"));
                continue;
            }
            let turned = made(&map, &edit);
            assert_eq!(neighbours(&turned, |_| true), neighbours(&map, |_| true), "{tiling} {transform:?}");
            assert_eq!(made(&turned, &Edit::Transform(transform.inverse())), map);
        }
    }
}

#[test]
fn shifts_crops_and_resizes_keep_the_neighbours_that_stay() {
    let mut chance = Chance::new(1);
    for tiling in wraps().into_iter().flat_map(tilings) {
        let map = numbered(Size::new(6, 8), tiling);
        for _ in 0..8 {
            let shift = Shift { rows: chance.between(-3, 3), columns: chance.between(-5, 5) };
            let corner = Position::new(chance.below(4), chance.below(4));
            let crop = Block { corner: corner.into(), size: Size::new(3, 5) };
            let anchor = Anchor { rows: Side::Middle, columns: Side::Middle };
            let resize = Resize::new(Size::new(8, 10), anchor, tile(&classic(), "ocean")).unwrap();
            for edit in [Edit::Shift(shift), Edit::Crop(crop), Edit::Resize(resize)] {
                let after = made(&map, &edit);
                let (kept, new) = (census(&after), neighbours(&after, is_land));
                let old = neighbours(&map, |tile| kept.contains_key(&number(tile)));
                // A border parts the tiles at the seam.
                let is_parted = matches!(edit, Edit::Resize(_)) && tiling.wrap != Wrap::default();
                assert!(if is_parted { new.is_subset(&old) } else { new == old }, "{tiling} {edit:?}");
            }
            if tiling.wrap == BOTH {
                let back = Shift { rows: 60 - shift.rows, columns: -shift.columns };
                assert_eq!(made(&made(&map, &Edit::Shift(shift)), &Edit::Shift(back)), map);
            }
        }
    }
}

#[test]
fn a_symmetry_is_refused_or_gives_twins_the_same_neighbours_from_either_part() {
    use clap::ValueEnum as _;
    for (tiling, side) in tilings(Wrap::default()).flat_map(|tiling| [(tiling, 6), (tiling, 7)]) {
        let map = numbered(Size::new(side, side), tiling);
        for &symmetry in &Symmetry::value_variants()[1..] {
            let mut results = Vec::new();
            for edit in Part::choices(symmetry).iter().map(|&part| Edit::Symmetrise(symmetry, part)) {
                assert_eq!(edit.refusal(&map).is_none(), symmetry.fits(map.topology()));
                if edit.refusal(&map).is_none() {
                    let after = made(&map, &edit);
                    let sides =
                        |at| BTreeSet::from_iter(after.topology().sides(at).map(|side| number(after[side])));
                    let is_alike = |at| symmetry.twins(map.size(), at).all(|twin| sides(twin) == sides(at));
                    assert!(
                        map.size().positions().all(is_alike) && !results.contains(&after),
                        "{tiling} {edit:?}"
                    );
                    results.push(after);
                }
            }
        }
    }
}

#[test]
fn twins_stay_twins_under_a_change_by_a_share_but_a_blank_map_gets_no_pattern() {
    let change = Change { added: 1, ..Change::default() };
    let scatter = Edit::Bulk(Bulk { share: Share::new(25.0, 1).unwrap(), change, ..Bulk::default() });
    for symmetry in [Symmetry::LeftRight, Symmetry::Rotate, Symmetry::BothMirrors, Symmetry::QuarterTurns] {
        let part = Part::choices(symmetry)[0];
        let map = made(&noise(&classic(), Size::new(12, 12), 1), &Edit::Symmetrise(symmetry, part));
        let after = made(&map, &scatter);
        assert!(after != map && Symmetry::of(&after) == symmetry, "{symmetry}");
    }
    let blank = sea(Size::new(12, 12), Tiling::default());
    let after = made(&blank, &scatter);
    assert_eq!((Symmetry::of(&after), changed_tiles(&blank, &after).count()), (Symmetry::None, 36));
}

/// A round island of about 200 tiles with lone mines, and lone rocks and starts.
fn round_island(tiling: Tiling) -> Map {
    let (layout, pitch) = (tiling.layout(), tiling.layout().pitch());
    let size = Size::new((12.0 / pitch.y) as usize * 2, (18.0 / pitch.x) as usize * 2);
    let line = |at: Position| match (layout.centre(at) - layout.extent(size) * 0.5).length() {
        ..8.0 if at.row.is_multiple_of(3) && at.column.is_multiple_of(3) => "grassland metals",
        ..8.0 => "grassland",
        _ if at.row == 2 && at.column % 5 == 1 => "hills",
        _ => "ocean",
    };
    let starts = vec![Marker::new(Position::new(2, 1), "Ann"), Marker::new(Position::new(2, 6), "Bo")];
    let map = Map::from_fn(classic(), size, |at| tile(&classic(), line(at)));
    map.with_markers(Markers { starts, tiling, ..Markers::default() })
}

#[test]
fn a_redrawn_map_or_piece_is_as_round_and_loses_no_mine_rock_or_start() {
    let count = |map: &Map, line| map.tiles().filter(|&(_, other)| other == tile(&classic(), line)).count();
    let width_over_height = |map: &Map| {
        let grass =
            map.tiles().filter(|(_, other)| other.terrain() == tile(&classic(), "grassland").terrain());
        let centres = Vec::from_iter(grass.map(|(at, _)| map.topology().tiling().layout().centre(at)));
        let mean = centres.iter().fold(grid::Point::default(), |sum, &centre| sum + centre)
            * (1.0 / centres.len() as f64);
        let spread =
            |along: fn(grid::Point) -> f64| centres.iter().map(|&it| along(it - mean).powi(2)).sum::<f64>();
        (spread(|point| point.x) / spread(|point| point.y)).sqrt()
    };
    for (old, shape) in grid::Shape::ALL.into_iter().flat_map(|old| grid::Shape::ALL.map(|new| (old, new))) {
        let map = round_island(Tiling::new(old, Wrap::default()));
        let redrawn = made(&map, &Edit::Properties(Properties { shape, wrap: BOTH, ..Properties::of(&map) }));
        assert_eq!(redrawn.topology().tiling(), Tiling::new(shape, BOTH));
        assert!(
            redrawn.markers().starts.iter().all(|start| redrawn[start.position] == tile(&classic(), "hills"))
        );
        let clip = Clip::copy(&map, &Selection::new(Mask::full(map.size())).unwrap()).unwrap();
        let paste = Edit::Paste { clip, centre: Cell::new(25, 25), symmetry: Symmetry::None };
        for after in [redrawn, made(&sea(Size::new(50, 50), Tiling::new(shape, Wrap::default())), &paste)] {
            // Each shore may move by half a tile. Tiles copied as they are would be 13% out.
            assert!((0.91..1.09).contains(&width_over_height(&after)), "{old:?} to {shape:?}");
            assert_eq!(count(&after, "grassland metals"), count(&map, "grassland metals"));
            assert!(count(&after, "hills") >= count(&map, "hills"));
            assert!(
                count(&after, "grassland").abs_diff(count(&map, "grassland")) < 25,
                "{old:?} to {shape:?}"
            );
        }
    }
}

#[test]
fn comments_go_round_the_seam_and_onto_another_grid_with_their_tiles() {
    let file = "2 4\n#@grid hex-columns wrapx\n#@start 1 4\nhills # a\nocean\nocean\nDESERT # b\n\
                # south\nocean\nocean\n# on c\nmountain # c\nocean\n";
    let mut document = open(file);
    document.apply(&Edit::Shift(Shift { rows: 0, columns: 1 }));
    let shifted = "2 4\n#@grid hex-columns first-shifted wrapx\n#@start 1 1\nDESERT # b\nhills # a\nocean\nocean\n\
                   # south\nocean\nocean\nocean\n# on c\nmountain # c\n";
    assert_eq!(text(&document), shifted);
    document.undo();
    assert_eq!(text(&document), file);
    for shape in [grid::Shape::Diamond, grid::Shape::Square, grid::Shape::HexRows] {
        document.apply(&Edit::Properties(Properties { shape, ..Properties::of(document.map()) }));
        let file = text(&document);
        assert!(["# a", "# b", "# c", "# south", "# on c"].iter().all(|note| file.contains(note)), "{file}");
        assert_eq!(open(&file).map(), document.map());
    }
}

#[test]
fn an_odd_number_of_shifted_lines_is_not_made_to_wrap() {
    let map = sea(Size::new(4, 5), Tiling::new(grid::Shape::HexColumns, Wrap::default()));
    let wrapping = Edit::Properties(Properties { wrap: BOTH, ..Properties::of(&map) });
    assert!(wrapping.refusal(&map).unwrap().contains("even number of columns"));
    let map = sea(Size::new(4, 6), Tiling::new(grid::Shape::HexRows, BOTH));
    assert!(Edit::Resize(resize(5, 6, Side::Start)).refusal(&map).unwrap().contains("even number of rows"));
}

#[test]
fn land_is_centred_also_when_it_lies_over_the_seam() {
    let centring = |picture, wrap| {
        Shift::centring_land(&drawn(picture).with_tiling(Tiling::new(grid::Shape::Square, wrap)))
    };
    assert_eq!(centring("hoooooh ooooooo ooooooo", Wrap::default()), Shift { rows: 1, columns: 0 });
    assert_eq!(centring("hoooohh", BOTH), Shift { rows: 0, columns: -3 });
    assert_eq!(centring("hhhhhhh hoooohh", Wrap { x: true, y: false }).columns, -3, "past an ice cap");
    assert_eq!(centring("oooo", BOTH), Shift::default());
}

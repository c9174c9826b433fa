//! What must hold on every grid, with and without seams.

use std::collections::{BTreeMap, BTreeSet};

use super::{TRANSFORMS, open, text};
use crate::base::{Chance, Progress};
use crate::editor::{
    Anchor, Brush, Bulk, Change, Clip, Document, Edit, Limits, Move, Movement, Paint, Part, Properties,
    Resize, Selection, Shape, Share, Shift, Side, Tip, changed_tiles, lasso,
};
use crate::generator::Symmetry;
use crate::grid::{self, Block, Cell, Mask, Position, Size, Tiling, Topology, Wrap};
use crate::world::fixtures::{classic, noise, tile};
use crate::world::{Map, Marker, Markers, TerrainId, Tile};

const BOTH: Wrap = Wrap { x: true, y: true };

/// Every shape, with either set of lines shifted.
fn tilings(wrap: Wrap) -> impl Iterator<Item = Tiling> {
    Tiling::all().filter(move |tiling| tiling.wrap == wrap)
}

fn wraps() -> [Wrap; 4] {
    [Wrap::default(), Wrap { x: true, y: false }, Wrap { x: false, y: true }, BOTH]
}

/// A map of at most 256 tiles, of which no two are alike.
fn numbered(size: Size, tiling: Tiling) -> Map {
    let tile = |index: usize| Tile::from_parts(TerrainId((index % 4) as u8), index as u32 / 4);
    Map::from_fn(classic(), size, |at| tile(size.index(at))).with_tiling(tiling.fitted(size))
}

fn sea(size: Size, tiling: Tiling) -> Map {
    Map::filled(classic(), size, tile(&classic(), "ocean")).with_tiling(tiling)
}

fn is_land(tile: Tile) -> bool {
    !classic().terrain_of(tile).is_water()
}

fn made(map: &Map, edit: &Edit) -> Map {
    let mut document = Document::new(map.clone(), None);
    document.apply(edit);
    document.map().clone()
}

fn number(tile: Tile) -> (TerrainId, u32) {
    (tile.terrain(), tile.resource_bits())
}

type Pairs = BTreeSet<[(TerrainId, u32); 2]>;

/// The pairs of tiles that share an edge, among those that `count`.
fn neighbours(map: &Map, counts: impl Fn(Tile) -> bool) -> Pairs {
    let sides =
        map.tiles().flat_map(|(at, tile)| map.topology().sides(at).map(move |side| [tile, map[side]]));
    sides.filter(|pair| pair.iter().all(|&tile| counts(tile))).map(|pair| pair.map(number)).collect()
}

fn census(map: &Map) -> BTreeMap<(TerrainId, u32), usize> {
    let mut counts = BTreeMap::new();
    map.tiles().for_each(|(_, tile)| *counts.entry(number(tile)).or_default() += 1);
    counts
}

fn any_cell(chance: &mut Chance) -> Cell {
    Cell::new(chance.between(-20, 20) as isize, chance.between(-20, 20) as isize)
}

/// A ragged piece of a few tiles round `centre`.
fn piece(topology: Topology, centre: Position, chance: &mut Chance) -> Selection {
    let mut mask = Mask::empty(topology.size());
    for at in topology.within(centre, 2).filter(|&at| at == centre || chance.happens(0.6)) {
        mask.insert(at.row, at.column..at.column + 1);
    }
    Selection::new(mask).unwrap()
}

fn hills(shape: Shape, symmetry: Symmetry) -> Edit {
    Edit::Paint { shape, paint: Paint::Whole(tile(&classic(), "hills")), symmetry, limits: Limits::default() }
}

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

#[test]
fn a_piece_keeps_its_shape_when_copied_over_a_seam_turned_and_pasted_over_another() {
    let mut chance = Chance::new(5);
    for tiling in tilings(BOTH) {
        let (map, blank) = (numbered(Size::new(16, 16), tiling), sea(Size::new(16, 16), tiling));
        for transform in TRANSFORMS.into_iter().map(Some).chain([None]) {
            let selection =
                piece(map.topology(), Position::new(chance.below(2), 15 - chance.below(2)), &mut chance);
            let tiles = BTreeSet::from_iter(selection.positions().map(|at| number(map[at])));
            let clip = Clip::copy(&map, &selection).unwrap();
            let clip = transform.map_or(clip.clone(), |transform| clip.transformed(transform));
            let clip = Clip::from_text(&clip.to_text().unwrap(), &[classic()]).unwrap();
            let pasted =
                made(&blank, &Edit::Paste { clip, centre: any_cell(&mut chance), symmetry: Symmetry::None });
            assert_eq!(changed_tiles(&blank, &pasted).count(), tiles.len(), "{tiling} {transform:?}");
            assert_eq!(neighbours(&pasted, is_land), neighbours(&map, |tile| tiles.contains(&number(tile))));
        }
    }
}

#[test]
fn a_whole_world_is_pasted_onto_any_line_without_a_gap() {
    for tiling in tilings(BOTH) {
        let (map, blank) = (numbered(Size::new(6, 8), tiling), sea(Size::new(6, 8), tiling));
        let clip = Clip::copy(&map, &Selection::new(Mask::full(map.size())).unwrap()).unwrap();
        for centre in [Cell::new(0, 0), Cell::new(1, 1)] {
            let pasted = made(&blank, &Edit::Paste { clip: clip.clone(), centre, symmetry: Symmetry::None });
            assert_eq!(neighbours(&pasted, |_| true), neighbours(&map, |_| true), "{tiling}");
        }
    }
}

#[test]
fn moved_tiles_keep_their_shape_and_markers_and_no_tile_is_lost() {
    let mut chance = Chance::new(6);
    for tiling in tilings(BOTH) {
        let map = numbered(Size::new(16, 16), tiling);
        let starts = Vec::from_iter(map.size().positions().step_by(3).map(|at| Marker::new(at, "")));
        let map = map.with_markers(Markers { starts, tiling, ..Markers::default() });
        let under_starts =
            |map: &Map| Vec::from_iter(map.markers().starts.iter().map(|start| map[start.position]));
        let from = any_cell(&mut chance);
        let nudge = Movement::Carry { from, to: Cell::new(from.row + 1, from.column - 1) };
        for movement in TRANSFORMS.map(Movement::InPlace).into_iter().chain([nudge]) {
            let selection =
                piece(map.topology(), Position::new(chance.below(3), chance.below(3)), &mut chance);
            let tiles = BTreeSet::from_iter(selection.positions().map(|at| number(map[at])));
            let is_moved = |tile| tiles.contains(&number(tile));
            let mut document = Document::new(map.clone(), None);
            document.apply(&Edit::Move(Move { selection: selection.clone(), movement }));
            let (after, landed) = (document.map().clone(), document.take_selection().unwrap());
            assert_eq!(neighbours(&after, is_moved), neighbours(&map, is_moved), "{tiling} {movement:?}");
            assert!(landed.count() == tiles.len() && landed.positions().all(|at| is_moved(after[at])));
            assert_eq!((census(&after), under_starts(&after)), (census(&map), under_starts(&map)));
            document.undo();
            assert_eq!((document.take_selection(), document.map()), (Some(selection), &map));
        }
    }
}

#[test]
fn two_flips_or_a_full_circle_of_turns_bring_a_piece_back_to_its_place() {
    let mut chance = Chance::new(7);
    for tiling in tilings(BOTH) {
        let map = numbered(Size::new(16, 16), tiling);
        let circle = tiling.layout().corners().len();
        for transform in TRANSFORMS.into_iter().cycle().take(15) {
            let first = piece(map.topology(), Position::new(chance.below(16), chance.below(16)), &mut chance);
            let (mut document, mut selection) = (Document::new(map.clone(), None), first.clone());
            for _ in 0..if transform.is_quarter_turn() { circle } else { 2 } {
                document.apply(&Edit::Move(Move { selection, movement: Movement::InPlace(transform) }));
                selection = document.take_selection().unwrap();
            }
            assert!(first.positions().all(|at| document.map()[at] == map[at]), "{tiling} {transform:?}");
        }
    }
}

#[test]
fn a_move_off_the_map_is_refused() {
    let mut document = open("1 3\nhills\ndesert\nocean\n");
    let selection = super::select("##.");
    let movement = Movement::Carry { from: Cell::new(0, 0), to: Cell::new(0, 2) };
    let refusal = document.make(&Edit::Move(Move { selection, movement }), &Progress::default()).unwrap_err();
    assert!(refusal.to_string().contains("fall off the map") && !document.is_modified());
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
    assert!(
        Edit::Resize(super::resize(5, 6, Side::Start)).refusal(&map).unwrap().contains("even number of rows")
    );
}

#[test]
fn land_is_centred_also_when_it_lies_over_the_seam() {
    let centring = |picture, wrap| {
        Shift::centring_land(&super::drawn(picture).with_tiling(Tiling::new(grid::Shape::Square, wrap)))
    };
    assert_eq!(centring("hoooooh ooooooo ooooooo", Wrap::default()), Shift { rows: 1, columns: 0 });
    assert_eq!(centring("hoooohh", BOTH), Shift { rows: 0, columns: -3 });
    assert_eq!(centring("hhhhhhh hoooohh", Wrap { x: true, y: false }).columns, -3, "past an ice cap");
    assert_eq!(centring("oooo", BOTH), Shift::default());
}

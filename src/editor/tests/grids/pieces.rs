//! Copying, pasting and moving tiles.

use super::*;

/// A ragged piece of a few tiles round `centre`.
fn piece(topology: Topology, centre: Position, chance: &mut Chance) -> Selection {
    let mut mask = Mask::empty(topology.size());
    for at in topology.within(centre, 2).filter(|&at| at == centre || chance.happens(0.6)) {
        mask.insert(at.row, at.column..at.column + 1);
    }
    Selection::new(mask).unwrap()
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
    let selection = select("##.");
    let movement = Movement::Carry { from: Cell::new(0, 0), to: Cell::new(0, 2) };
    let refusal = document.make(&Edit::Move(Move { selection, movement }), &Progress::default()).unwrap_err();
    assert!(refusal.to_string().contains("fall off the map") && !document.is_modified());
}

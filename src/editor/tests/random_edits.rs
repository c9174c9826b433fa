//! Every kind of edit, at random, on a file with comments and markers.

use std::collections::BTreeSet;

use super::{TRANSFORMS, bytes, open, text};
use crate::analysis::Query;
use crate::base::{Chance, Config, Progress};
use crate::editor::{
    Anchor, Brush, Bulk, Change, Clip, Document, Edit, Flooding, Ground, Limits, MarkerEdit, MarkerKind,
    Move, Movement, Paint, Part, Properties, Resize, Selection, Shape, Share, Shift, Side, Tip, Wand,
    changed_tiles, lasso,
};
use crate::generator::{Dressing, Layers, Symmetry, dress};
use crate::grid::{self, Area, Block, Cell, Mask, Position, Size, Wrap};
use crate::world::fixtures::{classic, coin, noise};
use crate::world::{CodeTable, Map, Marker, ResourceId, TerrainId, Tile};

const MIRRORS: [Symmetry; 5] = [
    Symmetry::LeftRight,
    Symmetry::TopBottom,
    Symmetry::Rotate,
    Symmetry::BothMirrors,
    Symmetry::QuarterTurns,
];

#[test]
fn a_thousand_random_edits_undo_to_the_original_bytes_and_redo() {
    let original = untidy_file();
    let (mut document, mut chance) = (open(&original), Chance::new(4));
    let mut states = vec![(document.map().clone(), bytes(&document))];
    let mut kinds = BTreeSet::new();
    for round in 0..1000 {
        if round % 50 == 49 {
            states.extend(dress_under_other_rules(&mut document, &mut Chance::new(round)));
        }
        let earlier = states.iter().rev().skip(3).find(|(map, _)| *map.rules() == classic());
        let edit = random_edit(document.map(), &earlier.unwrap_or(&states[0]).0, &mut chance);
        let (revision, before) = (document.revision(), states.last().unwrap());
        let refusal = document.make(&edit, &Progress::default()).err();
        assert!(refusal.is_none() || document.revision() == revision);
        if document.revision() != revision {
            let after = (document.map().clone(), bytes(&document));
            assert_eq!(open(&after.1).map(), document.map(), "{edit:?}");
            check(&edit, before, &after);
            kinds.insert(edit.name());
            states.push(after);
        }
    }
    assert!(states.len() > 400, "only {} edits changed anything", states.len());
    assert_eq!(kinds.len(), 16, "{kinds:?}");
    for state in states.iter().rev().skip(1) {
        document.undo();
        assert_eq!(&(document.map().clone(), bytes(&document)), state);
    }
    assert_eq!((text(&document), document.is_modified(), document.undoable()), (original, false, None));
    for state in &states[1..] {
        document.redo();
        assert_eq!(&(document.map().clone(), bytes(&document)), state);
    }
}

/// Moves to other rules, dresses a selection, and moves back. Gives the state after each step.
fn dress_under_other_rules(document: &mut Document, chance: &mut Chance) -> Vec<(Map, Vec<u8>)> {
    let comments = |document: &Document| bytes(document).iter().filter(|&&byte| byte == b'#').count();
    let (before, mut states) = ((comments(document), document.map().markers().clone()), Vec::new());
    for rules in [Some(coin()), None, Some(classic())] {
        let (map, revision) = (document.map().clone(), document.revision());
        if let Some(rules) = rules {
            document.move_to_rules(CodeTable::new(&map, &rules).applied_to(&map).unwrap());
        } else {
            let (selection, layers) =
                (random_selection(&map, chance), any(chance, [Layers::Land, Layers::Resources]));
            let dressing =
                Dressing { within: Some(selection.mask()), ..Dressing::new(layers, chance.bits()) };
            let dressed = dress(&map, dressing, &Config::default(), &Progress::default()).unwrap();
            assert!(map.tiles().all(|(at, tile)| selection.mask().contains(at) || dressed[at] == tile));
            document.replace("dressing", dressed, Anchor::default());
        }
        assert_eq!((comments(document), document.map().markers().clone()), before);
        states.extend((document.revision() != revision).then(|| (document.map().clone(), bytes(document))));
    }
    states
}

fn untidy_file() -> String {
    let strict = text(&Document::unsaved(noise(&classic(), Size::new(9, 12), 1)));
    let untidy = |(number, line): (usize, &str)| match number % 4 {
        0 => format!("  {} # n\u{e3}o {number}\r\n", line.to_uppercase()),
        1 => format!("{},\n\n", line.replace(' ', ",")),
        2 => format!("# above {number}\r{line}\r"),
        _ => format!("{line}\n"),
    };
    let lines = String::from_iter(strict.lines().enumerate().map(untidy));
    format!("\u{feff}Title\n{lines}#@start 5 5\n#@start 4 7 Ann\n# end")
}

/// What must hold of any edit, between two maps and their files.
fn check(edit: &Edit, (before, old_file): &(Map, Vec<u8>), (after, new_file): &(Map, Vec<u8>)) {
    if !matches!(edit, Edit::Resize(_) | Edit::Shift(_) | Edit::Properties(_) | Edit::Marker(_)) {
        let comments = |file: &[u8]| file.iter().filter(|&&byte| byte == b'#').count();
        assert_eq!(comments(old_file), comments(new_file), "{edit:?}");
        assert_eq!(before.markers().count(), after.markers().count());
    }
    match edit {
        Edit::Paint { limits: Limits { selection: Some(selection), .. }, .. }
        | Edit::Bulk(Bulk { selection: Some(selection), .. })
        | Edit::Cut { selection, .. } => {
            let mut outside = changed_tiles(before, after);
            outside.subtract(selection.mask());
            assert_eq!(outside.count(), 0, "{edit:?}");
        }
        Edit::Move(_) | Edit::Transform(_) => {
            let under_markers = |map: &Map| {
                let all = map.markers().starts.iter().chain(&map.markers().labels);
                Vec::from_iter(all.map(|marker| map[marker.position]))
            };
            assert_eq!(under_markers(before), under_markers(after));
        }
        Edit::Symmetrise(symmetry, _) => {
            assert!(
                after
                    .tiles()
                    .all(|(at, tile)| symmetry.twins(after.size(), at).all(|twin| after[twin] == tile))
            );
        }
        _ => {}
    }
}

fn random_edit(map: &Map, earlier: &Map, chance: &mut Chance) -> Edit {
    let [from, to] = [(); 2].map(|()| any_position(map, chance));
    let (terrain, resource) = (TerrainId(chance.below(5) as u8), ResourceId(chance.below(6) as u8));
    let tile = Tile::new(terrain).with(resource);
    let selection = random_selection(map, chance);
    let symmetry = if chance.happens(0.5) { any(chance, MIRRORS) } else { Symmetry::None };
    let share = Share::new(any(chance, [100.0, 100.0, 40.0]), chance.bits()).unwrap();
    let flooding = chance.happens(0.1).then(|| Flooding::between(earlier, map, &Config::default())).flatten();
    if let Some(flooding) = flooding {
        return Edit::Clear(flooding);
    }
    match chance.below(60) {
        0 => {
            let size = Size::new(8 + chance.below(3), 8 + chance.below(3));
            let anchor = Anchor { rows: any(chance, Side::ALL), columns: any(chance, Side::ALL) };
            Edit::Resize(Resize::new(size, anchor, tile).unwrap())
        }
        1 => Edit::Marker(MarkerEdit::Add(MarkerKind::Label, Marker::new(from, "Here"))),
        2..7 => Edit::Transform(any(chance, TRANSFORMS)),
        7..9 => {
            let symmetry = any(chance, MIRRORS);
            Edit::Symmetrise(symmetry, *chance.pick(Part::choices(symmetry)).unwrap())
        }
        32 => Edit::Shift(Shift { rows: chance.between(-1, 1), columns: chance.between(-1, 1) }),
        33 => {
            let wrap = Wrap { x: chance.happens(0.5), y: chance.happens(0.5) };
            Edit::Properties(Properties { shape: any(chance, grid::Shape::ALL), wrap, ..Properties::of(map) })
        }
        34..37 => {
            Edit::Move(Move { selection, movement: Movement::Carry { from: from.into(), to: to.into() } })
        }
        9..11 => Edit::Cut { selection, filler: tile },
        11..16 => Edit::Move(Move { selection, movement: Movement::InPlace(any(chance, TRANSFORMS)) }),
        16..24 => {
            let clip = Clip::copy(map, &selection).unwrap().transformed(any(chance, TRANSFORMS));
            let clip = clip.land().filter(|_| chance.happens(0.5)).unwrap_or(clip);
            Edit::Paste { clip, centre: any_place(chance), symmetry }
        }
        24..32 => {
            let query = any(chance, ["all", "coast", "not land", "passable and near(luxury, 1)"]);
            Edit::Bulk(Bulk {
                query: Some(Query::parse(query, map.rules()).unwrap()),
                selection: chance.happens(0.5).then_some(selection),
                share,
                change: Change {
                    terrain: any(chance, [None, Some(terrain)]),
                    added: 1 << resource.0,
                    removed: 0b101,
                },
            })
        }
        _ => {
            let brush = Brush { width: 1 + chance.below(5), tip: any(chance, [Tip::Round, Tip::Square]) };
            let stroke = Shape::Stroke { brush, from: from.into(), to: any_place(chance) };
            let rectangle = Shape::Rectangle(Block::spanning(from.into(), any_place(chance)));
            let paints = [
                Paint::Terrain(terrain),
                Paint::Add(resource),
                Paint::Remove(resource),
                Paint::RemoveAll,
                Paint::Whole(tile),
            ];
            let ground = any(chance, [Ground::Any, Ground::Any, Ground::Land, Ground::Water]);
            Edit::Paint {
                shape: any(chance, [stroke, rectangle, Shape::Region(from), Shape::Everything]),
                paint: any(chance, paints),
                symmetry,
                limits: Limits {
                    selection: chance.happens(0.4).then_some(selection),
                    ground,
                    scatter: share,
                },
            }
        }
    }
}

fn random_selection(map: &Map, chance: &mut Chance) -> Selection {
    let (size, [from, to]) = (map.size(), [(); 2].map(|()| any_position(map, chance)));
    let rectangle = Mask::of_area(size, Area::spanning(from, to));
    let mask = match chance.below(5) {
        0 => lasso(&[(); 5].map(|()| any_place(chance)), map.topology()),
        1 => any(chance, [Wand::Terrain, Wand::LandMass]).reach(map, from, Mask::full(size)),
        2 => rectangle.clone().grown(1, map.topology()).inverted(),
        _ => rectangle.clone(),
    };
    Selection::new(mask).or(Selection::new(rectangle)).unwrap()
}

fn any_position(map: &Map, chance: &mut Chance) -> Position {
    Position::new(chance.below(map.rows()), chance.below(map.columns()))
}

/// On the map, or a little off it.
fn any_place(chance: &mut Chance) -> Cell {
    Cell::new(chance.between(-2, 11) as isize, chance.between(-2, 11) as isize)
}

fn any<T: Copy, const N: usize>(chance: &mut Chance, choices: [T; N]) -> T {
    *chance.pick(&choices).unwrap()
}

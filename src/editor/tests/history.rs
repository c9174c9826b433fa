use super::{bytes, dab, open, resize, text};
use crate::base::Chance;
use crate::editor::{Anchor, Brush, Clip, Document, Edit, Flip, Paint, Resize, Shape, Side, Tip};
use crate::generator::Symmetry;
use crate::grid::{Area, Position, Size};
use crate::world::fixtures::{classic, coin, example, noise};
use crate::world::{Map, ResourceId, TerrainId, Tile};

#[test]
fn a_whole_stroke_is_one_step_even_if_it_starts_by_changing_nothing() {
    let mut document = Document::new(example(), None);
    document.apply(&dab(2, 2, "desert"));
    let before = document.map().clone();
    document.apply(&dab(0, 0, "grassland"));
    document.extend(&dab(0, 1, "grassland"));
    document.extend(&dab(1, 1, "grassland"));
    document.undo();
    assert_eq!(document.map(), &before);
    assert_eq!((document.undoable(), document.redoable()), (Some("brush stroke"), Some("brush stroke")));
}

#[test]
fn a_change_of_nothing_is_no_step_and_keeps_what_can_be_redone() {
    let mut document = Document::new(example(), None);
    document.apply(&dab(0, 0, "ocean"));
    document.undo();
    let snapshot = document.map().snapshot();
    document.apply(&dab(0, 0, "grassland"));
    document.apply(&Edit::Resize(resize(3, 4, Side::End)));
    document.apply(&Edit::Flip { area: Area::from_ranges(0..1, 2..4), flip: Flip::LeftRight });
    assert_eq!(document.map().snapshot(), snapshot);
    assert!(!document.is_modified() && document.undoable().is_none() && document.redoable().is_some());
}

#[test]
fn undoing_or_redoing_to_the_saved_state_clears_the_mark() {
    let mut document = Document::new(example(), None);
    document.apply(&dab(0, 0, "ocean"));
    document.mark_saved(&document.draft());
    document.undo();
    assert!(document.is_modified());
    document.redo();
    assert!(!document.is_modified());
    document.undo();
    document.apply(&dab(0, 0, "hills"));
    assert!(document.is_modified(), "as many steps, but other ones");
}

#[test]
fn what_is_painted_during_a_save_stays_modified() {
    let mut document = Document::unsaved(example());
    assert!(document.is_modified());
    document.apply(&dab(0, 0, "ocean"));
    let draft = document.draft();
    document.extend(&dab(0, 1, "ocean"));
    document.mark_saved(&draft);
    assert!(document.is_modified());
}

#[test]
fn history_survives_a_change_of_rules_as_far_as_they_have_its_codes() {
    let mut document = open("1 2\nocean\nhills\n");
    assert!(document.set_rules(&coin()).unwrap_err().to_string().contains("\"ocean\""));
    document.apply(&dab(0, 0, "desert"));
    document.apply(&dab(0, 1, "mountain luxury"));
    document.set_rules(&coin()).unwrap();
    document.undo();
    assert_eq!((text(&document).as_str(), document.undoable()), ("1 2\ndesert\nhills\n", None));
    assert!(document.is_modified());
}

#[test]
fn past_the_budget_the_oldest_steps_are_dropped_and_counted() {
    let maps = [0, 1, 2, 3, 4, 5, 6].map(|seed| noise(&classic(), Size::new(10, 25), seed));
    let mut document = Document::new(maps[0].clone(), None).with_undo_budget(4 * 1000);
    for map in &maps[1..] {
        document.replace("shuffle", map.clone(), Anchor::default());
    }
    (0..9).for_each(|_| document.undo());
    assert_eq!((document.map(), document.dropped_steps(), document.is_modified()), (&maps[2], 2, true));
    (0..9).for_each(|_| document.redo());
    assert_eq!(document.map(), &maps[6]);

    let mut document = Document::new(maps[0].clone(), None).with_undo_budget(1);
    document.replace("shuffle", maps[1].clone(), Anchor::default());
    document.undo();
    assert_eq!(document.map(), &maps[0], "the last step stays, however large");
}

#[test]
fn a_thousand_random_edits_undo_to_the_original_bytes_and_redo() {
    let strict = text(&Document::unsaved(noise(&classic(), Size::new(9, 12), 1)));
    let untidy = |(number, line): (usize, &str)| match number % 4 {
        0 => format!("  {} # n\u{e3}o {number}\r\n", line.to_uppercase()),
        1 => format!("{},\n\n", line.replace(' ', ",")),
        2 => format!("# above {number}\r{line}\r"),
        _ => format!("{line}\n"),
    };
    let original =
        format!("\u{feff}Title\n{}# end", String::from_iter(strict.lines().enumerate().map(untidy)));
    let (mut document, mut chance) = (open(&original), Chance::new(4));
    let mut states = vec![(document.map().clone(), bytes(&document))];
    for _ in 0..1000 {
        document.apply(&random_edit(document.map(), &mut chance));
        if document.map() != &states.last().unwrap().0 {
            let written = bytes(&document);
            assert_eq!(open(&written).map(), document.map());
            states.push((document.map().clone(), written));
        }
    }
    assert!(states.len() > 600, "only {} edits changed anything", states.len());
    for (map, _) in states.iter().rev().skip(1) {
        document.undo();
        assert_eq!(document.map(), map);
    }
    assert_eq!((text(&document), document.is_modified(), document.undoable()), (original, false, None));
    for state in &states[1..] {
        document.redo();
        assert_eq!(&(document.map().clone(), bytes(&document)), state);
    }
}

fn random_edit(map: &Map, chance: &mut Chance) -> Edit {
    let [from, to, centre] =
        [(); 3].map(|()| Position::new(chance.below(map.rows()), chance.below(map.columns())));
    let area = Area::spanning(from, to);
    let (terrain, resource) = (TerrainId(chance.below(5) as u8), ResourceId(chance.below(6) as u8));
    let tile = Tile::new(terrain).with(resource);
    let paints = [
        Paint::Terrain(terrain),
        Paint::Add(resource),
        Paint::Remove(resource),
        Paint::RemoveAll,
        Paint::Whole(tile),
    ];
    let brush = Brush { width: 1 + chance.below(5), tip: any(chance, [Tip::Round, Tip::Square]) };
    match chance.below(40) {
        0 => {
            let size = Size::new(6 + chance.below(8), 6 + chance.below(8));
            let anchor = Anchor { rows: any(chance, Side::ALL), columns: any(chance, Side::ALL) };
            Edit::Resize(Resize::new(size, anchor, tile).unwrap())
        }
        1..6 => Edit::Paste { clip: Clip::copy(map, area).unwrap(), centre },
        6..11 => Edit::Flip { area, flip: any(chance, [Flip::LeftRight, Flip::TopBottom]) },
        _ => Edit::Paint {
            shape: any(
                chance,
                [Shape::Stroke { brush, from, to }, Shape::Rectangle(area), Shape::Region(from)],
            ),
            paint: any(chance, paints),
            symmetry: any(
                chance,
                [Symmetry::None, Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Rotate],
            ),
        },
    }
}

fn any<T: Copy, const N: usize>(chance: &mut Chance, choices: [T; N]) -> T {
    *chance.pick(&choices).unwrap()
}

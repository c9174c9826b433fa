use super::{dab, flip, open, resize, text};
use crate::editor::{Anchor, Document, Edit, Side};
use crate::grid::{Size, Transform};
use crate::world::CodeTable;
use crate::world::fixtures::{classic, coin, example, freeciv, noise};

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
    document.apply(&flip("..## .... ....", Transform::LeftRight));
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
fn steps_before_a_move_to_other_rules_stay_under_their_own() {
    let mut document = open("1 2\nocean\nhills\n");
    document.apply(&dab(0, 0, "desert"));
    document.move_to_rules(CodeTable::new(document.map(), &coin()).applied_to(document.map()).unwrap());
    document.set_rules(&freeciv()).unwrap();
    document.undo();
    document.undo();
    assert_eq!((text(&document).as_str(), document.map().rules()), ("1 2\nocean\nhills\n", &classic()));
    document.redo();
    document.redo();
    assert_eq!((text(&document).as_str(), document.map().rules()), ("1 2\ndesert\nhills\n", &freeciv()));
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

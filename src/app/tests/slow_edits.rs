//! Edits that run on a worker. Until the next frame, the app has not seen such an edit end.

use eframe::egui::{Key, Modifiers};

use super::Driver;
use crate::base::Progress;
use crate::editor::{Anchor, Document, Edit, Flip, Selection};
use crate::grid::{Mask, Position, Size};
use crate::model::editing::{EditCommand, EditOutcome, EditTask, SelectCommand, ToolCommand};
use crate::model::{Command, FileCommand, LoadedMap, RulesCommand};
use crate::world::Map;
use crate::world::fixtures::{classic, coin, map, noise, tile};

fn two_tiles() -> Driver {
    Driver::with_map(&map(&classic(), 2, &["hills", "desert"]))
}

/// A task that gives the first tile `line`, after `prelude`.
fn slowly(line: &'static str, prelude: fn(&Progress)) -> EditCommand {
    EditCommand::Run(EditTask::new("dressing", move |document, progress| {
        let mut map = document.map().clone();
        map.set(Position::default(), tile(map.rules(), line));
        document.replace("dressing", map, Anchor::default());
        prelude(progress);
        Ok(EditOutcome::Say("Dressed.".to_owned()))
    }))
}

/// Swaps the first two tiles of the map in front.
fn flip(app: &Driver) -> EditCommand {
    let selection = Selection::new(Mask::of_area(app.map().size(), Size::new(1, 2).area())).unwrap();
    EditCommand::Apply(Edit::Flip { selection, flip: Flip::LeftRight })
}

#[test]
fn what_is_asked_during_a_slow_edit_follows_it_in_order() {
    let mut app = two_tiles();
    app.state_mut().handle(slowly("ocean", |_| ()));
    app.state_mut().handle(SelectCommand::All);
    app.state_mut().handle(ToolCommand::Flip(Flip::LeftRight));
    app.state_mut().handle(slowly("mountain", |_| ()));
    app.state_mut().handle(EditCommand::Undo);
    app.state_mut().handle(FileCommand::Save(None));
    app.state_mut().handle(Command::quit());
    assert!(!app.state().is_quitting && !app.has_edits());
    app.settle();
    assert_eq!(app.read("map.map4x"), "1 2\ndesert\nocean\n");
    assert!(app.state().is_quitting);
}

#[test]
fn a_cancelled_edit_changes_nothing_and_its_undo_takes_back_no_other() {
    let mut app = two_tiles();
    app.send(flip(&app));
    app.state_mut().handle(slowly("ocean", Progress::cancel));
    app.send(EditCommand::Undo);
    assert_eq!(app.map(), &map(&classic(), 2, &["desert", "hills"]));
    assert_eq!(app.model().status, "Cancelled the dressing.");
}

#[test]
fn an_edit_that_panics_fails_and_the_next_save_goes_on() {
    let mut app = two_tiles();
    app.state_mut().handle(slowly("ocean", |_| panic!("out of luck")));
    let flip = flip(&app);
    app.state_mut().handle(flip);
    app.send(FileCommand::Save(None));
    assert!(app.shows("The dressing failed") && app.shows("out of luck"));
    assert_eq!(app.read("map.map4x"), "1 2\ndesert\nhills\n");
}

#[test]
fn dropping_old_steps_is_announced() {
    let mut app = Driver::new();
    let document = Document::new(noise(&classic(), Size::new(1, 2), 1), None).with_undo_budget(1);
    app.send(Command::show(LoadedMap::new("Tight", document)));
    app.send(flip(&app));
    app.send(slowly("ocean metals", |_| ()));
    assert_eq!(app.model().status, "Dressed. Undo keeps 1 GiB, so it forgot the oldest step.");
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.model().open().unwrap().document().undoable(), None);
}

#[test]
fn a_large_map_is_edited_and_given_rules_on_a_worker() {
    let mut large = Map::filled(classic(), Size::new(1025, 1024), tile(&classic(), "hills"));
    large.set(Position::default(), tile(&classic(), "desert"));
    let mut app = Driver::new();
    app.state_mut().handle(Command::show(LoadedMap::unsaved("Large", large.clone())));
    app.state_mut().handle(RulesCommand::Use("coin".to_owned()));
    let flip = flip(&app);
    app.state_mut().handle(flip);
    assert_eq!(app.map().snapshot(), large.snapshot());
    app.settle();
    assert_eq!((app.map().rules(), app.map()[Position::new(0, 1)]), (&coin(), tile(&coin(), "desert")));
}

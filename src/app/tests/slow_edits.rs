//! Edits that run on a worker. Until the next frame, the app has not seen such an edit end.

use eframe::egui::{Key, Modifiers};

use super::{Driver, painting};
use crate::base::Config;
use crate::editor::{Document, Dress, Edit, MarkerEdit, MarkerKind, Move, Movement, Selection};
use crate::generator::Layers;
use crate::grid::{Mask, Position, Size, Transform};
use crate::model::editing::{EditCommand, EditTask, SelectCommand, ToolCommand};
use crate::model::{Command, FileCommand, LoadedMap, NoticeCommand, RulesCommand, TabCommand};
use crate::world::fixtures::{classic, coin, map, noise, tile};
use crate::world::{CodeTable, Map, Marker};

fn two_tiles() -> Driver {
    Driver::with_map(&map(&classic(), 2, &["hills", "desert"]))
}

/// An edit that is slow on any map.
pub fn dressing() -> EditCommand {
    let dress =
        Dress { layers: Layers::Land, seed: 1, selection: None, grid: None, config: Config::default() };
    EditCommand::Run(EditTask::Dress(dress))
}

/// A meadow that is being balanced for four players, and what is asked of the app meanwhile.
fn while_balancing(meanwhile: impl IntoIterator<Item = Command>) -> Driver {
    let mut app = Driver::with_map(&Map::filled(classic(), Size::new(20, 30), tile(&classic(), "grassland")));
    let starts = &app.model().open().unwrap().starts;
    let balancing = starts.balancing(app.map(), false, &crate::fairness::tests::quick_config(3));
    app.state_mut().handle(EditCommand::Balance(balancing));
    meanwhile.into_iter().for_each(|command| app.state_mut().handle(command));
    app
}

fn label(text: &str) -> Command {
    let label = MarkerEdit::Add(MarkerKind::Label, Marker::new(Position::default(), text));
    EditCommand::Apply(Edit::Marker(label)).into()
}

/// Swaps the first two tiles of the map in front.
fn flip(app: &Driver) -> EditCommand {
    let selection = Selection::new(Mask::of_area(app.map().size(), Size::new(1, 2).area())).unwrap();
    EditCommand::Apply(Edit::Move(Move { selection, movement: Movement::InPlace(Transform::LeftRight) }))
}

#[test]
fn an_edit_during_a_slow_one_is_refused_and_a_save_is_not() {
    let mut app = two_tiles();
    app.send(flip(&app));
    app.send(SelectCommand::All);
    app.state_mut().handle(dressing());
    app.state_mut().handle(ToolCommand::Transform(Transform::LeftRight));
    assert_eq!(app.model().status, "The flip was not done, as the dressing is still under way.");
    app.state_mut().handle(FileCommand::Save(None));
    assert_eq!(app.read("map.map4x"), "1 2\ndesert\nhills\n");
    app.settle();
    assert_eq!(app.model().open().unwrap().document().undoable(), Some("dressing"));
}

#[test]
fn undo_calls_off_a_slow_edit_and_takes_back_no_other() {
    let mut app = two_tiles();
    app.send(flip(&app));
    app.state_mut().handle(dressing());
    app.send(EditCommand::Undo);
    assert_eq!(app.map(), &map(&classic(), 2, &["desert", "hills"]));
    assert_eq!(app.model().status, "Cancelled the dressing.");
}

#[test]
fn a_move_to_other_rules_does_not_guess_at_a_code_painted_since_its_choices() {
    let mut app = two_tiles();
    let table = CodeTable::new(app.map(), &coin());
    app.send(painting(Size::new(1, 1).area(), "grassland"));
    app.send(EditCommand::Run(EditTask::MoveRules(table.clone())));
    assert_eq!(app.map(), &map(&coin(), 2, &["plains", "desert"]));
    app.send(EditCommand::Run(EditTask::MoveRules(table)));
    assert!(app.shows("The move to other rules failed") && app.shows("changed meanwhile"));
}

#[test]
fn edits_during_a_balancing_show_and_save_at_once_and_outlast_it() {
    let paint = painting(Size::new(1, 1).area(), "desert");
    let mut app =
        while_balancing([label("Alpha"), label("Beta"), paint.into(), FileCommand::Save(None).into()]);
    assert!(app.read("map.map4x").starts_with("20 30\n#@label 1 1 Alpha\n#@label 1 1 Beta\ndesert\n"));
    app.settle();
    let markers = app.map().markers();
    assert_eq!((markers.starts.len(), markers.labels.len(), app.first_terrain()), (4, 2, "desert"));
    app.send(EditCommand::Undo);
    assert!(!app.has_edits());
}

#[test]
fn a_balancing_that_no_longer_fits_is_offered_a_tab_of_its_own() {
    let mut app = while_balancing([EditCommand::Apply(Edit::Transform(Transform::Clockwise)).into()]);
    app.settle();
    assert_eq!((app.map().size(), app.map().markers().count()), (Size::new(30, 20), 0));
    app.click("Open it in a new tab");
    assert_eq!((app.tabs(), app.map().markers().starts.len()), ("map >map balanced".to_owned(), 4));
}

#[test]
fn closing_during_a_job_asks() {
    for (choice, tabs) in [("Cancel", ">map"), ("Stop it and close", "")] {
        let mut app = while_balancing([]);
        let id = app.model().open().unwrap().id;
        app.state_mut().handle(TabCommand::Close(id));
        let place = app.model().prompt().unwrap().labels().position(|label| label == choice).unwrap();
        app.send(NoticeCommand::Answer(place));
        assert_eq!(app.tabs(), tabs);
    }
}

#[test]
fn dropping_old_steps_is_announced() {
    let mut app = Driver::new();
    let document = Document::new(noise(&classic(), Size::new(1, 2), 1), None).with_undo_budget(1);
    app.send(Command::show(LoadedMap::new("Tight", document)));
    app.send(flip(&app));
    app.send(flip(&app));
    assert_eq!(app.model().status, "Undo keeps 1 GiB, so it forgot the oldest step.");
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

#[test]
fn a_job_names_its_map() {
    let app = while_balancing([]);
    let id = app.model().open().unwrap().id;
    let labels = Vec::from_iter(app.state().maps[&id].jobs().map(|job| job.label));
    assert_eq!(labels, ["Balancing map"]);
}

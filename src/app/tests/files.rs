//! Choosing, opening, saving and following files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Event, Key, Modifiers, PointerButton, ViewportCommand};
use egui_kittest::kittest::Queryable as _;

use super::Driver;
use crate::editor::Document;
use crate::grid::Size;
use crate::model::exchange::{ExchangeCommand, Export};
use crate::model::samples::Sample;
use crate::model::{Command, FileCommand, LoadedMap, Origin, TabCommand};
use crate::world::fixtures::example;

const HILL: &str = "1 2\nhills # mine\ndesert\n";
const SEA: &str = "1 2\nocean\nocean\n";

impl Driver {
    fn origin(&self) -> &Origin {
        &self.model().open().unwrap().origin
    }

    fn first_terrain(&self) -> &str {
        self.map().rules().terrain_of(self.map().row(0)[0]).code()
    }

    fn has_edits(&self) -> bool {
        self.model().open().unwrap().document().is_modified()
    }

    /// Renames a file as another program would.
    fn rename(&mut self, from: &str, to: &str) {
        let paths = [from, to].map(|name| self.path(name));
        std::fs::rename(&paths[0], &paths[1]).unwrap();
        self.state_mut().files_changed(&paths.into());
        self.settle();
    }

    /// Has `a.map4x` open, with changes that the file does not hold.
    fn with_edits() -> Self {
        let mut app = Self::new();
        app.open("a.map4x", HILL);
        app.state_mut().model.tabs.front_mut().unwrap().change(Document::mark_unsaved);
        app.settle();
        app
    }
}

#[test]
fn the_window_starts_by_asking_for_a_map_and_every_sample_opens() {
    let mut app = Driver::new();
    assert!(app.shows("Choose a map"));
    app.click("Sample example");
    assert_eq!(*app.map(), example());
    // The list scrolls in a lower window.
    app.set_size(eframe::egui::vec2(1280.0, 1000.0));
    app.settle();
    for sample in Sample::all() {
        app.get_by_label_contains(&format!("{} ", sample.title())).click();
        app.settle();
        assert_eq!(*app.origin(), Origin::Sample(sample));
        assert!(app.has_no_banner());
    }
}

#[test]
fn a_missing_desktop_folder_is_named_and_can_be_created() {
    let mut app = Driver::new();
    let folder = app.path("Desktop").join("map4xfiles");
    assert!(app.shows(&folder.display().to_string()));
    app.click("Create it");
    assert!(folder.is_dir() && !app.shows("No Desktop folder"));
}

#[test]
fn the_list_follows_both_folders_and_can_be_filtered() {
    let mut app = Driver::new();
    app.write("Desktop/map4xfiles/Alps.MAP4X", HILL);
    app.write("map4xfiles/baltic.map4x", SEA);
    app.write("map4xfiles/notes.txt", SEA);
    assert!(app.shows("Alps 1 × 2") && app.shows("baltic 1 × 2") && !app.shows("notes"));
    app.type_into("Filter the maps", "ALP");
    assert!(!app.shows("baltic"));
    app.click("Alps 1 × 2");
    assert_eq!(app.first_terrain(), "hills");
}

#[test]
fn a_sample_that_is_also_a_file_is_listed_once() {
    let mut app = Driver::new();
    let sample = Sample::all().find(|sample| sample.title() == "example").unwrap();
    app.write("map4xfiles/example.map4x", sample.bytes());
    assert_eq!(app.get_all_by_label("example 3 × 4").count(), 1);
    app.click("Sample example");
    assert_eq!(app.origin().path(), Some(app.path("map4xfiles/example.map4x").as_path()));
}

#[test]
fn only_the_lines_in_view_of_5000_files_are_laid_out() {
    let mut app = Driver::new();
    app.write("map4xfiles/m0.map4x", HILL);
    (1..5000)
        .for_each(|number| std::fs::write(app.path(&format!("map4xfiles/m{number}.map4x")), HILL).unwrap());
    app.write("map4xfiles/m0.map4x", HILL);
    assert_eq!(app.model().library.groups[0].maps.len(), 5000);
    assert!(app.shows("m2 1 × 2") && !app.shows("m1000 1 × 2"), "numbers are sorted by size");
    assert!((10..50).contains(&app.get_all_by_label_contains("1 × 2").count()));
}

#[test]
fn without_a_system_dialog_the_in_app_browser_opens_a_map() {
    let mut app = Driver::new();
    app.write("deep/a.map4x", HILL);
    app.press(Modifiers::COMMAND, Key::O);
    app.browse_to("nowhere.map4x");
    assert!(app.shows("There is no file"));
    app.click("deep/");
    app.click("a.map4x");
    assert_eq!(app.first_terrain(), "hills");
}

#[test]
fn the_in_app_browser_says_why_a_folder_looks_empty() {
    let mut app = Driver::new();
    app.write("deep/notes.txt", "");
    app.press(Modifiers::COMMAND, Key::O);
    assert!(!app.shows("files here"));
    app.click("deep/");
    assert!(app.shows("No .map4x"));
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut app = Driver::new();
    app.write("a.map4x", SEA);
    let file = Arc::new(Dropped(app.path("a.map4x")));
    app.input_mut().dropped_files.push(file);
    app.settle();
    assert_eq!(app.first_terrain(), "ocean");
}

#[test]
fn a_bad_file_shows_its_problems_and_the_open_map_stays() {
    let mut app = Driver::with_edits();
    app.open("bad.map4x", "1 2\nocean\nhills metls # oops\n");
    for text in ["Cannot open \"bad\"", "Line 3, column 7", "hills metls # oops", "\"metals\""] {
        assert!(app.shows(text), "{text}");
    }
    app.press(Modifiers::NONE, Key::Escape);
    assert!(!app.model().is_asking() && app.first_terrain() == "hills" && app.has_edits());
}

#[test]
fn warnings_are_shown_without_getting_in_the_way() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 1\nhills metals metals\n");
    assert!(app.shows("opened with warnings") && !app.model().is_asking());
    app.click("Dismiss");
    assert!(!app.shows("opened with warnings"));
}

#[test]
fn a_change_from_outside_reloads_in_place_and_a_half_written_file_changes_nothing() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.press(Modifiers::NONE, Key::Minus);
    let place = app.tile(0, 0);
    app.write("a.map4x", "1 2\noce");
    assert!(app.first_terrain() == "hills" && app.shows("last good state"));
    app.write("a.map4x", SEA);
    assert!(app.first_terrain() == "ocean" && !app.shows("last good state"));
    assert_eq!(app.tile(0, 0), place);
}

#[test]
fn a_change_from_outside_asks_before_edits_are_lost() {
    for (choice, terrain, edited) in
        [("Keep my edits", "hills", true), ("Reload and lose them", "ocean", false)]
    {
        let mut app = Driver::with_edits();
        app.write("a.map4x", SEA);
        assert_eq!(app.first_terrain(), "hills");
        app.click(choice);
        assert_eq!((app.first_terrain(), app.has_edits()), (terrain, edited));
    }
}

#[test]
fn saving_over_a_change_from_outside_asks_first() {
    let mut app = Driver::with_edits();
    app.write("a.map4x", SEA);
    app.click("Decide later");
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("a.map4x"), SEA);
    app.click("Replace");
    assert_eq!((app.read("a.map4x").as_str(), app.has_edits()), (HILL, false));
}

#[test]
fn closing_a_map_or_quitting_asks_about_edits() {
    let mut app = Driver::with_edits();
    app.press(Modifiers::COMMAND, Key::W);
    app.click("Cancel");
    app.press(Modifiers::COMMAND, Key::Q);
    app.click("Cancel");
    assert!(app.has_edits() && !app.state().is_quitting);

    app.open("b.map4x", SEA);
    app.click("Close a");
    app.click("Don't save");
    assert_eq!(app.first_terrain(), "ocean");
    app.press(Modifiers::COMMAND, Key::Q);
    assert!(app.state().is_quitting);
}

#[test]
fn a_map_never_saved_is_saved_somewhere_before_it_closes() {
    let mut app = Driver::new();
    app.send(Command::show(LoadedMap::unsaved("draft", example())));
    app.open("b.map4x", SEA);
    app.click("Close draft");
    app.click("Save");
    app.browse_to("mine");
    assert!(app.read("mine.map4x").starts_with("3 4"));
    assert_eq!(app.map().size(), Size::new(1, 2));
}

#[test]
fn saving_a_sample_asks_where_and_before_replacing_a_file() {
    let mut app = Driver::new();
    app.write("b.map4x", SEA);
    app.click("Sample example");
    app.press(Modifiers::COMMAND, Key::S);
    app.browse_to("b");
    assert_eq!(app.read("b.map4x"), SEA);
    app.click("Replace");
    let sample = Sample::all().find(|sample| sample.title() == "example").unwrap();
    assert_eq!(app.read("b.map4x").as_bytes(), sample.bytes());
    assert_eq!(*app.origin(), Origin::File(app.path("b.map4x")));
}

#[test]
fn a_failed_save_keeps_the_edits_and_offers_save_as() {
    let mut app = Driver::with_edits();
    let mut permissions = app.path("a.map4x").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(app.path("a.map4x"), permissions).unwrap();
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.shows("read-only") && app.has_edits());
    app.click("Save As…");
    app.browse_to("copy.map4x");
    assert_eq!((app.read("copy.map4x").as_str(), app.has_edits()), (HILL, false));
}

#[test]
fn a_map_whose_file_is_gone_is_not_closed_unasked() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.rename("a.map4x", "moved");
    assert!(app.shows("file is gone"));
    app.rename("moved", "a.map4x");
    assert!(app.has_no_banner());

    app.rename("a.map4x", "moved");
    app.press(Modifiers::COMMAND, Key::Q);
    assert!(app.shows("the only copy") && !app.state().is_quitting);
    app.click("Save");
    assert!(app.read("a.map4x") == HILL && app.state().is_quitting);
}

#[test]
fn a_question_about_a_map_does_not_outlive_it() {
    let mut app = Driver::with_edits();
    app.open("b.map4x", SEA);
    app.click("Close a");
    app.write("a.map4x", "1 1\ndesert\n");
    app.click("Don't save");
    assert!(app.first_terrain() == "ocean" && !app.model().is_asking());
}

#[test]
fn a_map_that_arrives_late_is_not_saved_in_the_place_of_the_last() {
    let late = || Command::show(LoadedMap::unsaved("late", example()));
    for is_dialog_up in [false, true] {
        let mut app = Driver::new();
        app.open("a.map4x", HILL);
        app.state_mut().handle(FileCommand::SaveAs(None));
        if is_dialog_up {
            app.settle();
        }
        app.send(late());
        app.browse_to("copy.map4x");
        assert_eq!((app.read("copy.map4x").as_str(), app.tabs().as_str()), (HILL, "copy >late"));
    }
}

#[test]
fn a_map_that_was_closed_behind_its_file_dialog_is_not_written() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    let id = app.model().open().unwrap().id;
    app.send(FileCommand::SaveAs(None));
    app.send(TabCommand::Close(id));
    app.send(Command::show(LoadedMap::unsaved("late", example())));
    app.browse_to("copy.map4x");
    assert!(app.shows("Nothing was written") && !app.path("copy.map4x").exists());
}

#[test]
fn quitting_and_saving_again_wait_for_a_save_under_way() {
    let mut app = Driver::with_edits();
    for name in ["first.map4x", "second.map4x"] {
        let path = app.path(name);
        app.state_mut().handle(FileCommand::SaveTo(path, None));
    }
    app.send(Command::quit());
    assert!(app.read("second.map4x") == HILL && app.state().is_quitting);
}

#[test]
fn quitting_waits_for_an_export_and_for_the_news_of_its_failure() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    let path = app.path("missing/a.csv");
    let id = app.model().open().unwrap().id;
    app.state_mut().handle(ExchangeCommand::Write(
        id,
        Export::new(crate::format::table::writer_for("a.csv".as_ref()).unwrap()),
        path,
    ));
    app.send(Command::quit());
    assert!(app.shows("was not exported") && !app.state().is_quitting);
    app.click("Close");
    assert!(app.state().is_quitting);
}

#[test]
fn the_work_of_a_copy_that_dies_just_after_the_start_is_offered_once() {
    let dying = Driver::with_edits();
    let mut app = dying.sibling();
    drop(dying);
    app.run_steps(10);
    app.click("Later");
    app.run_steps(20);
    assert!(!app.model().is_asking());
}

#[test]
fn saving_ends_the_warning_that_work_cannot_be_kept() {
    let mut app = Driver::new();
    app.write("data/recovery", "a file in the folder's place");
    app.send(Command::show(LoadedMap::unsaved("draft", example())));
    assert!(app.shows("not safe from a crash"));
    app.send(FileCommand::SaveTo(app.path("a.map4x"), None));
    assert!(app.has_no_banner());
}

#[test]
fn cutting_leaves_water_and_is_one_step() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 1\nhills metals\n");
    let before = app.map().clone();
    [Key::E, Key::A, Key::X].into_iter().for_each(|key| app.press(Modifiers::COMMAND, key));
    assert_eq!((app.first_terrain(), app.map().row(0)[0].resource_count()), ("ocean", 0));
    app.press(Modifiers::COMMAND, Key::V);
    app.press(Modifiers::NONE, Key::Space);
    assert_eq!(*app.map(), before);
    (0..2).for_each(|_| app.press(Modifiers::COMMAND, Key::Z));
    assert!(app.shows("Undid the cut.") && !app.has_edits());
}

#[test]
fn a_click_with_ctrl_picks_a_tile() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.press(Modifiers::COMMAND, Key::E);
    let (pos, button, modifiers) = (app.tile(0, 0), PointerButton::Primary, Modifiers::COMMAND);
    app.hover_at(pos);
    app.event(Event::PointerButton { pos, button, pressed: true, modifiers });
    app.settle();
    assert!(app.shows("Paints Hills") && !app.has_edits());
}

#[test]
fn the_paste_button_asks_for_the_systems_clipboard() {
    let mut app = Driver::new();
    app.open("a.map4x", HILL);
    app.press(Modifiers::COMMAND, Key::E);
    app.get_by_label("Paste").click();
    app.step();
    let mut commands = app.output().viewport_output.values().flat_map(|viewport| &viewport.commands);
    assert!(commands.any(|command| *command == ViewportCommand::RequestPaste));
}

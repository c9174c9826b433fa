//! The rules editor, renamed and unknown codes, and mods.

use eframe::egui::{Key, Modifiers};

use super::Driver;
use crate::art::Art;
use crate::model::{Command, RulesCommand};
use crate::world::TerrainId;
use crate::world::fixtures::CUSTOM;

const MAP: &str = "1 2\nmeadow  Crystal # west\nlake\n";

impl Driver {
    /// Has the editor open on the user's own set `tale`, and a listed map under it.
    fn editing_tale() -> Self {
        let mut app = Self::new();
        app.write(
            "config/rules/tale.ron",
            format!("// mine\n{}", CUSTOM.replace("\"lake\",", "\"lake\", /* deep */")),
        );
        app.open("map4xfiles/a.map4x", MAP);
        app.menu("Rules", "Edit the rules…");
        app
    }

    fn enter(&mut self, label: &str, text: &str) {
        self.type_into(label, text);
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn enter_number(&mut self, label: &str, number: i64) {
        self.set_number(label, number);
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn first_total(&self) -> i64 {
        self.map().rules().wealth_of(self.map().row(0)[0]).total()
    }
}

#[test]
fn a_change_to_a_shipped_set_makes_a_copy_that_the_map_follows_and_undo_takes_back() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 1\nhills\n");
    app.menu("Rules", "Edit the rules…");
    app.enter_number("Gold from hills", 7);
    assert_eq!((app.map().rules().name(), app.first_total()), ("my-classic", 8));
    app.click("Undo change");
    assert_eq!((app.map().rules().name(), app.first_total()), ("classic", 2));
    app.press(Modifiers::COMMAND, Key::Y);
    app.press(Modifiers::COMMAND, Key::S);
    assert!(
        app.read("config/rules/my-classic.ron").contains("// The kinds of wealth") && app.has_no_banner()
    );
    app.press(Modifiers::COMMAND, Key::S);

    let mut app = app.restart();
    app.send(Command::open(app.path("a.map4x")));
    assert_eq!((app.map().rules().name(), app.first_total()), ("my-classic", 8));
}

#[test]
fn a_rename_is_saved_among_the_comments_and_the_old_map_is_updated_in_one_step() {
    let mut app = Driver::editing_tale();
    let before = app.read("config/rules/tale.ron");
    app.click("Resources");
    app.enter("Code of crystal", "opal");
    app.click("Save rules");
    assert!(app.shows("affects 1 map") && app.shows("a follows the change, and still opens"));
    app.click("Save");
    let renamed =
        before.replace("\"crystal\"", "\"opal\"").replace("5}", "5}, was: [\"crystal\"], name: \"Opal\"");
    assert_eq!(app.read("config/rules/tale.ron"), renamed);

    let mut app = app.restart();
    app.send(Command::open(app.path("map4xfiles/a.map4x")));
    assert!(app.shows("\"Crystal\" is now \"opal\"") && app.first_total() == 9);
    app.click("Update the codes");
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("map4xfiles/a.map4x"), MAP.replace("Crystal", "opal"));
    app.press(Modifiers::COMMAND, Key::Z);
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("map4xfiles/a.map4x"), MAP);
}

#[test]
fn a_code_that_an_open_map_uses_is_not_removed_and_one_that_a_listed_map_uses_is_warned_of() {
    let mut app = Driver::editing_tale();
    app.write("map4xfiles/b.map4x", "1 1\ntundra blight\n");
    app.click("Show lake");
    app.click("Remove lake");
    assert!(app.shows("lack \"lake\"") && app.map().rules().terrains().len() == 3);
    app.click("Show tundra");
    app.click("Remove tundra");
    app.click("Show lake");
    app.click("Move lake up");
    assert_eq!(app.first_terrain(), "meadow");
    app.click("Save rules");
    assert!(app.shows("b will not open until"));
}

#[test]
fn closing_and_quitting_ask_about_unsaved_rules_and_giving_them_up_restores_the_map() {
    let mut app = Driver::editing_tale();
    app.enter_number("grain from meadow", 20);
    app.send(Command::quit());
    assert!(app.shows("Save the changes to the rules"));
    app.click("Cancel");
    app.click("Close");
    app.click("Don't save");
    assert!(app.first_total() == 9 && app.model().rule_sets.draft.is_none());
}

#[test]
fn a_file_that_another_program_changed_is_not_replaced_unasked() {
    let mut app = Driver::editing_tale();
    app.write("config/rules/tale.ron", format!("// newer\n{CUSTOM}"));
    app.enter_number("grain from meadow", 20);
    assert!(app.model().rules().file_text().starts_with("// newer"));
    app.write("config/rules/tale.ron", CUSTOM);
    app.click("Save rules");
    assert!(app.shows("Another program has changed the file") && app.first_total() == 27);
}

#[test]
fn a_new_terrain_gets_a_look_and_a_place_and_travels_in_a_mod() {
    let mut app = Driver::editing_tale();
    app.enter("New terrain", "Lava field");
    app.click("Picture peaks");
    app.enter("Colour as text", "a03020");
    app.click("Placement");
    app.enter_number("Share", 40);
    app.click("Resources");
    app.click("Look");
    app.write("My gem.svg", include_str!("../../../config/art/resources/fish.svg"));
    app.click("Picture file…");
    app.browse_to("My gem.svg");
    app.menu("Rules", "Gather the rules as a mod…");
    app.browse_to("tale.map4xmod");

    let mut other = Driver::new();
    other.send(RulesCommand::Install(app.path("tale.map4xmod")));
    let (art, faults) = Art::new(&other.model().config, other.model().rule_sets.named("tale").unwrap());
    assert!(
        faults.is_empty()
            && other.has_no_banner()
            && other.path("config/art/mods/tale/own-my-gem.svg").exists()
    );
    assert_eq!(other.model().rules().name(), "classic");
    assert_eq!(art.terrain_colour(TerrainId(3)), [0xa0, 0x30, 0x20]);
    assert!(other.read("config/rules/tale.ron").contains("\"lava_field\": (share: 40.0"));

    other.write("config/rules/tale.ron", CUSTOM);
    other.send(RulesCommand::Install(app.path("tale.map4xmod")));
    assert!(other.shows("The mod replaces") && other.read("config/rules/tale.ron") == CUSTOM);
}

#[test]
fn a_map_with_unknown_codes_opens_once_they_are_mapped() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 3\nHills tar # old\ngrasland\nOcean\n");
    app.click("Map the codes…");
    app.click("What tar becomes");
    app.click("Left out");
    app.click("Open");
    assert!(app.has_edits() && app.map().rules().name() == "classic");
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("a.map4x"), "1 3\nhills # old\ngrassland\nOcean\n");

    app.open("b.map4x", "1 3\nhills tar\n");
    assert!(app.shows("too few tiles") && !app.shows("Map the codes"));
}

#[test]
fn an_earlier_code_is_not_saved_under_rules_that_lack_it() {
    let mut app = Driver::new();
    let renamed = CUSTOM.replace("\"crystal\"", "\"opal\"");
    app.write("config/rules/tale.ron", renamed.replace("\"opal\"", "\"opal\", was: [\"crystal\"]"));
    app.open("a.map4x", MAP);
    app.write("config/rules/tale.ron", renamed);
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("a.map4x"), MAP.replace("Crystal", "opal"));
}

#[test]
fn a_map_that_names_its_set_follows_when_that_gets_another_name() {
    let mut app = Driver::editing_tale();
    app.open("b.map4x", "1 1\n#@rules tale\nmeadow\n");
    app.enter("Name of the rule set", "saga");
    app.click("Save rules");
    app.click("Save");
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(app.read("b.map4x"), "1 1\nmeadow\n");
}

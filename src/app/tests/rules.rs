//! Switching rules, and following their files.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Driver;
use crate::base::Config;
use crate::editor::{Anchor, Edit, Resize};
use crate::grid::Size;
use crate::model::editing::EditCommand;
use crate::model::{Command, LoadedMap, RulesCommand};
use crate::world::fixtures::CUSTOM;

impl Driver {
    /// Has `a.map4x` open, under the rules in `tale.ron`.
    fn with_own_rules() -> Self {
        let mut app = Self::new();
        app.write("tale.ron", CUSTOM);
        app.send(RulesCommand::Load(app.path("tale.ron")));
        app.open("a.map4x", "1 2\nmeadow crystal\nmeadow # east\n");
        app
    }

    fn first_yield(&self) -> i64 {
        self.map().rules().wealth_of(self.map().row(0)[0]).amount(0)
    }
}

#[test]
fn a_map_switches_to_any_set_that_has_its_codes() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 1\nhills fossilfuel\n");
    assert_eq!(app.first_yield(), 5);
    app.menu("Rules", "coin");
    assert!(app.first_yield() == 6 && app.shows("Rules: coin") && !app.shows("Modified"));

    app.open("b.map4x", "1 1\nocean\n");
    assert!(app.shows("Rules: classic"));
    app.click("Rules");
    assert!(app.get_by_label("coin").accesskit_node().is_disabled() && app.shows("lack \"ocean\""));
}

#[test]
fn the_users_copy_of_a_set_is_followed_and_a_faulty_one_keeps_the_last_good_rules() {
    let mut app = Driver::new();
    app.open("a.map4x", "1 1\nhills fossilfuel\n");
    let shipped = Config::default().find("rules/classic.ron").unwrap();
    let edited = shipped.text().replace(r#""gold": 4, "food": -2"#, r#""gold": 40, "food": -2"#);
    app.write("config/rules/classic.ron", &edited);
    assert_eq!(app.first_yield(), 41);

    app.write("config/rules/classic.ron", &edited[..edited.len() / 2]);
    assert!(app.first_yield() == 41 && app.shows("configuration file is faulty"));
    app.write("config/rules/classic.ron", shipped.text().replace("fossilfuel", "oil"));
    assert!(app.first_yield() == 41 && app.shows("lack \"fossilfuel\""));
    app.write("config/rules/classic.ron", shipped.text());
    assert!(app.first_yield() == 5 && app.has_no_banner());
}

#[test]
fn a_rules_file_from_anywhere_is_loaded_and_followed() {
    let mut app = Driver::new();
    app.write("tale.ron", CUSTOM);
    app.menu("Rules", "Load a rules file…");
    app.browse_to("tale.ron");
    app.open("a.map4x", "1 1\nmeadow crystal\n");
    assert_eq!(app.first_yield(), 2);
    app.write("tale.ron", CUSTOM.replace(r#""silver": 2"#, r#""silver": 9"#));
    assert_eq!(app.first_yield(), 9);
    app.write("tale.ron", CUSTOM.replace("crystal", "opal"));
    assert!(app.first_yield() == 9 && app.shows("lack \"crystal\""));
}

#[test]
fn a_faulty_rules_file_is_shown_with_its_place() {
    let mut app = Driver::new();
    app.write("tale.ron", CUSTOM.replace(r#""mana": 5"#, r#""manna": 5"#));
    app.menu("Rules", "Load a rules file…");
    app.browse_to("tale.ron");
    assert!(app.shows("Line 10, column 49") && app.shows("did you mean \"mana\""));
}

#[test]
fn the_defaults_are_copied_out_without_replacing_the_users_files() {
    let mut app = Driver::new();
    app.write("config/rules/coin.ron", CUSTOM);
    app.menu("Rules", "Copy the defaults out for editing");
    assert!(app.read("config/rules/classic.ron").contains("grassland"));
    assert_eq!(app.read("config/rules/coin.ron"), CUSTOM);
}

#[test]
fn a_code_is_renamed_in_the_rules_and_the_map_in_either_order() {
    for files in [["tale.ron", "a.map4x"], ["a.map4x", "tale.ron"]] {
        let mut app = Driver::with_own_rules();
        for name in files {
            app.write(name, app.read(name).replace("crystal", "opal"));
        }
        assert_eq!(app.map().rules().resources_of(app.map().row(0)[0]).next().unwrap().code(), "opal");
        assert!(app.has_no_banner());
    }
}

#[test]
fn the_map_is_still_followed_under_the_last_good_rules() {
    let mut app = Driver::with_own_rules();
    app.write("tale.ron", CUSTOM.replace("crystal", "opal"));
    app.write("a.map4x", "1 1\nmeadow crystal\n");
    assert!(app.map().size() == Size::new(1, 1) && app.shows("lack \"crystal\""));
}

#[test]
fn a_map_that_waited_gets_the_rules_as_they_are_now() {
    let mut app = Driver::with_own_rules();
    let before = LoadedMap::unsaved("draft", app.map().clone());
    app.write("tale.ron", CUSTOM.replace(r#""silver": 2"#, r#""silver": 9"#));
    app.send(Command::show(before));
    assert_eq!(app.first_yield(), 9);
}

#[test]
fn a_resize_does_not_bring_in_tiles_of_rules_that_are_gone() {
    let mut app = Driver::with_own_rules();
    let resize = Resize::new(Size::new(2, 1), Anchor::default(), app.map().row(0)[0]).unwrap();
    app.send(EditCommand::Reframe(Edit::Resize(resize)));
    assert!(app.shows("Resize anyway"));
    app.write("tale.ron", CUSTOM.replace("blight", "rot"));
    assert!(!app.model().is_asking());
}

#[test]
fn refused_rules_are_taken_once_the_map_is_saved_without_the_code() {
    let mut app = Driver::with_own_rules();
    app.write("tale.ron", CUSTOM.replace("crystal", "opal"));
    [Key::E, Key::A].into_iter().for_each(|key| app.press(Modifiers::COMMAND, key));
    app.press(Modifiers::NONE, Key::Delete);
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.map().rules().find_resource("opal").is_some() && app.has_no_banner());
}

#[test]
fn each_tab_has_its_own_rules_and_follows_their_file() {
    let mut app = Driver::with_own_rules();
    app.write("saga.ron", CUSTOM.replacen(&format!("{:?}", app.map().rules().name()), "\"saga\"", 1));
    app.open("b.map4x", "1 1\nmeadow crystal\n");
    app.send(RulesCommand::Load(app.path("saga.ron")));
    app.write("tale.ron", CUSTOM.replace(r#""silver": 2"#, r#""silver": 9"#));
    assert_eq!((app.map().rules().name(), app.first_yield()), ("saga", 2));
    app.click("Tab a");
    assert_eq!(app.first_yield(), 9);
}

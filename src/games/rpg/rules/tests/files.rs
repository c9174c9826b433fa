//! What is said of mistakes in the files of `config/rpg`.

use super::SMALL_WORLD;
use crate::base::Config;
use crate::games::rpg::rules::{Name, Setup, WildsConfig};

/// Checks that each edit of `text`, as the file called `name`, is refused with a line and the given words.
fn assert_faults(name: &str, text: &str, edits: &[(&str, &str, &str)]) {
    for (old, new, words) in edits {
        assert!(text.contains(old), "{old}");
        let config = Config::with_file(name, &text.replacen(old, new, 1));
        let report = Setup::load(&config).and_then(|_| WildsConfig::load(&config)).map(drop).unwrap_err();
        let told = report.to_string();
        assert!(told.starts_with(name) && told.contains(words), "{new}: {told}");
        assert!(report.problems().iter().all(|problem| problem.line().is_some()), "{told}");
    }
}

fn assert_faults_in_shipped(name: &str, edits: &[(&str, &str, &str)]) {
    assert_faults(name, Config::default().file(name).unwrap().text(), edits);
}

#[test]
fn a_faulty_world_is_refused() {
    let deep = format!("{}{}", r#"Container(name: "a", text: "", holds: ["#.repeat(9), "])".repeat(9));
    let edits = [
        (r#"start: "hall""#, r#"start: "hal""#, r#"no room "hal"; did you mean "hall"?"#),
        (r#"start: "hall""#, r#"start: "den""#, "must be safe"),
        (r#"("north", "pen"), "#, "", r#""pen" cannot be reached"#),
        (r#"[("south", "hall")]"#, "[]", r#""pen" has no way back"#),
        (r#"("north", "pen")"#, r#"("East", "pen")"#, "two exits called"),
        (r#"code: "pen""#, r#"code: "den""#, "defined twice"),
        ("at: (0, 1)", "at: (1, 1)", "same place"),
        (r#"["hermit"]"#, r#"["hermet"]"#, r#"did you mean "hermit""#),
        (r#"["hermit"]"#, r#"["ringer"]"#, "2 times"),
        (r#"Item("mace")"#, r#"Item("maze")"#, "no item"),
        ("Coins(2.5)", "Coins(-1)", "expected an amount"),
        ("Coins(2.5)", &deep, "nested"),
        (r#"title: "Pen""#, r#"title: " ""#, "cannot be empty"),
    ];
    assert_faults("rpg/world.ron", SMALL_WORLD, &edits);
}

#[test]
fn faulty_items_monsters_and_wilds_are_refused() {
    let items = [
        ("1d4", "1d0", "is no roll"),
        ("threat: 20", "threat: 21", "expected 2 to 20"),
        ("price: 1,", "price: 1e300,", "expected an amount"),
        (r#"weapon: "dagger""#, r#"weapon: "tonic""#, "is no weapon"),
    ];
    assert_faults_in_shipped("rpg/items.ron", &items);
    let monsters =
        [("level: 4", "level: 0", "expected 1 to 20"), ("(14, 10, 12)", "(14, 99, 12)", "Dexterity is 99")];
    assert_faults_in_shipped("rpg/monsters.ron", &monsters);
    let wilds = [
        ("district_side: 10", "district_side: 0", "at least 1"),
        ("percent: 70", "percent: 170", "past 100"),
    ];
    assert_faults_in_shipped("rpg/wilds.ron", &wilds);
}

#[test]
fn faulty_places_are_refused() {
    let edits = [("percent: 5", "percent: 101", "0 to 100"), ("\"Adder\"", "\"\"", "cannot be empty")];
    assert_faults_in_shipped("rpg/places.ron", &edits);
}

#[test]
fn every_shipped_monster_has_a_picture_of_its_own() {
    let config = Config::default();
    let monsters = config.file("rpg/monsters.ron").unwrap();
    let names =
        monsters.text().split("name: \"").skip(1).map(|rest| Name::new(rest.split('"').next().unwrap()));
    let wanted = names.map(|name| format!("art/rpg/foes/{}.svg", name.slug())).collect();
    assert_eq!(config.names("art/rpg/foes/"), wanted);
}

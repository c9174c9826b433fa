use super::*;
use crate::base::Progress;
use crate::generator::{Recipe, generate};
use crate::grid::Size;
use crate::world::Map;
use crate::world::fixtures::{classic, coin, custom, shipped};

const RELEASED: &str = include_str!("../../../tests/fixtures/config-1/generator.ron");

fn copy(text: &str) -> Config {
    Config::with_file(Settings::FILE, text)
}

fn recipe() -> Recipe {
    Recipe::new(Size::new(40, 60), 7)
}

fn world(config: &Config, rules: &Arc<Rules>) -> Map {
    generate(&recipe(), rules, config, &Progress::default()).unwrap()
}

fn order(text: &str, rules: &Rules) -> Vec<String> {
    Settings::load(&copy(text), rules).unwrap().terrains.into_keys().collect()
}

#[test]
fn an_unchanged_copy_of_the_released_file_changes_no_world() {
    for config in [copy(RELEASED), copy(&RELEASED.replace('\n', "\r\n"))] {
        for rules in shipped() {
            assert!(world(&config, &rules) == world(&Config::default(), &rules));
        }
    }
}

#[test]
fn only_another_figure_counts_as_a_change() {
    let changed = |text| Settings::are_changed(&copy(text));
    assert!(!changed("// mine\n(continents: (land: 36))") && changed("(continents: (land: 37))"));
    assert!(changed(r#"(rule_sets: {"coin": (strict: true)})"#));
}

#[test]
fn where_unlisted_terrains_belong_is_replaced_whole() {
    let settings = Settings::load(&copy("(other_terrains: (passable: (share: 3)))"), &classic()).unwrap();
    assert_eq!(
        (*settings.other_terrains.passable.likes.cold, *settings.other_terrains.water.share),
        (0.0, 25.0)
    );
}

#[test]
fn a_partial_file_gives_what_a_whole_copy_with_that_change_gives() {
    for (partial, old, new) in [
        ("(continents: (land: 50))", "land: 36", "land: 50"),
        ("(plenty: (sea: 9))", "sea: 1.5", "sea: 9"),
        ("(further: 1)", " further: 0.3", " further: 1"),
        (r#"(terrains: {"Mountain": (share: 30, likes: (height: 1))})"#, "share: 8", "share: 30"),
    ] {
        let map = world(&copy(partial), &classic());
        assert!(map == world(&copy(&RELEASED.replacen(old, new, 1)), &classic()), "{partial}");
        assert!(map != world(&Config::default(), &classic()), "{partial}");
    }
}

#[test]
fn added_terrains_keep_both_orders() {
    let text = r#"(terrains: {"a": (share: 1), "desert": (share: 1), "hills": (share: 1), "z": (share: 1)})"#;
    let order = order(text, &classic());
    assert_eq!(order[..4], ["mountain", "a", "desert", "hills"]);
    assert_eq!(order.last().unwrap(), "z");
}

#[test]
fn what_a_whole_copy_deleted_stays_deleted() {
    let order = order(&RELEASED.replace(r#""desert": (share"#, "//"), &classic());
    assert_eq!(order[..3], ["mountain", "hills", "grassland"]);
}

#[test]
fn a_rule_set_can_have_entries_of_its_own() {
    let config = copy(r#"(rule_sets: {"Coin": (terrains: {"hills": (share: 90)})})"#);
    assert!(world(&config, &coin()) != world(&Config::default(), &coin()));
    assert!(world(&config, &classic()) == world(&Config::default(), &classic()));
}

#[test]
fn an_unlisted_resource_stays_on_land() {
    let map =
        generate(&Recipe::new(Size::new(80, 120), 1), &custom(), &Config::default(), &Progress::default());
    let map = map.unwrap();
    let holders: Vec<_> =
        map.tiles().map(|(_, tile)| tile).filter(|tile| tile.resource_count() > 0).collect();
    assert!(holders.len() > 500);
    assert!(holders.iter().all(|&tile| !map.rules().terrain_of(tile).is_water()));
}

#[test]
fn an_unknown_code_is_pointed_at_with_the_nearest() {
    let text = r#"(
terrains: {"hils": (share: 1, near: ["mountian"])},
resources: {"Animals": (on: {"grasland": 1}, near: ["metal"])},
rule_sets: {"clasic": (), "coin": (terrains: {"ocean": (share: 1)})},
)"#;
    let expected = [
        r#"2:12: warning: there is no terrain "hils", so this has no effect; did you mean "hills"?"#,
        r#"2:38: warning: there is no terrain "mountian", so this has no effect; did you mean "mountain"?"#,
        r#"3:30: warning: there is no terrain "grasland", so this has no effect; did you mean "grassland"?"#,
        r#"3:53: warning: there is no resource "metal", so this has no effect; did you mean "metals"?"#,
        r#"4:13: warning: there is no rule set "clasic", so this has no effect; did you mean "classic"?"#,
        r#"4:47: warning: there is no terrain "ocean", so this has no effect"#,
    ];
    let report = Settings::check(&copy(text), &[classic(), coin()]);
    assert_eq!(report.to_string(), expected.map(|line| format!("generator.ron:{line}")).join("\n"));
}

#[test]
fn the_shipped_file_has_no_unknown_field_or_code() {
    let file = Config::default().file(Settings::FILE).unwrap();
    assert_eq!(Settings::check(&copy(file.text()), &shipped()).to_string(), "");
}

#[test]
fn a_rename_keeps_every_world_and_so_does_writing_the_placement_into_the_rules() {
    let tiles = |rules: Rules| Vec::from_iter(world(&Config::default(), &Arc::new(rules)).tiles());
    let text = classic().file_text().replace(r#""mountain","#, r#""alp", was: ["mountain"],"#);
    let renamed: Rules = text.replace(r#""metals","#, r#""ore", was: ["metals"],"#).parse().unwrap();
    let placement = crate::base::ron_edit::written(&Placement::of(&Config::default(), &renamed).unwrap());
    let written = crate::world::RulesEdit::Set("generator".into(), placement).applied_to(&renamed).unwrap();
    let usual = tiles(Rules::clone(&classic()));
    assert!(tiles(renamed) == usual && tiles(written) == usual);
}

use super::*;
use crate::games::towers::rules::{Difficulty, TowersConfig};

fn shipped(name: &str) -> String {
    Config::default().file(name).unwrap().text().to_owned()
}

fn check(name: &str, text: &str) -> Report {
    contents::check(name, &Config::with_file(name, text), &crate::world::fixtures::shipped())
}

/// If this fails for a new file, give it a line in `contents::read`.
#[test]
fn every_shipped_file_is_clean_and_a_misspelt_field_in_it_is_pointed_at() {
    for name in Config::default().names("").into_iter().filter(|name| name.ends_with(".ron")) {
        let text = format!("// changed\n{}", shipped(&name));
        assert_eq!(check(&name, &text).to_string(), "", "{name}");

        // The first field of the file, and its last.
        let field_ends = |(index, line): (usize, &str)| {
            let code = line.split("//").next()?.split('"').next()?;
            let colon =
                code.find(':').filter(|&colon| code[..colon].ends_with(|c: char| c.is_ascii_lowercase()))?;
            Some((index, colon))
        };
        let fields: Vec<_> = text.lines().enumerate().filter_map(field_ends).collect();
        for &(index, colon) in [fields.first(), fields.last()].into_iter().flatten() {
            let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
            lines[index].insert(colon, 'x');
            let report = check(&name, &lines.join("\n")).to_string();
            assert!(report.starts_with(&format!("{name}:{}:", index + 1)), "{}: {report}", lines[index]);
            assert!(report.contains("did you mean") && !report.contains('\n'), "{report}");
        }
    }
}

#[test]
fn an_impossible_figure_is_placed_on_its_own_line() {
    for (name, field, value) in [("dungeon.ron", "otyughs: ", "100"), ("towers.ron", "range: Disc(", "0.0")] {
        let mut text = shipped(name);
        let start = text
            .match_indices(field)
            .map(|(at, _)| at)
            .find(|&at| !text[..at].rsplit('\n').next().unwrap().contains("//"));
        let start = start.unwrap() + field.len();
        text.replace_range(start..start + text[start..].find([',', ')']).unwrap(), value);
        let line = text[..start].lines().count();
        let report = check(name, &text).to_string();
        assert!(report.starts_with(&format!("{name}:{line}:")), "{report}");
    }
}

#[test]
fn a_file_without_content_is_refused_in_plain_words() {
    for (text, message) in [("\n", "the file is empty"), ("// later", "expected fields between ( and )")] {
        let report = check("generator.ron", text).to_string();
        assert!(report.starts_with("generator.ron:1:") && report.contains(message), "{report}");
    }
}

#[test]
fn a_repeated_key_and_an_unknown_code_in_the_art_are_warned_of() {
    let report =
        check("art/art.ron", "(terrains: {\n\"hills\": (),\n\"Hills\": (),\n\"ocaen\": ()})").to_string();
    assert_eq!(
        Vec::from_iter(report.lines()),
        [
            r#"art/art.ron:3:1: warning: "Hills" is given twice, and only one counts; did you mean another key?"#,
            r#"art/art.ron:4:1: warning: there is no terrain "ocaen", so this has no effect; did you mean "ocean"?"#
        ]
    );
}

#[test]
fn slips_of_the_hand_in_a_rules_file_are_named() {
    for (new, message) in [
        ("name: “tale”", r#"found "“tale”"; expected string"#),
        ("name: \u{1b}[1m\"tale\"", r#"found "\u{1b}"#),
        (r#"like: "clasic", name: "tale""#, r#"did you mean "classic"?"#),
    ] {
        let text = crate::world::fixtures::CUSTOM.replace(r#"name: "tale""#, new);
        let report = check("rules/tale.ron", &text).to_string();
        assert!(report.starts_with("rules/tale.ron:2:") && report.contains(message), "{report}");
    }
}

#[test]
fn a_fault_in_one_file_is_not_an_error_in_those_read_with_it() {
    let copy = |name: &str, text: &str| (name.to_owned(), ConfigFile::new(name, text.as_bytes()));
    let config = Config::with_copies(
        [copy("rpg/items.ron", "("), copy("rpg/world.ron", &shipped("rpg/world.ron"))].into(),
    );
    let report = contents::check("rpg/world.ron", &config, &[]);
    assert_eq!(
        report.to_string(),
        "rpg/world.ron: warning: cannot be fully checked until rpg/items.ron is mended"
    );
    assert_eq!(of_copies(&config, &[]).len(), 1);
}

#[test]
fn a_copy_with_a_misspelt_name_or_in_the_wrong_folder_is_pointed_at() {
    for (name, meant) in [("Genrator.ron", "generator.ron"), ("art.ron", "art/art.ron")] {
        let problems = of_copies(&Config::with_file(name, "()"), &[]);
        assert!(problems[0].message().ends_with(&format!("did you mean \"{meant}\"?")), "{problems:?}");
    }
    assert_eq!(of_copies(&Config::with_file("notes.ron", "()"), &[]), []);
}

fn ron_files() -> impl Iterator<Item = String> {
    Config::default().names("").into_iter().filter(|name| name.ends_with(".ron"))
}

#[test]
fn every_file_may_change_nothing_and_none_may_be_newer() {
    // The monsters are one list, which a copy replaces.
    for name in ron_files().filter(|name| name != "rpg/monsters.ron") {
        assert_eq!(check(&name, "()").to_string(), "", "{name}");
        let report = check(&name, "(\nnovelty: 1,\nversion: 2)").to_string();
        assert_eq!(report, format!("{name}:3:1: this is version 2; this map4x reads up to version 1"));
    }
}

#[test]
fn a_partial_file_changes_only_what_it_gives() {
    let load = |text: &str| TowersConfig::load(&Config::with_file("towers.ron", text)).unwrap();
    let whole = shipped("towers.ron").replacen("one_per: 2,", "one_per: 7,", 1);
    assert_eq!(load("(on_map: (coins: (one_per: 7)))"), load(&whole));
    assert_ne!(load("()"), load(&whole));
}

#[test]
fn the_findings_in_a_partial_file_are_on_its_own_lines() {
    let report = check("towers.ron", "(on_map: (rows: 99),\n  refund_percent: 101,\n classic: (rows: 1))");
    let expected = [
        "towers.ron:1:11: rows is 99; expected 1 to 32",
        "towers.ron:2:3: refund_percent is 101; expected 0 to 100",
        "towers.ron:3:2: gate_row is below the last row",
    ];
    assert_eq!(report.to_string(), expected.join("\n"));
    let report = check("towers.ron", "(on_map: (rows: 9), // é\n classic: (rwos: 1))").to_string();
    assert_eq!(report, r#"towers.ron:2:12: unknown field "rwos"; did you mean "rows"?"#);
}

/// Each fixture holds the files that its release changed.
#[test]
fn the_copies_made_by_every_release_are_sound_and_stand_alone() {
    let mut copies = BTreeMap::new();
    for release in ["config-1", "config-2"] {
        let (config, _) =
            user_config::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release));
        copies.extend(config.copies().map(|(name, file)| (name.to_owned(), file.clone())));
        let config = Config::with_copies(copies.clone());
        let (book, faults) = RuleBook::load(&config);
        assert_eq!((of_copies(&config, book.sets()), faults), Default::default(), "{release}");
        assert!(
            book.sets()
                .iter()
                .map(|rules| rules.name())
                .eq(Rules::built_in().iter().map(|rules| rules.name()))
        );
        let storm = &TowersConfig::load(&config).unwrap().towers[4];
        assert_eq!(storm.price, if release == "config-1" { 140 } else { 120 });
    }
}

#[test]
fn what_was_deleted_from_a_whole_copy_stays_deleted() {
    let released = include_str!("../../tests/fixtures/config-2/towers-difficulties.ron");
    let text = released.replace(", rubble: true", "").replace("8: [(ticks: 0,", "// ");
    let towers = TowersConfig::load(&Config::with_file("towers-difficulties.ron", &text)).unwrap();
    let brutal = towers.difficulties.of(Difficulty::Brutal);
    assert!(!brutal.mid_wave_sale.rubble && !brutal.reinforcements.contains_key(&8));
}

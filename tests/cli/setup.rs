//! What every command shares, and the commands that set map4x up.

use crate::program::Program;

const OWN_RULES: &str =
    r#"(name: "bog", wealth: [(code: "peat")], terrains: [(code: "marsh", yields: {"peat": 3})])"#;

#[test]
fn without_a_display_the_window_names_the_remedy() {
    if cfg!(not(feature = "window")) {
        Program::new().run("").refuses(&["without its window", "--help"]);
    } else if cfg!(target_os = "linux") {
        Program::new().run("").refuses(&["cannot open a window", "DISPLAY", "--help"]);
    }
}

#[test]
fn help_and_version_succeed_and_bad_usage_exits_2() {
    let program = Program::new();
    assert!(program.run("--help").success().contains("generate"));
    assert!(program.run("--version").success().contains(env!("CARGO_PKG_VERSION")));
    for arguments in ["tile", "play towers --console", "play rpg --at 1,1", "stats a.map4x --colour"] {
        assert_eq!(program.run(arguments).status, 2, "{arguments}");
    }
}

#[test]
fn a_misspelt_command_is_not_taken_for_a_map() {
    let outcome = Program::new().run("stast a.map4x");
    assert!(outcome.status == 2 && outcome.stderr.contains("stats"), "{outcome:?}");
}

#[test]
fn rules_come_from_a_file_or_from_the_users_folder() {
    let program = Program::new();
    program.write("a.map4x", "1 1\nmarsh\n");
    program.write("bog.ron", OWN_RULES);
    assert_eq!(program.run("tile a.map4x 1 1 --json --rules bog.ron").json()["wealth"]["peat"], 3);
    program.run("tile a.map4x 1 1").refuses(&["marsh"]);
    program.write("config/rules/bog.ron", OWN_RULES);
    assert_eq!(program.run("tile a.map4x 1 1 --json").json()["wealth"]["peat"], 3);
}

#[test]
fn unknown_missing_and_faulty_rules_are_refused() {
    let program = Program::new();
    program.write("a.map4x", "1 1\nhills\n");
    program.run("check a.map4x --rules clasic").refuses(&["did you mean \"classic\""]);
    program.run("check a.map4x --rules gone.ron").refuses(&["gone.ron", "cannot be read"]);
    program.write("config/rules/classic.ron", "(\n  name: classic");
    program.run("check a.map4x").refuses(&["classic.ron:2:"]);
}

#[test]
fn the_configuration_is_copied_out_and_edits_are_kept_unless_forced() {
    let program = Program::new();
    program.write("a.map4x", "1 1\nhills\n");
    program.write("config/rules/coin.ron", "broken");
    assert!(program.run("config").success().trim_end().ends_with("config"));
    assert!(program.path("config/art/icon.svg").is_file());
    program.run("check a.map4x").refuses(&["coin.ron"]);
    program.run("config --force").success();
    program.run("check a.map4x").success();
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            Program::new().run(&format!("completions {shell}")).success().contains("symmetry"),
            "{shell}"
        );
    }
}

#[test]
fn a_mod_is_installed_gathered_again_and_replaces_nothing_unasked() {
    let (program, stored) = (Program::new(), include_str!("../fixtures/mod-1.map4xmod"));
    program.write("ember.map4xmod", stored);
    program.run("mod install ember.map4xmod").success();
    program.run("generate 9 9 a.map4x --rules ember").success();
    program.run("mod gather ember again.map4xmod").success();
    program.run("mod install again.map4xmod").success();
    program.write("config/art/mods/ember/lava.png", "mine");
    program.run("mod install again.map4xmod").refuses(&["lava.png", "--force"]);
}

#[test]
fn a_map_with_an_earlier_code_opens_and_is_brought_up_to_date() {
    let program = Program::new();
    program.write("config/rules/bog.ron", OWN_RULES.replace("\"marsh\"", "\"fen\", was: [\"marsh\"]"));
    program.write("a.map4x", "1 1\nmarsh # wet\n");
    assert!(program.run("tile a.map4x 1 1").stderr.contains("\"marsh\" is now \"fen\""));
    program.run("convert a.map4x b.map4x --to-rules bog").success();
    assert_eq!(std::fs::read_to_string(program.path("b.map4x")).unwrap(), "1 1\nfen # wet\n");
}

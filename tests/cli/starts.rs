//! `map4x starts`, `map4x balance`, and handouts.

use std::fs;

use serde_json::json;

use crate::program::Program;

/// Five tiles in a row with a start at each end, so that the middle one is a tie.
const STRIP: &str = "1 5\n#@start 1 1 <script>alert(1)</script>\u{1b}[2J\n#@start 1 5\n#@label 1 3 Fish & \"Chips\"\n\
                     hills metals\nhills\nhills luxury\nhills\nhills\n";

fn with_strip() -> Program {
    let program = Program::new();
    program.write("strip.map4x", STRIP);
    program
}

fn picture_size(program: &Program, name: &str) -> (u32, u32) {
    let file = std::io::BufReader::new(fs::File::open(program.path(name)).unwrap());
    png::Decoder::new(file).read_info().unwrap().info().size()
}

#[test]
fn starts_are_measured_and_a_map_that_cannot_be_played_has_no_fairness() {
    let program = with_strip();
    let found = program.run("starts strip.map4x --json").json();
    let (second, next_door) = (&found["starts"][1], 0.5_f64.powf(1.0 / 8.0));
    assert_eq!([&second["name"], &second["land"], &second["rival"]], [&json!(null), &json!(2), &json!(4)]);
    assert!((second["room"].as_f64().unwrap() - (1.0 + next_door)).abs() < 1e-12);
    let gold = (1.0 + next_door) / (4.0 + next_door);
    assert!((found["fairness"]["wealth"]["gold"].as_f64().unwrap() - gold).abs() < 1e-12);
    assert_eq!(found["fairness"]["overall"], json!(null));

    let shown = program.run("starts strip.map4x");
    assert!(shown.stderr.contains("no fairness figure: the map is too small for Empire"), "{shown:?}");
    assert!(!shown.success().contains('\u{1b}'));
}

#[test]
fn balance_changes_only_resources_and_markers_and_its_verdict_is_the_one_figure_everywhere() {
    let program = Program::judging_quickly();
    program.run("generate 20 30 sketch.map4x --style pangaea --seed 2").success();
    let printed = program.run("balance sketch.map4x fair.map4x --players 4 --teams 2 --seed 1").success();
    let found = program.run("starts fair.map4x --json").json();
    assert_eq!(
        (found["starts"].as_array().unwrap().len(), &found["fairness"]["judge"]),
        (4, &json!("empire"))
    );
    let figure =
        format!("in Empire: {}%", (100.0 * found["fairness"]["overall"].as_f64().unwrap() + 1e-9).floor());
    program.run("convert fair.map4x fair.html --tile-size 4").success();
    let page = fs::read_to_string(program.path("fair.html")).unwrap();
    assert!(
        printed.contains(&figure) && page.contains(&figure) && page.contains("Team 2: Player 3 and Player 4"),
        "{printed}"
    );
    assert_eq!(
        program.run("diff sketch.map4x fair.map4x --json").json()["new"]["fairness"],
        found["fairness"]["overall"]
    );
    let [old, new] = ["sketch.map4x", "fair.map4x"].map(|name| {
        let text = fs::read_to_string(program.path(name)).unwrap();
        let kept = text.lines().filter(|line| !line.starts_with('#'));
        Vec::from_iter(kept.map(|line| line.split(' ').next().unwrap().to_owned()))
    });
    assert_eq!(old, new);

    program.write("config/empire.ron", "(turns: 8)");
    assert!(program.run("starts fair.map4x").stderr.contains("own verdict is stale"));
}

#[test]
fn balance_refuses_what_cannot_be_done_and_writes_nothing() {
    let program = with_strip();
    program.run("balance strip.map4x out.map4x --players 4").refuses(&["no room for 4 players"]);
    program.run("balance strip.map4x out.map4x --fairness 101").refuses(&["101%"]);
    assert!(!program.path("out.map4x").exists());
}

#[test]
fn a_picture_is_exactly_its_tiles_unless_a_handout_is_asked_for() {
    let program = with_strip();
    program.run("convert strip.map4x plain.png --tile-size 20").success();
    assert_eq!(picture_size(&program, "plain.png"), (100, 20));
    for (number, flags) in
        ["--title -Strip-", "--legend", "--coordinates", "--sites 1 --radius 0"].iter().enumerate()
    {
        program.run(&format!("convert strip.map4x {number}.png --tile-size 20 {flags}")).success();
        assert!(picture_size(&program, &format!("{number}.png")).1 > 20, "{flags}");
    }
    assert_eq!(program.run("convert strip.map4x a.csv --legend").status, 2);
    program.run(&format!("convert strip.map4x a.png --title {}", "x".repeat(201))).refuses(&["limit of 200"]);
}

#[test]
fn a_page_needs_no_other_file_and_names_stay_text() {
    let program = with_strip();
    program.run("convert strip.map4x page.html --title '</title><img src=x>'").success();
    let page = fs::read_to_string(program.path("page.html")).unwrap();
    for text in ["&lt;script&gt;alert(1)", "Fish &amp; &quot;Chips&quot;", "<h1>&lt;/title&gt;", "Player 2"] {
        assert!(page.contains(text), "{text}");
    }
    assert!(!page.contains("<script") && !page.contains('\u{1b}') && !page.contains("href"));
    assert_eq!(page.matches("<img").count(), page.matches(r#"src="data:image/png;base64,iVBOR"#).count());
    assert!(page.contains(r#"<img alt="The map""#) && page.contains("Hills <small>+1 Gold, +1 Food"));
}

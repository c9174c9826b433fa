//! `stats`, `find` and `sites`.

use serde_json::{Value, json};

use crate::program::Program;

const MAP: &str = "2 4
grassland
hills metals luxury
ocean
desert pollution
mountain fossilfuel
grassland plants animals
ocean
hills luxury
";

fn program() -> Program {
    let program = Program::new();
    program.write("a.map4x", MAP);
    program
}

fn places(list: &Value) -> Vec<(i64, i64)> {
    let place = |item: &Value| (item["row"].as_i64().unwrap(), item["column"].as_i64().unwrap());
    list.as_array().unwrap().iter().map(place).collect()
}

#[test]
fn stats_are_aligned_tables() {
    let expected = "\
2 × 4 map, classic rules
8 tiles of 7 kinds
Land: 75.0%, in 2 land masses; the largest has 4 tiles

Terrain      Tiles  Share
Desert           1  12.5%
Grassland        2  25.0%
Hills            2  25.0%
Mountain         1  12.5%
Ocean            2  25.0%

Resource     Tiles  Share
Plants           1  12.5%
Animals          1  12.5%
Metals           1  12.5%
Fossil fuel      1  12.5%
Luxury           2  25.0%
Pollution        1  12.5%

Per turn      Total  Mean  Least   at  Most   at
Gold             19  2.38     -2  1,4     8  1,2
Food              7  0.88     -3  1,4     7  2,2
Total wealth     26  3.25     -5  1,4    10  2,2
";
    assert_eq!(program().run("stats a.map4x").success(), expected);
}

#[test]
fn stats_count_only_the_matches() {
    let stats = program().run("stats a.map4x --where 'HILLS and luxury' --json").json();
    assert_eq!([&stats["rows"], &stats["columns"], &stats["tiles"], &stats["kinds"]], [2, 4, 2, 2]);
    assert_eq!(
        stats["terrains"].to_string(),
        r#"{"desert":0,"grassland":0,"hills":2,"mountain":0,"ocean":0}"#
    );
    let bars = [(0, 1), (1, 1)].map(|(value, tiles)| json!({"from": value, "to": value, "tiles": tiles}));
    let food = json!({
        "total": 1, "min": 0, "max": 1, "mean": 0.5,
        "min_at": {"row": 1, "column": 2}, "max_at": {"row": 2, "column": 4}, "histogram": bars,
    });
    assert_eq!(stats["wealth"]["food"], food);
    assert_eq!(stats["land"]["masses"], 2);
}

#[test]
fn no_match_is_a_success() {
    let program = program();
    let gold = &program.run("stats a.map4x --where 'gold > 99' --json").json()["wealth"]["gold"];
    assert_eq!(json!([gold["total"], gold["min"], gold["max"], gold["mean"]]), json!([0, null, null, null]));
    assert!(program.run("stats a.map4x --where 'gold > 99'").success().contains("Matches: 0 of 8 tiles"));
    assert_eq!(program.run("find a.map4x 'gold > 99' --json").json(), json!([]));
    assert_eq!(program.run("find a.map4x 'gold > 99'").success(), "");
}

#[test]
fn find_lists_tiles_in_reading_order() {
    let program = program();
    let expected = "\
Row  Column  Terrain    Gold  Food  Resources
  1       1  Grassland     0     2
  1       2  Hills         8     0  Metals, Luxury
";
    let outcome = program.run("find a.map4x 'not ocean' --limit 2");
    assert_eq!(outcome.stderr, "Listed 2 of 6.\n");
    assert_eq!(outcome.success(), expected);
    assert_eq!(
        program.run("find a.map4x metals --json").json(),
        json!([program.run("tile a.map4x 1 2 --json").json()])
    );
}

#[test]
fn find_sorts_either_way_with_ties_in_reading_order() {
    let program = program();
    let found = |flags: &str| places(&program.run(&format!("find a.map4x all --json {flags}")).json());
    assert_eq!(found("--sort Gold --limit 3"), [(1, 2), (2, 1), (2, 4)]);
    assert_eq!(found("--sort gold --ascending --limit 3"), [(1, 4), (1, 1), (1, 3)]);
    assert_eq!(found("--sort resources --limit 99999999999999999999999").len(), 8);
    assert_eq!(found("--limit 0"), []);
}

#[test]
fn a_mistake_in_a_query_is_pointed_at() {
    let program = program();
    let expected = "query:1:11: unknown word \"luxery\"; did you mean \"luxury\"?\n  hills and luxery\n            ^^^^^^\n";
    program.run("find a.map4x 'hills and luxery'").refuses(&[expected]);
    program.run("stats a.map4x --where '\u{1b}[2J'").refuses(&["  \\u{1b}[2J\n  ^^^^^^\n"]);
    let deep = program.run(&format!("find a.map4x '{}'", "(".repeat(9000)));
    assert!(deep.stderr.len() < 300, "{deep:?}");
    deep.refuses(&["query:1:101:", "limit is 100"]);
}

#[test]
fn impossible_arguments_are_refused_by_name() {
    let program = program();
    program.run("find a.map4x all --sort glod").refuses(&["did you mean \"gold\"?"]);
    program.run("find a.map4x all --limit -1").refuses(&["--limit", "negative"]);
    program.run("sites a.map4x --radius -1").refuses(&["--radius", "negative"]);
    assert_eq!(program.run("sites a.map4x --count many").status, 2);
}

#[test]
fn sites_are_listed_and_point_to_starts() {
    let program = program();
    let expected = "\
Site  Row  Column  Score  Gold  Food
   1    2       2     10     3     7
   2    1       2      8     8     0
   3    2       4      6     5     1

To see whether a map is fair to its players, use `map4x starts`.
";
    assert_eq!(program.run("sites a.map4x --radius 0 --count 3").success(), expected);
    let whole = json!([{"row": 1, "column": 1, "score": 26, "wealth": {"gold": 19, "food": 7}}]);
    assert_eq!(program.run("sites a.map4x --radius 99999999999999999999 --json").json(), whole);
    assert_eq!(places(&program.run("sites a.map4x --radius 1 --json").json()), [(1, 2)]);
}

#[test]
fn questions_follow_custom_rules() {
    let program = Program::new();
    let rules =
        r#"(name: "mine", wealth: [(code: "mana")], terrains: [(code: "fen", yields: {"mana": -2})])"#;
    program.write("mine.ron", rules);
    program.write("b.map4x", "1 2\nfen\nfen\n");
    let run = |command: &str| program.run(&format!("{command} --rules mine.ron"));
    assert_eq!(run("stats b.map4x --where 'mana < 0' --json").json()["wealth"]["mana"]["total"], -4);
    assert_eq!(run("sites b.map4x --json").json()[0]["score"], -4);
    run("find b.map4x hills").refuses(&["unknown word \"hills\""]);
}

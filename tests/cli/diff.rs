//! `diff`.

use serde_json::json;

use crate::program::Program;

fn with_two_versions() -> Program {
    let program = Program::new();
    program.write("old.map4x", "1 3\n#@start 1 1\n#@start 1 3\nhills\nhills\nhills\n");
    program.write(
        "new.map4x",
        "1 3\n#@start 1 1\n#@start 1 3\n#@label 1 2 Mine\nhills\nhills\ngrassland metals\n",
    );
    program
}

#[test]
fn the_tiles_come_first_and_the_figures_last() {
    let printed = with_two_versions().run("diff old.map4x new.map4x").success();
    let lines = Vec::from_iter(printed.lines());
    assert_eq!(
        lines,
        [
            "Row  Column  Old    New",
            "  1       3  hills  grassland metals",
            "",
            "1 of 3 tiles differs.",
            "The label \"Mine\" is added at row 1, column 2.",
            "Wealth per turn: Gold +2 and Food 0.",
        ]
    );
}

#[test]
fn json_has_each_tile_as_find_prints_it() {
    let program = with_two_versions();
    let (found, tile) = (program.run("diff old.map4x new.map4x --json").json(), |name| {
        program.run(&format!("tile {name} 1 3 --json")).json()
    });
    assert_eq!(
        found["tiles"],
        json!([{"row": 1, "column": 3, "old": tile("old.map4x"), "new": tile("new.map4x")}])
    );
    assert_eq!(found["wealth"], json!({"gold": 2, "food": 0}));
    assert_eq!(
        found["markers"],
        json!([{"kind": "label", "player": null, "old": null, "new": {"row": 1, "column": 2, "text": "Mine"}}])
    );
    assert_eq!(
        found["old"],
        json!({"rows": 1, "columns": 3, "rules": "classic", "fairness": null, "judge": null})
    );
    let limited = program.run("diff old.map4x new.map4x --json --limit 0").json();
    assert_eq!((&limited["tiles"], &limited["changed"]), (&json!([]), &json!(1)));
}

#[test]
fn maps_of_unlike_size_are_compared_where_they_overlap() {
    let program = Program::new();
    program.write("wide.map4x", "1 2\nhills\nocean\n");
    program.write("tall.map4x", "2 1\nhills\ndesert\n");
    assert_eq!(
        program.run("diff wide.map4x tall.map4x").success(),
        "The size goes from 1 × 2 to 2 × 1: 1 row added at the bottom and 1 column cut on the right. The rest is compared.\nNone of 1 tile differs.\n"
    );
    program.run("diff wide.map4x gone.map4x").refuses(&["gone.map4x", "no such file"]);
}

#[test]
fn the_grid_and_every_other_marker_count() {
    let program = Program::new();
    program.write("old.map4x", "1 2\n#@title Isle\n#@author A\nhills\nhills\n");
    program.write("new.map4x", "1 2\n#@title Isles\n#@grid square wrapx\nhills\nhills\n");
    assert_eq!(
        program.run("diff old.map4x new.map4x").success(),
        "None of 2 tiles differs.\n#@title goes from \"Isle\" to \"Isles\".\n#@author \"A\" is removed.\n\
         #@grid \"square wrapx\" is added.\n"
    );
    let found = program.run("diff old.map4x new.map4x --json").json();
    assert_eq!(found["settings"][2], json!({"kind": "grid", "old": [], "new": ["square wrapx"]}));
    let said = program.run("convert new.map4x new.csv").stderr;
    assert!(said.contains("a table leaves out the map's #@title and grid (square wrapx)"), "{said}");
}

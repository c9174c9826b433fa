//! The rules of the architecture, checked against the source.

use std::path::{Path, PathBuf};

/// The modules, each of which may import those before it.
pub const LAYERS: &[&str] = &[
    "base",
    "grid",
    "world",
    "analysis",
    "generator",
    "empire",
    "fairness",
    "art",
    "format",
    "editor",
    "model",
    "platform",
    "terminal",
    "view",
    "games",
    "config_check",
    "app",
    "cli",
];

/// The games' rules are pure. They stand apart from the rest of `games`, before this layer.
const AFTER_RULES: &str = "art";

/// The folders in `src/games`.
fn games() -> Vec<String> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games").read_dir().unwrap();
    let folders = entries.map(Result::unwrap).filter(|entry| entry.path().is_dir());
    folders.map(|folder| folder.file_name().into_string().unwrap()).collect()
}

/// Each file below `folder` of `src`, without its tests.
pub fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)];
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        if ["tests", "fixtures"].iter().any(|name| path.file_stem().unwrap() == *name) {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            files.push((
                path,
                code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
            ));
        }
    }
    files
}

#[track_caller]
fn assert_absent(folder: &str, words: &str) {
    for (path, code) in sources(folder) {
        assert!(!code.contains(words), "{} names {words}", path.display());
    }
}

#[track_caller]
fn assert_only_rules_of_games(folder: &str) {
    let allowed = Vec::from_iter(games().iter().map(|game| format!("{game}::rules")));
    for (path, code) in sources(folder) {
        for import in code.split("crate::games::").skip(1) {
            let is_allowed = allowed.iter().any(|start| import.starts_with(start));
            assert!(is_allowed, "{} names more of a game than its rules", path.display());
        }
    }
}

fn place_of(layer: &str) -> usize {
    LAYERS.iter().position(|known| *known == layer).unwrap()
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        assert_absent(layer, "crate::{");
        for lower in &LAYERS[place + 1..] {
            // The platform reads the folders of adventures.
            if *lower == "games" && *layer == "platform" {
                assert_only_rules_of_games(layer);
            } else {
                assert_absent(layer, &format!("crate::{lower}"));
            }
        }
    }
}

#[test]
fn the_rules_of_games_are_pure() {
    let older = games().into_iter().filter(|game| game != "empire");
    let rules = older.map(|game| format!("games/{game}/rules"));
    for folder in rules.chain(["empire", "fairness"].map(String::from)) {
        assert!(!sources(&folder).is_empty(), "{folder} is missing");
        assert_only_rules_of_games(&folder);
        for layer in LAYERS[place_of(AFTER_RULES)..].iter().filter(|layer| **layer != "games") {
            assert_absent(&folder, &format!("crate::{layer}"));
        }
        for words in ["egui", "std::fs", "Instant::now", "SystemTime", "super::super"] {
            assert_absent(&folder, words);
        }
    }
}

#[test]
fn only_the_platform_touches_files() {
    let paths = [".exists()", ".is_dir()", ".is_file()", "metadata()", ".read_dir()", ".canonicalize()"];
    for layer in LAYERS.iter().filter(|layer| **layer != "platform") {
        for words in ["std::fs", "walkdir::", "glob::", "tempfile::"].into_iter().chain(paths) {
            assert_absent(layer, words);
        }
    }
}

#[test]
fn no_game_imports_another() {
    for game in games() {
        for other in games().iter().filter(|other| **other != game) {
            assert_absent(&format!("games/{game}"), &format!("{other}::"));
        }
    }
}

#[test]
fn no_code_names_a_terrain_or_resource() {
    let files = sources(".");
    for rules in map4x::Rules::built_in() {
        let terrains = rules.terrains().iter().map(map4x::Terrain::code);
        let codes = terrains.chain(rules.resources().iter().map(map4x::Resource::code));
        // Messages count the games that are played.
        for code in codes.filter(|code| *code != "game") {
            // These two are also amounts of a recipe, which find their terrains by what those like.
            let names_amounts = ["generator/portions.rs", "cli/generate.rs", "generate/form.rs"];
            for (path, text) in &files {
                let is_amount = ["mountains", "desert"].contains(&code)
                    && names_amounts.iter().any(|file| path.ends_with(file));
                // A rules file also has a field of this name.
                let is_field = code == "water" && path.ends_with("rules_editor/table.rs");
                assert!(
                    is_amount || is_field || !text.contains(&format!("\"{code}\"")),
                    "{} names {code}",
                    path.display()
                );
            }
        }
    }
}

//! The rules of the architecture, checked against the source.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 15] = [
    "base",
    "grid",
    "world",
    "analysis",
    "generator",
    "games",
    "art",
    "format",
    "editor",
    "model",
    "platform",
    "terminal",
    "view",
    "app",
    "cli",
];
const GAMES: [&str; 4] = ["towers", "dungeon", "adventure", "rpg"];

/// Each file below `folder` of `src`, without its tests.
pub fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)];
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        if ["tests", "fixtures"].iter().any(|name| path.file_stem().unwrap() == *name) {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.is_file() {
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

#[test]
fn a_module_imports_only_from_those_above_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        assert_absent(layer, "crate::{");
        for lower in &LAYERS[place + 1..] {
            assert_absent(layer, &format!("crate::{lower}"));
        }
    }
}

#[test]
fn only_the_view_and_the_app_name_egui() {
    for layer in LAYERS.iter().filter(|layer| !["view", "app"].contains(layer)) {
        assert_absent(layer, "egui");
    }
}

#[test]
fn no_game_imports_another() {
    for game in GAMES {
        for other in GAMES.iter().filter(|other| **other != game) {
            assert_absent(&format!("games/{game}"), &format!("{other}::"));
        }
    }
}

#[test]
fn no_code_names_a_terrain_or_resource() {
    for rules in map4x::Rules::built_in() {
        let terrains = rules.terrains().iter().map(map4x::Terrain::code);
        for code in terrains.chain(rules.resources().iter().map(map4x::Resource::code)) {
            assert_absent(".", &format!("\"{code}\""));
        }
    }
}

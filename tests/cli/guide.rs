//! The manual's guide, followed to the letter, and its links.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::Program;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

fn read(name: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(PROJECT).join(name)).unwrap()
}

#[test]
fn the_commands_of_the_guide_make_a_fair_map() {
    let (program, sketch) = (Program::judging_quickly(), "screenshots/guide/sketch.png");
    program.write(sketch, fs::read(Path::new(PROJECT).join(sketch)).unwrap());

    let guide = read("docs/fair-map.md");
    let shown = Vec::from_iter(
        guide.lines().filter_map(|line| line.strip_prefix("map4x ")).map(|line| program.run(line).success()),
    );
    assert!(shown.len() == 5 && shown[2].contains("12 games"), "{shown:?}");
    program.run("convert fair.sav back.map4x").success();
    for map in ["fair.map4x", "back.map4x"] {
        assert_eq!(
            program.run(&format!("starts {map} --json")).json()["starts"].as_array().unwrap().len(),
            4
        );
    }
    assert!(fs::read_to_string(program.path("fair.map4x")).unwrap().contains("#@verdict empire"));
    assert!(fs::read_to_string(program.path("fair.html")).unwrap().contains("<h1>The Isle</h1>"));
}

/// The part of a link that leads to `heading`.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
    String::from_iter(kept).to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let docs = walkdir::WalkDir::new(Path::new(PROJECT).join("docs"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let pages: Vec<PathBuf> =
        docs.filter(|path| path.is_file()).chain([Path::new(PROJECT).join("README.md")]).collect();
    let mut broken = Vec::new();
    for page in &pages {
        let text = read(page);
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
        {
            let (file, part) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name("").join(file) };
            let has_part = || {
                read(&target)
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line.trim_start_matches('#')) == part)
            };
            if !target.exists() || !part.is_empty() && !has_part() {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(pages.len() > 10 && broken.is_empty(), "{broken:#?}");
}

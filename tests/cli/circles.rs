//! No files of a module import one another in a circle.
//!
//! A subfolder counts as one file of its parent. What a `mod.rs` itself defines is not followed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;

use crate::layers::{LAYERS, sources};

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The name that follows each `prefix` in `code`, or the first name of each path in the braces that follow it.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let rests = code.match_indices(prefix).filter(|(start, _)| !code[..*start].ends_with("::"));
    let paths = rests.flat_map(|(start, _)| match &code[start + prefix.len()..] {
        rest if rest.starts_with('{') => rest.split('}').next().unwrap().split(',').collect(),
        rest => vec![rest],
    });
    paths.filter_map(|path| words(path).next()).collect()
}

/// The groups of children of the module in `folder` that import one another.
fn circles(folder: &str) -> Vec<Vec<String>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut listing = String::new();
    for (path, code) in sources(folder) {
        let inner = path.strip_prefix(&root).unwrap();
        let child = Path::new(inner.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        if child == "mod" {
            listing = code;
            continue;
        }
        let depth = inner.iter().count() - usize::from(inner.ends_with("mod.rs"));
        let prefixes = ["super::".repeat(depth), format!("crate::{}::", folder.replace('/', "::"))];
        let names = prefixes.iter().flat_map(|prefix| names_after(&code, prefix));
        imports.entry(child.to_owned()).or_default().extend(names.map(str::to_owned));
    }
    // A name is a child's own, or one that `mod.rs` takes from a child.
    let children: Vec<&str> = imports.keys().map(String::as_str).collect();
    let owner = |name: &String| {
        let passes_on =
            |child: &str| names_after(&listing, &format!("use {child}::")).contains(&name.as_str());
        children.iter().copied().find(|child| child == name || passes_on(child))
    };
    let groups = strongly_connected_components(&children, |child| imports[*child].iter().filter_map(owner));
    let circles = groups.into_iter().filter(|group| group.len() > 1);
    circles.map(|group| group.iter().map(|child| format!("{folder}/{child}")).collect()).collect()
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = LAYERS.into_iter().flat_map(sources).filter(|(path, _)| path.ends_with("mod.rs"));
    let folders = files.map(|(path, _)| path.parent().unwrap().strip_prefix(&src).unwrap().to_owned());
    let found: Vec<_> =
        folders.flat_map(|folder| circles(&folder.to_str().unwrap().replace('\\', "/"))).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn single_and_grouped_imports_are_both_seen() {
    let code = "use super::a::B; use super::{C, d::E}; super::super::f();";
    assert_eq!(names_after(code, "super::"), ["a", "C", "d", "super"]);
}

//! No files of a module import one another in a circle.
//!
//! A subfolder counts as one file of its parent, and what `mod.rs` itself defines as one more. A file that goes on with
//! the methods of a type from `mod.rs` may name what is defined there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;

use crate::layers::{LAYERS, sources};

/// Commands and prompts are one recursive value: a prompt's choices hold commands.
const RECURSIVE: &str = "model/command";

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

/// The names of the items at the top level of `code`.
fn defined(code: &str) -> Vec<&str> {
    let is_keyword =
        |word: &&str| ["const", "static", "fn", "struct", "enum", "trait", "type"].contains(word);
    let starts = code.lines().filter(|line| line.starts_with(char::is_alphabetic));
    starts
        .filter_map(|line| words(line).skip_while(|word| !is_keyword(word)).find(|word| !is_keyword(word)))
        .collect()
}

/// Whether `code` has an inherent `impl` of one of `types`.
fn adds_methods(code: &str, types: &[&str]) -> bool {
    let mut heads = code.lines().filter(|line| line.starts_with("impl") && !line.contains(" for "));
    heads.any(|head| words(head).any(|word| types.contains(&word)))
}

/// The names that `mod.rs` uses, beyond declaring its children and passing on their items.
fn used_by_listing(listing: &str) -> impl Iterator<Item = &str> {
    let passes_on = |statement: &&str| statement.trim_start().starts_with("pub use ");
    let statements = listing.split(';').filter(move |statement| !passes_on(statement));
    let tokens =
        statements.flat_map(|statement| statement.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    // A bare word in lower case is a variable, a field or a child's declaration.
    let paths = tokens.filter(|token| token.contains("::") || token.starts_with(char::is_uppercase));
    paths.filter_map(|path| path.split(':').next())
}

/// The groups of children of the module in `folder` that import one another.
fn circles(folder: &str) -> Vec<Vec<String>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let files = sources(folder);
    let listing = &files.iter().find(|(path, _)| *path == root.join("mod.rs")).unwrap().1;
    let own = if folder == RECURSIVE { Vec::new() } else { defined(listing) };
    for (path, code) in &files {
        let inner = path.strip_prefix(&root).unwrap();
        let child = Path::new(inner.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let depth = inner.iter().count() - usize::from(inner.ends_with("mod.rs"));
        let prefixes = ["super::".repeat(depth), format!("crate::{}::", folder.replace('/', "::"))];
        let mut names = match child {
            "mod" => Vec::from_iter(used_by_listing(code)),
            _ => Vec::from_iter(prefixes.iter().flat_map(|prefix| names_after(code, prefix))),
        };
        if adds_methods(code, &own) {
            names.retain(|name| !own.contains(name));
        }
        imports.entry(child.to_owned()).or_default().extend(names.into_iter().map(str::to_owned));
    }
    // A name is a child's own, one that `mod.rs` takes from a child, or one that it defines.
    let children: Vec<&str> = imports.keys().map(String::as_str).collect();
    let owner = |name: &String| {
        let passes_on =
            |child: &str| names_after(listing, &format!("use {child}::")).contains(&name.as_str());
        children
            .iter()
            .copied()
            .find(|child| child == name || passes_on(child))
            .or(own.contains(&name.as_str()).then_some("mod"))
    };
    let groups = strongly_connected_components(&children, |child| imports[*child].iter().filter_map(owner));
    let circles = groups.into_iter().filter(|group| group.len() > 1);
    circles.map(|group| group.iter().map(|child| format!("{folder}/{child}")).collect()).collect()
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = LAYERS.iter().copied().flat_map(sources).filter(|(path, _)| path.ends_with("mod.rs"));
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

#[test]
fn what_a_listing_defines_and_uses_is_seen() {
    let listing =
        "mod a;\npub use a::A;\nuse b::B;\npub const fn f(a: u8) {\n    const G: u8 = c::g(a);\n}\nstruct H;";
    assert_eq!(defined(listing), ["f", "H"]);
    assert_eq!(Vec::from_iter(used_by_listing(listing)), ["b", "G", "c", "H"]);
}

//! From the arguments of `check` to the files that they stand for.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::app::config_check;
use crate::base::{Problem, has_extension};
use crate::games::adventure;
use crate::platform::{browsing, map_file};

/// How a path is checked.
#[derive(PartialEq, Eq)]
pub enum Kind {
    /// Also any file that is nothing else, since the reader of maps says what is wrong with it.
    Map,
    Config,
    /// A folder, or the rooms file in it.
    Adventure,
    Unusable(Problem),
}

/// One thing to check.
pub struct Target {
    pub path: PathBuf,
    pub kind: Kind,
}

impl Target {
    fn unusable(path: &Path, message: impl ToString) -> Self {
        Self { path: path.to_owned(), kind: Kind::Unusable(Problem::error(message).in_file(path.display())) }
    }
}

/// What `argument` stands for, which is never nothing.
pub fn named_by(argument: &Path) -> Vec<Target> {
    let pattern = argument.to_str().filter(|name| name.contains(['*', '?']) && !argument.exists());
    let Some(pattern) = pattern else { return at(argument) };
    let targets: Vec<Target> = matches(pattern).iter().flat_map(|path| at(path)).collect();
    if targets.is_empty() {
        return vec![Target::unusable(argument, "there is no such file, and none matches it")];
    }
    targets
}

/// The shells of Windows leave wildcards to the program. Only `*` and `?` are wild there.
fn matches(pattern: &str) -> Vec<PathBuf> {
    let options = glob::MatchOptions { case_sensitive: !cfg!(windows), ..Default::default() };
    let paths = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten().flatten();
    paths.filter(|path| !is_hidden(path)).collect()
}

fn at(path: &Path) -> Vec<Target> {
    if path.is_dir() {
        return in_folder(path);
    }
    let kind = if has_extension(path, "ron") || has_extension(path, "svg") {
        Kind::Config
    } else if adventure::is_game(path) {
        Kind::Adventure
    } else {
        Kind::Map
    };
    vec![Target { path: path.to_owned(), kind }]
}

fn in_folder(folder: &Path) -> Vec<Target> {
    let walk =
        WalkDir::new(folder).sort_by_key(|entry| browsing::name_order(&entry.file_name().to_string_lossy()));
    let entries = walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let target = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => kind_in_folder(entry.path()).map(|kind| Target { path: entry.into_path(), kind }),
        Err(error) => {
            let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            Some(Target::unusable(error.path().unwrap_or(folder), format!("cannot be read: {cause}")))
        }
    };
    let targets: Vec<Target> = entries.filter_map(target).collect();
    if targets.is_empty() {
        return vec![Target::unusable(
            folder,
            "found a folder with no map, configuration file or adventure in it",
        )];
    }
    targets
}

/// What a file found in a folder is, if it is ours. A map with a hidden `.txt` is, and must not be passed over.
fn kind_in_folder(path: &Path) -> Option<Kind> {
    let is_map = map_file::has_map_extension;
    if path.is_dir() {
        adventure::is_game(path).then_some(Kind::Adventure)
    } else if is_map(path) || has_extension(path, "txt") && is_map(&path.with_extension("")) {
        Some(Kind::Map)
    } else {
        (path.is_file() && config_check::is_config(path)).then_some(Kind::Config)
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

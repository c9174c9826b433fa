//! From the arguments of `check` to the files that they stand for.

use std::path::{Path, PathBuf};

use crate::base::{Problem, has_extension};
use crate::config_check;
use crate::games::adventure;
use crate::platform::browsing::{self, Found, look_at};
use crate::platform::map_file;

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
    let pattern =
        argument.to_str().filter(|name| name.contains(['*', '?']) && look_at(argument) == Found::Nothing);
    let Some(pattern) = pattern else { return at(argument) };
    let targets: Vec<Target> = browsing::matches(pattern).iter().flat_map(|path| at(path)).collect();
    if targets.is_empty() {
        return vec![Target::unusable(argument, "there is no such file, and none matches it")];
    }
    targets
}

fn at(path: &Path) -> Vec<Target> {
    if look_at(path) == Found::Folder {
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
    let targets = Vec::from_iter(browsing::walk(folder).filter_map(|entry| match entry {
        Ok(path) => kind_in_folder(&path).map(|kind| Target { path, kind }),
        Err((path, cause)) => Some(Target::unusable(&path, format!("cannot be read: {cause}"))),
    }));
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
    if look_at(path) == Found::Folder {
        adventure::is_game(path).then_some(Kind::Adventure)
    } else if is_map(path) || has_extension(path, "txt") && is_map(&path.with_extension("")) {
        Some(Kind::Map)
    } else {
        (look_at(path) == Found::File && config_check::is_config(path)).then_some(Kind::Config)
    }
}

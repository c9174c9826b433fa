//! Looking round the file system.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Folders;
use crate::base::has_extension;
use crate::model::{FolderEntry, Wanted};

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Folder,
    File,
    /// A pipe or a device.
    Other,
    Nothing,
}

/// Looks at `path`.
pub fn look_at(path: &Path) -> Found {
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => Found::Folder,
        Ok(metadata) if metadata.is_file() => Found::File,
        Ok(_) => Found::Other,
        Err(_) => Found::Nothing,
    }
}

/// `typed` seen from `folder`, with a leading `~` for the home folder.
pub fn expand(folder: &Path, typed: &Path) -> PathBuf {
    let from_home = typed.strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    from_home.unwrap_or_else(|| folder.join(typed)).components().collect()
}

/// The visible folders in `folder`, then its files of the wanted kind, each by name.
pub fn list(folder: &Path, wanted: &Wanted) -> io::Result<Vec<FolderEntry>> {
    let shown = |entry: &FolderEntry| match wanted {
        Wanted::File([]) => true,
        Wanted::File(extensions) => {
            entry.is_folder || extensions.iter().any(|extension| has_extension(&entry.path, extension))
        }
        Wanted::NewFile { extension, .. } => entry.is_folder || has_extension(&entry.path, extension),
        Wanted::Folder => entry.is_folder,
    };
    let mut entries: Vec<_> = folder
        .read_dir()?
        .flatten()
        .filter(|entry| !is_hidden(&entry.path()))
        .map(|entry| FolderEntry { is_folder: entry.path().is_dir(), path: entry.path() })
        .filter(shown)
        .collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, name_order(&entry.path.to_string_lossy())));
    Ok(entries)
}

/// What is in `folder` and not hidden, by name.
pub fn listing(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let named = entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let mut listing: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
    listing.sort();
    listing
}

/// `folder` and all below it that is not hidden, by name, or else the path that cannot be read and why.
pub fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, (PathBuf, String)>> {
    let walk = WalkDir::new(folder).sort_by_key(|entry| name_order(&entry.file_name().to_string_lossy()));
    let entries = walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let fault = |error: walkdir::Error| {
        let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
        (error.path().unwrap_or(folder).to_owned(), cause)
    };
    entries.map(move |entry| entry.map(walkdir::DirEntry::into_path).map_err(fault))
}

/// What `pattern` names, as the shells of Windows leave wildcards to the program. Only `*` and `?` are wild there.
pub fn matches(pattern: &str) -> Vec<PathBuf> {
    let options = glob::MatchOptions { case_sensitive: !cfg!(windows), ..Default::default() };
    let paths = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten().flatten();
    paths.filter(|path| !is_hidden(path)).collect()
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A key that sorts names in any letter case, and `map2` before `map10`.
pub fn name_order(name: &str) -> Vec<u8> {
    let (name, mut key) = (name.to_lowercase(), Vec::new());
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend([b'0', u8::try_from(run.len()).unwrap_or(u8::MAX)]);
        }
        key.extend(run);
    }
    key
}

/// The folders worth a button, the likeliest for maps first.
pub fn places(folders: &Folders) -> Vec<(&'static str, PathBuf)> {
    let first = |paths: &[PathBuf]| paths.iter().find(|path| path.is_dir()).cloned();
    let places = [
        ("Desktop maps", first(&folders.desktop_maps())),
        ("Working folder", Some(folders.working.clone())),
        ("Desktop", first(&folders.desktops)),
        ("Home", dirs::home_dir()),
    ];
    places.into_iter().filter_map(|(name, path)| Some((name, path?))).collect()
}

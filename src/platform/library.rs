//! Finds the maps for the side list.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Folders, browsing, map_file};
use crate::base::{Problem, Report};
use crate::model::samples::Sample;
use crate::model::{Library, ListedMap, MapGroup, Origin};

/// The maps on the Desktop, those in the working folder, and the samples that are in neither.
pub fn scan(folders: &Folders) -> Library {
    let desktop = folders.desktop_maps().into_iter().find(|folder| folder.is_dir());
    let real = |folder: &PathBuf| folder.canonicalize().ok();
    let local = Some(folders.local_maps())
        .filter(|local| local.is_dir() && real(local) != desktop.as_ref().and_then(real));

    let mut library = Library::default();
    if desktop.is_none() {
        library.missing_desktop = folders.desktop_maps();
    }
    library.groups.extend(desktop.map(|folder| group("Desktop", &folder)));
    library.groups.extend(local.map(|folder| group("Working folder", &folder)));
    let maps: Vec<_> = Sample::all()
        .filter(|&sample| library.origin_of(sample) == Origin::Sample(sample))
        .map(|sample| ListedMap {
            origin: Origin::Sample(sample),
            title: sample.title().to_owned(),
            size: map_file::peek_size_of(sample.bytes()),
            copy_of: None,
        })
        .collect();
    if !maps.is_empty() {
        library.groups.push(MapGroup { name: "Samples", description: "Built into map4x".to_owned(), maps });
    }
    library
}

fn group(name: &'static str, folder: &Path) -> MapGroup {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut maps: Vec<_> =
        paths.filter(|path| map_file::has_map_extension(path) && path.is_file()).map(listed).collect();
    maps.sort_by_cached_key(|listed| browsing::name_order(&listed.title));
    MapGroup { name, description: folder.display().to_string(), maps }
}

fn listed(path: PathBuf) -> ListedMap {
    let is_copy = |sample: &Sample| {
        path.file_stem().is_some_and(|stem| stem == sample.title())
            && path.metadata().is_ok_and(|metadata| metadata.len() == sample.bytes().len() as u64)
            && fs::read(&path).is_ok_and(|bytes| bytes == sample.bytes())
    };
    let (size, copy_of) = (map_file::peek_size(&path), Sample::all().find(is_copy));
    let origin = Origin::File(path);
    ListedMap { title: origin.title(), origin, size, copy_of }
}

/// Makes the Desktop's folder of maps, on a Desktop that exists if there is one.
pub fn create_desktop_folder(folders: &Folders) -> Result<PathBuf, Report> {
    let choices = folders.desktop_maps();
    let on_a_desktop = choices.iter().find(|folder| folder.parent().is_some_and(Path::is_dir));
    let folder =
        on_a_desktop.or(choices.first()).ok_or_else(|| Problem::error("this user has no home folder"))?;
    fs::create_dir_all(folder).map_err(|error| Problem::error(error).in_file(folder.display()))?;
    Ok(folder.clone())
}

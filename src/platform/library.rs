//! Finds the maps for the side list.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Folders, browsing, map_file};
use crate::base::text::quoted;
use crate::base::{Problem, Progress, Report, Severity};
use crate::format::map4x;
use crate::model::samples::Sample;
use crate::model::{Library, ListedMap, MapCard, MapGroup, Origin};
use crate::world::Rules;

/// How long files are tried before the list shows what was found.
const ROUND_OF_TRIALS: Duration = Duration::from_millis(250);

/// A larger map is not read just to be listed.
const MOST_TILES_TRIED: usize = 2048 * 2048;

/// How many of the user's maps the first screen shows, and the most tiles of one that it draws.
const MOST_CARDS: usize = 8;
const MOST_TILES_DRAWN: usize = 1024 * 1024;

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
            stamp: None,
            trial: Some(Ok(())),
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
    let (stamp, origin) = (super::stamp(&path), Origin::File(path));
    ListedMap { title: origin.title(), origin, size, copy_of, stamp, trial: None }
}

/// Gives the files of `library` that have not changed since `earlier` the trials that they had there.
pub fn keep_trials(library: &mut Library, earlier: &Library) {
    let earlier = earlier.groups.iter().flat_map(|group| &group.maps);
    let earlier: HashMap<_, _> = earlier.filter_map(|listed| Some((listed.origin.path()?, listed))).collect();
    for listed in library.maps_mut() {
        let old = listed.origin.path().and_then(|path| earlier.get(path));
        if let Some(old) = old.filter(|old| old.stamp == listed.stamp) {
            listed.trial.clone_from(&old.trial);
        }
    }
}

/// Tries to read more of the files of `library`, and stops in time for a change in a folder to be listed soon.
pub fn try_more(library: &mut Library, candidates: &[Arc<Rules>], progress: &Progress) {
    let started = Instant::now();
    for listed in library.maps_mut().filter(|listed| listed.trial.is_none()) {
        let is_huge = listed.size.is_some_and(|size| size.cells() > MOST_TILES_TRIED);
        let errors = listed
            .origin
            .path()
            .filter(|_| !is_huge)
            .and_then(|path| map_file::check(path, candidates, progress).err());
        let first =
            errors.iter().flat_map(Report::problems).find(|problem| problem.severity() == Severity::Error);
        listed.trial = Some(first.map_or(Ok(()), |problem| Err(problem.brief())));
        if started.elapsed() > ROUND_OF_TRIALS {
            break;
        }
    }
}

/// The `recent` files that are still there, and then the newest files of `library` that are no samples.
pub fn own_maps(
    recent: &[PathBuf],
    library: &Library,
    candidates: &[Arc<Rules>],
    progress: &Progress,
) -> Vec<MapCard> {
    let listed = library.groups.iter().flat_map(|group| &group.maps);
    let mut listed = Vec::from_iter(listed.filter(|listed| listed.copy_of.is_none()));
    listed.sort_by_key(|listed| std::cmp::Reverse(listed.stamp.and_then(|stamp| stamp.modified)));
    let others = listed.iter().filter_map(|listed| listed.origin.path());
    let others = others.filter(|path| !recent.iter().any(|recent| super::is_same_file(recent, path)));
    let card = |path: &Path| {
        let size = map_file::peek_size(path)?;
        let reading = (size.cells() <= MOST_TILES_DRAWN).then(|| map_file::read(path, candidates, progress));
        let map = reading.and_then(Result::ok).map(|reading| reading.into_map());
        Some(MapCard { origin: Origin::File(path.to_owned()), size, map })
    };
    recent.iter().map(PathBuf::as_path).chain(others).filter_map(card).take(MOST_CARDS).collect()
}

/// A line for each map of `library` that fares otherwise under the sets `after` than under those `before`.
pub fn effects_of_rules(
    library: &Library,
    before: &[Arc<Rules>],
    after: &[Arc<Rules>],
    progress: &Progress,
) -> Result<Vec<String>, Report> {
    let mut lines = Vec::new();
    for listed in library.groups.iter().flat_map(|group| &group.maps) {
        let check = |sets| match &listed.origin {
            Origin::Sample(sample) => map4x::check_map(sample.bytes(), sets),
            origin => map_file::check(origin.path().unwrap_or(Path::new("")), sets, progress),
        };
        let effect = match (check(before), check(after)) {
            (Ok(old), Ok(new)) if old.rules.name() != new.rules.name() => {
                format!("will open under {}, not {}", quoted(new.rules.name()), quoted(old.rules.name()))
            }
            (Ok(old), Ok(new)) if old.rules == new.rules => continue,
            (Ok(old), Ok(new)) if old.warnings.problems().len() < new.warnings.problems().len() => {
                "follows the change, and still opens with its old codes".to_owned()
            }
            (Ok(_), Ok(_)) => "follows the change".to_owned(),
            (Ok(_), Err(_)) => "will not open until you map the codes that are gone".to_owned(),
            (Err(_), Ok(_)) => "will open again".to_owned(),
            (Err(_), Err(_)) => continue,
        };
        lines.push(format!("{} {effect}.", listed.title));
    }
    progress.report(1, 1)?;
    Ok(lines)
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

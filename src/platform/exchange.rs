//! Files for and from other programs, in the formats of [`crate::format::table`].

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::map_file::Opened;
use super::saving::{self, Existing, Staged};
use crate::art::Art;
use crate::base::{Config, Problem, Progress, Report, text};
use crate::editor::Document;
use crate::format::picture::{self, Bitmap};
use crate::format::{ExportJob, Input, Reader, Writer};
use crate::model::exchange::Export;
use crate::world::{Map, Rules};

const LARGEST_MAP_FILE: u64 = 2 << 30;
const LARGEST_FETCHED_FILE: u64 = 16 << 20;

/// Reads the file at `path` as a map that has no `.map4x` file yet.
pub fn import(
    reader: &Reader,
    path: &Path,
    candidates: &[Arc<Rules>],
    progress: &Progress,
) -> Result<Opened, Report> {
    let named = |report: Report| report.in_file(path.display());
    let bytes = read(path, LARGEST_MAP_FILE).map_err(|fault| named(Problem::error(fault).into()))?;
    let fetch = |source: &str| read(&path.with_file_name("").join(source), LARGEST_FETCHED_FILE);
    let (map, warnings) =
        (reader.read)(Input { bytes: &bytes, fetch: &fetch, candidates, progress }).map_err(named)?;
    Ok(Opened { document: Document::unsaved(map), warnings: named(warnings) })
}

/// Reads the PNG or JPEG picture at `path`.
pub fn read_picture(path: &Path) -> Result<Bitmap, Report> {
    let bitmap =
        read(path, picture::LARGEST_FILE).map_err(Problem::error).and_then(|bytes| picture::decode(&bytes));
    Ok(bitmap.map_err(|problem| problem.in_file(path.display()))?)
}

/// The bytes of a file that has `largest` at most, or why they cannot be had.
pub fn read(path: &Path, largest: u64) -> Result<Vec<u8>, String> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => format!("cannot be read: {error}"),
    };
    match fs::metadata(path).map_err(unreadable)? {
        found if !found.is_file() => Err("found a folder, a pipe or a device; expected a file".to_owned()),
        found if found.len() > largest => {
            Err(format!("is past the limit of {} bytes", text::grouped(largest)))
        }
        _ => fs::read(path).map_err(unreadable),
    }
}

/// Writes what `export` makes of `map` to `path`, whole or not at all. Gives warnings of what the file lacks.
pub fn export(
    path: &Path,
    export: Export,
    map: &Map,
    art: &Art,
    config: &Config,
    existing: Existing,
    progress: &Progress,
) -> Result<Report, Report> {
    let companion_path = companion_path(export.writer, path);
    let companion_name =
        companion_path.as_deref().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let name = &path.file_stem().unwrap_or_default().to_string_lossy();
    let job = ExportJob {
        map,
        name,
        art,
        config,
        find_font: super::fonts::find_font,
        options: export.options,
        companion_name: &companion_name,
        progress,
    };
    let for_companion = companion_path.as_deref().map_or(existing, |other| existing.for_other(other));
    let output = (export.writer.prepare)(job)?;
    let left_out = output.left_out.in_file(path.display());
    let Some((companion_path, content)) = companion_path.as_ref().zip(output.companion) else {
        return saving::write(path, existing, output.file).map(|()| left_out);
    };
    let companion = Staged::new(companion_path, for_companion, content)?;
    let file = Staged::new(path, existing, output.file)?;
    let old_companion = fs::read(companion_path);
    companion.commit()?;
    // Two files cannot be moved in one step, so the first is taken back if the second fails.
    file.commit().inspect_err(|_| match old_companion {
        Ok(bytes) => drop(saving::write(companion_path, Existing::Replace, |out| out.write_all(&bytes))),
        Err(_) => drop(fs::remove_file(companion_path)),
    })?;
    Ok(left_out)
}

/// Where the second file of an export to `path` goes, if the format has one.
pub fn companion_path(writer: &Writer, path: &Path) -> Option<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    // The first file names it, so XML must hold the name, and Tiled take it for neither an address nor a path.
    let stem = text::printable(&stem).replace([':', '\\', '\u{fffe}', '\u{ffff}'], "_");
    Some(path.with_file_name(format!("{stem}.{}", writer.companion?.extension)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::table::WRITERS;
    use crate::world::fixtures::example;

    #[test]
    fn a_cancelled_export_leaves_nothing_behind() {
        let (folder, map, progress) = (tempfile::tempdir().unwrap(), example(), Progress::default());
        let art = Art::new(&Config::default(), map.rules()).0;
        progress.cancel();
        for wanted in WRITERS.iter().map(Export::new) {
            let outcome = export(
                &folder.path().join("out"),
                wanted.clone(),
                &map,
                &art,
                &Config::default(),
                Existing::Refuse,
                &progress,
            );
            assert!(outcome.unwrap_err().to_string().contains("cancelled"));
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{wanted:?}");
        }
    }
}

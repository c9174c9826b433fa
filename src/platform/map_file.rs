//! `.map4x` files on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::saving::{self, Existing};
use crate::base::{Problem, Progress, Report, text};
use crate::editor::{Document, Draft};
use crate::format::map4x::{self, Reading, Source, Summary, UnknownCodes};
use crate::grid::Size;
use crate::model::{LoadedMap, Origin};
use crate::world::Rules;

const EXTENSION: &str = ".map4x";

/// How far into a file a list looks for its header.
const LONGEST_PEEK: u64 = 1 << 20;

/// A map ready to be edited, and what was odd about its file.
pub struct Opened {
    pub document: Document,
    pub warnings: Report,
}

/// Whether `path` ends in `.map4x`, in any letter case.
pub fn has_map_extension(path: &Path) -> bool {
    lower_case_name(path).ends_with(EXTENSION)
}

/// Refuses a `path` for a new map that does not end in `.map4x`.
pub fn check_new_name(path: &Path) -> Result<(), Problem> {
    let message = "a new map's name must end in .map4x; `map4x convert` makes the other formats from it";
    if has_map_extension(path) { Ok(()) } else { Err(Problem::error(message).in_file(path.display())) }
}

/// Reads the map at `path` under the first of `candidates` that has its codes. It keeps no text.
pub fn read(path: &Path, candidates: &[Arc<Rules>], progress: &Progress) -> Result<Reading, Report> {
    let named = |report: Report| report.in_file(path.display());
    let Reading { map, warnings } = map4x::read_map(metered(path, progress)?, candidates).map_err(named)?;
    Ok(Reading { map, warnings: named(warnings) })
}

/// Finds the problems that [`read`] would, and keeps no tiles.
pub fn check(path: &Path, candidates: &[Arc<Rules>], progress: &Progress) -> Result<Summary, Report> {
    let named = |report: Report| report.in_file(path.display());
    let summary = map4x::check_map(metered(path, progress)?, candidates).map_err(named)?;
    Ok(Summary { warnings: named(summary.warnings), ..summary })
}

/// What it takes to open the map at `path`, if nothing is wrong with it but codes that no set has.
pub fn unknown_codes(path: &Path, candidates: &[Arc<Rules>], progress: &Progress) -> Option<UnknownCodes> {
    UnknownCodes::of(metered(path, progress).ok()?, candidates)
}

/// Reads the map at `path`, and keeps its text so that saving changes as little as it can.
pub fn open(path: &Path, candidates: &[Arc<Rules>], progress: &Progress) -> Result<Opened, Report> {
    open_stream(&path.display().to_string(), metered(path, progress)?, candidates)
}

/// As [`open`], for the window, which also needs to know the state of the file.
pub fn load(path: &Path, candidates: &[Arc<Rules>], progress: &Progress) -> Result<LoadedMap, Report> {
    // Taken first: a write during the reading then leaves it outdated, and the file is read again.
    let stamp = super::stamp(path);
    let Opened { document, warnings } = open(path, candidates, progress)?;
    Ok(LoadedMap { document, origin: Origin::File(path.to_owned()), stamp, warnings })
}

/// As [`open`], for a file that is in memory. Problems name it `name`.
pub fn open_bytes(
    name: &str,
    bytes: &[u8],
    candidates: &[Arc<Rules>],
    progress: &Progress,
) -> Result<Opened, Report> {
    open_stream(name, Metered { source: bytes, done: 0, total: bytes.len(), progress }, candidates)
}

/// The size that the header at `path` claims.
pub fn peek_size(path: &Path) -> Option<Size> {
    map4x::peek_size(open_file(path).ok()?.take(LONGEST_PEEK))
}

/// The size that the header in `bytes` claims.
pub fn peek_size_of(bytes: &[u8]) -> Option<Size> {
    map4x::peek_size(bytes)
}

/// Writes `draft` to `path`, whole or not at all.
pub fn save(path: &Path, draft: &Draft, existing: Existing, progress: &Progress) -> Result<(), Report> {
    check_extension(path).map_err(|fault| refusal(path, fault))?;
    saving::write(path, existing, |out| draft.write(out, progress))
}

fn open_stream(name: &str, source: impl Read, candidates: &[Arc<Rules>]) -> Result<Opened, Report> {
    let (reading, source) = Source::read(source, candidates).map_err(|report| report.in_file(name))?;
    Ok(Opened {
        document: Document::new(reading.map, Some(source)),
        warnings: reading.warnings.in_file(name),
    })
}

fn metered<'a>(path: &Path, progress: &'a Progress) -> Result<Metered<'a, File>, Report> {
    let source = open_file(path).map_err(|fault| refusal(path, fault))?;
    let total = source.metadata().map_or(0, |metadata| metadata.len() as usize);
    Ok(Metered { source, done: 0, total, progress })
}

fn refusal(path: &Path, fault: String) -> Report {
    Problem::error(fault).in_file(path.display()).into()
}

fn open_file(path: &Path) -> Result<File, String> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound if path.with_added_extension("txt").is_file() => {
            "there is no such file, but there is one with a further .txt, which may be hidden".to_owned()
        }
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => format!("cannot be read: {error}"),
    };
    // Asked first, because opening a pipe would wait for a writer.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        let found = if metadata.is_dir() { "a folder" } else { "a pipe or a device" };
        return Err(format!("found {found}; expected a {EXTENSION} file"));
    }
    check_extension(path)?;
    File::open(path).map_err(unreadable)
}

fn check_extension(path: &Path) -> Result<(), String> {
    if has_map_extension(path) {
        return Ok(());
    }
    let Some(extension) = path.extension().map(|extension| format!(".{}", extension.display())) else {
        return Err(format!("found no extension; expected {EXTENSION}"));
    };
    let hint = if has_map_extension(&path.with_extension("")) {
        format!(". Your file manager may keep the {extension} hidden: rename the file without it")
    } else {
        String::new()
    };
    Err(format!("found the extension {}; expected {EXTENSION}{hint}", text::quoted(&extension)))
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Reports how much of `source` has been read, and fails once the work is cancelled.
struct Metered<'a, R> {
    source: R,
    done: usize,
    total: usize,
    progress: &'a Progress,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.done += length;
        self.progress.report(self.done, self.total).map_err(io::Error::other)?;
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::fixtures::{classic, example, noise};

    #[test]
    fn a_saved_map_is_listed_and_opens() {
        let (folder, progress) = (tempfile::tempdir().unwrap(), Progress::default());
        let (path, draft) = (folder.path().join("a.Map4X"), Document::unsaved(example()).draft());
        save(&path, &draft, Existing::Refuse, &progress).unwrap();
        assert_eq!(peek_size(&path), Some(Size::new(3, 4)));
        assert_eq!(open(&path, &[classic()], &progress).unwrap().document.map(), &example());
        assert_eq!(progress.fraction(), 1.0);
        assert!(save(&folder.path().join("a.txt"), &draft, Existing::Refuse, &progress).is_err());
    }

    #[test]
    fn cancelling_stops_reading_and_saving_and_leaves_the_old_file() {
        let (folder, cancelled) = (tempfile::tempdir().unwrap(), Progress::default());
        let path = folder.path().join("a.map4x");
        fs::write(&path, "1 1\nhills\n").unwrap();
        cancelled.cancel();
        assert!(read(&path, &[classic()], &cancelled).is_err());
        let large = Document::unsaved(noise(&classic(), Size::new(100, 100), 1));
        assert!(save(&path, &large.draft(), Existing::Replace, &cancelled).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "1 1\nhills\n");
    }

    #[cfg(unix)]
    #[test]
    fn a_device_or_pipe_is_refused_without_being_opened() {
        let refusal = read(Path::new("/dev/null"), &[classic()], &Progress::default()).unwrap_err();
        assert_eq!(refusal.to_string(), "/dev/null: found a pipe or a device; expected a .map4x file");
    }
}

//! The user's copies of the files in `config/`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read as _;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::saving;
use crate::art;
use crate::base::{Config, ConfigFile, Problem, Report, has_extension, text};
use crate::format::rules_mod::RulesMod;
use crate::world::{RuleBook, Rules};

const LARGEST_FILE: u64 = 16 << 20;

/// How deep below the folder a copy may lie. The bound also ends a loop of links.
const DEEPEST: usize = 4;

/// The shipped files under the user's copies in `folder`, and the copies that could not be read.
pub fn load(folder: &Path) -> (Config, Report) {
    load_below(folder.to_owned(), String::new())
}

/// The same, with only the copies in one `part` of the folder, such as `art`.
pub fn load_part(folder: &Path, part: &str) -> (Config, Report) {
    load_below(folder.join(part), format!("{part}/"))
}

fn load_below(folder: PathBuf, prefix: String) -> (Config, Report) {
    let (mut copies, mut faults) = (BTreeMap::new(), Report::default());
    let mut folders = vec![(folder, prefix)];
    while let Some((folder, prefix)) = folders.pop() {
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let (path, own_name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            if own_name.starts_with('.') {
                continue;
            } else if path.is_dir() && prefix.matches('/').count() < DEEPEST {
                folders.push((path, format!("{prefix}{own_name}/")));
            } else if extension == "ron"
                || extension == "svg"
                || extension == "png" && prefix.starts_with("art/")
            {
                match read(&path) {
                    Ok(file) => drop(copies.insert(format!("{prefix}{own_name}"), file)),
                    Err(report) => faults.append(report),
                }
            }
        }
    }
    (Config::with_copies(copies), faults)
}

/// Reads a text file that people edit, or a PNG file of art.
pub fn read(path: &Path) -> Result<ConfigFile, Report> {
    let refusal = |message: String| Report::from(Problem::error(message).in_file(path.display()));
    // A PNG file past its own limit is refused only if it is drawn.
    let most = if has_extension(path, "png") { art::LARGEST_PNG as u64 } else { LARGEST_FILE };
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|error| refusal(format!("cannot be read: {error}")))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(refusal(format!("is past the limit of {} bytes", text::grouped(LARGEST_FILE))));
    }
    Ok(ConfigFile::of_name(&path.to_string_lossy(), path.display(), &bytes))
}

/// The rule set in the file at `path`.
pub fn read_rules(path: &Path) -> Result<Arc<Rules>, Report> {
    Rules::from_file(&read(path)?).map(Arc::new)
}

/// Whether what someone gave as rules is the path of a file rather than the name of a known set.
pub fn names_a_file(name_or_path: &Path, book: &RuleBook) -> bool {
    let looks_like_path = name_or_path.extension().is_some() || name_or_path.components().count() > 1;
    book.find(&name_or_path.to_string_lossy()).is_err() && (looks_like_path || name_or_path.is_file())
}

/// The user's file in `folder` that `rules` were read from.
pub fn path_of(rules: &Rules, config: &Config, folder: &Path) -> Option<PathBuf> {
    config
        .copies()
        .find(|(_, file)| file.origin() == rules.file().origin())
        .map(|(name, _)| folder.join(name))
}

/// Where a set that has no file in `folder` gets one. Only a set with a shipped one's name takes that one's place.
fn new_rules_path(rules: &Rules, folder: &Path) -> PathBuf {
    let stem = text::file_stem(rules.name());
    let name = |stem: &str| format!("rules/{stem}.ron");
    let is_shipped = |stem: &str| Config::default().find(&name(stem)).is_some();
    let is_free = |stem: &str| {
        !folder.join(name(stem)).exists() && (!is_shipped(stem) || stem == rules.name().to_lowercase())
    };
    folder.join(name(&text::first_free(&stem, is_free)))
}

/// Writes `rules` to their file at `path`, with the line ends that it has, or else to a new one in `folder`.
pub fn save_rules(rules: &Rules, path: Option<&Path>, folder: &Path) -> Result<PathBuf, Report> {
    let path = path.map_or_else(|| new_rules_path(rules, folder), Path::to_owned);
    let has_returns = fs::read(&path).is_ok_and(|old| old.contains(&b'\r'));
    let text = rules.file_text().replace('\n', if has_returns { "\r\n" } else { "\n" });
    saving::write_with_folders(&path, text.as_bytes()).map(|()| path)
}

/// Copies the picture at `path` into the art of `folder`, replacing nothing, and gives its name there.
pub fn add_picture(path: &Path, folder: &Path) -> Result<String, Report> {
    let picture = read(path)?;
    art::check_picture(&picture)?;
    let (extension, other) = if picture.is_png() { ("png", "svg") } else { ("svg", "png") };
    let place = |name: &str, extension: &str| folder.join(format!("art/{name}.{extension}"));
    let stem = text::file_stem(&path.file_stem().unwrap_or_default().to_string_lossy());
    let is_free =
        |name: &str| !place(name, other).exists() && !holds_other(&place(name, extension), picture.bytes());
    let name = text::first_free(&format!("own/{stem}"), is_free);
    saving::write_with_folders(&place(&name, extension), picture.bytes()).map(|()| name)
}

/// Whether a file is at `path` with other content than `bytes`.
fn holds_other(path: &Path, bytes: &[u8]) -> bool {
    path.exists() && !read(path).is_ok_and(|file| file.bytes() == bytes)
}

/// The files that a mod puts into the user's folder.
pub struct Installation {
    /// The rules come last, so that they are never there without their pictures.
    files: Vec<(PathBuf, Vec<u8>)>,
    /// What it would replace, in words.
    pub replaced: Vec<String>,
}

impl Installation {
    /// What installing `rules_mod` in `folder` takes.
    pub fn new(rules_mod: &RulesMod, folder: &Path) -> Self {
        let (RulesMod { rules, pictures }, (config, _)) = (rules_mod, load(folder));
        let (book, _) = RuleBook::load(&config);
        let namesake = book.find(rules.name()).ok();
        let own_file = namesake.and_then(|namesake| path_of(namesake, &config, folder));
        let shipped = namesake.filter(|_| own_file.is_none());
        let mut files =
            Vec::from_iter(pictures.iter().map(|(name, file)| (folder.join(name), file.bytes().to_vec())));
        files.push((
            own_file.unwrap_or_else(|| new_rules_path(rules, folder)),
            rules.file_text().into_bytes(),
        ));
        let changed = files.iter().filter(|(path, bytes)| holds_other(path, bytes));
        let changed = changed.map(|(path, _)| text::printable(&path.to_string_lossy()).into_owned());
        let shipped = shipped.map(|rules| format!("the shipped rule set {}", text::quoted(rules.name())));
        Self { replaced: changed.chain(shipped).collect(), files }
    }

    /// Writes the files.
    pub fn carry_out(&self) -> Result<(), Report> {
        self.files.iter().try_for_each(|(path, bytes)| saving::write_with_folders(path, bytes))
    }
}

/// Opens `folder` in the system's file manager, after making it if need be.
pub fn show(folder: &Path) -> Result<(), Report> {
    let program = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let started =
        fs::create_dir_all(folder).and_then(|()| std::process::Command::new(program).arg(folder).spawn());
    let failure =
        |error| Problem::error(format!("cannot be shown with {program}: {error}")).in_file(folder.display());
    let mut child = started.map_err(failure)?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

/// How many files [`copy_out`] wrote, and how many it left as they were.
#[derive(Default)]
pub struct Copied {
    pub written: usize,
    pub kept: usize,
}

/// Writes the shipped files into `folder`. Files already there stay unless `replace` is set.
pub fn copy_out(folder: &Path, replace: bool) -> Result<Copied, Report> {
    let mut copied = Copied::default();
    for (name, bytes) in Config::shipped() {
        let path = folder.join(name);
        if replace || !path.exists() {
            saving::write_with_folders(&path, bytes)?;
            copied.written += 1;
        } else {
            copied.kept += 1;
        }
    }
    Ok(copied)
}

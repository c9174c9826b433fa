//! An adventure's files on disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::browsing::listing;
use super::saving::{Existing, Staged};
use super::sound::Recording;
use super::user_config;
use crate::base::{Problem, Report, text};
use crate::games::adventure::rules::{Part, Script};

/// The folder of an adventure's recordings.
pub const SOUNDS: &str = "sounds";

/// Whether `path` is a folder with a rooms file, or such a file.
pub fn holds_game(path: &Path) -> bool {
    !rooms_files(path).is_empty()
}

/// The adventures that are folders in `parent`, by name.
pub fn all_in(parent: &Path) -> Vec<(String, PathBuf)> {
    listing(parent).into_iter().filter(|(_, path)| path.is_dir() && holds_game(path)).collect()
}

/// One path for the adventure at `path` however that is spelt: without links, `..` or a plain `rooms.txt`.
pub fn real_path(path: &Path) -> PathBuf {
    // On Windows the canonical form has a prefix that players of sound do not take.
    let real = if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() };
    let mut real = real.unwrap_or_else(|_| path.to_owned());
    if real.is_file()
        && real.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Part::Rooms.file_name()))
    {
        real.pop();
    }
    real
}

/// The name of the adventure at `path`: its folder's, or the `<Game>` of a `<Game>Rooms.txt` given by itself.
pub fn title(path: &Path) -> String {
    let name = |path: &Path| path.file_name().map(|name| name.to_string_lossy().into_owned());
    let own = name(path).unwrap_or_else(|| path.display().to_string());
    match prefix(&own) {
        Some("") => path.parent().and_then(name).unwrap_or(own),
        Some(prefix) => prefix.to_owned(),
        None => own,
    }
}

/// The texts and the named recordings of the game at `path`, which is absolute.
pub fn read(path: &Path) -> Result<(Script, Vec<(String, Recording)>), Report> {
    let title = title(path);
    let (game, rooms) = choose_rooms(path, &title)?;
    let files = listing(rooms.parent().unwrap_or(path));
    let find =
        |name: &str| files.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, path)| path);
    let mut script = Script::new(&title);
    for part in Part::ALL {
        let under =
            |name| [game.as_str(), "", &title].into_iter().find_map(|game| find(&format!("{game}{name}")));
        let named = part.file_names().find_map(under);
        if let Some(path) =
            if part == Part::Rooms { Some(&rooms) } else { named.filter(|path| path.is_file()) }
        {
            script = script.with(part, user_config::read(path)?.text()).with_origin(part, path.display());
        }
    }
    let sounds = find(SOUNDS).map(|folder| listing(folder)).unwrap_or_default();
    let sounds = sounds.into_iter().filter(|(_, path)| path.is_file());
    Ok((script, sounds.map(|(name, path)| (name, Recording::File(path))).collect()))
}

/// Writes `script` as a game folder, all of it or none.
pub fn export(script: &Script, folder: &Path, existing: Existing) -> Result<(), Report> {
    let is_new = !folder.exists();
    fs::create_dir_all(folder).map_err(|error| refusal(folder, format!("cannot be made: {error}")))?;
    let stage = |part: Part| {
        let path = folder.join(part.file_name());
        Staged::new(&path, existing.for_other(&path), |file| file.write_all(script.text(part).as_bytes()))
    };
    let staged: Result<Vec<Staged>, Report> = Part::ALL.into_iter().map(stage).collect();
    if staged.is_err() && is_new {
        fs::remove_dir(folder).ok();
    }
    staged?.into_iter().try_for_each(Staged::commit)
}

/// Writes `script` as a new game folder inside `parent`, named by its title, and says where that is.
pub fn export_into(script: &Script, parent: &Path) -> Result<PathBuf, Report> {
    let title: String = script.title().chars().filter(|&c| c.is_alphanumeric() || c == ' ').collect();
    let mut folder = parent.join(&title);
    for number in 2.. {
        if folder.symlink_metadata().is_err() {
            break;
        }
        folder = parent.join(format!("{title} ({number})"));
    }
    export(script, &folder, Existing::Refuse).map(|()| folder)
}

/// The `<Game>` of a file called `<Game>Rooms.txt`, which is empty for a plain `rooms.txt`.
fn prefix(name: &str) -> Option<&str> {
    let usual = Part::Rooms.file_name();
    let (prefix, rest) = name.split_at_checked(name.len().checked_sub(usual.len())?)?;
    rest.eq_ignore_ascii_case(usual).then_some(prefix)
}

/// The rooms files that `path` is or holds, each with its prefix.
fn rooms_files(path: &Path) -> Vec<(String, PathBuf)> {
    let itself =
        || vec![(path.file_name().unwrap_or_default().to_string_lossy().into_owned(), path.to_owned())];
    let files = if path.is_dir() { listing(path) } else { itself() }.into_iter();
    files
        .filter(|(_, path)| path.is_file())
        .filter_map(|(name, path)| Some((prefix(&name)?.to_owned(), path)))
        .collect()
}

fn choose_rooms(path: &Path, title: &str) -> Result<(String, PathBuf), Report> {
    let files = rooms_files(path);
    let named = |game: &str| files.iter().find(|(prefix, _)| prefix.eq_ignore_ascii_case(game));
    let only = files.first().filter(|_| files.len() == 1);
    named("").or_else(|| named(title)).or(only).cloned().ok_or_else(|| match fs::read_dir(path) {
        _ if !files.is_empty() => {
            let games = text::listed(files.iter().map(|(game, _)| text::quoted(game)), "and");
            refusal(path, format!("holds several adventures, {games}; give the rooms file of one"))
        }
        Err(error) if !path.is_file() => refusal(path, format!("cannot be read: {error}")),
        _ => refusal(path, "is no adventure: expected a folder with a rooms.txt or a <Game>Rooms.txt".into()),
    })
}

fn refusal(path: &Path, message: String) -> Report {
    Problem::error(message).in_file(path.display()).into()
}

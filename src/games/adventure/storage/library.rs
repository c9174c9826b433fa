use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Recordings;
use super::autosave::{self, Autosaved};
use super::{Autosave, Opened, save_files};
use crate::base::{Config, ConfigFile, Problem, Report, text};
use crate::games::adventure::rules::{AdventureConfig, Entry, Part, Saved, Script, Setup, Source};
use crate::games::save_slot::SaveSlot;
use crate::platform::browsing::Found;
use crate::platform::sound::Recording;
use crate::platform::{Folders, adventure_folder, browsing};
use crate::world::Site;

/// The folder of adventures, both in `config/` and in the user's copy of it.
const FOLDER: &str = "adventures";

/// The bundled adventures, the user's own, and the saved games of any.
#[derive(Clone, Debug)]
pub struct AdventureLibrary {
    folders: Folders,
}

impl AdventureLibrary {
    /// The library of the user who has `folders`.
    pub fn new(folders: &Folders) -> Self {
        Self { folders: folders.clone() }
    }

    /// Where the user's own adventures go, a folder each.
    pub fn own_folder(&self) -> PathBuf {
        self.folders.config.join(FOLDER)
    }

    /// The adventures that have a name, then any others with a saved game; and the saves that cannot be read.
    pub fn entries(&self) -> (Vec<Entry>, Report) {
        let entry = |source| Entry { title: title(&source), source, saved_at: None, left_at: None };
        let mut entries: Vec<Entry> = self.names().into_iter().map(Source::Named).map(entry).collect();
        let mut faults = Report::default();
        let saves = save_files::all::<Saved>(&self.folders, save_files::FOLDER, &mut faults);
        let autosaves = save_files::all::<Autosaved>(&self.folders, autosave::FOLDER, &mut faults);
        let unfinished =
            autosaves.into_iter().filter(|kept| kept.is_unfinished).map(|kept| (kept.game, true));
        for (Saved { source, place, .. }, was_left) in
            unfinished.chain(saves.into_iter().map(|saved| (saved, false)))
        {
            let index = entries.iter().position(|entry| entry.source == source).unwrap_or_else(|| {
                entries.push(entry(source));
                entries.len() - 1
            });
            let field = if was_left { &mut entries[index].left_at } else { &mut entries[index].saved_at };
            *field = Some(text::printable(&place).into_owned());
        }
        (entries, faults)
    }

    /// Other adventures of the same place on a map that have a game to resume. Editing the tiles makes another
    /// adventure, and so may another seed or release.
    pub fn namesakes(&self, source: &Source) -> Vec<Entry> {
        let Source::Land(land) = source else { return Vec::new() };
        let is_namesake = |entry: &Entry| matches!(&entry.source, Source::Land(other) if other.title() == land.title() && other != land);
        self.entries().0.into_iter().filter(is_namesake).collect()
    }

    /// The adventure that someone means by `name_or_path`. A game folder comes before a name.
    pub fn find(&self, name_or_path: &Path) -> Result<Source, Report> {
        let path = self.folders.working.join(name_or_path);
        let (asked, names) = (name_or_path.to_string_lossy(), self.names());
        match names.iter().find(|name| name.to_lowercase() == asked.to_lowercase()) {
            Some(name) if !adventure_folder::holds_game(&path) => Ok(Source::Named(name.clone())),
            _ if !matches!(browsing::look_at(&path), Found::Nothing) => Ok(self.source_at(&path)),
            _ => {
                let hint = text::suggestion(&asked, names.iter().map(String::as_str));
                let names = text::listed(&names, "and");
                let message =
                    format!("is neither a folder nor the name of an adventure (known: {names}){hint}");
                Err(Problem::error(message).in_file(asked).into())
            }
        }
    }

    /// The adventure that someone means by typing or pasting `line`, perhaps in quotes or from `~`.
    pub fn find_typed(&self, line: &str) -> Result<Source, Report> {
        self.find(&browsing::expand(Path::new(""), Path::new(line.trim().trim_matches(['"', '\'']))))
    }

    /// Reads the adventure of `source`.
    pub fn open(&self, source: Source, config: &AdventureConfig) -> Result<Opened, Report> {
        let (script, recordings) = match &source {
            Source::Land(script) => (script.clone(), Recordings::default()),
            Source::Folder(path) => read(path)?,
            Source::Named(name) => match self.own().into_iter().find(|(own, _)| own == name) {
                Some((_, path)) => read(&path)?,
                None => bundled(name)?,
            },
        };
        let setup = Arc::new(Setup::read(&script, config)?);
        Ok(Opened { source, script, setup, recordings })
    }

    /// The adventure of the land at `site`, or else the one called `name`, if either is given.
    pub fn open_requested(
        &self,
        site: Option<&Site>,
        name: Option<&Path>,
        config: &AdventureConfig,
    ) -> Result<Option<Opened>, Report> {
        match (site, name) {
            (Some(site), _) => Opened::at_site(site, config).map(Some),
            (None, Some(name)) => self.open(self.find(name)?, config).map(Some),
            (None, None) => Ok(None),
        }
    }

    /// The saved game of `source`.
    pub fn save_of(&self, source: &Source) -> SaveSlot<Saved> {
        SaveSlot::new(&self.folders, &save_files::name(save_files::FOLDER, source, &title(source)))
    }

    /// What keeps the game of `source` as it is played.
    pub fn autosave_of(&self, source: &Source) -> Autosave {
        Autosave::new(&self.folders, source, &title(source))
    }

    /// One source for a game however its path is spelt, so that it has one save.
    fn source_at(&self, path: &Path) -> Source {
        let path = adventure_folder::real_path(path);
        let own = self.own().into_iter().find(|(_, own)| adventure_folder::real_path(own) == path);
        own.map_or(Source::Folder(path), |(name, _)| Source::Named(name))
    }

    fn own(&self) -> Vec<(String, PathBuf)> {
        adventure_folder::all_in(&self.own_folder())
    }

    fn names(&self) -> BTreeSet<String> {
        let bundled = shipped_in(FOLDER).filter_map(|(path, _)| Some(path.split_once('/')?.0.to_owned()));
        bundled.chain(self.own().into_iter().map(|(name, _)| name)).collect()
    }
}

fn title(source: &Source) -> String {
    let title = match source {
        Source::Named(name) => name.clone(),
        Source::Folder(path) => adventure_folder::title(path),
        Source::Land(script) => script.title().to_owned(),
    };
    text::printable(&title).into_owned()
}

fn read(path: &Path) -> Result<(Script, Recordings), Report> {
    adventure_folder::read(path).map(|(script, sounds)| (script, Recordings::new(sounds)))
}

/// The compiled-in files below `folder`, by their path from there.
fn shipped_in(folder: &str) -> impl Iterator<Item = (String, &'static [u8])> + use<> {
    let folder = format!("{folder}/");
    Config::shipped()
        .into_iter()
        .filter_map(move |(name, bytes)| Some((name.strip_prefix(&folder)?.to_owned(), bytes)))
}

fn bundled(name: &str) -> Result<(Script, Recordings), Report> {
    let folder = format!("{FOLDER}/{name}");
    let mut script = Script::new(name);
    for (file, bytes) in shipped_in(&folder) {
        if let Some(part) = Part::ALL.into_iter().find(|part| part.file_name() == file) {
            let origin = format!("config/{folder}/{file}");
            script = script.with(part, ConfigFile::new(&origin, bytes).text()).with_origin(part, origin);
        }
    }
    if script.text(Part::Rooms).is_empty() {
        return Err(
            Problem::error(format!("there is no longer an adventure called {}", text::quoted(name))).into()
        );
    }
    let sounds = shipped_in(&format!("{folder}/{}", adventure_folder::SOUNDS));
    Ok((script, Recordings::new(sounds.map(|(name, bytes)| (name, Recording::Shipped(bytes))))))
}

//! Importing and exporting, in the formats of [`table`].

use std::path::{Path, PathBuf};

use super::App;
use super::jobs::Job;
use crate::art::Art;
use crate::base::stored_path::StoredPath;
use crate::base::{Chance, text};
use crate::editor::Dress;
use crate::format::{Reader, picture, table};
use crate::generator::{self, Layers};
use crate::model::editing::{EditCommand, EditTask};
use crate::model::exchange::{ExchangeCommand, Export};
use crate::model::picture::{PictureCommand, PictureUse};
use crate::model::{
    Command, LoadedMap, MapId, NoticeCommand, OpenIn, PathRequest, Prompt, TabCommand, Topic, Wanted,
};
use crate::platform::browsing::{self, Found};
use crate::platform::exchange;
use crate::platform::map_file::Opened;
use crate::platform::saving::Existing;

/// What to do with a file dropped on the window.
pub fn command_for_dropped(path: PathBuf) -> Command {
    if crate::base::has_extension(&path, crate::format::rules_mod::EXTENSION) {
        return crate::model::RulesCommand::Install(path).into();
    }
    match table::reader_for(&path) {
        Some(reader) => ExchangeCommand::Import(reader, path).into(),
        None if picture::is_picture(&path) => PictureCommand::Read(path, PictureUse::Import).into(),
        None => Command::open(path),
    }
}

impl App {
    pub(super) fn handle_exchange(&mut self, command: ExchangeCommand) {
        match command {
            ExchangeCommand::ChooseImport(reader) => {
                let import = move |path| ExchangeCommand::Import(reader, path);
                self.handle(PathRequest::new(reader.title, Wanted::File(reader.extensions), import));
            }
            ExchangeCommand::Import(reader, path) => {
                self.import(reader, self.platform.folders.working.join(path));
            }
            ExchangeCommand::ShowBare(loaded) => self.show_bare(*loaded),
            ExchangeCommand::ChooseExport(export) => self.choose_export(export),
            ExchangeCommand::Export(id, export, path) => self.export(id, export, path),
            ExchangeCommand::Write(id, export, path) => self.write_export(id, export, path),
            ExchangeCommand::UseServer(id, work) => self.use_server(id, work),
            ExchangeCommand::ChooseServer(then) => self.choose_server(then),
            ExchangeCommand::SetServer(path, then) => self.set_server(path, then),
            ExchangeCommand::Exported { map, name, status, left_out } => {
                self.handle(NoticeCommand::Say(status));
                let open = self.model.tabs.get_mut(map);
                open.map_or(&mut self.model.notices, |open| &mut open.notices).set_banner(
                    Topic::Export,
                    format!("{name} differs from the map"),
                    left_out,
                );
            }
        }
    }

    fn import(&mut self, reader: &'static Reader, path: PathBuf) {
        let candidates = self.model.rule_sets.candidates(self.model.rule_sets.preferred());
        let (name, title) = (name_of(&path), reader.stem(&path));
        let config = self.model.config.clone();
        let (label, failure) = (format!("Importing {name}"), format!("{name} cannot be imported"));
        self.jobs.loads.push(Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let Opened { document, warnings } = exchange::import(reader, &path, &candidates, progress)?;
            let is_bare = reader.often_lacks_resources && generator::lacks_resources(document.map(), &config);
            let loaded = LoadedMap { warnings, ..LoadedMap::new(title, document) };
            Ok(if is_bare {
                ExchangeCommand::ShowBare(Box::new(loaded)).into()
            } else {
                Command::show(loaded)
            })
        }));
    }

    fn show_bare(&mut self, loaded: LoadedMap) {
        let title = format!("Deal resources to {}?", text::quoted(&loaded.origin.title()));
        let (id, config) = (self.show_map(loaded, OpenIn::NewTab), self.model.config.clone());
        let seed = Chance::fresh_seed();
        let deal =
            EditTask::Dress(Dress { layers: Layers::Resources, seed, selection: None, grid: None, config });
        let text = "The file has none, as its game scatters them when play starts. Dealing them now lets you see them \
                    and balance the starts. Terrain and rivers stay as they are.";
        let prompt = Prompt::new(title, text).choice("Deal resources", id.command(EditCommand::Run(deal)));
        self.handle(id.command(prompt.or("Leave it bare")));
    }

    fn choose_export(&mut self, export: Export) {
        if let Some(open) = self.model.open() {
            let id = open.id;
            let wanted = Wanted::NewFile { name: open.origin.title(), extension: export.writer.extension };
            self.handle(TabCommand::Keep(id));
            self.handle(PathRequest::new("Export the map as", wanted, move |path| {
                ExchangeCommand::Export(id, export, path)
            }));
        }
    }

    /// Agreeing to replace a file covers its companion, but nothing was asked if that file is new.
    fn export(&mut self, id: MapId, export: Export, path: PathBuf) {
        let exists = |path: &Path| browsing::look_at(path) != Found::Nothing;
        let in_the_way =
            exchange::companion_path(export.writer, &path).filter(|other| exists(other) && !exists(&path));
        let Some((companion, other)) = export.companion().zip(in_the_way) else {
            return self.write_export(id, export, path);
        };
        let title = format!("Replace {}?", text::quoted(&name_of(&other)));
        let prompt = Prompt::new(
            title,
            format!("The {} goes in {}, which already exists.", companion.noun, other.display()),
        );
        self.handle(prompt.choice("Replace", ExchangeCommand::Write(id, export, path)).or("Cancel"));
    }

    fn write_export(&mut self, id: MapId, export: Export, path: PathBuf) {
        let Some(map) = self.model.tabs.get(id).map(|open| open.map().clone()) else {
            return self.report_closed_map();
        };
        let (config, name) = (self.model.config.clone(), name_of(&path));
        let folder = path.parent().map(|folder| StoredPath(folder.to_owned()));
        self.change_workspace(|workspace| workspace.export_folder.clone_from(&folder));
        let existing = Existing::as_now(&path);
        let (label, failure) = (format!("Exporting {name}"), format!("{name} was not exported"));
        self.jobs.exports.push(Job::fallible(&self.platform.workers, label, failure, move |progress| {
            // Faulty art has the same stand-ins as in the window.
            let (art, _) = Art::new(&config, map.rules());
            let companion = export.companion();
            let left_out = exchange::export(&path, export, &map, &art, &config, existing, progress)?;
            let beside = companion.map(|companion| format!(", with its {} beside it", companion.noun));
            let status = format!("Exported {}{}.", path.display(), beside.unwrap_or_default());
            Ok(ExchangeCommand::Exported { map: id, name, status, left_out }.into())
        }));
    }
}

fn name_of(path: &Path) -> String {
    text::printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

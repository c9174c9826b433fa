//! Asking for a path: with the system's dialog, or else with the in-app browser.

use std::path::{Path, PathBuf};

use super::App;
use crate::base::{has_extension, text};
use crate::model::{BrowseCommand, Browser, PathRequest, Prompt, Wanted};
use crate::platform::DialogOutcome;
use crate::platform::browsing::{self, Found};

impl App {
    pub(super) fn handle_browse(&mut self, command: BrowseCommand) {
        match command {
            BrowseCommand::Ask(_) if self.platform.dialogs.is_open() => {
                self.model.status = "A file dialog is already open; it may be behind this window.".to_owned();
            }
            BrowseCommand::Ask(request) => {
                let folder = self.starting_folder(&request.wanted);
                self.platform.dialogs.ask(request, &folder, &self.platform.workers);
            }
            BrowseCommand::Enter(folder) => self.enter(folder),
            BrowseCommand::Choose(typed) => self.choose(&typed),
            BrowseCommand::Cancel => self.model.browser = None,
        }
    }

    /// Acts on a system dialog that has ended.
    pub(super) fn poll_dialog(&mut self) {
        match self.platform.dialogs.poll() {
            Some((request, DialogOutcome::Chosen(path))) => self.answer(request, path, true),
            Some((request, DialogOutcome::Unavailable)) => {
                let (folder, places) =
                    (self.starting_folder(&request.wanted), browsing::places(&self.platform.folders));
                self.model.browser = Some(Browser {
                    request,
                    folder: folder.clone(),
                    entries: Vec::new(),
                    places,
                    fault: None,
                });
                self.enter(folder);
            }
            Some((_, DialogOutcome::Cancelled)) | None => {}
        }
    }

    /// Says that a path came too late. A system's dialog cannot be closed along with its map.
    pub(super) fn report_closed_map(&mut self) {
        let text = "The map was closed while the file dialog was waiting.";
        self.handle(Prompt::new("Nothing was written", text).or("Close"));
    }

    fn starting_folder(&self, wanted: &Wanted) -> PathBuf {
        let is_export = matches!(wanted, Wanted::NewFile { extension, .. } if *extension != "map4x");
        let last_export = self.workspace.export_folder.clone().filter(|_| is_export).map(|folder| folder.0);
        let beside_map = self.model.open().and_then(|open| open.origin.path()?.parent().map(Path::to_owned));
        let places = browsing::places(&self.platform.folders).into_iter().map(|(_, path)| path);
        last_export
            .into_iter()
            .chain(beside_map)
            .chain(places)
            .find(|path| browsing::look_at(path) == Found::Folder)
            .unwrap_or_default()
    }

    fn enter(&mut self, folder: PathBuf) {
        let Some(browser) = &mut self.model.browser else { return };
        match browsing::list(&folder, &browser.request.wanted) {
            Ok(entries) => (browser.folder, browser.entries, browser.fault) = (folder, entries, None),
            Err(error) => browser.fault = Some(format!("{} cannot be opened: {error}", folder.display())),
        }
    }

    fn choose(&mut self, typed: &Path) {
        let Some(browser) = &mut self.model.browser else { return };
        let path = browsing::expand(&browser.folder, typed);
        match (&browser.request.wanted, browsing::look_at(&path)) {
            (Wanted::File(_) | Wanted::NewFile { .. }, Found::Folder) => self.enter(path),
            (Wanted::File(_), Found::Nothing) => {
                browser.fault = Some(format!("There is no file {}.", path.display()));
            }
            (Wanted::Folder, Found::File | Found::Other | Found::Nothing) => {
                browser.fault = Some(format!("There is no folder {}.", path.display()));
            }
            _ => {
                if let Some(browser) = self.model.browser.take() {
                    self.answer(browser.request, path, false);
                }
            }
        }
    }

    /// `confirmed` says that the user has already agreed to replace a file at exactly `path`.
    fn answer(&mut self, request: PathRequest, mut path: PathBuf, mut confirmed: bool) {
        let Wanted::NewFile { extension, .. } = request.wanted else {
            return self.handle((request.then)(path));
        };
        if !has_extension(&path, extension) {
            path.add_extension(extension);
            confirmed = false;
        }
        if confirmed || browsing::look_at(&path) == Found::Nothing {
            return self.handle((request.then)(path));
        }
        let name = text::quoted(&path.file_name().unwrap_or_default().to_string_lossy());
        let prompt = Prompt::new(format!("Replace {name}?"), format!("{} already exists.", path.display()));
        self.handle(prompt.choice("Replace", (request.then)(path)).or("Cancel"));
    }
}

//! Asking for a path: with the system's dialog, or else with the in-app browser.

use std::path::{Path, PathBuf};

use super::App;
use crate::base::{has_extension, text};
use crate::model::{BrowseCommand, Browser, PathRequest, Prompt, Topic, Wanted};
use crate::platform::DialogOutcome;
use crate::platform::browsing::{self, Found};

const OUTDATED: &str = "Another map was opened while the file dialog was waiting.";

impl App {
    pub(super) fn handle_browse(&mut self, command: BrowseCommand) {
        match command {
            BrowseCommand::Ask(_) if self.platform.dialogs.is_open() => {
                self.say("A file dialog is already open; it may be behind this window.");
            }
            BrowseCommand::Ask(request) => {
                let folder = self.starting_folder();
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
                let (folder, places) = (self.starting_folder(), browsing::places(&self.platform.folders));
                self.model.browser = Some(Browser {
                    request,
                    folder: folder.clone(),
                    entries: Vec::new(),
                    places,
                    fault: None,
                });
                self.enter(folder);
            }
            Some((_, DialogOutcome::Outdated)) => {
                self.handle(Prompt::new("Nothing was written", OUTDATED).or("Close"));
            }
            Some((_, DialogOutcome::Cancelled)) | None => {}
        }
    }

    /// Stops asking where to write the open map, since the next one would be written in its place.
    pub(super) fn stop_asking_where_to_write(&mut self) {
        let writes = |request: &PathRequest| matches!(request.wanted, Wanted::NewFile { .. });
        self.model.browser.take_if(|browser| writes(&browser.request));
        self.platform.dialogs.outdate_if(writes);
    }

    fn starting_folder(&self) -> PathBuf {
        let beside_map =
            self.model.open.as_ref().and_then(|open| open.origin.path()?.parent().map(Path::to_owned));
        let places = browsing::places(&self.platform.folders).into_iter().map(|(_, path)| path);
        beside_map
            .into_iter()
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
            (Wanted::Folder, Found::File | Found::Nothing) => {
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
        self.handle(prompt.about(Topic::Map).choice("Replace", (request.then)(path)).or("Cancel"));
    }
}

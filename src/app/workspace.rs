//! Coming back to where the user was: the window's size, the tabs and their views, and the traced pictures.

use eframe::egui::Context;

use super::App;
use super::jobs::Job;
use super::tabs::load;
use crate::base::Report;
use crate::model::picture::{LoadedPicture, PictureCommand};
use crate::model::{
    LastTab, LoadedMap, MapId, NoticeCommand, OpenIn, OpenMap, Prompt, TabCommand, Topic, WindowSize,
    Workspace,
};
use crate::platform::exchange;

const NOT_REMEMBERED: &str = "The open tabs cannot be remembered";

impl App {
    /// Reads what the last run left.
    pub(super) fn load_workspace(&mut self) {
        match self.platform.workspace().load() {
            Ok(stored) => self.workspace = stored.unwrap_or_default(),
            Err(report) => self.model.notices.set_banner(Topic::Workspace, NOT_REMEMBERED, report),
        }
        self.model.last_tabs.clone_from(&self.workspace.tabs);
    }

    /// Makes `change` to what is stored, to which another copy of the program may have added.
    pub(super) fn change_workspace(&mut self, change: impl Fn(&mut Workspace)) {
        let before = self.workspace.clone();
        change(&mut self.workspace);
        if self.workspace != before {
            let stored = self.platform.workspace().update(|stored| {
                let mut stored = stored.unwrap_or_default();
                change(&mut stored);
                stored
            });
            self.model.notices.set_banner(Topic::Workspace, NOT_REMEMBERED, stored.err().unwrap_or_default());
        }
    }

    /// Stores the window and its tabs as they are. A window without maps leaves the earlier tabs on offer.
    pub(super) fn store_workspace(&mut self) {
        let (all, front) = (self.model.tabs.all(), self.model.open().map(|open| open.id));
        let tab =
            |open: &OpenMap| LastTab::new(&open.origin, self.view.viewpoint(open), Some(open.id) == front);
        let (tabs, window) = (Vec::from_iter(all.iter().filter_map(tab)), self.window_size);
        let tracings = Vec::from_iter(all.iter().filter_map(|open| {
            let picture = open.tracing.as_ref()?;
            Some((open.origin.path()?.to_owned(), picture.path.clone(), picture.placing))
        }));
        self.change_workspace(|workspace| {
            workspace.window = window.or(workspace.window);
            if !tabs.is_empty() {
                workspace.tabs.clone_from(&tabs);
            }
            for (map, picture, placing) in &tracings {
                workspace.set_tracing(map, Some((picture, *placing)));
            }
        });
    }

    /// Takes note of the window's size. A maximised window keeps the size that it would go back to.
    pub(super) fn note_window_size(&mut self, ctx: &Context) {
        let viewport = ctx.input(|input| input.viewport().clone());
        if viewport.minimized == Some(true) || viewport.fullscreen == Some(true) {
            return;
        }
        let Some(size) = viewport.inner_rect.map(|rect| (rect.size() * ctx.zoom_factor()).round().into())
        else {
            return;
        };
        let is_maximised = viewport.maximized == Some(true);
        let earlier = self.window_size.or(self.workspace.window).filter(|_| is_maximised);
        self.window_size =
            Some(WindowSize { size: earlier.map_or(size, |earlier| earlier.size), is_maximised });
    }

    /// Reads the maps of the last run's tabs on a worker, in their order.
    pub(super) fn reopen_tabs(&mut self) {
        let (tabs, sets) = (self.model.last_tabs.clone(), &self.model.rule_sets);
        let (candidates, is_forced) = (sets.candidates(sets.preferred()), sets.is_forced);
        let label = "Opening the last tabs".to_owned();
        self.jobs.loads.push(Job::start(&self.platform.workers, label, move |progress| {
            let (mut maps, mut faults) = (Vec::new(), Report::default());
            for tab in tabs {
                match tab.origin().map(|origin| load(origin, &candidates, is_forced, progress)) {
                    Some(Ok(loaded)) => maps.push((loaded, tab)),
                    Some(Err(report)) => faults.append(report),
                    None => {}
                }
                progress.report(1, 1)?;
            }
            Ok(TabCommand::ShowAgain(maps, faults).into())
        }));
    }

    pub(super) fn show_again(&mut self, maps: Vec<(LoadedMap, LastTab)>, faults: Report) {
        let mut front = None;
        for (loaded, tab) in maps {
            let id = self.show_map(loaded, OpenIn::NewTab);
            self.with_map(id, |_, cx| cx.open.first_viewpoint = tab.viewpoint.filter(|view| view.is_sound()));
            front = front.or(tab.is_front.then_some(id));
        }
        front.into_iter().for_each(|id| self.model.tabs.switch_to(id));
        if !faults.is_empty() {
            self.handle(Prompt::problems("Not every map could be opened again", faults));
        }
    }

    /// Lays under the map `id` the picture that was last traced on it, if any was.
    pub(super) fn restore_tracing(&mut self, id: MapId) {
        let map = self.model.tabs.get(id).and_then(|open| open.origin.path());
        let Some((path, placing)) = map.and_then(|map| self.workspace.tracing_of(map)) else { return };
        let (path, label) = (path.to_owned(), "Reading the traced picture".to_owned());
        self.jobs.loads.push(Job::start(&self.platform.workers, label, move |_| {
            Ok(match exchange::read_picture(&path) {
                Ok(bitmap) => {
                    let picture = LoadedPicture { placing, ..LoadedPicture::new(path, bitmap) };
                    PictureCommand::Trace(id, Some(picture)).into()
                }
                // The map itself is whole, so this is not worth a question.
                Err(_) => {
                    NoticeCommand::Say(format!("The traced picture {} cannot be read.", path.display()))
                        .into()
                }
            })
        }));
    }

    /// Lays `picture` under the map `id`, or takes its picture away, and remembers that.
    pub(super) fn trace(&mut self, id: MapId, picture: Option<LoadedPicture>) {
        let map = self.model.tabs.get(id).and_then(|open| Some(open.origin.path()?.to_owned()));
        if let Some(map) = map {
            let traced = picture.as_ref().map(|picture| (picture.path.as_path(), picture.placing));
            self.change_workspace(|workspace| workspace.set_tracing(&map, traced));
        }
        self.with_map(id, |_, cx| cx.open.tracing = picture);
    }
}

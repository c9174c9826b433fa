use std::sync::Arc;

use super::analysis::{Analysis, AnalysisCommand};
use super::comparing::{CompareCommand, Comparing};
use super::editing::{EditCommand, ToolCommand, Toolbox};
use super::picture::LoadedPicture;
use super::starts::{Starts, StartsCommand};
use super::{LoadedMap, MapId, Notices, Origin, SidePanel, Stamp, Topic, Viewpoint};
use crate::base::{Config, Report, Workers};
use crate::editor::{Document, Edit};
use crate::world::{Map, Rules};

/// One open map, with everything in the model that belongs to it. Closing the map drops it all.
pub struct OpenMap {
    pub id: MapId,
    pub origin: Origin,
    /// The state of the file when it was last read or saved.
    pub stamp: Option<Stamp>,
    pub toolbox: Toolbox,
    pub analysis: Analysis,
    pub starts: Starts,
    pub comparing: Option<Comparing>,
    /// The picture that shows through the map.
    pub tracing: Option<LoadedPicture>,
    /// Where the camera starts, if not on the whole map.
    pub first_viewpoint: Option<Viewpoint>,
    /// Its banners and questions, which show while it is in front.
    pub notices: Notices,
    /// Whether its file is gone or no longer reads, so that the window may hold the only good copy.
    pub has_lost_file: bool,
    /// Whether a slow edit is under way, so that the document is about to change.
    pub is_being_edited: bool,
    shows_comparison: bool,
    document: Document,
}

impl OpenMap {
    /// Opens `loaded` with the usual tools and no questions.
    pub fn new(LoadedMap { document, origin, stamp, warnings }: LoadedMap) -> Self {
        let mut open = Self {
            id: MapId::fresh(),
            origin,
            stamp,
            toolbox: Toolbox::default(),
            analysis: Analysis::default(),
            starts: Starts::default(),
            comparing: None,
            tracing: None,
            first_viewpoint: None,
            notices: Notices::default(),
            has_lost_file: false,
            is_being_edited: false,
            shows_comparison: false,
            document,
        };
        open.show_warnings(warnings);
        open
    }

    /// Starts with the tool, lens and search of `other`, so that maps are easy to compare.
    pub fn take_choices_of(&mut self, other: &Self) {
        self.toolbox = other.toolbox.copy_choices();
        self.analysis = other.analysis.copy_choices();
        self.starts = other.starts.copy_choices();
        self.adapt_from(other.map().rules());
    }

    /// The map, its history and its saved state.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The map as it is now.
    pub fn map(&self) -> &Map {
        self.document.map()
    }

    /// Whether the user has edited it or selected tiles in it, and not only looked.
    pub fn is_worked_on(&self) -> bool {
        self.is_being_edited
            || self.starts.balancing.is_some()
            || self.comparing.is_some()
            || self.tracing.is_some()
            || self.document.is_modified()
            || self.document.undoable().is_some_and(|step| step != Document::RELOAD)
            || self.toolbox.selection().is_some()
    }

    /// Whether the primary button drags the rectangle for the statistics. The editor's tools come first.
    pub fn drags_rectangle(&self) -> bool {
        self.analysis.counts_rectangle() && !self.toolbox.takes_pointer()
    }

    /// Changes the document, and then fits the tools and the analysis to any new size, grid or rules.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let (topology, rules) = (self.map().topology(), Arc::clone(self.map().rules()));
        let outcome = change(&mut self.document);
        let is_reshaped = topology != self.map().topology();
        if is_reshaped {
            self.toolbox.forget_places();
        }
        if let Some(selection) = self.document.take_selection() {
            self.toolbox.select(selection);
        }
        if is_reshaped || !Arc::ptr_eq(&rules, self.map().rules()) {
            self.adapt_from(&rules);
        }
        outcome
    }

    /// The job that the side panel shows for this map.
    pub fn side_panel(&self) -> SidePanel {
        self.open_panels().next().unwrap_or(SidePanel::Maps)
    }

    /// Has the side panel show `panel`, and ends the job that it showed.
    pub fn show(&mut self, panel: SidePanel) {
        let map = self.document.map();
        if self.toolbox.is_on != (panel == SidePanel::Edit) {
            self.toolbox.apply(ToolCommand::ToggleEditing, map);
        }
        if self.analysis.tab().is_some() != (panel == SidePanel::Ask) {
            self.analysis.apply(AnalysisCommand::TogglePanel, map);
        }
        self.starts.is_open = panel == SidePanel::Starts;
        self.shows_comparison = panel == SidePanel::Compare;
    }

    fn open_panels(&self) -> impl Iterator<Item = SidePanel> + use<> {
        let panels = [
            (SidePanel::Ask, self.analysis.tab().is_some()),
            (SidePanel::Edit, self.toolbox.is_on),
            (SidePanel::Starts, self.starts.is_open),
            (SidePanel::Compare, self.shows_comparison),
        ];
        panels.into_iter().filter_map(|(panel, is_open)| is_open.then_some(panel))
    }

    /// Does `act`. A panel that it opens takes the place of the one before.
    fn with_one_panel<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.side_panel();
        let outcome = act(self);
        if let Some(opened) = self.open_panels().find(|&panel| panel != before) {
            self.show(opened);
        }
        outcome
    }

    /// Works the tools, and gives the edit that follows from it.
    pub fn use_tool(&mut self, command: ToolCommand) -> Option<EditCommand> {
        self.with_one_panel(|open| open.toolbox.apply(command, open.document.map()))
    }

    /// Lets the tools take note that `edit` is about to be made.
    pub fn prepare_for(&mut self, edit: &Edit) {
        self.toolbox.prepare_for(edit, self.document.map());
    }

    /// Changes what is being asked about the map.
    pub fn analyse(&mut self, command: AnalysisCommand) {
        self.with_one_panel(|open| open.analysis.apply(command, open.document.map()));
    }

    /// Changes the choices of the Starts panel.
    pub fn choose_for_starts(&mut self, command: StartsCommand) {
        self.with_one_panel(|open| open.starts.apply(command, open.document.map()));
    }

    /// Starts, steers or ends the comparison with another version.
    pub fn compare(&mut self, command: CompareCommand) {
        if matches!(command, CompareCommand::Start(..)) {
            self.show(SidePanel::Compare);
        }
        Comparing::apply(&mut self.comparing, command, self.document.map());
    }

    /// Brings the answers up to date.
    pub fn update_answers(&mut self, config: &Config, workers: &Workers) {
        self.analysis.update(self.document.map(), self.toolbox.selection(), workers);
        self.starts.update(&mut self.document, config, workers);
        if let Some(comparing) = &mut self.comparing {
            comparing.update(self.document.map(), config, workers);
        }
    }

    /// Takes what the file holds now. Undo brings back what it replaces.
    pub fn reload(&mut self, loaded: LoadedMap) {
        self.change(|document| document.reload(loaded.document));
        self.stamp = loaded.stamp;
        self.notices.withdraw(Topic::MapFile);
        self.notices.withdraw(Topic::Rules);
        self.show_warnings(loaded.warnings);
    }

    fn show_warnings(&mut self, warnings: Report) {
        self.notices.set_banner(Topic::MapWarnings, "This map opened with warnings", warnings);
    }

    fn adapt_from(&mut self, old_rules: &Arc<Rules>) {
        let map = self.document.map();
        self.toolbox.adapt(old_rules, map);
        self.analysis.adapt(old_rules, map);
        self.starts.forget_answers();
    }
}

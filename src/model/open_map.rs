use std::sync::Arc;

use super::analysis::{Analysis, AnalysisCommand};
use super::comparing::{CompareCommand, Comparing};
use super::editing::{EditCommand, ToolCommand, Toolbox};
use super::picture::LoadedPicture;
use super::starts::{Starts, StartsCommand};
use super::{LoadedMap, MapId, Notices, Origin, Stamp, Topic};
use crate::base::{Report, Workers};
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
    /// Its banners and questions, which show while it is in front.
    pub notices: Notices,
    /// Whether its file is gone or no longer reads, so that the window may hold the only good copy.
    pub has_lost_file: bool,
    /// Whether a slow edit is under way, so that the document is about to change.
    pub is_being_edited: bool,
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
            notices: Notices::default(),
            has_lost_file: false,
            is_being_edited: false,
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
            || self.comparing.is_some()
            || self.tracing.is_some()
            || self.document.is_modified()
            || self.document.undoable().is_some()
            || self.toolbox.selection().is_some()
    }

    /// Whether the primary button drags the rectangle for the statistics. The editor's tools come first.
    pub fn drags_rectangle(&self) -> bool {
        self.analysis.counts_rectangle() && !self.toolbox.takes_pointer()
    }

    /// Changes the document, and then fits the tools and the analysis to any new size or rules.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let (size, rules) = (self.map().size(), Arc::clone(self.map().rules()));
        let outcome = change(&mut self.document);
        let resized = size != self.map().size();
        if resized {
            self.toolbox.forget_places();
        }
        if resized || !Arc::ptr_eq(&rules, self.map().rules()) {
            self.adapt_from(&rules);
        }
        outcome
    }

    /// Works the tools, and gives the edit that follows from it.
    pub fn use_tool(&mut self, command: ToolCommand) -> Option<EditCommand> {
        self.toolbox.apply(command, self.document.map())
    }

    /// Lets the tools take note that `edit` is about to be made.
    pub fn watch(&mut self, edit: &Edit) {
        self.toolbox.watch(edit, self.document.map());
    }

    /// Changes what is being asked about the map.
    pub fn ask(&mut self, command: AnalysisCommand) {
        self.analysis.apply(command, self.document.map());
        // The two panels take the same place.
        self.starts.is_open &= self.analysis.tab().is_none();
    }

    /// Changes the choices of the Starts panel.
    pub fn choose_for_starts(&mut self, command: StartsCommand) {
        self.starts.apply(command, self.document.map());
        if self.starts.is_open && self.analysis.tab().is_some() {
            self.analysis.apply(AnalysisCommand::TogglePanel, self.document.map());
        }
    }

    /// Starts, steers or ends the comparison with another version.
    pub fn compare(&mut self, command: CompareCommand) {
        Comparing::apply(&mut self.comparing, command, self.document.map());
    }

    /// Brings the answers up to date.
    pub fn update_answers(&mut self, workers: &Workers) {
        self.analysis.update(self.document.map(), self.toolbox.selection(), workers);
        self.starts.update(&self.document, workers);
        if let Some(comparing) = &mut self.comparing {
            comparing.update(self.document.map(), workers);
        }
    }

    /// Takes what the file holds now, in place of any edits.
    pub fn reload(&mut self, loaded: LoadedMap) {
        self.change(|document| *document = loaded.document);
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
        self.toolbox.change_rules(old_rules, map.rules());
        self.analysis.adapt(old_rules, map);
        self.starts.forget_answers();
    }
}

//! The dialog that changes many tiles at once.

use std::sync::Arc;

use eframe::egui::{Slider, TextEdit, Ui};

use super::edit_preview::{self, EditPreview};
use super::parts::{self, Verdict};
use crate::analysis::{Query, QueryError};
use crate::base::Chance;
use crate::base::text::{counted, grouped};
use crate::editor::{Bulk, Change, Edit, Selection, Share};
use crate::model::OpenMap;
use crate::model::editing::{EditCommand, ToolCommand};
use crate::view::{ViewContext, theme, widgets};
use crate::world::Rules;

const FORM_WIDTH: f32 = 320.0;
const WIDTH: f32 = FORM_WIDTH + edit_preview::ROOM.x + 16.0;

/// Asks which tiles to change, what share of them, and how.
pub struct BulkDialog {
    /// Those of the codes in `change`.
    rules: Arc<Rules>,
    query: String,
    in_selection: bool,
    percent: f64,
    seed: u64,
    change: Change,
    dims: bool,
    /// The edit in the preview, which stays while the next word of the query is half typed.
    last_good: Bulk,
    preview: EditPreview,
}

impl BulkDialog {
    /// A dialog for the selection, or else for the matches of the search.
    pub fn new(open: &OpenMap) -> Self {
        let in_selection = shown_selection(open).is_some();
        Self {
            in_selection,
            ..Self::of_query(open, open.analysis.search.in_force().filter(|_| !in_selection))
        }
    }

    /// A dialog for the matches of `query`, wherever they are.
    pub fn of_query(open: &OpenMap, query: Option<&str>) -> Self {
        Self {
            rules: Arc::clone(open.map().rules()),
            query: query.unwrap_or_default().to_owned(),
            in_selection: false,
            percent: 100.0,
            seed: Chance::fresh_seed(),
            change: Change::default(),
            dims: true,
            last_good: Bulk::default(),
            preview: EditPreview::default(),
        }
    }

    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) -> bool {
        if &self.rules != open.map().rules() {
            *self = Self::of_query(open, Some(&self.query));
        }
        let mut verdict = None;
        let escaped = widgets::dialog(ui, "Change tiles", WIDTH, |ui| {
            let mut is_sound = false;
            parts::columns(ui, WIDTH, |ui| {
                parts::column(ui, FORM_WIDTH, |ui| {
                    is_sound = self.choose_tiles(ui, open);
                    self.choose_change(ui, cx);
                });
                parts::column(ui, edit_preview::ROOM.x, |ui| self.show_preview(ui, open, cx));
            });
            verdict = parts::verdict(ui, "Change", is_sound && self.change != Change::default());
        });
        if verdict == Some(Verdict::Confirmed) {
            // The offer to clear what is flooded is the editor's.
            if !open.toolbox.is_on && self.change.terrain.is_some_and(|id| self.rules.terrain(id).is_water())
            {
                cx.send(ToolCommand::ToggleEditing);
            }
            cx.send(EditCommand::Apply(self.edit()));
        }
        escaped || verdict.is_some()
    }

    fn edit(&self) -> Edit {
        Edit::Bulk(Bulk { change: self.change, ..self.last_good.clone() })
    }

    fn parsed_query(&self) -> Result<Option<Query>, QueryError> {
        (!self.query.trim().is_empty()).then(|| Query::parse(&self.query, &self.rules)).transpose()
    }

    /// Says whether the query has no mistake.
    fn choose_tiles(&mut self, ui: &mut Ui, open: &OpenMap) -> bool {
        widgets::section(ui, "Which tiles");
        let field = TextEdit::singleline(&mut self.query).hint_text("All, or a query such as coast");
        ui.add(field.char_limit(Query::LONGEST_TYPED).margin(5).desired_width(f32::INFINITY))
            .accessible_name("Tiles that match");
        let query = self.parsed_query();
        if let Err(mistake) = &query {
            ui.colored_label(theme::bad(ui), mistake.to_string());
        }
        let selection = shown_selection(open);
        if selection.is_some() {
            ui.checkbox(&mut self.in_selection, "Only in the selection");
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = 120.0;
            let label = ui.label("Share");
            ui.add(
                Slider::new(&mut self.percent, 0.0..=100.0)
                    .custom_formatter(|percent, _| percent.to_string())
                    .max_decimals(2)
                    .suffix("%"),
            )
            .labelled_by(label.id);
            if self.percent < 100.0
                && ui.button("Shuffle").on_hover_text(format!("Seed {}", self.seed)).clicked()
            {
                self.seed = Chance::fresh_seed();
            }
        });
        let (Ok(query), Ok(share)) = (query, Share::new(self.percent, self.seed)) else { return false };
        let selection = selection.filter(|_| self.in_selection).cloned();
        self.last_good = Bulk { query, selection, share, ..Bulk::default() };
        true
    }

    fn choose_change(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        let (rules, Change { terrain, added, removed }) = (&self.rules, &mut self.change);
        widgets::section(
            ui,
            &terrain.map_or("Keep the terrain, or choose one".to_owned(), |id| {
                format!("Make them {}", rules.terrain(id).name())
            }),
        );
        if let Some(id) = parts::terrains(ui, cx, rules, *terrain) {
            *terrain = (*terrain != Some(id)).then_some(id);
        }
        if rules.resources().is_empty() {
            return;
        }
        let mut toggle = |verb: &str, own: &mut u32, other: &mut u32| {
            widgets::section(ui, verb);
            if let Some(id) = parts::resources(ui, cx, rules, *own, &format!("{verb} ")) {
                *own ^= 1 << id.0;
                *other &= !*own;
            }
        };
        toggle("Add", added, removed);
        toggle("Remove", removed, added);
    }

    fn show_preview(&mut self, ui: &mut Ui, open: &OpenMap, cx: &ViewContext<'_>) {
        let edit = self.edit();
        self.preview.show(ui, open.map(), &edit, self.dims, cx);
        ui.checkbox(&mut self.dims, "Dim the other tiles");
        if let Some(trial) = self.preview.trial() {
            let matching = counted(trial.candidates, "matching tile");
            ui.strong(match trial.changed.filter(|_| self.change != Change::default()) {
                Some(changed) => format!("Changes {} of {matching}", grouped(changed)),
                None => matching,
            });
        }
    }
}

/// The selection, while the editor shows it.
fn shown_selection(open: &OpenMap) -> Option<&Selection> {
    open.toolbox.selection().filter(|_| open.toolbox.is_on)
}

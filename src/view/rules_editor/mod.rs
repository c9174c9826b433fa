//! The rules editor: a table of the entries below the map, and the look and placement of one beside it.

mod details;
mod entry;
mod fields;
mod look;
mod placement;
mod table;

use std::sync::Arc;

use eframe::egui::{Button, CentralPanel, Key, Modifiers, Panel, ScrollArea, Sides, TextEdit, Ui};

use super::action::Action;
use super::{ViewContext, theme, widgets};
use crate::base::text::{capitalised, quoted};
use crate::editor::Way;
use crate::model::{Afterwards, DraftCommand, RulesDraft};
use crate::world::{Rules, RulesEdit, Section, code_of};
use details::Details;

/// Opens the editor.
pub const EDIT_RULES: Action = Action::new("Edit the rules…", |cx| cx.send(DraftCommand::Open))
    .when(|_, model| model.rule_sets.draft.is_none());

const DETAILS_WIDTHS: (f32, f32) = (280.0, 400.0);

/// Which entry is shown, and what is being typed.
#[derive(Default)]
pub struct RulesEditor {
    section: Section,
    /// The code of the entry whose details are shown. It is found under an earlier code too.
    selected: String,
    shows_placement: bool,
    new_name: String,
    /// Whether the last press was in the editor, which then has the keys for undo, redo and saving.
    has_keys: bool,
    details: Option<Details>,
}

impl RulesEditor {
    /// Acts on the editor's keys, before the map's actions get them.
    pub fn take_keys(&self, ui: &Ui, cx: &mut ViewContext<'_>) {
        if !self.has_keys || !widgets::screen_has_keys(ui) || ui.ctx().text_edit_focused() {
            return;
        }
        let keys = [
            (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, DraftCommand::Go(Way::Redo)),
            (Modifiers::COMMAND, Key::Y, DraftCommand::Go(Way::Redo)),
            (Modifiers::COMMAND, Key::Z, DraftCommand::Go(Way::Undo)),
        ];
        let is_modified = cx.model.rule_sets.draft.as_ref().is_some_and(RulesDraft::is_modified);
        let save =
            is_modified.then_some((Modifiers::COMMAND, Key::S, DraftCommand::Save(Afterwards::GoOnEditing)));
        for (modifiers, key, command) in keys.into_iter().chain(save) {
            if ui.input_mut(|input| input.consume_key(modifiers, key)) {
                cx.send(command);
            }
        }
    }

    /// Shows the editor, if a rule set is being edited.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let Some(draft) = &cx.model.rule_sets.draft else { return *self = Self::default() };
        let height = (ui.available_height() * 0.52).min(420.0);
        let panel = Panel::bottom("rules editor").resizable(true).default_size(height).min_size(160.0);
        let shown = panel.show(ui, |ui| {
            ui.add_space(4.0);
            let pressed = Self::show_heading(ui, draft, cx);
            // In a scope, so that the boxes below keep their ids when a refusal comes or goes.
            ui.scope(|ui| {
                if let Some(problem) = draft.refusal.problems().first() {
                    ui.colored_label(theme::bad(ui), capitalised(problem.message()));
                }
            });
            ui.separator();
            let width = (ui.available_width() * 0.42).clamp(DETAILS_WIDTHS.0, DETAILS_WIDTHS.1);
            Panel::right("entry").resizable(false).exact_size(width).show(ui, |ui| {
                ScrollArea::both().auto_shrink(false).show(ui, |ui| self.show_details(ui, draft.rules(), cx));
            });
            CentralPanel::no_frame().show(ui, |ui| {
                self.show_sections(ui, cx);
                ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                    table::show(ui, draft.rules(), self.section, &mut self.selected, cx);
                });
            });
            // Last, since the same click may have ended the typing in a box.
            pressed.into_iter().for_each(|command| cx.send(command));
        });
        if let Some(point) =
            ui.input(|input| input.pointer.press_origin()).filter(|_| widgets::screen_has_keys(ui))
        {
            self.has_keys = shown.response.rect.contains(point);
        }
    }

    /// Shows the name and the buttons, and gives the command of the one that was pressed.
    fn show_heading(ui: &mut Ui, draft: &RulesDraft, cx: &mut ViewContext<'_>) -> Option<DraftCommand> {
        let sprites = cx.sprites;
        let left = |ui: &mut Ui| {
            ui.strong("Rules");
            if let Some(name) = fields::text(ui, "Name of the rule set", draft.rules().name(), 130.0) {
                cx.send(DraftCommand::Edit(RulesEdit::Name(name)));
            }
            let mut diagonals = draft.rules().diagonals();
            if ui.checkbox(&mut diagonals, "Diagonal steps").changed() {
                cx.send(DraftCommand::Edit(RulesEdit::Set("diagonals".into(), diagonals.to_string())));
            }
            ui.weak(match (draft.path.is_some(), draft.is_modified()) {
                (true, true) => "Not saved".to_owned(),
                (true, false) => "Saved".to_owned(),
                (false, true) => format!("Your copy of {}", quoted(draft.saved.name())),
                (false, false) => "A change makes a copy".to_owned(),
            });
        };
        let right = |ui: &mut Ui| {
            let mut pressed = ui.button("Close").clicked().then_some(DraftCommand::Close);
            if ui.add_enabled(draft.is_modified(), widgets::primary_button(ui, "Save rules")).clicked() {
                pressed = Some(DraftCommand::Save(Afterwards::GoOnEditing));
            }
            for (way, icon, name) in
                [(Way::Redo, "editor/redo", "Redo change"), (Way::Undo, "editor/undo", "Undo change")]
            {
                let button = widgets::icon_button(sprites.picture(ui, icon, 16.0));
                let button = ui.add_enabled(draft.next(way).is_some(), button);
                if button.on_hover_text(name).accessible_name(name).clicked() {
                    pressed = Some(DraftCommand::Go(way));
                }
            }
            pressed
        };
        Sides::new().shrink_left().truncate().show(ui, left, right).1
    }

    fn show_sections(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.horizontal_wrapped(|ui| {
            for section in Section::ALL {
                ui.selectable_value(&mut self.section, section, capitalised(section.field()));
            }
            ui.separator();
            let label = format!("New {}", self.section.noun());
            let field = TextEdit::singleline(&mut self.new_name).hint_text(&label).desired_width(150.0);
            let entered = ui.add(field).accessible_name(&label).lost_focus()
                && ui.input(|input| input.key_pressed(Key::Enter));
            let is_named = !self.new_name.trim().is_empty();
            if (ui.add_enabled(is_named, Button::new("Add")).clicked() || entered) && is_named {
                self.selected = code_of(&self.new_name);
                cx.send(DraftCommand::Edit(RulesEdit::Add(self.section, std::mem::take(&mut self.new_name))));
            }
        });
        ui.add_space(2.0);
    }

    fn show_details(&mut self, ui: &mut Ui, rules: &Arc<Rules>, cx: &mut ViewContext<'_>) {
        self.details
            .take_if(|details| !Arc::ptr_eq(&details.rules, rules) || details.config != cx.model.config);
        let details = self.details.get_or_insert_with(|| Details::new(rules, &cx.model.config));
        let (section, place) = (self.section, self.section.find(rules, &self.selected).unwrap_or(0));
        let Some(&names) = section.names(rules).get(place) else { return };
        let tabs = |ui: &mut Ui| {
            if section != Section::Wealth {
                ui.selectable_value(&mut self.shows_placement, false, "Look");
                ui.selectable_value(&mut self.shows_placement, true, "Placement");
            }
            ui.strong(&names.shown);
        };
        let buttons = |ui: &mut Ui| entry::buttons(ui, &names.code, place, section.names(rules).len());
        let ((), pressed) = Sides::new().shrink_left().truncate().show(ui, tabs, buttons);
        ui.push_id((section, &names.code), |ui| match &details.placement {
            _ if section == Section::Wealth || !self.shows_placement => {
                look::show(ui, details, section, place, cx);
            }
            Ok(placement) if section == Section::Terrains => {
                placement::of_terrain(ui, rules, placement, place, cx);
            }
            Ok(placement) => placement::of_resource(ui, rules, placement, place, cx),
            Err(faults) => widgets::report(ui, faults),
        });
        for edit in entry::earlier_codes(ui, names).into_iter().chain(pressed) {
            // So that it stays the one shown when it moves.
            self.selected.clone_from(&names.code);
            cx.send(DraftCommand::Edit(RulesEdit::Entry(section, names.code.clone(), edit)));
        }
    }
}

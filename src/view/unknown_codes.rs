//! The dialog that asks what the unknown codes of a map become.

use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use super::editor::{Verdict, verdict};
use super::move_rules::show_table;
use super::{ViewContext, widgets};
use crate::base::text::quoted;
use crate::model::RulesCommand;
use crate::world::{CodeTable, Fate};

/// Shows the dialog while a map waits for it. `choices` are those made so far.
pub fn show_dialog(ui: &Ui, choices: &mut Option<CodeTable>, cx: &mut ViewContext<'_>) {
    let Some(mapping) = &cx.model.code_mapping else { return *choices = None };
    choices.take_if(|table| !Arc::ptr_eq(table.old_rules(), mapping.table.old_rules()));
    let table = choices.get_or_insert_with(|| mapping.table.clone());
    let mut answer = None;
    let escaped =
        widgets::dialog(ui, &format!("The codes of {}", mapping.loaded.origin.title()), 460.0, |ui| {
            let name = quoted(table.new_rules().name());
            ui.label(format!(
                "Say what each becomes in the rules {name}. The file changes only when you save the map."
            ));
            ScrollArea::vertical().max_height(340.0).show(ui, |ui| show_table(ui, cx, table));
            answer = verdict(ui, "Open", table.rows.iter().all(|row| row.fate != Fate::Undecided));
        });
    if escaped || answer.is_some() {
        cx.send(RulesCommand::MapCodes(matches!(answer, Some(Verdict::Confirmed)).then(|| table.clone())));
    }
}

//! The dialog that moves a map to another rule set.

use std::sync::Arc;

use eframe::egui::{ComboBox, Grid, RichText, ScrollArea, Ui};

use super::action::Action;
use super::editor::{Verdict, verdict};
use super::map_preview::{DIALOG_WIDTH, MapPreview, Outcome};
use super::view_command::MapViewCommand;
use super::{ViewContext, theme, widgets};
use crate::art::Sprite;
use crate::base::Latest;
use crate::base::text::{counted, grouped};
use crate::editor::stranded_starts;
use crate::model::editing::{EditCommand, EditTask};
use crate::model::{Model, OpenMap};
use crate::world::{Code, CodeTable, Fate, Rules, Snapshot};

/// Opens the dialog.
pub const MOVE_RULES: Action =
    Action::new("Move the map to other rules…", |cx| cx.tell_view(MapViewCommand::MoveRules))
        .when(|_, model| model.open().is_some() && other_sets(model).next().is_some());

const FORM_WIDTH: f32 = 430.0;
const TABLE_HEIGHT: f32 = 380.0;

/// The dialog's choices and its preview.
#[derive(Default)]
pub struct MoveRulesDialog {
    /// The name of the set to move to.
    target: String,
    counting: Latest<(Snapshot, Arc<Rules>), (Snapshot, CodeTable)>,
    /// The table, and the map that it is for.
    table: Option<(Snapshot, CodeTable)>,
    preview: MapPreview<(Snapshot, CodeTable)>,
}

fn other_sets(model: &Model) -> impl Iterator<Item = &Arc<Rules>> {
    model.rule_sets.all().filter(|rules| rules.name() != model.rules().name())
}

impl MoveRulesDialog {
    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) -> bool {
        let chosen = other_sets(cx.model).find(|rules| rules.name() == self.target);
        let Some(rules) = chosen.or_else(|| other_sets(cx.model).next()) else { return true };
        let question = (open.map().snapshot(), Arc::clone(rules));
        if let Some(table) = self
            .counting
            .update(cx.workers, &question, |(map, rules), _| (map.clone(), CodeTable::new(map, rules)))
        {
            self.table = Some(table);
        }
        let mut done = false;
        let escaped = widgets::dialog(ui, "Move the map to other rules", DIALOG_WIDTH, |ui| {
            let Self { target, table, preview, counting } = self;
            preview.show_with(ui, cx, FORM_WIDTH, |ui| {
                ui.horizontal(|ui| {
                    ui.label(format!("From {} to", open.map().rules().name()));
                    widgets::choose_rules(ui, other_sets(cx.model), rules, target);
                });
                ui.add_space(6.0);
                if let Some((_, table)) = table {
                    ScrollArea::vertical()
                        .max_height(TABLE_HEIGHT)
                        .min_scrolled_height(TABLE_HEIGHT)
                        .show(ui, |ui| show_table(ui, cx, table));
                }
            });
            if let Some(choices) = table {
                preview.follow(cx, choices, |(map, table), _| {
                    let moved = table.applied_to(map)?;
                    let caption = format!(
                        "{} changed or left out. Comments, starts and labels stay.",
                        counted(table.changes().count(), "code")
                    );
                    Ok(Outcome {
                        warnings: Vec::from_iter(stranded_starts(map, &moved)),
                        map: moved,
                        caption,
                    })
                });
            }
            let is_ready = !counting.is_busy() && !open.is_being_edited;
            let table = table
                .as_ref()
                .map(|(_, table)| table)
                .filter(|table| is_ready && table.rows.iter().all(|row| row.fate != Fate::Undecided));
            let answer = verdict(ui, "Move", table.is_some());
            if let (Some(Verdict::Confirmed), Some(table)) = (&answer, table) {
                cx.send(EditCommand::Run(EditTask::MoveRules(table.clone())));
            }
            done = answer.is_some();
        });
        done || escaped
    }
}

/// Shows each code of `table`, with a menu of what it can become.
pub fn show_table(ui: &mut Ui, cx: &ViewContext<'_>, table: &mut CodeTable) {
    let (from, to) = (Arc::clone(table.old_rules()), Arc::clone(table.new_rules()));
    let icon = |ui: &mut Ui, rules: &Arc<Rules>, code: Code| {
        let sprite = match code {
            Code::Terrain(id) => Sprite::Terrain(id, 0),
            Code::Resource(id) => Sprite::Resource(id),
        };
        ui.add(cx.sprites.sprite(ui, rules, sprite, 20.0).corner_radius(3));
    };
    Grid::new("codes").num_columns(5).min_col_width(20.0).striped(true).show(ui, |ui| {
        for heading in ["", "Now", "Tiles", "Becomes", ""] {
            ui.weak(heading);
        }
        ui.end_row();
        for row in &mut table.rows {
            icon(ui, &from, row.old);
            ui.label(row.old.name(&from));
            ui.label(grouped(row.tiles));
            let words = |fate: Fate, ui: &Ui| match fate {
                Fate::Becomes(code) => RichText::new(code.name(&to)),
                Fate::LeftOut => RichText::new("Left out"),
                Fate::Undecided => RichText::new("No twin: choose").color(theme::bad(ui)),
            };
            let menu =
                ComboBox::from_id_salt(row.old).width(150.0).truncate().selected_text(words(row.fate, ui));
            let menu = menu.show_ui(ui, |ui| {
                let left_out = matches!(row.old, Code::Resource(_)).then_some(Fate::LeftOut);
                for fate in left_out.into_iter().chain(row.old.all_like(&to).into_iter().map(Fate::Becomes)) {
                    ui.selectable_value(&mut row.fate, fate, words(fate, ui));
                }
            });
            menu.response.accessible_name(format!("What {} becomes", row.old.name(&from)));
            if let Fate::Becomes(code) = row.fate {
                icon(ui, &to, code);
            }
            ui.end_row();
        }
    });
}

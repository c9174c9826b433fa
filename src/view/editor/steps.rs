//! The list of the steps that can be undone and redone.

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use crate::base::text::capitalised;
use crate::editor::{Document, Way};
use crate::model::editing::{EditCommand, EditTask};
use crate::view::ViewContext;

const ROW_HEIGHT: f32 = 20.0;
const ROWS_IN_VIEW: f32 = 7.0;

/// Shows a line for each state of `document`, the newest at the top. A click goes back or on to it.
pub fn show(ui: &mut Ui, document: &Document, cx: &mut ViewContext<'_>) {
    let first = if document.dropped_steps() == 0 { "as opened" } else { "oldest kept" };
    let mut names = Vec::from_iter(document.steps(Way::Redo));
    names.reverse();
    let present = names.len();
    names.extend(document.steps(Way::Undo).chain([first]));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let height = ROWS_IN_VIEW * ROW_HEIGHT;
    let list = ScrollArea::vertical().id_salt("steps").max_height(height).min_scrolled_height(height);
    list.auto_shrink([false, true]).show_rows(ui, ROW_HEIGHT, names.len(), |ui, rows| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for row in rows {
                let number = document.dropped_steps() + names.len() - 1 - row;
                let label = format!("{number}. {}", capitalised(names[row]));
                let text = if row < present { RichText::new(&label).weak() } else { RichText::new(&label) };
                let button =
                    ui.push_id(number, |ui| ui.add(Button::selectable(row == present, text).truncate()));
                if button.inner.clicked() && row != present {
                    let way = if row < present { Way::Redo } else { Way::Undo };
                    cx.send(EditCommand::Run(EditTask::Go(way, row.abs_diff(present))));
                }
            }
        });
    });
}

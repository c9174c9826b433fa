//! The question in front.

use eframe::egui::{Button, ScrollArea, Ui};

use crate::model::NoticeCommand;
use crate::view::{ViewContext, widgets};

pub fn show(ui: &Ui, cx: &mut ViewContext<'_>) {
    let Some(prompt) = cx.model.prompt() else { return };
    let width = if prompt.report.is_empty() { 420.0 } else { 560.0 };
    let mut answer = None;
    let escaped = widgets::dialog(ui, &prompt.title, width, |ui| {
        if !prompt.text.is_empty() {
            ui.label(&prompt.text);
        }
        if !prompt.report.is_empty() {
            let room = (ui.ctx().content_rect().height() - 230.0).clamp(60.0, 420.0);
            let list = ScrollArea::vertical().id_salt("problems").max_height(room).auto_shrink([false, true]);
            list.show(ui, |ui| widgets::report(ui, &prompt.report));
        }
        widgets::dialog_buttons(ui, |ui| {
            for (place, label) in prompt.labels().enumerate() {
                let response =
                    ui.add(if place == 0 { widgets::primary_button(ui, label) } else { Button::new(label) });
                if place == 0 {
                    widgets::focus_by_default(&response);
                }
                answer = answer.or(response.clicked().then_some(place));
            }
        });
    });
    if let Some(place) = answer.or(escaped.then(|| prompt.labels().len().saturating_sub(1))) {
        cx.send(NoticeCommand::Answer(place));
    }
}

//! Problems that need no answer, each a line above the map.

use eframe::egui::{Panel, Sides, Ui};

use crate::base::Problem;
use crate::model::editing::{EditCommand, EditTask};
use crate::model::{NoticeCommand, Prompt, Topic};
use crate::view::{ViewContext, widgets};

/// Shows the banners.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let colour = ui.visuals().warn_fg_color;
    let frame = widgets::bar_frame(ui).fill(ui.visuals().panel_fill.lerp_to_gamma(colour, 0.14));
    for (&topic, (headline, report)) in cx.model.banners() {
        Panel::top(("banner", topic as usize)).frame(frame).show(ui, |ui| {
            let first = report.problems().first();
            Sides::new().shrink_left().truncate().show(
                ui,
                |ui| {
                    ui.colored_label(colour, headline);
                    ui.label(first.map(Problem::brief).unwrap_or_default());
                },
                |ui| {
                    if ui.button("Dismiss").clicked() {
                        cx.send(NoticeCommand::Dismiss(topic));
                    }
                    if ui.button("Details").clicked() {
                        cx.send(Prompt::problems(headline, report.clone()));
                    }
                    let is_outdated = cx.model.open().is_some_and(|open| open.document().has_earlier_codes());
                    if topic == Topic::MapWarnings && is_outdated && ui.button("Update the codes").clicked() {
                        cx.send(EditCommand::Run(EditTask::UpdateCodes));
                        cx.send(NoticeCommand::Dismiss(topic));
                    }
                },
            );
        });
    }
}

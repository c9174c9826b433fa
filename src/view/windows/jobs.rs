//! The progress of slow work, and a way to call it off.

use std::time::Duration;

use eframe::egui::{Align2, Area, Id, Order, ProgressBar, Ui, vec2};

use crate::model::NoticeCommand;
use crate::view::{ViewContext, widgets};

/// Work that ends sooner is not shown, so that opening a small map does not flash a bar.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn show(ui: &Ui, cx: &mut ViewContext<'_>) {
    let (jobs, id) = (&cx.model.jobs, Id::unique("jobs"));
    if jobs.is_empty() {
        return ui.data_mut(|data| data.remove::<f64>(id));
    }
    ui.ctx().request_repaint_after(PATIENCE);
    let now = ui.input(|input| input.time);
    if now - ui.data_mut(|data| *data.get_temp_mut_or(id, now)) < PATIENCE.as_secs_f64() {
        return;
    }
    let area =
        Area::new(id).order(Order::Foreground).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -48.0)).fade_in(false);
    area.show(ui.ctx(), |ui| {
        widgets::card(ui).shadow(ui.visuals().popup_shadow).show(ui, |ui| {
            for job in jobs {
                ui.label(&job.label);
                ui.horizontal(|ui| {
                    ui.add(ProgressBar::new(job.progress.fraction()).desired_width(260.0).show_percentage());
                    if ui.button("Cancel").clicked() {
                        cx.send(NoticeCommand::Cancel(job.progress.clone()));
                    }
                });
            }
        });
    });
}

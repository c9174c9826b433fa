//! The progress of slow work in the status bar, and a way to call it off.

use std::time::Duration;

use eframe::egui::{Align2, Area, Button, Id, Order, ProgressBar, Rect, Ui, vec2};

use crate::base::text;
use crate::model::{JobStatus, NoticeCommand};
use crate::view::{ViewContext, theme, widgets};

/// Work that ends sooner is not shown, so that opening a small map does not flash a bar.
const PATIENCE: Duration = Duration::from_millis(200);

/// Adds the first job, and a menu of any others, to a row that fills from the right.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let id = Id::unique("jobs");
    let Some((first, others)) = cx.model.jobs.split_first() else {
        return ui.data_mut(|data| data.remove::<f64>(id));
    };
    ui.ctx().request_repaint_after(PATIENCE);
    let now = ui.input(|input| input.time);
    if now - ui.data_mut(|data| *data.get_temp_mut_or(id, now)) < PATIENCE.as_secs_f64() {
        return;
    }
    ui.separator();
    if !others.is_empty() {
        ui.menu_button(format!("{} more", others.len()), |ui| {
            for job in others {
                ui.horizontal(|ui| show_job(ui, job, cx));
            }
        });
    }
    show_job(ui, first, cx);
}

fn show_job(ui: &mut Ui, job: &JobStatus, cx: &mut ViewContext<'_>) {
    if ui.add(Button::new("Cancel").small()).accessible_name(format!("Cancel: {}", job.label)).clicked() {
        cx.send(NoticeCommand::Cancel(job.progress.clone()));
    }
    let bar = ProgressBar::new(job.progress.fraction()).desired_width(110.0).desired_height(6.0);
    ui.add(bar.fill(theme::accent(ui))).accessible_name(&job.label);
    ui.strong(text::shortened(&job.label, 48));
}

/// Says at the top of the `canvas` what a job has kept the user from doing.
pub fn show_warning(ui: &Ui, canvas: Rect, cx: &ViewContext<'_>) {
    let Some((label, warning)) = cx.model.jobs.iter().find_map(|job| Some((&job.label, job.warning?))) else {
        return;
    };
    let area = Area::new(Id::unique("job warning")).order(Order::Foreground).interactable(false);
    area.pivot(Align2::CENTER_TOP).fixed_pos(canvas.center_top() + vec2(0.0, 12.0)).show(ui.ctx(), |ui| {
        widgets::card(ui).shadow(ui.visuals().popup_shadow).show(ui, |ui| {
            ui.strong(label);
            ui.colored_label(ui.visuals().warn_fg_color, warning);
        });
    });
}

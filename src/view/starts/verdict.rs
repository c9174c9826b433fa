//! The verdict that leads the panel, in words and colour.

use eframe::egui::{Color32, Frame, RichText, Stroke, Ui};

use crate::base::text;
use crate::fairness::{Grade, Verdict};
use crate::model::OpenMap;
use crate::view::{theme, widgets};

/// The card keeps this height, so that nothing below it jumps while the verdict firms up.
const LEAST_HEIGHT: f32 = 88.0;

pub fn show(ui: &mut Ui, open: &OpenMap) {
    let (starts, markers) = (&open.starts, open.map().markers());
    let findings = starts.findings();
    let ink = findings.map_or(ui.visuals().weak_text_color(), |findings| colour(ui, findings.leading()));
    let card: Frame = widgets::card(ui).inner_margin(8).stroke(Stroke::new(1.5, ink));
    card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        if markers.starts.len() < 2 {
            ui.strong("No verdict yet");
            return drop(ui.label("A game needs two starts. Balance places them, or you can add your own."));
        } else if let Some(refusal) = starts.judging.as_ref().and_then(|judging| judging.refusal.as_ref()) {
            ui.strong("No fairness figure");
            return drop(ui.label(format!("{}.", text::capitalised(&refusal.to_string()))));
        }
        ui.set_min_height(LEAST_HEIGHT);
        ui.horizontal(|ui| {
            let waiting = if starts.balancing.is_some() { "Balancing…" } else { "Playing…" };
            let headline = findings.map_or(waiting.to_owned(), |findings| findings.leading().headline());
            ui.label(RichText::new(headline).heading().strong().color(ink));
            if findings.is_some_and(|findings| !findings.is_firm()) {
                ui.weak("so far").on_hover_text("More games are being played");
            }
        });
        if let Some(findings) = findings {
            ui.label(RichText::new(findings.leading().explanation(!markers.teams.is_empty())).small());
        }
        if let Some(before) = &starts.before {
            let text = format!("Before the change, now stale: {}", before.headline());
            ui.label(RichText::new(text).small().weak());
        }
    });
}

fn colour(ui: &Ui, verdict: &Verdict) -> Color32 {
    match verdict.grade() {
        Grade::Fair => theme::good(ui),
        Grade::NearlyFair => ui.visuals().warn_fg_color,
        Grade::Uneven => theme::bad(ui),
        Grade::Unsure | Grade::Forecast => ui.visuals().strong_text_color(),
    }
}

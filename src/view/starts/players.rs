//! Each start: how it fares, why, and a change that would help.

use eframe::egui::{
    Align, Button, Label, Layout, Rect, RichText, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::StartsView;
use crate::editor::{Edit, MarkerEdit};
use crate::fairness::{JudgeKind, Offer, Reason};
use crate::model::OpenMap;
use crate::model::editing::{EditCommand, EditTask};
use crate::model::starts::{Balanced, Findings};
use crate::view::annotations::{player_badge, player_colour};
use crate::view::canvas::Canvas;
use crate::view::{ViewContext, theme, widgets};
use crate::world::MarkerId;

pub fn show(
    ui: &mut Ui,
    open: &OpenMap,
    view: &mut StartsView,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    let (markers, current) = (open.map().markers(), open.starts.findings());
    let findings = current.or(open.starts.outdated.as_ref());
    let findings = findings.filter(|findings| findings.reasons.len() == markers.starts.len());
    view.lit.clear();
    for (place, side) in markers.sides().into_iter().enumerate() {
        if side.members.len() > 1 {
            let wins = findings
                .and_then(|findings| findings.results.sides().get(place).copied())
                .filter(|side| side.wins > 0);
            let wins = wins.map(|side| format!(", wins {:.0}%", 100.0 * side.share)).unwrap_or_default();
            widgets::section(ui, &format!("{}{wins}", side.name()));
        }
        for start in side.members {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                name_line(ui, start, open, view, canvas, cx);
                let Some(findings) = findings else { return };
                // What was found before a change stays, dimmed, so that the panel does not jump during a stroke.
                ui.add_enabled_ui(current.is_some(), |ui| {
                    score_bar(ui, start, findings, &markers.start_name(start));
                    for (reason, offer) in &findings.reasons[start] {
                        show_reason(ui, reason, offer.as_ref(), findings, view, cx);
                    }
                });
            });
        }
    }
}

fn name_line(
    ui: &mut Ui,
    index: usize,
    open: &OpenMap,
    view: &mut StartsView,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    let markers = open.map().markers();
    let (name, start) = (markers.start_name(index), &markers.starts[index]);
    ui.horizontal(|ui| {
        let badge = player_badge(ui, index);
        badge.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Go to {name}")));
        if badge.on_hover_text(format!("Go to {}", start.position)).clicked() {
            canvas.fly_to(start.position);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut stays = markers.stays(index);
            let pin = ui
                .add_enabled_ui(start.text().is_empty(), |ui| {
                    ui.checkbox(&mut stays, RichText::new("Pinned").small())
                })
                .inner;
            let pin = pin.on_hover_text("Balance leaves a pinned start where it is");
            if pin
                .on_disabled_hover_text("A start with a name always keeps its place")
                .accessible_name(format!("Pin {name}"))
                .changed()
            {
                cx.send(EditCommand::Apply(Edit::Marker(MarkerEdit::Pin(start.clone(), stays))));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let button = ui.add(Button::new(RichText::new(&name).strong()).frame(false).truncate());
                if button.on_hover_text("Rename, move or remove it, or choose its team").clicked() {
                    view.change(MarkerId::Start(index), cx.model);
                }
            });
        });
    });
}

/// The start's mean score, as a bar from zero that is full for the strongest, with a line at the mean of all.
fn score_bar(ui: &mut Ui, start: usize, findings: &Findings, name: &str) {
    let records = findings.results.starts();
    let (record, most) =
        (records[start], records.iter().map(|record| record.score).fold(f64::EPSILON, f64::max));
    let mean = records.iter().map(|record| record.score).sum::<f64>() / records.len() as f64;
    let [share, least, greatest] =
        [record.share, record.interval[0], record.interval[1]].map(|share| 100.0 * share);
    let has_winners = findings.results.even_share() > 0.0;
    let wins = if has_winners { format!(", wins {share:.0}%") } else { String::new() };
    let verb = if findings.results.judge() == JudgeKind::Forecast { "Forecast" } else { "Scores" };
    let text = format!("{verb} {:.0}{wins}", record.score);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let figures = ui.add_sized([124.0, 12.0], Label::new(RichText::new(&text).small()));
            if has_winners {
                figures.on_hover_text(format!(
                    "Allowing for luck, it wins {least:.0}% to {greatest:.0}% of games"
                ));
            }
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {text}")));
            response.on_hover_text("Its mean score beside the strongest's. The line is the mean of all.");
            let track = rect.shrink2(vec2(0.0, 2.0));
            let x = |score: f64| track.left() + track.width() * (score / most) as f32;
            ui.painter().rect_filled(track, 2, theme::backdrop(ui));
            ui.painter().rect_filled(
                Rect::from_min_max(track.min, pos2(x(record.score), track.bottom())),
                2,
                player_colour(start),
            );
            ui.painter().vline(x(mean), rect.y_range(), Stroke::new(1.5, ui.visuals().strong_text_color()));
        });
    });
}

fn show_reason(
    ui: &mut Ui,
    reason: &Reason,
    offer: Option<&Offer>,
    findings: &Findings,
    view: &mut StartsView,
    cx: &mut ViewContext<'_>,
) {
    let text = RichText::new(&reason.text).small();
    let text = if reason.cause.is_none() { text.weak() } else { text };
    let label = ui.add(Label::new(text).wrap().selectable(false).sense(Sense::focusable_noninteractive()));
    if label.hovered() || label.has_focus() {
        view.lit.clone_from(&reason.places);
    }
    let Some(offer) = offer else { return };
    let button = ui.add(Button::new(RichText::new(&offer.text).small()).wrap());
    if button.hovered() || button.has_focus() {
        view.lit.clone_from(&offer.places);
    }
    if button.clicked() {
        let change = Balanced::of_offer(findings.playtest.map(), &offer.map);
        cx.send(EditCommand::Run(EditTask::Merge(Box::new(change))));
    }
}

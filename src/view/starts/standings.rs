//! Each player's land, room, wealth and distance to a rival, as bars.

use eframe::egui::{
    Align, Align2, Button, Label, Layout, RichText, Role, Sense, StrokeKind, TextStyle, Ui, WidgetInfo, vec2,
};

use super::actions;
use crate::analysis::percent;
use crate::analysis::starts::{ESTIMATE, Standings, StartFigures};
use crate::base::text::{counted, grouped};
use crate::model::OpenMap;
use crate::model::starts::StartsCommand;
use crate::view::annotations::{player_badge, player_colour};
use crate::view::{ViewContext, ViewState, theme, widgets};
use crate::world::{MarkerId, Rules};

const NUMBER_HEIGHT: f32 = 14.0;
const BAR_HEIGHT: f32 = 6.0;

/// One figure of every start.
struct Column {
    heading: String,
    meaning: &'static str,
    values: Vec<Option<f64>>,
    /// `None` if it does not count towards the fairness.
    fairness: Option<f64>,
    is_least_fair: bool,
}

fn columns(standings: &Standings, rules: &Rules) -> Vec<Column> {
    let column = |heading: &str, meaning, value: &dyn Fn(&StartFigures) -> Option<f64>| Column {
        heading: heading.to_owned(),
        meaning,
        values: standings.starts.iter().map(value).collect(),
        fairness: None,
        is_least_fair: false,
    };
    let least_fair =
        standings.least_fair().filter(|&(_, fairness)| fairness < 1.0).map(|(measure, _)| measure);
    let weighed = "Added up over the start's tiles, each counting half as much for every 8 steps away. \
                   The percentage is the poorest start's share of what the richest has.";
    let measures = standings.measures().map(|measure| Column {
        fairness: standings.fairness(measure),
        is_least_fair: least_fair == Some(measure),
        ..column(measure.label(rules), weighed, &|start| Some(measure.of(start)))
    });
    let land =
        column("Land", "Passable tiles that it reaches first, however far", &|start| Some(start.land as f64));
    let rival = column("Rival", "Steps on foot to the nearest other start", &|start| {
        start.rival.map(|steps| steps as f64)
    });
    [land].into_iter().chain(measures).chain([rival]).collect()
}

pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(measured) = &open.starts.measured else { return };
    let (standings, map) = (&measured.standings, open.map());
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        fairness(ui, standings, map.rules());
        if !measured.warnings.is_empty() {
            let count = counted(measured.warnings.len(), "warning");
            ui.label(
                RichText::new(format!("See {count} below the players."))
                    .small()
                    .color(ui.visuals().warn_fg_color),
            );
        }
    });
    let columns = columns(standings, map.rules());
    cells(ui, &columns, heading);
    for index in 0..standings.starts.len().min(map.markers().starts.len()) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            name_line(ui, index, open, view, cx);
            let name = map.markers().start_name(index);
            cells(ui, &columns, |ui, column| bar(ui, column, index, &name));
        });
    }
    // They come last, so that the bars hardly move while a start is dragged.
    for warning in &measured.warnings {
        ui.colored_label(ui.visuals().warn_fg_color, warning);
    }
}

fn fairness(ui: &mut Ui, standings: &Standings, rules: &Rules) {
    ui.set_width(ui.available_width());
    let Some((measure, share)) = standings.least_fair() else {
        return drop(ui.weak(standings.verdict(rules)));
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal_wrapped(|ui| {
        ui.heading(RichText::new(format!("Fairness {}", percent(share))).strong());
        if share < 1.0 {
            ui.label(format!("Least fair: {}", measure.label(rules)));
        }
    });
    ui.label(RichText::new(ESTIMATE).small().weak());
}

/// A line with a cell for each of `columns`.
fn cells(ui: &mut Ui, columns: &[Column], mut cell: impl FnMut(&mut Ui, &Column)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
        ui.columns(columns.len(), |uis| {
            for (ui, column) in uis.iter_mut().zip(columns) {
                ui.with_layout(Layout::top_down(Align::Min), |ui| cell(ui, column));
            }
        });
    });
}

fn heading(ui: &mut Ui, column: &Column) {
    let ink = if column.is_least_fair { ui.visuals().warn_fg_color } else { ui.visuals().text_color() };
    for line in [column.heading.clone(), column.fairness.map(percent).unwrap_or_default()] {
        ui.add(Label::new(RichText::new(line).small().color(ink)).truncate()).on_hover_text(column.meaning);
    }
}

fn name_line(ui: &mut Ui, index: usize, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let markers = open.map().markers();
    let (name, position) = (markers.start_name(index), markers.starts[index].position);
    ui.horizontal(|ui| {
        let badge = player_badge(ui, index);
        badge.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Go to {name}")));
        if badge.on_hover_text(format!("Go to {position}")).clicked() {
            view.map.canvas.fly_to(position);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut is_pinned = open.starts.is_pinned(position);
            let pin = ui.checkbox(&mut is_pinned, RichText::new("Pinned").small());
            if pin
                .on_hover_text("Balance leaves a pinned start where it is")
                .accessible_name(format!("Pin {name}"))
                .changed()
            {
                cx.send(StartsCommand::Pin(position, is_pinned));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let button = ui.add(Button::new(&name).frame(false).truncate());
                if button.on_hover_text("Rename, move or remove it").clicked() {
                    actions::change(MarkerId::Start(index), view, cx);
                }
            });
        });
    });
}

/// The value of the start at `index`, and a bar from zero that is full for the start with the most.
fn bar(ui: &mut Ui, column: &Column, index: usize, name: &str) {
    let size = vec2(ui.available_width(), NUMBER_HEIGHT + BAR_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let value = column.values[index];
    let text = value.map_or("none".to_owned(), |value| grouped(value.round() as i64));
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("{name}, {}: {text}", column.heading))
    });
    let (font, track) = (TextStyle::Small.resolve(ui.style()), rect.with_min_y(rect.bottom() - BAR_HEIGHT));
    ui.painter().text(track.left_top(), Align2::LEFT_BOTTOM, text, font, ui.visuals().text_color());
    ui.painter().rect_filled(track, 2, theme::backdrop(ui));
    let most = column.values.iter().flatten().copied().fold(0.0, f64::max);
    if let Some(value) = value.filter(|&value| value > 0.0) {
        let filled = track.with_max_x(track.left() + track.width() * (value / most) as f32);
        ui.painter().rect(filled, 2, player_colour(index), ui.visuals().window_stroke, StrokeKind::Inside);
    }
}

//! The card in the canvas's corner that says which lens, search and hiding are in force, and ends them.

use eframe::egui::{
    Align, Align2, Area, Id, Label, Layout, RichText, Role, ScrollArea, Sense, TextStyle, TextWrapMode, Ui,
    Vec2, WidgetInfo, vec2,
};

use super::scale_bar::ScaleBar;
use crate::analysis::{Heat, Lens};
use crate::art::HeatScale;
use crate::base::text::{self, counted, grouped};
use crate::model::analysis::{Analysis, AnalysisCommand, AnalysisTab};
use crate::view::analysis::colour;
use crate::view::canvas::{CRAMPED_MARGIN, Canvas, GAP, Surface};
use crate::view::view_command::MapViewCommand;
use crate::view::{ViewContext, widgets};

const WIDTH: f32 = 236.0;
const LEAST_WIDTH: f32 = 90.0;
const MARGIN: f32 = 8.0;
const CORNERS: [Align2; 4] = [Align2::LEFT_BOTTOM, Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::RIGHT_BOTTOM];
const BAR_HEIGHT: f32 = 13.0;

pub fn show(
    ui: &Ui,
    surface: &Surface<'_>,
    analysis: &Analysis,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    // The search's own tab says all this, and the card might hide a match.
    let search = analysis
        .search
        .in_force()
        .filter(|_| analysis.tab() != Some(AnalysisTab::Search))
        .zip(analysis.answers.match_count());
    let hidden = canvas.hidden.bits(surface.map.rules()).count_ones() as usize;
    let last = canvas.card.take();
    let cramped_room = canvas.cramped_room();
    // A cramped canvas has room for the selected tile and one card at most.
    let gives_way = cramped_room.is_some_and(|room| canvas.window_size.is_some() || room.x < LEAST_WIDTH);
    if gives_way || search.is_none() && analysis.answers.heat.is_none() && hidden == 0 {
        return;
    }
    let bounds = surface.response.rect;
    let frame = widgets::card(ui).inner_margin(if cramped_room.is_some() { CRAMPED_MARGIN } else { MARGIN });
    let room = cramped_room.unwrap_or(bounds.size() - Vec2::splat(2.0 * GAP)) - frame.total_margin().sum();
    let place = canvas.place_for(last.map_or(Vec2::ZERO, |last| last.size()), CORNERS, None);
    let shown = Area::new(Id::unique("key")).fixed_pos(place.min).constrain_to(bounds).show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(WIDTH.min(room.x).max(0.0));
            ui.set_max_height(room.y.max(0.0));
            ui.spacing_mut().item_spacing.y = 3.0;
            if cramped_room.is_some() {
                ui.style_mut().override_text_style = Some(TextStyle::Small);
                let spacing = ui.spacing_mut();
                (spacing.item_spacing, spacing.button_padding) = (vec2(3.0, 1.0), vec2(3.0, 0.0));
                spacing.interact_size.y = BAR_HEIGHT;
            }
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
                let title = |ui: &mut Ui| {
                    ui.add(Label::new(format!("{} hidden", counted(hidden, "resource"))).truncate());
                };
                if hidden > 0 && line(ui, String::new(), "Show every resource", title) {
                    canvas.hidden.clear();
                }
                if let Some((query, count)) = search {
                    search_line(ui, query, count, cx);
                }
                if let Some(heat) = &analysis.answers.heat {
                    let pointed = canvas.hovered.or(canvas.selected);
                    lens(
                        ui,
                        heat,
                        analysis.radius,
                        pointed.and_then(|at| heat.value(at, surface.map[at])),
                        cx,
                    );
                    if heat.lens() == Lens::Sites && cramped_room.is_none() {
                        impassable_line(ui, heat);
                    }
                }
            });
        });
    });
    canvas.card = Some(shown.response.rect);
    if last.is_none_or(|last| (last.size() - shown.response.rect.size()).length() > 0.5) {
        // Its place, and that of a fitted map, follow from its size.
        ui.ctx().request_repaint();
    }
}

/// A line with `title` on the left, and a figure and a cross on the right. Says whether that was clicked.
fn line(ui: &mut Ui, figure: String, cross: &str, title: impl FnOnce(&mut Ui)) -> bool {
    let content = |ui: &mut Ui| {
        let closed = widgets::close_button(ui, cross);
        ui.label(figure);
        ui.with_layout(Layout::left_to_right(Align::Center), title);
        closed
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), content).inner).inner
}

fn search_line(ui: &mut Ui, query: &str, count: usize, cx: &mut ViewContext<'_>) {
    let ended = line(ui, counted(count, "tile"), "End the search", |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        if ui.link(text::printable(query)).accessible_name("List the matches").clicked() {
            cx.tell_view(MapViewCommand::Search);
        }
    });
    if ended {
        cx.send(AnalysisCommand::Search(String::new()));
    }
}

/// The scale of `heat`, with the value of the tile `pointed` at marked on it.
fn lens(ui: &mut Ui, heat: &Heat, radius: usize, pointed: Option<i64>, cx: &mut ViewContext<'_>) {
    let title = heat.lens().title(cx.model.rules(), radius);
    let title = |ui: &mut Ui| drop(ui.add(Label::new(RichText::new(title).strong()).truncate()));
    if line(ui, pointed.map(grouped).unwrap_or_default(), "Remove the lens", title) {
        cx.send(AnalysisCommand::Look(None));
    }
    let (least, most) = heat.range();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT + 19.0), Sense::hover());
    let description = format!("Scale from {} to {}", grouped(least), grouped(most));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &description));
    let bar = ScaleBar { rect: rect.with_max_y(rect.top() + BAR_HEIGHT), least, most };
    bar.paint(ui, pointed);
}

/// The colour of the tiles that have no site score.
fn impassable_line(ui: &mut Ui, heat: &Heat) {
    let (least, most) = heat.range();
    ui.horizontal(|ui| {
        let (swatch, _) = ui.allocate_exact_size(vec2(BAR_HEIGHT, BAR_HEIGHT), Sense::hover());
        ui.painter().rect_filled(swatch, 2, colour(HeatScale::new(least, most), None));
        ui.label(RichText::new("Impassable").small());
    });
}

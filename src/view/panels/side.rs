//! The side panel, which shows one job at a time, and the rail that chooses the job.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Align2, FontId, Frame, Margin, Panel, Rect, Role, Sense, Sides, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::legend;
use super::map_list::MapList;
use crate::model::comparing::CompareCommand;
use crate::model::{OpenMap, SidePanel};
use crate::view::action::Action;
use crate::view::actions::view_menu;
use crate::view::canvas::Canvas;
use crate::view::file_actions;
use crate::view::map_view::MapView;
use crate::view::{ViewContext, analysis, compare, editor, starts, theme, widgets};

/// One width serves every job, so that the map stays still when the job changes.
const USUAL_WIDTH: f32 = 324.0;
const LEAST_WIDTH: f32 = 240.0;
const LARGEST_SHARE: f32 = 0.5;

const RAIL_BUTTON: Vec2 = vec2(52.0, 50.0);
const RAIL_MARGIN: i8 = 3;

/// Each job's action and icon.
const RAIL: [(SidePanel, Action, &str); 5] = [
    (SidePanel::Maps, view_menu::SIDE_PANEL, "workspace/maps"),
    (SidePanel::Ask, analysis::PANEL, "workspace/ask"),
    (SidePanel::Edit, editor::MODE, "workspace/edit"),
    (SidePanel::Starts, starts::PANEL, "workspace/starts"),
    (SidePanel::Compare, compare::PANEL, "workspace/compare"),
];

fn title(job: SidePanel) -> &'static str {
    match job {
        SidePanel::Maps => "Maps",
        SidePanel::Ask => "Ask",
        SidePanel::Edit => "Edit",
        SidePanel::Starts => "Starts",
        SidePanel::Compare => "Compare",
    }
}

/// Adds the rail and the panel at the left of `ui`.
pub fn show(ui: &mut Ui, list: &mut MapList, view: &mut MapView, cx: &mut ViewContext<'_>) {
    let job = cx.model.side_panel();
    if cx.model.open().is_some() || cx.shown.hides_maps {
        show_rail(ui, cx);
    }
    if job == SidePanel::Maps && cx.shown.hides_maps {
        return;
    }
    let widest = ui.available_width() * LARGEST_SHARE;
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(12, 8));
    let panel = Panel::left("side").frame(frame).default_size(USUAL_WIDTH);
    panel.size_range(LEAST_WIDTH.min(widest)..=widest).show(ui, |ui| {
        ui.spacing_mut().scroll = ScrollStyle::thin();
        // Or one job's scroll position and folds would be another's.
        ui.push_id(job as u8, |ui| match cx.model.open() {
            Some(open) if job != SidePanel::Maps => show_job(ui, job, open, view, cx),
            _ => show_maps(ui, list, &mut view.canvas, cx),
        });
    });
}

fn show_job(ui: &mut Ui, job: SidePanel, open: &OpenMap, view: &mut MapView, cx: &mut ViewContext<'_>) {
    let closing = if job == SidePanel::Compare { "End the comparison" } else { "Close the panel" };
    if header(ui, title(job), |ui| widgets::close_button(ui, closing)) {
        if job == SidePanel::Compare {
            cx.send(CompareCommand::End);
        }
        cx.send(SidePanel::Maps);
    }
    match job {
        SidePanel::Maps => {}
        SidePanel::Ask => analysis::show_panel(ui, open, &mut view.search, &mut view.canvas, cx),
        SidePanel::Edit => view.editor.show_panel(ui, open, cx),
        SidePanel::Starts => starts::show_panel(ui, open, &mut view.starts, &mut view.canvas, cx),
        SidePanel::Compare => compare::show_panel(ui, open, &mut view.compare, &mut view.canvas, cx),
    }
}

fn show_maps(ui: &mut Ui, list: &mut MapList, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
    if header(ui, title(SidePanel::Maps), |ui| ui.button(file_actions::OPEN.label).clicked()) {
        file_actions::OPEN.run(cx);
    }
    if let Some(map) = cx.model.map() {
        legend::show(ui, map.rules(), canvas, cx);
    }
    list.show(ui, cx);
}

/// The panel's title, with a `button` on the right. Says whether that was clicked.
fn header(ui: &mut Ui, title: &str, button: impl FnOnce(&mut Ui) -> bool) -> bool {
    let clicked = Sides::new().height(26.0).show(ui, |ui| widgets::title(ui, title), button).1;
    ui.add_space(2.0);
    clicked
}

fn show_rail(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let frame = Frame::new().fill(theme::bar(ui)).inner_margin(Margin::symmetric(RAIL_MARGIN, 6));
    let width = RAIL_BUTTON.x + 2.0 * f32::from(RAIL_MARGIN);
    Panel::left("rail").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (job, action, icon) in RAIL {
            ui.add_enabled_ui(action.is_enabled(cx), |ui| {
                if rail_button(ui, &action, icon, title(job), action.is_checked(cx), cx) {
                    action.run(cx);
                }
            });
        }
    });
}

/// An icon above a word. Says whether it was clicked.
fn rail_button(
    ui: &mut Ui,
    action: &Action,
    icon: &str,
    word: &str,
    is_shown: bool,
    cx: &ViewContext<'_>,
) -> bool {
    let (rect, response) = ui.allocate_exact_size(RAIL_BUTTON, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_shown, action.label));
    let look = ui.style().interact_selectable(&response, is_shown);
    let is_lit = is_shown || response.hovered() || response.has_focus();
    if is_lit {
        ui.painter().rect(rect, 7, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    }
    let colour = if is_lit { look.text_color() } else { ui.visuals().weak_text_color() };
    let picture = Rect::from_center_size(pos2(rect.center().x, rect.top() + 18.0), Vec2::splat(22.0));
    cx.sprites.paint_picture(ui.painter(), icon, picture, colour, 0.0);
    let baseline = rect.center_bottom() - vec2(0.0, 5.0);
    ui.painter().text(baseline, Align2::CENTER_BOTTOM, word, FontId::proportional(11.0), colour);
    response.on_hover_text(action.tooltip(ui)).clicked()
}

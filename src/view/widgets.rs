//! Small pieces that keep the screens alike.

use std::sync::Arc;

use eframe::egui::{
    self, Align, Atom, AtomExt as _, Button, Color32, ComboBox, Frame, Id, Image, Key, Layout, Modal,
    Modifiers, Painter, Rect, Response, RichText, Role, ScrollArea, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetText, vec2,
};

use super::theme;
use crate::base::{Problem, Report, Severity, text};
use crate::world::Rules;

/// The side of the room for a tick, which every entry of a menu leaves.
const TICK: f32 = 14.0;

/// The heading of a panel or dialog.
pub fn title(ui: &mut Ui, title: &str) -> Response {
    ui.heading(RichText::new(title).strong())
}

/// The heading of a part of a panel.
pub fn section(ui: &mut Ui, title: &str) -> Response {
    ui.add_space(6.0);
    caption(ui, title)
}

/// The same heading, without room above it.
pub fn caption(ui: &mut Ui, title: &str) -> Response {
    let response = ui.label(RichText::new(title.to_uppercase()).size(11.5).extra_letter_spacing(0.8).weak());
    // A screen reader may spell capitals out.
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, title));
    response
}

/// The button of what a panel, dialog or screen is for. Each has one at most.
pub fn primary_button<'a>(ui: &Ui, label: &str) -> Button<'a> {
    let size = vec2(64.0, ui.spacing().interact_size.y);
    Button::new((Atom::grow(), RichText::new(label).color(theme::ON_PRIMARY), Atom::grow()))
        .gap(0.0)
        .fill(theme::PRIMARY)
        .min_size(size)
}

/// A button that shows only a white `icon`, in the colour of text. It needs a tooltip and an accessible name.
pub fn icon_button(icon: Image<'_>) -> Button<'_> {
    Button::new(icon).image_tint_follows_text_color(true)
}

/// The names of a panel's parts, with a line below the `current` one. Gives the one clicked.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, tabs: &[(T, &str)], current: T) -> Option<T> {
    let mut clicked = None;
    let row = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 2.0;
        ui.columns(tabs.len(), |columns| {
            for (ui, &(tab, label)) in columns.iter_mut().zip(tabs) {
                let is_current = tab == current;
                let text =
                    if is_current { RichText::new(label).strong() } else { RichText::new(label).weak() };
                let button = Button::new(text).frame_when_inactive(false).truncate();
                let response = ui.add_sized(vec2(ui.available_width(), 26.0), button);
                response
                    .widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_current, label));
                if is_current {
                    let (rect, line) = (response.rect, Stroke::new(2.0, theme::accent(ui)));
                    ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, line);
                }
                clicked = clicked.or(response.clicked().then_some(tab));
            }
        });
    });
    let rect = row.response.rect;
    ui.painter().hline(rect.x_range(), rect.bottom() + 0.5, ui.visuals().window_stroke);
    ui.add_space(6.0);
    clicked
}

/// The words of a menu's entry, behind the room for a tick.
pub fn menu_label<'a>(label: impl Into<WidgetText>) -> (Atom<'a>, WidgetText) {
    (Atom::default().atom_size(Vec2::splat(TICK)), label.into())
}

/// Ticks the menu's `entry` if it `is_on`, and tells a screen reader either way.
pub fn menu_tick(ui: &Ui, entry: &Response, label: &str, is_on: bool) {
    entry.widget_info(|| WidgetInfo::selected(Role::Button, entry.enabled(), is_on, label));
    if is_on {
        let corner = entry.rect.left_center() + vec2(ui.spacing().button_padding.x, 0.0);
        let points = [vec2(1.5, 0.5), vec2(5.0, 4.0), vec2(12.0, -4.0)].map(|point| corner + point);
        ui.painter().line(points.into(), Stroke::new(1.8, theme::accent(ui)));
    }
}

/// `name`, without as much of its middle as `width` has no room for. Long names mostly differ at an end.
pub fn elided(ui: &Ui, name: &str, width: f32) -> String {
    let font = egui::TextStyle::Button.resolve(ui.style());
    let fits = |text: &str| {
        ui.painter().layout_no_wrap(text.to_owned(), font.clone(), Color32::WHITE).size().x <= width
    };
    if fits(name) {
        return name.to_owned();
    }
    let letters = Vec::from_iter(name.chars());
    let shortened = |kept: usize| {
        let (head, tail) = (&letters[..kept / 2], &letters[letters.len() - kept.div_ceil(2)..]);
        String::from_iter(head.iter().chain(&['…']).chain(tail))
    };
    let lengths = Vec::from_iter(1..letters.len());
    shortened(lengths.partition_point(|&kept| fits(&shortened(kept))))
}

/// The frame of a bar along the top or bottom of a screen.
pub fn bar_frame(ui: &Ui) -> Frame {
    Frame::side_top_panel(ui.style()).fill(theme::bar(ui)).inner_margin(egui::Margin::symmetric(8, 4))
}

/// A raised box round related things.
pub fn card(ui: &Ui) -> Frame {
    let visuals = ui.visuals();
    Frame::new().fill(visuals.window_fill).stroke(visuals.window_stroke).corner_radius(8).inner_margin(10)
}

/// A modal dialog that scrolls if the window is too small for it. It says whether Escape was pressed.
pub fn dialog(ui: &Ui, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    let room = ui.ctx().content_rect().size() - vec2(56.0, 56.0);
    let frame = Frame::window(ui.style()).inner_margin(16);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x).max(0.0));
        ui.set_max_height(room.y.max(0.0));
        ScrollArea::vertical().show(ui, |ui| {
            self::title(ui, title);
            ui.add_space(6.0);
            content(ui);
        });
    });
    modal.is_top_modal
        && !modal.any_popup_open
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

/// The `wanted` height of a dialog's picture, or less where the `rest` of the dialog would not fit the window.
pub fn picture_height(ui: &Ui, wanted: f32, rest: f32) -> f32 {
    wanted.min((ui.ctx().content_rect().height() - rest).max(wanted / 2.0))
}

/// The row of buttons that ends a dialog. They are added from the right, the primary one first.
pub fn dialog_buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
}

/// Whether the screen may act on keys: no dialog or menu is in front of it.
pub fn screen_has_keys(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none()) && !egui::Popup::is_any_open(ui.ctx())
}

/// An outline that shows on any ground.
pub fn outline(painter: &Painter, rect: Rect, colour: Color32) {
    painter.rect_stroke(rect, 2, Stroke::new(5.0, Color32::from_black_alpha(220)), StrokeKind::Middle);
    painter.rect_stroke(rect, 2, Stroke::new(2.5, colour), StrokeKind::Middle);
}

/// `+3`, `0` or `-2`, coloured by its sign.
pub fn signed(ui: &Ui, amount: i64) -> RichText {
    match amount {
        0 => RichText::new("0").weak(),
        1.. => RichText::new(format!("{amount:+}")).color(theme::good(ui)),
        _ => RichText::new(amount.to_string()).color(theme::bad(ui)),
    }
}

/// Each problem with its place, and the offending line with the word marked.
pub fn report(ui: &mut Ui, report: &Report) {
    let mut file = None;
    for problem in report.problems() {
        if let Some(name) = problem.file().filter(|_| problem.file() != file) {
            ui.label(RichText::new(text::printable(name)).weak().small());
            file = problem.file();
        }
        show_problem(ui, problem);
        ui.add_space(4.0);
    }
    if report.omitted() > 0 {
        ui.weak(format!("and {}", text::counted(report.omitted(), "more problem")));
    }
}

fn show_problem(ui: &mut Ui, problem: &Problem) {
    let colour =
        if problem.severity() == Severity::Error { theme::bad(ui) } else { ui.visuals().warn_fg_color };
    match (problem.line(), problem.column()) {
        (Some(line), Some(column)) => drop(ui.colored_label(colour, format!("Line {line}, column {column}"))),
        (Some(line), None) => drop(ui.colored_label(colour, format!("Line {line}"))),
        _ => {}
    }
    ui.add(egui::Label::new(text::printable(problem.message())).wrap().selectable(true));
    if let Some(excerpt) = problem.excerpt() {
        let column = problem.column().and_then(|column| excerpt.char_indices().nth(column.saturating_sub(1)));
        let (before, rest) = excerpt.split_at(column.map_or(excerpt.len(), |(start, _)| start));
        let (word, after) = rest.split_at(rest.find([' ', ',', ';', '#']).unwrap_or(rest.len()));
        let mut line = egui::text::LayoutJob::default();
        let plain = |part: &str| RichText::new(part).monospace();
        for part in [plain(before), plain(word).color(colour).underline(), plain(after)] {
            part.append_to(&mut line, ui.style(), egui::FontSelection::Default, Align::Center);
        }
        Frame::new().fill(theme::backdrop(ui)).corner_radius(4).inner_margin(5).show(ui, |ui| ui.label(line));
    }
}

/// The entries of a menu that may be taller than the window.
pub fn scrolling_menu(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) {
    let room = (ui.ctx().content_rect().height() - 60.0).max(60.0);
    ui.set_max_height(room);
    ScrollArea::vertical().max_height(room).show(ui, entries);
}

/// A small line below a menu's entry, such as why it is disabled. A tooltip would hide it from the keyboard.
pub fn menu_note(ui: &mut Ui, note: &str) {
    let font = egui::TextStyle::Small.resolve(ui.style());
    let lines = ui.painter().layout(note.to_owned(), font, ui.visuals().weak_text_color(), 250.0);
    Frame::new().inner_margin(egui::Margin { left: 22, ..Default::default() }).show(ui, |ui| ui.label(lines));
}

/// Gives a dialog's widget the keyboard while no widget has it, so that Enter takes the default.
pub fn focus_by_default(response: &Response) {
    if response
        .ctx
        .memory(|memory| memory.focused().is_none() && memory.allows_interaction(response.layer_id))
    {
        response.request_focus();
    }
}

/// `text` with the keys named as on this system's keyboard.
pub fn with_system_keys(ui: &Ui, text: &str) -> String {
    if ui.ctx().os().is_mac() { text.replace("Ctrl", "Cmd") } else { text.to_owned() }
}

/// A headed table of keys and what they do.
pub fn controls<'a>(
    ui: &mut Ui,
    heading: &str,
    rows: impl IntoIterator<Item = (impl Into<String>, &'a str)>,
) {
    section(ui, heading);
    egui::Grid::new(heading).num_columns(2).min_col_width(130.0).min_row_height(16.0).show(ui, |ui| {
        for (keys, meaning) in rows {
            ui.strong(with_system_keys(ui, &keys.into()));
            ui.add(egui::Label::new(meaning).wrap());
            ui.end_row();
        }
    });
}

/// A small cross. Says whether it was clicked.
pub fn close_button(ui: &mut Ui, name: &str) -> bool {
    let cross = Button::new(RichText::new("×").size(16.0)).frame_when_inactive(false);
    ui.add(cross).on_hover_text(name).accessible_name(name).clicked()
}

/// A menu of rule `sets` that shows `current`, and puts the name of the one picked in `chosen`.
pub fn choose_rules<'a>(
    ui: &mut Ui,
    sets: impl Iterator<Item = &'a Arc<Rules>>,
    current: &Rules,
    chosen: &mut String,
) {
    let menu = ComboBox::from_id_salt("rules").width(180.0).truncate().selected_text(current.name());
    let menu = menu.show_ui(ui, |ui| {
        for rules in sets {
            if ui.selectable_label(rules.name() == current.name(), rules.name()).clicked() {
                rules.name().clone_into(chosen);
            }
        }
    });
    menu.response.accessible_name("Rule set");
}

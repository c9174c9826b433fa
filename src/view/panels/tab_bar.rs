//! A tab for each open map, shown only while there are several.

use eframe::egui::{Align, Button, CornerRadius, Frame, Id, Margin, Panel, RichText, ScrollArea, Stroke, Ui};

use crate::base::text;
use crate::model::{MapId, OpenMap, TabCommand};
use crate::view::{ViewContext, theme, widgets};

const WIDEST_TITLE: f32 = 200.0;

/// Adds the bar at the top of `ui`.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let margin = Margin { left: 6, right: 6, top: 3, bottom: 0 };
    let frame = Frame::new().fill(theme::backdrop(ui)).inner_margin(margin);
    Panel::top("tabs").frame(frame).show_separator_line(false).show(ui, |ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for open in cx.model.tabs.all() {
                    ui.push_id(open.id, |ui| tab(ui, open, cx));
                }
            });
        });
    });
}

fn tab(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let is_front = cx.model.open().is_some_and(|front| front.id == open.id);
    let (title, is_preview) = (cx.model.tabs.title_of(open), cx.model.tabs.preview() == Some(open.id));
    let fill = if is_front { ui.visuals().panel_fill } else { ui.visuals().panel_fill.gamma_multiply(0.45) };
    let frame = Frame::new().fill(fill).corner_radius(CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 });
    let shown = frame.inner_margin(Margin::symmetric(4, 1)).show(ui, |ui| {
        let button = Button::new(caption(ui, open, &title, is_front, is_preview)).frame_when_inactive(false);
        let response =
            ui.add(button).on_hover_text(tip(open, is_preview)).accessible_name(format!("Tab {title}"));
        if widgets::close_button(ui, &format!("Close {title}")) || response.middle_clicked() {
            cx.send(TabCommand::Close(open.id));
        } else if response.double_clicked() {
            cx.send(TabCommand::Keep(open.id));
        } else if response.clicked() {
            cx.send(TabCommand::Switch(open.id));
        }
    });
    if is_front {
        let rect = shown.response.rect;
        ui.painter().hline(rect.x_range().shrink(4.0), rect.top() + 1.0, Stroke::new(2.0, theme::accent(ui)));
        if has_just_come_forward(ui, open.id) {
            shown.response.scroll_to_me(Some(Align::Center));
        }
    }
}

/// The title, with a star for unsaved edits, and in the colour of warnings if the map has any to show.
fn caption(ui: &Ui, open: &OpenMap, title: &str, is_front: bool, is_preview: bool) -> RichText {
    let star = if open.document().is_modified() { " *" } else { "" };
    let mut caption = RichText::new(format!("{}{star}", widgets::elided(ui, title, WIDEST_TITLE)));
    if is_preview {
        caption = caption.italics();
    }
    if is_front {
        caption.strong()
    } else if open.notices.prompt().is_some() || !open.notices.banners.is_empty() {
        caption.color(ui.visuals().warn_fg_color)
    } else {
        caption
    }
}

fn tip(open: &OpenMap, is_preview: bool) -> String {
    let name = open.origin.path().map_or_else(|| open.origin.title(), |path| path.display().to_string());
    let note =
        if is_preview { "\nGives way to the next map from the list. Double-click to keep it." } else { "" };
    format!("{}{note}", text::printable(&name))
}

fn has_just_come_forward(ui: &Ui, id: MapId) -> bool {
    let key = Id::unique("front tab");
    ui.data_mut(|data| data.get_temp_mut_or_default::<Option<MapId>>(key).replace(id)) != Some(id)
}

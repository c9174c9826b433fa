use eframe::egui::{
    Align, Align2, Atom, Button, FontId, FontSelection, Key, Rect, Response, RichText, Role, TextEdit,
    TextStyle, Ui, Vec2, WidgetInfo, accesskit, text::LayoutJob, vec2,
};

use super::page;
use crate::games::rpg::rules::{Choice, Prompt, Refusal, Screen};
use crate::games::rpg::session::{RpgCommand, RpgSession};
use crate::view::{ViewContext, theme, widgets};

const KEY_CAP: Vec2 = vec2(22.0, 18.0);

const DETAIL_SIZE: f32 = 12.0;

/// From this scale on, a choice's detail goes below its label. A menu that is to fit shrinks no further.
const DETAILS_BELOW: f32 = 2.0;

/// A screen's choices as buttons, and the box for its prompt.
#[derive(Default)]
pub struct Menu {
    answer: String,
    /// The refusal that has been scrolled to already.
    shown: Option<Refusal>,
}

impl Menu {
    /// Shows the menu at `scale` times its usual size.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &RpgSession,
        screen: &Screen,
        scale: f32,
        cx: &mut ViewContext<'_>,
    ) {
        ui.scope(|ui| {
            page::enlarge(ui, scale);
            self.show_choices(ui, screen, scale, cx);
            self.show_remark(ui, session);
        });
    }

    fn show_choices(&mut self, ui: &mut Ui, screen: &Screen, scale: f32, cx: &mut ViewContext<'_>) {
        ui.add_space(8.0);
        match screen.prompt {
            Some(prompt) => self.show_prompt(ui, prompt, scale, cx),
            None => self.answer.clear(),
        }
        for choice in &screen.choices {
            // While the box has the keyboard, the letters choose nothing.
            let key = if screen.prompt.is_some() { "" } else { &choice.key };
            if button(ui, key, choice, scale).clicked() {
                cx.send(RpgCommand::Choose(choice.action.clone()));
            }
        }
    }

    fn show_remark(&mut self, ui: &mut Ui, session: &RpgSession) {
        let before = std::mem::replace(&mut self.shown, session.refusal.clone());
        if let Some(refusal) = &session.refusal {
            let remark = ui.colored_label(theme::bad(ui), refusal.to_string());
            ui.ctx().accesskit_node_builder(remark.id, |node| node.set_live(accesskit::Live::Polite));
            if before != self.shown {
                remark.scroll_to_me(None);
            }
        } else if !session.digits.is_empty() {
            ui.weak(format!("{}: type another digit, or press Enter.", session.digits));
        }
    }

    fn show_prompt(&mut self, ui: &mut Ui, prompt: Prompt, scale: f32, cx: &mut ViewContext<'_>) {
        let label = ui.weak(prompt.question());
        ui.horizontal(|ui| {
            let width = ui.available_width() - 30.0 * (1.0 + scale);
            let field =
                ui.add(TextEdit::singleline(&mut self.answer).desired_width(width)).labelled_by(label.id);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            widgets::focus_by_default(&field);
            if ui.add(widgets::primary_button(ui, "OK")).clicked() || entered {
                cx.send(RpgCommand::Answer(self.answer.clone()));
            }
        });
        ui.add_space(6.0);
    }
}

/// The largest scale up to `wanted` at which the choices of `screen` fit in `height`. A long list scrolls instead.
pub fn fitting_scale(screen: &Screen, height: f32, wanted: f32) -> f32 {
    let rows = (screen.choices.len() + 2 * usize::from(screen.prompt.is_some())) as f32;
    let details = screen.choices.iter().filter(|choice| !choice.detail.is_empty()).count() as f32;
    // About what a row's padding and a detail take, whatever the scale.
    let fixed = 14.0 * rows + 30.0 * details;
    let fit = ((height - fixed) / (rows * KEY_CAP.y) * 4.0).floor() / 4.0;
    fit.max(DETAILS_BELOW).min(wanted)
}

/// The key on a cap, the label with its detail, and the price at the far end.
///
/// A barred choice stays legible and can be clicked, which tells why it is barred.
fn button(ui: &mut Ui, key: &str, choice: &Choice, scale: f32) -> Response {
    let mut label = RichText::new(&choice.label);
    let mut price = RichText::new(choice.price.map(|price| price.to_string()).unwrap_or_default());
    let description = format!("{} {}", price.text(), choice.detail);
    if choice.barred.is_some() {
        label = label.weak();
        price = price.color(theme::bad(ui));
    }
    let mut words = LayoutJob::default();
    // Large labels leave their details a line of their own, and those grow more slowly.
    let gap = if scale >= DETAILS_BELOW && !choice.detail.is_empty() { "\n" } else { "   " };
    let small = (DETAIL_SIZE * scale.powf(0.6)).round();
    for part in [label, RichText::new(format!("{gap}{}", choice.detail)).size(small).weak()] {
        part.append_to(&mut words, ui.style(), FontSelection::Style(TextStyle::Button), Align::Center);
    }
    let room_for_cap = Atom { size: Some(KEY_CAP * scale), ..Atom::default() };
    let button = Button::new((room_for_cap, words)).right_text(price).wrap();
    let response = ui.add(button.min_size(vec2(ui.available_width(), KEY_CAP.y + 8.0)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &choice.label));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(description.trim()));
    if !key.is_empty() {
        paint_cap(ui, response.rect, key, scale);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

fn paint_cap(ui: &Ui, button: Rect, key: &str, scale: f32) {
    let cap = Align2::LEFT_CENTER.align_size_within_rect(KEY_CAP * scale, button.shrink(6.0));
    let font = FontId::monospace((12.0 * scale).round());
    ui.painter().rect_filled(cap, 4, theme::backdrop(ui));
    ui.painter().text(cap.center(), Align2::CENTER_CENTER, key.to_uppercase(), font, theme::accent(ui));
}

//! What a game has said, in one column, at the reader's size.

use eframe::egui::{Align, Key, Label, Modifiers, Rect, RichText, ScrollArea, Slider, Ui, accesskit, vec2};

use super::{ViewContext, theme, widgets};
use crate::model::{Settings, Tone, Transcript};

const TEXT_SIZE: f32 = 16.0;

/// The shortest line that reads well, in heights of its letters.
const SHORTEST_LINE: f32 = 14.0;

/// The step of the text's size, in percent.
const SIZE_STEP: i16 = 25;

/// How many times its usual size the reader wants text to be.
pub fn scale(settings: &Settings) -> f32 {
    f32::from(settings.transcript_size) / 100.0
}

/// Makes the text larger on Ctrl+Plus, and smaller on Ctrl+Minus.
pub fn read_size_keys(ui: &Ui, cx: &mut ViewContext<'_>) {
    for (key, step) in [(Key::Plus, SIZE_STEP), (Key::Equals, SIZE_STEP), (Key::Minus, -SIZE_STEP)] {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
            cx.set(|settings| {
                settings.transcript_size = settings.transcript_size.saturating_add_signed(step);
            });
        }
    }
}

/// The size of a transcript's text, in points.
pub fn text_size(settings: &Settings) -> f32 {
    sized(TEXT_SIZE, settings).0
}

/// The size and the line height, as the reader has set them, of text that is `usual` points at 100%.
pub fn sized(usual: f32, settings: &Settings) -> (f32, f32) {
    let size = usual * scale(settings);
    (size, size * f32::from(settings.line_spacing) / 100.0)
}

/// The width that a panel needs for its text to read well, up to half of what is left in `ui`.
pub fn readable_width(ui: &Ui, settings: &Settings) -> f32 {
    (SHORTEST_LINE * text_size(settings)).min(ui.available_width() / 2.0)
}

/// Fills the space left in `ui`. New text is scrolled to and announced; Page Up and Page Down scroll.
pub fn show(ui: &mut Ui, transcript: &Transcript, settings: &Settings) {
    let (size, line_height) = sized(TEXT_SIZE, settings);
    let page = (ui.available_height() - line_height).max(line_height);
    ScrollArea::vertical().id_salt("transcript").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = line_height * 0.35;
        let mut new_text = Rect::NOTHING;
        for paragraph in transcript.paragraphs() {
            let text = RichText::new(&paragraph.text).size(size).line_height(Some(line_height));
            let label = Label::new(toned(ui, text, paragraph.tone)).wrap().selectable(true);
            let response = ui.push_id(paragraph.number, |ui| ui.add(label)).inner;
            if transcript.is_new(paragraph) {
                new_text = new_text.union(response.rect);
                ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
            }
        }
        let shown = (transcript.paragraphs().last().map(|last| last.number), new_text.size());
        let memory = ui.scope_id().with("shown");
        if ui.data(|data| data.get_temp(memory)) != Some(shown) && new_text.is_positive() {
            ui.data_mut(|data| data.insert_temp(memory, shown));
            // Text longer than a page is read from its start.
            ui.scroll_to_rect(
                new_text,
                Some(if new_text.height() > page { Align::TOP } else { Align::BOTTOM }),
            );
        }
        for (key, distance) in [(Key::PageUp, page), (Key::PageDown, -page)] {
            if widgets::screen_has_keys(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                ui.scroll_with_delta(vec2(0.0, distance));
            }
        }
    });
}

/// `text` in the look of `tone`.
pub fn toned(ui: &Ui, text: RichText, tone: Tone) -> RichText {
    match tone {
        Tone::Plain => text,
        Tone::Heading => text.color(theme::accent(ui)),
        Tone::Echo => text.weak().italics(),
        Tone::Good => text.color(theme::good(ui)),
        Tone::Bad => text.color(theme::bad(ui)),
    }
}

/// The sliders for the size and spacing of transcripts.
pub fn settings_controls(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    cx.set(|settings| {
        let size = Slider::new(&mut settings.transcript_size, Settings::TRANSCRIPT_SIZES);
        ui.add(size.step_by(25.0).suffix("%").text("Text size"));
        let spacing = Slider::new(&mut settings.line_spacing, Settings::LINE_SPACINGS);
        ui.add(spacing.step_by(10.0).suffix("%").text("Line spacing"));
    });
}

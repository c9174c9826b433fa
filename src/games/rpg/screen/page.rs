//! A page's title and text.

use eframe::egui::{Grid, Label, RichText, Ui, accesskit};

use crate::games::rpg::rules::{Line, Page};
use crate::games::rpg::session::RpgSession;
use crate::model::Settings;
use crate::view::{theme, transcript};

const PROSE_SIZE: f32 = 15.0;

/// From this scale of text on, a table of facts is too wide, and each is a line of its own.
const WIDEST_TABLE: f32 = 2.0;

/// Makes all further text in `ui` so many times its size.
pub fn enlarge(ui: &mut Ui, scale: f32) {
    for font in ui.style_mut().text_styles.values_mut() {
        font.size = (font.size * scale).round();
    }
}

/// Shows what the latest turn told, except for the title of `page`.
pub fn show_news(ui: &mut Ui, session: &RpgSession, page: &Page, settings: &Settings) {
    let (size, line_height) = transcript::sized(PROSE_SIZE, settings);
    for (tone, news) in session.news.iter().filter(|(_, news)| *news != page.title) {
        let text = RichText::new(news).size(size).line_height(Some(line_height));
        let label = ui.label(transcript::toned(ui, text, *tone));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(accesskit::Live::Polite));
    }
}

/// Shows the title, and the lines below it. All are at the reader's size.
pub fn show(ui: &mut Ui, page: &Page, settings: &Settings) {
    let (size, line_height) = transcript::sized(PROSE_SIZE, settings);
    ui.label(RichText::new(&page.title).size(size.max(22.0)).color(theme::accent(ui)));
    ui.add_space(2.0);
    let are_facts = |a: &Line, b: &Line| matches!((a, b), (Line::Fact(..), Line::Fact(..)));
    for (index, run) in page.lines.chunk_by(are_facts).enumerate() {
        match &run[0] {
            Line::Prose(text) => {
                ui.label(RichText::new(text).size(size).line_height(Some(line_height)));
                ui.add_space(3.0);
            }
            Line::Entry(text) => drop(ui.label(RichText::new(format!("·  {text}")).size(size))),
            Line::Fact(..) if transcript::scale(settings) >= WIDEST_TABLE => {
                for fact in run {
                    ui.label(RichText::new(fact.to_string()).size(size));
                }
            }
            Line::Fact(..) => {
                ui.scope(|ui| {
                    enlarge(ui, transcript::scale(settings));
                    show_facts(ui, (&page.title, index), run);
                });
            }
        }
    }
}

/// Shows the facts among `lines` as a table.
pub fn show_facts(ui: &mut Ui, id: (&str, usize), lines: &[Line]) {
    Grid::new(id).num_columns(2).min_row_height(17.0).spacing([14.0, 3.0]).show(ui, |ui| {
        for line in lines {
            if let Line::Fact(label, value) = line {
                ui.weak(label);
                ui.add(Label::new(value).wrap());
                ui.end_row();
            }
        }
    });
}

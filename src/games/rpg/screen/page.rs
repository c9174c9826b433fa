//! A page's title and text.

use eframe::egui::{Grid, Label, RichText, Ui};

use crate::games::rpg::rules::{Line, Page};
use crate::model::Settings;
use crate::view::{theme, transcript};

const PROSE_SIZE: f32 = 15.0;

/// Shows the title, and the lines below it. The story's words are at the reader's size.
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
            Line::Fact(..) => show_facts(ui, (&page.title, index), run),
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

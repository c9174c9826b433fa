//! The dialog for a map's title, author, description, grid and wrapping.

use eframe::egui::{ScrollArea, TextEdit, Ui};

use super::edit_preview::{self, EditPreview};
use super::parts::{self, Verdict};
use crate::editor::{Edit, Properties};
use crate::grid::{Shape, Wrap};
use crate::model::editing::EditCommand;
use crate::view::{ViewContext, widgets};
use crate::world::{About, Map};

const FORM_WIDTH: f32 = 320.0;
const WIDTH: f32 = FORM_WIDTH + edit_preview::ROOM.x + 16.0;

/// The properties as they are being typed, and the map that they give.
pub struct PropertiesDialog {
    title: String,
    authors: String,
    description: String,
    shape: Shape,
    wrap: Wrap,
    preview: EditPreview,
}

impl PropertiesDialog {
    /// A dialog that starts with those of `map`.
    pub fn new(map: &Map) -> Self {
        let Properties { about, shape, wrap } = Properties::of(map);
        Self {
            title: about.title().to_owned(),
            authors: about.authors().join("\n"),
            description: about.description().join("\n"),
            shape,
            wrap,
            preview: EditPreview::default(),
        }
    }

    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, map: &Map, cx: &mut ViewContext<'_>) -> bool {
        let mut verdict = None;
        let escaped = widgets::dialog(ui, "Map properties", WIDTH, |ui| {
            let mut is_possible = false;
            parts::columns(ui, WIDTH, |ui| {
                parts::column(ui, FORM_WIDTH, |ui| is_possible = self.fill_in(ui, map));
                parts::column(ui, edit_preview::ROOM.x, |ui| self.show_preview(ui, map, cx));
            });
            verdict = parts::verdict(ui, "Apply", is_possible);
        });
        if verdict == Some(Verdict::Confirmed) {
            let about = About::new(&self.title, &self.authors, &self.description);
            cx.send(EditCommand::Apply(Edit::Properties(Properties { about, ..self.grid() })));
        }
        escaped || verdict.is_some()
    }

    /// The choices that change the picture.
    fn grid(&self) -> Properties {
        Properties { about: About::default(), shape: self.shape, wrap: self.wrap }
    }

    /// Says whether `map` can have what is filled in.
    fn fill_in(&mut self, ui: &mut Ui, map: &Map) -> bool {
        let label = widgets::section(ui, "Title");
        let title = TextEdit::singleline(&mut self.title).char_limit(About::LONGEST_LINE);
        widgets::focus_by_default(&ui.add(title.desired_width(f32::INFINITY)).labelled_by(label.id));
        let mut fits = true;
        for (name, text, rows) in
            [("Author", &mut self.authors, 1), ("Description", &mut self.description, 4)]
        {
            let label = widgets::section(ui, name);
            ScrollArea::vertical().id_salt(name).max_height(110.0).show(ui, |ui| {
                ui.add(TextEdit::multiline(text).desired_rows(rows).desired_width(f32::INFINITY))
                    .labelled_by(label.id);
            });
            let (lines, most, longest) = (text.trim().lines(), About::MOST_LINES, About::LONGEST_LINE);
            if lines.clone().count() > most || lines.clone().any(|line| line.chars().count() > longest) {
                parts::refusal(
                    ui,
                    &format!("this is past the limit of {most} lines of {longest} characters"),
                );
                fits = false;
            }
        }
        parts::choose_grid(ui, &mut self.shape, &mut self.wrap);
        let size = self.grid().size_of(map).inspect_err(|problem| parts::refusal(ui, problem.message()));
        fits && size.is_ok()
    }

    fn show_preview(&mut self, ui: &mut Ui, map: &Map, cx: &ViewContext<'_>) {
        let grid = self.grid();
        self.preview.show(ui, map, &Edit::Properties(grid.clone()), false, cx);
        match grid.size_of(map) {
            Ok(size) if self.shape != map.topology().tiling().shape => ui.weak(format!(
                "Redraws the map on {size} tiles to look the same. Distances change, so balance it again."
            )),
            _ => ui.weak(format!("{} tiles", map.size())),
        };
    }
}

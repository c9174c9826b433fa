//! The choices for making a map of a picture.

use eframe::egui::{DragValue, Slider, Ui};

use super::sea_level::SeaLevelChart;
use crate::format::picture::{Bitmap, Coast, Meaning, PictureOptions};
use crate::grid::Size;
use crate::view::seed_box::SeedBox;
use crate::view::{grid_choice, number_box, widgets};

/// The share of land that the slider starts at.
const FIRST_LAND: u8 = 50;

/// The choices as the user leaves them, also those that the present meaning has no use for.
pub struct Form {
    options: PictureOptions,
    /// What the picture was taken for at first.
    guess: &'static str,
    /// For the picture as it is, and inverted.
    charts: [SeaLevelChart; 2],
    keeps_shape: bool,
    dresses: bool,
    seed: SeedBox,
}

impl Form {
    /// The choices that `bitmap` suggests.
    pub fn new(bitmap: &Bitmap) -> Self {
        let options = PictureOptions::guessed(bitmap);
        Self {
            options,
            guess: options.reading(),
            charts: [false, true].map(|inverted| SeaLevelChart::new(bitmap, inverted)),
            keeps_shape: true,
            dresses: true,
            seed: SeedBox::default(),
        }
    }

    /// The choices that count.
    pub fn options(&self) -> PictureOptions {
        let coast =
            if self.options.meaning == Meaning::Colours { Coast::Guessed } else { self.options.coast };
        PictureOptions { coast, dress: self.dresses.then_some(self.seed.seed), ..self.options }
    }

    /// Shows the choices for `bitmap`.
    pub fn show(&mut self, ui: &mut Ui, bitmap: &Bitmap) {
        self.show_meaning(ui);
        self.show_size(ui, bitmap);
        widgets::section(ui, "Dress");
        let added = match self.options.meaning {
            Meaning::Outline => "Add relief, climate and resources",
            Meaning::Heights => "Add climate and resources",
            Meaning::Colours => "Add resources",
        };
        ui.checkbox(&mut self.dresses, added);
        ui.add_enabled_ui(self.dresses, |ui| self.seed.show(ui));
    }

    fn show_meaning(&mut self, ui: &mut Ui) {
        let PictureOptions { meaning, coast, invert, fill, white_is_sea, .. } = &mut self.options;
        widgets::section(ui, "Read it as");
        ui.horizontal(|ui| {
            ui.radio_value(meaning, Meaning::Outline, "An outline")
                .on_hover_text("Dark is land, and light or clear is water");
            ui.radio_value(meaning, Meaning::Colours, "Colours")
                .on_hover_text("Each tile takes the terrain of the nearest colour");
            ui.radio_value(meaning, Meaning::Heights, "Heights")
                .on_hover_text("Brighter is higher, and the lowest is sea");
        });
        ui.weak(format!("It looks like {}.", self.guess));
        if *meaning == Meaning::Colours {
            ui.checkbox(white_is_sea, "White is sea");
            return;
        }
        ui.horizontal(|ui| {
            ui.checkbox(invert, "Swap dark and light");
            if *meaning == Meaning::Outline {
                ui.checkbox(fill, "Fill closed lines");
            }
        });
        let land = if let Coast::Land(percent) = *coast { Some(percent) } else { None };
        ui.horizontal(|ui| {
            let (mut is_set, mut percent) = (land.is_some(), land.unwrap_or(FIRST_LAND));
            if ui.checkbox(&mut is_set, "Choose how much is land").changed() {
                *coast = Coast::Guessed;
            }
            if is_set {
                ui.add(Slider::new(&mut percent, 0..=100).suffix("%")).accessible_name("Share of land");
                *coast = Coast::Land(percent);
            }
        });
        if *meaning == Meaning::Heights && land.is_none() {
            self.charts[usize::from(*invert)].show(ui, coast);
        }
    }

    fn show_size(&mut self, ui: &mut Ui, bitmap: &Bitmap) {
        widgets::section(ui, "Grid and size");
        let mut tiling = self.options.tiling;
        grid_choice::shape(ui, &mut tiling.shape);
        ui.horizontal(|ui| {
            ui.label("Wrapping");
            grid_choice::wrap(ui, &mut tiling.wrap);
        });
        if tiling != self.options.tiling && self.keeps_shape {
            self.options = self.options.on_grid(tiling, bitmap);
        }
        self.options.tiling = tiling;
        let before = self.options.size;
        let Size { mut rows, mut columns } = before;
        let mut is_newly_kept = false;
        ui.horizontal_wrapped(|ui| {
            for (name, side) in [("Rows", &mut rows), ("Columns", &mut columns)] {
                let label = ui.label(name);
                number_box::show_side(ui, DragValue::new(side)).labelled_by(label.id);
            }
            is_newly_kept = ui.checkbox(&mut self.keeps_shape, "Keep shape").changed();
        });
        self.options.size = match self.keeps_shape {
            true if rows != before.rows || is_newly_kept => bitmap.size_with_rows(rows, tiling),
            true if columns != before.columns => bitmap.size_with_columns(columns, tiling),
            _ => Size::new(rows, columns),
        };
    }
}

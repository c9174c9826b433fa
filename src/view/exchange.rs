//! The File menu's imports and exports, and the dialogs for a picture and a scenario.

use std::cmp::Reverse;
use std::ops::Range;

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Key, Modifiers, Rect, Sense, Slider, Ui, vec2};

use super::action::Action;
use super::canvas::MapPicture;
use super::handout::{self, HandoutPreview};
use super::view_command::MapViewCommand;
use super::{ViewContext, scenario, theme, widgets};
use crate::analysis::Lens;
use crate::art::{Cutout, Overlay};
use crate::base::Latest;
use crate::base::text::grouped;
use crate::format::table::{READERS, WRITERS};
use crate::format::{self, ExportOptions, Extras, ScenarioOptions, Writer, png};
use crate::grid::Position;
use crate::model::OpenMap;
use crate::model::exchange::{ExchangeCommand, Export};
use crate::world::{Map, Snapshot};

const WITH_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Import and export, in the File menu: an entry for each row of the table of formats.
pub const ACTIONS: &[Action] = &{
    let mut actions = [Action::new("", |_| ()); READERS.len() + WRITERS.len()];
    let mut index: usize = 0;
    // A constant cannot use iterators.
    while index < actions.len() {
        actions[index] = match index.checked_sub(READERS.len()) {
            None => Action::for_row(READERS[index].label, index, import),
            Some(row) => Action::for_row(WRITERS[row].label, row, export).with_map(),
        };
        index += 1;
    }
    // The first import and the first export have keys.
    actions[0] = actions[0].key(WITH_SHIFT, Key::I);
    actions[READERS.len()] = actions[READERS.len()].key(WITH_SHIFT, Key::E);
    actions
};

fn import(row: usize, cx: &mut ViewContext<'_>) {
    cx.send(ExchangeCommand::ChooseImport(&READERS[row]));
}

fn export(row: usize, cx: &mut ViewContext<'_>) {
    cx.tell_view(MapViewCommand::Export(row));
}

const PRESETS: [usize; 7] = [2, 4, 8, 16, 32, 64, 128];
const PREVIEW_HEIGHT: f32 = 240.0;

/// The height of the dialog without its preview.
const REST_HEIGHT: f32 = 350.0;

/// The dialog of an export, while it is open.
#[derive(Default)]
pub struct ExportDialog {
    picture: Option<PictureForm>,
    scenario: Option<(&'static Writer, ScenarioOptions)>,
}

struct PictureForm {
    writer: &'static Writer,
    /// The map that the choices were made for.
    map: Snapshot,
    tile_size: usize,
    lens: Option<Lens>,
    radius: usize,
    site_count: usize,
    extras: Extras,
    /// The tile in the middle of the preview.
    centre: Position,
    measuring: Latest<Option<Lens>, Overlay>,
    overlay: Overlay,
    preview: MapPicture,
    handout: HandoutPreview,
}

impl ExportDialog {
    /// Opens the dialog of the writer in `row`, or asks for the file at once if it has no choices.
    pub fn open(&mut self, row: usize, open: &OpenMap, cx: &mut ViewContext<'_>) {
        let writer = &WRITERS[row];
        if writer.uses_lens {
            self.picture = Some(PictureForm::new(writer, open, cx.shown.selected));
        } else if writer.is_scenario {
            self.scenario = Some((writer, ScenarioOptions::of(open.map())));
        } else {
            cx.send(ExchangeCommand::ChooseExport(Export::new(writer)));
        }
    }

    /// Shows the dialog, if one is open.
    pub fn show(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
        self.picture.take_if(|form| show_picture_dialog(ui, form, open, cx));
        show_scenario_dialog(ui, self, cx);
    }
}

fn show_scenario_dialog(ui: &Ui, dialog: &mut ExportDialog, cx: &mut ViewContext<'_>) {
    let (Some((writer, options)), Some(map)) = (&mut dialog.scenario, cx.model.map()) else { return };
    let mut done = false;
    let escaped = widgets::dialog(ui, writer.label.trim_end_matches('…'), 420.0, |ui| {
        scenario::show_choices(ui, options, map);
        let options = ExportOptions { scenario: Some(*options), ..ExportOptions::default() };
        done = show_buttons(ui, Export { writer, options }, cx);
    });
    if done || escaped {
        dialog.scenario = None;
    }
}

/// Says whether the dialog is finished with.
fn show_buttons(ui: &mut Ui, export: Export, cx: &mut ViewContext<'_>) -> bool {
    widgets::dialog_buttons(ui, |ui| {
        let button = ui.add(widgets::primary_button(ui, "Export…"));
        widgets::focus_by_default(&button);
        if button.clicked() {
            cx.send(ExchangeCommand::ChooseExport(export));
        }
        ui.button("Cancel").clicked() || button.clicked()
    })
}

/// Says whether the dialog is over.
fn show_picture_dialog(ui: &Ui, form: &mut PictureForm, open: &OpenMap, cx: &mut ViewContext<'_>) -> bool {
    // The file or the rules may change under the dialog, and its choices may no longer fit.
    if open.map().snapshot() != form.map {
        *form = PictureForm::new(form.writer, open, cx.shown.selected);
    }
    let mut done = false;
    let escaped = widgets::dialog(ui, form.writer.label.trim_end_matches('…'), 560.0, |ui| {
        form.show_preview(ui, cx);
        form.show_size(ui);
        form.show_lenses(ui);
        handout::show_choices(ui, &mut form.extras, &form.map, form.site_count);
        done = show_buttons(ui, Export { writer: form.writer, options: form.options() }, cx);
    });
    done || escaped
}

/// A tile with something to look at: the richest in the middle row.
fn showpiece(map: &Map) -> Position {
    let (row, middle) = (map.rows() / 2, map.columns() / 2);
    let interest =
        |&column: &usize| (map.row(row)[column].resource_count(), Reverse(column.abs_diff(middle)));
    Position::new(row, (0..map.columns()).max_by_key(interest).unwrap_or(middle))
}

impl PictureForm {
    fn new(writer: &'static Writer, open: &OpenMap, selected: Option<Position>) -> Self {
        let map = open.map();
        let (tile_size, extras) = if writer.is_page {
            (format::handout::suitable_tile_size(map.topology()), handout::usual_extras(open))
        } else {
            (png::suitable_tile_size(map.topology()), Extras::default())
        };
        Self {
            writer,
            map: map.snapshot(),
            tile_size,
            extras,
            site_count: open.analysis.site_count,
            lens: open.analysis.lens(),
            radius: open.analysis.radius,
            centre: selected.unwrap_or_else(|| showpiece(map)),
            measuring: Latest::default(),
            overlay: Overlay::default(),
            preview: MapPicture::default(),
            handout: HandoutPreview::default(),
        }
    }

    fn options(&self) -> ExportOptions {
        ExportOptions {
            tile_size: Some(self.tile_size),
            lens: self.lens,
            radius: self.radius,
            extras: self.extras.clone(),
            scenario: None,
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        let height = widgets::picture_height(ui, PREVIEW_HEIGHT, REST_HEIGHT);
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(room, 0, theme::backdrop(ui));
        if self.extras != Extras::default() && HandoutPreview::suits(&self.map) {
            let options = self.options();
            self.handout.show(ui, room, &self.map, &options, cx);
        } else {
            self.show_tiles(ui, room, cx);
        }
    }

    /// As much of the tiles' picture as fits, pixel for pixel.
    fn show_tiles(&mut self, ui: &Ui, room: Rect, cx: &ViewContext<'_>) {
        let (map, radius) = (self.map.clone(), self.radius);
        let measured = self.measuring.update(cx.workers, &self.lens, move |&lens, progress| {
            Overlay::through(lens, radius, &map, progress).unwrap_or_default()
        });
        if let Some(overlay) = measured {
            self.overlay = overlay;
        }
        let per_point = ui.pixels_per_point();
        let whole = Cutout::whole(self.map.topology(), self.tile_size as f64);
        let around = |middle: f64, whole: Range<isize>, points: f32| {
            let length = whole.len().min((points * per_point) as usize) as isize;
            let start = (middle as isize - length / 2).clamp(whole.start, whole.end - length);
            start..start + length
        };
        let middle = self.map.topology().tiling().layout().centre(self.centre) * whole.scale;
        let (xs, ys) =
            (around(middle.x, whole.xs(), room.width()), around(middle.y, whole.ys(), room.height()));
        let cutout = Cutout::from_ranges(whole.scale, xs, ys);
        self.preview.request(ui.ctx(), cx, &self.map, &self.overlay, cutout);
        if let Some(shown) = self.preview.shown() {
            let size = vec2(shown.width as f32, shown.height as f32) / per_point;
            let corner = (room.center() - size / 2.0).round_to_pixels(per_point);
            self.preview.paint(ui.painter(), Rect::from_min_size(corner, size));
        }
    }

    fn show_size(&mut self, ui: &mut Ui) {
        let largest = png::largest_tile_size(self.map.topology());
        let heading = widgets::section(ui, "Pixels a tile");
        ui.horizontal_wrapped(|ui| {
            ui.add(Slider::new(&mut self.tile_size, 1..=largest).logarithmic(true)).labelled_by(heading.id);
            for preset in PRESETS.into_iter().filter(|&preset| preset <= largest) {
                ui.selectable_value(&mut self.tile_size, preset, preset.to_string());
            }
        });
        let whole = Cutout::whole(self.map.topology(), self.tile_size as f64);
        let [width, height] = [whole.width, whole.height].map(grouped);
        let what = if self.extras == Extras::default() { "picture" } else { "map" };
        ui.weak(format!("The {what} will be {width} pixels wide and {height} high."));
    }

    fn show_lenses(&mut self, ui: &mut Ui) {
        let rules = self.map.rules();
        widgets::section(ui, "Colours");
        ui.horizontal_wrapped(|ui| {
            ui.radio_value(&mut self.lens, None, "The map's art");
            for lens in Lens::all(rules) {
                ui.radio_value(&mut self.lens, Some(lens), lens.label(rules));
            }
        });
    }
}

//! The dialog that makes a map of a picture.

use std::sync::Arc;

use eframe::egui::{Button, Color32, Rect, Sense, Ui, vec2};

use super::form::Form;
use super::texture::PictureTexture;
use crate::base::text::{self, grouped};
use crate::base::{Config, Problem, Progress, Report};
use crate::format::picture::{self, Bitmap, PictureOptions};
use crate::grid::Size;
use crate::model::picture::{LoadedPicture, PictureCommand};
use crate::view::map_preview::{DIALOG_WIDTH, MapPreview, Outcome};
use crate::view::{ViewContext, widgets};
use crate::world::{Map, Rules};

const FORM_WIDTH: f32 = 360.0;
const THUMBNAIL: f32 = 96.0;

/// A larger map is previewed in about this many tiles, which is quick enough to follow a slider.
const MOST_TILES: usize = 250_000;

type Order = (Arc<Bitmap>, PictureOptions, Arc<Rules>, Config);

/// The choices for the picture on offer, and their preview.
pub struct ImportDialog {
    texture: PictureTexture,
    form: Form,
    /// The name of the rule set.
    rules: String,
    preview: MapPreview<Order>,
}

/// Shows the dialog while a picture is on offer.
pub fn show_dialog(ui: &Ui, open: &mut Option<ImportDialog>, cx: &mut ViewContext<'_>) {
    let Some(picture) = &cx.model.picture else { return *open = None };
    open.take_if(|dialog| !dialog.texture.is_of(picture));
    let dialog = open.get_or_insert_with(|| ImportDialog {
        texture: PictureTexture::new(ui.ctx(), picture),
        form: Form::new(&picture.bitmap),
        rules: cx.model.rules().name().to_owned(),
        preview: MapPreview::default(),
    });
    if widgets::dialog(ui, "New map from a picture", DIALOG_WIDTH, |ui| dialog.show(ui, picture, cx)) {
        cx.send(PictureCommand::Offer(None));
    }
}

impl ImportDialog {
    fn show(&mut self, ui: &mut Ui, picture: &LoadedPicture, cx: &mut ViewContext<'_>) {
        let sets = &cx.model.rule_sets;
        let rules = Arc::clone(sets.named(&self.rules).unwrap_or(sets.preferred()));
        self.preview.show_with(ui, cx, FORM_WIDTH, |ui| {
            ui.horizontal(|ui| {
                show_thumbnail(ui, &self.texture);
                ui.vertical(|ui| {
                    let Size { rows, columns } = picture.bitmap.size();
                    ui.strong(text::shortened(&picture.title, 28));
                    ui.weak(format!("{} pixels wide, {} high", grouped(columns), grouped(rows)));
                    widgets::choose_rules(ui, sets.all(), &rules, &mut self.rules);
                });
            });
            self.form.show(ui, &picture.bitmap);
        });
        let options = self.form.options();
        let order = (Arc::clone(&picture.bitmap), options, Arc::clone(&rules), cx.model.config.clone());
        self.preview.follow(cx, &order, preview);

        let is_possible = !self.preview.has_failed() && Map::check_size(options.size).is_ok();
        widgets::dialog_buttons(ui, |ui| {
            let create = ui.add_enabled(is_possible, widgets::primary_button(ui, "Create"));
            widgets::focus_by_default(&create);
            let cancel = ui.button("Cancel");
            ui.add_space(24.0);
            let trace = ui.add_enabled(is_possible, Button::new("Trace it by hand"));
            if trace.on_hover_text("Open sea of this size, with the picture showing through").clicked() {
                cx.send(PictureCommand::TraceOnNewMap(options, rules));
            } else if create.clicked() {
                cx.send(PictureCommand::Import(options, rules));
            } else if cancel.clicked() {
                cx.send(PictureCommand::Offer(None));
            }
        });
    }
}

fn show_thumbnail(ui: &mut Ui, texture: &PictureTexture) {
    let (room, _) = ui.allocate_exact_size(vec2(1.3 * THUMBNAIL, THUMBNAIL), Sense::hover());
    let rect = Rect::from_center_size(room.center(), texture.fitted(room.size()));
    // Both black and white ink show on it, where the paper is clear.
    ui.painter().rect_filled(rect, 0, Color32::GRAY);
    texture.paint(ui.painter(), rect, 1.0);
}

fn preview((bitmap, options, rules, config): &Order, progress: &Progress) -> Result<Outcome, Report> {
    let whole = Map::check_size(options.size).map_err(Problem::error)?;
    options.tiling.check(whole).map_err(Problem::error)?;
    let map = picture::to_map(bitmap, &options.shrunk_to(MOST_TILES), rules, config, progress)?;
    let land = picture::land_percent(&map);
    let caveat =
        if map.size() == whole { "" } else { " The preview has fewer, and its details will differ." };
    let warnings = picture::warnings(bitmap, options, land);
    Ok(Outcome {
        caption: format!("{whole} tiles, {land:.0}% land.{caveat}"),
        warnings: warnings.problems().iter().map(|warning| format!("Note: {}.", warning.message())).collect(),
        map,
    })
}

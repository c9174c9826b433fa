//! The part of the picture dialog that makes a handout, and its preview.

use eframe::egui::{Color32, ColorImage, Rect, TextEdit, TextureFilter, TextureHandle, TextureOptions, Ui};

use super::sprites::{self, WHOLE};
use super::{ViewContext, widgets};
use crate::base::{Latest, text};
use crate::format::handout::{self, Handout};
use crate::format::{ExportJob, ExportOptions, Extras};
use crate::model::OpenMap;
use crate::platform::fonts::find_font;
use crate::world::{About, Map};

/// A preview is painted with the map no larger than this many pixels a side.
const LARGEST_PREVIEW: usize = 2000;

/// What a page of `open` starts with.
pub fn usual_extras(open: &OpenMap) -> Extras {
    let markers = open.map().markers();
    let (starts, labels) = (!markers.starts.is_empty(), !markers.labels.is_empty());
    let territory = starts && open.analysis.lens().is_none();
    let title = Some(markers.about.title()).filter(|title| !title.is_empty());
    let title = title.map_or_else(
        || open.origin.title(),
        |title| text::shortened(title, Extras::LONGEST_TITLE).into_owned(),
    );
    Extras { title: Some(title), starts, labels, territory, ..Extras::usual() }
}

/// Lets the user choose `extras`. `site_count` is how many sites to mark, if any.
pub fn show_choices(ui: &mut Ui, extras: &mut Extras, map: &Map, site_count: usize) {
    widgets::section(ui, "For a handout");
    let mut title = extras.title.take().unwrap_or_default();
    let field = TextEdit::singleline(&mut title).hint_text("Title").char_limit(Extras::LONGEST_TITLE);
    ui.add(field.desired_width(f32::INFINITY)).accessible_name("Title");
    extras.title = Some(title).filter(|title| !title.is_empty());
    ui.horizontal_wrapped(|ui| {
        if map.markers().about != About::default() {
            ui.checkbox(&mut extras.about, "Authors and description");
        }
        ui.checkbox(&mut extras.legend, "Legend");
        ui.checkbox(&mut extras.coordinates, "Coordinates");
        let mut has_sites = extras.sites.is_some();
        ui.checkbox(&mut has_sites, "Best sites");
        extras.sites = has_sites.then_some(site_count);
        if !map.markers().starts.is_empty() {
            ui.checkbox(&mut extras.starts, "Starts");
            ui.checkbox(&mut extras.territory, "Territories");
        }
        if !map.markers().labels.is_empty() {
            ui.checkbox(&mut extras.labels, "Labels");
        }
    });
}

/// The whole of a handout, made small.
#[derive(Default)]
pub struct HandoutPreview {
    painting: Latest<ExportOptions, Option<ColorImage>>,
    texture: Option<TextureHandle>,
}

impl HandoutPreview {
    /// Whether a map like `map` is small enough to preview whole.
    pub fn suits(map: &Map) -> bool {
        map.rows().max(map.columns()) <= LARGEST_PREVIEW
    }

    /// Shows in `room` what `options` make of `map`, which stays the same.
    pub fn show(&mut self, ui: &Ui, room: Rect, map: &Map, options: &ExportOptions, cx: &ViewContext<'_>) {
        // Letters grow with a large picture, so a smaller one looks the same.
        let tile_size = options.tile_size.min(Some(handout::suitable_tile_size(map.topology())));
        let (map, art, config) = (map.clone(), cx.sprites.art(map.rules()), cx.model.config.clone());
        let options = ExportOptions { tile_size, ..options.clone() };
        let painted = self.painting.update(cx.workers, &options, move |options, progress| {
            let (map, art, config, options) = (&map, &*art, &config, options.clone());
            let job =
                ExportJob { map, name: "", art, config, find_font, options, companion_name: "", progress };
            let handout = Handout::new(&job).ok()?;
            Some(sprites::image(&handout.paint()))
        });
        if let Some(image) = painted {
            let longest = ui.input(|input| input.max_texture_side);
            let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            let image = image.filter(|image| image.width().max(image.height()) <= longest);
            self.texture = image.map(|image| ui.ctx().load_texture("handout", image, smooth));
        }
        if let Some(texture) = &self.texture {
            let size = texture.resolution_vec2();
            let place = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
            ui.painter().image(texture.id(), place, WHOLE, Color32::WHITE);
        }
    }
}

//! A dialog's picture of the map that its choices would make.

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Rect, Role, ScrollArea, Sense, Spinner, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::canvas::MapPicture;
use super::{ViewContext, theme, widgets};
use crate::art::Overlay;
use crate::base::{Latest, Progress, Report};
use crate::world::Map;

/// The width of a dialog that has a preview.
pub const DIALOG_WIDTH: f32 = 940.0;

/// Where the preview would be narrower than this beside the form, it goes below.
const NARROWEST: f32 = 200.0;

/// The height of a preview as a part of its width.
const SHAPE: f32 = 0.72;

/// The height of a dialog's title, caption, buttons and margins.
const REST_HEIGHT: f32 = 170.0;

/// With fewer square points of room for each tile, the dots of resources would only speckle the land.
const LEAST_TILE_AREA: f32 = 12.0;

/// What a dialog's choices would make.
pub struct Outcome {
    pub map: Map,
    /// A line for below the picture.
    pub caption: String,
    pub warnings: Vec<String>,
}

/// A picture that follows `Choices` on a worker. Until the next is ready, the last one shows.
pub struct MapPreview<Choices> {
    latest: Latest<Choices, Result<Outcome, Report>>,
    outcome: Option<Result<Outcome, Report>>,
    picture: MapPicture,
}

impl<Choices> Default for MapPreview<Choices> {
    fn default() -> Self {
        Self { latest: Latest::default(), outcome: None, picture: MapPicture::default() }
    }
}

impl<Choices: Clone + PartialEq + Send + 'static> MapPreview<Choices> {
    /// Call on every frame. Has `make` work out what `choices` give, if they are new.
    pub fn follow(
        &mut self,
        cx: &ViewContext<'_>,
        choices: &Choices,
        make: impl FnOnce(&Choices, &Progress) -> Result<Outcome, Report> + Send + 'static,
    ) {
        if let Some(outcome) = self.latest.update(cx.workers, choices, make) {
            self.outcome = Some(outcome);
        }
    }

    /// Whether the last choices gave no map.
    pub fn has_failed(&self) -> bool {
        matches!(self.outcome, Some(Err(_)))
    }

    /// Shows `form`, which is `form_width` wide, and the picture beside or below it.
    pub fn show_with(
        &mut self,
        ui: &mut Ui,
        cx: &ViewContext<'_>,
        form_width: f32,
        form: impl FnOnce(&mut Ui),
    ) {
        let beside = ui.available_width() >= form_width + NARROWEST;
        let parts = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width(form_width.min(ui.available_width()));
                form(ui);
            });
            ui.vertical(|ui| self.show(ui, cx));
        };
        if beside {
            ui.horizontal_top(parts);
        } else {
            parts(ui);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        let width = ui.available_width();
        let height = widgets::picture_height(ui, width * SHAPE, REST_HEIGHT);
        let (frame, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        ui.painter().rect_filled(frame, 6, theme::backdrop(ui));
        match &self.outcome {
            Some(Ok(Outcome { map, caption, warnings })) => {
                paint_map(ui, cx, &mut self.picture, map, frame.shrink(6.0));
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
                ui.label(caption);
                for warning in warnings {
                    ui.colored_label(ui.visuals().warn_fg_color, warning);
                }
            }
            Some(Err(report)) => {
                let mut inside = ui.new_child(UiBuilder::new().max_rect(frame.shrink(12.0)));
                ScrollArea::vertical().show(&mut inside, |ui| widgets::report(ui, report));
            }
            None => {}
        }
        if !matches!(self.outcome, Some(Ok(_))) {
            // The caption's room is kept, so that the buttons below stay where they are.
            ui.label("");
        }
        if self.latest.is_busy() {
            Spinner::new()
                .paint_at(ui, Rect::from_min_size(frame.min + Vec2::splat(12.0), Vec2::splat(18.0)));
        }
    }
}

/// Paints the whole of `map` in the middle of `room`, and gives the place that it fills.
pub fn paint_map(ui: &Ui, cx: &ViewContext<'_>, picture: &mut MapPicture, map: &Map, room: Rect) -> Rect {
    let is_tiny = room.area() < map.size().cells() as f32 * LEAST_TILE_AREA;
    let overlay = Overlay { hidden: if is_tiny { u32::MAX } else { 0 }, ..Overlay::default() };
    let size = picture.request_whole(ui.ctx(), cx, map, &overlay, room.size());
    let place =
        Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(ui.pixels_per_point()), size);
    picture.paint(ui.painter(), place);
    place
}

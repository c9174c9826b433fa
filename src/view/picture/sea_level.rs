//! A histogram of a picture's heights, on which the sea level is set.

use eframe::egui::{Color32, DragValue, Rect, Role, Sense, Ui, WidgetInfo, lerp, remap_clamp, vec2};

use crate::format::picture::{Bitmap, Coast, Histogram, Level};
use crate::view::theme;

const HEIGHT: f32 = 56.0;
const SEA: Color32 = Color32::from_rgb(82, 151, 196);
const LAND: Color32 = Color32::from_rgb(132, 172, 84);

/// What is shown of a picture's heights.
pub struct SeaLevelChart {
    /// The lowest and highest level of each band, and its height from 0 to 1.
    bars: Vec<(f32, f32, f32)>,
    lowest: f32,
    highest: f32,
    guess: Level,
    is_flat: bool,
}

impl SeaLevelChart {
    /// The chart of `bitmap`, in which dark is high if it is `inverted`.
    pub fn new(bitmap: &Bitmap, inverted: bool) -> Self {
        let histogram = Histogram::of(bitmap, inverted);
        let (lowest, highest) = histogram.range().into_inner();
        let tallest = histogram.bands().map(<[u16]>::len).max().unwrap_or(1) as f32;
        // By their square roots, so that a flat sea does not dwarf the rest.
        let bar = |band: &[u16]| {
            (band[0].into(), band[band.len() - 1].into(), (band.len() as f32 / tallest).sqrt())
        };
        Self {
            bars: histogram.bands().map(bar).collect(),
            lowest: lowest.into(),
            highest: f32::from(highest).max(f32::from(lowest) + 1.0),
            guess: histogram.sea_level(),
            is_flat: histogram.flat_sea().is_some(),
        }
    }

    /// Shows the chart, and a box with the level. A change in either sets `coast`.
    pub fn show(&self, ui: &mut Ui, coast: &mut Coast) {
        let level = if let Coast::Level(level) = *coast { level } else { self.guess };
        let (frame, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Histogram of heights"));
        let (plot, levels) = (frame.shrink(4.0), self.lowest..=self.highest);
        let across = |level: f32| remap_clamp(level, levels.clone(), plot.x_range());
        let (painter, sea) = (ui.painter(), f32::from(level.0));
        painter.rect_filled(frame, 4, theme::backdrop(ui));
        for &(from, to, height) in &self.bars {
            let (across_bar, top) =
                (across(from) - 1.0..=across(to) + 1.0, lerp(plot.bottom()..=plot.top(), height));
            let bar = Rect::from_x_y_ranges(across_bar, top..=plot.bottom());
            painter.rect_filled(bar, 0, if from > sea { LAND } else { SEA });
        }
        painter.vline(across(sea), frame.y_range(), (2.0, ui.visuals().strong_text_color()));
        if let Some(pointer) = response.interact_pointer_pos() {
            *coast = Coast::Level(Level(remap_clamp(pointer.x, plot.x_range(), levels) as u16));
        }
        response.on_hover_text("How common each height is. Drag to set the sea level");
        ui.horizontal(|ui| {
            let (label, mut percent) = (ui.label("Sea level"), level.percent());
            let number =
                DragValue::new(&mut percent).range(0.0..=100.0).speed(0.1).max_decimals(3).suffix("%");
            if ui.add(number).labelled_by(label.id).changed() {
                *coast = Coast::Level(Level::from_percent(percent));
            }
            if *coast == Coast::Guessed {
                ui.weak(if self.is_flat {
                    "where the picture is flat"
                } else {
                    "a guess: there is no flat sea"
                });
            } else if ui.button("Guess").clicked() {
                *coast = Coast::Guessed;
            }
        });
    }
}

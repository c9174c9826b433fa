use eframe::egui::{Color32, Mesh, Rect, Stroke, StrokeKind, TextStyle, Ui, pos2, vec2};

use crate::analysis::round_step;
use crate::art::HeatScale;
use crate::base::text::grouped;
use crate::view::analysis::colour;
use crate::view::{theme, widgets};

/// The most patches of colour in the bar. With fewer values than this, each has its own.
const MOST_PATCHES: i64 = 64;

/// The colours from the least value to the most, with numbers below.
pub struct ScaleBar {
    pub rect: Rect,
    pub least: i64,
    pub most: i64,
}

impl ScaleBar {
    /// Draws the bar in its `rect`, with a needle at `pointed`.
    pub fn paint(&self, ui: &Ui, pointed: Option<i64>) {
        let values = self.most - self.least + 1;
        let patches = values.min(MOST_PATCHES);
        let edge = |patch: i64| self.rect.left() + self.rect.width() * patch as f32 / patches as f32;
        let mut mesh = Mesh::default();
        for patch in 0..patches {
            let value = self.least + values * (2 * patch + 1) / (2 * patches);
            let place = Rect::from_x_y_ranges(edge(patch)..=edge(patch + 1), self.rect.y_range());
            mesh.add_colored_rect(place, colour(HeatScale::new(self.least, self.most), value));
        }
        ui.painter().add(mesh);
        ui.painter().rect_stroke(self.rect, 0, ui.visuals().window_stroke, StrokeKind::Outside);
        self.paint_labels(ui);
        if let Some(value) = pointed {
            let needle = Rect::from_center_size(
                pos2(self.x(value), self.rect.center().y),
                vec2(3.0, self.rect.height() + 3.0),
            );
            widgets::outline(ui.painter(), needle, Color32::WHITE);
        }
    }

    /// Both ends, zero, and then as many round values between as have room.
    fn paint_labels(&self, ui: &Ui) {
        let step = round_step(self.least..=self.most, 7);
        let round =
            (self.least.div_euclid(step)..=self.most.div_euclid(step)).map(|multiple| multiple * step);
        let wanted = [self.least, self.most, 0].into_iter().chain(round);
        let (painter, ink) = (ui.painter(), ui.visuals().text_color());
        let mut taken: Vec<Rect> = Vec::new();
        for value in wanted.filter(|value| (self.least..=self.most).contains(value)) {
            let ink = if value < 0 { theme::bad(ui) } else { ink };
            let galley = painter.layout_no_wrap(grouped(value), TextStyle::Small.resolve(ui.style()), ink);
            let left = (self.x(value) - galley.size().x / 2.0)
                .min(self.rect.right() - galley.size().x)
                .max(self.rect.left());
            let place = Rect::from_min_size(pos2(left, self.rect.bottom() + 4.0), galley.size());
            if !taken.iter().any(|other| other.intersects(place.expand(2.0))) {
                painter.vline(
                    self.x(value),
                    self.rect.bottom()..=self.rect.bottom() + 4.0,
                    Stroke::new(1.0, ink),
                );
                painter.galley(place.min, galley, ink);
                taken.push(place);
            }
        }
    }

    /// The middle of the part of the bar that stands for `value`.
    fn x(&self, value: i64) -> f32 {
        let share = ((value - self.least) as f64 + 0.5) / (self.most - self.least + 1) as f64;
        self.rect.left() + self.rect.width() * share.clamp(0.0, 1.0) as f32
    }
}

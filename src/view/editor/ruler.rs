//! The ruler, which counts the steps on foot between two tiles.

use eframe::egui::{Color32, Shape, Stroke, vec2};

use super::outline::{self, SHADOW};
use crate::analysis;
use crate::base::text::{counted, grouped};
use crate::base::{Cancelled, Latest};
use crate::grid::Position;
use crate::view::ViewContext;
use crate::view::canvas::Surface;
use crate::world::{Map, Snapshot};

const COLOUR: Color32 = Color32::from_rgb(255, 214, 90);

/// The way between the ruler's ends, which a worker keeps in step with them and with the map.
#[derive(Default)]
pub struct Ruler {
    search: Latest<(Snapshot, [Position; 2]), Result<Reading, Cancelled>>,
    reading: Option<Reading>,
}

struct Reading {
    /// The tiles walked, or else only the ends.
    way: Vec<Position>,
    is_walked: bool,
    text: String,
}

impl Reading {
    fn new(map: &Map, ends @ [from, to]: [Position; 2], route: Option<Vec<Position>>) -> Self {
        let straight = map.topology().steps_between(from, to, map.rules().diagonals());
        let text = match route.as_ref().map(|route| route.len() - 1) {
            Some(steps) if steps == straight => format!("{} on foot", counted(steps, "step")),
            Some(steps) => format!("{} on foot, {} straight", counted(steps, "step"), grouped(straight)),
            None => format!("No way on foot, {} straight", counted(straight, "step")),
        };
        Self { is_walked: route.is_some(), way: route.unwrap_or(ends.into()), text }
    }
}

impl Ruler {
    /// What it last measured, in words.
    pub fn text(&self) -> Option<&str> {
        self.reading.as_ref().map(|reading| reading.text.as_str())
    }

    /// Measures between `ends` and draws the way, if the ruler is laid.
    pub fn show(&mut self, surface: &Surface<'_>, ends: Option<[Position; 2]>, cx: &ViewContext<'_>) {
        let Some(ends) = ends else { return *self = Self::default() };
        let measure = |(map, ends): &(Snapshot, [Position; 2]), progress: &_| {
            Ok(Reading::new(map, *ends, analysis::route(map, ends[0], ends[1], progress)?))
        };
        if let Some(Ok(reading)) = self.search.update(cx.workers, &(surface.map.snapshot(), ends), measure) {
            self.reading = Some(reading);
            // The panel has been drawn already.
            cx.egui.request_repaint();
        }
        let Some(Reading { way, is_walked, text }) = &self.reading else { return };
        let Surface { painter, projection, map, .. } = surface;
        // A step over the frame's edge is drawn leaving on one side and arriving on the other.
        let leaving = |from: Position, to: Position| {
            let cell = projection.cell_of(from);
            [cell, map.topology().nearest_repeat(to, cell)].map(|cell| projection.cell_centre(cell))
        };
        let mut lines = Vec::from_iter(way.windows(2).flat_map(|step| {
            let [out, back] = [leaving(step[0], step[1]), leaving(step[1], step[0])];
            [Some(out), (out[1] != back[0]).then_some(back)].into_iter().flatten()
        }));
        lines.retain(|&[from, to]| {
            !is_walked || surface.response.rect.expand(from.distance(to)).contains(from)
        });
        for stroke in
            [Stroke::new(5.0, SHADOW), Stroke::new(2.5, if *is_walked { COLOUR } else { Color32::GRAY })]
        {
            painter.extend(lines.iter().map(|&line| Shape::line_segment(line, stroke)));
        }
        let ends = ends.map(|end| projection.centre(end));
        for end in ends {
            painter.circle(end, 5.0, COLOUR, Stroke::new(1.5, SHADOW));
        }
        outline::paint_caption(painter, ends[1] - vec2(0.0, 24.0), text);
    }
}

use emath::{Align, Align2, Pos2, Rangef, Rect, Vec2, pos2, vec2};

use crate::art::annotations::{Figure, LetterStyle, Lettering, Sheet};
use crate::art::{Cutout, Picture, Projection};
use crate::base::text;
use crate::format::Extras;
use crate::grid::Topology;

/// White, so that a printer leaves it bare.
pub const PAPER: [u8; 4] = [255; 4];
pub const INK: [u8; 3] = [34, 38, 46];
pub const FAINT_INK: [u8; 3] = [98, 96, 90];

/// Sizes are in points, and a point is more than a pixel on a map whose longer side has more pixels than this.
const SIDE_IN_POINTS: f32 = 1000.0;
const LARGEST_UNIT: f32 = 8.0;

pub const MARGIN: f32 = 16.0;
pub const TEXT_SIZE: f32 = 14.0;

/// Longer lines of text are hard to follow.
const LONGEST_LINE: f32 = 820.0;

/// A narrower page would not hold the legend.
const LEAST_WIDTH: f32 = 420.0;

/// Where the map is on a handout, and what is drawn on and round it.
pub struct Page {
    /// The map's pixels, and where they go.
    pub whole: Cutout,
    pub map_rect: Rect,
    pub projection: Projection,
    pub lettering: Lettering,
    /// The figures that are cut off at the edge of the map.
    pub on_the_map: Vec<Figure>,
    pub figures: Vec<Figure>,
    pub icons: Vec<(Pos2, Picture)>,
    /// Where the next part goes. Each part that is added moves it down.
    pub bottom: f32,
    /// The room for the coordinates.
    gutter: Vec2,
    width: f32,
    unit: f32,
}

impl Page {
    /// An empty page that is wide enough for the `whole` of a map and its coordinates.
    pub fn new(topology: Topology, whole: Cutout, extras: &Extras, lettering: Lettering) -> Self {
        let map_size = vec2(whole.width as f32, whole.height as f32);
        let unit = (map_size.max_elem() / SIDE_IN_POINTS).clamp(1.0, LARGEST_UNIT);
        let margin = (MARGIN * unit).round();
        let numbers =
            lettering.measure(&topology.size().rows.to_string(), TEXT_SIZE * unit) + Vec2::splat(6.0 * unit);
        let gutter = if extras.coordinates { numbers.ceil() } else { Vec2::ZERO };
        let width = (2.0 * margin + gutter.x + map_size.x).max((LEAST_WIDTH * unit).round());
        let map_rect = Rect::from_min_size(Pos2::ZERO, map_size);
        Self {
            whole,
            map_rect,
            projection: Projection::filling(topology, map_rect),
            lettering,
            on_the_map: Vec::new(),
            figures: Vec::new(),
            icons: Vec::new(),
            bottom: margin,
            gutter,
            width,
            unit,
        }
    }

    /// Adds the map's place, below what the page has so far.
    pub fn add_map(&mut self) {
        let gap = if self.figures.is_empty() { 0.0 } else { 12.0 * self.unit };
        let corner = pos2(
            (self.width - self.map_rect.width() + self.gutter.x) / 2.0,
            self.bottom + gap + self.gutter.y,
        );
        self.map_rect = Rect::from_min_size(corner.round(), self.map_rect.size());
        self.projection = Projection::filling(self.projection.topology(), self.map_rect);
        self.bottom = self.map_rect.bottom();
    }

    /// Where lines of text begin and end.
    pub fn text_span(&self) -> Rangef {
        Rangef::new(MARGIN * self.unit + self.gutter.x, self.width - MARGIN * self.unit)
    }

    /// Its width and height, with the margins.
    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.bottom + MARGIN * self.unit).ceil()
    }

    /// Writes `text` with its `anchor` at `place`, and says where it is.
    pub fn write(&mut self, text: &str, anchor: Align2, place: Pos2, size: f32) -> Rect {
        self.write_in(LetterStyle::plain(INK), text, anchor, place, size)
    }

    /// The same in another `style`.
    pub fn write_in(
        &mut self,
        style: LetterStyle,
        text: &str,
        anchor: Align2,
        place: Pos2,
        size: f32,
    ) -> Rect {
        let rect = anchor.anchor_size(place, self.measure(text, size));
        self.figures.push(Figure::Text { rect, size, text: text.to_owned(), style });
        rect
    }

    /// Adds `text` in letters of `points`, on as many lines as it needs.
    pub fn add_paragraph(&mut self, text: &str, align: Align, points: f32, style: LetterStyle) {
        let (text, size, span) = (text::printable(text), points * self.unit, self.text_span());
        let (x, room) = match align {
            Align::Center => (span.center(), span.span()),
            _ => (span.min, span.span().min(LONGEST_LINE * self.unit)),
        };
        let mut gap = if align == Align::Center { 2.0 } else { 12.0 };
        for line in self.lettering.wrap(&text, size, room) {
            let place = pos2(x, self.bottom + std::mem::replace(&mut gap, 4.0) * self.unit);
            self.bottom = self.write_in(style, line, Align2([align, Align::Min]), place, size).bottom();
        }
    }
}

impl Sheet for Page {
    fn bounds(&self) -> Rect {
        let margin = Vec2::splat(MARGIN * self.unit);
        // Captions may hang over the map's edge, but not over its coordinates.
        let before = if self.gutter == Vec2::ZERO { margin } else { Vec2::ZERO };
        Rect::from_min_max(self.map_rect.min - before, self.map_rect.max + margin)
            .intersect(Rect::from_min_size(Pos2::ZERO, self.size()))
    }

    fn measure(&self, text: &str, size: f32) -> Vec2 {
        self.lettering.measure(text, size)
    }

    fn unit(&self) -> f32 {
        self.unit
    }
}

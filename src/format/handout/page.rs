use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::art::Picture;
use crate::art::annotations::{Figure, Lettering, Sheet};
use crate::base::text;
use crate::format::Extras;
use crate::grid::{Area, Size};

pub const PAPER: [u8; 4] = [250, 248, 242, 255];
pub const INK: [u8; 3] = [34, 38, 46];

/// Sizes are in points, and a point is more than a pixel on a map whose longer side has more pixels than this.
const SIDE_IN_POINTS: f32 = 1200.0;
const LARGEST_UNIT: f32 = 8.0;

pub const MARGIN: f32 = 16.0;
pub const TEXT_SIZE: f32 = 14.0;
const TITLE_SIZE: f32 = 28.0;

/// A narrower page would not hold the legend.
const LEAST_WIDTH: f32 = 420.0;

/// Where the map is on a handout, and what is drawn on and round it.
pub struct Page {
    pub tile_size: usize,
    pub map_rect: Rect,
    pub lettering: Lettering,
    pub figures: Vec<Figure>,
    pub icons: Vec<(Pos2, Picture)>,
    /// Where the next part goes. Each part that is added moves it down.
    pub bottom: f32,
    width: f32,
    unit: f32,
}

impl Page {
    /// A page with the title of `extras`, and room for a map of `size` and its coordinates.
    pub fn new(size: Size, tile_size: usize, extras: &Extras, lettering: Lettering) -> Self {
        let map_size = vec2(size.columns as f32, size.rows as f32) * tile_size as f32;
        let unit = (map_size.max_elem() / SIDE_IN_POINTS).clamp(1.0, LARGEST_UNIT);
        let margin = (MARGIN * unit).round();
        let numbers = lettering.measure(&size.rows.to_string(), TEXT_SIZE * unit) + Vec2::splat(6.0 * unit);
        let gutter = if extras.coordinates { numbers.ceil() } else { Vec2::ZERO };
        let width = (2.0 * margin + gutter.x + map_size.x).max((LEAST_WIDTH * unit).round());
        let (figures, icons) = (Vec::new(), Vec::new());
        let mut page =
            Self { tile_size, map_rect: Rect::ZERO, lettering, figures, icons, bottom: margin, width, unit };
        if let Some(title) = &extras.title {
            page.add_title(title);
        }
        let corner = pos2((width - map_size.x + gutter.x) / 2.0, page.bottom + gutter.y).round();
        page.map_rect = Rect::from_min_size(corner, map_size);
        page.bottom = page.map_rect.bottom();
        page
    }

    /// Its width and height, with the margins.
    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.bottom + MARGIN * self.unit).ceil()
    }

    /// Writes `text` with its `anchor` at `place`, and says where it is.
    pub fn write(&mut self, text: &str, anchor: Align2, place: Pos2, size: f32) -> Rect {
        let rect = anchor.anchor_size(place, self.measure(text, size));
        self.figures.push(Figure::Text { rect, size, text: text.to_owned(), colour: INK });
        rect
    }

    /// Long titles go on to further lines.
    fn add_title(&mut self, title: &str) {
        let (title, size) = (text::printable(title), TITLE_SIZE * self.unit);
        let room = self.width - 2.0 * MARGIN * self.unit;
        let fits = |lines: &Vec<_>| lines.iter().all(|line: &String| self.measure(line, size).x <= room);
        let wrapped = |columns| Vec::from_iter(textwrap::wrap(&title, columns).into_iter().map(String::from));
        let widest = textwrap::core::display_width(&title).max(1);
        for line in (1..=widest).rev().map(wrapped).find(fits).unwrap_or_default() {
            self.bottom =
                self.write(&line, Align2::CENTER_TOP, pos2(self.width / 2.0, self.bottom), size).bottom();
        }
        self.bottom += 10.0 * self.unit;
    }
}

impl Sheet for Page {
    fn bounds(&self) -> Rect {
        self.map_rect.expand(MARGIN * self.unit).intersect(Rect::from_min_size(Pos2::ZERO, self.size()))
    }

    fn area_rect(&self, area: Area) -> Rect {
        let point = |column: usize, row: usize| {
            self.map_rect.min + vec2(column as f32, row as f32) * self.tile_size as f32
        };
        Rect::from_min_max(
            point(area.columns().start, area.rows().start),
            point(area.columns().end, area.rows().end),
        )
    }

    fn measure(&self, text: &str, size: f32) -> Vec2 {
        self.lettering.measure(text, size)
    }

    fn unit(&self) -> f32 {
        self.unit
    }
}

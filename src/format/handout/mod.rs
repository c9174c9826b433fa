//! A picture of a map with a title, a legend, coordinates or markers, to hand out.

mod legend;
mod marks;
mod page;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use super::png::{self, Samples};
use super::{ExportJob, ExportOptions, Extras, Output};
use crate::analysis::Sites;
use crate::analysis::starts::{Territory, Walk};
use crate::art::annotations::{Band, Figure, Lettering, captions, draw_territory};
use crate::art::{Art, Overlay, Painter, Picture, Window};
use crate::base::{Problem, Progress, Report, text};
use crate::grid::{Area, Size};
use crate::world::{Map, Marker};
use page::{PAPER, Page};

/// The side in pixels that the map keeps within, unless the user gives a tile size.
const HANDY_SIDE: usize = 1920;
const LARGEST_USUAL_TILE: usize = 96;

/// The most pixels painted at a time, unless one line has more.
const BAND_PIXELS: usize = 1 << 21;

/// The tile size that suits a handout of a map of `size`.
pub fn suitable_tile_size(size: Size) -> usize {
    (HANDY_SIDE / size.rows.max(size.columns)).clamp(1, LARGEST_USUAL_TILE)
}

/// The entry of the table of formats for PNG files: a handout, or without extras the plain picture.
pub fn export_picture(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    if job.options.extras == Extras::default() {
        return png::export(job);
    }
    let handout = Handout::new(job.map, job.art, &job.options, job.progress)?;
    let left_out = handout.left_out.clone();
    Ok(Output::new(move |out| handout.write(out, job.progress)).leaving_out(left_out))
}

/// A handout, laid out and ready to paint.
pub struct Handout<'a> {
    map: &'a Map,
    art: &'a Art,
    overlay: Overlay,
    territory: Option<Territory>,
    page: Page,
    /// What could not be shown.
    pub left_out: Report,
}

impl<'a> Handout<'a> {
    /// Lays out what `options` ask for, or says why there can be no such picture.
    pub fn new(
        map: &'a Map,
        art: &'a Art,
        options: &ExportOptions,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let (extras, markers) = (&options.extras, map.markers());
        let tile_size = options.tile_size.unwrap_or_else(|| suitable_tile_size(map.size()));
        png::dimensions(map.size(), tile_size).map_err(Problem::error)?;
        let overlay =
            Overlay::through(options.lens, options.radius, map, progress).map_err(Problem::error)?;
        let territory = (extras.territory && !markers.starts.is_empty()).then(|| {
            let mut walk = Walk::new(map);
            walk.spread(&markers.start_positions(), u32::MAX);
            Territory::after(&walk, map.size())
        });

        let mut page = Page::new(map.size(), tile_size, extras, Lettering::new().map_err(Problem::error)?);
        if let Some(count) = extras.sites {
            let sites = Sites::choose(map, count, options.radius, progress).map_err(Problem::error)?;
            marks::add_sites(&mut page, &sites);
        }
        let starts: &[Marker] = if extras.starts { &markers.starts } else { &[] };
        let labels: &[Marker] = if extras.labels { &markers.labels } else { &[] };
        let captions = captions(starts, labels, &page);
        let named = starts.iter().filter(|start| !start.text().is_empty()).count();
        let without_room = starts.len() + named + labels.len() - captions.len();
        page.figures.extend(captions.into_iter().flat_map(|caption| caption.figures));
        if extras.coordinates {
            marks::add_coordinates(&mut page, map.size());
        }
        legend::add(&mut page, map, art, &overlay, options, territory.is_some());
        let left_out = warnings(&page, without_room, extras, map);
        Ok(Self { map, art, overlay, territory, page, left_out })
    }

    /// The width and height in pixels.
    pub fn dimensions(&self) -> (usize, usize) {
        let size = self.page.size();
        (size.x as usize, size.y as usize)
    }

    /// All of it at once, for a preview.
    pub fn paint(&self) -> Picture {
        self.paint_with(&mut Painter::new(self.art, self.map, &self.overlay), 0, self.dimensions().1)
    }

    /// Writes it as a PNG file, a band at a time.
    pub fn write(&self, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let (width, height) = self.dimensions();
        let (mut painter, lines) =
            (Painter::new(self.art, self.map, &self.overlay), (BAND_PIXELS / width).max(1));
        let bands = (0..height).step_by(lines).map(|top| {
            progress.report(top, height).map_err(io::Error::other)?;
            Ok(self.paint_with(&mut painter, top, lines.min(height - top)))
        });
        png::encode(width, height, &Samples::Opaque, bands, out)
    }

    fn paint_with(&self, painter: &mut Painter<'_>, top: usize, lines: usize) -> Picture {
        let page = &self.page;
        let mut band = Band { picture: Picture::filled(self.dimensions().0, lines, PAPER), top };
        let shown = page.map_rect.intersect(band.rect());
        if shown.is_positive() {
            let top = (shown.top() - page.map_rect.top()) as usize;
            let (width, height) = (shown.width() as usize, shown.height() as usize);
            let tiles = painter.paint(Window { scale: page.tile_size as f64, left: 0, top, width, height });
            band.lay(&tiles, shown.left(), shown.top());
            if let Some(territory) = &self.territory {
                let rows = top / page.tile_size..(top + height).div_ceil(page.tile_size);
                let visible = Area::from_ranges(rows, 0..self.map.columns());
                draw_territory(territory, visible, page, |rect, colour| band.fill(rect, colour));
            }
        }
        for figure in &page.figures {
            band.draw(figure, &page.lettering);
        }
        for (corner, icon) in &page.icons {
            band.lay(icon, corner.x, corner.y);
        }
        band.picture
    }
}

fn warnings(page: &Page, without_room: usize, extras: &Extras, map: &Map) -> Report {
    let mut report = Report::default();
    if without_room > 0 {
        let count = text::grouped(without_room);
        report.push(Problem::warning(format!(
            "there is no room for {count} of the names and labels; a larger tile size makes more"
        )));
    }
    let unwritable = page.figures.iter().find_map(|figure| match figure {
        Figure::Text { text, .. } if !page.lettering.can_write(text) => Some(text),
        _ => None,
    });
    if let Some(words) = unwritable {
        let words = text::quoted(words);
        report.push(Problem::warning(format!(
            "the picture's font has Latin, Greek and Cyrillic letters only, so {words} shows with gaps"
        )));
    }
    if (extras.starts || extras.territory) && map.markers().starts.is_empty() {
        report.push(Problem::warning("the map has no starts to show"));
    }
    report
}

//! A picture of a map with a title, a legend, coordinates or markers, to hand out.

mod about;
mod legend;
mod marks;
mod page;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use super::png::{self, Samples};
use super::{ExportJob, Extras, Output};
use crate::analysis::Sites;
use crate::analysis::starts::{Claim, Territory, Walk};
use crate::art::annotations::{Band, Figure, Lettering, Sheet, borders, captions};
use crate::art::{Art, Overlay, Painter, Picture};
use crate::base::{Problem, Progress, Report, text};
use crate::grid::{Point, Topology};
use crate::world::{Map, Marker};
pub use about::{authors, paragraphs};
pub use legend::Entry;
use page::{PAPER, Page};

/// The side in pixels that the map keeps within, unless the user gives a tile size.
const HANDY_SIDE: f64 = 1920.0;
const LARGEST_USUAL_TILE: usize = 96;

/// The most pixels painted at a time, unless one line has more.
const BAND_PIXELS: usize = 1 << 21;

/// The tile size that suits a handout of a map.
pub fn suitable_tile_size(topology: Topology) -> usize {
    let Point { x, y } = png::extent(topology);
    ((HANDY_SIDE / x.max(y)) as usize).clamp(1, LARGEST_USUAL_TILE)
}

/// The entry of the table of formats for PNG files: a handout, or without extras the plain picture.
pub fn export_picture(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    if job.options.extras == Extras::default() {
        return png::export(job);
    }
    let handout = Handout::new(&job)?;
    let left_out = handout.left_out.clone();
    Ok(Output::new(move |out| handout.write(out, job.progress)).leaving_out(left_out))
}

/// A handout, laid out and ready to paint.
pub struct Handout<'a> {
    map: &'a Map,
    art: &'a Art,
    overlay: Overlay,
    page: Page,
    /// What could not be shown.
    pub left_out: Report,
}

impl<'a> Handout<'a> {
    /// Lays out what `job` asks for, or says why there can be no such picture.
    pub fn new(job: &ExportJob<'a>) -> Result<Self, Problem> {
        let ExportJob { map, art, ref options, find_font, progress, .. } = *job;
        let (extras, markers) = (&options.extras, map.markers());
        let tile_size = options.tile_size.unwrap_or_else(|| suitable_tile_size(map.topology()));
        let whole = png::whole(map.topology(), tile_size).map_err(Problem::error)?;
        let overlay =
            Overlay::through(options.lens, options.radius, map, progress).map_err(Problem::error)?;
        let territory = (extras.territory && !markers.starts.is_empty()).then(|| {
            let mut walk = Walk::new(map);
            walk.spread(&markers.start_positions(), u32::MAX);
            Territory::after(&walk, map.size())
        });

        let mut page = Page::new(map.topology(), whole, extras, Lettering::new(find_font)?);
        about::add_heading(&mut page, map, extras);
        page.add_map();
        if let Some(territory) = &territory {
            page.on_the_map = borders(territory, &page.projection, page.unit());
        }
        if let Some(count) = extras.sites {
            let sites = Sites::choose(map, count, options.radius, progress).map_err(Problem::error)?;
            marks::add_sites(&mut page, &sites);
        }
        let starts: &[Marker] = if extras.starts { &markers.starts } else { &[] };
        let labels: &[Marker] = if extras.labels { &markers.labels } else { &[] };
        let captions = captions(map, starts, labels, &page.projection, &page);
        let named = starts.iter().filter(|start| !start.text().is_empty()).count();
        let without_room = starts.len() + named + labels.len() - captions.len();
        page.figures.extend(captions.into_iter().flat_map(|caption| caption.figures));
        if extras.coordinates {
            marks::add_coordinates(&mut page, map.size());
        }
        let has_ties = territory.is_some_and(|territory| {
            map.size().positions().any(|tile| territory.claim(tile) == Claim::Contested)
        });
        about::add_notes(&mut page, job);
        legend::add(&mut page, map, art, &overlay, options, has_ties);
        let left_out = warnings(&page, without_room, extras, map);
        Ok(Self { map, art, overlay, page, left_out })
    }

    /// The width and height in pixels.
    pub fn dimensions(&self) -> (usize, usize) {
        let size = self.page.size();
        (size.x as usize, size.y as usize)
    }

    /// The terrains and resources as they show on it, in pictures `side` pixels wide.
    pub fn legend(&self, side: usize) -> Vec<Entry<'a>> {
        legend::entries(self.map, self.art, self.page.whole.scale, side)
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
            let first = (shown.top() - page.map_rect.top()) as usize;
            band.lay(
                &painter.paint(page.whole.band(first..first + shown.height() as usize)),
                shown.left(),
                shown.top(),
            );
            // What lies on a wrapping map runs on past its edges.
            let mut over = Band {
                picture: Picture::clear(band.picture.width, shown.height() as usize),
                top: shown.top() as usize,
            };
            page.on_the_map.iter().for_each(|figure| over.draw(figure, &page.lettering));
            band.lay(
                &over.picture.columns(shown.left() as usize..shown.right() as usize),
                shown.left(),
                shown.top(),
            );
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
        report.push(Problem::warning(format!("{words} shows with gaps: no installed font has its letters")));
    }
    if extras.about && about::is_cut_short(map) {
        report.push(Problem::warning("the description is cut short; a .html page holds all of it"));
    }
    if (extras.starts || extras.territory) && map.markers().starts.is_empty() {
        report.push(Problem::warning("the map has no starts to show"));
    }
    report
}

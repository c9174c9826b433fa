//! A picture of a map. It is painted and compressed a band at a time, so memory does not follow its size.

use std::cell::RefCell;
use std::io::{self, Write};

use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::{ExportJob, Output, markers_left_out};
use crate::art::{Art, Cutout, Overlay, Painter, Palette, Picture, is_ragged};
use crate::base::text::grouped;
use crate::base::{Problem, Progress, Report};
use crate::grid::{Point, Topology};
use crate::world::Map;

/// The most pixels along a tile's side.
pub const LARGEST_TILE: usize = 1024;

/// The most pixels along a picture's side. Programs built on libpng read no more.
const LONGEST_SIDE: usize = 1_000_000;
const MOST_PIXELS: u64 = 4_000_000_000;

/// The tile sizes to suggest, and the side that the picture should keep within.
const ROUND_TILE_SIZES: [usize; 9] = [64, 48, 32, 24, 16, 12, 8, 4, 2];
const HANDY_SIDE: f64 = 8192.0;

/// The most pixels painted at a time, unless one line has more.
const BAND_PIXELS: usize = 1 << 20;

/// A picture of more pixels, with tiles no larger, is reduced to a palette: that makes it thrice as quick to pack.
const MOST_EXACT_PIXELS: usize = 1 << 23;
const LARGEST_INDEXED_TILE: usize = 16;

const CHUNK_BYTES: usize = 1 << 16;

/// A picture that will not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPicture {
    #[error("the tile size is {0}; the limit is 1 to {LARGEST_TILE} pixels")]
    TileSize(usize),
    #[error(
        "a picture of {} × {} pixels is past the limit of {} a side and {} in all; \
         the largest tile size for this map is {largest_tile}",
        grouped(width),
        grouped(height),
        grouped(LONGEST_SIDE),
        grouped(MOST_PIXELS)
    )]
    TooLarge { width: usize, height: usize, largest_tile: usize },
}

/// The width and height of a map at one pixel a tile.
pub(super) fn extent(topology: Topology) -> Point {
    let [min, max] = topology.bounds();
    max - min
}

/// The tile size that suits a map.
pub fn suitable_tile_size(topology: Topology) -> usize {
    let Point { x, y } = extent(topology);
    let is_handy = |&tile_size: &usize| x.max(y) * tile_size as f64 <= HANDY_SIDE;
    ROUND_TILE_SIZES.into_iter().find(is_handy).unwrap_or(1)
}

/// The largest tile size that keeps the picture of a map within the limits.
pub fn largest_tile_size(topology: Topology) -> usize {
    let Point { x, y } = extent(topology);
    let (by_side, by_area) = (LONGEST_SIDE as f64 / x.max(y), (MOST_PIXELS as f64 / (x * y)).sqrt());
    LARGEST_TILE.min(by_side.min(by_area) as usize)
}

/// Refuses a tile size that nothing is drawn at.
pub fn check_tile_size(tile_size: usize) -> Result<(), BadPicture> {
    if (1..=LARGEST_TILE).contains(&tile_size) { Ok(()) } else { Err(BadPicture::TileSize(tile_size)) }
}

/// The pixels of the picture of a whole map.
pub fn whole(topology: Topology, tile_size: usize) -> Result<Cutout, BadPicture> {
    check_tile_size(tile_size)?;
    let (cutout, largest_tile) = (Cutout::whole(topology, tile_size as f64), largest_tile_size(topology));
    if tile_size > largest_tile {
        Err(BadPicture::TooLarge { width: cutout.width, height: cutout.height, largest_tile })
    } else {
        Ok(cutout)
    }
}

/// The entry of the table of formats.
pub fn export(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    let ExportJob { map, art, options, progress, .. } = job;
    let tile_size = options.tile_size.unwrap_or_else(|| suitable_tile_size(map.topology()));
    whole(map.topology(), tile_size).map_err(Problem::error)?;
    let overlay = Overlay::through(options.lens, options.radius, map, progress).map_err(Problem::error)?;
    Ok(Output::new(move |out| write(map, art, &overlay, tile_size, out, progress))
        .leaving_out(markers_left_out(map, "a plain picture")))
}

/// Writes `map` with `tile_size` pixels a tile and no margin.
pub fn write(
    map: &Map,
    art: &Art,
    overlay: &Overlay,
    tile_size: usize,
    out: &mut dyn Write,
    progress: &Progress,
) -> io::Result<()> {
    let whole @ Cutout { scale, width, height, .. } =
        whole(map.topology(), tile_size).map_err(io::Error::other)?;
    let mut painter = Painter::new(art, map, overlay);
    if tile_size == 1 {
        // Such a picture can be read back as a map, by its colours.
        painter = painter.without_shading();
    }
    let is_indexed =
        width * height > MOST_EXACT_PIXELS && tile_size <= LARGEST_INDEXED_TILE && overlay.is_empty();
    let samples = match is_ragged(map.topology()) {
        _ if is_indexed => Samples::Indexed(painter.palette(scale).into()),
        true => Samples::Translucent,
        false => Samples::Opaque,
    };
    let most_lines = (BAND_PIXELS / width).max(1);
    let band = if most_lines < tile_size { most_lines } else { most_lines - most_lines % tile_size };
    let bands = (0..height).step_by(band).map(|top| {
        progress.report(top, height).map_err(io::Error::other)?;
        Ok(painter.paint(whole.band(top..height.min(top + band))))
    });
    encode(width, height, &samples, bands, out)
}

/// How pixels are stored.
pub(super) enum Samples {
    Indexed(RefCell<Palette>),
    Opaque,
    Translucent,
}

/// Writes a picture that comes in `bands`, from the top down.
pub(super) fn encode(
    width: usize,
    height: usize,
    samples: &Samples,
    bands: impl Iterator<Item = io::Result<Picture>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    samples.describe(&mut encoder);
    // Tiles repeat byte for byte, which a filter would only hide from the compressor.
    encoder.set_filter(Filter::NoFilter);
    let mut file = encoder.write_header()?;
    let mut stream = file.stream_writer_with_size(CHUNK_BYTES)?;
    let mut bytes = Vec::new();
    for band in bands {
        for line in band?.pixels.chunks(width) {
            samples.pack(line, &mut bytes);
            stream.write_all(&bytes)?;
        }
    }
    stream.finish()?;
    Ok(file.finish()?)
}

impl Samples {
    fn describe(&self, encoder: &mut Encoder<'_, impl Write>) {
        // Indexed pictures are small at the quickest level. Higher levels cost more than all the painting.
        let level = if matches!(self, Self::Indexed(_)) { 1 } else { 2 };
        encoder.set_deflate_compression(DeflateCompression::Level(level));
        match self {
            Self::Indexed(palette) => {
                encoder.set_color(ColorType::Indexed);
                let colours = palette.borrow().colours();
                encoder.set_palette(Vec::from_iter(colours.iter().flat_map(|&[colour @ .., _]| colour)));
                if colours[0][3] == 0 {
                    encoder.set_trns(&[0][..]);
                }
            }
            Self::Opaque => encoder.set_color(ColorType::Rgb),
            Self::Translucent => encoder.set_color(ColorType::Rgba),
        }
    }

    /// Replaces `bytes` with the samples of `pixels`.
    fn pack(&self, pixels: &[[u8; 4]], bytes: &mut Vec<u8>) {
        bytes.clear();
        match self {
            Self::Indexed(palette) => {
                let mut palette = palette.borrow_mut();
                bytes.extend(pixels.iter().map(|&pixel| palette.place_of(pixel)));
            }
            Self::Opaque => bytes.extend(pixels.iter().flat_map(|&[colour @ .., _]| colour)),
            Self::Translucent => {
                bytes.extend_from_slice(pixels.as_flattened());
                for [colour @ .., alpha] in
                    bytes.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < 255)
                {
                    *colour =
                        colour.map(|channel| (u32::from(channel) * 255 / u32::from((*alpha).max(1))) as u8);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Lens;
    use crate::base::Config;
    use crate::grid::{Shape, Size, Tiling, Wrap};
    use crate::world::fixtures::{classic, noise};

    fn squares(rows: usize, columns: usize) -> Topology {
        Topology::new(Size::new(rows, columns), Tiling::default())
    }

    fn decoded(bytes: Vec<u8>) -> Picture {
        let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut picture = Picture::clear(reader.info().width as usize, reader.info().height as usize);
        reader.next_frame(picture.pixels.as_flattened_mut()).unwrap();
        picture
    }

    #[test]
    fn the_file_holds_exactly_what_the_window_paints() {
        let map = noise(&classic(), Size::new(29, 5), 1);
        let (art, progress) = (Art::new(&Config::default(), map.rules()).0, Progress::default());
        for lens in [None, Some(Lens::Sites)] {
            let overlay = Overlay::through(lens, 1, &map, &progress).unwrap();
            for tile_size in [2, 5, 7, 20] {
                let mut bytes = Vec::new();
                write(&map, &art, &overlay, tile_size, &mut bytes, &progress).unwrap();
                let (width, height) = (5 * tile_size, 29 * tile_size);
                let cutout = Cutout { scale: tile_size as f64, left: 0, top: 0, width, height };
                assert!(decoded(bytes) == art.paint(&map, &overlay, cutout), "at {tile_size}");
            }
        }
    }

    #[test]
    fn hexagons_keep_their_proportions_and_are_clear_beyond_their_rim() {
        let map =
            noise(&classic(), Size::new(10, 10), 1).with_tiling(Tiling::new(Shape::HexRows, Wrap::default()));
        let (art, mut bytes) = (Art::new(&Config::default(), map.rules()).0, Vec::new());
        write(&map, &art, &Overlay::default(), 20, &mut bytes, &Progress::default()).unwrap();
        let Picture { width, height, pixels } = decoded(bytes);
        assert_eq!((width, height), (210, 179));
        assert_eq!([0, 11 * width + 205, 11 * width + 195].map(|at| pixels[at][3]), [0, 0, 255]);
    }

    #[test]
    fn pictures_are_refused_just_past_each_limit() {
        for (map, largest) in [(squares(3, 4), 1024), (squares(1, 30_000), 33), (squares(8192, 8192), 7)] {
            assert!(whole(map, largest).is_ok() && whole(map, largest + 1).is_err(), "{map:?}");
        }
        assert_eq!(whole(squares(3, 4), 0), Err(BadPicture::TileSize(0)));
    }

    #[test]
    fn larger_maps_get_smaller_tiles() {
        let sizes = [(10, 5), (200, 400), (2000, 2000), (1, 30_000)];
        assert_eq!(sizes.map(|(rows, columns)| suitable_tile_size(squares(rows, columns))), [64, 16, 4, 1]);
    }
}

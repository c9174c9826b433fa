//! Reading a picture as the colours of terrains.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sampling::Sampling;
use super::{Bitmap, PictureOptions};
use crate::art::Art;
use crate::base::{Cancelled, Progress};
use crate::grid::Position;
use crate::world::{Map, Rules, TerrainId, Tile};

/// A pixel with no channel below this is blank paper.
const WHITE_FROM: u8 = 225;

/// A colour with this much chroma is halfway from grey to its pure hue.
const HALF_HUE: f32 = 0.1;

/// The most colours whose terrains are kept for their next use.
const MOST_REMEMBERED: usize = 1 << 16;

/// Gives each tile the terrain that most of its samples are nearest to. A mean would invent terrain along coasts.
pub fn read(
    bitmap: &Bitmap,
    options: &PictureOptions,
    rules: &Arc<Rules>,
    art: &Art,
    sea: Option<TerrainId>,
    progress: &Progress,
) -> Result<Map, Cancelled> {
    let shades = Vec::from_iter(rules.terrain_ids().map(|id| (id, shade(art.terrain_colour(id)))));
    let terrain_of = |pixel: [u8; 4]| {
        let [red, green, blue, _] = pixel;
        let is_blank = is_clear(pixel) || options.white_is_sea && is_white(pixel);
        sea.filter(|_| is_blank).unwrap_or_else(|| nearest(&shades, shade([red, green, blue])))
    };
    let (size, sampling) = (options.size, Sampling::new(bitmap.size(), options.size));
    let (mut rows, mut remembered, mut votes) = (Vec::new(), FxHashMap::default(), Vec::new());
    for row in 0..size.rows {
        progress.report(row, size.rows)?;
        if remembered.len() > MOST_REMEMBERED {
            remembered.clear();
        }
        let tiles = (0..size.columns).map(|column| {
            votes.clear();
            for point in sampling.points(Position::new(row, column)) {
                let pixel = bitmap.pixel_at(point);
                votes.push(*remembered.entry(pixel).or_insert_with(|| terrain_of(pixel)));
            }
            votes.sort_unstable();
            let winners = votes.chunk_by(PartialEq::eq).max_by_key(|alike| alike.len());
            Tile::new(winners.map_or_else(TerrainId::default, |winners| winners[0]))
        });
        rows.push(tiles.collect());
    }
    Ok(Map::from_rows(Arc::clone(rules), rows))
}

/// Whether `pixel` is more clear than not.
pub fn is_clear([.., alpha]: [u8; 4]) -> bool {
    alpha < 128
}

/// Whether `pixel` is blank paper.
pub fn is_white([red, green, blue, _]: [u8; 4]) -> bool {
    red.min(green).min(blue) >= WHITE_FROM
}

/// Brightness and hue. Vividness counts for little, so that a paint program's pure green is near a soft one.
fn shade(colour: [u8; 3]) -> [f32; 3] {
    let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
    let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    let (blueness, redness) = (blue - brightness, red - brightness);
    let chroma = (blueness * blueness + redness * redness).sqrt() + HALF_HUE;
    [brightness, blueness / chroma, redness / chroma]
}

fn nearest(shades: &[(TerrainId, [f32; 3])], shade: [f32; 3]) -> TerrainId {
    let distance = |other: [f32; 3]| shade.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
    let nearest = shades.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    nearest.map_or_else(TerrainId::default, |&(id, _)| id)
}

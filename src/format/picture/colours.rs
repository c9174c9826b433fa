//! Reading a picture as the colours of terrains.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lighting::Lighting;
use super::{Bitmap, PictureOptions};
use crate::art::Art;
use crate::base::{Cancelled, Progress};
use crate::world::{Map, Rules, TerrainId, Tile};

/// A pixel with no channel below this is blank paper.
const WHITE_FROM: u8 = 225;

/// The saturation at which a red, a green and a blue are halfway from grey to their pure hue. Pale green is still
/// a plant, but pale blue is ice.
const HALF_HUE: [f32; 3] = [0.13, 0.08, 0.17];

/// Below this brightness colours are all much the same dark, as the deep sea and forests are in a photo.
const DARK: f32 = 0.35;

/// The most colours whose terrains are kept for their next use.
const MOST_REMEMBERED: usize = 1 << 16;

/// Makes each tile land or water as most of it is, and gives it the commonest such terrain among its samples.
/// A mean would invent terrain along coasts.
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
    let lighting = options.white_is_sea.then(|| Lighting::of(bitmap)).flatten();
    let mut remembered = FxHashMap::default();
    let vote = |point| {
        if remembered.len() > MOST_REMEMBERED {
            remembered.clear();
        }
        let pixel = Lighting::evened(lighting.as_ref(), bitmap, point);
        *remembered.entry(pixel).or_insert_with(|| terrain_of(pixel))
    };
    let winner = |votes: &mut [TerrainId]| {
        let is_water = |id: TerrainId| rules.terrain(id).is_water();
        let is_wet = 2 * votes.iter().filter(|&&id| is_water(id)).count() >= votes.len();
        votes.sort_unstable();
        let alike = votes.chunk_by(PartialEq::eq).filter(|alike| is_water(alike[0]) == is_wet);
        alike.max_by_key(|alike| alike.len()).map_or_else(TerrainId::default, |winners| winners[0])
    };
    let terrains = options.sampling(bitmap).decide(vote, winner, progress)?;
    Ok(Map::from_fn(Arc::clone(rules), options.size, |at| Tile::new(terrains[at])))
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
    // The muted bluish green of an atlas is forest, while a light or vivid one is shallow sea.
    let is_forest = green > blue && green < 0.85 && red > 0.6 * green;
    let blue = if is_forest { blue.min(red) } else { blue };
    let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    let (blueness, redness) = (blue - brightness, red - brightness);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    // Against its own brightness, dark green has much colour and bluish white has little.
    let saturation = (most - least) / (most + 0.03);
    let half = HALF_HUE[if green == most {
        1
    } else if blue == most {
        2
    } else {
        0
    }];
    let hue = saturation * saturation / (saturation * saturation + half * half);
    let scale = hue / ((blueness * blueness + redness * redness).sqrt() + f32::EPSILON);
    [1.3 * (brightness + 0.8 * (DARK - brightness).max(0.0)), blueness * scale, redness * scale]
}

fn nearest(shades: &[(TerrainId, [f32; 3])], shade: [f32; 3]) -> TerrainId {
    let distance = |other: [f32; 3]| shade.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
    let nearest = shades.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    nearest.map_or_else(TerrainId::default, |&(id, _)| id)
}

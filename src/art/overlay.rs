use std::sync::Arc;

use super::HeatScale;
use super::colour::{self, Pixel};
use crate::analysis::{Heat, Lens, Matches};
use crate::base::{Cancelled, Progress};
use crate::grid::Position;
use crate::world::Map;

/// The colour laid over a tile that does not match.
const VEIL: Pixel = colour::translucent([18, 22, 32], 178);

/// The same under a lens. Its scales end in dark colours, which a dark veil would swallow.
const VEIL_ON_HEAT: Pixel = colour::translucent([112, 114, 120], 215);

/// How much of a tile's sprites its heat hides. More of them would falsify its colour.
const HEAT_ALPHA: u8 = 236;

/// The answers to show on a map. They are for its size and rules, and may be a moment older than its tiles.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// Colours each tile by its value.
    pub heat: Option<Arc<Heat>>,
    /// Dims the other tiles.
    pub matches: Option<Arc<Matches>>,
}

impl Overlay {
    /// The heat of `map` under `lens`, if there is one. `radius` is that of a site.
    pub fn through(
        lens: Option<Lens>,
        radius: usize,
        map: &Map,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let heat = lens.map(|lens| Heat::measure(map, lens, radius, progress)).transpose()?;
        Ok(Self { heat: heat.map(Arc::new), matches: None })
    }

    /// The premultiplied colour to lay over the sprites of the tile at `position`.
    pub fn tint(&self, map: &Map, position: Position) -> Option<[u8; 4]> {
        let heat = self.heat.as_ref().zip(map.tile(position)).map(|(heat, tile)| {
            let (least, most) = heat.range();
            colour::translucent(HeatScale::new(least, most).colour(heat.value(position, tile)), HEAT_ALPHA)
        });
        if self.dims(position) { Some(colour::over(self.veil(), heat.unwrap_or_default())) } else { heat }
    }

    #[inline]
    pub(super) fn veil(&self) -> Pixel {
        if self.heat.is_some() { VEIL_ON_HEAT } else { VEIL }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.heat.is_none() && self.matches.is_none()
    }

    #[inline]
    pub(super) fn dims(&self, position: Position) -> bool {
        self.matches.as_ref().is_some_and(|matches| !matches.contains(position))
    }
}

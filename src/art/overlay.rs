use std::sync::Arc;

use super::HeatScale;
use super::colour::{self, Pixel};
use crate::analysis::{Heat, Lens, Matches};
use crate::base::{Cancelled, Progress};
use crate::grid::Position;
use crate::world::{Map, ResourceId};

/// The colour laid over a tile that does not match.
const VEIL: Pixel = colour::translucent([18, 22, 32], 160);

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
    /// Bit `n` is set if resource `n` is left out.
    pub hidden: u32,
    /// The resource that stands out from all else.
    pub spotlight: Option<ResourceId>,
    /// Whether lines part the tiles, where those are large enough.
    pub grid: bool,
}

/// Overlays are equal if they hold the very same answers, which takes constant time to tell.
impl PartialEq for Overlay {
    fn eq(&self, other: &Self) -> bool {
        fn address<T>(shared: &Option<Arc<T>>) -> Option<*const T> {
            shared.as_ref().map(Arc::as_ptr)
        }
        address(&self.heat) == address(&other.heat)
            && address(&self.matches) == address(&other.matches)
            && (self.hidden, self.spotlight, self.grid) == (other.hidden, other.spotlight, other.grid)
    }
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
        Ok(Self { heat: heat.map(Arc::new), ..Self::default() })
    }

    /// The premultiplied colour to lay over the sprites of the tile at `position`.
    pub(super) fn tint(&self, map: &Map, position: Position) -> Option<[u8; 4]> {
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

    /// Whether no lens or search changes the colours.
    pub fn is_empty(&self) -> bool {
        self.heat.is_none() && self.matches.is_none()
    }

    #[inline]
    pub(super) fn dims(&self, position: Position) -> bool {
        self.matches.as_ref().is_some_and(|matches| !matches.contains(position))
    }
}

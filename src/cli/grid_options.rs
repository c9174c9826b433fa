//! The options that choose the grid of a new map.

use crate::grid::{Shape, Tiling, Wrap};

/// `--grid` and `--wrap`.
#[derive(Debug, clap::Args)]
pub struct GridOptions {
    /// The shape of the tiles
    #[arg(long, value_enum, value_name = "SHAPE", default_value_t)]
    grid: Shape,

    /// Which edges meet, so that land runs over them
    #[arg(long, value_enum, default_value_t)]
    wrap: Wrap,
}

impl GridOptions {
    /// How the new map's tiles lie.
    pub fn tiling(&self) -> Tiling {
        Tiling::new(self.grid, self.wrap)
    }
}

use super::{Edit, Properties, Selection, changed_tiles};
use crate::base::{Config, Problem, Progress, Report};
use crate::generator::{self, Dressing, Layers};
use crate::grid::{Shape, Wrap};
use crate::world::Map;

/// A run of the generator over a drawn map: all that decides the outcome, beside the map.
#[derive(Clone, PartialEq)]
pub struct Dress {
    pub layers: Layers,
    pub seed: u64,
    pub selection: Option<Selection>,
    /// The grid and wrapping that the map gets first, unless it keeps its own.
    pub grid: Option<(Shape, Wrap)>,
    pub config: Config,
}

impl Dress {
    /// The edit that puts `map` on the new grid, if it is not on that already.
    pub fn regridding(&self, map: &Map) -> Option<Edit> {
        self.new_properties(map).map(Edit::Properties)
    }

    fn new_properties(&self, map: &Map) -> Option<Properties> {
        let (Properties { about, shape, wrap }, new) = (Properties::of(map), self.grid?);
        (new != (shape, wrap)).then_some(Properties { about, shape: new.0, wrap: new.1 })
    }

    /// `map` dressed, and how many of its tiles that changes.
    pub fn applied_to(&self, map: &Map, progress: &Progress) -> Result<(Map, usize), Report> {
        let regridded = self.new_properties(map).map(|new| new.applied_to(map, progress)).transpose()?;
        let map = regridded.as_ref().unwrap_or(map);
        if let Some(refusal) = self.selection.as_ref().and_then(|selection| selection.misfit(map.size())) {
            return Err(Problem::error(refusal).into());
        }
        let dressing = Dressing {
            within: self.selection.as_ref().map(Selection::mask),
            ..Dressing::new(self.layers, self.seed)
        };
        let dressed = generator::dress(map, dressing, &self.config, progress)?;
        let changed = changed_tiles(map, &dressed).count();
        Ok((dressed, changed))
    }
}

use super::redrawing::Redrawing;
use crate::base::{Problem, Progress, Report};
use crate::grid::{Shape, Size, Tiling, Wrap};
use crate::world::{About, Map, Markers};

/// What a map is, beside its tiles, starts and labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Properties {
    pub about: About,
    pub shape: Shape,
    pub wrap: Wrap,
}

impl Properties {
    /// Those that `map` has.
    pub fn of(map: &Map) -> Self {
        let Tiling { shape, wrap, .. } = map.markers().tiling;
        Self { about: map.markers().about.clone(), shape, wrap }
    }

    /// The size that `map` has with them, or why it cannot have them.
    pub fn size_of(&self, map: &Map) -> Result<Size, Problem> {
        match self.redrawing(map)? {
            Some(redrawing) => Ok(redrawing.size()),
            None if self.wrap == map.markers().tiling.wrap => Ok(map.size()),
            None => Tiling::new(self.shape, self.wrap)
                .check(map.size())
                .map(|_| map.size())
                .map_err(Problem::error),
        }
    }

    /// How `map` is redrawn, if its tiles have another shape.
    pub(super) fn redrawing(&self, map: &Map) -> Result<Option<Redrawing>, Problem> {
        let redrawing = || Redrawing::new(map.topology(), Tiling::new(self.shape, self.wrap));
        (self.shape != map.markers().tiling.shape).then(redrawing).transpose()
    }

    pub(super) fn applied_to(&self, map: &Map, progress: &Progress) -> Result<Map, Report> {
        self.size_of(map)?;
        let map = match self.redrawing(map)? {
            Some(redrawing) => redrawing.applied_to(map, progress)?,
            None => map.clone(),
        };
        let tiling = Tiling { wrap: self.wrap, ..map.markers().tiling };
        let markers = Markers { about: self.about.clone(), tiling, ..Markers::clone(map.markers()) };
        Ok(map.with_markers(markers))
    }
}

use std::sync::Arc;

use crate::analysis::starts::{Standings, Territory, Walk};
use crate::base::{Cancelled, Progress};
use crate::model::analysis::Request;
use crate::world::{Map, Markers, Snapshot};

/// What does each start have?
#[derive(Clone, PartialEq)]
pub struct MeasureRequest {
    map: Snapshot,
    markers: Arc<Markers>,
}

impl MeasureRequest {
    /// The request for `map` as it is now.
    pub fn of(map: &Map) -> Self {
        Self { map: map.snapshot(), markers: Arc::clone(map.markers()) }
    }
}

/// The figures and territories of a map's starts.
pub struct Measured {
    pub standings: Standings,
    pub territory: Territory,
    pub warnings: Vec<String>,
}

impl Request for MeasureRequest {
    type Answer = Measured;

    fn answer(&self, progress: &Progress) -> Result<Measured, Cancelled> {
        let mut walk = Walk::new(&self.map);
        walk.spread(&self.markers.start_positions(), u32::MAX);
        progress.report(1, 2)?;
        let standings = Standings::after(&walk, &self.map);
        let (territory, warnings) =
            (Territory::after(&walk, self.map.size()), standings.warnings(&self.markers));
        Ok(Measured { standings, territory, warnings })
    }
}

//! Where the user was, remembered between runs. It holds paths, so it stays in the user's own data folder.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Origin;
use super::samples::Sample;
use crate::base::stored_path::StoredPath;

/// How many maps' traced pictures are remembered.
const MOST_TRACINGS: usize = 200;

/// The window, its tabs, and what lay beside the maps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Workspace {
    pub window: Option<WindowSize>,
    pub tabs: Vec<LastTab>,
    /// The newest first.
    tracings: Vec<Tracing>,
    pub export_folder: Option<StoredPath>,
}

/// The size of the window.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    /// In the system's points, while it is not maximised.
    pub size: [f32; 2],
    pub is_maximised: bool,
}

/// A tab that can be opened again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastTab {
    map: Stored,
    /// There is none while the map is fitted.
    pub viewpoint: Option<Viewpoint>,
    pub is_front: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stored {
    File(StoredPath),
    Sample(String),
}

/// A point of the map at the middle of the canvas, and how large tiles are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewpoint {
    /// In tiles from the left and from the top.
    pub centre: [f64; 2],
    /// Points along a tile's side.
    pub zoom: f64,
}

/// How a traced picture lies on its map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PicturePlacing {
    /// In percent.
    pub strength: f32,
    /// Whether it covers the map exactly, or else keeps its shape.
    pub is_stretched: bool,
    /// In percent of the size that fits the map.
    pub scale: f32,
    /// In tiles to the right of the map's middle, and below it.
    pub shift: [f32; 2],
}

impl Default for PicturePlacing {
    fn default() -> Self {
        Self { strength: 40.0, is_stretched: false, scale: 100.0, shift: [0.0; 2] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Tracing {
    map: StoredPath,
    picture: StoredPath,
    placing: PicturePlacing,
}

impl LastTab {
    /// The tab of the map from `origin`, unless that was never saved.
    pub fn new(origin: &Origin, viewpoint: Option<Viewpoint>, is_front: bool) -> Option<Self> {
        let map = match origin {
            Origin::File(path) => Stored::File(StoredPath(path.clone())),
            Origin::Sample(sample) => Stored::Sample(sample.title().to_owned()),
            Origin::Unsaved(_) => return None,
        };
        Some(Self { map, viewpoint, is_front })
    }

    /// Where its map is, unless that is a sample that is no longer shipped.
    pub fn origin(&self) -> Option<Origin> {
        match &self.map {
            Stored::File(StoredPath(path)) => Some(Origin::File(path.clone())),
            Stored::Sample(title) => Sample::all().find(|sample| sample.title() == title).map(Origin::Sample),
        }
    }
}

impl Viewpoint {
    /// Whether a camera can take it, which a stored one that was edited may not allow.
    pub fn is_sound(&self) -> bool {
        self.centre.iter().all(|coordinate| coordinate.is_finite())
            && self.zoom.is_normal()
            && self.zoom > 0.0
    }
}

impl Workspace {
    /// The picture last traced on the map at this path, and how it lay.
    pub fn tracing_of(&self, map: &Path) -> Option<(&Path, PicturePlacing)> {
        let tracing = self.tracings.iter().find(|tracing| tracing.map.0 == map)?;
        Some((&tracing.picture.0, tracing.placing))
    }

    /// Remembers the picture traced on `map`, or that there is none.
    pub fn set_tracing(&mut self, map: &Path, traced: Option<(&Path, PicturePlacing)>) {
        if self.tracing_of(map) == traced {
            return;
        }
        self.tracings.retain(|tracing| tracing.map.0 != map);
        if let Some((picture, placing)) = traced {
            let [map, picture] = [map, picture].map(|path| StoredPath(path.to_owned()));
            self.tracings.insert(0, Tracing { map, picture, placing });
            self.tracings.truncate(MOST_TRACINGS);
        }
    }
}

use std::path::PathBuf;

use super::samples::Sample;
use super::{Origin, Stamp};
use crate::grid::Size;
use crate::world::Map;

/// The maps on offer in the side list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub groups: Vec<MapGroup>,
    /// Where the Desktop's folder of maps was looked for, if it was not found.
    pub missing_desktop: Vec<PathBuf>,
}

impl Library {
    /// Every line of the list, to change.
    pub fn maps_mut(&mut self) -> impl Iterator<Item = &mut ListedMap> {
        self.groups.iter_mut().flat_map(|group| &mut group.maps)
    }

    /// Whether every map has been tried.
    pub fn is_tried(&self) -> bool {
        self.groups.iter().flat_map(|group| &group.maps).all(|listed| listed.trial.is_some())
    }

    /// The line of the list that stands for `sample`: a file that holds the same, or the sample itself.
    pub fn origin_of(&self, sample: Sample) -> Origin {
        let mut maps = self.groups.iter().flat_map(|group| &group.maps);
        maps.find(|listed| listed.copy_of == Some(sample))
            .map_or(Origin::Sample(sample), |file| file.origin.clone())
    }
}

/// The maps of one folder, or the samples.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapGroup {
    pub name: &'static str,
    /// The folder, or what else the maps have in common.
    pub description: String,
    pub maps: Vec<ListedMap>,
}

/// One map in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMap {
    pub origin: Origin,
    pub title: String,
    /// What its header says, if it has one.
    pub size: Option<Size>,
    /// The sample that this file is, by name and content.
    pub copy_of: Option<Sample>,
    /// The state of its file when it was listed.
    pub stamp: Option<Stamp>,
    /// Whether it has been tried and, if it would not open, its first error.
    pub trial: Option<Result<(), String>>,
}

/// One map on the first screen.
pub struct MapCard {
    pub origin: Origin,
    pub size: Size,
    /// Its tiles, unless it is faulty or too large to read just for a picture.
    pub map: Option<Map>,
}

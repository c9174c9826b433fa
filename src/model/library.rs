use std::path::PathBuf;

use super::Origin;
use super::samples::Sample;
use crate::grid::Size;

/// The maps on offer in the side list.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub groups: Vec<MapGroup>,
    /// Where the Desktop's folder of maps was looked for, if it was not found.
    pub missing_desktop: Vec<PathBuf>,
}

impl Library {
    /// The line of the list that stands for `sample`: a file that holds the same, or the sample itself.
    pub fn origin_of(&self, sample: Sample) -> Origin {
        let mut maps = self.groups.iter().flat_map(|group| &group.maps);
        maps.find(|listed| listed.copy_of == Some(sample))
            .map_or(Origin::Sample(sample), |file| file.origin.clone())
    }
}

/// The maps of one folder, or the samples.
#[derive(Debug, PartialEq, Eq)]
pub struct MapGroup {
    pub name: &'static str,
    /// The folder, or what else the maps have in common.
    pub description: String,
    pub maps: Vec<ListedMap>,
}

/// One map in the list.
#[derive(Debug, PartialEq, Eq)]
pub struct ListedMap {
    pub origin: Origin,
    pub title: String,
    /// What its header says, if it has one.
    pub size: Option<Size>,
    /// The sample that this file is, by name and content.
    pub copy_of: Option<Sample>,
}

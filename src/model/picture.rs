//! Pictures to make a map of, or to trace.

use std::path::PathBuf;
use std::sync::Arc;

use super::{MapId, Origin, PicturePlacing};
use crate::art::Picture;
use crate::format::picture::{Bitmap, PictureOptions};
use crate::world::Rules;

/// The longest side of a texture that every graphics card takes.
const LONGEST_SHOWN: usize = 2048;

/// A picture that has been read. Cloning is cheap.
#[derive(Clone)]
pub struct LoadedPicture {
    pub path: PathBuf,
    /// The name of its file, without the extension.
    pub title: String,
    pub bitmap: Arc<Bitmap>,
    /// The same, small enough for the screen.
    pub shown: Arc<Picture>,
    /// How it lies on the map, while it is traced.
    pub placing: PicturePlacing,
}

impl LoadedPicture {
    /// Gets `bitmap` ready to be shown, which is slow.
    pub fn new(path: PathBuf, bitmap: Bitmap) -> Self {
        let (title, placing) = (Origin::File(path.clone()).title(), PicturePlacing::default());
        Self {
            path,
            title,
            placing,
            shown: Arc::new(bitmap.shrunk_to(LONGEST_SHOWN)),
            bitmap: Arc::new(bitmap),
        }
    }
}

/// What a picture is read for.
#[derive(Clone, Copy)]
pub enum PictureUse {
    Import,
    Trace(MapId),
}

/// Reading a picture, and what follows.
pub enum PictureCommand {
    /// Asks which picture to read.
    Choose(PictureUse),
    Read(PathBuf, PictureUse),
    /// Opens the dialog that makes a map of this picture, or closes it.
    Offer(Option<LoadedPicture>),
    /// Makes a map of the picture on offer, and shows it.
    Import(PictureOptions, Arc<Rules>),
    /// Shows a map of open sea for tracing the picture on offer.
    TraceOnNewMap(PictureOptions, Arc<Rules>),
    /// Lays a picture under a map, or takes it away.
    Trace(MapId, Option<LoadedPicture>),
    /// Moves the picture under a map.
    Place(MapId, PicturePlacing),
}

use crate::editor::Clip;
use crate::grid::Transform;

/// Tiles that follow the pointer, and are put down at each press.
pub struct Pasting {
    pub clip: Clip,
    /// The same without its water, if it has land.
    land: Option<Clip>,
}

impl Pasting {
    /// Starts to paste `clip`.
    pub fn new(clip: Clip) -> Self {
        Self { land: clip.land(), clip }
    }

    /// Flips or turns the tiles.
    pub fn transform(&mut self, transform: Transform) {
        *self = Self::new(self.clip.transformed(transform));
    }

    /// What a press puts down, if anything.
    pub fn tiles(&self, only_land: bool) -> Option<&Clip> {
        if only_land { self.land.as_ref() } else { Some(&self.clip) }
    }
}

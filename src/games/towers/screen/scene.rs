//! What the parts of the screen share for one frame.

use super::pictures::Pictures;
use super::selection::Selection;
use crate::games::towers::rules::{Action, Game};

/// What each part of the screen works with for one frame.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub pictures: Pictures<'a>,
    pub selection: &'a mut Selection,
    pub actions: Vec<Action>,
}

use serde::{Deserialize, Serialize};

use super::colour_code::ColourCode;
use super::shape::Shape;

/// The look of one code.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<ColourCode>,
    pub pictures: Vec<String>,
    /// The colour that the pictures go with as they are. They are recoloured to go with `colour`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn_for: Option<ColourCode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joins: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hollow: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<bool>,
}

impl Entry {
    /// The greatest `height`.
    pub const HIGHEST: u8 = 4;

    /// This look with the pictures of `other`, and what belongs to those.
    pub fn with_pictures_of(self, other: &Self) -> Self {
        Self {
            pictures: other.pictures.clone(),
            drawn_for: other.drawn_for,
            joins: other.joins,
            height: other.height.or(self.height),
            line: self.line.map(|_| false),
            ..self
        }
    }

    /// This entry in place of `shipped`. It keeps what it does not mention, but for the colour and pictures.
    pub(super) fn replacing(self, shipped: &Self) -> Self {
        Self {
            height: self.height.or(shipped.height),
            // Other pictures were drawn for one tile, and may not bear overlapping.
            joins: self.joins.or(shipped.joins.filter(|_| self.pictures == shipped.pictures)),
            depth: self.depth.or(shipped.depth),
            shape: self.shape.or(shipped.shape),
            hollow: self.hollow.or(shipped.hollow),
            line: self.line.or(shipped.line),
            ..self
        }
    }
}

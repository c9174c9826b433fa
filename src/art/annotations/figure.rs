use emath::{Pos2, Rect, Vec2};

use super::LetterStyle;
use crate::art::colour::Pixel;

/// A shape that both the window and a picture can draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A rectangle whose corners are rounded by `radius`.
    Plate { rect: Rect, radius: f32, colour: Pixel },
    /// A line through `points` and back to the first.
    Loop { points: Vec<Pos2>, width: f32, colour: Pixel },
    /// One line of writing that fills `rect`.
    Text { rect: Rect, size: f32, text: String, style: LetterStyle },
}

/// Where a map is drawn: the canvas or a picture.
pub trait Sheet {
    /// The part of the sheet that may be drawn on.
    fn bounds(&self) -> Rect;

    /// How much room plain `text` takes.
    fn measure(&self, text: &str, size: f32) -> Vec2;

    /// How many of the sheet's units make a point. Lines and letters grow with it.
    fn unit(&self) -> f32 {
        1.0
    }

    /// `text` with its middle at `centre`.
    fn centred(&self, text: String, centre: Pos2, size: f32, style: LetterStyle) -> Figure {
        let rect = Rect::from_center_size(centre, style.room(&text, size, self.measure(&text, size)));
        Figure::Text { rect, size, text, style }
    }
}

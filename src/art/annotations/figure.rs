use emath::{Pos2, Rect, Vec2};

use crate::art::colour::{Colour, Pixel};
use crate::grid::{Area, Position, Size};

/// A shape that both the window and a picture can draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A rectangle whose corners are rounded by `radius`.
    Plate { rect: Rect, radius: f32, colour: Pixel },
    /// One line of writing that fills `rect`.
    Text { rect: Rect, size: f32, text: String, colour: Colour },
}

/// Where a map is drawn: the canvas or a picture.
pub trait Sheet {
    /// The part of the sheet that may be drawn on.
    fn bounds(&self) -> Rect;

    /// Where `area` of the map is.
    fn area_rect(&self, area: Area) -> Rect;

    /// How much room `text` takes.
    fn measure(&self, text: &str, size: f32) -> Vec2;

    /// How many of the sheet's units make a point. Lines and letters grow with it.
    fn unit(&self) -> f32 {
        1.0
    }

    /// Where the tile at `position` is.
    fn tile_rect(&self, position: Position) -> Rect {
        self.area_rect(Area::new(position, Size::new(1, 1)))
    }

    /// `text` with its middle at `centre`.
    fn centred(&self, text: String, centre: Pos2, size: f32, colour: Colour) -> Figure {
        Figure::Text { rect: Rect::from_center_size(centre, self.measure(&text, size)), size, text, colour }
    }
}

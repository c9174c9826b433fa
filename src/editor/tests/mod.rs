mod history;
mod markers;
mod saving;
mod tools;

use super::{Anchor, Brush, Document, Edit, Paint, Resize, Shape, Side};
use crate::base::Progress;
use crate::format::map4x::Source;
use crate::generator::Symmetry;
use crate::grid::{Position, Size};
use crate::world::Rules;
use crate::world::fixtures::{classic, tile};

fn open(bytes: impl AsRef<[u8]>) -> Document {
    let (reading, source) = Source::read(bytes.as_ref(), &Rules::built_in()).unwrap();
    Document::new(reading.map, Some(source))
}

fn bytes(document: &Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    document.draft().write(&mut bytes, &Progress::default()).unwrap();
    bytes
}

fn text(document: &Document) -> String {
    String::from_utf8(bytes(document)).unwrap()
}

fn paint(shape: Shape, line: &str) -> Edit {
    Edit::Paint { shape, paint: Paint::Whole(tile(&classic(), line)), symmetry: Symmetry::None }
}

fn dab(row: usize, column: usize, line: &str) -> Edit {
    let at = Position::new(row, column);
    paint(Shape::Stroke { brush: Brush::default(), from: at, to: at }, line)
}

fn resize(rows: usize, columns: usize, side: Side) -> Resize {
    let anchor = Anchor { rows: side, columns: side };
    Resize::new(Size::new(rows, columns), anchor, tile(&classic(), "ocean")).unwrap()
}

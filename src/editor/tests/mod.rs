mod grids;
mod history;
mod markers;
mod pasting;
mod random_edits;
mod saving;
mod selections;
mod tools;
mod whole_maps;

use super::{Anchor, Brush, Document, Edit, Limits, Move, Movement, Paint, Resize, Selection, Shape, Side};
use crate::base::Progress;
use crate::format::map4x::Source;
use crate::generator::Symmetry;
use crate::grid::{Cell, Mask, Position, Size, Transform};
use crate::world::fixtures::{classic, tile};
use crate::world::{Map, Rules, TerrainId, Tile};

const TRANSFORMS: [Transform; 5] = [
    Transform::LeftRight,
    Transform::TopBottom,
    Transform::HalfTurn,
    Transform::Clockwise,
    Transform::Anticlockwise,
];

/// The letters of the classic terrains, with a dot for desert.
const LETTERS: &str = ".ghmo";

fn drawn(picture: &str) -> Map {
    let rows = Vec::from_iter(picture.split(' '));
    let terrain = |at: Position| LETTERS.find(&rows[at.row][at.column..=at.column]).unwrap() as u8;
    Map::from_fn(classic(), Size::new(rows.len(), rows[0].len()), |at| Tile::new(TerrainId(terrain(at))))
}

fn after(picture: &str, edit: &Edit) -> String {
    let mut document = Document::new(drawn(picture), None);
    document.apply(edit);
    let letters = |row| document.map().row(row).iter().map(|tile| &LETTERS[tile.terrain().index()..][..1]);
    Vec::from_iter((0..document.map().rows()).map(|row| String::from_iter(letters(row)))).join(" ")
}

/// The tiles drawn as `#`.
fn select(picture: &str) -> Selection {
    let mut mask = Mask::full(drawn(&picture.replace('#', ".")).size());
    let mut signs = picture.chars().filter(|&sign| sign != ' ');
    mask.thin(|| signs.next() == Some('#'));
    Selection::new(mask).unwrap()
}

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
    let paint = Paint::Whole(tile(&classic(), line));
    Edit::Paint { shape, paint, symmetry: Symmetry::None, limits: Limits::default() }
}

fn dab(row: usize, column: usize, line: &str) -> Edit {
    let at = Cell::from(Position::new(row, column));
    paint(Shape::Stroke { brush: Brush::default(), from: at, to: at }, line)
}

fn flip(picture: &str, transform: Transform) -> Edit {
    Edit::Move(Move { selection: select(picture), movement: Movement::InPlace(transform) })
}

fn resize(rows: usize, columns: usize, side: Side) -> Resize {
    let anchor = Anchor { rows: side, columns: side };
    Resize::new(Size::new(rows, columns), anchor, tile(&classic(), "ocean")).unwrap()
}

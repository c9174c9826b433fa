//! Markers through edits.

use super::flip;
use crate::editor::{Anchor, Document, Edit, MarkerEdit, MarkerKind, Resize, Side};
use crate::grid::{Position, Size, Transform};
use crate::world::Marker;
use crate::world::fixtures::example;

#[test]
fn markers_follow_their_tiles_and_come_back_with_undo() {
    let start = |row, column| {
        Edit::Marker(MarkerEdit::Add(MarkerKind::Start, Marker::new(Position::new(row, column), "")))
    };
    let mut document = Document::new(example(), None);
    let anchor = Anchor { rows: Side::Start, columns: Side::End };
    let steps = [
        (start(0, 0), vec![(0, 0)]),
        (start(2, 3), vec![(0, 0), (2, 3)]),
        (flip("###. .... ....", Transform::LeftRight), vec![(0, 2), (2, 3)]),
        (Edit::Resize(Resize::new(Size::new(2, 6), anchor, example().row(0)[0]).unwrap()), vec![(0, 4)]),
    ];
    let mut states = vec![document.map().clone()];
    for (edit, places) in steps {
        document.apply(&edit);
        let expected = Vec::from_iter(places.into_iter().map(|(row, column)| Position::new(row, column)));
        assert_eq!(document.map().markers().start_positions(), expected);
        states.push(document.map().clone());
    }
    for state in states[..4].iter().rev() {
        document.undo();
        assert_eq!(document.map(), state);
    }
    for state in &states[1..] {
        document.redo();
        assert_eq!(document.map(), state);
    }
}

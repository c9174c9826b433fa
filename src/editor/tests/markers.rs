//! Markers through edits.

use super::select;
use crate::editor::{Anchor, Document, Edit, Flip, Resize, Side};
use crate::grid::{Position, Size};
use crate::world::fixtures::example;
use crate::world::{Marker, Markers};

#[test]
fn markers_follow_their_tiles_and_come_back_with_undo() {
    let starts = [(0, 0), (2, 3)].map(|(row, column)| Marker::new(Position::new(row, column), "")).into();
    let mut document = Document::new(example(), None);
    let anchor = Anchor { rows: Side::Start, columns: Side::End };
    let steps = [
        (
            Edit::Markers { markers: Markers { starts, ..Markers::default() }, name: "start" },
            vec![(0, 0), (2, 3)],
        ),
        (Edit::Flip { selection: select("###. .... ...."), flip: Flip::LeftRight }, vec![(0, 2), (2, 3)]),
        (Edit::Resize(Resize::new(Size::new(2, 6), anchor, example().row(0)[0]).unwrap()), vec![(0, 4)]),
    ];
    let mut states = vec![document.map().clone()];
    for (edit, places) in steps {
        document.apply(&edit);
        let expected = Vec::from_iter(places.into_iter().map(|(row, column)| Position::new(row, column)));
        assert_eq!(document.map().markers().start_positions(), expected);
        states.push(document.map().clone());
    }
    for state in states[..3].iter().rev() {
        document.undo();
        assert_eq!(document.map(), state);
    }
    for state in &states[1..] {
        document.redo();
        assert_eq!(document.map(), state);
    }
}

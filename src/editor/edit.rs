use std::sync::Arc;

use super::changes::Changes;
use super::history::Change;
use super::{Clip, Draft, Flip, Paint, Resize, Shape};
use crate::generator::Symmetry;
use crate::grid::{Area, Position};
use crate::world::{Markers, Tile};

/// Something done to a map. Its tiles and clips are those of the map's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint {
        shape: Shape,
        paint: Paint,
        symmetry: Symmetry,
    },
    Cut {
        area: Area,
        filler: Tile,
    },
    Paste {
        clip: Clip,
        centre: Position,
    },
    Flip {
        area: Area,
        flip: Flip,
    },
    Resize(Resize),
    /// Replaces the starts and labels. `name` is what follows "Undo".
    Markers {
        markers: Markers,
        name: &'static str,
    },
}

impl Edit {
    /// What follows "Undo" in a menu.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Paint { shape: Shape::Stroke { .. }, .. } => "brush stroke",
            Self::Paint { shape: Shape::Rectangle(_), .. } => "rectangle",
            Self::Paint { shape: Shape::Region(_), .. } => "fill",
            Self::Cut { .. } => "cut",
            Self::Paste { .. } => "paste",
            Self::Flip { .. } => "flip",
            Self::Resize(_) => "resize",
            Self::Markers { name, .. } => name,
        }
    }

    /// Does the edit, and gives what would take it back, unless it changed nothing.
    pub(super) fn make(&self, draft: &mut Draft) -> Option<Change> {
        let (map, mut changes) = (&mut draft.map, Changes::default());
        let markers_before = Arc::clone(map.markers());
        match self {
            Self::Paint { shape, paint, symmetry } => {
                for span in shape.spans(map, *symmetry) {
                    changes.write(map, &span, |_, tile| paint.over(tile));
                }
            }
            Self::Cut { area, filler } => {
                for span in Shape::Rectangle(*area).spans(map, Symmetry::None) {
                    changes.write(map, &span, |_, _| *filler);
                }
            }
            Self::Paste { clip, centre } => clip.paste(map, *centre, &mut changes),
            Self::Flip { area, flip } => {
                let clip = Clip::copy(map, *area)?.flipped(*flip);
                let centre = Position::new(
                    area.corner.row + clip.middle().row,
                    area.corner.column + clip.middle().column,
                );
                clip.paste(map, centre, &mut changes);
                map.set_markers(markers_before.moved(|position| Some(flip.within(*area, position))));
            }
            Self::Resize(resize) => return resize_draft(*resize, draft),
            Self::Markers { markers, .. } => map.set_markers(markers.clone()),
        }
        (!changes.is_empty() || *map.markers() != markers_before).then_some(Change::Tiles(changes))
    }
}

fn resize_draft(resize: Resize, draft: &mut Draft) -> Option<Change> {
    let old = draft.map.size();
    (resize.size() != old).then(|| {
        let map = resize.applied_to(&draft.map);
        let source =
            draft.source.as_ref().map(|source| source.moved(resize.kept(old), resize.placed(old).corner));
        let mut change = Change::Size { map, source };
        change.swap(draft);
        change
    })
}

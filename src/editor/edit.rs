use super::document::QUICK_TILES;
use super::{Clip, Flip, Paint, Resize, Shape, Span};
use crate::base::{Cancelled, Progress};
use crate::generator::Symmetry;
use crate::grid::{Area, Position};
use crate::world::{Map, Markers, Tile};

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
    pub fn name(&self) -> &'static str {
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

    /// Whether it takes less than a frame on `map`.
    pub(super) fn is_quick(&self, map: &Map) -> bool {
        match self {
            Self::Markers { .. } => true,
            // A stroke only copies the rows that it crosses, and those of up to seven twins.
            Self::Paint { shape: Shape::Stroke { brush, from, to }, .. } => {
                let length = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
                (length + brush.width).min(map.rows()) * map.columns() <= QUICK_TILES
            }
            Self::Resize(resize) => resize.size().cells().max(map.size().cells()) <= QUICK_TILES,
            _ => map.size().cells() <= QUICK_TILES,
        }
    }

    /// The map after the edit. It shares with `map` every row that stays as it is.
    pub fn applied_to(&self, map: &Map, progress: &Progress) -> Result<Map, Cancelled> {
        let rows_of = |area: Area| Shape::Rectangle(area).spans(map, Symmetry::None);
        match self {
            Self::Paint { shape, paint, symmetry } => {
                rewritten(map, &shape.spans(map, *symmetry), progress, |_, tile| paint.over(tile))
            }
            Self::Cut { area, filler } => rewritten(map, &rows_of(*area), progress, |_, _| *filler),
            Self::Paste { clip, centre } => {
                let spans = rows_of(clip.area_at(*centre, map.size()));
                rewritten(map, &spans, progress, |position, _| clip.map()[clip.source_of(*centre, position)])
            }
            Self::Flip { area, flip } => {
                let area = area.intersection(map.size().area());
                let markers = map.markers().moved(|position| Some(flip.within(area, position)));
                let tiles =
                    rewritten(map, &rows_of(area), progress, |position, _| map[flip.within(area, position)])?;
                Ok(tiles.with_markers(markers))
            }
            Self::Resize(resize) => resize.applied_to(map, progress),
            Self::Markers { markers, .. } => Ok(map.clone().with_markers(markers.clone())),
        }
    }
}

/// `map`, with each tile of `spans` replaced by what `new` makes of its position and of itself.
fn rewritten(
    map: &Map,
    spans: &[Span],
    progress: &Progress,
    new: impl Fn(Position, Tile) -> Tile,
) -> Result<Map, Cancelled> {
    let mut map = map.clone();
    for (done, &Span { row, ref columns }) in spans.iter().enumerate() {
        progress.report(done, spans.len())?;
        // A row that is only looked at stays shared, and caches of the map stay valid.
        let old = map.row(row);
        let differs = |&column: &usize| new(Position::new(row, column), old[column]) != old[column];
        let Some(first) = columns.clone().find(differs) else { continue };
        for (column, tile) in (first..).zip(&mut map.row_mut(row)[first..columns.end]) {
            *tile = new(Position::new(row, column), *tile);
        }
    }
    Ok(map)
}

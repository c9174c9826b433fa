use super::rewriter::Rewriter;
use super::{
    Bulk, Clip, Flip, Flooding, Limits, Paint, Resize, Selection, Shape, Span, UnboundedPosition, whole_map,
};
use crate::base::{Cancelled, Progress};
use crate::generator::Symmetry;
use crate::grid::{Area, Transform};
use crate::world::{Map, Markers, TerrainId, Tile};

/// How many tiles an edit may go through between two frames.
pub const QUICK_TILES: usize = 1 << 20;

/// Something done to a map. Its tiles, clips and queries are those of the map's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint {
        shape: Shape,
        paint: Paint,
        symmetry: Symmetry,
        limits: Limits,
    },
    Bulk(Bulk),
    /// Removes what cannot be under water.
    Clear(Flooding),
    Cut {
        selection: Selection,
        filler: Tile,
    },
    Paste {
        clip: Clip,
        centre: UnboundedPosition,
        symmetry: Symmetry,
    },
    /// Has each selected tile change places with its mirror image in the rectangle round the selection.
    Flip {
        selection: Selection,
        flip: Flip,
    },
    /// Turns or flips the whole map.
    Transform(Transform),
    /// Copies the left or top half, or the top left quarter, over its twins.
    Symmetrise(Symmetry),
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
            Self::Paint { shape: Shape::Everything, .. } => "change of the selection",
            Self::Bulk(_) => "change of tiles",
            Self::Clear(_) => "clearing",
            Self::Cut { .. } => "cut",
            Self::Paste { .. } => "paste",
            Self::Flip { .. } | Self::Transform(Transform::LeftRight | Transform::TopBottom) => "flip",
            Self::Transform(_) => "turn",
            Self::Symmetrise(_) => "mirroring",
            Self::Resize(_) => "resize",
            Self::Markers { name, .. } => name,
        }
    }

    /// The terrain that it puts down, if it may leave there the resources that the tiles had.
    pub fn terrain(&self) -> Option<TerrainId> {
        match self {
            Self::Paint { paint: Paint::Terrain(terrain), .. } => Some(*terrain),
            Self::Bulk(bulk) => bulk.change.terrain,
            _ => None,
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
            // A query may be long, and a turn may have to go through the text of the file.
            Self::Bulk(_) | Self::Transform(_) => map.size().cells() <= QUICK_TILES / 64,
            // Each tile of each twin looks at all its own twins.
            Self::Paste { clip, symmetry, .. } => {
                map.size().cells().max(clip.map().size().cells() * symmetry.copies().pow(2)) <= QUICK_TILES
            }
            _ => map.size().cells() <= QUICK_TILES,
        }
    }

    /// The map after the edit. It shares with `map` every row that stays as it is.
    pub fn applied_to(&self, map: &Map, progress: &Progress) -> Result<Map, Cancelled> {
        self.applied_within(map, map.size().area(), progress)
    }

    /// The same, but only the tiles inside `window` need be right. A preview then costs no more than it shows.
    pub fn applied_within(&self, map: &Map, window: Area, progress: &Progress) -> Result<Map, Cancelled> {
        // It may have waited its turn behind an edit that changed the map's size.
        if self.selection().is_some_and(|selection| selection.mask().size() != map.size()) {
            return Ok(map.clone());
        }
        let (size, rewriter) = (map.size(), Rewriter { map, window, progress });
        match self {
            Self::Paint { shape, paint, symmetry, limits } => {
                let spans = Span::with_twins(shape.spans(map, limits.selection.as_ref()), *symmetry, size);
                let allows = |position, tile| limits.allow(map, *symmetry, position, tile);
                rewriter.rewrite(
                    spans,
                    |position, tile| if allows(position, tile) { paint.over(tile) } else { tile },
                )
            }
            Self::Bulk(bulk) => {
                let tiles = bulk.share.drawn_from(bulk.candidates(map, progress)?);
                rewriter.rewrite_mask(&tiles, |_, tile| bulk.change.over(tile))
            }
            Self::Clear(flooding) => {
                rewriter.rewrite_mask(flooding.tiles.mask(), |_, tile| flooding.cleared(tile))
            }
            Self::Cut { selection, filler } => rewriter.rewrite_mask(selection.mask(), |_, _| *filler),
            Self::Paste { clip, centre, symmetry } => rewriter.paste(clip, *centre, *symmetry),
            Self::Flip { selection, flip } => rewriter.flip(selection, *flip),
            Self::Transform(transform) => whole_map::transformed(map, *transform, progress),
            Self::Symmetrise(symmetry) => rewriter
                .rewrite(Span::of_area(size.area()).collect(), |position, _| {
                    map[whole_map::original(*symmetry, size, position)]
                }),
            Self::Resize(resize) => resize.applied_to(map, progress),
            Self::Markers { markers, .. } => Ok(map.clone().with_markers(markers.clone())),
        }
    }

    fn selection(&self) -> Option<&Selection> {
        match self {
            Self::Paint { limits, .. } => limits.selection.as_ref(),
            Self::Bulk(bulk) => bulk.selection.as_ref(),
            Self::Clear(flooding) => Some(&flooding.tiles),
            Self::Cut { selection, .. } | Self::Flip { selection, .. } => Some(selection),
            _ => None,
        }
    }
}

use super::rewriter::Rewriter;
use super::{
    Bulk, Clip, Flooding, Framing, Limits, MarkerEdit, Move, Paint, Part, Properties, Resize, Selection,
    Shape, Shift, Span, whole_map,
};
use crate::base::{Problem, Progress, Report};
use crate::generator::Symmetry;
use crate::grid::{Area, Block, Cell, Transform};
use crate::world::{Map, TerrainId, Tile};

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
        centre: Cell,
        symmetry: Symmetry,
    },
    Move(Move),
    /// Turns or flips the whole map.
    Transform(Transform),
    /// Copies a half or a quarter over its twins.
    Symmetrise(Symmetry, Part),
    Resize(Resize),
    Shift(Shift),
    /// Keeps only this block, which is no larger than the map.
    Crop(Block),
    Properties(Properties),
    Marker(MarkerEdit),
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
            Self::Move(moving) => moving.name(),
            Self::Transform(Transform::LeftRight | Transform::TopBottom) => "flip",
            Self::Transform(_) => "turn",
            Self::Symmetrise(..) => "mirroring",
            Self::Resize(_) => "resize",
            Self::Shift(_) => "shift",
            Self::Crop(_) => "crop",
            Self::Properties(_) => "change of properties",
            Self::Marker(edit) => edit.name(),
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

    /// Whether it follows the pointer. It must then show at once, as the next is on its way.
    pub(super) fn follows_pointer(&self) -> bool {
        matches!(self, Self::Marker(_) | Self::Paint { shape: Shape::Stroke { .. }, .. })
    }

    /// Whether it takes less than a frame on `map`.
    pub(super) fn is_quick(&self, map: &Map) -> bool {
        match self {
            Self::Resize(resize) => resize.size().cells().max(map.size().cells()) <= QUICK_TILES,
            // A query may be long, and a turn may have to go through the text of the file.
            Self::Bulk(_) | Self::Transform(_) | Self::Shift(_) | Self::Crop(_) => {
                map.size().cells() <= QUICK_TILES / 64
            }
            Self::Properties(properties) => {
                properties.shape == map.markers().tiling.shape || map.size().cells() <= QUICK_TILES / 64
            }
            Self::Move(moving) => map.size().cells().max(16 * moving.selection.count()) <= QUICK_TILES,
            // Each tile of each twin looks at all its own twins.
            Self::Paste { clip, symmetry, .. } => {
                map.size().cells().max(clip.map().size().cells() * symmetry.copies().pow(2)) <= QUICK_TILES
            }
            _ => map.size().cells() <= QUICK_TILES,
        }
    }

    /// Why it cannot be made to `map`, which may have changed since the user asked.
    pub fn refusal(&self, map: &Map) -> Option<String> {
        match self {
            Self::Marker(edit) => edit.applied_to(map).err(),
            _ => {
                let misfit = self.selection().and_then(|selection| selection.misfit(map.size()));
                misfit.or_else(|| self.check_grid(map).err().map(|problem| problem.message().to_owned()))
            }
        }
    }

    /// Refuses what the grid of `map` cannot have.
    fn check_grid(&self, map: &Map) -> Result<(), Problem> {
        match self {
            Self::Paint { symmetry, .. } | Self::Paste { symmetry, .. } => symmetry.check(map.topology()),
            Self::Symmetrise(symmetry, part) => symmetry.check(map.topology()).and(part.check(*symmetry)),
            Self::Transform(transform) => whole_map::tiling_after(map, *transform).map(drop),
            Self::Properties(properties) => properties.size_of(map).map(drop),
            _ => self.framing(map).map_or(Ok(()), Framing::check),
        }
    }

    /// What it keeps of `map` and where, if it is a resize, a shift or a crop.
    pub fn framing(&self, map: &Map) -> Option<Framing> {
        match *self {
            Self::Resize(resize) => Some(resize.framing(map)),
            Self::Shift(shift) => Some(Framing::shifted(map, shift)),
            Self::Crop(block) => Some(Framing::cropped(map, block)),
            _ => None,
        }
    }

    /// The map after the edit, which is the same after a refusal. It shares with `map` every unchanged row.
    pub fn applied_to(&self, map: &Map, progress: &Progress) -> Result<Map, Report> {
        self.applied_within(map, map.size().area(), progress)
    }

    /// The same, but only the tiles inside `window` need be right. A preview then costs no more than it shows.
    pub fn applied_within(&self, map: &Map, window: Area, progress: &Progress) -> Result<Map, Report> {
        if self.refusal(map).is_some() {
            return Ok(map.clone());
        }
        let (size, rewriter) = (map.size(), Rewriter { map, window, progress });
        Ok(match self {
            Self::Paint { shape, paint, symmetry, limits } => {
                let spans = Span::with_twins(shape.spans(map, limits.selection.as_ref()), *symmetry, size);
                rewriter.rewrite(spans, |position, tile| {
                    if limits.allow(map, *symmetry, position, tile) {
                        paint.over(tile, map.rules())
                    } else {
                        tile
                    }
                })?
            }
            Self::Bulk(bulk) => {
                let tiles = bulk.drawn_from(map, bulk.candidates(map, progress)?);
                rewriter.rewrite_mask(&tiles, |_, tile| bulk.change.over(tile, map.rules()))?
            }
            Self::Clear(flooding) => {
                rewriter.rewrite_mask(flooding.tiles.mask(), |_, tile| flooding.cleared(tile))?
            }
            Self::Cut { selection, filler } => rewriter.rewrite_mask(selection.mask(), |_, _| *filler)?,
            Self::Paste { clip, centre, symmetry } => rewriter.paste(clip, *centre, *symmetry)?,
            Self::Move(moving) => moving.applied_to(map, progress)?.0,
            Self::Transform(transform) => whole_map::transformed(map, *transform, progress)?,
            Self::Symmetrise(symmetry, part) => rewriter
                .rewrite(Span::of_area(size.area()).collect(), |position, _| {
                    map[part.original(*symmetry, size, position)]
                })?,
            Self::Resize(resize) => resize.framing(map).applied_to(map, progress)?,
            Self::Shift(shift) => Framing::shifted(map, *shift).applied_to(map, progress)?,
            Self::Crop(block) => Framing::cropped(map, *block).applied_to(map, progress)?,
            Self::Properties(properties) => properties.applied_to(map, progress)?,
            Self::Marker(edit) => {
                edit.applied_to(map).map_or_else(|_| map.clone(), |new| map.clone().with_markers(new))
            }
        })
    }

    fn selection(&self) -> Option<&Selection> {
        match self {
            Self::Paint { limits, .. } => limits.selection.as_ref(),
            Self::Bulk(bulk) => bulk.selection.as_ref(),
            Self::Clear(flooding) => Some(&flooding.tiles),
            Self::Cut { selection, .. } | Self::Move(Move { selection, .. }) => Some(selection),
            _ => None,
        }
    }
}

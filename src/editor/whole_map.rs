//! Turning a whole map, and making it symmetric.

use std::sync::Arc;

use crate::base::{Problem, Progress, Report, text};
use crate::generator::Symmetry;
use crate::grid::{Mask, Position, Size, Tiling, Transform};
use crate::world::{Map, Markers, Tile};

/// How the tiles of `map` lie once it is turned or flipped, or why it cannot be.
pub fn tiling_after(map: &Map, transform: Transform) -> Result<Tiling, Problem> {
    let reason = "a map of diamonds cannot be turned by a quarter, since its rows would zigzag; \
                  turn it by half, or redraw it on another grid first";
    transform.tiling(map.topology()).ok_or_else(|| Problem::error(reason))
}

/// `map` turned or flipped, with its markers. Each tile keeps its neighbours.
pub fn transformed(map: &Map, transform: Transform, progress: &Progress) -> Result<Map, Report> {
    let (size, back, tiling) =
        (transform.size(map.size()), transform.inverse(), tiling_after(map, transform)?);
    let row = |row| -> Result<Arc<[Tile]>, Report> {
        progress.report(row, size.rows)?;
        Ok((0..size.columns).map(|column| map[back.position(size, Position::new(row, column))]).collect())
    };
    let rows = (0..size.rows).map(row).collect::<Result<_, _>>()?;
    let markers = map.markers().moved(|position| Some(transform.position(map.size(), position)));
    Ok(Map::from_rows(Arc::clone(map.rules()), rows).with_markers(Markers { tiling, ..markers }))
}

/// `tiles` and their twins under `symmetry`.
pub fn with_twins(tiles: Mask, symmetry: Symmetry) -> Mask {
    let mut all = tiles.clone();
    symmetry.transforms(tiles.size()).iter().for_each(|&transform| all.add(&tiles.transformed(transform)));
    all
}

/// The half or quarter of a map that is copied over the rest, to make it symmetric.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    Left,
    Right,
    Top,
    Bottom,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Part {
    /// Those that `symmetry` can keep, the usual one first.
    pub fn choices(symmetry: Symmetry) -> &'static [Self] {
        match symmetry {
            Symmetry::LeftRight => &[Self::Left, Self::Right],
            Symmetry::TopBottom => &[Self::Top, Self::Bottom],
            Symmetry::None | Symmetry::Rotate => &[Self::Top, Self::Bottom, Self::Left, Self::Right],
            Symmetry::BothMirrors | Symmetry::QuarterTurns => {
                &[Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight]
            }
        }
    }

    /// Refuses a part that is not among the [`Self::choices`].
    pub(super) fn check(self, symmetry: Symmetry) -> Result<(), Problem> {
        if Self::choices(symmetry).contains(&self) {
            return Ok(());
        }
        let choices = text::listed(Self::choices(symmetry).iter().map(Self::to_string), "or");
        Err(Problem::error(format!("the symmetry {symmetry} keeps the {choices}, and not the {self}")))
    }

    /// The tile of this part that `position` copies, on a map of `size`.
    #[inline]
    pub(super) fn original(self, symmetry: Symmetry, size: Size, position: Position) -> Position {
        // Where a tile would be if this part were the top, or the top left.
        let seen = |Position { row, column }: Position| {
            let (up, back) = (size.rows - 1 - row, size.columns - 1 - column);
            match self {
                Self::Top | Self::TopLeft => (row, column),
                Self::Bottom | Self::BottomRight => (up, back),
                Self::Left => (column, row),
                Self::Right => (back, up),
                Self::TopRight => (row, back),
                Self::BottomLeft => (up, column),
            }
        };
        let mut twins = symmetry.twins(size, position);
        if symmetry == Symmetry::QuarterTurns {
            // With an odd side, the quarter has one arm of the middle cross.
            let in_quarter = |(row, column)| row < size.rows / 2 && column < size.columns.div_ceil(2);
            return twins.find(|&twin| in_quarter(seen(twin))).unwrap_or(position);
        }
        twins.fold(position, |best, twin| if seen(twin) < seen(best) { twin } else { best })
    }
}

/// Displays as `top left`.
impl std::fmt::Display for Part {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::TopLeft => "top left",
            Self::TopRight => "top right",
            Self::BottomLeft => "bottom left",
            Self::BottomRight => "bottom right",
        })
    }
}

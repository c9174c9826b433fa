use std::fmt;

use super::point::Point;
use crate::base::Problem;
use crate::grid::{Grid, Position, Size, Topology, Transform};
use crate::world::Map;

/// How one part of a map repeats in the others, so that two or four players start alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Symmetry {
    /// No half repeats the other
    #[default]
    None,
    /// The right half mirrors the left
    LeftRight,
    /// The bottom half mirrors the top
    TopBottom,
    /// The map is the same when turned by 180 degrees
    Rotate,
    /// Mirrored both ways, so that all four quarters are alike
    BothMirrors,
    /// A square map is the same when turned by 90 degrees
    QuarterTurns,
}

impl Symmetry {
    /// The fullest symmetry that the tiles of `map` have.
    pub fn of(map: &Map) -> Self {
        Self::fullest(map.topology(), |position, twin| map[position] == map[twin])
    }

    /// The fullest symmetry under which every tile is `alike` its twins.
    pub(super) fn fullest(topology: Topology, alike: impl Fn(Position, Position) -> bool) -> Self {
        let (size, corner) = (topology.size(), Position::default());
        let holds = |symmetry: &Self| {
            // A single row is its own mirror image, which says nothing.
            symmetry.fits(topology)
                && symmetry.twins(size, corner).all(|twin| twin != corner)
                && size.positions().all(|at| symmetry.twins(size, at).all(|twin| alike(at, twin)))
        };
        let fullest_first =
            [Self::BothMirrors, Self::QuarterTurns, Self::Rotate, Self::LeftRight, Self::TopBottom];
        fullest_first.into_iter().find(holds).unwrap_or_default()
    }

    /// Whether a map can have it: whether twins have twins for neighbours there.
    pub fn fits(self, topology: Topology) -> bool {
        self.obstacle(topology).is_none()
    }

    /// Says why a map cannot have it, unless it [`Self::fits`].
    pub fn check(self, topology: Topology) -> Result<(), Problem> {
        let Some(obstacle) = self.obstacle(topology) else { return Ok(()) };
        let (size, tiles) = (topology.size(), topology.tiling().shape.description());
        Err(Problem::error(format!("the symmetry {self} does not fit {size} {tiles}: {obstacle}")))
    }

    fn obstacle(self, topology: Topology) -> Option<&'static str> {
        match self {
            Self::QuarterTurns => topology.obstacle_to(&[Transform::Clockwise]),
            _ => topology.obstacle_to(self.transforms(topology.size())),
        }
    }

    /// What leaves a map of `size` that it fits as it is. On an oblong, half turns stand in for quarter turns.
    pub fn transforms(self, size: Size) -> &'static [Transform] {
        match self {
            Self::None => &[],
            Self::LeftRight => &[Transform::LeftRight],
            Self::TopBottom => &[Transform::TopBottom],
            Self::BothMirrors => &[Transform::HalfTurn, Transform::LeftRight, Transform::TopBottom],
            Self::QuarterTurns if size.rows == size.columns => {
                &[Transform::HalfTurn, Transform::Clockwise, Transform::Anticlockwise]
            }
            Self::Rotate | Self::QuarterTurns => &[Transform::HalfTurn],
        }
    }

    /// How often the map repeats: 1, 2 or 4 times.
    pub fn copies(self) -> usize {
        match self {
            Self::None => 1,
            Self::LeftRight | Self::TopBottom | Self::Rotate => 2,
            Self::BothMirrors | Self::QuarterTurns => 4,
        }
    }

    /// The tiles that must equal the one at `position`. On an axis they include that tile itself.
    pub fn twins(self, size: Size, position: Position) -> impl Iterator<Item = Position> {
        self.transforms(size).iter().map(move |transform| transform.position(size, position))
    }

    /// The factors that turn a direction into its twin, in a map of two halves.
    pub(super) fn signs(self) -> Point {
        match self {
            Self::None | Self::BothMirrors | Self::QuarterTurns => Point::new(1.0, 1.0),
            Self::LeftRight => Point::new(-1.0, 1.0),
            Self::TopBottom => Point::new(1.0, -1.0),
            Self::Rotate => Point::new(-1.0, -1.0),
        }
    }

    /// The twins of `point` in a world of `size` that reaches to `extent`.
    pub(super) fn twin_points(self, size: Size, extent: Point, point: Point) -> impl Iterator<Item = Point> {
        let centre = extent * 0.5;
        let Point { x, y } = point - centre;
        self.transforms(size).iter().map(move |transform| {
            centre
                + match transform {
                    Transform::LeftRight => Point::new(-x, y),
                    Transform::TopBottom => Point::new(x, -y),
                    Transform::HalfTurn => Point::new(-x, -y),
                    Transform::Clockwise => Point::new(-y, x),
                    Transform::Anticlockwise => Point::new(y, -x),
                }
        })
    }

    /// The tiles that are decided, in reading order. The others are copies.
    pub(super) fn originals(self, size: Size) -> impl Iterator<Item = Position> {
        size.positions().filter(move |&position| self.twins(size, position).all(|twin| position <= twin))
    }

    /// Copies every original onto its twins.
    pub(super) fn complete<T: Copy>(self, grid: &mut Grid<T>) {
        let size = grid.size();
        if self != Self::None {
            for position in self.originals(size) {
                self.twins(size, position).for_each(|twin| grid[twin] = grid[position]);
            }
        }
    }
}

/// Displays as the word on the command line.
impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Rotate => "rotate",
            Self::BothMirrors => "both-mirrors",
            Self::QuarterTurns => "quarter-turns",
        })
    }
}

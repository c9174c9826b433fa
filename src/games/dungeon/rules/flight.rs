use super::Maze;
use crate::grid::{Direction, Position};

/// A way through the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    pub from: Position,
    /// Each step's direction, and the place that it leads to.
    pub steps: Vec<(Direction, Position)>,
}

/// The way that a crooked arrow went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    pub trail: Trail,
    /// The cave at the exact distance, unless a wall came first.
    pub landing: Option<Position>,
}

impl Flight {
    /// Follows an arrow round the bends of tunnels and straight across caves, for `caves` caves.
    pub(super) fn new(maze: &Maze, from: Position, mut heading: Direction, mut caves: usize) -> Self {
        let mut steps = Vec::new();
        let mut place = from;
        while caves > 0
            && let Some(next) = maze.step(place, heading)
        {
            steps.push((heading, next));
            place = next;
            let exits = maze.exits(place);
            if exits.is_cave() {
                caves -= 1;
            } else {
                heading = exits.iter().find(|&exit| exit != heading.opposite()).unwrap_or(heading);
            }
        }
        Self { trail: Trail { from, steps }, landing: (caves == 0).then_some(place) }
    }
}

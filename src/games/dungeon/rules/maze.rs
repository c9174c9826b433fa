use pathfinding::undirected::kruskal::kruskal_indices;

use super::Settings;
use crate::base::Chance;
use crate::grid::{Direction, Grid, Position, Size};

/// The ways out of a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exits([bool; 4]);

impl Exits {
    /// Whether a passage leads in `direction`.
    pub fn has(self, direction: Direction) -> bool {
        self.0[direction as usize]
    }

    /// The directions, clockwise from north.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.has(direction))
    }

    /// Whether the place is a cave. With exactly two exits it is a tunnel.
    pub fn is_cave(self) -> bool {
        self.iter().count() != 2
    }
}

/// Places on a grid, and the passages between them. A passage across an edge leads to the opposite one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    exits: Grid<Exits>,
}

impl Maze {
    /// Places with no passages.
    pub(super) fn solid(size: Size) -> Self {
        Self { exits: Grid::filled(size, Exits::default()) }
    }

    /// Kruskal's spanning tree, and as many of the passages it rejected as the interconnectivity asks for.
    pub(super) fn dig(settings: Settings, chance: &mut Chance) -> Self {
        let size = settings.size();
        let mut maze = Self::solid(size);
        let mut walls = maze.walls(settings.wrapping);
        chance.shuffle(&mut walls);
        // Distinct weights leave only one lightest tree, so a seed does not depend on how it is found.
        let weighted = walls.iter().zip(0_usize..).map(|(&(from, direction), weight)| {
            (size.index(from), size.index(maze.beyond(from, direction)), weight)
        });
        for (_, _, weight) in kruskal_indices(size.cells(), weighted.collect::<Vec<_>>()) {
            maze.open(walls[weight].0, walls[weight].1);
        }
        walls.retain(|&(from, direction)| !maze.exits(from).has(direction));
        chance.shuffle(&mut walls);
        for &(from, direction) in walls.iter().take(settings.interconnectivity) {
            maze.open(from, direction);
        }
        maze
    }

    /// Every wall that could become a passage, once each.
    fn walls(&self, wrapping: bool) -> Vec<(Position, Direction)> {
        let size = self.size();
        let all = size.positions().flat_map(|from| [(from, Direction::East), (from, Direction::South)]);
        all.filter(|&(from, direction)| {
            size.step(from, direction).is_some() || wrapping && self.beyond(from, direction) != from
        })
        .collect()
    }

    /// Makes a passage.
    pub(super) fn open(&mut self, from: Position, direction: Direction) {
        let to = self.beyond(from, direction);
        self.exits[from].0[direction as usize] = true;
        self.exits[to].0[direction.opposite() as usize] = true;
    }

    /// The place behind a wall or passage.
    fn beyond(&self, from: Position, direction: Direction) -> Position {
        let (Size { rows, columns }, (down, right)) = (self.size(), direction.offset());
        let wrapped = |at: usize, by: isize, side: usize| (at + side).wrapping_add_signed(by) % side;
        Position::new(wrapped(from.row, down, rows), wrapped(from.column, right, columns))
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.exits.size()
    }

    /// The ways out of `place`.
    pub fn exits(&self, place: Position) -> Exits {
        self.exits[place]
    }

    /// Where the passage in `direction` leads, if there is one.
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        self.exits(from).has(direction).then(|| self.beyond(from, direction))
    }

    /// Each way out of `from`, and where it leads.
    pub fn passages(&self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        self.exits(from).iter().map(move |direction| (direction, self.beyond(from, direction)))
    }

    /// The caves, in reading order.
    pub(super) fn caves(&self) -> Vec<Position> {
        self.exits.iter().filter(|(_, exits)| exits.is_cave()).map(|(place, _)| place).collect()
    }

    /// The fewest moves from `from` to each place; `usize::MAX` where there is no way.
    pub(super) fn distances(&self, from: Position) -> Grid<usize> {
        let steps =
            crate::grid::steps_from(from, self.size(), |place| self.passages(place).map(|(_, next)| next));
        Grid::from_fn(self.size(), |place| steps[place].unwrap_or(usize::MAX))
    }

    /// The places on a shortest way from `from` to `to`, with both.
    pub(super) fn route(&self, from: Position, to: Position) -> Vec<Position> {
        let left = self.distances(to);
        let nearer = |&place: &Position| {
            self.passages(place).map(|(_, next)| next).find(|&next| left[next] < left[place])
        };
        std::iter::successors(Some(from), nearer).collect()
    }
}

use pathfinding::directed::bfs::bfs_reach;

use super::play_config::PlayConfig;
use super::{Flight, Gem, Impossible, Maze, Otyugh, Room, Settings};
use crate::base::Chance;
use crate::grid::{Grid, Position};

/// How many places may be dug, over all attempts, in search of a maze that suits the settings.
const PLACES_TO_DIG: usize = 400_000;
const MOST_ATTEMPTS: usize = 200;

/// A maze with its start, its end and everything in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub maze: Maze,
    pub rooms: Grid<Room>,
    pub start: Position,
    pub end: Position,
}

impl Layout {
    /// An empty maze with a start, an end and caves enough for the Otyughs, within a bounded search.
    pub fn dig(settings: Settings, chance: &mut Chance) -> Result<Self, Impossible> {
        settings.check()?;
        let mut room_for = None;
        for _ in 0..(PLACES_TO_DIG / settings.size().cells()).clamp(1, MOST_ATTEMPTS) {
            let maze = Maze::dig(settings, chance);
            let caves = maze.caves();
            let lairs = caves.len().saturating_sub(1);
            let Some((start, end)) = far_apart(&maze, caves, chance) else { continue };
            if lairs >= settings.otyughs {
                return Ok(Self { rooms: Grid::filled(maze.size(), Room::default()), maze, start, end });
            }
            room_for = room_for.max(Some(lairs));
        }
        Err(room_for.map_or(Impossible::NoRoute(settings), |room_for| Impossible::Crowded { room_for }))
    }

    /// Puts treasure in `percent` of the caves, rounded up, and an arrow each in `arrows` places.
    pub fn scatter(&mut self, percent: usize, arrows: usize, figures: &PlayConfig, chance: &mut Chance) {
        let caves = self.maze.caves();
        let hoards = (caves.len() * percent).div_ceil(100);
        for cave in sample(caves, hoards, chance) {
            let certain = chance.below(Gem::ALL.len());
            for gem in Gem::ALL {
                if gem as usize == certain || chance.happens(0.3) {
                    let (least, most) = figures.worth(gem);
                    self.rooms[cave].gems[gem as usize] = chance.between(least as i32, most as i32) as u16;
                }
            }
        }
        for place in sample(self.maze.size().positions().collect(), arrows, chance) {
            self.rooms[place].arrow = true;
        }
    }

    /// Gives `otyughs` a cave each, and says whether `arrows` and those in safe reach surely win.
    ///
    /// They settle at random. Then those that bar the shortest route before the player could have the
    /// arrows for them move off it, for as long as there are free caves.
    pub fn populate(&mut self, otyughs: usize, arrows: usize, chance: &mut Chance) -> bool {
        let mut free = self.maze.caves();
        free.retain(|&cave| cave != self.start && cave != self.end);
        chance.shuffle(&mut free);
        for lair in free.drain(..otyughs - 1).chain([self.end]) {
            self.rooms[lair].otyugh = Some(Otyugh::Healthy);
        }
        let route = self.maze.route(self.start, self.end);
        let on_route: rustc_hash::FxHashSet<Position> = route.iter().copied().collect();
        free.retain(|cave| !on_route.contains(cave));
        loop {
            let barring = self.unaffordable(&route, arrows);
            if barring.is_empty() || free.is_empty() {
                return barring.is_empty();
            }
            for lair in barring {
                if let Some(cave) = free.pop() {
                    self.rooms[cave].otyugh = self.rooms[lair].otyugh.take();
                }
            }
        }
    }

    /// How many places can be reached only through the end cave.
    pub fn cut_off(&self) -> usize {
        let onward = |&place: &Position| {
            self.maze.passages(place).map(|(_, next)| next).filter(|&next| next != self.end)
        };
        self.maze.size().cells() - 1 - bfs_reach(self.start, onward).count()
    }

    /// Moves each Otyugh within `earshot` of `noise` to the free cave next to its own that is nearest the
    /// noise. None passes `player`, and the end cave's guard stays. Gives the caves that they enter.
    pub fn stir(&mut self, noise: Position, earshot: usize, player: Position) -> Vec<Position> {
        let distances = self.maze.distances(noise);
        let mut lairs = self.maze.caves();
        lairs.retain(|&cave| self.rooms[cave].is_lair() && cave != self.end && distances[cave] <= earshot);
        let mut entered = Vec::new();
        for lair in lairs {
            // The way to the next cave is the way of an arrow.
            let ways = self.maze.exits(lair).iter().map(|exit| Flight::new(&self.maze, lair, exit, 1));
            let clear = ways.filter(|way| way.trail.steps.iter().all(|&(_, place)| place != player));
            let free = clear
                .filter_map(|way| way.landing)
                .filter(|&cave| cave != self.end && !self.rooms[cave].is_lair());
            if let Some(cave) = free.min_by_key(|&cave| distances[cave]) {
                self.rooms[cave].otyugh = self.rooms[lair].otyugh.take();
                entered.push(cave);
            }
        }
        entered
    }

    /// The Otyughs on `route` that a player could not kill and still have the arrows for the last one.
    fn unaffordable(&self, route: &[Position], mut arrows: usize) -> Vec<Position> {
        let mut searched = Grid::filled(self.maze.size(), false);
        let mut barring = Vec::new();
        for &place in route.iter().filter(|&&place| place != self.end) {
            if self.rooms[place].is_lair() {
                if arrows >= 2 * Otyugh::HITS {
                    arrows -= Otyugh::HITS;
                } else {
                    barring.push(place);
                }
            }
            arrows += self.gather(place, &mut searched);
        }
        barring
    }

    /// Counts the arrows that can be fetched from `from` without entering a lair or a searched place.
    fn gather(&self, from: Position, searched: &mut Grid<bool>) -> usize {
        let mut arrows = 0;
        let mut ahead = vec![from];
        while let Some(place) = ahead.pop() {
            if !std::mem::replace(&mut searched[place], true) {
                arrows += usize::from(self.rooms[place].arrow);
                let beside = self.maze.passages(place).map(|(_, next)| next);
                ahead.extend(beside.filter(|&next| !self.rooms[next].is_lair()));
            }
        }
        arrows
    }
}

/// Two of `caves` that are far enough apart to be the start and the end, if there are any.
fn far_apart(maze: &Maze, mut caves: Vec<Position>, chance: &mut Chance) -> Option<(Position, Position)> {
    chance.shuffle(&mut caves);
    caves.iter().find_map(|&start| {
        let distances = maze.distances(start);
        Some((start, *caves.iter().find(|&&end| distances[end] >= Settings::SHORTEST_ROUTE)?))
    })
}

/// `count` of `places`, at random.
fn sample(mut places: Vec<Position>, count: usize, chance: &mut Chance) -> Vec<Position> {
    chance.shuffle(&mut places);
    places.truncate(count);
    places
}

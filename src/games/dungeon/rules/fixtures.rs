//! Dungeons for tests, and a player who sees through rock.

use std::sync::Arc;

use pathfinding::directed::bfs::bfs;

use super::layout::Layout;
use super::{Action, DungeonConfig, Game, Maze, Otyugh, Room, Setup, Wanted};
use crate::base::Config;
use crate::grid::{Direction, Grid, Position, Size};

pub fn config() -> DungeonConfig {
    DungeonConfig::load(&Config::default()).unwrap()
}

/// The dungeon of a drawing, with a place at every other character and `-` or `|` for a passage.
///
/// `S` is the start, `E` the end with its Otyugh, `O` another Otyugh, `a` an arrow, `$` an arrow and
/// gems worth 100, 20 and 3, and `.` an empty place. A passage off the right or the bottom wraps.
pub fn drawn(lines: &[&str]) -> Setup {
    let width = lines.iter().map(|line| line.len()).max().unwrap();
    let size = Size::new(lines.len().div_ceil(2), width.div_ceil(2));
    let mark = |place: Position, down: usize, right: usize| {
        lines.get(place.row * 2 + down).and_then(|line| line.chars().nth(place.column * 2 + right))
    };
    let mut maze = Maze::solid(size);
    for place in size.positions() {
        for (found, direction) in
            [(mark(place, 0, 1), Direction::East), (mark(place, 1, 0), Direction::South)]
        {
            if matches!(found, Some('-' | '|')) {
                maze.open(place, direction);
            }
        }
    }
    let rooms = Grid::from_fn(size, |place| match mark(place, 0, 0) {
        Some('E' | 'O') => {
            assert!(maze.exits(place).is_cave(), "an Otyugh in the tunnel at {place}");
            Room { otyugh: Some(Otyugh::Healthy), ..Room::default() }
        }
        Some('a') => Room { arrow: true, ..Room::default() },
        Some('$') => Room { arrow: true, gems: [100, 20, 3], otyugh: None },
        _ => Room::default(),
    });
    let find = |letter| size.positions().find(|&place| mark(place, 0, 0) == Some(letter)).unwrap();
    let layout = Arc::new(Layout { maze, rooms, start: find('S'), end: find('E') });
    let config = config();
    Setup { cut_off: layout.cut_off(), layout, ..Setup::new(config.settings, 0, &config).unwrap() }
}

/// The same as the first level of an expedition.
pub fn drawn_level(lines: &[&str]) -> Setup {
    Setup { level: Setup::expedition(0, &config()).unwrap().level, ..drawn(lines) }
}

/// Plays the shortest route, fetching arrows as needed and entering no lair. Gives the actions taken.
pub fn play_safely(game: &mut Game) -> Vec<Action> {
    let mut taken = Vec::new();
    let mut act = |game: &mut Game, action| {
        game.apply(action).unwrap_or_else(|refusal| panic!("{refusal} in {}", game.setup().command()));
        taken.push(action);
    };
    for pair in game.layout.maze.route(game.layout.start, game.layout.end).windows(2) {
        let direction = heading(game, pair[0], pair[1]);
        while game.layout.rooms[pair[1]].is_lair() {
            if game.pack().arrows == 0 {
                let there = safe_moves(game, |place| game.layout.rooms[place].arrow);
                there.into_iter().chain([Action::Take(Wanted::Arrow)]).for_each(|action| act(game, action));
                safe_moves(game, |place| place == pair[0]).into_iter().for_each(|action| act(game, action));
            }
            act(game, Action::Shoot { direction, caves: 1 });
        }
        act(game, Action::Move(direction));
    }
    taken
}

fn heading(game: &Game, from: Position, to: Position) -> Direction {
    game.layout.maze.passages(from).find(|&(_, next)| next == to).unwrap().0
}

fn safe_moves(game: &Game, is_goal: impl Fn(Position) -> bool) -> Vec<Action> {
    let safe = |&from: &Position| {
        game.layout
            .maze
            .passages(from)
            .map(|(_, next)| next)
            .filter(|&next| !game.layout.rooms[next].is_lair())
    };
    let way = bfs(&game.player(), safe, |&place| is_goal(place));
    let way = way.unwrap_or_else(|| panic!("out of arrows in {}", game.setup().command()));
    way.windows(2).map(|pair| Action::Move(heading(game, pair[0], pair[1]))).collect()
}

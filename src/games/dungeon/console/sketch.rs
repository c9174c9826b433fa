//! The explored places, drawn in characters.

use crate::games::dungeon::rules::{Game, Smell};
use crate::grid::{Area, Direction, Position};

/// How many places are drawn each way from the player.
const REACH: usize = 9;

const KEY: &str = "@ you  O cave  + tunnel  ? unexplored  ~ faint smell  ! strong smell\n\
                   X Otyugh  > end cave  * something to take";

/// What the player knows of the places around them, with a key.
pub fn sketch(game: &Game) -> String {
    let area = Area::around(game.player(), REACH, game.maze().size());
    let leads = |place: Position, direction: Direction| {
        game.maze().step(place, direction).is_some_and(|next| game.knows(place) || game.knows(next))
    };
    let mut lines = vec![String::new(); 2 * area.size.rows];
    for place in area.positions() {
        let row = 2 * (place.row - area.corner.row);
        let is_glimpsed = Direction::ALL.into_iter().any(|direction| leads(place, direction));
        let passage = if leads(place, Direction::East) { '-' } else { ' ' };
        let mark = if game.knows(place) {
            mark(game, place)
        } else if is_glimpsed {
            '?'
        } else {
            ' '
        };
        lines[row].extend([mark, smell(game, place).unwrap_or(passage), passage, passage]);
        lines[row + 1] += if leads(place, Direction::South) { "|   " } else { "    " };
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    format!("{}\n\n{KEY}", lines.join("\n").trim_matches('\n'))
}

fn mark(game: &Game, place: Position) -> char {
    let seen = game.visit(place).map(|_| game.room(place));
    match seen {
        _ if place == game.player() => '@',
        Some(room) if room.is_lair() => 'X',
        _ if place == game.end() => '>',
        Some(room) if room.items().next().is_some() => '*',
        _ if game.maze().exits(place).is_cave() => 'O',
        _ => '+',
    }
}

/// A smell that may have changed is left out.
fn smell(game: &Game, place: Position) -> Option<char> {
    match game.visit(place).filter(|visit| !visit.stale)?.smell {
        Smell::Fresh => None,
        Smell::Faint => Some('~'),
        Smell::Strong => Some('!'),
    }
}

//! Writes a puzzle as rooms and passages.

use super::quest::{Solution, TURNS, Vault};
use super::text::{keyed, message, passage, room};

/// No resource has a space in its code, so this key never names an object made from one.
const TROLL: &str = "THE TROLL";

/// The number of the room behind the puzzle at `index`. Its other rooms follow it.
pub fn number(index: usize) -> usize {
    300 + 100 * index
}

/// A puzzle in the words of the rooms file.
pub struct Written {
    /// The passages of its tile.
    pub entrances: Vec<String>,
    pub rooms: Vec<String>,
}

/// The puzzle at `index`, whose room has `writings` in it.
pub fn write(vault: &Vault, index: usize, writings: &str) -> Written {
    let (puzzle, tile, inside) = (vault.puzzle, vault.room + 1, number(index));
    let refused = inside + 1;
    let mut rooms = vec![message(refused, "Turned back", &puzzle.refusal, tile)];
    let (mut exits, mut way_out) = (vec![passage("OUT", tile)], "You can go out.");
    let entrances = match &vault.solution {
        Solution::Carry(key) => {
            // A key left inside would shut the player out of it for good.
            let reminder = format!("You had better not leave without the {key}.");
            rooms.push(message(inside + 2, "Second thoughts", &reminder, inside));
            exits = vec![keyed("OUT", tile, key), passage("OUT", inside + 2)];
            vec![keyed("IN", inside, key), passage("IN", refused)]
        }
        Solution::Say(word) => vec![passage(word, inside), passage("IN", refused)],
        Solution::Turn(turns) => {
            let first = inside + 2;
            for (fork, right) in turns.iter().enumerate() {
                let onward = if fork + 1 == turns.len() { inside } else { first + fork + 1 };
                let ways = TURNS.map(|turn| passage(turn, if turn == *right { onward } else { refused }));
                let name = format!("{}, fork {}", puzzle.name, fork + 1);
                let text = format!("{name}. You can go left, right or forward, or give up and go out.");
                rooms.push(room(first + fork, &name, &text, &[&ways[..], &exits].concat()));
            }
            vec![passage("IN", first)]
        }
        Solution::LeaveBehind(bulky) => {
            rooms.clear();
            let mut entrances = Vec::new();
            for (name, stuck) in bulky.iter().zip(1000 * (index + 1)..) {
                let text = format!("{} The {name} will not fit.", puzzle.refusal);
                rooms.push(message(stuck, "Turned back", &text, tile));
                entrances.push(keyed("IN", stuck, name));
            }
            entrances.push(passage("IN", inside));
            entrances
        }
        // Its tile may also be where the story ends, which is entered by IN.
        Solution::BeatTroll => {
            rooms.clear();
            exits = vec![passage("UP", tile)];
            way_out = "The way out is up.";
            vec![keyed("DOWN", inside, TROLL)]
        }
    };
    rooms.insert(0, room(inside, &puzzle.name, &format!("{} {writings} {way_out}", puzzle.inside), &exits));
    Written { entrances, rooms }
}

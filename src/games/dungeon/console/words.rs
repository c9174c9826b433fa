//! The words that the dungeon understands.

use crate::base::text;
use crate::games::dungeon::rules::{Gem, Wanted, Ware};
use crate::grid::Direction;

pub const HELP: &str = "\
move DIRECTION            m n    Go north, east, south or west
shoot DIRECTION DISTANCE  s e 2  Shoot an arrow so many caves away
take [WHAT]               t      Take all that is here, or only the arrow,
                                 treasure, diamond, ruby or sapphire
look                      l      Describe this place again
status                    st     Say where you are and what you carry
map                       ma     Draw the places that you know
down                      d      Take the stairs, or leave the trader
buy WHAT                  b a    Buy an arrow, a map or a shield from the trader
climb                     c      Climb out, which ends the game
best                      be     List your best results
help                      h      Show this
quit                      q      Leave; an expedition is saved";

/// The first word of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Move,
    Shoot,
    Take,
    Look,
    Status,
    Help,
    Quit,
    Map,
    Down,
    Buy,
    Climb,
    Best,
}

const VERBS: [(&str, Verb); 15] = [
    ("move", Verb::Move),
    ("go", Verb::Move),
    ("shoot", Verb::Shoot),
    ("take", Verb::Take),
    ("pickup", Verb::Take),
    ("look", Verb::Look),
    ("status", Verb::Status),
    ("help", Verb::Help),
    ("?", Verb::Help),
    ("quit", Verb::Quit),
    ("map", Verb::Map),
    ("down", Verb::Down),
    ("buy", Verb::Buy),
    ("climb", Verb::Climb),
    ("best", Verb::Best),
];

pub fn verb(word: &str) -> Result<Verb, String> {
    meaning(word, &VERBS, "a command", "move, shoot, take, look, map, status, help or quit")
}

pub fn direction(word: &str) -> Result<Direction, String> {
    let known = Direction::ALL.map(|direction| (direction.name(), direction));
    meaning(word, &known, "a direction", "north, east, south or west")
}

pub fn wanted(word: &str) -> Result<Wanted, String> {
    let mut known = vec![
        ("arrows", Wanted::Arrow),
        ("all", Wanted::Everything),
        ("everything", Wanted::Everything),
        ("treasures", Wanted::Treasure),
    ];
    known.extend(
        Gem::ALL.iter().flat_map(|&gem| [gem.name(), gem.plural()].map(|name| (name, Wanted::Gem(gem)))),
    );
    meaning(word, &known, "something to take", "arrow, treasure, diamond, ruby, sapphire or all")
}

pub fn ware(word: &str) -> Result<Ware, String> {
    let known = [("arrows", Ware::Arrow), ("maps", Ware::Map), ("shields", Ware::Shield)];
    meaning(word, &known, "for sale", "arrow, map or shield")
}

pub fn agreement(word: &str) -> Result<bool, String> {
    meaning(word, &[("yes", true), ("no", false)], "an answer", "yes or no")
}

/// The meaning of the first known word that starts with `word`, or else a complaint.
fn meaning<T: Copy>(word: &str, known: &[(&str, T)], kind: &str, choices: &str) -> Result<T, String> {
    let start = word.to_lowercase();
    let found = known.iter().find(|(name, _)| name.starts_with(&start));
    found.map(|&(_, meaning)| meaning).ok_or_else(|| {
        let near = text::suggestion(word, known.iter().map(|&(name, _)| name));
        let advice = if near.is_empty() { format!(". Try {choices}.") } else { near };
        format!("{} is not {kind}{advice}", text::quoted(word))
    })
}

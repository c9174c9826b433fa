//! The words that every adventure knows.

/// The motion that the player cannot type and a room takes by itself.
pub const FORCED: &str = "FORCED";

/// The commands that no passage can take the place of.
pub const RESERVED: [&str; 4] = ["LOOK", "INVENTORY", "HELP", "QUIT"];

/// The motions that are no secret, each with its short form.
const DIRECTIONS: [(&str, &str); 16] = [
    ("NORTH", "N"),
    ("NORTHEAST", "NE"),
    ("EAST", "E"),
    ("SOUTHEAST", "SE"),
    ("SOUTH", "S"),
    ("SOUTHWEST", "SW"),
    ("WEST", "W"),
    ("NORTHWEST", "NW"),
    ("UP", "U"),
    ("DOWN", "D"),
    ("IN", "INSIDE"),
    ("OUT", "OUTSIDE"),
    ("LEFT", "LEFT"),
    ("RIGHT", "RIGHT"),
    ("FORWARD", "AHEAD"),
    ("BACK", "BACKWARD"),
];

const SHORT_COMMANDS: [(&str, &str); 11] = [
    ("LOOK", "L"),
    ("INVENTORY", "I"),
    ("INVENTORY", "INV"),
    ("QUIT", "Q"),
    ("HELP", "?"),
    ("TAKE", "GET"),
    ("EXAMINE", "X"),
    ("EXAMINE", "READ"),
    ("EXAMINE", "INSPECT"),
    ("MAP", "M"),
    ("UNDO", "OOPS"),
];

/// `text` as words are compared: in capitals, with single spaces and straight apostrophes.
pub fn folded(text: &str) -> String {
    one_line(text).to_uppercase().replace(['‘', '’'], "'")
}

/// The folded words of `text`, without the marks between them.
pub fn words_of(text: &str) -> Vec<String> {
    folded(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// `text` with each run of white space as one space.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A folded `line` without its articles and closing marks, and with the plain verbs for handling objects.
pub fn plainly(line: &str) -> String {
    let words: Vec<&str> =
        line.trim_end_matches(['.', '!', '?']).split_whitespace().filter(|&word| word != "THE").collect();
    match &words[..] {
        ["PICK", "UP", object @ ..] | ["PICK", object @ .., "UP"] => [&["TAKE"], object].concat().join(" "),
        ["PUT", "DOWN", object @ ..] | ["PUT", object @ .., "DOWN"] => [&["DROP"], object].concat().join(" "),
        words => words.join(" "),
    }
}

/// The direction or command that `word` is one slip away from. A game's own words are secrets, and never offered.
pub fn misspelt(word: &str) -> Option<&'static str> {
    let mut known = DIRECTIONS.iter().chain(&SHORT_COMMANDS).map(|(long, _)| *long);
    known.find(|known| {
        known.len() >= 4
            && known.len().abs_diff(word.len()) <= 1
            && strsim::damerau_levenshtein(word, known) == 1
    })
}

/// What the short form `word` stands for.
pub fn long_form(word: &str) -> Option<&'static str> {
    DIRECTIONS.iter().chain(&SHORT_COMMANDS).find(|(_, short)| *short == word).map(|(long, _)| *long)
}

/// Each plain direction, with the spellings that a game may give it.
pub fn directions() -> impl Iterator<Item = (&'static str, [&'static str; 2])> {
    DIRECTIONS.into_iter().map(|(long, short)| (long, [long, short]))
}

/// Whether `motion` is a plain direction, and so no secret.
pub fn is_direction(motion: &str) -> bool {
    direction_name(motion).is_some()
}

/// The full name of `motion`, if it is a plain direction.
pub fn direction_name(motion: &str) -> Option<&'static str> {
    directions().find(|(_, spellings)| spellings.contains(&motion)).map(|(name, _)| name)
}

/// `2 north and 1 east`, for so many steps south and east. It is empty for none.
pub fn bearing(south: i64, east: i64) -> String {
    let legs = [(-south, "north"), (south, "south"), (east, "east"), (-east, "west")];
    let legs = legs.iter().filter(|(steps, _)| *steps > 0).map(|(steps, way)| format!("{steps} {way}"));
    crate::base::text::listed(legs, "and")
}

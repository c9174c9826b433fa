use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Game, Mode, Outcome};
use crate::grid::Position;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    pub name: String,
    pub score: u64,
    /// The last wave sent.
    pub wave: usize,
    pub won: bool,
    site: Option<Position>,
    #[serde(default)]
    land: Option<u32>,
    #[serde(default)]
    mode: Mode,
}

impl HighScore {
    /// `game` as it stands, played by `name`.
    pub fn new(name: String, game: &Game) -> Self {
        let (Table { site, land, mode }, won) = (Table::of(game), game.outcome() == Some(Outcome::Won));
        Self { name, score: game.score(), wave: game.wave(), won, site, land, mode }
    }

    fn table(&self) -> Table {
        Table { site: self.site, land: self.land, mode: self.mode }
    }
}

/// A board and a mode. Only games that share both are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    /// The tile that was defended, or none for the classic board.
    site: Option<Position>,
    /// The fingerprint of a map's board. Scores of version 1 have none.
    land: Option<u32>,
    mode: Mode,
}

impl Table {
    /// The one that `game` competes in.
    pub fn of(game: &Game) -> Self {
        let site = game.setup().origin();
        Self { site, land: site.map(|_| game.setup().fingerprint()), mode: game.mode() }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.site, self.land) {
            (None, _) => write!(f, "Classic board: {}", self.mode),
            (Some(site), None) => write!(f, "Map, {site}: {}", self.mode),
            (Some(site), Some(land)) => write!(f, "Map {:04X}, {site}: {}", land >> 16, self.mode),
        }
    }
}

/// The ten best games of each table, best first. Of two equal scores, the earlier is the better.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<HighScore>", into = "Vec<HighScore>")]
pub struct HighScores(Vec<HighScore>);

impl HighScores {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 20;
    const PLACES: usize = 10;

    /// The tables that have a game in them.
    pub fn tables(&self) -> BTreeSet<Table> {
        self.0.iter().map(HighScore::table).collect()
    }

    /// The games of `table`, best first.
    pub fn entries(&self, table: Table) -> impl Iterator<Item = &HighScore> {
        self.0.iter().filter(move |entry| entry.table() == table)
    }

    /// The place in `table`, from 0, that `score` would take, if it is good enough for one.
    pub fn place_for(&self, table: Table, score: u64) -> Option<usize> {
        let place = self.entries(table).take_while(|entry| entry.score >= score).count();
        (score > 0 && place < Self::PLACES).then_some(place)
    }

    /// Enters a game, with its name tidied, and tells its place if it won one.
    pub fn record(&mut self, entry: HighScore) -> Option<usize> {
        let table = entry.table();
        let place = self.place_for(table, entry.score)?;
        let index = self.0.partition_point(|other| other.score >= entry.score);
        self.0.insert(index, HighScore { name: tidied(&entry.name), ..entry });
        let mut seen = 0;
        self.0.retain(|other| {
            seen += usize::from(other.table() == table);
            other.table() != table || seen <= Self::PLACES
        });
        Some(place)
    }
}

/// `name` on one short line, and never empty.
fn tidied(name: &str) -> String {
    let spaced = name.replace(char::is_control, " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let line = if words.is_empty() { "Anonymous".to_owned() } else { words.join(" ") };
    line.chars().take(HighScores::LONGEST_NAME).collect()
}

/// A stored table is entered afresh, so one that was edited by hand keeps the rules too.
impl From<Vec<HighScore>> for HighScores {
    fn from(entries: Vec<HighScore>) -> Self {
        let mut table = Self::default();
        for entry in entries {
            table.record(entry);
        }
        table
    }
}

impl From<HighScores> for Vec<HighScore> {
    fn from(table: HighScores) -> Self {
        table.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(name: &str, score: u64) -> HighScore {
        HighScore {
            name: name.to_owned(),
            score,
            wave: 3,
            won: false,
            site: None,
            land: None,
            mode: Mode::default(),
        }
    }

    fn names(table: &HighScores) -> Vec<&str> {
        table.entries(Table::default()).map(|entry| entry.name.as_str()).collect()
    }

    #[test]
    fn the_earlier_entry_wins_a_tie_and_nought_never_qualifies() {
        let table =
            HighScores::from(vec![entry("first", 5), entry("none", 0), entry("second", 5), entry("best", 6)]);
        assert_eq!(names(&table), ["best", "first", "second"]);
    }

    #[test]
    fn a_full_table_takes_only_a_better_score_and_drops_the_worst() {
        let mut table = HighScores::from(Vec::from_iter((1..=10).map(|score| entry("old", score * 10))));
        assert_eq!(table.record(entry("tied", 10)), None);
        assert_eq!(table.record(entry("new", 11)), Some(9));
        assert_eq!((names(&table).len(), names(&table)[9]), (10, "new"));
    }

    #[test]
    fn each_board_and_mode_has_ten_places_of_its_own() {
        let mut scores = HighScores::from(vec![entry("classic", 900); 10]);
        let endless = HighScore { mode: Mode { endless: true, ..Mode::default() }, ..entry("endless", 1) };
        let on_map =
            |land| HighScore { site: Some(Position::new(1, 1)), land: Some(land), ..entry("map", 999) };
        assert_eq!([endless, on_map(1), on_map(2)].map(|entry| scores.record(entry)), [Some(0); 3]);
        assert_eq!((scores.tables().len(), names(&scores)), (4, vec!["classic"; 10]));
    }

    #[test]
    fn names_are_one_short_line() {
        let table =
            HighScores::from(vec![entry(" a\n\u{1b}b ", 3), entry("\t", 2), entry(&"é".repeat(99), 1)]);
        assert_eq!(names(&table), ["a b", "Anonymous", &"é".repeat(20)]);
    }
}

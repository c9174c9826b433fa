use serde::{Deserialize, Serialize};

use crate::grid::Position;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    pub name: String,
    pub score: u64,
    /// The last wave sent.
    pub wave: usize,
    pub won: bool,
    /// The tile that was defended, or none for the classic board.
    pub site: Option<Position>,
}

/// The ten best games, best first. Of two equal scores, the earlier is the better.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<HighScore>", into = "Vec<HighScore>")]
pub struct HighScores(Vec<HighScore>);

impl HighScores {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 20;
    const PLACES: usize = 10;

    /// The games, best first.
    pub fn entries(&self) -> &[HighScore] {
        &self.0
    }

    /// The place, from 0, that `score` would take, if it is good enough for one.
    pub fn place_for(&self, score: u64) -> Option<usize> {
        let place = self.0.partition_point(|entry| entry.score >= score);
        (score > 0 && place < Self::PLACES).then_some(place)
    }

    /// Enters a game, with its name tidied, and tells its place if it won one.
    pub fn record(&mut self, entry: HighScore) -> Option<usize> {
        let place = self.place_for(entry.score)?;
        self.0.insert(place, HighScore { name: tidied(&entry.name), ..entry });
        self.0.truncate(Self::PLACES);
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
        HighScore { name: name.to_owned(), score, wave: 3, won: false, site: None }
    }

    fn names(table: &HighScores) -> Vec<&str> {
        table.entries().iter().map(|entry| entry.name.as_str()).collect()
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
        assert_eq!((table.entries().len(), names(&table)[9]), (10, "new"));
    }

    #[test]
    fn names_are_one_short_line() {
        let table =
            HighScores::from(vec![entry(" a\n\u{1b}b ", 3), entry("\t", 2), entry(&"é".repeat(99), 1)]);
        assert_eq!(names(&table), ["a b", "Anonymous", &"é".repeat(20)]);
    }
}

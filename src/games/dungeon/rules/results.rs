use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Ending, Game, Settings};
use crate::base::text::grouped;

/// The deepest expeditions, and the richest win with each choice of settings, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestResults {
    expeditions: Vec<Expedition>,
    wins: Vec<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Expedition {
    depth: usize,
    /// All the treasure that was found, spent or not.
    worth: usize,
    kills: usize,
    eaten: bool,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Win {
    settings: Settings,
    worth: usize,
    moves: usize,
    seed: u64,
}

/// Results in words, for the window and the console to lay out.
pub struct ResultTable {
    pub title: &'static str,
    /// The headings, and then a row for each result.
    pub rows: Vec<Vec<String>>,
}

impl BestResults {
    const PLACES: usize = 10;

    /// Enters a game that has ended. If it earns a place, says which in a sentence.
    pub fn record(&mut self, game: &Game) -> Option<String> {
        let (ending, setup) = (game.ending()?, game.setup());
        let (worth, seed) = (game.pack().worth, setup.seed());
        match (setup.depth(), ending) {
            (Some(depth), _) => {
                let eaten = ending == Ending::Eaten;
                let place =
                    self.record_expedition(Expedition { depth, worth, kills: game.kills(), eaten, seed })?;
                Some(match place {
                    0 => "This is your best expedition yet.".to_owned(),
                    _ => format!("This takes place {} among your expeditions.", place + 1),
                })
            }
            (None, Ending::Won | Ending::Left) => self
                .record_win(Win { settings: setup.settings(), worth, moves: game.moves(), seed })
                .then(|| "This is your best win with these settings.".to_owned()),
            (None, Ending::Eaten | Ending::GaveUp) => None,
        }
    }

    fn record_expedition(&mut self, new: Expedition) -> Option<usize> {
        let rank = |result: &Expedition| (result.depth, !result.eaten, result.worth);
        let place = self.expeditions.iter().take_while(|old| rank(old) >= rank(&new)).count();
        if place >= Self::PLACES || (new.depth, new.worth) == (1, 0) || self.expeditions.contains(&new) {
            return None;
        }
        self.expeditions.insert(place, new);
        self.expeditions.truncate(Self::PLACES);
        Some(place)
    }

    fn record_win(&mut self, new: Win) -> bool {
        let rank = |win: &Win| (win.worth, Reverse(win.moves));
        if self.wins.iter().any(|old| old.settings == new.settings && rank(old) >= rank(&new)) {
            return false;
        }
        self.wins.retain(|old| old.settings != new.settings);
        self.wins.insert(0, new);
        true
    }

    /// The tables that have anything in them.
    pub fn tables(&self) -> Vec<ResultTable> {
        let expeditions = self.expeditions.iter().zip(1_usize..).map(|(result, place)| {
            let fate = if result.eaten { "Eaten" } else { "Came back" };
            let figures = [place, result.depth, result.worth, result.kills].map(grouped);
            figures.into_iter().chain([fate.to_owned(), result.seed.to_string()]).collect()
        });
        let wins = self.wins.iter().take(Self::PLACES).map(|win| {
            vec![grouped(win.worth), grouped(win.moves), win.seed.to_string(), win.settings.to_string()]
        });
        let tables = [
            ResultTable::new(
                "Expeditions",
                &["Place", "Level", "Treasure", "Kills", "Fate", "Seed"],
                expeditions,
            ),
            ResultTable::new("Single dungeons", &["Treasure", "Moves", "Seed", "Settings"], wins),
        ];
        tables.into_iter().filter(|table| table.rows.len() > 1).collect()
    }
}

impl ResultTable {
    fn new(title: &'static str, headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Self {
        let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
        Self { title, rows: std::iter::once(headings).chain(rows).collect() }
    }
}

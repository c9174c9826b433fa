//! The search is tested against a judge whose truth is known, and Empire on small maps with one cause each.

mod balancing;
mod causes;
mod verdicts;

use std::sync::Arc;

use super::*;
use crate::base::{Chance, Config, ConfigFile, Progress, Report};
use crate::generator::{self, Recipe, Style};
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, tile};
use crate::world::{Map, Marker, Markers, Rules, Tile};

/// A `fairness.ron` for tests that need a verdict, and not a sure one.
pub const FEW_GAMES: &str = "(empire: (placements: 2, batch: 3, search: 18, closing: 6))";

/// [`FEW_GAMES`], and games of so many `turns`.
pub fn quick_config(turns: u32) -> Config {
    let files = [("fairness.ron", FEW_GAMES.to_owned()), ("empire.ron", format!("(turns: {turns})"))];
    Config::with_copies(
        files.map(|(name, text)| (name.to_owned(), ConfigFile::new(name, text.as_bytes()))).into(),
    )
}

/// A start scores the wealth within three steps, give or take a fifth. Unlike the formula, it counts no room.
struct Counter;

struct Counted(Vec<f64>, u64);

impl Counter {
    fn scores(map: &Map) -> Vec<f64> {
        let near = |start| map.topology().within(start, 3).map(|at| Self.worth(map.rules(), map[at])).sum();
        map.markers().start_positions().into_iter().map(near).collect()
    }

    fn true_fairness(map: &Map) -> f64 {
        let scores = Self::scores(map);
        let sides = Vec::from_iter(
            map.markers()
                .sides()
                .iter()
                .map(|side| side.members.iter().map(|&start| scores[start]).sum::<f64>()),
        );
        sides.iter().copied().fold(f64::MAX, f64::min) / sides.iter().copied().fold(0.0, f64::max)
    }
}

impl Judge for Counter {
    fn kind(&self) -> JudgeKind {
        JudgeKind::Empire
    }

    fn figures(&self) -> String {
        String::new()
    }

    fn effort(&self) -> Effort {
        Effort { placements: 2, batch: 24, search: 1500, closing: 300 }
    }

    fn series(&self, map: &Map, seed: u64) -> Result<Box<dyn Series>, Report> {
        Ok(Box::new(Counted(Self::scores(map), seed)))
    }

    fn worth(&self, rules: &Rules, tile: Tile) -> f64 {
        rules.wealth_of(tile).total().max(0) as f64
    }

    fn can_grow(&self, map: &Map, position: Position) -> bool {
        map.topology().within(position, 1).map(|at| map.rules().wealth_of(map[at]).amount(1)).sum::<i64>() > 4
    }
}

impl Series for Counted {
    fn play(&self, number: usize, _: &Progress) -> Result<GameResult, Report> {
        let mut chance = Chance::new(self.1 ^ number as u64);
        let scores = Vec::from_iter(self.0.iter().map(|score| score * (0.8 + 0.4 * chance.fraction())));
        Ok(GameResult { scores, ..GameResult::default() })
    }

    fn turns(&self) -> u32 {
        1
    }
}

fn at(row: usize, column: usize) -> Position {
    Position::new(row, column)
}

/// A map of `.` grass, `d` desert, `^` mountain and `~` ocean, with starts on grass at the digits.
///
/// Grass has animals at `a`, luxury at `g`, and at `f` plants that yield only food.
fn drawn(rows: &[&str]) -> Map {
    let (size, letter) =
        (Size::new(rows.len(), rows[0].len()), |at: Position| rows[at.row].as_bytes()[at.column]);
    let text = Config::default().file("rules/classic.ron").unwrap().text().to_owned();
    let grain = text.replacen(r#"{"gold": 1, "food": 2}"#, r#"{"food": 6}"#, 1);
    let rules =
        if rows.concat().contains('f') { Arc::new(grain.parse::<Rules>().unwrap()) } else { classic() };
    let line = |at| match letter(at) {
        b'a' => "grassland animals",
        b'f' => "grassland plants",
        b'g' => "grassland luxury",
        b'd' => "desert",
        b'^' => "mountain",
        b'~' => "ocean",
        _ => "grassland",
    };
    let starts = (b'1'..=b'9').filter_map(|digit| size.positions().find(|&at| letter(at) == digit));
    let markers = Markers { starts: starts.map(|at| Marker::new(at, "")).collect(), ..Markers::default() };
    Map::from_fn(Arc::clone(&rules), size, |at| tile(&rules, line(at))).with_markers(markers)
}

fn pangaea(seed: u64) -> Recipe {
    Recipe { style: Style::Pangaea, land: Some(55), ..Recipe::new(Size::new(20, 26), seed) }
}

fn world(recipe: Recipe) -> Map {
    generator::generate(&recipe, &classic(), &Config::default(), &Progress::default()).unwrap()
}

fn with(map: &Map, change: impl FnOnce(&mut Markers)) -> Map {
    let mut markers = Markers::clone(map.markers());
    change(&mut markers);
    map.clone().with_markers(markers)
}

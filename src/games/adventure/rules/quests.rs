//! `config/quests.ron`: the stories and puzzles from which an adventure on a map is drawn.

use serde::Deserialize;

use super::words;
use crate::base::{Checker, Config, Report, RonPath};

/// The most places with a puzzle in one adventure, and so the syllables of its longest word.
pub const MOST_VAULTS: usize = 3;

/// The checked content of the file.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quests {
    pub stories: Vec<Story>,
    pub puzzles: Vec<Puzzle>,
    /// Treasures for land that has too few of its own.
    pub trinkets: Vec<Thing>,
    /// What passwords are made of.
    pub syllables: Vec<String>,
}

/// What the adventure is about. In its texts, `{where}` and `{wanted}` are filled in.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub goal: Goal,
    /// Where it ends, as it is called in a sentence.
    pub place: String,
    pub sight: String,
    pub introduction: String,
    pub refusal: String,
    pub ending: String,
}

/// What wins.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Goal {
    /// To bring several treasures, this one or else the land's relic among them.
    Gather { prize: Option<Thing> },
    /// To bring the captive from behind a chain of puzzles back to the start.
    Rescue { captive: Thing },
    /// To carry the burden from the start to the far end, with the tool from behind a chain of puzzles.
    Deliver { burden: Thing, tool: Thing },
    /// To say a word, of which each puzzle hides one syllable.
    Speak,
}

/// A room beside a tile, and what keeps the player out of it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub name: String,
    pub sight: String,
    pub inside: String,
    /// What a failed try is told.
    #[serde(default)]
    pub refusal: String,
    pub guard: Guard,
}

/// The kinds of puzzle.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Guard {
    /// The key must be carried in, and out again.
    Key { key: Thing },
    /// The answer must be said. It is also written somewhere.
    Riddle { answer: String },
    /// A word that is written elsewhere must be said.
    Password,
    /// Turns that are written elsewhere must be taken.
    Maze,
    /// Whatever is large must be left outside.
    Squeeze,
    /// It lives only under a danger.
    Troll,
}

impl Guard {
    /// Whether it cannot be passed without something that is found elsewhere.
    pub fn needs_a_find(&self) -> bool {
        matches!(self, Self::Key { .. } | Self::Password | Self::Maze)
    }
}

/// An object to be placed.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub name: String,
    pub description: String,
    pub crosses: Option<Barrier>,
}

impl Thing {
    /// Notes a name that cannot be typed.
    pub fn check(&self, at: &RonPath, check: &mut Checker<'_>) {
        let is_sayable = self.name.contains(char::is_alphanumeric);
        check.require(is_sayable, at.join("name"), "an object's name needs a letter or a digit");
    }
}

/// Terrain that takes an object to cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Barrier {
    Heights,
    Water,
}

impl Quests {
    /// Reads and checks the file.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("quests.ron")?;
        let quests: Self = file.parse()?;
        let mut check = Checker::new(&file);
        quests.check_lists(&mut check);
        for (index, story) in quests.stories.iter().enumerate() {
            let things = match &story.goal {
                Goal::Gather { prize } => Vec::from_iter(prize.iter().map(|prize| ("prize", prize))),
                Goal::Rescue { captive } => vec![("captive", captive)],
                Goal::Deliver { burden, tool } => vec![("burden", burden), ("tool", tool)],
                Goal::Speak => Vec::new(),
            };
            for (field, thing) in things {
                thing.check(&RonPath::from("stories").join(index).join("goal").join(field), &mut check);
            }
        }
        for (index, puzzle) in quests.puzzles.iter().enumerate() {
            let at = RonPath::from("puzzles").join(index);
            check.require(
                puzzle.name.contains(char::is_alphabetic),
                at.join("name"),
                "a puzzle's name needs a letter",
            );
            match &puzzle.guard {
                Guard::Key { key } => key.check(&at.join("guard").join("key"), &mut check),
                Guard::Riddle { answer } => {
                    let fault = "an answer must be one word, and neither a command nor a direction";
                    check.require(is_secret_word(answer), at.join("guard").join("answer"), fault);
                }
                Guard::Password | Guard::Maze | Guard::Squeeze | Guard::Troll => {}
            }
        }
        check.finish(quests)
    }

    fn check_lists(&self, check: &mut Checker<'_>) {
        check.require(!self.stories.is_empty(), "stories", "there must be at least one story");
        let has_lock = self.puzzles.iter().any(|puzzle| puzzle.guard.needs_a_find());
        check.require(has_lock, "puzzles", "at least one puzzle must be a Key, a Password or a Maze");
        let enough = format!("there must be at least {MOST_VAULTS}");
        check.require(self.trinkets.len() >= MOST_VAULTS, "trinkets", format!("{enough} trinkets"));
        check.require(self.syllables.len() >= MOST_VAULTS, "syllables", format!("{enough} syllables"));
        for (index, trinket) in self.trinkets.iter().enumerate() {
            trinket.check(&RonPath::from("trinkets").join(index), check);
        }
        for (index, syllable) in self.syllables.iter().enumerate() {
            let fault = "a syllable must be letters only, and neither a command nor a direction";
            check.require(is_secret_word(syllable), RonPath::from("syllables").join(index), fault);
        }
    }
}

fn is_secret_word(word: &str) -> bool {
    let word = words::folded(word);
    let is_taken =
        words::is_direction(&word) || words::RESERVED.contains(&word.as_str()) || word == words::FORCED;
    !word.is_empty() && word.chars().all(char::is_alphabetic) && !is_taken
}

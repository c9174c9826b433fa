//! Adventures and a player for tests.

use std::sync::Arc;

use super::{Action, AdventureConfig, Command, Game, Part, Script, Setup};
use crate::base::Config;

/// The least of games.
pub const HALL: &str = "1\nHall\nA bare hall.\n-----\nOUT 0\n";

/// The commands that win the bundled game. `TROLL` stands for beating one.
pub const WALKTHROUGH: &str = "n, w, take bun, e, n, take lantern, n, e, n, e, take rope, d, s, s, w, d, \
    take oars, u, e, s, e, row, drop oars, n, tide, n, TROLL, take clapper, s, s, s, take oars, row, w, n, e, u, ring";

pub fn config() -> AdventureConfig {
    AdventureConfig::load(&Config::default()).unwrap()
}

pub fn script(rooms: &str, objects: &str, synonyms: &str) -> Script {
    Script::new("Test").with(Part::Rooms, rooms).with(Part::Objects, objects).with(Part::Synonyms, synonyms)
}

/// The texts of the bundled game.
pub fn small_game() -> Script {
    let text =
        |part: Part| Config::default().file(&format!("adventures/SmallGame/{}", part.file_name())).unwrap();
    Part::ALL.into_iter().fold(Script::new("SmallGame"), |script, part| script.with(part, text(part).text()))
}

/// Plays by typing.
pub struct Player {
    pub game: Game,
}

impl Player {
    pub fn new(script: &Script) -> Self {
        Self { game: Game::start(Arc::new(Setup::read(script, &config()).unwrap()), 1).0 }
    }

    /// What the last of `lines`, which commas separate, is answered with.
    pub fn types(&mut self, lines: &str) -> String {
        let mut reply = Vec::new();
        for line in lines.split(", ") {
            reply = match self.game.interpret(line) {
                _ if line == "TROLL" => self.beats_troll(),
                Ok(Command::Act(action)) => self.game.told(action),
                Ok(command) => panic!("{command:?} is no move"),
                Err(refusal) => vec![refusal.into()],
            };
        }
        let texts = reply.into_iter().map(|paragraph| paragraph.text).filter(|text| !text.is_empty());
        texts.collect::<Vec<_>>().join("\n")
    }

    /// Plays any round under way perfectly.
    pub fn beats_troll(&mut self) -> Vec<super::Paragraph> {
        let mut reply = Vec::new();
        while let Some(round) = self.game.round() {
            reply = self.game.told(Action::Grab(round.winning_choices()[0]));
        }
        reply
    }

    pub fn place(&self) -> &str {
        &self.game.here().name
    }
}

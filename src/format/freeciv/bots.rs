//! A game that the server's bots play by themselves, and its result.

use super::seats;
use super::syntax::SectionFile;
use super::writing::Scenario;
use crate::base::{Config, Problem, Progress, Report};
use crate::format::{Nations, ScenarioOptions};
use crate::world::Map;

/// These overrule whatever settings the map carries. Only the last state of the game is saved.
const UNATTENDED: &str =
    "hard\nset minplayers 0\nset timeout -1\nset autosaves GAMEOVER\nset compresstype PLAIN\n";

/// All that the server needs for one game with a hard bot on each start.
pub struct BotGame {
    pub scenario: Vec<u8>,
    /// The commands that seat the bots and start the game.
    pub script: String,
    /// The nation at each start.
    nations: Vec<String>,
}

/// What a bot has at the end of a game.
#[derive(Clone, Copy)]
pub struct Standing {
    pub score: f64,
    pub cities: f64,
}

impl BotGame {
    /// The game of `seed`, in which the bot of the start `first` leads the order of play.
    pub fn new(map: &Map, config: &Config, turns: u32, seed: u64, first: usize) -> Result<Self, Report> {
        let options = ScenarioOptions { nations: Nations::Fixed, ..ScenarioOptions::of(map) };
        let (mut scenario, _) = Scenario::new(map, "playtest", options, config)?;
        if scenario.starts < map.markers().starts.len() {
            return Err(Problem::error(
                "a start is where no settler of Freeciv can stand; move it onto land",
            )
            .into());
        }
        scenario.seed = Some(seed);
        let mut bytes = Vec::new();
        scenario.write(&mut bytes, &Progress::default()).map_err(Problem::error)?;
        let seated = seats::commands(scenario.seats.iter().cycle().skip(first).take(scenario.starts));
        Ok(Self {
            scenario: bytes,
            script: format!("{seated}{UNATTENDED}set endturn {turns}\nstart\n"),
            nations: scenario.seats.into_iter().map(|seat| seat.nation).collect(),
        })
    }

    /// How each start stands in the game's last `save`. Other players may have arisen, so each is found by its nation.
    pub fn standings(&self, save: &str) -> Result<Vec<Standing>, Problem> {
        let file = SectionFile::parse(save, |_, key| ["nation", "ncities", "total"].contains(&key))?;
        let figure =
            |section: &str, key| file.value(section, key).ok()??.text.parse::<i32>().ok().map(f64::from);
        let standing = |nation: &String| {
            let plays = |section: &&str| matches!(file.value(section, "nation"), Ok(Some(own)) if own.text == *nation);
            let number =
                file.sections_with("nation").filter(plays).find_map(|it| it.strip_prefix("player"))?;
            let cities = figure(&format!("player{number}"), "ncities").unwrap_or(0.0);
            Some(Standing { score: figure(&format!("score{number}"), "total")?, cities })
        };
        let lack = |nation| Problem::error(format!("has no score for the {nation} player"));
        self.nations.iter().map(|nation| standing(nation).ok_or_else(|| lack(nation))).collect()
    }
}

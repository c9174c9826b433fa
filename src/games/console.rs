//! What `map4x play` needs of each game.

use std::path::PathBuf;

use crate::base::{Chance, Config};
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::terminal::Failure;

/// A game's command-line arguments.
pub trait GameArguments {
    /// The arguments that every game has.
    fn common(&self) -> &Common;

    /// Whether the arguments ask for the terminal and not the window.
    fn in_console(&self) -> bool {
        self.common().console
    }

    /// Plays in the terminal.
    fn run_in_console(&self, launch: Launch, folders: &Folders, config: &Config) -> Result<(), Failure>;
}

/// The options of every game.
#[derive(Debug, clap::Args)]
pub struct Common {
    /// Play in the terminal and not in a window
    #[arg(long)]
    pub console: bool,

    /// The seed of all chance in the game [default: a random one; on a map, the tile's own]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,

    /// Play on this map
    #[arg(long, value_name = "FILE", requires = "at")]
    pub map: Option<PathBuf>,

    /// The tile of the map to play at
    #[arg(long, value_name = "ROW,COLUMN", requires = "map", value_parser = row_and_column, allow_hyphen_values = true)]
    pub at: Option<(i64, i64)>,
}

fn seed(text: &str) -> Result<u64, String> {
    let number = text.parse().map_err(|_| "expected a whole number")?;
    Chance::seed(number).map_err(|problem| problem.to_string())
}

fn row_and_column(text: &str) -> Result<(i64, i64), &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    let both = text.split_once(',').and_then(|(row, column)| number(row).zip(number(column)));
    both.ok_or("expected a row and a column, such as 12,30")
}

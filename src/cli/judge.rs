//! The options that choose whose games judge a map.

use std::path::{Path, PathBuf};

use super::Context;
use crate::base::{Problem, Report};
use crate::platform::freeciv::{Server, ServerJudge};
use crate::terminal::Failure;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Game {
    /// map4x's own game
    Empire,
    /// Real games on Freeciv's server, which take about 20 s each
    Freeciv,
}

#[derive(Debug, clap::Args)]
#[group(id = "judge")]
pub struct Arguments {
    /// The game that bots play [default: that of the map's rules; balance then only forecasts Freeciv]
    #[arg(long = "in", value_name = "GAME")]
    game: Option<Game>,

    /// Freeciv's server, which implies --in freeciv [default: the installed freeciv-server]
    #[arg(long, value_name = "PATH")]
    pub server: Option<PathBuf>,
}

impl Arguments {
    /// The game that was asked for, if any was.
    pub fn game(&self) -> Result<Option<Game>, Failure> {
        match (self.game, &self.server) {
            (Some(Game::Empire), Some(_)) => {
                Err(Failure::Usage("--server is only for --in freeciv".to_owned()))
            }
            (_, Some(_)) => Ok(Some(Game::Freeciv)),
            (game, None) => Ok(game),
        }
    }
}

/// The `chosen` server as a judge, or else the installed one. `otherwise` ends the advice if there is none.
pub fn server(chosen: Option<&Path>, otherwise: &str, context: &Context) -> Result<ServerJudge, Report> {
    let server = Server::find(chosen).ok_or_else(|| match chosen {
        Some(path) => Problem::error("there is no such program; --server takes the path of freeciv-server").in_file(path.display()),
        None => Problem::error(format!(
            "Freeciv's server was not found. Install freeciv-server, or give its path with --server{otherwise}"
        )),
    })?;
    ServerJudge::new(server, &context.config)
}

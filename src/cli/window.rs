//! Opening the window from the command line.

use std::path::PathBuf;

use super::{Context, Failure};
use crate::app::{self, Start};
use crate::games::PlayArguments;
use crate::model::game::Launch;

pub fn open(file: Option<PathBuf>, rules: Option<PathBuf>) -> Result<(), Failure> {
    Ok(app::run(Start { file, rules, game: None })?)
}

pub fn play(game: PlayArguments, launch: Launch, context: &Context) -> Result<(), Failure> {
    // A site that does not suit the game is refused before a window opens.
    if let Some(site) = &launch.site {
        (game.kind().offer().check_site)(site, &context.config)?;
    }
    let file = game.arguments().common().map.clone();
    Ok(app::run(Start { file, rules: context.rules_argument.clone(), game: Some((game, launch)) })?)
}

//! `map4x play`.

use super::{Context, Failure, window};
use crate::games::{Common, PlayArguments};
use crate::model::game::Launch;
use crate::world::Site;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    game: PlayArguments,
}

pub fn run(Arguments { game }: Arguments, context: &Context) -> Result<(), Failure> {
    let arguments = game.arguments();
    let common = arguments.common();
    let launch = Launch { site: site(common, context)?, seed: common.seed };
    if arguments.in_console() {
        return arguments.run_in_console(launch, &context.folders, &context.config);
    }
    window::play(game, launch, context)
}

/// The site that `--map` and `--at` name, if they are given.
fn site(common: &Common, context: &Context) -> Result<Option<Site>, Failure> {
    let Some(path) = &common.map else { return Ok(None) };
    let map = context.open_map(path)?;
    let Some((row, column)) = common.at else { return Ok(Some(Site::whole(&map))) };
    let position = map.size().numbered(row, column).map_err(Failure::refused)?;
    Ok(Some(Site::new(&map, position, common.seed)))
}

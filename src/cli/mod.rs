//! The command line.

mod amount;
mod balance;
mod check;
mod context;
mod convert;
mod find;
mod generate;
mod play;
mod setup;
mod sites;
mod starts;
mod stats;
mod table;
mod tile;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory as _, Parser, Subcommand};

use crate::app::{self, Start};
use crate::base::text;
use crate::terminal::{Failure, output};
use context::Context;

/// View, question, edit, generate and play on the tile maps of 4X games.
///
/// Without a command, opens the window. Rows and columns count from 1.
#[derive(Debug, Parser)]
#[command(name = "map4x", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// The map to open in the window
    file: Option<PathBuf>,

    /// The rule set: a name such as classic or coin, or a rules file [default: the first that has the map's codes]
    #[arg(long, global = true, value_name = "NAME_OR_FILE", display_order = 100)]
    rules: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Report every problem in map files
    Check(check::Arguments),
    /// Show what a tile holds and yields
    Tile(tile::Arguments),
    /// Count the terrains, resources and wealth of a map, or of the tiles that match a query
    Stats(stats::Arguments),
    /// List the tiles that match a query
    Find(find::Arguments),
    /// List the best places to settle
    Sites(sites::Arguments),
    /// Measure the land and wealth of each player's start, and estimate how fair they are
    Starts(starts::Arguments),
    /// Place starts, and change resources until the starts are fair
    Balance(balance::Arguments),
    /// Make a new map
    Generate(generate::Arguments),
    #[command(about = convert::about())]
    Convert(convert::Arguments),
    /// Play a game, on its own or on a map
    Play(play::Arguments),
    /// Copy the default rules, art and game files out for editing
    Config(setup::ConfigArguments),
    /// Print the completions for a shell
    Completions(setup::CompletionsArguments),
}

/// Runs map4x with the process's arguments: a command, or else the window.
pub fn run() -> ExitCode {
    let outcome = refuse_misspelt_command().and_then(|()| dispatch(Cli::parse()));
    outcome.map_or_else(Failure::announce, |()| ExitCode::SUCCESS)
}

/// The first argument may be a map, so the parser would take a misspelt command for one.
fn refuse_misspelt_command() -> Result<(), Failure> {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    let Some(word) = first.to_str().filter(|word| word.chars().all(char::is_alphabetic)) else {
        return Ok(());
    };
    let cli = Cli::command();
    match text::nearest(word, cli.get_subcommands().map(clap::Command::get_name)) {
        Some(near) if near != word => Err(Failure::Usage(format!(
            "there is no command {}; did you mean {}?",
            text::quoted(word),
            text::quoted(near)
        ))),
        _ => Ok(()),
    }
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let Some(command) = cli.command else {
        return Ok(app::run(Start { file: cli.file, rules: cli.rules, game: None })?);
    };
    // Made on demand: `config` must work when the configuration is faulty, since it can mend that.
    let context = || Context::new(cli.rules.as_deref());
    match command {
        Command::Check(arguments) => check::run(&arguments, &context()?),
        Command::Tile(arguments) => tile::run(&arguments, &context()?),
        Command::Stats(arguments) => stats::run(&arguments, &context()?),
        Command::Find(arguments) => find::run(&arguments, &context()?),
        Command::Sites(arguments) => sites::run(&arguments, &context()?),
        Command::Starts(arguments) => starts::run(&arguments, &context()?),
        Command::Balance(arguments) => balance::run(&arguments, &context()?),
        Command::Generate(arguments) => generate::run(&arguments, &context()?),
        Command::Convert(arguments) => convert::run(&arguments, &context()?),
        Command::Play(arguments) => play::run(arguments, &context()?),
        Command::Config(arguments) => setup::copy_config(&arguments),
        Command::Completions(arguments) => setup::print_completions(&arguments),
    }
}

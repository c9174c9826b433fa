//! The command line.

mod amount;
mod balance;
mod check;
mod context;
mod convert;
mod diff;
mod edit;
mod find;
mod fit;
mod generate;
mod grid_options;
mod handout;
mod judge;
mod mods;
mod picture;
mod play;
mod playtest;
mod scenario;
mod setup;
mod sites;
mod starts;
mod stats;
mod table;
mod tile;
mod to_rules;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory as _, Parser, Subcommand};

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

    /// The rule set: classic, coin, freeciv, civ2civ3, the name of your own, or a rules file [default: the first that has the map's codes]
    #[arg(long, global = true, value_name = "NAME_OR_FILE", display_order = 100)]
    rules: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Report every problem in maps, rules and other configuration files
    Check(check::Arguments),
    /// Show what a tile holds and yields
    Tile(tile::Arguments),
    /// Count the terrains, resources and wealth of a map, or of the tiles that match a query
    Stats(stats::Arguments),
    /// List the tiles that match a query
    Find(find::Arguments),
    /// List the best places to settle
    Sites(sites::Arguments),
    /// Tell how fair the starts are, and the land and wealth of each
    Starts(starts::Arguments),
    /// Place starts, and change resources until the starts are fair
    Balance(balance::Arguments),
    /// Have bots play Empire or Freeciv from the map's starts, and tell who wins how often
    Playtest(playtest::Arguments),
    /// Fit the forecast of Freeciv's games to real ones, and print a new forecast.ron
    Fit(fit::Arguments),
    /// Change the tiles that match a query, dress a drawn map, or turn, flip or mirror a map
    Edit(edit::Arguments),
    /// List the tiles and markers in which two maps differ, and the change in wealth and fairness
    Diff(diff::Arguments),
    /// Make a new map
    Generate(generate::Arguments),
    #[command(about = convert::about())]
    Convert(convert::Arguments),
    /// Play a game, on its own or on a map
    Play(play::Arguments),
    /// Copy the default rules, art and game files out for editing
    Config(setup::ConfigArguments),
    /// Gather a rule set with its art to hand on, or install one
    #[command(subcommand)]
    Mod(mods::Command),
    /// Print the completions for a shell
    Completions(setup::CompletionsArguments),
}

/// Runs map4x with the process's arguments: a command, or else the window.
pub fn run() -> ExitCode {
    crate::platform::logging::start();
    let outcome = refuse_misspelt_command().and_then(|()| dispatch(Cli::parse()));
    outcome.map_or_else(Failure::announce, |()| ExitCode::SUCCESS)
}

/// The first argument may be a map, so the parser would take a misspelt command for one.
fn refuse_misspelt_command() -> Result<(), Failure> {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    let word = first.to_string_lossy();
    let cli = Cli::command();
    let commands = || cli.get_subcommands().map(clap::Command::get_name);
    if word.starts_with('-') || word == "help" || commands().any(|command| command == word) {
        return Ok(());
    }
    let is_word = !word.contains(['.', '/', '\\']);
    let is_followed =
        std::env::args_os().nth(2).is_some_and(|next| !next.as_encoded_bytes().starts_with(b"-"));
    let (found, hint) = (text::quoted(&word), text::suggestion(&word, commands()));
    Err(Failure::Usage(match (is_word, is_followed) {
        (true, _) if !hint.is_empty() => format!("there is no command {found}{hint}"),
        (true, true) => format!("there is no command {found}; expected {}", text::listed(commands(), "or")),
        (false, true) => {
            format!("found more after the map {found}; expected one map to open, or a command first")
        }
        (_, false) => return Ok(()),
    }))
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let Some(command) = cli.command else {
        return window::open(cli.file, cli.rules);
    };
    // Made on demand: `config` must work when the configuration is faulty, since it can mend that.
    let context = || Context::new(cli.rules.as_deref());
    match command {
        Command::Check(arguments) => check::run(&arguments, cli.rules.as_deref()),
        Command::Tile(arguments) => tile::run(&arguments, &context()?),
        Command::Stats(arguments) => stats::run(&arguments, &context()?),
        Command::Find(arguments) => find::run(&arguments, &context()?),
        Command::Sites(arguments) => sites::run(&arguments, &context()?),
        Command::Starts(arguments) => starts::run(&arguments, &context()?),
        Command::Balance(arguments) => balance::run(&arguments, &context()?),
        Command::Playtest(arguments) => playtest::run(&arguments, &context()?),
        Command::Fit(arguments) => fit::run(&arguments, &context()?),
        Command::Edit(arguments) => edit::run(&arguments, &context()?),
        Command::Diff(arguments) => diff::run(&arguments, &context()?),
        Command::Generate(arguments) => generate::run(&arguments, &context()?),
        Command::Convert(arguments) => convert::run(&arguments, &context()?),
        Command::Play(arguments) => play::run(arguments, &context()?),
        Command::Config(arguments) => setup::copy_config(&arguments),
        Command::Mod(command) => mods::run(&command, &context()?),
        Command::Completions(arguments) => setup::print_completions(&arguments, Cli::command()),
    }
}

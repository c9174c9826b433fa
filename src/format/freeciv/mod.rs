//! Freeciv's scenarios and saved games, from version 2.3 to 3.2.
//!
//! The server takes a faulty scenario without a word and plays another map, so `.ci/through_freeciv.py` checks what it
//! made of ours.

mod bots;
mod conversion;
mod counterparts;
mod grid;
mod layers;
mod markers;
mod reading;
mod rebalancing;
mod ruleset;
mod seats;
mod settings;
mod syntax;
#[cfg(test)]
mod tests;
mod tiles;
mod unpack;
mod writing;

pub use bots::{BotGame, Standing};

use super::{ExportJob, Input, Output, ScenarioOptions};
use crate::base::{Config, Report};
use crate::world::Map;

const SCRIPT_HEADING: &str =
    "# Seats the teams of the scenario beside it: freeciv-server --file NAME.sav --read NAME.teams.serv\n";

/// The reader in the table of formats.
pub fn import(input: Input<'_>) -> Result<(Map, Report), Report> {
    let bytes = unpack::unpack(input.bytes, unpack::LARGEST_FILE, input.progress)?;
    reading::read(&encoding_rs::UTF_8.decode(&bytes).0, input.candidates, input.progress)
}

/// The writer in the table of formats.
pub fn export(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    let options = job.options.scenario.unwrap_or_else(|| ScenarioOptions::of(job.map));
    let (map, mut left_out) = if options.rebalances && options.could_rebalance(job.map) {
        rebalancing::rebalance(job.map, options.ruleset, job.config, job.progress)?
    } else {
        (job.map.clone(), Report::default())
    };
    let (scenario, warnings) = writing::Scenario::new(&map, job.name, options, job.config)?;
    left_out.append(warnings);
    let script = options.teams.then(|| seats::commands(&scenario.seats));
    let mut output = Output::new(move |out| scenario.write(out, job.progress)).leaving_out(left_out);
    if let Some(script) = script {
        output.companion = Some(Box::new(move |out| write!(out, "{SCRIPT_HEADING}{script}")));
    }
    Ok(output)
}

/// Finds the faults of `config/freeciv.ron`.
pub fn check_table(config: &Config) -> Result<(), Report> {
    counterparts::check(config, &ruleset::Ruleset::load()?)
}

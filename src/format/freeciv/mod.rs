//! Freeciv's scenarios and saved games, from version 3.0 on.
//!
//! The server takes a faulty scenario without a word and plays another map, so `.ci/through-freeciv` checks what it
//! made of ours.

mod conversion;
mod counterparts;
mod markers;
mod reading;
mod ruleset;
mod syntax;
#[cfg(test)]
mod tests;
mod tiles;
mod unpack;
mod writing;

use super::{ExportJob, Input, Output};
use crate::base::{Config, Report, encoding};
use crate::world::Map;

/// The name of the rule set that has Freeciv's terrains and resources.
const RULES: &str = "freeciv";

/// The reader in the table of formats.
pub fn import(input: Input<'_>) -> Result<(Map, Report), Report> {
    let bytes = unpack::unpack(input.bytes, unpack::LARGEST_FILE, input.progress)?;
    reading::read(&encoding::decode_unicode(&bytes), input.candidates, input.progress)
}

/// The writer in the table of formats.
pub fn export(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    let (scenario, left_out) = writing::Scenario::new(job.map, job.name, job.config)?;
    Ok(Output::new(move |out| scenario.write(out, job.progress)).leaving_out(left_out))
}

/// Finds the faults of `config/freeciv.ron`.
pub fn check_table(config: &Config) -> Result<(), Report> {
    counterparts::check(config, &ruleset::Ruleset::load()?)
}

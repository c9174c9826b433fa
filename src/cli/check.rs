//! `map4x check`.

use std::path::{Path, PathBuf};

use super::{Context, Failure, output};
use crate::base::{Report, text};
use crate::format::map4x::Reading;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The maps to check
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (mut all_pass, mut printed) = (true, Ok(()));
    for path in &arguments.files {
        match context.read_map(path).inspect_err(output::report) {
            Ok(reading) if arguments.strict && !reading.warnings().is_empty() => all_pass = false,
            // A closed pipe must not hide a later file's faults from the exit status.
            Ok(reading) => {
                printed = printed.and(output::results(|out| writeln!(out, "{}", verdict(path, &reading))));
            }
            Err(_) => all_pass = false,
        }
    }
    if all_pass { Ok(printed?) } else { Err(Report::default().into()) }
}

fn verdict(path: &Path, reading: &Reading) -> String {
    let (map, warnings) = (reading.map(), reading.warnings());
    let warnings = match warnings.problems().len() + warnings.omitted() {
        0 => String::new(),
        count => format!(", {}", text::counted(count, "warning")),
    };
    let path = path.display().to_string();
    format!("{}: OK, {} tiles, {} rules{warnings}", text::printable(&path), map.size(), map.rules().name())
}

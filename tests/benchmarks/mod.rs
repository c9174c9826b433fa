//! The benchmarks. They are compiled into the library to reach its private parts, and are no API.
#![expect(clippy::unwrap_used, reason = "like a test, a benchmark that cannot be set up has failed")]

mod analysis;
mod editor;
mod empire;
mod exchange;
mod fairness;
mod frames;
mod generator;
mod pictures;
mod revising;
mod towers;

use std::sync::Arc;

use crate::world::{RuleBook, Rules};

/// Whether a benchmark could be run.
pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Times frames if the command line says `frames`, and else leaves it to divan, which has no percentiles.
pub fn run() -> Outcome {
    if std::env::args().any(|argument| argument == "frames") {
        return frames::run();
    }
    divan::main();
    Ok(())
}

/// The shipped rule set called `name`.
fn shipped(name: &str) -> Arc<Rules> {
    Arc::clone(RuleBook::among(&Rules::built_in(), name).unwrap())
}

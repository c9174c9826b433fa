//! `map4x check`.

mod targets;
mod verdict;

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Context, Failure, output};
use crate::base::{Report, text};
use crate::config_check;
use crate::games::adventure;
use crate::platform::browsing::{Found, look_at};
use targets::{Kind, Target};
use verdict::Verdict;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The maps, rules or other configuration files to check, or folders to look through for them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Fail on a warning too
    #[arg(long)]
    strict: bool,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, rules: Option<&Path>) -> Result<(), Failure> {
    let targets: Vec<Target> = arguments.files.iter().flat_map(|path| targets::named_by(path)).collect();
    let context = match Context::new(rules) {
        // The user's own faulty configuration may be just what is to be checked.
        Err(_) if rules.is_none() && targets.iter().all(|target| target.kind != Kind::Map) => {
            Context::shipped()
        }
        context => context?,
    };

    let (mut entries, mut bad, mut printed) = (Vec::new(), 0, Ok(()));
    for target in &targets {
        let verdict = check(target, &context);
        output::report(&verdict.problems);
        let passes = verdict.passes(arguments.strict);
        bad += usize::from(!passes);
        if arguments.json {
            entries.push(verdict.json(target, passes));
        } else if passes {
            // A closed pipe must not hide a later file's faults from the exit status.
            printed = printed.and(output::results(|out| writeln!(out, "{}", verdict.line(target))));
        }
    }
    let good = targets.len() - bad;
    if arguments.json {
        printed = output::json(&json!({"files": entries, "good": good, "bad": bad}));
    } else if targets.len() > 1 || arguments.files.iter().any(|path| look_at(path) == Found::Folder) {
        let all = text::counted(targets.len(), "file");
        output::note(&format!("Checked {all}: {} good, {} bad.", text::grouped(good), text::grouped(bad)));
    }
    if bad == 0 { Ok(printed?) } else { Err(Report::default().into()) }
}

fn check(Target { path, kind }: &Target, context: &Context) -> Verdict {
    match kind {
        Kind::Map => Verdict::of_map(context.check_map(path)),
        Kind::Config => config_check::of_file(path, &context.all_rules()).into(),
        Kind::Adventure => adventure::check(path, &context.config).into(),
        Kind::Unusable(problem) => Report::from(problem.clone()).into(),
    }
}

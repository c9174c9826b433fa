//! The part of `map4x convert` that moves a map to other rules.

use std::path::{Path, PathBuf};

use super::{Context, Failure, output};
use crate::base::{Problem, Progress, text};
use crate::editor::{Document, stranded_starts};
use crate::world::CodeTable;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Moving to other rules")]
pub struct RulesArguments {
    /// Move the map to this rule set. Each code becomes its twin there
    #[arg(long, value_name = "NAME_OR_FILE")]
    to_rules: Option<PathBuf>,

    /// What a code becomes; OLD= leaves a resource out. Give it once for each code, or part them with commas
    #[arg(long, value_name = "OLD=NEW", requires = "to_rules", value_delimiter = ',', value_parser = parse_rename)]
    rename: Vec<(String, String)>,
}

impl RulesArguments {
    /// Whether the map is to move.
    pub fn is_given(&self) -> bool {
        self.to_rules.is_some()
    }

    /// Moves `document`, which came from `input`, if the flags say so.
    pub fn apply(&self, document: &mut Document, input: &Path, context: &Context) -> Result<(), Failure> {
        let Some(name) = &self.to_rules else { return Ok(()) };
        let mut table = CodeTable::new(document.map(), &context.find_rules(name)?);
        for (place, (old, new)) in self.rename.iter().enumerate() {
            if self.rename[..place].iter().any(|(other, earlier)| other == old && earlier != new) {
                return Err(Failure::Usage(format!("--rename gives {} two new codes", text::quoted(old))));
            }
            table.rename(old, new)?;
        }
        let moved = table.applied_to(document.map()).map_err(|refusals| {
            let mut refusals = refusals.in_file(input.display());
            refusals.push(Problem::error("add --rename OLD=NEW for each, or OLD= to leave a resource out"));
            refusals
        })?;
        table.changes().for_each(|change| output::note(&change));
        if let Some(warning) = stranded_starts(document.map(), &moved) {
            output::report(&Problem::warning(warning).into());
        }
        document.move_to_rules(moved);
        Ok(document.update_codes(&Progress::default())?)
    }
}

fn parse_rename(text: &str) -> Result<(String, String), &'static str> {
    let (old, new) = text.split_once('=').ok_or("expected the old code, an equals sign and the new code")?;
    Ok((old.trim().to_lowercase(), new.trim().to_lowercase()))
}

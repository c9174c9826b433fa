//! `map4x mod`.

use std::path::PathBuf;

use super::{Context, Failure, output};
use crate::base::text::{counted, listed, quoted};
use crate::base::{Problem, has_extension};
use crate::format::rules_mod::{EXTENSION, RulesMod};
use crate::platform::saving;
use crate::platform::user_config::{self, Installation};
use crate::terminal::Force;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Write a rule set with its art and placement as one file
    Gather {
        /// The rule set
        #[arg(value_name = "NAME_OR_FILE")]
        set: PathBuf,
        /// The file to write, whose name ends in .map4xmod
        file: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Put the rule set and the pictures of a mod into your config folder
    Install {
        file: PathBuf,
        /// Replace a rule set of the same name, and its pictures
        #[arg(long)]
        force: bool,
    },
}

/// Gathers or installs a mod.
pub fn run(command: &Command, context: &Context) -> Result<(), Failure> {
    let (verb, RulesMod { rules, pictures }) = match command {
        Command::Gather { file, .. } if !has_extension(file, EXTENSION) => {
            return Err(Failure::Usage(format!("the name of a mod must end in .{EXTENSION}")));
        }
        Command::Gather { set, file, force } => {
            let existing = force.allows(file)?;
            let gathered = RulesMod::gather(&context.find_rules(set)?, &context.config)?;
            saving::write(file, existing, |out| out.write_all(gathered.text().as_bytes()))?;
            ("Gathered", gathered)
        }
        Command::Install { file, force } => {
            let read = RulesMod::read(&user_config::read(file)?)?;
            let installation = Installation::new(&read, &context.folders.config);
            if !force && !installation.replaced.is_empty() {
                let message = format!(
                    "would replace {}; add --force to do that",
                    listed(&installation.replaced, "and")
                );
                return Err(Problem::error(message).in_file(file.display()).into());
            }
            installation.carry_out()?;
            ("Installed", read)
        }
    };
    output::note(&format!(
        "{verb} the rules {} and {}.",
        quoted(rules.name()),
        counted(pictures.len(), "picture")
    ));
    Ok(())
}

//! `map4x config` and `map4x completions`.

use std::path::PathBuf;

use super::{Failure, output};
use crate::base::text;
use crate::platform::{Folders, user_config};

#[derive(Debug, clap::Args)]
pub struct ConfigArguments {
    /// Where to put the copies [default: your own folder, where they replace the defaults]
    folder: Option<PathBuf>,

    /// Replace files that are there already
    #[arg(long)]
    force: bool,
}

#[derive(Debug, clap::Args)]
pub struct CompletionsArguments {
    shell: clap_complete::Shell,
}

/// Copies the files and prints their folder.
pub fn copy_config(arguments: &ConfigArguments) -> Result<(), Failure> {
    let folder = arguments.folder.clone().unwrap_or_else(|| Folders::of_user().config);
    let copied = user_config::copy_out(&folder, arguments.force)?;
    output::note(&format!("Copied {}.", text::counted(copied.written, "file")));
    if copied.kept > 0 {
        output::note(&format!(
            "Kept {} already there; --force replaces them.",
            text::counted(copied.kept, "file")
        ));
    }
    Ok(output::results(|out| writeln!(out, "{}", text::printable(&folder.to_string_lossy())))?)
}

/// Prints the script.
pub fn print_completions(
    arguments: &CompletionsArguments,
    mut program: clap::Command,
) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut program, "map4x", &mut script);
    Ok(output::results(|out| out.write_all(&script))?)
}

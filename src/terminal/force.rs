use std::path::Path;

use super::Failure;
use crate::base::Problem;
use crate::platform::saving::Existing;

/// The flag of the commands that write a file.
#[derive(Debug, clap::Args)]
pub struct Force {
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Refuses an existing `path` before any work is done, unless the flag is given.
    pub fn allows(&self, path: &Path) -> Result<Existing, Failure> {
        if self.force {
            Ok(Existing::Replace)
        } else if path.exists() {
            Err(Problem::error("already exists; add --force to replace it").in_file(path.display()).into())
        } else {
            Ok(Existing::Refuse)
        }
    }
}

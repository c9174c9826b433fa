use std::path::Path;

use super::Failure;
use crate::base::Problem;
use crate::platform::browsing::{Found, look_at};
use crate::platform::saving::{self, Existing};

/// The flag of the commands that write a file.
#[derive(Debug, clap::Args)]
pub struct Force {
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Refuses a file at `path` that could not be written. Call it before reading or doing anything else.
    ///
    /// The flag covers the file as it is now, and not what another program writes during the work.
    pub fn allows(&self, path: &Path) -> Result<Existing, Failure> {
        let existing = self.allows_replacing(path)?;
        saving::check(path, existing)?;
        Ok(existing)
    }

    /// Refuses a file or folder that exists at `path`, unless the flag is given.
    pub fn allows_replacing(&self, path: &Path) -> Result<Existing, Failure> {
        if self.force {
            Ok(Existing::as_now(path))
        } else if look_at(path) != Found::Nothing {
            Err(Problem::error("already exists; add --force to replace it").in_file(path.display()).into())
        } else {
            Ok(Existing::Refuse)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flag_does_not_cover_what_another_program_writes_during_the_work() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.map4x");
        std::fs::write(&path, "old").unwrap();
        let Ok(existing) = (Force { force: true }).allows(&path) else { panic!("refused") };
        std::fs::write(&path, "newer").unwrap();
        assert!(saving::write(&path, existing, |out| out.write_all(b"ours")).is_err());
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "newer");
    }
}

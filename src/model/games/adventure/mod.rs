//! The text adventure: choosing one, and playing it.

mod play;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use play::Play;

use crate::games::adventure::rules::{self, AdventureConfig, Entry, Setup, Source};
use crate::games::{Site, Unplayable};

/// The adventures on offer, and the one being played.
pub struct AdventureSession {
    pub config: AdventureConfig,
    /// The seed of each adventure opened, if one was given.
    pub seed: Option<u64>,
    pub entries: Vec<Entry>,
    /// Where the user's own adventures go.
    pub own_folder: PathBuf,
    /// `None` while one is being chosen.
    pub play: Option<Play>,
    pub sound: bool,
    /// Raised by the sound's thread when there is something to [`AdventureCommand::Apologise`] for.
    pub sound_failed: Arc<AtomicBool>,
}

/// What the player asks of the adventure.
#[derive(Clone, Debug)]
pub enum AdventureCommand {
    /// Shows the adventures on offer.
    Choose,
    Start(Source),
    Resume(Source),
    /// Starts the adventure whose name or folder was typed.
    StartTyped(String),
    StartFolder(PathBuf),
    /// A line typed at the prompt.
    Type(String),
    /// A command from a button, with the words that the transcript shows for it.
    Press(String, rules::Command),
    /// Does the command, after asking if that would lose progress.
    Confirm(Box<Self>),
    /// Lists the adventure's problems.
    Check,
    /// Writes the adventure as a game folder inside this one.
    Export(PathBuf),
    /// Stops what is being read aloud.
    Hush,
    /// Says that there is no sound.
    Apologise,
}

impl AdventureSession {
    /// Whether the game can be played at `site`.
    pub fn check_site(site: &Site) -> Result<(), Unplayable> {
        Setup::check_site(site)
    }

    /// What leaving would lose, if it needs a confirmation.
    pub fn parting_warning(&self) -> Option<&'static str> {
        self.play.as_ref()?.parting_warning()
    }
}

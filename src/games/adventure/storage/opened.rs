use std::sync::Arc;

use super::Recordings;
use crate::base::Report;
use crate::games::adventure::rules::{AdventureConfig, Script, Setup, Source};
use crate::world::Site;

/// An adventure that is ready to play.
#[derive(Clone, Debug)]
pub struct Opened {
    pub source: Source,
    pub script: Script,
    pub setup: Arc<Setup>,
    pub recordings: Recordings,
}

impl Opened {
    /// The adventure of the land at `site`.
    pub fn at_site(site: &Site, config: &AdventureConfig) -> Result<Self, Report> {
        let (setup, script) = Setup::from_site(site, config)?;
        let source = Source::Land(script.clone());
        Ok(Self { source, script, setup: Arc::new(setup), recordings: Recordings::default() })
    }
}

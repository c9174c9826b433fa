use std::sync::Arc;

use crate::art::Catalogue;
use crate::base::{Config, Report};
use crate::generator::Placement;
use crate::world::Rules;

/// What all the files together say of each entry.
pub struct Details {
    pub rules: Arc<Rules>,
    pub config: Config,
    pub looks: Catalogue,
    pub shipped_looks: Catalogue,
    pub placement: Result<Placement, Report>,
}

impl Details {
    /// Reads what they say of `rules`.
    pub fn new(rules: &Arc<Rules>, config: &Config) -> Self {
        Self {
            rules: Arc::clone(rules),
            config: config.clone(),
            looks: Catalogue::of(config, rules, &mut Report::default()),
            shipped_looks: Catalogue::load(&Config::default(), &mut Report::default()),
            placement: Placement::of(config, rules),
        }
    }
}

use serde::Deserialize;

use super::expedition_config::ExpeditionConfig;
use super::layout::Layout;
use super::play_config::PlayConfig;
use super::surroundings::SiteConfig;
use super::{Impossible, Settings};
use crate::base::{Chance, Checker, Config, Report, RonPath};

/// The contents of `config/dungeon.ron` and `config/dungeon-expedition.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Tuning", deny_unknown_fields)]
pub struct DungeonConfig {
    /// The default settings.
    pub settings: Settings,
    pub(super) figures: PlayConfig,
    pub(super) site: SiteConfig,
    /// From a file of its own, so that any copy of this one has it.
    #[serde(skip)]
    pub(super) expedition: ExpeditionConfig,
}

impl DungeonConfig {
    /// Reads the files, and reports every figure that is out of range.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("dungeon.ron")?;
        let config = Self { expedition: ExpeditionConfig::load(config)?, ..file.parse()? };
        let mut check = Checker::new(&file);
        // Only digging a maze shows whether it has a route, and room for the Otyughs.
        if let Err(reason) = Layout::dig(config.settings, &mut Chance::new(0)) {
            check.fault(setting_to_blame(reason), reason);
        }
        config.figures.check(&mut check);
        config.site.check(&mut check);
        check.finish(config)
    }
}

fn setting_to_blame(reason: Impossible) -> RonPath {
    RonPath::from("settings").join(match reason {
        Impossible::Side(side) => side,
        Impossible::TooSmall(_) | Impossible::NoRoute(_) => "rows",
        Impossible::Treasure => "treasure",
        Impossible::NoOtyugh | Impossible::Crowded { .. } => "otyughs",
    })
}

use std::sync::Arc;

use super::layout::Layout;
use super::play_config::PlayConfig;
use super::surroundings::{Influence, Surroundings};
use super::{DungeonConfig, Impossible, Settings};
use crate::base::Chance;
use crate::games::{Site, Unplayable};

/// A dungeon that is ready to be played, any number of times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) settings: Settings,
    pub(super) seed: u64,
    pub(super) figures: PlayConfig,
    pub(super) layout: Arc<Layout>,
    /// The seed of the escapes from wounded Otyughs.
    pub(super) luck: u64,
    /// Whether the arrows are known to suffice. Only a dungeon crammed with Otyughs leaves that open.
    pub(super) fair: bool,
    pub(super) influences: Vec<Influence>,
}

impl Setup {
    /// The one dungeon of these settings and this seed.
    pub fn new(settings: Settings, seed: u64, config: &DungeonConfig) -> Result<Self, Impossible> {
        let figures = config.figures;
        let mut chance = Chance::new(seed);
        let mut layout = Layout::dig(settings, &mut chance)?;
        layout.scatter(settings.treasure, &figures, &mut chance);
        let fair = layout.populate(settings.otyughs, figures.arrows, &mut chance);
        let (layout, luck) = (Arc::new(layout), chance.bits());
        Ok(Self { settings, seed, figures, layout, luck, fair, influences: Vec::new() })
    }

    /// The dungeon below a tile of land. It can always be won without luck.
    pub fn from_site(site: &Site, config: &DungeonConfig) -> Result<Self, Unplayable> {
        let ground = site.rules().terrain_of(site.land[site.centre]);
        if ground.is_water() {
            return Err(Unplayable(format!("A dungeon needs land above it, and this is {}.", ground.name())));
        }
        let surroundings = Surroundings::new(site, &config.site);
        let mut settings = surroundings.settings();
        // One Otyugh is always fair, so this ends.
        loop {
            match Self::new(settings, site.seed, config) {
                Ok(setup) if setup.fair => {
                    return Ok(Self { influences: surroundings.influences(settings), ..setup });
                }
                Ok(_) => settings.otyughs -= 1,
                Err(Impossible::Crowded { room_for }) => settings.otyughs = room_for,
                Err(reason) => return Err(Unplayable(format!("No dungeon fits below this tile: {reason}."))),
            }
        }
    }

    /// The settings that it was made with.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How the map shaped it; nothing if it is not below a map.
    pub fn influences(&self) -> &[Influence] {
        &self.influences
    }

    /// The most caves that an arrow flies.
    pub fn longest_shot(&self) -> usize {
        self.figures.longest_shot
    }

    /// The command that plays this dungeon.
    pub fn command(&self) -> String {
        let Settings { rows, columns, interconnectivity, wrapping, treasure, otyughs } = self.settings;
        let seed = self.seed;
        format!(
            "map4x play dungeon {rows} {columns} {interconnectivity} {wrapping} {treasure} {otyughs} --seed {seed}"
        )
    }
}

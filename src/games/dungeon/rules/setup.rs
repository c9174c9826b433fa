use std::sync::Arc;

use super::expedition_config::ExpeditionConfig;
use super::layout::Layout;
use super::play_config::PlayConfig;
use super::surroundings::{Influence, Surroundings};
use super::{DungeonConfig, Impossible, Otyugh, Settings};
use crate::base::Chance;
use crate::world::{Site, Unplayable};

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
    /// How many places lie behind the end cave.
    pub(super) cut_off: usize,
    pub(super) level: Option<Level>,
}

/// Where in an expedition a dungeon lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Level {
    /// Counted from 1.
    pub depth: usize,
    pub figures: ExpeditionConfig,
}

impl Setup {
    /// The one dungeon of these settings and this seed.
    pub fn new(settings: Settings, seed: u64, config: &DungeonConfig) -> Result<Self, Impossible> {
        let figures = config.figures;
        let mut chance = Chance::new(seed);
        let mut layout = Layout::dig(settings, &mut chance)?;
        let arrows = (settings.size().cells() * settings.treasure).div_ceil(100);
        layout.scatter(settings.treasure, arrows, &figures, &mut chance);
        let fair = layout.populate(settings.otyughs, figures.arrows, &mut chance);
        let (cut_off, layout, luck) = (layout.cut_off(), Arc::new(layout), chance.bits());
        Ok(Self { settings, seed, figures, layout, luck, fair, influences: Vec::new(), cut_off, level: None })
    }

    /// The first level of the expedition of `seed`.
    pub fn expedition(seed: u64, config: &DungeonConfig) -> Result<Self, Impossible> {
        let figures = PlayConfig { arrows: config.expedition.arrows, ..config.figures };
        Self::level(seed, Level { depth: 1, figures: config.expedition }, figures)
    }

    /// The level at `depth` of the same expedition, if this is one and the level can be dug.
    pub(super) fn at_depth(&self, depth: usize) -> Option<Self> {
        Self::level(self.seed, Level { depth, ..self.level? }, self.figures).ok()
    }

    /// A level depends only on the seed and the depth, and no place lies behind its stairs.
    fn level(seed: u64, level: Level, figures: PlayConfig) -> Result<Self, Impossible> {
        let mut chance = Chance::new(Chance::new(seed).bits().wrapping_add(level.depth as u64));
        let mut settings = level.figures.settings(level.depth);
        // The end is often a dead end, and then cuts nothing off. So this soon ends.
        let mut layout = loop {
            match Layout::dig(settings, &mut chance) {
                Ok(layout) if layout.cut_off() == 0 => break layout,
                Ok(_) => {}
                Err(Impossible::Crowded { room_for }) => settings.otyughs = room_for,
                Err(reason) => return Err(reason),
            }
        };
        layout.scatter(settings.treasure, level.figures.floor_arrows, &figures, &mut chance);
        let fair = layout.populate(settings.otyughs, Otyugh::HITS, &mut chance);
        let (layout, luck, level) = (Arc::new(layout), chance.bits(), Some(level));
        Ok(Self { settings, seed, figures, layout, luck, fair, influences: Vec::new(), cut_off: 0, level })
    }

    /// Its depth, from 1, if it is a level of an expedition.
    pub fn depth(&self) -> Option<usize> {
        self.level.map(|level| level.depth)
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

    /// The command that plays this dungeon, or its expedition from the top.
    pub fn command(&self) -> String {
        let Settings { rows, columns, interconnectivity, wrapping, treasure, otyughs } = self.settings;
        let seed = self.seed;
        if self.level.is_some() {
            return format!("map4x play dungeon --expedition --seed {seed}");
        }
        format!(
            "map4x play dungeon {rows} {columns} {interconnectivity} {wrapping} {treasure} {otyughs} --seed {seed}"
        )
    }
}

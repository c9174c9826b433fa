//! Worlds before anyone has played in them: the written one, and those made of a map's tiles.

mod catalogue;
mod land;
mod places;
mod wilds;
mod world_file;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::room::Room;
use super::words::Prose;
use crate::base::{Config, Report};
use crate::grid::Position;
use crate::world::{Map, Site, Unplayable};
use catalogue::Catalogue;
pub use catalogue::Kit;
use land::Land;
pub use wilds::WildsConfig;

/// A world that can be played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    name: String,
    /// What is told when the final foe falls.
    ending: Prose,
    kit: Arc<Kit>,
    start: Room,
    rooms: Rooms,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Rooms {
    Written(Vec<Room>),
    Land(Land),
}

impl Setup {
    /// The world of `config/rpg/world.ron`.
    pub fn load(config: &Config) -> Result<Self, Report> {
        Self::read(&config.file("rpg/world.ron")?, &Catalogue::load(config)?)
    }

    /// The world whose rooms are the tiles that can be walked to from the middle of `site`.
    pub fn from_site(site: &Site, wilds: &WildsConfig) -> Result<Self, Unplayable> {
        let land = Land::plan(site, Arc::clone(&wilds.contents))?;
        Ok(Self {
            name: format!("The wilds around {}", site.origin),
            ending: wilds.ending.clone(),
            kit: Arc::clone(&wilds.kit),
            start: land.camp(),
            rooms: Rooms::Land(land),
        })
    }

    /// What the world is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name under which a game in this world is stored. A written world keeps it when it is edited,
    /// unless it is renamed. Other tiles or another seed make another world.
    pub fn slot(&self) -> String {
        let mut checksum = flate2::Crc::new();
        checksum.update(self.name.as_bytes());
        match &self.rooms {
            Rooms::Written(_) => format!("world-{:08x}", checksum.sum()),
            Rooms::Land(land) => {
                checksum.update(land.identity().as_bytes());
                format!("site-{:08x}", checksum.sum())
            }
        }
    }

    /// The safe room where every character begins, and where a ghost appears.
    pub fn start(&self) -> &Room {
        &self.start
    }

    /// The room at `place` as it is before anyone enters.
    pub(super) fn room(&self, place: Position) -> Option<Room> {
        match &self.rooms {
            _ if place == self.start.place => Some(self.start.clone()),
            Rooms::Written(rooms) => rooms.iter().find(|room| room.place == place).cloned(),
            Rooms::Land(land) => land.room(place),
        }
    }

    /// The places that the start's signpost names.
    pub(super) fn signposts(&self) -> Vec<(Position, &'static str)> {
        if let Rooms::Land(land) = &self.rooms { land.signposts().collect() } else { Vec::new() }
    }

    /// The tiles, if the world is made of them.
    pub(super) fn tiles(&self) -> Option<&Map> {
        if let Rooms::Land(land) = &self.rooms { Some(land.tiles()) } else { None }
    }

    pub(super) fn kit(&self) -> &Kit {
        &self.kit
    }

    pub(super) fn ending(&self) -> &Prose {
        &self.ending
    }
}

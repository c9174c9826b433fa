//! Maps, their tiles, and the rules that say what a tile yields.

mod code_table;
#[cfg(test)]
pub mod fixtures;
mod freeciv_options;
mod map;
mod markers;
mod rows;
mod rule_book;
mod rules;
mod rules_file;
mod stored_tiles;
mod tile;
mod translation;
mod wealth;

pub use code_table::{Code, CodeTable, Fate};
pub use freeciv_options::FreecivOptions;
pub use map::{BadSize, Map, Snapshot};
pub use markers::{Marker, MarkerId, Markers};
pub use rule_book::RuleBook;
pub use rules::{Resource, Role, Rules, Terrain, WealthKind};
pub use stored_tiles::StoredTiles;
pub use tile::{ResourceId, TerrainId, Tile};
pub use translation::{MissingCodes, Translation};
pub use wealth::Wealth;

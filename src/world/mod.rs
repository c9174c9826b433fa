//! Maps, their tiles, and the rules that say what a tile yields.

mod about;
mod code_table;
#[cfg(test)]
pub mod fixtures;
mod freeciv_options;
mod map;
mod markers;
mod names;
mod rows;
mod rule_book;
mod rules;
mod rules_edit;
mod rules_file;
mod section;
mod site;
mod stored_tiles;
mod tile;
mod translation;
mod wealth;

pub use about::About;
pub use code_table::{Code, CodeTable, Fate};
pub use freeciv_options::{FreecivOptions, FreecivSetting};
pub use map::{BadSize, Map, Snapshot};
pub use markers::{Marker, MarkerId, Markers, Team};
pub use names::Names;
pub use rule_book::RuleBook;
pub use rules::{Resource, Role, Rules, Terrain, WealthKind};
pub use rules_edit::{EntryEdit, RulesEdit, code_of};
pub use section::Section;
pub use site::{Site, Unplayable};
pub use stored_tiles::StoredTiles;
pub use tile::{ResourceId, TerrainId, Tile};
pub use translation::{MissingCodes, Translation};
pub use wealth::Wealth;

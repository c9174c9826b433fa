//! The names and numbers that Tiled's files and ours agree on.

/// The bits of a cell that are not flips or turns.
pub const NUMBER_BITS: u32 = 0x0fff_ffff;

/// The custom properties of a `<map>`.
pub const OF_MAP: &[&str] = &[RULES, WRAP, TITLE, AUTHOR, DESCRIPTION, MARKERS];
/// The name of the rule set.
pub const RULES: &str = "rules";
pub const WRAP: &str = "wrap";
pub const TITLE: &str = "title";
pub const AUTHOR: &str = "author";
pub const DESCRIPTION: &str = "description";
/// The lines of a map file for every marker that has no other place.
pub const MARKERS: &str = "markers";

/// Those of a start. It has its own, so that they follow it when starts are reordered or deleted.
pub const OF_OBJECT: &[&str] = &[TEAM, PINNED];
pub const TEAM: &str = "team";
pub const PINNED: &str = "pinned";

/// Those of a tile of a tileset.
pub const OF_TILE: &[&str] = &[TERRAIN, RESOURCE, RESOURCES];
pub const TERRAIN: &str = "terrain";
pub const RESOURCE: &str = "resource";
/// Read like [`RESOURCE`], for tiles that have several.
pub const RESOURCES: &str = "resources";

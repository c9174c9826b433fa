use crate::world::{ResourceId, Rules, TerrainId, Tile};

/// What a tool does to each tile that it touches. Doing it twice is the same as doing it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Changes the terrain and leaves the resources.
    Terrain(TerrainId),
    Add(ResourceId),
    Remove(ResourceId),
    RemoveAll,
    /// Replaces the terrain and the resources.
    Whole(Tile),
}

impl Paint {
    /// What `tile` becomes. It gains no resource that `rules` do not allow on it.
    #[inline]
    pub fn over(self, tile: Tile, rules: &Rules) -> Tile {
        let painted = match self {
            Self::Terrain(terrain) => tile.with_terrain(terrain),
            Self::Add(resource) => tile.with(resource),
            Self::Remove(resource) => tile.without(resource),
            Self::RemoveAll => Tile::new(tile.terrain()),
            Self::Whole(whole) => whole,
        };
        allowed(tile, painted, rules)
    }

    /// Whether `rules` let it be put on `tile`.
    pub fn holds_on(self, tile: Tile, rules: &Rules) -> bool {
        !matches!(self, Self::Add(resource) if !rules.allows(tile.terrain(), resource))
    }
}

/// `new` without the resources that the change from `old` would leave dead. Those that were dead already stay.
#[inline]
pub(super) fn allowed(old: Tile, new: Tile, rules: &Rules) -> Tile {
    let untouched =
        if old.terrain() == new.terrain() { old.resource_bits() & new.resource_bits() } else { 0 };
    Tile::from_parts(new.terrain(), rules.living(new).resource_bits() | untouched)
}

/// What stands for no land: water, if there is any.
pub fn blank_terrain(rules: &Rules) -> TerrainId {
    rules.terrain_ids().find(|&id| rules.terrain(id).is_water()).unwrap_or_default()
}

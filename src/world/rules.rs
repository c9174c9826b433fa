use serde::{Deserialize, Serialize};

use super::{ResourceId, TerrainId, Tile, Wealth};

/// What a kind of wealth means to the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Money,
    Food,
}

/// Something that tiles yield.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WealthKind {
    pub(super) code: String,
    pub(super) name: String,
    pub(super) role: Option<Role>,
}

impl WealthKind {
    /// The word in queries and JSON, in lower case.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The name shown to people.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// The ground of a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub(super) code: String,
    pub(super) name: String,
    pub(super) yields: Wealth,
    pub(super) water: bool,
    pub(super) impassable: bool,
}

impl Terrain {
    /// The word in map files, in lower case.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The name shown to people.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it yields each turn.
    pub fn yields(&self) -> Wealth {
        self.yields
    }

    /// Whether it is water rather than land.
    pub fn is_water(&self) -> bool {
        self.water
    }

    /// Whether people can settle and walk on it.
    pub fn is_passable(&self) -> bool {
        !self.impassable
    }
}

/// Something on a tile that changes what it yields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    pub(super) code: String,
    pub(super) name: String,
    pub(super) yields: Wealth,
    pub(super) danger: bool,
}

impl Resource {
    /// The word in map files, in lower case.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The name shown to people.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it adds each turn.
    pub fn yields(&self) -> Wealth {
        self.yields
    }

    pub(crate) fn is_danger(&self) -> bool {
        self.danger
    }
}

/// A rule set: its kinds of wealth, terrains and resources. It has at least one kind and one terrain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) name: String,
    pub(super) wealth_kinds: Vec<WealthKind>,
    pub(super) terrains: Vec<Terrain>,
    pub(super) resources: Vec<Resource>,
}

impl Rules {
    /// The name by which people choose this set.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kinds of wealth, in the order of a [`Wealth`]'s amounts.
    pub fn wealth_kinds(&self) -> &[WealthKind] {
        &self.wealth_kinds
    }

    /// Every terrain.
    pub fn terrains(&self) -> &[Terrain] {
        &self.terrains
    }

    /// Every resource.
    pub fn resources(&self) -> &[Resource] {
        &self.resources
    }

    /// The terrain of `tile`.
    ///
    /// # Panics
    /// May panic if `tile` is from a map with other rules.
    pub fn terrain_of(&self, tile: Tile) -> &Terrain {
        self.terrain(tile.terrain())
    }

    /// The resources on `tile`, in this set's order.
    ///
    /// # Panics
    /// May panic if `tile` is from a map with other rules.
    pub fn resources_of(&self, tile: Tile) -> impl Iterator<Item = &Resource> {
        tile.resources().map(|id| self.resource(id))
    }

    /// What `tile` yields each turn: the plain sum of its terrain and resources.
    ///
    /// # Panics
    /// May panic if `tile` is from a map with other rules.
    pub fn wealth_of(&self, tile: Tile) -> Wealth {
        self.terrain_of(tile).yields + self.resources_of(tile).map(Resource::yields).sum()
    }

    /// The tile with the given codes, if this set has them all.
    pub fn tile<'a>(&self, terrain: &str, resources: impl IntoIterator<Item = &'a str>) -> Option<Tile> {
        let bare = Tile::new(self.find_terrain(terrain)?);
        resources.into_iter().try_fold(bare, |tile, code| Some(tile.with(self.find_resource(code)?)))
    }

    pub(crate) fn terrain(&self, id: TerrainId) -> &Terrain {
        &self.terrains[id.index()]
    }

    pub(crate) fn resource(&self, id: ResourceId) -> &Resource {
        &self.resources[id.index()]
    }

    pub(crate) fn terrain_ids(&self) -> impl Iterator<Item = TerrainId> + use<> {
        (0..self.terrains.len() as u8).map(TerrainId)
    }

    /// Whether each terrain `passes`, by the index of its id, for loops over many tiles.
    pub(crate) fn terrain_table(&self, passes: impl Fn(&Terrain) -> bool) -> [bool; 256] {
        std::array::from_fn(|index| self.terrains.get(index).is_some_and(&passes))
    }

    pub(crate) fn resource_ids(&self) -> impl Iterator<Item = ResourceId> + use<> {
        (0..self.resources.len() as u8).map(ResourceId)
    }

    /// The terrain whose code is `code`, given in lower case.
    pub(crate) fn find_terrain(&self, code: &str) -> Option<TerrainId> {
        self.terrain_ids().find(|&id| self.terrain(id).code == code)
    }

    /// The resource whose code is `code`, given in lower case.
    pub(crate) fn find_resource(&self, code: &str) -> Option<ResourceId> {
        self.resource_ids().find(|&id| self.resource(id).code == code)
    }

    /// The place of the kind of wealth whose code is `code`, given in lower case.
    pub(crate) fn find_wealth(&self, code: &str) -> Option<usize> {
        self.wealth_kinds.iter().position(|kind| kind.code == code)
    }

    /// The place of the first kind of wealth that plays `role`.
    pub(crate) fn wealth_with_role(&self, role: Role) -> Option<usize> {
        self.wealth_kinds.iter().position(|kind| kind.role == Some(role))
    }

    /// The words of `tile`'s line in a map file: its terrain, then its resources.
    pub(crate) fn codes_of(&self, tile: Tile) -> impl Iterator<Item = &str> {
        std::iter::once(self.terrain_of(tile).code()).chain(self.resources_of(tile).map(Resource::code))
    }

    /// `Hills with Metals and Luxury`.
    pub(crate) fn describe(&self, tile: Tile) -> String {
        let terrain = self.terrain_of(tile).name();
        if tile.resource_count() == 0 {
            return terrain.to_owned();
        }
        format!(
            "{terrain} with {}",
            crate::base::text::listed(self.resources_of(tile).map(Resource::name), "and")
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::world::fixtures::{classic, coin, tile};

    #[test]
    fn tiles_yield_what_the_two_editions_of_the_format_say() {
        let table = [
            ("desert", (0, 0), "desert", (0, 0)),
            ("grassland", (0, 2), "plains", (0, 2)),
            ("hills", (1, 1), "hills", (1, 1)),
            ("mountain", (1, 0), "mountain", (1, 0)),
            ("ocean", (0, 1), "water", (0, 1)),
            ("desert plants", (1, 2), "desert plants", (1, 2)),
            ("desert animals", (2, 3), "desert animals", (1, 3)),
            ("desert metals", (3, -1), "desert metals", (3, -1)),
            ("desert fossilfuel", (4, -2), "desert fossilfuel", (5, -3)),
            ("desert luxury", (4, 0), "desert luxury", (4, -1)),
            ("desert pollution", (-2, -3), "desert pollution", (-3, -3)),
            ("hills metals luxury", (8, 0), "hills metals luxury", (8, -1)),
        ];
        for (classic_line, classic_yields, coin_line, coin_yields) in table {
            for (rules, line, yields) in
                [(classic(), classic_line, classic_yields), (coin(), coin_line, coin_yields)]
            {
                let wealth = rules.wealth_of(tile(&rules, line));
                assert_eq!((wealth.amount(0), wealth.amount(1)), yields, "{line} in {}", rules.name());
            }
        }
    }

    #[test]
    fn only_mountains_and_water_are_impassable() {
        for (rules, water) in [(classic(), "ocean"), (coin(), "water")] {
            let closed = rules.terrains().iter().filter(|terrain| !terrain.is_passable());
            let closed: Vec<_> = closed.map(|terrain| (terrain.code(), terrain.is_water())).collect();
            assert_eq!(closed, [("mountain", false), (water, true)]);
        }
    }
}

use serde::{Deserialize, Serialize};

use super::{Names, ResourceId, TerrainId, Tile, Wealth};
use crate::base::ConfigFile;

/// What a kind of wealth means to the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Money,
    Food,
}

/// Something that tiles yield.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WealthKind {
    pub(super) names: Names,
    pub(super) role: Option<Role>,
}

impl WealthKind {
    /// The word in queries and JSON, in lower case.
    pub fn code(&self) -> &str {
        &self.names.code
    }

    /// The name shown to people.
    pub fn name(&self) -> &str {
        &self.names.shown
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn role(&self) -> Option<Role> {
        self.role
    }
}

/// The ground of a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub(super) names: Names,
    pub(super) yields: Wealth,
    pub(super) water: bool,
    pub(super) impassable: bool,
    /// A bit for each resource that is dead here.
    pub(super) barred: u32,
}

impl Terrain {
    /// The word in map files, in lower case.
    pub fn code(&self) -> &str {
        &self.names.code
    }

    /// The name shown to people.
    pub fn name(&self) -> &str {
        &self.names.shown
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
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
    pub(super) names: Names,
    pub(super) yields: Wealth,
    pub(super) danger: bool,
}

impl Resource {
    /// The word in map files, in lower case.
    pub fn code(&self) -> &str {
        &self.names.code
    }

    /// The name shown to people.
    pub fn name(&self) -> &str {
        &self.names.shown
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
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
    pub(super) like: Option<String>,
    pub(super) wealth_kinds: Vec<WealthKind>,
    pub(super) terrains: Vec<Terrain>,
    pub(super) resources: Vec<Resource>,
    pub(super) diagonals: bool,
    pub(super) source: Source,
}

/// The file that a rule set was read from.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub file: ConfigFile,
    /// The text of its `art` and its `generator`, which those modules read.
    pub parts: [Option<String>; 2],
}

/// Comments, layout and the file's place make no other rules.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Eq for Source {}

impl Rules {
    /// The name by which people choose this set.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The names under which `config/` may have art and placement for this set. A later one overrules an earlier.
    pub(crate) fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.like.as_deref().into_iter().chain([self.name()])
    }

    /// Whether this is the set called `name`, or a variant of it.
    pub(crate) fn is_like(&self, name: &str) -> bool {
        self.names().any(|own| own.eq_ignore_ascii_case(name))
    }

    /// The file that it was read from.
    pub(crate) fn file(&self) -> &ConfigFile {
        &self.source.file
    }

    /// That file, if it says anything of art or of the generator.
    pub(crate) fn file_with_parts(&self) -> Option<&ConfigFile> {
        self.source.parts.iter().any(Option::is_some).then_some(self.file())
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

    /// What `tile` yields each turn: the plain sum of its terrain and the resources that are allowed there.
    ///
    /// # Panics
    /// May panic if `tile` is from a map with other rules.
    pub fn wealth_of(&self, tile: Tile) -> Wealth {
        self.terrain_of(tile).yields + self.resources_of(self.living(tile)).map(Resource::yields).sum()
    }

    /// Whether `resource` can be on `terrain`. Elsewhere it is dead: it stays in the file, and yields nothing.
    pub(crate) fn allows(&self, terrain: TerrainId, resource: ResourceId) -> bool {
        self.terrain(terrain).barred >> resource.0 & 1 == 0
    }

    /// `tile` without its dead resources.
    pub(crate) fn living(&self, tile: Tile) -> Tile {
        Tile::from_parts(tile.terrain(), tile.resource_bits() & !self.terrain_of(tile).barred)
    }

    /// The name of `resource` and what it adds, when it lies on `terrain`.
    pub(crate) fn resource_on(&self, terrain: TerrainId, resource: ResourceId) -> (String, Wealth) {
        let Resource { names: Names { shown: name, .. }, yields, .. } = self.resource(resource);
        if self.allows(terrain, resource) {
            (name.clone(), *yields)
        } else {
            (format!("{name} (dead here)"), Wealth::default())
        }
    }

    /// The tile with the given codes, if this set has them all.
    pub fn tile<'a>(&self, terrain: &str, resources: impl IntoIterator<Item = &'a str>) -> Option<Tile> {
        let bare = Tile::new(self.find_terrain(terrain)?);
        resources.into_iter().try_fold(bare, |tile, code| Some(tile.with(self.find_resource(code)?)))
    }

    /// Whether walking crosses the corners of tiles as well as their edges.
    pub(crate) fn diagonals(&self) -> bool {
        self.diagonals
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

    /// The terrain whose code is or was `code`, given in lower case.
    pub(crate) fn find_terrain(&self, code: &str) -> Option<TerrainId> {
        self.terrain_ids().find(|&id| self.terrain(id).names.has(code))
    }

    /// The resource whose code is or was `code`, given in lower case.
    pub(crate) fn find_resource(&self, code: &str) -> Option<ResourceId> {
        self.resource_ids().find(|&id| self.resource(id).names.has(code))
    }

    /// The place of the kind of wealth whose code is or was `code`, given in lower case.
    pub(crate) fn find_wealth(&self, code: &str) -> Option<usize> {
        self.wealth_kinds.iter().position(|kind| kind.names.has(code))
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
    use crate::world::fixtures::{classic, coin, freeciv, shipped, tile};

    #[test]
    fn a_resource_on_the_wrong_terrain_yields_nothing() {
        let rules = freeciv();
        let trade = |line| rules.wealth_of(tile(&rules, line)).amount(2);
        assert_eq!(["mountains gold river", "grassland gold river", "ocean river"].map(trade), [7, 1, 2]);
        assert_eq!(rules.file_text().parse::<super::Rules>().unwrap(), *rules);
    }

    #[test]
    fn civ2civ3_differs_from_freeciv_in_four_yields() {
        let (old, new) = (freeciv(), shipped().pop().unwrap());
        assert!(new.is_like("freeciv") && !old.is_like(new.name()));
        let terrains = old.terrains.iter().zip(&new.terrains).filter(|(old, new)| old != new);
        let resources = old.resources.iter().zip(&new.resources).filter(|(old, new)| old != new);
        let codes = terrains.map(|(it, _)| it.code()).chain(resources.map(|(it, _)| it.code()));
        assert_eq!(Vec::from_iter(codes), ["jungle", "hills", "lake", "spice"]);
    }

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

//! Rules and maps for tests.

use std::sync::{Arc, LazyLock};

use super::{Map, Rules, Tile};
use crate::base::Chance;
use crate::grid::Size;

/// Rules that share no code with the shipped ones, have three kinds of wealth, and give none a role.
pub const CUSTOM: &str = r#"(
    name: "tale",
    wealth: [(code: "silver"), (code: "grain"), (code: "mana", name: "Mana")],
    terrains: [
        (code: "meadow", yields: {"grain": 2}),
        (code: "tundra", name: "Tundra", yields: {"grain": -1, "mana": 1}),
        (code: "lake", water: true, impassable: true),
    ],
    resources: [
        (code: "crystal", yields: {"silver": 2, "mana": 5}),
        (code: "blight", yields: {"grain": -3}, danger: true),
    ],
)"#;

pub fn classic() -> Arc<Rules> {
    shipped().remove(0)
}

pub fn coin() -> Arc<Rules> {
    shipped().remove(1)
}

pub fn freeciv() -> Arc<Rules> {
    shipped().remove(2)
}

/// `classic`, `coin`, `freeciv` and `civ2civ3`.
pub fn shipped() -> Vec<Arc<Rules>> {
    static SHIPPED: LazyLock<Vec<Arc<Rules>>> = LazyLock::new(Rules::built_in);
    SHIPPED.clone()
}

pub fn custom() -> Arc<Rules> {
    Arc::new(CUSTOM.parse().unwrap())
}

/// The tile of a line such as `hills metals`.
pub fn tile(rules: &Rules, line: &str) -> Tile {
    let mut words = line.split_whitespace();
    rules.tile(words.next().unwrap(), words).unwrap()
}

/// A map of `lines` in reading order.
pub fn map(rules: &Arc<Rules>, columns: usize, lines: &[&str]) -> Map {
    let size = Size::new(lines.len() / columns, columns);
    Map::from_fn(Arc::clone(rules), size, |at| tile(rules, lines[size.index(at)]))
}

/// The 3 × 4 example of the format's specification.
pub fn example() -> Map {
    let rows = [
        ["grassland", "grassland animals", "grassland", "grassland"],
        ["grassland plants", "hills metals luxury", "hills luxury", "mountain"],
        [
            "grassland plants animals",
            "hills metals fossilfuel",
            "mountain metals plants fossilfuel",
            "mountain plants",
        ],
    ];
    map(&classic(), 4, rows.as_flattened())
}

/// Any terrain anywhere, and each resource on a fifth of the tiles.
pub fn noise(rules: &Arc<Rules>, size: Size, seed: u64) -> Map {
    let mut chance = Chance::new(seed);
    let terrains: Vec<_> = rules.terrain_ids().collect();
    Map::from_fn(Arc::clone(rules), size, |_| {
        let bare = Tile::new(*chance.pick(&terrains).unwrap());
        rules.resource_ids().filter(|_| chance.happens(0.2)).fold(bare, Tile::with)
    })
}

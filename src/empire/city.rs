//! Cities, and which tiles their citizens work.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::config::CitiesConfig;
use super::{Building, EmpireConfig, PlayerId, Yield};
use crate::grid::Position;

/// Names one city for a whole game, whoever holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CityId(pub u32);

impl CityId {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a city's citizens choose their tiles for. None starves for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    Growth,
    #[default]
    Balanced,
    Money,
}

impl Focus {
    /// In the order of the menus.
    pub const ALL: [Self; 3] = [Self::Growth, Self::Balanced, Self::Money];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Growth => "growth",
            Self::Balanced => "balanced",
            Self::Money => "money",
        }
    }

    /// The weights of food and of money to try in turn, until the city is fed.
    fn weights(self) -> &'static [(i64, i64)] {
        const LADDER: [(i64, i64); 6] = [(2, 8), (4, 5), (6, 4), (8, 3), (12, 2), (1000, 2)];
        match self {
            Self::Money => &LADDER,
            Self::Balanced => &LADDER[2..],
            Self::Growth => &LADDER[4..],
        }
    }
}

/// A city, as its owner knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct City {
    pub id: CityId,
    pub owner: PlayerId,
    pub name: String,
    pub position: Position,
    /// Its citizens, at least one.
    pub size: usize,
    /// The spare food that it has put by towards a new citizen.
    pub food: i64,
    pub focus: Focus,
    pub buildings: Vec<Building>,
    /// A city buys one thing a turn.
    pub has_bought: bool,
    /// The tiles that it has claimed, apart from its own.
    pub tiles: Vec<Position>,
    /// Whether it is the first city of the player who holds it.
    #[serde(default)]
    pub is_capital: bool,
    /// The health that its militia has lost.
    #[serde(default)]
    pub wounds: u32,
    /// It follows from the rest, so it is not stored.
    #[serde(skip)]
    pub harvest: Harvest,
}

/// What a city's citizens do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Harvest {
    /// A tile for each citizen who has one worth working. The city's own tile is worked for free, and not listed.
    pub worked: Vec<Position>,
    /// The plain sum of those tiles, the city's own, and what the city makes itself.
    pub yields: Yield,
    /// The part of a great surplus of food or money that is lost.
    pub wasted: Yield,
    /// The food that is left after that, when the citizens have eaten.
    pub spare_food: i64,
    /// Whether the tiles could feed one more citizen.
    pub has_room: bool,
}

impl Harvest {
    /// What is gathered and not wasted.
    pub fn kept(&self) -> Yield {
        self.yields - self.wasted
    }
}

/// What a city has to live on.
pub struct Hinterland {
    /// What needs no citizen.
    free: Yield,
    tiles: Vec<(Position, Yield)>,
}

impl Hinterland {
    /// The land of a city whose own tile yields `centre`, and which has claimed `tiles`.
    pub fn new(centre: Yield, tiles: Vec<(Position, Yield)>, is_capital: bool, rules: &CitiesConfig) -> Self {
        let food = centre.food.max(0) + rules.food + if is_capital { rules.capital_food } else { 0 };
        Self { free: Yield { food, money: centre.money.max(0) + rules.money, ..centre }, tiles }
    }

    /// The most citizens that it can feed.
    pub fn largest_size(&self, rules: &CitiesConfig) -> usize {
        let mut foods = Vec::from_iter(self.tiles.iter().map(|(_, tile)| tile.food.max(0)));
        foods.sort_unstable_by_key(|&food| Reverse(food));
        let spare = foods.into_iter().scan(self.free.food, |spare, food| {
            *spare += food - rules.appetite;
            Some(*spare)
        });
        spare.take_while(|&spare| spare >= 0).count().max(1)
    }

    /// Puts `size` citizens on the best of the tiles.
    pub fn harvest(mut self, size: usize, focus: Focus, rules: &CitiesConfig) -> Harvest {
        let mut harvest = Harvest { has_room: size < self.largest_size(rules), ..Harvest::default() };
        for &(food, money) in focus.weights() {
            let worth = |tile: Yield| food * tile.food + money * tile.money + 2 * tile.other;
            // Ties go by the yield and never by the place, so that mirrored cities fare alike.
            self.tiles.sort_by_key(|&(_, tile)| Reverse((worth(tile), tile.food, tile.money)));
            let worked = self.tiles.iter().take(size).take_while(|(_, tile)| worth(*tile) > 0);
            harvest.worked = worked.clone().map(|&(position, _)| position).collect();
            harvest.yields = self.free + worked.map(|&(_, tile)| tile).sum();
            harvest.spare_food = harvest.yields.food - rules.appetite * size as i64;
            if harvest.spare_food >= i64::from(focus != Focus::Money) {
                break;
            }
        }
        let waste = |surplus: i64| (surplus - rules.kept_whole).max(0) * rules.waste / 100;
        harvest.wasted =
            Yield { food: waste(harvest.spare_food), money: waste(harvest.yields.money), other: 0 };
        harvest.spare_food -= harvest.wasted.food;
        harvest
    }
}

impl City {
    /// Whether it has `building`.
    pub fn has(&self, building: Building) -> bool {
        self.buildings.contains(&building)
    }

    /// The spare food that its next citizen takes.
    pub fn food_to_grow(&self, config: &EmpireConfig) -> i64 {
        let cities = &config.cities;
        let saving = if self.has(Building::Granary) { cities.granary_saving } else { 0 };
        ((cities.growth + cities.growth_per_citizen * self.size as i64) * (100 - saving) / 100).max(1)
    }

    /// In how many turns it grows, if it does.
    pub fn turns_to_grow(&self, config: &EmpireConfig) -> Option<i64> {
        let (lacking, spare) = (self.food_to_grow(config) - self.food, self.harvest.spare_food);
        let turns =
            if lacking <= spare { Some(1) } else { (spare > 0).then(|| (lacking + spare - 1) / spare) };
        turns.filter(|_| self.harvest.has_room)
    }

    /// What anyone sees who looks at it.
    pub fn sighting(&self) -> CitySighting {
        let Self { id, owner, position, size, is_capital, wounds, .. } = *self;
        CitySighting { id, owner, position, size, has_walls: self.has(Building::Walls), is_capital, wounds }
    }
}

/// A city as it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CitySighting {
    pub id: CityId,
    pub owner: PlayerId,
    pub position: Position,
    pub size: usize,
    pub has_walls: bool,
    #[serde(default)]
    pub is_capital: bool,
    #[serde(default)]
    pub wounds: u32,
}

//! Where Freeciv's bots are likely to put their first cities. It finds the first one about three times in four.

use std::cmp::Reverse;

use indexmap::IndexMap;
use pathfinding::prelude::dijkstra_reach;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::ground::Ground;
use crate::empire::Yield;
use crate::grid::Position;

/// How many cities are foreseen for each start.
const CITIES: usize = 7;

/// The first few cities send out settlers of their own.
const PARENTS: usize = 3;

/// No settler walks for more turns.
const MOST_TURNS: u32 = 8;

/// What is left of a site's appeal after each turn on the way.
const PATIENCE: f64 = 0.88;

/// The appeal of a site's centre and best tile grows by this factor on a coast.
const COAST: f64 = 1.2;

/// A site's other tiles count this much beside its best.
const SPARE_TILES: f64 = 0.125;

/// A tile loses this much appeal for each city that reaches it already.
const OVERLAP: f64 = 15.0;

/// What each citizen eats.
pub const FOOD_EATEN: i64 = 2;

/// A city that is foreseen.
pub struct City {
    pub position: Position,
    /// How much a bot wants its site, allowing for the way there.
    pub appeal: f64,
    /// How long its settler walks.
    pub turns: u32,
    /// What it yields with one, two and three citizens, less what they eat.
    pub yields: [Yield; 3],
}

/// The cities of a bot that begins at `start` and meets nobody, in the order of their founding.
pub fn cities(ground: &Ground<'_>, start: Position) -> Vec<City> {
    let mut settling =
        Settling { ground, sites: IndexMap::default(), worked: FxHashSet::default(), cities: Vec::new() };
    settling.scout(start, 0);
    while settling.cities.len() < CITIES
        && let Some((position, site)) = settling.best_site(start)
    {
        settling.found(position, site);
        match settling.cities.len() {
            // Under `classic` a second settler sets out from the start.
            1 if !ground.is_civ2civ3 => {}
            1 => {
                settling.sites.clear();
                settling.scout(position, 0);
            }
            ..=PARENTS => settling.scout(position, 1),
            _ => {}
        }
    }
    settling.cities
}

#[derive(Clone, Copy)]
struct Site {
    turns: u32,
    /// Its worth when that was last reckoned. Later cities can only lower it.
    worth: f64,
}

impl Site {
    fn appeal(self) -> f64 {
        (0..self.turns).fold(self.worth, |appeal, _| appeal * PATIENCE)
    }
}

struct Settling<'a> {
    ground: &'a Ground<'a>,
    sites: IndexMap<Position, Site, FxBuildHasher>,
    /// The cities' centres and the tiles that they work.
    worked: FxHashSet<Position>,
    cities: Vec<City>,
}

impl Settling<'_> {
    /// Adds the sites that a settler reaches who leaves `home` after a `delay`.
    fn scout(&mut self, home: Position, delay: u32) {
        let ground = self.ground;
        let reached = dijkstra_reach(&home, |&from| ground.moves(from));
        let reached = reached.map(|step| (step.node, step.total_cost / Ground::MOVES_A_TURN));
        for (position, turns) in reached.take_while(|&(_, turns)| turns <= MOST_TURNS) {
            let worth = self.sites.get(&position).map_or_else(|| self.worth(position), |known| known.worth);
            let site = self.sites.entry(position).or_insert(Site { turns: turns + delay, worth });
            site.turns = site.turns.min(turns + delay);
        }
    }

    /// A bot never founds a city on the very tile where it starts.
    fn best_site(&mut self, start: Position) -> Option<(Position, Site)> {
        loop {
            let open = self.sites.iter().filter(|&(&position, site)| position != start && site.worth > 0.0);
            let (&position, &site) = open.min_by(|a, b| b.1.appeal().total_cmp(&a.1.appeal()))?;
            let worth = self.worth(position);
            if worth == site.worth {
                return Some((position, site));
            }
            self.sites[&position].worth = worth;
        }
    }

    /// What a bot thinks of a city at `position`. It is 0 where none may stand, or one would starve.
    fn worth(&self, position: Position) -> f64 {
        let (ground, topology) = (self.ground, self.ground.map.topology());
        let apart = |city: &City| topology.distance(city.position, position);
        if self.cities.iter().any(|city| apart(city) < ground.least_spacing()) {
            return 0.0;
        }
        let near = Vec::from_iter(self.cities.iter().filter(|city| apart(city) <= 2 * Ground::REACH));
        let (mut sum, mut best) = (0.0, (0.0, Yield::default()));
        for tile in self.free_tiles(position) {
            let overlaps = near.iter().filter(|city| ground.reaches(city.position, tile)).count();
            let yields = ground.yields(tile);
            let liking = (liking(yields) - OVERLAP * overlaps as f64).max(0.0);
            sum += liking;
            if liking > best.0 {
                best = (liking, yields);
            }
        }
        let centre = ground.centre_yields(position);
        if (centre + best.1).food <= FOOD_EATEN {
            return 0.0;
        }
        let coast = if ground.is_coast(position) { COAST } else { 1.0 };
        coast * (liking(centre) + best.0) + SPARE_TILES * (sum - best.0)
    }

    fn found(&mut self, position: Position, site: Site) {
        let mut tiles =
            Vec::from_iter(self.free_tiles(position).map(|tile| (tile, self.ground.yields(tile))));
        tiles.sort_by_key(|(_, yields)| Reverse(10 * yields.food + 6 * yields.other + 3 * yields.money));
        let mut sum = self.ground.centre_yields(position);
        let yields = std::array::from_fn(|citizen| {
            sum += tiles.get(citizen).map_or(Yield::default(), |&(_, yields)| yields);
            sum.food -= FOOD_EATEN;
            sum
        });
        self.worked.extend(tiles.iter().take(2).map(|&(tile, _)| tile).chain([position]));
        self.cities.push(City { position, appeal: site.appeal(), turns: site.turns, yields });
    }

    fn free_tiles(&self, city: Position) -> impl Iterator<Item = Position> {
        self.ground.tiles_of(city).filter(|tile| !self.worked.contains(tile))
    }
}

/// How a bot rates a tile. One that feeds its worker counts double.
fn liking(Yield { food, money, other }: Yield) -> f64 {
    ((45 * food + 26 * other + 27 * money) * if food >= FOOD_EATEN { 2 } else { 1 }) as f64
}

use std::collections::{BTreeMap, BTreeSet};

use crate::base::Chance;
use crate::games::adventure::rules::quests::Barrier;
use crate::games::adventure::rules::words;
use crate::grid::{Direction, Position};
use crate::world::{Site, Terrain, Tile};

/// How many steps from the start the adventure goes to take in a new terrain or resource.
const FARTHEST_SIGHT: usize = 8;

/// The tiles that become rooms. They are joined, and the first is the start.
pub struct Layout<'a> {
    pub site: &'a Site,
    /// Nearer rooms come first.
    pub rooms: Vec<Position>,
}

impl<'a> Layout<'a> {
    /// Up to `count` tiles: trails to the nearest of each terrain and resource, then those nearest the start.
    pub fn new(site: &'a Site, count: usize, chance: &mut Chance) -> Self {
        let (nearest_first, came_from) = spread(site, count, chance);
        let mut chosen = BTreeSet::from([site.centre]);
        let (mut terrains, mut resources) = (BTreeSet::new(), 0);
        for &position in nearest_first.iter().take_while(|at| at.steps_to(site.centre) <= FARTHEST_SIGHT) {
            let tile = site.land[position];
            if terrains.insert(tile.terrain()) || tile.resource_bits() & !resources != 0 {
                resources |= tile.resource_bits();
                let back = std::iter::successors(Some(position), |at| came_from.get(at).copied());
                let trail: Vec<_> = back.take_while(|at| !chosen.contains(at)).collect();
                if chosen.len() + trail.len() <= count {
                    chosen.extend(trail);
                }
            }
        }
        for &position in &nearest_first {
            if chosen.len() < count {
                chosen.insert(position);
            }
        }
        Self { site, rooms: nearest_first.into_iter().filter(|at| chosen.contains(at)).collect() }
    }

    /// The tile of `room`.
    pub fn tile(&self, room: usize) -> Tile {
        self.site.land[self.rooms[room]]
    }

    /// The terrain of `room`.
    pub fn terrain(&self, room: usize) -> &'a Terrain {
        self.site.rules().terrain_of(self.tile(room))
    }

    /// `2 north and 1 east of the start`.
    pub fn bearing(&self, room: usize) -> String {
        let (south, east) = self.offset(room);
        if room == 0 {
            "at the start".into()
        } else {
            format!("{} of the start", words::bearing(south, east))
        }
    }

    /// The tile of `room` on the whole map.
    pub fn on_map(&self, room: usize) -> Position {
        let (Site { origin, centre, .. }, place) = (self.site, self.rooms[room]);
        Position::new(origin.row + place.row - centre.row, origin.column + place.column - centre.column)
    }

    fn offset(&self, room: usize) -> (i64, i64) {
        let (place, start) = (self.rooms[room], self.site.centre);
        (place.row as i64 - start.row as i64, place.column as i64 - start.column as i64)
    }

    /// The rooms next to `room`.
    pub fn neighbours(&self, room: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let next = self.site.land.size().step(self.rooms[room], direction)?;
            Some((direction, self.rooms.iter().position(|&at| at == next)?))
        })
    }

    /// What lies between two neighbours, the same from either side. A cliff in the water is reached by boat.
    pub fn barrier(&self, a: usize, b: usize) -> Option<Barrier> {
        let of = |terrain: &Terrain| match (terrain.is_water(), terrain.is_passable()) {
            (_, true) => None,
            (true, false) => Some(Barrier::Water),
            (false, false) => Some(Barrier::Heights),
        };
        of(self.terrain(a)).max(of(self.terrain(b)))
    }
}

/// The tiles around the start, ring by ring in a random order, and the tile from which each was reached.
fn spread(site: &Site, least: usize, chance: &mut Chance) -> (Vec<Position>, BTreeMap<Position, Position>) {
    let (mut order, mut came_from) = (Vec::new(), BTreeMap::new());
    let mut ring = vec![site.centre];
    for steps in 0.. {
        if ring.is_empty() || (steps > FARTHEST_SIGHT && order.len() >= least) {
            break;
        }
        chance.shuffle(&mut ring);
        order.extend(&ring);
        for from in std::mem::take(&mut ring) {
            for next in site.land.size().neighbours(from).filter(|next| next.steps_to(site.centre) > steps) {
                came_from.entry(next).or_insert_with(|| {
                    ring.push(next);
                    from
                });
            }
        }
    }
    (order, came_from)
}

//! The changes of resources that make one start richer or poorer, in a fixed order.

use crate::analysis::starts::Walk;
use crate::base::{Chance, Config, Report};
use crate::games::empire::rules::Currencies;
use crate::generator;
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// Tiles further from a start than this stay as they are.
const MOST_STEPS: u32 = 16;

/// Near tiles change first, give or take this many steps, so that new resources do not form a blot.
const SCATTER: usize = 5;

/// How many rungs a start moves at first, if it wins a third or three times as much as it should.
const FIRST_STRIDE: f64 = 4.0;

/// What becomes of the stride after it overshoots, and after it falls clearly short.
const SHORTER: f64 = 0.7;
const LONGER: f64 = 1.4;

/// A tile and its twins, and what they become.
struct Change {
    positions: Vec<Position>,
    tile: Tile,
}

/// The changes for one start and its twins. Upwards they add wealth, and downwards they take it away.
pub struct Ladder {
    starts: Vec<usize>,
    up: Vec<Change>,
    down: Vec<Change>,
    /// How many of the changes are made: from `up` if it is positive, and else from `down`.
    rung: f64,
    stride: f64,
    last_move: f64,
}

impl Ladder {
    /// A ladder for each start of `map`, or for each group of twins.
    pub fn all(map: &Map, config: &Config, chance: &mut Chance) -> Result<Vec<Self>, Report> {
        let (starts, symmetry) = (map.markers().start_positions(), generator::symmetry_of(map));
        let twins = |position| Vec::from_iter(symmetry.twins(map.size(), position).chain([position]));
        // Starts that are not twins can be evened out only by giving up the symmetry.
        let keeps_symmetry =
            starts.iter().all(|&start| twins(start).iter().all(|twin| starts.contains(twin)));
        let twins = |position| if keeps_symmetry { twins(position) } else { vec![position] };
        let mut walk = Walk::new(map);
        walk.spread(&starts, MOST_STEPS);

        let mut ladders: Vec<Self> = Vec::new();
        for (index, &start) in starts.iter().enumerate() {
            if ladders.iter().any(|ladder| ladder.starts.contains(&index)) {
                continue;
            }
            let mut own = Vec::from_iter(walk.reached().filter(|tile| tile.owner == Some(index)));
            own.sort_by_cached_key(|tile| tile.steps as usize + chance.below(SCATTER + 1));
            let tiles = Vec::from_iter(own.iter().map(|tile| map[tile.position]));
            let (mut up, mut down) = (Vec::new(), Vec::new());
            for (tile, options) in own.iter().zip(generator::alternatives(&tiles, map.rules(), config)?) {
                let change = |new| Change { positions: twins(tile.position), tile: new };
                up.extend(richer(map[tile.position], &options, map.rules(), chance).map(change));
                down.extend(poorer(map[tile.position], &options, map.rules()).map(change));
            }
            let starts = (0..starts.len()).filter(|&other| twins(start).contains(&starts[other])).collect();
            ladders.push(Self { starts, up, down, rung: 0.0, stride: FIRST_STRIDE, last_move: 0.0 });
        }
        Ok(ladders)
    }

    /// Moves after a round in which each start had its `wins`, and `even` were due.
    pub fn step(&mut self, wins: &[usize], even: f64) {
        let wins =
            self.starts.iter().map(|&start| wins[start]).sum::<usize>() as f64 / self.starts.len() as f64;
        let error = 2.0 * (even - wins) / (even + wins).max(1.0);
        let is_clear = (even - wins).abs() > 1.5 * even.sqrt();
        let (made, made_before) = (self.rung.round(), (self.rung - self.last_move).round());
        if error * self.last_move >= 0.0 {
            self.stride *= if is_clear && self.last_move != 0.0 { LONGER } else { 1.0 };
        } else if is_clear && (made - made_before).abs() == 1.0 {
            // One change alone overshot, as it does by moving a first city. Smaller ones must do instead.
            let changes = if made + made_before > 0.0 { &mut self.up } else { &mut self.down };
            let coarse = made.abs().min(made_before.abs()) as usize;
            if coarse < changes.len() {
                changes.remove(coarse);
            }
            self.stride = self.stride.max(FIRST_STRIDE / 2.0);
        } else {
            self.stride *= SHORTER;
        }
        let rung = (self.rung + error * self.stride).clamp(-(self.down.len() as f64), self.up.len() as f64);
        self.last_move = rung - self.rung;
        self.rung = rung;
    }

    /// Makes the changes up to its rung in `map`, which is the one that it was made for.
    pub fn apply(&self, map: &mut Map) {
        let changes = if self.rung > 0.0 { &self.up } else { &self.down };
        for change in &changes[..self.rung.abs().round() as usize] {
            for position in &change.positions {
                map.row_mut(position.row)[position.column] = change.tile;
            }
        }
    }
}

fn worth(tile: Tile, rules: &Rules) -> i64 {
    let yields = Currencies::of(rules).split(rules.wealth_of(tile));
    4 * yields.food + 3 * yields.money + yields.other
}

/// Any of the `options` that gains at least half as much on `tile` as the best does.
fn richer(tile: Tile, options: &[Tile], rules: &Rules, chance: &mut Chance) -> Option<Tile> {
    let gain = |option: &Tile| worth(*option, rules) - worth(tile, rules);
    let best = options.iter().map(gain).max().filter(|&best| best > 0)?;
    chance.pick(&Vec::from_iter(options.iter().copied().filter(|option| 2 * gain(option) >= best))).copied()
}

/// The barest of the `options` that are worth less than `tile`, and add nothing to it.
fn poorer(tile: Tile, options: &[Tile], rules: &Rules) -> Option<Tile> {
    let is_poorer = |option: &Tile| {
        option.resource_count() < tile.resource_count() && worth(*option, rules) < worth(tile, rules)
    };
    options.iter().copied().filter(is_poorer).min_by_key(|option| option.resource_count())
}

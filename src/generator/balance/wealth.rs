//! Evening out each kind of wealth, by always making the one change of resources that helps most.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::analysis::starts::{Walk, weight};
use crate::base::{Cancelled, Progress};
use crate::generator::Symmetry;
use crate::generator::settings::Settings;
use crate::grid::Position;
use crate::world::{Map, ResourceId, Rules, Tile};

/// Tiles farther from a start than this count for too little to be worth changing.
const MOST_STEPS: u32 = 32;

/// A resource belongs on a terrain where it has at least this share of its greatest weight.
const LEAST_BELONGING: f32 = 0.07;

/// Aims a little past the goal, which the last changes would otherwise only creep towards.
const MARGIN: f64 = 0.006;

/// Changes resources until each kind of wealth has `fairness`, or no change helps. Gives the tiles changed.
pub fn even_out(
    map: &mut Map,
    fairness: f64,
    symmetry: Symmetry,
    settings: &Settings,
    progress: &Progress,
) -> Result<Vec<Position>, Cancelled> {
    let mut walk = Walk::new(map);
    walk.spread(&map.markers().start_positions(), u32::MAX);
    let mut ledger = Ledger { wealth: walk.figures(map).into_iter().map(|start| start.wealth).collect() };
    let mut plots = plots(map, &walk, symmetry, &Belonging::new(map.rules(), settings));

    let (mut changes, mut best) = (Vec::new(), (ledger.shortfall(fairness), 0));
    let first_shortfall = best.0;
    // Where meeting in the middle is impossible, the poor may still catch up, or the rich come down.
    let usual = [Aim::Middle, Aim::Richest, Aim::Poorest];
    for aim in [&usual[..], &usual, &[Aim::AboveAll], &usual].concat() {
        let target = (fairness + MARGIN).min(1.0);
        let (mut is_helping, mut bands) = (true, ledger.bands(target, aim));
        while is_helping && best.0 > 0.0 {
            progress.report((1000.0 * (1.0 - best.0 / first_shortfall)) as usize, 1000)?;
            // A band above all would rise for ever if it followed them.
            if aim != Aim::AboveAll {
                bands = ledger.bands(target, aim);
            }
            is_helping = false;
            for own in &mut plots {
                let Some((place, option)) = ledger.best_change(own, &bands).filter(|_| best.0 > 0.0) else {
                    continue;
                };
                let plot = own.swap_remove(place);
                ledger.add(&plot, &plot.options[option]);
                changes.push((plot.position, plot.options[option].tile));
                is_helping = true;
                let shortfall = ledger.shortfall(fairness);
                if shortfall < best.0 {
                    best = (shortfall, changes.len());
                }
            }
        }
    }

    let mut changed = Vec::new();
    for &(position, tile) in &changes[..best.1] {
        for position in symmetry.twins(map.size(), position).chain([position]) {
            map.row_mut(position.row)[position.column] = tile;
            changed.push(position);
        }
    }
    changed.sort();
    changed.dedup();
    Ok(changed)
}

/// What each of `tiles` may become.
pub fn alternatives(tiles: &[Tile], rules: &Rules, settings: &Settings) -> Vec<Vec<Tile>> {
    let belonging = Belonging::new(rules, settings);
    let of_tile =
        |&tile: &Tile| belonging.options(tile, rules).into_iter().map(|change| change.tile).collect();
    tiles.iter().map(of_tile).collect()
}

/// Which resources may come and go.
struct Belonging {
    /// For each terrain, the harmless resources that belong on it, with how well they do from 0 to 1.
    on_terrain: Vec<Vec<(ResourceId, f32)>>,
    /// The bits of the resources that may be taken away.
    removable: u32,
}

impl Belonging {
    fn new(rules: &Rules, settings: &Settings) -> Self {
        let mut belonging = Self { on_terrain: vec![Vec::new(); rules.terrains().len()], removable: 0 };
        for id in rules.resource_ids() {
            let deposit = settings.deposit(rules.resource(id));
            let weights = Vec::from_iter(rules.terrains().iter().map(|terrain| deposit.weight_on(terrain)));
            let greatest = weights.iter().copied().fold(0.0, f32::max);
            // What the generator never deals, somebody put there on purpose.
            if greatest > 0.0 {
                belonging.removable |= 1 << id.0;
            }
            if greatest > 0.0 && !rules.resource(id).is_danger() && deposit.near.is_empty() {
                let homes = belonging.on_terrain.iter_mut().zip(weights);
                for (list, weight) in homes.filter(|&(_, weight)| weight >= LEAST_BELONGING * greatest) {
                    list.push((id, weight / greatest));
                }
            }
        }
        belonging
    }

    /// What `tile` may become: bare, without one resource, or with one in place of all. None is ever added to another.
    fn options(&self, tile: Tile, rules: &Rules) -> Vec<Change> {
        let bare = Tile::from_parts(tile.terrain(), tile.resource_bits() & !self.removable);
        let fewer = tile.resources().filter(|&id| !bare.has(id)).map(|id| (tile.without(id), 0.5));
        let other = self.on_terrain[tile.terrain().index()].iter().map(|&(id, fit)| (bare.with(id), fit));
        let (before, kinds) = (rules.wealth_of(tile), rules.wealth_kinds().len());
        let change = |(tile, fit): (Tile, f32)| Change {
            tile,
            gain: (0..kinds)
                .map(|kind| (rules.wealth_of(tile).amount(kind) - before.amount(kind)) as f64)
                .collect(),
            liking: 1.0 + 0.2 * f64::from(fit),
        };
        let all = fewer.chain([(bare, 0.5)]).chain(other).map(change);
        all.filter(|change| change.gain.iter().any(|&gain| gain != 0.0)).collect()
    }
}

/// One thing that a tile may become.
struct Change {
    tile: Tile,
    /// For each kind of wealth.
    gain: Vec<f64>,
    /// A little more than 1 for the resources that suit the terrain best.
    liking: f64,
}

/// A tile that may change, together with its twins.
struct Plot {
    position: Position,
    /// The starts that it or a twin belongs to, each with the weight that it has there.
    owners: Vec<(usize, f64)>,
    options: Rc<[Change]>,
}

/// The plots of each start, the nearest first. One with twins is listed only once.
fn plots(map: &Map, walk: &Walk, symmetry: Symmetry, belonging: &Belonging) -> Vec<Vec<Plot>> {
    let mut plots: Vec<Vec<Plot>> = map.markers().starts.iter().map(|_| Vec::new()).collect();
    let (mut listed, mut options) = (FxHashMap::default(), FxHashMap::default());
    for tile in walk.reached() {
        let Some(owner) = tile.owner else { continue };
        let position = symmetry.twins(map.size(), tile.position).fold(tile.position, Position::min);
        if tile.steps <= MOST_STEPS {
            listed.entry(position).or_insert_with(|| {
                let options = options
                    .entry(map[position])
                    .or_insert_with(|| Rc::from(belonging.options(map[position], map.rules())));
                plots[owner].push(Plot { position, owners: Vec::new(), options: Rc::clone(options) });
                (owner, plots[owner].len() - 1)
            });
        }
        if let Some(&(first_owner, place)) = listed.get(&position) {
            let owners = &mut plots[first_owner][place].owners;
            match owners.iter_mut().find(|(start, _)| *start == owner) {
                Some((_, sum)) => *sum += weight(tile.steps),
                None => owners.push((owner, weight(tile.steps))),
            }
        }
    }
    plots
}

/// Where the band of fair values lies.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Middle,
    Richest,
    Poorest,
    /// It leaves room in a scarce kind, which the resources that close a gap in another may also yield.
    AboveAll,
}

/// The values of one kind of wealth that are fair to each other.
#[derive(Clone, Copy)]
struct Band {
    least: f64,
    most: f64,
}

impl Band {
    /// How far `value` is outside.
    fn gap(self, value: f64) -> f64 {
        (self.least - value).max(value - self.most).max(0.0)
    }

    /// How bad that is. A wide gap counts for more, so it is closed even if that opens a small one in another kind.
    fn miss(self, value: f64) -> f64 {
        let share = self.gap(value) / self.most;
        share + 8.0 * share * share
    }
}

/// Each start's wealth of each kind.
struct Ledger {
    wealth: Vec<Vec<f64>>,
}

impl Ledger {
    fn kinds(&self) -> impl Iterator<Item = Vec<f64>> {
        (0..self.wealth[0].len()).map(|kind| {
            let mut values = Vec::from_iter(self.wealth.iter().map(|start| start[kind]));
            values.sort_by(f64::total_cmp);
            values
        })
    }

    /// How far the kinds are below `fairness`, added up.
    fn shortfall(&self, fairness: f64) -> f64 {
        let below = |values: Vec<f64>| match values[values.len() - 1] {
            // The measure adds up in another order, and must not come out a hair lower.
            best if best > 0.0 => (fairness + 1e-9).min(1.0) - values[0] / best,
            _ => 0.0,
        };
        self.kinds().map(|values| below(values).max(0.0)).sum()
    }

    /// A band for each kind of which any start has some.
    fn bands(&self, fairness: f64, aim: Aim) -> Vec<Option<Band>> {
        let widest_gap = self.kinds().map(|values| values[values.len() - 1] - values[0]).fold(0.0, f64::max);
        let band = |values: Vec<f64>| {
            let tops = match aim {
                Aim::Middle => values.iter().flat_map(|&value| [value, value / fairness]).collect(),
                Aim::Richest => vec![values[values.len() - 1]],
                Aim::Poorest => vec![values[0] / fairness],
                Aim::AboveAll => {
                    let richest = values[values.len() - 1];
                    vec![if richest > 0.0 { richest + widest_gap / 2.0 } else { 0.0 }]
                }
            };
            let bands =
                tops.into_iter().filter(|&most| most > 0.0).map(|most| Band { least: most * fairness, most });
            let work = |band: &Band| values.iter().map(|&value| band.gap(value)).sum::<f64>();
            // Of two that take as much work, the higher gives rather than takes.
            bands.rev().min_by(|a, b| (work(a) as f32).total_cmp(&(work(b) as f32)))
        };
        self.kinds().map(band).collect()
    }

    /// The plot and the option that bring their owners nearest to `bands`, if any helps.
    fn best_change(&self, plots: &[Plot], bands: &[Option<Band>]) -> Option<(usize, usize)> {
        let mut best = (1e-6, None);
        for (place, plot) in plots.iter().enumerate() {
            for (option, change) in plot.options.iter().enumerate() {
                let mut help = 0.0;
                for &(owner, weight) in &plot.owners {
                    for ((band, value), gain) in bands.iter().zip(&self.wealth[owner]).zip(&change.gain) {
                        help += band.map_or(0.0, |band| band.miss(*value) - band.miss(value + weight * gain));
                    }
                }
                if help * change.liking > best.0 {
                    best = (help * change.liking, Some((place, option)));
                }
            }
        }
        best.1
    }

    fn add(&mut self, plot: &Plot, change: &Change) {
        for &(owner, weight) in &plot.owners {
            for (value, gain) in self.wealth[owner].iter_mut().zip(&change.gain) {
                *value += weight * gain;
            }
        }
    }
}

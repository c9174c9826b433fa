//! Finds the rooms of a site, and places the shops and the final foe.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Land, Plan, worth};
use crate::base::Chance;
use crate::base::text::counted;
use crate::games::rpg::rules::room::Service;
use crate::games::rpg::rules::setup::wilds::{TileContents, WildsNumbers};
use crate::grid::{Grid, Position};
use crate::world::{Map, Site, Unplayable};

/// Room for the camp, the four services, the final foe and something in between.
const FEWEST_ROOMS: usize = 12;

/// A room other than the camp.
#[derive(Clone, Copy)]
struct Plot {
    place: Position,
    steps: usize,
    worth: i64,
}

impl Plot {
    /// Sorts the wealthiest first, and of those the nearest.
    fn rank(&self) -> (Reverse<i64>, usize) {
        (Reverse(self.worth), self.steps)
    }
}

impl Land {
    pub fn plan(site: &Site, contents: Arc<TileContents>) -> Result<Self, Unplayable> {
        let (tiles, camp) = (site.land.clone(), site.centre);
        if !tiles.is_passable(camp) {
            let terrain = site.rules().terrain_of(tiles[camp]).name();
            return Err(Unplayable(format!("{terrain} cannot be walked on. Set out from a passable tile.")));
        }
        let steps = steps_from(camp, &tiles);
        let plot = |(place, steps): (Position, &Option<usize>)| {
            steps.filter(|&steps| steps > 0).map(|steps| Plot { place, steps, worth: worth(&tiles, place) })
        };
        let mut plots: Vec<Plot> = steps.iter().filter_map(plot).collect();
        if plots.len() + 1 < FEWEST_ROOMS {
            let rooms = counted(plots.len() + 1, "tile");
            return Err(Unplayable(format!(
                "Only {rooms} can be walked here, and a world needs {FEWEST_ROOMS}."
            )));
        }
        let mut chance = Chance::new(site.seed);
        // Shuffled first, so that the seed breaks ties.
        chance.shuffle(&mut plots);
        plots.sort_by_key(|plot| plot.steps);
        let lair = plots.remove(plots.partition_point(|plot| plot.steps <= Site::REACH) - 1).place;
        let services = place_services(&mut plots, &contents.figures, &mut chance);
        Ok(Self::new(tiles, steps, Plan { seed: site.seed, camp, lair, services, contents }))
    }
}

/// Gives one of each service to the wealthiest plots near the camp, and one at random to the wealthiest
/// plot of each district beyond. The plots come nearest first.
fn place_services(
    plots: &mut [Plot],
    figures: &WildsNumbers,
    chance: &mut Chance,
) -> Vec<(Position, Service)> {
    let near = plots.partition_point(|plot| plot.steps <= figures.town_steps.into());
    let (town, beyond) = plots.split_at_mut(near.max(Service::ALL.len()));
    town.sort_by_key(Plot::rank);
    let mut services: Vec<_> = town.iter().map(|plot| plot.place).zip(Service::ALL).collect();

    let side = usize::from(figures.district_side);
    let mut districts = BTreeMap::new();
    for plot in beyond.iter().filter(|plot| plot.worth >= figures.wealthy.into()) {
        let best = districts.entry((plot.place.row / side, plot.place.column / side)).or_insert(plot);
        *best = std::cmp::min_by_key(*best, plot, |plot| plot.rank());
    }
    services.extend(districts.values().filter_map(|plot| Some((plot.place, *chance.pick(&Service::ALL)?))));
    services
}

/// The length of the walk from `camp` to each tile that it can reach.
pub fn steps_from(camp: Position, tiles: &Map) -> Grid<Option<usize>> {
    let size = tiles.size();
    crate::grid::steps_from(camp, size, |place| {
        size.neighbours(place).filter(|&next| tiles.is_passable(next))
    })
}

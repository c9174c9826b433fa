//! Making the gallery's worlds on workers: the chosen one first, then the others, and last their starts.

use std::sync::Arc;

use rayon::prelude::*;

use super::picks::COUNT;
use crate::base::{Config, Progress, Report, Task, Workers};
use crate::fairness::{self, Balanced, Verdict};
use crate::generator::{self, Recipe, Survey};
use crate::world::{Map, Rules};

/// A larger map is shown in this many tiles, which is quick enough to follow a slider.
const MOST_TILES: usize = 100_000;

/// All that decides a world.
#[derive(Clone, PartialEq)]
pub struct Wish {
    pub recipe: Recipe,
    pub rules: Arc<Rules>,
    pub config: Config,
}

impl Wish {
    /// Whether its world is shown in fewer tiles than it has, and so without starts.
    pub fn is_reduced(&self) -> bool {
        self.recipe.size.cells() > MOST_TILES
    }

    fn wants_starts(&self) -> bool {
        self.recipe.players.is_some() && !self.is_reduced()
    }

    fn land(&self, progress: &Progress) -> Result<World, Report> {
        let map = generator::preview(&self.recipe, MOST_TILES, &self.rules, &self.config, progress)?;
        Ok(World { survey: Survey::of(&map, &self.config)?, map, verdict: None, shortfall: None })
    }

    fn balanced(&self, progress: &Progress) -> Result<World, Report> {
        let Balanced { map, shortfall, .. } =
            fairness::generate(&self.recipe, &self.rules, &self.config, progress)?;
        Ok(World { survey: Survey::of(&map, &self.config)?, verdict: Verdict::stored(&map), shortfall, map })
    }
}

/// A world and its figures.
pub struct World {
    pub map: Map,
    pub survey: Survey,
    /// There is one once it has starts, if a judge can play it.
    pub verdict: Option<Verdict>,
    /// Why its starts are less fair than was aimed at.
    pub shortfall: Option<String>,
}

/// What came of a wish.
pub struct Made {
    pub wish: Wish,
    pub outcome: Result<World, Report>,
}

impl Made {
    /// Whether its starts are still to come.
    pub fn awaits_starts(&self) -> bool {
        self.wish.wants_starts()
            && self.outcome.as_ref().is_ok_and(|world| world.map.markers().starts.is_empty())
    }

    /// Its world, if that is all that `wish` asks for.
    pub fn finished(&self, wish: &Wish) -> Option<Balanced> {
        let is_whole = self.wish == *wish && !wish.is_reduced() && !self.awaits_starts();
        let World { map, shortfall, .. } = self.outcome.as_ref().ok().filter(|_| is_whole)?;
        Some(Balanced { map: map.clone(), changed: Vec::new(), closing: None, shortfall: shortfall.clone() })
    }
}

type Outcomes = Vec<Result<World, Report>>;

/// Work on the wishes at some of the gallery's places.
struct Batch {
    wishes: Vec<(usize, Wish)>,
    task: Task<Outcomes>,
}

/// The last world made for each place of the gallery.
#[derive(Default)]
pub struct Worlds {
    made: [Option<Made>; COUNT],
    land: Option<Batch>,
    starts: Option<Batch>,
}

impl Worlds {
    /// The last one made for `place`, which may be of an earlier wish.
    pub fn at(&self, place: usize) -> Option<&Made> {
        self.made[place].as_ref()
    }

    /// How far the balancing of the world at `place` is, while it is under way.
    pub fn balancing(&self, place: usize) -> Option<f32> {
        let batch = self.starts.as_ref().filter(|batch| batch.wishes[0].0 == place)?;
        Some(batch.task.progress().fraction())
    }

    /// Call on every frame. Takes in what is ready, and starts on what `wishes` still lack.
    pub fn follow(&mut self, wishes: &[Wish; COUNT], chosen: usize, workers: &Workers) {
        let is_outdated =
            |batch: &mut Batch| batch.wishes.iter().all(|(place, wish)| *wish != wishes[*place]);
        self.starts.take_if(is_outdated);
        // One world's land is left to finish, so that a slider that never rests still gets pictures.
        self.land.take_if(|batch| batch.wishes.len() > 1 && is_outdated(batch));
        for batch in [&mut self.land, &mut self.starts] {
            take_in(batch, &mut self.made);
        }
        let chosen_first = || std::iter::once(chosen).chain((0..COUNT).filter(|&place| place != chosen));
        let current = |place: usize| self.made[place].as_ref().filter(|made| made.wish == wishes[place]);
        // The chosen world does not wait for another's games.
        if current(chosen).is_some_and(Made::awaits_starts) {
            self.starts.take_if(|batch| batch.wishes[0].0 != chosen);
        }
        let start = |places: &[usize], make: fn(&Wish, &Progress) -> Result<World, Report>| {
            let wishes = Vec::from_iter(places.iter().map(|&place| (place, wishes[place].clone())));
            let work = wishes.clone();
            let task = workers
                .start(move |progress| work.par_iter().map(|(_, wish)| make(wish, progress)).collect());
            Batch { wishes, task }
        };
        let stale = Vec::from_iter(chosen_first().filter(|&place| current(place).is_none()));
        match stale.first() {
            Some(_) if self.land.is_some() => {}
            Some(&first) => {
                self.land = Some(start(if first == chosen { &stale[..1] } else { &stale }, Wish::land));
            }
            None if self.starts.is_some() => {}
            None => {
                let next = chosen_first().find(|&place| current(place).is_some_and(Made::awaits_starts));
                self.starts = next.map(|place| start(&[place], Wish::balanced));
            }
        }
    }
}

/// Ends `batch` if its work is done, and keeps its worlds.
fn take_in(batch: &mut Option<Batch>, made: &mut [Option<Made>]) {
    let Some(result) = batch.as_ref().and_then(|batch| batch.task.poll()) else { return };
    let Some(Batch { wishes, .. }) = batch.take() else { return };
    let outcomes = result.unwrap_or_else(|failure| wishes.iter().map(|_| Err(failure.clone())).collect());
    for ((place, wish), outcome) in wishes.into_iter().zip(outcomes) {
        made[place] = Some(Made { wish, outcome });
    }
}

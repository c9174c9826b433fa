//! Making a map fair: placing its starts, and then changing as few resources as will even them out.

mod land;
mod placement;
#[cfg(test)]
mod tests;
mod wealth;

use super::Symmetry;
use super::settings::Settings;
use crate::analysis::percent;
use crate::analysis::starts::{Measure, Standings};
use crate::base::text::counted;
use crate::base::{Chance, Config, Problem, Progress, Report};
use crate::grid::Position;
use crate::world::{Map, Marker, Markers, Rules, Tile};

/// A start with less land than this has no room at all.
const LEAST_LAND: usize = 4;

/// Changing more than this share of the passable tiles is a reason to try other places.
const FEW_CHANGES: f64 = 0.11;

/// Further tries are made while their passable tiles add up to less than this, so large maps get few or none.
const RETRIED_TILES: usize = 24_000;
const MOST_RETRIES: usize = 6;

/// What a map is to be balanced for.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// How many starts to place afresh. Without a number, the map's own stay where they are.
    pub players: Option<usize>,
    /// Those of the map's starts that stay, even when the others are placed afresh.
    pub pinned: Vec<Position>,
    /// The overall fairness to reach, from 0 to 1.
    pub fairness: f64,
    /// Whether to place starts only, and change no tile.
    pub keep_tiles: bool,
    pub seed: u64,
}

impl Goal {
    /// The fairness to reach unless the user says otherwise, in percent.
    pub const USUAL_FAIRNESS: u8 = 95;

    /// The usual fairness for `players`, with no start pinned.
    pub fn new(players: Option<usize>, seed: u64) -> Self {
        let fairness = f64::from(Self::USUAL_FAIRNESS) / 100.0;
        Self { players, pinned: Vec::new(), fairness, keep_tiles: false, seed }
    }
}

/// The best map that was found.
pub struct Balanced {
    pub map: Map,
    /// The tiles whose resources changed, in reading order.
    pub changed: Vec<Position>,
    pub standings: Standings,
    /// Which measure falls short of the goal and why, if any does.
    pub shortfall: Option<String>,
}

/// Places the starts of `goal`, and changes resources, never terrain. A symmetric map stays symmetric.
pub fn balance(map: &Map, goal: &Goal, config: &Config, progress: &Progress) -> Result<Balanced, Report> {
    let settings = Settings::load(config, map.rules())?;
    Ok(Balancer { goal, symmetry: symmetry_of(map), moves_coasts: false, settings: &settings, progress }
        .run(map)?)
}

/// What balancing may make of each of `tiles`: the same terrain with other resources that belong on it.
pub fn alternatives(tiles: &[Tile], rules: &Rules, config: &Config) -> Result<Vec<Vec<Tile>>, Report> {
    Ok(wealth::alternatives(tiles, rules, &Settings::load(config, rules)?))
}

/// Balances maps for one goal.
pub(super) struct Balancer<'a> {
    pub goal: &'a Goal,
    pub symmetry: Symmetry,
    /// Whether land may change too, as it may in a world that is being generated.
    pub moves_coasts: bool,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
}

impl Balancer<'_> {
    /// Tries other places for the starts while the goal is missed, or met only by changing many tiles.
    pub fn run(&self, map: &Map) -> Result<Balanced, Problem> {
        let merit = |found: &Balanced| {
            let fairness = found.standings.overall().unwrap_or(0.0).min(self.goal.fairness);
            let changed = found.changed.len() as f64 / found.standings.passable as f64;
            fairness - (changed - FEW_CHANGES).max(0.0) - f64::from(found.standings.is_crowded())
        };
        let mut chance = Chance::new(self.goal.seed);
        let mut best = self.attempt(map, &mut chance)?;
        let may_retry = self.goal.players.is_some() && !self.goal.keep_tiles;
        let retries = if may_retry { (RETRIED_TILES / best.standings.passable).min(MOST_RETRIES) } else { 0 };
        for _ in 0..retries {
            if merit(&best) >= self.goal.fairness {
                break;
            }
            best = match self.attempt(map, &mut chance) {
                Ok(next) if merit(&next) > merit(&best) => next,
                Err(cancelled) if self.progress.is_cancelled() => return Err(cancelled),
                _ => best,
            };
        }
        Ok(best)
    }

    fn attempt(&self, map: &Map, chance: &mut Chance) -> Result<Balanced, Problem> {
        let Self { goal, symmetry, settings, progress, .. } = *self;
        let (mut map, mut changed) = (map.clone(), Vec::new());
        match goal.players {
            Some(players) => place(&mut map, players, &goal.pinned, symmetry, chance.bits(), progress)?,
            None => check_own_starts(&map)?,
        }
        if self.moves_coasts {
            land::even_out(&mut map, goal.fairness, symmetry, settings, chance, progress)
                .map_err(Problem::error)?;
        }
        if !goal.keep_tiles {
            changed = wealth::even_out(&mut map, goal.fairness, symmetry, settings, progress)
                .map_err(Problem::error)?;
        }
        let standings = Standings::of(&map);
        Ok(Balanced { shortfall: shortfall(&map, &standings, goal), map, changed, standings })
    }
}

/// Moves, adds or drops starts until there are `players`. Each keeps its name and its turn.
fn place(
    map: &mut Map,
    players: usize,
    pinned: &[Position],
    symmetry: Symmetry,
    seed: u64,
    progress: &Progress,
) -> Result<(), Problem> {
    if !(2..=Markers::MOST_STARTS).contains(&players) {
        return Err(Problem::error(format!(
            "the number of players is from 2 to the limit of {}",
            Markers::MOST_STARTS
        )));
    }
    let mut markers = Markers::clone(map.markers());
    let is_pinned = |start: &Marker| pinned.contains(&start.position);
    while markers.starts.len() > players {
        let Some(last) = markers.starts.iter().rposition(|start| !is_pinned(start)) else {
            let pinned = markers.starts.len();
            return Err(Problem::error(format!(
                "{pinned} starts are pinned, which is more than {players} players"
            )));
        };
        markers.starts.remove(last);
    }
    let pinned =
        Vec::from_iter(markers.starts.iter().filter(|start| is_pinned(start)).map(|start| start.position));
    let no_room = || {
        let need = counted(LEAST_LAND, "passable tile");
        Problem::error(format!(
            "there is no room for {players} players: each needs at least {need} of its own"
        ))
    };
    let found = placement::search(map, &pinned, players, symmetry, seed, progress).map_err(Problem::error)?;
    let mut found = found.ok_or_else(no_room)?.into_iter();
    for (start, position) in markers.starts.iter_mut().filter(|start| !is_pinned(start)).zip(&mut found) {
        start.position = position;
    }
    markers.starts.extend(found.map(|position| Marker::new(position, "")));
    map.set_markers(markers);
    check_own_starts(map)?;
    if Standings::of(map).starts.iter().any(|start| start.land < LEAST_LAND) {
        Err(no_room())
    } else {
        Ok(())
    }
}

fn check_own_starts(map: &Map) -> Result<(), Problem> {
    let markers = map.markers();
    if markers.starts.len() < 2 {
        let found = counted(markers.starts.len(), "start");
        return Err(Problem::error(format!("the map has {found}; say how many players to place")));
    }
    match markers.starts.iter().position(|start| !map.is_passable(start.position)) {
        Some(stuck) => Err(Problem::error(format!(
            "{} at {} is on impassable ground; move that start first",
            markers.start_name(stuck),
            markers.starts[stuck].position
        ))),
        None => Ok(()),
    }
}

/// The fullest symmetry that the tiles of `map` have.
pub fn symmetry_of(map: &Map) -> Symmetry {
    use Symmetry::{BothMirrors, LeftRight, QuarterTurns, Rotate, TopBottom};
    let holds = |symmetry: &Symmetry| {
        let is_repeated =
            |(position, tile)| symmetry.twins(map.size(), position).all(|twin| map[twin] == tile);
        // A single row is its own mirror image, which says nothing.
        let moves_tiles =
            symmetry.twins(map.size(), Position::default()).all(|twin| twin != Position::default());
        symmetry.fits(map.size()) && moves_tiles && map.tiles().all(is_repeated)
    };
    [BothMirrors, QuarterTurns, Rotate, LeftRight, TopBottom].into_iter().find(holds).unwrap_or_default()
}

fn shortfall(map: &Map, standings: &Standings, goal: &Goal) -> Option<String> {
    // Room comes first, since a lack of it is the likely cause of any other.
    let room = standings.fairness(Measure::Room).map(|fairness| (Measure::Room, fairness));
    let (measure, fairness) =
        room.into_iter().chain(standings.least_fair()).find(|&(_, fairness)| fairness < goal.fairness)?;
    let [poorest, richest] = standings.extremes(measure)?.map(|index| map.markers().start_name(index));
    let cause = match measure {
        Measure::Room if goal.players.is_none() || !goal.pinned.is_empty() => {
            "Resources cannot make room: let the starts move, or change the land."
        }
        Measure::Room => "No more even places were found: change the land, or the number of players.",
        Measure::Wealth(_) if goal.keep_tiles => {
            "Changing resources would even it out, but the tiles are kept."
        }
        Measure::Wealth(_) => "The resources that belong on the land there cannot make up for it.",
    };
    let (label, reached, wanted) = (measure.label(map.rules()), percent(fairness), percent(goal.fairness));
    Some(format!("{label} falls short of {wanted}: {poorest} has {reached} of what {richest} has. {cause}"))
}

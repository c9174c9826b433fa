//! Placements of the starts that are worth playing.

mod annealing;
mod land;
mod teams;

pub use land::{Land, land_masses};
pub use teams::check as check_teams;

use super::threads::on_every_core;
use crate::analysis::starts::Standings;
use crate::base::text::{counted, grouped};
use crate::base::{Chance, Problem, Progress, Report};
use crate::generator::Symmetry;
use crate::grid::{Position, Transform};
use crate::world::{Map, Marker, Markers};
use annealing::{Found, Task};

/// A start with less land than this has no room at all.
const LEAST_LAND: usize = 4;

/// A placement that costs this much more than the best is not worth playing.
const MOST_EXTRA_COST: f64 = 0.3 * land::FAULT;

/// The map with one placement of its starts.
#[derive(Clone)]
pub struct Placed {
    pub map: Map,
    movers: Vec<Position>,
}

/// Places starts on one map. Those that are pinned or named stay where they are.
pub struct Placer<'a> {
    task: Task<'a>,
    /// The markers without the starts that are dropped whatever the placement.
    markers: Markers,
    players: usize,
    teams: Option<usize>,
}

impl<'a> Placer<'a> {
    /// A placer of `players` in all, in so many new `teams` or else in the map's own.
    pub fn new(land: &'a Land<'a>, players: usize, teams: Option<usize>) -> Result<Self, Problem> {
        let (map, mut markers) = (land.map, Markers::clone(land.map.markers()));
        if !(2..=Markers::MOST_STARTS).contains(&players) {
            return Err(Problem::error(format!(
                "the number of players is from 2 to the limit of {}",
                Markers::MOST_STARTS
            )));
        }
        teams.map_or(Ok(()), |teams| teams::check(players, teams))?;
        if land.walk.passable() < players * LEAST_LAND {
            let (found, need) =
                (counted(land.walk.passable(), "passable tile"), grouped(players * LEAST_LAND));
            return Err(Problem::error(format!(
                "there is no room for {players} players: the map has {found}, and they need {need}"
            )));
        }
        let places = |wanted: &dyn Fn(usize) -> bool| {
            Vec::from_iter(
                (0..markers.starts.len())
                    .filter(|&start| wanted(start))
                    .map(|start| markers.starts[start].position),
            )
        };
        let (pinned, staying) =
            (places(&|start| markers.pinned.contains(&start)), places(&|start| markers.stays(start)));
        if pinned.len() > players {
            return Err(Problem::error(format!(
                "{} starts are pinned, which is more than {players} players",
                pinned.len()
            )));
        }
        let task = if staying.len() > players {
            // There are more names than players, so some of them are chosen.
            let named =
                staying.iter().copied().filter(|&place| !pinned.contains(&place) && map.is_passable(place));
            Task {
                land,
                movers: players - pinned.len(),
                choices: Some(named.collect()),
                fixed: pinned,
                twins: &[],
            }
        } else {
            let (fixed, twins) = pair_up(map, &staying, players);
            Task { land, movers: (players - fixed.len()) / (twins.len() + 1), choices: None, fixed, twins }
        };
        let spare = (0..markers.starts.len()).filter(|&start| !markers.stays(start));
        let dropped = Vec::from_iter(spare.skip(players.saturating_sub(staying.len())));
        markers.retain_starts(|start| !dropped.contains(&start));
        Ok(Self { task, markers, players, teams })
    }

    /// Whether any start can move.
    pub fn has_choice(&self) -> bool {
        self.task.movers > 0
    }

    /// Up to `count` different placements, the likeliest first.
    pub fn placements(
        &self,
        count: usize,
        chance: &mut Chance,
        progress: &Progress,
    ) -> Result<Vec<Placed>, Report> {
        let seeds = Vec::from_iter((0..if self.has_choice() { count } else { 1 }).map(|_| chance.bits()));
        let found = on_every_core(seeds.len(), |index| self.task.search(seeds[index], progress))?;
        let placed = self.best_of(found.into_iter().flatten().collect());
        if let Some(first) = placed.first() {
            check_starts(&first.map)?;
        }
        let has_room = |placed: &Placed| {
            let starts = Standings::of(&placed.map).starts.into_iter().enumerate();
            starts
                .filter(|&(start, _)| !placed.map.markers().stays(start))
                .all(|(_, start)| start.land >= LEAST_LAND)
        };
        let placed = Vec::from_iter(placed.into_iter().filter(has_room));
        if placed.is_empty() {
            let (players, land) = (self.players, counted(self.task.land.walk.passable(), "passable tile"));
            return Err(Problem::error(format!(
                "no places were found for {players} players: the {land} lie in pieces and strips, and some start is always left \
                 with fewer than {LEAST_LAND} of its own. Ask for fewer players, or join the land"
            ))
            .into());
        }
        Ok(placed)
    }

    /// Up to `count` placements near `from`, in whose games each start had its one of `scores`.
    pub fn refinements(
        &self,
        from: &Placed,
        scores: &[f64],
        count: usize,
        chance: &mut Chance,
        progress: &Progress,
    ) -> Result<Vec<Placed>, Report> {
        let (land, starts) = (self.task.land, self.task.all_starts(&from.movers));
        if self.task.choices.is_some() || from.movers.is_empty() {
            return Ok(Vec::new());
        }
        let (holdings, played) =
            (land.holdings(&mut land.walk.clone(), &starts), from.map.markers().start_positions());
        let (all_scores, all_worth) =
            (scores.iter().sum::<f64>(), holdings.iter().map(|start| start.worth).sum::<f64>());
        let surprise = Vec::from_iter(starts.iter().zip(&holdings).map(|(place, holding)| {
            let score = played.iter().position(|start| start == place).map_or(0.0, |start| scores[start]);
            (score * all_worth / (all_scores * holding.worth).max(f64::EPSILON)).clamp(0.5, 2.0)
        }));
        let seeds = Vec::from_iter((0..count).map(|_| chance.bits()));
        let found = on_every_core(count, |index| {
            self.task.refine(&from.movers, surprise.clone(), seeds[index], progress)
        })?;
        Ok(self.best_of(found.into_iter().filter(|found| found.movers != from.movers).collect()))
    }

    /// The starts where they are, if they are as many as the players and have no fault.
    pub fn as_it_is(&self) -> Option<Placed> {
        let (land, starts) = (self.task.land, self.task.land.map.markers().start_positions());
        let is_sound = starts.len() == self.players
            && check_starts(land.map).is_ok()
            && land.faults(&starts, &land.holdings(&mut land.walk.clone(), &starts)) == 0.0;
        is_sound.then(|| Placed { map: self.with_teams(self.markers.clone(), &[]), movers: Vec::new() })
    }

    fn best_of(&self, mut found: Vec<Found>) -> Vec<Placed> {
        found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        found.dedup_by(|a, b| a.cost == b.cost);
        let limit = found.first().map_or(0.0, |best| best.cost + MOST_EXTRA_COST);
        found.into_iter().filter(|found| found.cost <= limit).map(|found| self.placed(found.movers)).collect()
    }

    /// The map with its starts at `movers`. Each start keeps its number and its team.
    fn placed(&self, movers: Vec<Position>) -> Placed {
        let (mut markers, places) = (self.markers.clone(), self.task.all_starts(&movers));
        markers.retain_starts(|start| {
            !self.markers.stays(start) || places.contains(&self.markers.starts[start].position)
        });
        let staying = Vec::from_iter(
            (0..markers.starts.len())
                .filter(|&start| markers.stays(start))
                .map(|start| markers.starts[start].position),
        );
        markers.starts.resize(self.players, Marker::new(Position::default(), ""));
        let free = Vec::from_iter((0..self.players).filter(|&start| !markers.stays(start)));
        for (&start, place) in free.iter().zip(places.into_iter().filter(|place| !staying.contains(place))) {
            markers.starts[start].position = place;
        }
        Placed { map: self.with_teams(markers, &free), movers }
    }

    fn with_teams(&self, mut markers: Markers, free: &[usize]) -> Map {
        if let Some(count) = self.teams {
            teams::form(&mut markers, count);
        }
        teams::gather(&mut markers, self.task.land, free, self.teams.is_some());
        self.task.land.map.clone().with_markers(markers)
    }
}

/// `map` with its starts where they are, in so many `teams` of neighbours.
pub fn in_teams(land: &Land<'_>, teams: usize) -> Result<Map, Problem> {
    let mut markers = Markers::clone(land.map.markers());
    teams::check(markers.starts.len(), teams)?;
    teams::form(&mut markers, teams);
    teams::gather(&mut markers, land, &[], true);
    Ok(land.map.clone().with_markers(markers))
}

/// Refuses a map with fewer than two starts, or with one where no city can stand.
pub fn check_starts(map: &Map) -> Result<(), Problem> {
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

/// The starts that do not move, with their twins, and what gives each of the others its twins.
fn pair_up(map: &Map, staying: &[Position], players: usize) -> (Vec<Position>, &'static [Transform]) {
    let all = Symmetry::of(map).transforms(map.size());
    // Two players on a map of quarters are twins by its first transform, the half turn.
    for twins in [all, &all[..all.len().min(1)]] {
        let mut fixed = staying.to_vec();
        for twin in
            staying.iter().flat_map(|&start| twins.iter().map(move |twin| twin.position(map.size(), start)))
        {
            if !fixed.contains(&twin) {
                fixed.push(twin);
            }
        }
        if players.checked_sub(fixed.len()).is_some_and(|left| left % (twins.len() + 1) == 0) {
            return (fixed, twins);
        }
    }
    (staying.to_vec(), &[])
}

//! A change that answers one reason, for the designer to take or leave.

use super::belief::Belief;
use super::placing::{Land, Placer};
use super::reasons::lead;
use super::resources::Adjuster;
use super::{Cause, Judge, Playtest, Reason};
use crate::base::text::{counted, listed};
use crate::base::{Chance, Config, Progress, Report};
use crate::empire::Currencies;
use crate::generator::Belonging;
use crate::grid::Position;
use crate::world::{Map, Marker, Markers, Tile};

/// How many other places for a start are played.
const PLACES_TRIED: usize = 3;

/// A move is offered only if it takes off this share of the start's gap.
const LEAST_HELP: f64 = 0.3;

/// An offer takes no more than this share of a start's worth away, as stripping a land bare mends nothing well.
const MOST_TAKEN: f64 = 0.08;

/// A change to a map.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// What it does, as an order: "Add 2 Plants".
    pub text: String,
    /// The map that was played, with the change.
    pub map: Map,
    /// The tiles that change, or the one that a start moves to.
    pub places: Vec<Position>,
}

/// The change that answers `reason`, which `playtest` gave for `start`, if there is one.
pub fn offer(
    playtest: &Playtest,
    start: usize,
    reason: &Reason,
    judge: &dyn Judge,
    config: &Config,
    progress: &Progress,
) -> Result<Option<Offer>, Report> {
    let Some(cause) = reason.cause else { return Ok(None) };
    if reason.is_handicap
        && matches!(cause, Cause::Room | Cause::Attacks)
        && let Some(offer) = other_place(playtest, start, judge, progress)?
    {
        return Ok(Some(offer));
    }
    let (map, results) = (playtest.map(), playtest.results());
    let (rules, belonging) = (map.rules(), Belonging::load(config, map.rules())?);
    let mut wanted = vec![0.0; map.markers().starts.len()];
    wanted[start] = (-gap(playtest, start)).max(-MOST_TAKEN);
    let answers = |position: Position, old: Tile, new: Tile| {
        let [old, new] = [old, new].map(|tile| Currencies::of(rules).split(rules.wealth_of(tile)));
        let more = |old: i64, new: i64| if reason.is_handicap { new > old } else { new < old };
        match cause {
            Cause::Growth => more(old.food, new.food) && reason.places.contains(&position),
            Cause::Income => more(old.money, new.money),
            Cause::Room | Cause::Attacks | Cause::Land => true,
        }
    };
    let mut adjuster = Adjuster::new(map, map, judge, &belonging);
    adjuster.adjust(&wanted, &results, answers, &mut Chance::new(playtest.seed()));
    let changed = adjuster.map().clone();
    let places =
        Vec::from_iter(map.size().positions().filter(|&position| changed[position] != map[position]));
    Ok((!places.is_empty()).then(|| Offer { text: describe(map, &changed, &places), map: changed, places }))
}

fn gap(playtest: &Playtest, start: usize) -> f64 {
    lead(&playtest.results(), start)
}

/// The best of a few other places for `start`, if games show that it helps.
fn other_place(
    playtest: &Playtest,
    start: usize,
    judge: &dyn Judge,
    progress: &Progress,
) -> Result<Option<Offer>, Report> {
    let (map, mut loose) = (playtest.map(), Markers::clone(playtest.map().markers()));
    loose.starts[start] = Marker::new(loose.starts[start].position, "");
    loose.pinned = (0..loose.starts.len()).filter(|&other| other != start).collect();
    let loose = map.clone().with_markers(loose);
    let land = Land::new(&loose, judge);
    let placer = Placer::new(&land, map.markers().starts.len(), None)?;
    let mut best = (Belief::of(&playtest.results()).fairness(), None);
    for placed in
        placer.placements(PLACES_TRIED, &mut Chance::new(playtest.seed()), progress).unwrap_or_default()
    {
        let (mut markers, place) =
            (Markers::clone(map.markers()), placed.map.markers().starts[start].position);
        markers.starts[start].position = place;
        let trial = Playtest::new(&map.clone().with_markers(markers), judge, playtest.seed())?;
        let results = trial.run(2 * judge.effort().batch, progress)?;
        let fairness = Belief::of(&results).fairness();
        if fairness > best.0 && gap(&trial, start).abs() < (1.0 - LEAST_HELP) * gap(playtest, start).abs() {
            best = (
                fairness,
                Some(Offer {
                    text: format!("Move it to {place}"),
                    map: trial.map().clone(),
                    places: vec![place],
                }),
            );
        }
    }
    Ok(best.1)
}

/// "Add 2 Plants and 1 Animals", or what else became of the resources at `places`.
fn describe(old: &Map, new: &Map, places: &[Position]) -> String {
    let only_in = |one: &Map, other: &Map| {
        let count = |id| places.iter().filter(|&&at| one[at].has(id) && !other[at].has(id)).count();
        let found = old.rules().resource_ids().filter(|&id| count(id) > 0);
        Vec::from_iter(found.map(|id| format!("{} {}", count(id), old.rules().resource(id).name())))
    };
    match (only_in(new, old), only_in(old, new)) {
        (added, removed) if removed.is_empty() => format!("Add {}", listed(&added, "and")),
        (added, removed) if added.is_empty() => format!("Remove {}", listed(&removed, "and")),
        _ => format!("Change the resources of {}", counted(places.len(), "tile")),
    }
}

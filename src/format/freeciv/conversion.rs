//! Turns each kind of tile on a map into one of Freeciv's, and says what that loses.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::counterparts::{Counterparts, FILE, ResourceCounterpart};
use super::ruleset::{Ground, Ruleset};
use crate::base::text::{counted, grouped, listed, quoted};
use crate::base::{Problem, Report};
use crate::world::{Map, ResourceId, Rules, TerrainId, Tile};

/// A tile of a scenario.
#[derive(Clone, Copy)]
pub struct FreecivTile {
    /// A place among the [`Ruleset`]'s terrains.
    pub terrain: usize,
    /// A bit for each of its extras.
    pub extras: u32,
}

/// Why a resource is left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    Second,
    Misplaced,
    Unlisted,
}

/// What each kind of tile on `map` becomes.
pub fn convert(
    map: &Map,
    counterparts: &Counterparts,
    ruleset: &Ruleset,
    warnings: &mut Report,
) -> FxHashMap<Tile, FreecivTile> {
    let mut counts = FxHashMap::<Tile, usize>::default();
    for (_, tile) in map.tiles() {
        *counts.entry(tile).or_default() += 1;
    }
    let mut losses = BTreeMap::<Loss, BTreeMap<ResourceId, usize>>::new();
    let mut converted = FxHashMap::default();
    for (&tile, &count) in &counts {
        let (terrain, mut extras, mut has_resource) =
            (counterparts.terrains[tile.terrain().index()].terrain, 0, false);
        for id in tile.resources() {
            let belongs = |&extra: &usize| ruleset.belongs(extra, &ruleset.terrains[terrain]);
            let extra = match &counterparts.resources[id.index()] {
                ResourceCounterpart::Same(extra) => Ok(*extra),
                ResourceCounterpart::FirstOf(extras) => {
                    extras.iter().copied().find(belongs).ok_or(Loss::Misplaced)
                }
                ResourceCounterpart::Unlisted => Err(Loss::Unlisted),
            };
            let alone = |extra| {
                if has_resource && ruleset.is_resource(extra) { Err(Loss::Second) } else { Ok(extra) }
            };
            match extra.and_then(alone) {
                Ok(extra) => {
                    extras |= 1 << extra;
                    has_resource |= ruleset.is_resource(extra);
                }
                Err(loss) => *losses.entry(loss).or_default().entry(id).or_default() += count,
            }
        }
        converted.insert(tile, FreecivTile { terrain, extras });
    }
    for id in BTreeSet::from_iter(counts.keys().map(|tile| tile.terrain())) {
        warn_of_terrain(map.rules(), id, counterparts, ruleset, warnings);
    }
    for (loss, resources) in losses {
        warnings.push(lost_resources(map.rules(), loss, &resources));
    }
    converted
}

fn warn_of_terrain(
    rules: &Rules,
    id: TerrainId,
    counterparts: &Counterparts,
    ruleset: &Ruleset,
    warnings: &mut Report,
) {
    let (ours, counterpart) = (rules.terrain(id), &counterparts.terrains[id.index()]);
    let (code, theirs) = (quoted(ours.code()), &ruleset.terrains[counterpart.terrain]);
    if counterpart.is_guess {
        warnings.push(Problem::warning(format!(
            "{code} has no entry in config/{FILE}, and becomes {}",
            theirs.name
        )));
    }
    if !ours.is_passable() && theirs.ground == Ground::Land {
        warnings.push(Problem::warning(format!(
            "{code} is impassable here, but Freeciv's units walk on {}",
            theirs.name
        )));
    }
}

fn lost_resources(rules: &Rules, loss: Loss, resources: &BTreeMap<ResourceId, usize>) -> Problem {
    let cause = match loss {
        Loss::Second => "Freeciv has one resource a tile".to_owned(),
        Loss::Misplaced => "some resources have no counterpart on their terrain".to_owned(),
        Loss::Unlisted => format!("some codes have no entry in config/{FILE}"),
    };
    let each =
        resources.iter().map(|(&id, count)| format!("{} {}", grouped(count), rules.resource(id).code()));
    let total = counted(resources.values().sum(), "resource");
    Problem::warning(format!("{cause}, so the scenario leaves out {total}: {}", listed(each, "and")))
}

//! The objects of the land, placed so that every tile can be reached.

use std::collections::BTreeSet;

use super::Layout;
use crate::base::Chance;
use crate::games::adventure::rules::config::Land;
use crate::games::adventure::rules::quests::{Barrier, Thing};
use crate::games::adventure::rules::words::folded;
use crate::world::Resource;

/// Where something is at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// In this room of the layout.
    Tile(usize),
    /// Behind this puzzle of the quest.
    Vault(usize),
    Carried,
}

/// An object, and where it starts.
pub struct Find {
    pub thing: Thing,
    pub spot: Spot,
}

/// The objects. No two share a name.
#[derive(Default)]
pub struct Finds {
    pub all: Vec<Find>,
}

impl Finds {
    /// Turns the resources into objects, and adds a boat or a rope where the land lacks one.
    pub fn new(layout: &Layout, land: &Land, chance: &mut Chance) -> Self {
        let mut finds = Self::default();
        for room in 0..layout.rooms.len() {
            for resource in layout.site.rules().resources_of(layout.tile(room)) {
                finds.harvest(resource, room, land, chance);
            }
        }
        finds.open_barriers(layout, land);
        finds
    }

    /// The names of the objects that cross `barrier`.
    pub fn keys(&self, barrier: Barrier) -> impl Iterator<Item = &str> {
        let keys = self.all.iter().filter(move |find| find.thing.crosses == Some(barrier));
        keys.map(|find| find.thing.name.as_str())
    }

    /// Adds `thing`, which crosses nothing, and gives its number.
    pub fn add(&mut self, thing: &Thing, spot: Spot) -> usize {
        self.place(Thing { crosses: None, ..thing.clone() }, spot);
        self.all.len() - 1
    }

    /// The name of the object with this number.
    pub fn name(&self, find: usize) -> &str {
        &self.all[find].thing.name
    }

    fn has(&self, name: &str) -> bool {
        let name = folded(name);
        self.all.iter().any(|find| find.thing.name == name)
    }

    fn place(&mut self, mut thing: Thing, spot: Spot) {
        while self.has(&thing.name) {
            thing.name.insert_str(0, "OLD ");
        }
        thing.name = folded(&thing.name);
        self.all.push(Find { thing, spot });
    }

    /// Places an object of `resource` that has not been used yet, if there is one.
    fn harvest(&mut self, resource: &Resource, room: usize, land: &Land, chance: &mut Chance) {
        let description = format!("a sample of {}", resource.name().to_lowercase());
        let sample = [Thing { name: resource.code().to_owned(), description, crosses: None }];
        let things = resource.names().look_up(&land.resources).map_or(&sample[..], |finds| &finds.things);
        let unused: Vec<&Thing> = things.iter().filter(|thing| !self.has(&thing.name)).collect();
        if let Some(&thing) = chance.pick(&unused) {
            self.place(thing.clone(), Spot::Tile(room));
        }
    }

    /// Explores as a player would, and leaves a boat or a rope wherever the resources give no way on.
    fn open_barriers(&mut self, layout: &Layout, land: &Land) {
        let mut reached = BTreeSet::from([0]);
        while let Some(&farthest) = reached.last().filter(|_| reached.len() < layout.rooms.len()) {
            let at_hand = self
                .all
                .iter()
                .filter(|find| matches!(find.spot, Spot::Tile(room) if reached.contains(&room)));
            let crossable: BTreeSet<Barrier> = at_hand.filter_map(|find| find.thing.crosses).collect();
            let ways =
                reached.iter().flat_map(|&from| layout.neighbours(from).map(move |(_, to)| (from, to)));
            let onward = ways.filter(|(_, to)| !reached.contains(to));
            let (open, barred): (Vec<_>, Vec<_>) = onward
                .map(|(from, to)| {
                    (to, layout.barrier(from, to).filter(|barrier| !crossable.contains(barrier)))
                })
                .partition(|(_, barrier)| barrier.is_none());
            if open.is_empty() {
                let Some(&(_, crosses)) = barred.first() else { return };
                let spare = if crosses == Some(Barrier::Water) { &land.boat } else { &land.rope };
                self.place(Thing { crosses, ..spare.clone() }, Spot::Tile(farthest));
            }
            reached.extend(open.into_iter().map(|(room, _)| room));
        }
    }
}

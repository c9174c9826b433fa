use std::collections::BTreeSet;

use super::Layout;
use crate::base::Chance;
use crate::games::adventure::rules::config::{Barrier, Land, Thing};
use crate::games::adventure::rules::words::folded;
use crate::world::Resource;

/// An object, and the room of the layout that it starts in or under.
pub struct Find {
    pub thing: Thing,
    pub room: usize,
    /// Whether it is in the troll's lair, below its room.
    pub in_lair: bool,
    /// Whether the ending asks for it.
    pub is_treasure: bool,
}

/// What lies where, such that every room can be reached.
pub struct Quest {
    /// No two share a name.
    pub finds: Vec<Find>,
    /// The room to which the treasures are brought.
    pub beacon: usize,
}

impl Quest {
    /// Turns the resources into objects, and adds what the land lacks.
    pub fn new(layout: &Layout, land: &Land, chance: &mut Chance) -> Self {
        let rooms = 0..layout.rooms.len();
        let on_foot = rooms.clone().skip(1).rfind(|&room| layout.terrain(room).is_passable());
        let mut quest = Self { finds: Vec::new(), beacon: on_foot.unwrap_or(rooms.end - 1) };
        let resources = |room| layout.site.rules().resources_of(layout.tile(room));
        for room in rooms.clone() {
            for resource in resources(room) {
                quest.harvest(resource, room, land, chance);
            }
        }
        quest.open_barriers(layout, land);
        let lair = rooms.clone().find(|&room| resources(room).any(Resource::is_danger));
        quest.choose_treasures(lair, layout, land);
        quest
    }

    /// The names of the objects that cross `barrier`.
    pub fn keys(&self, barrier: Barrier) -> impl Iterator<Item = &str> {
        let keys = self.finds.iter().filter(move |find| find.thing.crosses == Some(barrier));
        keys.map(|find| find.thing.name.as_str())
    }

    /// What the ending asks for.
    pub fn treasures(&self) -> impl Iterator<Item = &Find> {
        self.finds.iter().filter(|find| find.is_treasure)
    }

    /// The room above the troll's lair, if there is one.
    pub fn lair(&self) -> Option<usize> {
        self.finds.iter().find(|find| find.in_lair).map(|find| find.room)
    }

    fn has(&self, name: &str) -> bool {
        let name = folded(name);
        self.finds.iter().any(|find| find.thing.name == name)
    }

    fn place(&mut self, mut thing: Thing, room: usize) -> &mut Find {
        while self.has(&thing.name) {
            thing.name.insert_str(0, "OLD ");
        }
        thing.name = folded(&thing.name);
        self.finds.push_mut(Find { thing, room, in_lair: false, is_treasure: false })
    }

    /// Places an object of `resource` that has not been used yet, if there is one.
    fn harvest(&mut self, resource: &Resource, room: usize, land: &Land, chance: &mut Chance) {
        let description = format!("a sample of {}", resource.name().to_lowercase());
        let sample = [Thing { name: resource.code().to_owned(), description, crosses: None }];
        let things = land.resources.get(resource.code()).map_or(&sample[..], |finds| &finds.things);
        let unused: Vec<&Thing> = things.iter().filter(|thing| !self.has(&thing.name)).collect();
        if let Some(&thing) = chance.pick(&unused) {
            self.place(thing.clone(), room);
        }
    }

    /// Explores as a player would, and leaves a boat or a rope wherever the resources give no way on.
    fn open_barriers(&mut self, layout: &Layout, land: &Land) {
        let mut reached = BTreeSet::from([0]);
        while let Some(&farthest) = reached.last().filter(|_| reached.len() < layout.rooms.len()) {
            let at_hand = self.finds.iter().filter(|find| reached.contains(&find.room));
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
                self.place(Thing { crosses, ..spare.clone() }, farthest);
            }
            reached.extend(open.into_iter().map(|(room, _)| room));
        }
    }

    /// The farthest objects that open no way. The relic joins them if a troll guards it, or they are too few.
    fn choose_treasures(&mut self, lair: Option<usize>, layout: &Layout, land: &Land) {
        let beacon = self.beacon;
        let wanted = land.treasures - usize::from(lair.is_some());
        let plain = self.finds.iter_mut().filter(|find| find.thing.crosses.is_none() && find.room != beacon);
        plain.rev().take(wanted).for_each(|find| find.is_treasure = true);
        if self.treasures().count() < land.treasures {
            let from_beacon = |&room: &usize| layout.rooms[room].steps_to(layout.rooms[beacon]);
            let room = lair.or_else(|| (1..layout.rooms.len()).max_by_key(from_beacon)).unwrap_or(0);
            let relic = self.place(Thing { crosses: None, ..land.relic.clone() }, room);
            relic.in_lair = lair.is_some();
            relic.is_treasure = true;
        }
    }
}

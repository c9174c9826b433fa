//! What passing time does for the hero, and for the foes.

use super::Journey;
use crate::games::rpg::rules::Event;
use crate::games::rpg::rules::foe::Foe;

impl Journey {
    pub(super) fn rest(&mut self, events: &mut Vec<Event>) {
        self.hero.fighter.heal(u16::MAX);
        events.push(Event::Rested);
        self.heal_foes(events);
        events.extend(self.raise_the_slain());
    }

    /// While the hero is dead or resting, every foe recovers. So none can be worn down a blow at a time.
    pub(super) fn heal_foes(&mut self, events: &mut Vec<Event>) {
        let foes = self.elsewhere.values_mut().chain([&mut self.here]).flat_map(|room| &mut room.foes);
        let healed = foes.map(|foe| foe.fighter.heal(u16::MAX)).filter(|&points| points > 0).count();
        events.extend((healed > 0).then_some(Event::FoesHealed));
    }

    /// Once it has been faced, the final foe brings back the strongest slain hostile that is not on the way to it.
    ///
    /// Otherwise a hero who had cleared the world and lost every coin to it could never equip itself again.
    fn raise_the_slain(&mut self) -> Option<Event> {
        let lair = self.visited().find(|room| room.entered && room.foes.iter().any(|foe| foe.is_final))?;
        let master = lair.foes.iter().find(|foe| foe.is_final)?.name.clone();
        let way = self.route_to(lair.place)?;
        let cleared =
            self.elsewhere.values().filter(|room| room.foes.is_empty() && !way.contains(&room.place));
        let as_they_began = cleared.filter_map(|room| self.setup.room(room.place));
        let slain = as_they_began.flat_map(|room| room.foes.into_iter().map(move |foe| (room.place, foe)));
        let (place, foe) = slain
            .filter(|(_, foe)| foe.is_hostile())
            .max_by_key(|(_, foe)| (foe.fighter.level, foe.fighter.most_hit_points))?;
        let room = self.elsewhere.get_mut(&place)?;
        let event = Event::Risen { master, foe: foe.name.clone(), room: room.title.clone() };
        room.foes.push(Foe { is_risen: true, ..foe });
        Some(event)
    }
}

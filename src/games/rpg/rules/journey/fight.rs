//! Fighting, dying and coming back.

use super::Journey;
use crate::games::rpg::rules::Event;
use crate::games::rpg::rules::action::Menu;
use crate::games::rpg::rules::foe::{Foe, Temper};
use crate::games::rpg::rules::object::Object;

/// The hero fights one foe at a time. Any other hostiles wait their turn.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    /// Its number among the room's foes.
    foe: usize,
    hero_first: bool,
}

impl Journey {
    /// Whom the hero is fighting.
    pub fn opponent(&self) -> Option<&Foe> {
        self.fight.map(|fight| &self.here.foes[fight.foe])
    }

    /// Starts a fight with the hostile that rolls the best initiative, if any is here.
    pub(super) fn meet_hostile(&mut self, hero_first: bool, events: &mut Vec<Event>) {
        let hostiles = self.here.foes.iter().enumerate().filter(|(_, foe)| foe.is_hostile());
        let quickest = hostiles.max_by_key(|(_, foe)| foe.fighter.roll_initiative(&mut self.chance));
        if let Some((foe, _)) = quickest {
            self.engage(Fight { foe, hero_first }, events);
        }
    }

    pub(super) fn attack(&mut self, foe: usize, events: &mut Vec<Event>) {
        let target = &mut self.here.foes[foe];
        target.temper = Temper::Provoked;
        let hero_first = self.hero.fighter.roll_initiative(&mut self.chance)
            >= target.fighter.roll_initiative(&mut self.chance);
        self.engage(Fight { foe, hero_first }, events);
        self.fight_round(events);
    }

    fn engage(&mut self, fight: Fight, events: &mut Vec<Event>) {
        self.menu = Menu::Room;
        self.fight = Some(fight);
        events.push(Event::Engaged {
            foe: self.here.foes[fight.foe].name.clone(),
            hero_first: fight.hero_first,
        });
    }

    /// Each side strikes once, unless the first blow kills.
    pub(super) fn fight_round(&mut self, events: &mut Vec<Event>) {
        let Some(fight) = self.fight else { return };
        for heros_turn in [fight.hero_first, !fight.hero_first] {
            let killed = if heros_turn { self.strike(fight, events) } else { self.be_struck(fight, events) };
            if killed {
                break;
            }
        }
    }

    /// Drinks a potion. In a fight that is the hero's turn, and the foe still has its own.
    pub(super) fn drink(&mut self, index: usize, events: &mut Vec<Event>) {
        let potion = self.hero.fighter.gear.bag.remove(index);
        let strength = potion.healing().map_or(0, |dice| dice.roll(&mut self.chance));
        let healed = self.hero.fighter.heal(u16::try_from(strength).unwrap_or(u16::MAX));
        events.push(Event::Drank { potion, healed });
        self.menu = self.menu_before_potions();
        if let Some(fight) = self.fight {
            self.be_struck(fight, events);
        }
    }

    pub(super) fn run(&mut self, events: &mut Vec<Event>) {
        if let Some(exit) = self.chance.pick(&self.here.exits).cloned() {
            events.push(Event::Fled(exit.name));
            self.walk_to(exit.to, events);
        }
    }

    /// Tells whether the blow killed.
    fn strike(&mut self, fight: Fight, events: &mut Vec<Event>) -> bool {
        let foe = &mut self.here.foes[fight.foe];
        let blow = self.hero.fighter.strike(&mut foe.fighter, &mut self.chance);
        events.push(Event::Struck { foe: foe.name.clone(), blow });
        let killed = foe.fighter.is_dead();
        if killed {
            self.triumph(fight, events);
        }
        killed
    }

    /// Tells whether the blow killed.
    fn be_struck(&mut self, fight: Fight, events: &mut Vec<Event>) -> bool {
        let foe = &self.here.foes[fight.foe];
        let blow = foe.fighter.strike(&mut self.hero.fighter, &mut self.chance);
        events.push(Event::WasStruck { foe: foe.name.clone(), blow });
        let killed = self.hero.is_ghost();
        if killed {
            self.die(fight, events);
        }
        killed
    }

    fn triumph(&mut self, fight: Fight, events: &mut Vec<Event>) {
        let foe = self.here.foes.remove(fight.foe);
        self.fight = None;
        events.push(Event::Killed { foe: foe.name.clone(), experience: foe.experience() });
        events.extend(self.hero.learn(foe.experience(), &mut self.chance));
        events.extend(foe.is_final.then(|| Event::Won(self.setup.ending().clone())));
        self.here.objects.push(foe.into_corpse());
        self.meet_hostile(fight.hero_first, events);
    }

    fn die(&mut self, fight: Fight, events: &mut Vec<Event>) {
        let killer = &mut self.here.foes[fight.foe];
        let lost = std::mem::take(&mut self.hero.fighter.coins);
        killer.fighter.coins += lost;
        if killer.temper == Temper::Provoked {
            killer.temper = Temper::Peaceful;
        }
        events.push(Event::Died { killer: killer.name.clone(), lost });
        self.here.objects.push(Object::Body(Box::new(std::mem::take(&mut self.hero.fighter.gear))));
        self.walk_to(self.setup.start().place, events);
    }

    /// Revives the hero with a tenth of their health, rounded up.
    pub(super) fn enter_body(&mut self, events: &mut Vec<Event>) {
        if let Some(Object::Body(gear)) = self.here.objects.extract_if(.., |object| object.is_body()).next() {
            self.hero.fighter.gear = *gear;
        }
        let fighter = &mut self.hero.fighter;
        events.push(Event::Revived(fighter.heal(fighter.most_hit_points.div_ceil(10))));
        self.arrive(events);
    }
}

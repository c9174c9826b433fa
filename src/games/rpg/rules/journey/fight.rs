//! Fighting, dying and coming back.

use super::Journey;
use crate::games::rpg::rules::Event;
use crate::games::rpg::rules::action::Menu;
use crate::games::rpg::rules::fighter::Swing;
use crate::games::rpg::rules::foe::{Foe, Temper};
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::record::Best;

/// What an opening adds to the hero's attack roll.
pub const OPENING: i32 = 4;

/// The hero fights one foe at a time. Any other hostiles wait their turn.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    /// Its number among the room's foes.
    foe: usize,
    hero_first: bool,
    posture: Posture,
}

/// How the foe stands at the start of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Posture {
    Ready,
    /// Its next blow is heavy, and comes after the hero's turn.
    WindingUp,
    /// Its heavy blow was turned aside.
    Open,
}

/// The ways in which the hero can strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Attack,
    HeavyBlow,
}

impl Fight {
    /// The swing that `tactic` gives in this round.
    pub fn swing(self, tactic: Tactic) -> Swing {
        let swing = match tactic {
            Tactic::Attack => Swing::PLAIN,
            Tactic::HeavyBlow => Swing::HEAVY,
        };
        Swing { aim: swing.aim + if self.posture == Posture::Open { OPENING } else { 0 }, ..swing }
    }
}

impl Journey {
    /// Whom the hero is fighting.
    pub fn opponent(&self) -> Option<&Foe> {
        self.fight.map(|fight| &self.here.foes[fight.foe])
    }

    /// Whether the foe's next blow will be a heavy one.
    pub fn is_foe_winding_up(&self) -> bool {
        self.fight.is_some_and(|fight| fight.posture == Posture::WindingUp)
    }

    /// Starts a fight with the hostile that rolls the best initiative, if any is here.
    pub(super) fn meet_hostile(&mut self, hero_first: bool, events: &mut Vec<Event>) {
        let hostiles = self.here.foes.iter().enumerate().filter(|(_, foe)| foe.is_hostile());
        let quickest = hostiles.max_by_key(|(_, foe)| foe.fighter.roll_initiative(&mut self.chance));
        let Some((foe, _)) = quickest else { return };
        // One that was provoked and run from now attacks on sight, and will not calm down.
        self.here.foes[foe].temper = Temper::Hostile;
        self.engage(foe, hero_first, events);
        // With the initiative, the hero may choose before anyone swings.
        if !hero_first {
            self.fight_round(Tactic::Attack, events);
        }
    }

    pub(super) fn attack(&mut self, foe: usize, events: &mut Vec<Event>) {
        let target = &mut self.here.foes[foe];
        target.temper = Temper::Provoked;
        let hero_first = self.hero.fighter.roll_initiative(&mut self.chance)
            >= target.fighter.roll_initiative(&mut self.chance);
        self.engage(foe, hero_first, events);
        self.fight_round(Tactic::Attack, events);
    }

    fn engage(&mut self, foe: usize, hero_first: bool, events: &mut Vec<Event>) {
        let Foe { name, temper, .. } = &self.here.foes[foe];
        events.push(Event::Engaged {
            foe: name.clone(),
            hero_began: *temper == Temper::Provoked,
            hero_first,
        });
        self.menu = Menu::Room;
        self.fight = Some(Fight { foe, hero_first, posture: Posture::Ready });
    }

    /// Each side strikes once, unless the first blow kills, or breaks the other.
    pub(super) fn fight_round(&mut self, tactic: Tactic, events: &mut Vec<Event>) {
        let Some(fight) = self.fight else { return };
        let is_winding_up = fight.posture == Posture::WindingUp;
        let hero_first = fight.hero_first || is_winding_up;
        if !hero_first && self.be_struck(fight, events) {
            return;
        }
        let foe = &mut self.here.foes[fight.foe];
        let blow = self.hero.fighter.strike(&mut foe.fighter, fight.swing(tactic), &mut self.chance);
        events.push(Event::Struck { foe: foe.name.clone(), blow });
        if foe.fighter.is_dead() {
            return self.triumph(fight, events);
        }
        if is_winding_up && blow.is_heavy && blow.damage > 0 {
            events.push(Event::Staggered(foe.name.clone()));
        } else if hero_first && self.be_struck(fight, events) {
            return;
        }
        self.end_round(fight, events);
    }

    /// Gives up the hero's blow to turn aside the foe's heavy one.
    pub(super) fn guard(&mut self, events: &mut Vec<Event>) {
        if let Some(fight) = &mut self.fight {
            fight.posture = Posture::Open;
            events.push(Event::Parried(self.here.foes[fight.foe].name.clone()));
        }
    }

    /// The foe may wind up, but never twice running.
    fn end_round(&mut self, fight: Fight, events: &mut Vec<Event>) {
        let foe = &self.here.foes[fight.foe];
        let winds_up = fight.posture != Posture::WindingUp && self.chance.below(100) < foe.winds_up.into();
        events.extend(winds_up.then(|| Event::WoundUp(foe.name.clone())));
        self.fight =
            Some(Fight { posture: if winds_up { Posture::WindingUp } else { Posture::Ready }, ..fight });
    }

    /// Drinks a potion. In a fight that is the hero's turn, and the foe still has its own.
    pub(super) fn drink(&mut self, index: usize, events: &mut Vec<Event>) {
        let potion = self.hero.fighter.gear.bag.remove(index);
        let strength = potion.healing().map_or(0, |dice| dice.roll(&mut self.chance));
        let healed = self.hero.fighter.heal(u16::try_from(strength).unwrap_or(u16::MAX));
        events.push(Event::Drank { potion, healed });
        self.menu = self.menu_before_potions();
        if let Some(fight) = self.fight
            && !self.be_struck(fight, events)
        {
            self.end_round(fight, events);
        }
    }

    pub(super) fn run(&mut self, events: &mut Vec<Event>) {
        if let Some(exit) = self.chance.pick(&self.here.exits).cloned() {
            events.push(Event::Fled(exit.name));
            self.walk_to(exit.to, events);
        }
    }

    /// Tells whether the blow killed.
    fn be_struck(&mut self, fight: Fight, events: &mut Vec<Event>) -> bool {
        let foe = &self.here.foes[fight.foe];
        let swing = if fight.posture == Posture::WindingUp { Swing::WOUND_UP } else { Swing::PLAIN };
        let blow = foe.fighter.strike(&mut self.hero.fighter, swing, &mut self.chance);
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
        if foe.is_final {
            let (ending, record) = (self.setup.ending().clone(), self.record);
            events.push(Event::Won { ending, record, best: self.best.clone() });
            if record.beats(self.best.as_ref()) {
                self.best = Some(Best { hero: self.hero.name.clone(), record });
            }
        }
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
        self.record.deaths = self.record.deaths.saturating_add(1);
        self.heal_foes(events);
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

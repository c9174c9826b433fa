//! One character's life in one world.

mod belongings;
mod explored_map;
mod fight;
mod menus;
mod recovery;
mod room_menu;
mod route;
mod save;
mod travel;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::action::{Menu, WorldAction};
use super::hero::Hero;
use super::record::{Best, Record};
use super::room::Room;
use super::words::Name;
use super::{Event, Refusal, Setup};
use crate::base::Chance;
use crate::grid::Position;
pub use explored_map::{ExploredMap, Mark, Sight, Sign};
use fight::{Fight, Tactic};
pub use save::Save;

/// The hero and the rooms they have seen. The other rooms are still as the setup gives them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Journey {
    pub(super) hero: Hero,
    pub(super) here: Room,
    elsewhere: BTreeMap<Position, Room>,
    /// The shops and landmarks that have been seen from afar.
    #[serde(default)]
    sighted: BTreeMap<Position, Name>,
    #[serde(default)]
    pub(super) record: Record,
    /// It is handed on to the world's next character.
    #[serde(default)]
    pub(super) best: Option<Best>,
    chance: Chance,
    setup: Arc<Setup>,
    #[serde(skip)]
    menu: Menu,
    /// Not stored: a hostile that is still here attacks again when the journey goes on.
    #[serde(skip)]
    fight: Option<Fight>,
}

impl Journey {
    pub(super) fn new(setup: Arc<Setup>, hero: Hero, best: Option<Best>, seed: u64) -> Self {
        let (here, chance) = (setup.start().clone(), Chance::new(seed));
        Self {
            hero,
            here,
            elsewhere: BTreeMap::new(),
            sighted: BTreeMap::new(),
            record: Record::NEW,
            best,
            chance,
            setup,
            menu: Menu::Room,
            fight: None,
        }
    }

    /// The player's character.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// Where the hero is.
    pub fn place(&self) -> Position {
        self.here.place
    }

    /// The room where the hero's body lies, while they are a ghost.
    pub fn resting_place(&self) -> Option<&Room> {
        self.visited().find(|room| room.has_body())
    }

    /// Every room that the hero has seen, the present one first.
    pub fn visited(&self) -> impl Iterator<Item = &Room> {
        std::iter::once(&self.here).chain(self.elsewhere.values())
    }

    /// The room at `place`, if the hero has seen it.
    pub fn visited_room(&self, place: Position) -> Option<&Room> {
        if place == self.here.place { Some(&self.here) } else { self.elsewhere.get(&place) }
    }

    /// Does an action that the screen offers, so that its numbers are known to be in range.
    pub(super) fn perform(&mut self, world_action: WorldAction) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        if world_action.takes_a_turn() {
            self.pass_turn();
        }
        match world_action {
            WorldAction::Show(menu) => self.menu = menu,
            WorldAction::Go(exit) => self.walk_to(self.here.exits[exit].to, &mut events),
            WorldAction::GoFar(direction) => events = self.go_far(direction),
            WorldAction::Travel(goal) => events = self.travel(goal)?,
            WorldAction::Take { from, only } => events = self.take(from, only),
            WorldAction::Drop(index) => events.push(self.drop_item(index)),
            WorldAction::Equip(index) => events.extend(self.equip(index)),
            WorldAction::Remove(slot) => events.extend(self.remove(slot)),
            WorldAction::Drink(index) => self.drink(index, &mut events),
            WorldAction::Raise(ability) => events.push(self.hero.raise(ability)),
            WorldAction::Attack(foe) => self.attack(foe, &mut events),
            WorldAction::FightOn => self.fight_round(Tactic::Attack, &mut events),
            WorldAction::HeavyBlow => self.fight_round(Tactic::HeavyBlow, &mut events),
            WorldAction::Guard => self.guard(&mut events),
            WorldAction::Run => self.run(&mut events),
            WorldAction::EnterBody => self.enter_body(&mut events),
            WorldAction::Rest => self.rest(&mut events),
            WorldAction::CheckBalance => events.push(Event::Balance(self.hero.banked)),
            WorldAction::Transfer(transfer, amount) => events.push(self.transfer(transfer, amount)?),
            WorldAction::Buy(index) => events.push(self.buy(index)?),
            WorldAction::Sell(index) => events.push(self.sell(index)),
            WorldAction::Save => events.push(Event::SaveWanted),
            WorldAction::Leave => events.push(Event::Left),
        }
        Ok(events)
    }

    fn pass_turn(&mut self) {
        self.record.turns = self.record.turns.saturating_add(1);
    }

    fn walk_to(&mut self, place: Position, events: &mut Vec<Event>) {
        if place != self.here.place
            && let Some(room) = self.elsewhere.remove(&place).or_else(|| self.setup.room(place))
        {
            let left = std::mem::replace(&mut self.here, room);
            self.elsewhere.insert(left.place, left);
        }
        self.arrive(events);
    }

    /// Shows the present room, whose hostiles then attack the living.
    pub(super) fn arrive(&mut self, events: &mut Vec<Event>) {
        self.menu = Menu::Room;
        self.fight = None;
        events.push(Event::Arrived(self.room_page()));
        events.extend(self.look_around());
        if !self.hero.is_ghost() {
            let expected = std::mem::replace(&mut self.here.entered, true);
            self.meet_hostile(expected, events);
        }
    }
}

//! Every action that moves coins or items outside a fight.

use super::Journey;
use crate::games::rpg::rules::action::{Menu, Transfer};
use crate::games::rpg::rules::coins::Coins;
use crate::games::rpg::rules::item::Slot;
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::{Event, Refusal};

impl Journey {
    pub(super) fn take(&mut self, from: Vec<usize>, only: Option<usize>) -> Vec<Event> {
        let Some(objects) = self.here.objects_in_mut(&from) else { return Vec::new() };
        let range = only.map_or(0..objects.len(), |index| index..index + 1);
        let mut events = Vec::new();
        for object in objects.extract_if(range, |object| object.can_be_taken()) {
            events.push(Event::Took(object.name()));
            match object {
                Object::Item(item) => self.hero.fighter.gear.bag.push(item),
                Object::Coins(coins) => self.hero.fighter.coins += coins,
                _ => {}
            }
        }
        self.menu = self.nearest_list(from);
        events
    }

    /// The list of the container at `path`, or if that is empty, the nearest one outside it that is not.
    fn nearest_list(&self, mut path: Vec<usize>) -> Menu {
        while self.here.objects_in(&path).is_empty() {
            if path.pop().is_none() {
                return Menu::Room;
            }
        }
        Menu::Objects(path)
    }

    pub(super) fn drop_item(&mut self, index: usize) -> Event {
        let item = self.hero.fighter.gear.bag.remove(index);
        self.menu = Menu::Inventory;
        Event::Dropped(self.here.objects.push_mut(Object::Item(item)).name())
    }

    pub(super) fn equip(&mut self, index: usize) -> Option<Event> {
        let gear = &mut self.hero.fighter.gear;
        let slot = gear.bag[index].slot()?;
        let item = gear.bag.remove(index);
        let event = Event::Equipped(item.name.clone());
        gear.equip(slot, Some(item));
        Some(event)
    }

    pub(super) fn remove(&mut self, slot: Slot) -> Option<Event> {
        let gear = &mut self.hero.fighter.gear;
        let event = Event::Removed(gear.equipped(slot)?.name.clone());
        gear.equip(slot, None);
        Some(event)
    }

    pub(super) fn transfer(&mut self, transfer: Transfer, amount: Coins) -> Result<Event, Refusal> {
        if amount == Coins::NONE {
            return Err(Refusal::Nothing);
        }
        let (purse, bank) = (&mut self.hero.fighter.coins, &mut self.hero.banked);
        match transfer {
            Transfer::Deposit => *bank += purse.spend(amount)?,
            Transfer::Withdraw => *purse += bank.spend(amount)?,
        }
        self.menu = Menu::Room;
        Ok(Event::Transferred(transfer, amount))
    }

    pub(super) fn buy(&mut self, index: usize) -> Result<Event, Refusal> {
        let item = &self.setup.kit().wares[index];
        self.hero.fighter.coins.spend(item.price)?;
        self.hero.fighter.gear.bag.push(item.clone());
        Ok(Event::Bought(item.clone()))
    }

    pub(super) fn sell(&mut self, index: usize) -> Event {
        let item = self.hero.fighter.gear.bag.remove(index);
        self.hero.fighter.coins += item.price.resale();
        Event::Sold(item)
    }
}

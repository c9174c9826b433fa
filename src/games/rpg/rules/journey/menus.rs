//! The screens that open from a room.

use super::Journey;
use crate::games::rpg::rules::abilities::Ability;
use crate::games::rpg::rules::action::{Menu, Transfer, WorldAction};
use crate::games::rpg::rules::coins::{CoinError, Coins};
use crate::games::rpg::rules::item::{Item, Slot};
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::screen::Prompt;
use crate::games::rpg::rules::{Action, Choice, Line, Refusal, Screen};

impl Journey {
    pub(in crate::games::rpg::rules) fn screen(&self) -> Screen {
        match &self.menu {
            Menu::Room => self.opponent().map_or_else(|| self.room_screen(), |foe| self.fight_screen(foe)),
            Menu::Character => self.character(),
            Menu::Inventory => self.inventory(),
            Menu::Dropping(index) => self.dropping(*index),
            Menu::Equipment => self.equipment(),
            Menu::Potions => self.potions(),
            Menu::Objects(path) => self.objects(path),
            Menu::Object(path) => self.object(path),
            Menu::Targets => self.targets(),
            Menu::Travel => self.travel_screen().returning('r', Menu::Room),
            Menu::Bank(transfer) => self.bank(*transfer),
            Menu::Stock => self.stock(),
            Menu::Selling => self.selling(),
        }
    }

    fn bag(&self) -> impl Iterator<Item = (usize, &Item)> {
        self.hero.fighter.gear.bag.iter().enumerate()
    }

    pub(super) fn has_potions(&self) -> bool {
        self.bag().any(|(_, item)| item.healing().is_some())
    }

    pub(super) fn menu_before_potions(&self) -> Menu {
        if self.fight.is_some() { Menu::Room } else { Menu::Character }
    }

    fn character(&self) -> Screen {
        let mut screen = Screen::new("Character", self.hero.stats().into_iter().chain(self.hero.equipment()));
        screen.page.lines.push(Line::fact("So Far", self.record));
        let abilities = self.hero.fighter.abilities;
        for ability in
            Ability::ALL.into_iter().filter(|&ability| self.hero.points > 0 && abilities.can_raise(ability))
        {
            screen.list(format!("Raise {}", ability.name()), WorldAction::Raise(ability));
        }
        screen.offer('V', "View Inventory", Menu::Inventory);
        screen.offer('E', "Equip Items", Menu::Equipment);
        if self.has_potions() {
            screen.offer('U', "Use Item", Menu::Potions);
        }
        screen.returning('R', Menu::Room)
    }

    fn inventory(&self) -> Screen {
        let mut screen = Screen::new("Inventory", []);
        for (index, item) in self.bag() {
            list_item(&mut screen, item, Menu::Dropping(index));
        }
        screen.if_empty("Your bag is empty.");
        screen.returning('r', Menu::Character)
    }

    fn dropping(&self, index: usize) -> Screen {
        let item = &self.hero.fighter.gear.bag[index];
        let lines = [Line::prose(&item.text), Line::prose(format!("Drop {}?", item.name.definite()))];
        let mut screen = Screen::new(item.name.heading(), lines);
        screen.offer('y', "Yes", WorldAction::Drop(index));
        screen.offer('n', "No", Menu::Inventory);
        screen
    }

    fn equipment(&self) -> Screen {
        let mut screen = Screen::new("Equip Items", self.hero.equipment());
        for (index, item) in self.bag().filter(|(_, item)| item.slot().is_some()) {
            list_item(&mut screen, item, WorldAction::Equip(index));
        }
        for slot in Slot::ALL {
            let empty = self.hero.fighter.gear.equipped(slot).is_none();
            screen
                .list(format!("Remove {}", slot.name()), WorldAction::Remove(slot))
                .bar_if(empty, Refusal::NotEquipped);
        }
        screen.returning('r', Menu::Character)
    }

    fn potions(&self) -> Screen {
        let fighter = &self.hero.fighter;
        let mut screen = Screen::new("Use Item", [Line::fact("Your Hit Points", fighter.health())]);
        for (index, item) in self.bag().filter(|(_, item)| item.healing().is_some()) {
            list_item(&mut screen, item, WorldAction::Drink(index))
                .bar_if(!fighter.is_hurt(), Refusal::Unhurt);
        }
        screen.returning('r', self.menu_before_potions())
    }

    fn objects(&self, path: &[usize]) -> Screen {
        let inside =
            self.here.object(path).map(|container| format!("Inside {}", container.name().definite()));
        let mut screen = Screen::new(inside.as_deref().unwrap_or("Examine Objects"), []);
        let objects = self.here.objects_in(path);
        for (index, object) in objects.iter().enumerate() {
            screen.list(object.name().entry(), Menu::Object([path, &[index]].concat()));
        }
        screen.if_empty("It is empty.");
        if !self.hero.is_ghost() && objects.iter().any(Object::can_be_taken) {
            screen.offer('a', "Take All", WorldAction::Take { from: path.to_vec(), only: None });
        }
        screen
            .returning('r', path.split_last().map_or(Menu::Room, |(_, outer)| Menu::Objects(outer.to_vec())))
    }

    fn object(&self, path: &[usize]) -> Screen {
        let Some((object, (&index, outer))) = self.here.object(path).zip(path.split_last()) else {
            return self.room_screen();
        };
        let mut screen = Screen::new(object.name().heading(), object.description());
        if !self.hero.is_ghost() && object.can_be_taken() {
            screen.offer('t', "Take", WorldAction::Take { from: outer.to_vec(), only: Some(index) });
        }
        if !self.hero.is_ghost() && object.contents().is_some() {
            screen.offer('v', "View Contents", Menu::Objects(path.to_vec()));
        }
        screen.returning('r', Menu::Objects(outer.to_vec()))
    }

    fn targets(&self) -> Screen {
        let mut screen = Screen::new("Attack", self.here.foes.iter().map(|foe| Line::prose(&foe.text)));
        for (index, foe) in self.here.foes.iter().enumerate() {
            screen.list(foe.name.entry(), WorldAction::Attack(index)).explain(foe.hint(&self.hero.fighter));
        }
        screen.returning('r', Menu::Room)
    }

    fn bank(&self, transfer: Transfer) -> Screen {
        let most = match transfer {
            Transfer::Deposit => self.hero.fighter.coins,
            Transfer::Withdraw => self.hero.banked,
        };
        let line = Line::prose(format!("You can {} up to {most}.", transfer.name().to_lowercase()));
        let mut screen = Screen::new(transfer.name(), [line]);
        if most > Coins::NONE {
            screen.offer('a', "All", WorldAction::Transfer(transfer, most));
        }
        Screen { prompt: Some(Prompt::Amount(transfer)), ..screen.returning('r', Menu::Room) }
    }

    fn stock(&self) -> Screen {
        let held = self.hero.fighter.coins;
        let mut screen = Screen::new("For Sale", [Line::fact("Purse", held)]);
        let wares = self.setup.kit().wares.iter().enumerate();
        for (index, item) in wares.filter(|(_, item)| self.here.service.is_some_and(|shop| shop.sells(item)))
        {
            let choice = list_item(&mut screen, item, WorldAction::Buy(index));
            choice.price = Some(item.price);
            choice
                .bar_if(item.price > held, Refusal::Coins(CoinError::TooLittle { held, wanted: item.price }));
        }
        screen.if_empty("The shelves are bare.");
        screen.returning('r', Menu::Room)
    }

    fn selling(&self) -> Screen {
        let mut screen = Screen::new("Sell", [Line::fact("Purse", self.hero.fighter.coins)]);
        for (index, item) in self.bag() {
            list_item(&mut screen, item, WorldAction::Sell(index)).price = Some(item.price.resale());
        }
        screen.if_empty("Your bag is empty. To sell what you have equipped, remove it first.");
        screen.returning('r', Menu::Room)
    }
}

fn list_item<'a>(screen: &'a mut Screen, item: &Item, action: impl Into<Action>) -> &'a mut Choice {
    screen.list(item.name.heading(), action).explain(item.attributes())
}

//! A player who presses any key, and whose coins and items are counted at every step.

use std::collections::{BTreeMap, BTreeSet};

use super::sites::rooms;
use super::{BEGIN, gold, noisy_setup, small_config};
use crate::base::{Chance, Config};
use crate::games::rpg::rules::coins::Coins;
use crate::games::rpg::rules::fighter::Fighter;
use crate::games::rpg::rules::item::Item;
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::room::Room;
use crate::games::rpg::rules::{Event, Game, Setup};

/// All the coins, and how many there are of each item.
#[derive(Clone, Debug, Default, PartialEq)]
struct Ledger {
    coins: Coins,
    items: BTreeMap<String, i32>,
}

impl Ledger {
    fn of(game: &mut Game, world: &[Room]) -> Self {
        let journey = game.state();
        let mut ledger = Self { coins: journey.hero.banked, ..Self::default() };
        ledger.fighter(&journey.hero.fighter);
        for room in world.iter().map(|room| journey.visited_room(room.place).unwrap_or(room)) {
            room.foes.iter().for_each(|foe| ledger.fighter(&foe.fighter));
            room.objects.iter().for_each(|object| ledger.object(object));
        }
        ledger
    }

    fn item(&mut self, item: &Item, change: i32) {
        *self.items.entry(item.code.clone()).or_default() += change;
        if self.items[&item.code] == 0 {
            self.items.remove(&item.code);
        }
    }

    fn fighter(&mut self, fighter: &Fighter) {
        self.coins += fighter.coins;
        fighter.gear.items().for_each(|item| self.item(item, 1));
    }

    fn object(&mut self, object: &Object) {
        match object {
            Object::Item(item) => self.item(item, 1),
            Object::Coins(coins) => self.coins += *coins,
            Object::Container { holds, .. } => holds.iter().for_each(|object| self.object(object)),
            Object::Body(gear) => gear.items().for_each(|item| self.item(item, 1)),
            Object::Scenery { .. } => {}
        }
    }

    /// Only trade and drink may change the totals.
    fn expect(&mut self, event: &Event) {
        match event {
            Event::Bought(item) => {
                self.coins.spend(item.price).unwrap();
                self.item(item, 1);
            }
            Event::Sold(item) => {
                self.coins += item.price.resale();
                self.item(item, -1);
            }
            Event::Drank { potion, .. } => self.item(potion, -1),
            _ => {}
        }
    }
}

#[test]
fn a_random_player_neither_makes_nor_loses_coins_or_items() {
    let written = [small_config(), Config::default()].map(|config| Setup::load(&config).unwrap());
    let mut seen = BTreeSet::new();
    for (setup, seed) in written.into_iter().chain([noisy_setup(1)]).zip(1..) {
        let (world, mut chance) = (rooms(&setup), Chance::new(seed));
        let mut game = Game::new(setup, seed, None);
        game.press(BEGIN);
        game.fighter().coins = gold("300");
        let mut ledger = Ledger::of(&mut game, &world);
        for step in 0..4000 {
            let mut keys: Vec<String> = game.screen().choices.into_iter().map(|choice| choice.key).collect();
            keys.retain(|key| key != "q");
            keys.push((chance.between(-100, 900) as f32 / 100.0).to_string());
            for event in game.try_typing(chance.pick(&keys).unwrap()).unwrap_or_default() {
                if matches!(event, Event::Risen { .. }) {
                    ledger = Ledger::of(&mut game, &world);
                }
                ledger.expect(&event);
                seen.insert(
                    format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect::<String>(),
                );
            }
            if step % 1000 == 999 {
                let stored = ron::to_string(&game.unsaved().unwrap()).unwrap();
                game = Game::resume("slot", seed, ron::from_str(&stored).unwrap());
                game.press("b");
            }
            assert_eq!(Ledger::of(&mut game, &world), ledger, "step {step}");
        }
    }
    for event in
        ["Bought", "Sold", "Transferred", "Took", "Dropped", "Drank", "Killed", "Died", "Revived", "Fled"]
    {
        assert!(seen.contains(event), "no {event} in {seen:?}");
    }
}

//! A scripted player who wins.

use super::sites::rooms;
use super::{BEGIN, noisy_setup};
use crate::base::Config;
use crate::games::rpg::rules::action::{Menu, WorldAction};
use crate::games::rpg::rules::item::Item;
use crate::games::rpg::rules::room::{Room, Service};
use crate::games::rpg::rules::{Action, Event, Game, Setup};
use crate::grid::Position;

/// Plays by the hints on the screen: rests, loots, shops, and takes the safest fight next.
struct Careful {
    game: Game,
    /// Whether it also guards and strikes heavy blows.
    uses_tactics: bool,
    /// Whether it ever changes its first weapon and armour.
    equips: bool,
    actions: usize,
    won: bool,
}

impl Careful {
    /// It gives up after so many actions.
    const PATIENCE: usize = 5000;

    fn playing(setup: &Setup, seed: u64, uses_tactics: bool, equips: bool) -> Self {
        let game = Game::new(setup.clone(), seed, None);
        let mut player = Self { game, uses_tactics, equips, actions: 0, won: false };
        player.game.press(BEGIN);
        player.play(setup.start().place);
        player
    }

    fn winning(setup: &Setup, seed: u64, uses_tactics: bool) -> Self {
        let player = Self::playing(setup, seed, uses_tactics, true);
        assert!(player.won, "seed {seed} cannot be won");
        player
    }

    fn act(&mut self, action: impl Into<Action>) {
        let events = self.game.apply(action.into()).unwrap();
        self.note(&events);
    }

    fn note(&mut self, events: &[Event]) {
        self.won |= events.iter().any(|event| matches!(event, Event::Won { .. }));
        self.actions += 1;
        assert!(self.actions < 2 * Self::PATIENCE, "the player is stuck");
    }

    /// Takes the first choice that is `wanted` and not barred, if there is one.
    fn choose(&mut self, wanted: impl Fn(&WorldAction) -> bool) -> bool {
        let mut open = self.game.screen().choices.into_iter().filter(|choice| choice.barred.is_none());
        let choice =
            open.find(|choice| matches!(&choice.action, Action::World(world_action) if wanted(world_action)));
        choice.map(|choice| self.act(choice.action)).is_some()
    }

    fn back_to_room(&mut self) {
        while let Some(back) = self.game.screen().way_back() {
            self.act(back.action.clone());
        }
    }

    fn fight(&mut self) {
        while self.game.is_fighting() {
            let low = self.game.fighter().hit_points * 5 < self.game.fighter().most_hit_points * 2;
            if self.uses_tactics && self.game.state().is_foe_winding_up() {
                self.act(WorldAction::Guard);
            } else if low && self.choose(|world_action| *world_action == WorldAction::Show(Menu::Potions)) {
                let bag = self.game.fighter().gear.bag.iter().enumerate();
                let best =
                    bag.filter(|(_, item)| item.healing().is_some()).max_by_key(|(_, item)| item.price);
                let index = best.unwrap().0;
                self.act(WorldAction::Drink(index));
            } else if low {
                self.act(WorldAction::Run);
            } else {
                self.act(if self.uses_tactics { self.better_blow() } else { WorldAction::FightOn });
            }
        }
    }

    /// The blow that the menu's figures favour. Damage past the foe's last hit point counts for nothing.
    fn better_blow(&self) -> WorldAction {
        let left = f64::from(self.game.journey().unwrap().opponent().unwrap().fighter.hit_points);
        let choices = self.game.screen().choices;
        let worth = |index: usize| {
            let (chance, damage) = choices[index].detail.split_once("% to hit for about ").unwrap();
            chance.parse::<f64>().unwrap() * damage.parse::<f64>().unwrap().min(left)
        };
        if worth(1) > worth(0) { WorldAction::HeavyBlow } else { WorldAction::FightOn }
    }

    /// Walks towards `goal` until it is reached or a fight is over.
    fn walk(&mut self, goal: Position) {
        while let Some(events) = self.game.step_towards(goal) {
            self.note(&events);
        }
        self.fight();
    }

    fn loot(&mut self, path: &[usize]) {
        if !self.choose(|world_action| *world_action == WorldAction::Show(Menu::Objects(path.to_vec()))) {
            return;
        }
        for index in 0..self.game.room().objects_in(path).len() {
            let object = &self.game.room().objects_in(path)[index];
            if object.is_loot() && !object.can_be_taken() {
                let inner = [path, &[index]].concat();
                self.act(Menu::Object(inner.clone()));
                self.loot(&inner);
            }
        }
        self.choose(|world_action| matches!(world_action, WorldAction::Take { .. }));
        // Taking the last thing in a list leaves it already.
        if !self.game.room().objects_in(path).is_empty() {
            self.act(self.game.screen().read("r").unwrap());
        }
    }

    /// Whether `item` costs more than what is equipped in its place.
    fn is_better(&mut self, item: &Item) -> bool {
        let gear = &self.game.fighter().gear;
        self.equips
            && item.slot().is_some_and(|slot| gear.equipped(slot).is_none_or(|own| own.price < item.price))
    }

    fn dress(&mut self) {
        while let Some(index) =
            self.game.fighter().gear.bag.clone().iter().position(|item| self.is_better(item))
        {
            [Menu::Character, Menu::Equipment].into_iter().for_each(|menu| self.act(menu));
            self.act(WorldAction::Equip(index));
            self.back_to_room();
        }
        if self.game.state().hero.points > 0 {
            self.act(Menu::Character);
            self.choose(|world_action| matches!(world_action, WorldAction::Raise(_)));
            self.back_to_room();
        }
    }

    fn trade(&mut self, shop: Service) {
        if !self.choose(|world_action| *world_action == WorldAction::Show(Menu::Selling)) {
            return;
        }
        while let Some(index) = self.game.fighter().gear.bag.iter().position(|item| item.healing().is_none())
        {
            self.act(WorldAction::Sell(index));
        }
        self.back_to_room();
        self.act(Menu::Stock);
        let wares = self.game.state().save().setup().kit().wares.clone();
        for (index, item) in wares.iter().enumerate().rev() {
            let wanted = shop == Service::Potions || self.is_better(item);
            if wanted && self.choose(|world_action| *world_action == WorldAction::Buy(index)) {
                break;
            }
        }
        self.back_to_room();
        self.dress();
    }

    /// Rests at `start`, and with a full bag goes round the shops near it.
    fn recover(&mut self, start: Position) {
        self.walk(start);
        if self.choose(|world_action| *world_action == WorldAction::Rest) && self.game.bag().len() > 4 {
            for shop in [Service::Weapons, Service::Armour, Service::Potions] {
                let shops = self.game.state().visited().filter(|room| room.service == Some(shop));
                if let Some(place) = shops.map(|room| room.place).min_by_key(|place| place.steps_to(start)) {
                    self.walk(place);
                    self.trade(shop);
                }
            }
        }
    }

    /// The room, not yet seen or cleared, where the fight looks least bad.
    fn next_goal(&mut self) -> Position {
        let journey = &*self.game.state();
        let cleared = |room: &&Room| room.entered && room.hostiles().next().is_none();
        let doors = journey.visited().filter(cleared).flat_map(|room| &room.exits).map(|exit| exit.to);
        let open = doors.filter(|&place| journey.visited_room(place).filter(cleared).is_none());
        let setup = journey.save().setup().clone();
        let levels = |place| setup.room(place).unwrap().hostiles().map(|foe| foe.fighter.level).sum::<u8>();
        open.map(|place| (journey.odds_at(place), levels(place), place)).min().unwrap().2
    }

    fn play(&mut self, start: Position) {
        while !self.won && self.actions < Self::PATIENCE {
            let body = self.game.state().resting_place().map(|room| room.place);
            if let Some(body) = body {
                self.walk(body);
                self.act(WorldAction::EnterBody);
                self.fight();
            } else if self.game.fighter().hit_points * 4 < self.game.fighter().most_hit_points * 3 {
                self.recover(start);
            } else {
                let goal = self.next_goal();
                self.walk(goal);
                self.loot(&[]);
                self.back_to_room();
                self.dress();
            }
        }
    }
}

#[test]
fn a_careful_player_beats_the_final_foe_and_dies_far_less_with_guards_and_heavy_blows() {
    let setup = Setup::load(&Config::default()).unwrap();
    assert_eq!(rooms(&setup).len(), 33);
    let deaths = |uses_tactics| -> u32 {
        let game = |seed| {
            let mut player = Careful::winning(&setup, seed, uses_tactics);
            assert!(player.actions >= 400 && player.game.fighter().level >= 7);
            player.game.state().record.deaths
        };
        (0..6).map(game).sum()
    };
    // docs/games/rpg.md gives these figures.
    assert_eq!((deaths(true), deaths(false)), (4, 43));
}

#[test]
fn a_careful_player_wins_on_a_map_too() {
    let mut player = Careful::winning(&noisy_setup(2), 2, true);
    assert!(player.game.room().foes.is_empty() && player.game.fighter().level > 1);
}

#[test]
fn the_same_player_does_not_win_with_the_first_dagger() {
    let setup = Setup::load(&Config::default()).unwrap();
    for seed in 0..6 {
        let mut player = Careful::playing(&setup, seed, true, false);
        assert!(!player.won && player.game.fighter().level < 10, "seed {seed}");
    }
}

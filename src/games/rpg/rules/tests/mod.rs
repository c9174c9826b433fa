//! Tests that play through the screens, and the small world in which most of them do.

mod careful_player;
mod creation;
mod fighting;
mod files;
mod random_player;
mod reckless_player;
mod rooms;
mod rules;
mod sites;
mod trade;
mod travel;

use super::abilities::Abilities;
use super::coins::Coins;
use super::fighter::Fighter;
use super::journey::Journey;
use super::room::Room;
use super::{Event, Game, Refusal, Setup, WildsConfig, WorldAction};
use crate::base::Config;
use crate::grid::{Position, Size};
use crate::world::Site;
use crate::world::fixtures::{classic, noise};

/// The keys that create Ada and take her into the world.
pub const BEGIN: &str = "a a Ada b a r b";

/// A hall with a room of each sort around it.
pub const SMALL_WORLD: &str = r#"(name: "Small", start: "hall", final_foe: "ringer", ending: "The end.", rooms: [
    (code: "hall", at: (1, 1), title: "Hall", text: "A safe
        hall.",
        exits: [("north", "pen"), ("east", "bank"), ("south", "den"), ("west", "shop"), ("down", "pit"),
            ("climb the rope", "loft")]),
    (code: "pen", at: (0, 1), title: "Pen", text: "Straw.", exits: [("south", "hall")], characters: ["hermit"]),
    (code: "bank", at: (1, 2), title: "Bank", text: "Brass.", exits: [("west", "hall")], service: Bank),
    (code: "den", at: (2, 1), title: "Den", text: "Bones.", exits: [("north", "hall")],
        characters: ["bandit", "wolf"]),
    (code: "shop", at: (1, 0), title: "Shop", text: "Blades.", exits: [("east", "hall")], service: Weapons),
    (code: "pit", at: (2, 2), title: "Pit", text: "Dark.", exits: [("up", "hall")], characters: ["ringer"]),
    (code: "loft", at: (0, 0), title: "Loft", text: "Dust.", exits: [("down", "hall")], objects: [
        Scenery(name: "a beam", text: "Oak."),
        Item("mace"),
        Container(name: "a chest", text: "Old.", holds: [
            Item("tonic"),
            Container(name: "a box", text: "Tin.", holds: [Coins(2.5)]),
        ]),
    ]),
])"#;

pub fn small_config() -> Config {
    Config::with_file("rpg/world.ron", SMALL_WORLD)
}

/// The world in the middle of a small map of noise.
pub fn noisy_setup(seed: u64) -> Setup {
    let map = noise(&classic(), Size::new(9, 9), 3);
    let wilds = WildsConfig::load(&Config::default()).unwrap();
    let playable = |place| Setup::from_site(&Site::new(&map, place, Some(seed)), &wilds).ok();
    map.size().positions().skip(map.size().index(Position::new(4, 4))).find_map(playable).unwrap()
}

/// Ada in the hall of the small world, with 12 in every ability.
fn begun(seed: u64) -> Game {
    let mut game = Game::new(Setup::load(&small_config()).unwrap(), seed, None);
    game.press(BEGIN);
    game.fighter().abilities = Abilities([12; 3]);
    game
}

/// Ada, with more hit points than anyone can take from her.
fn sturdy(seed: u64) -> Game {
    let mut game = begun(seed);
    (game.fighter().hit_points, game.fighter().most_hit_points) = (5000, 5000);
    game
}

fn gold(amount: &str) -> Coins {
    amount.parse().unwrap()
}

impl Game {
    pub fn try_typing(&mut self, typed: &str) -> Result<Vec<Event>, Refusal> {
        self.apply(self.screen().read(typed)?)
    }

    /// Types each of `keys`, and gives the events of the last.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for key in keys.split_whitespace() {
            events = self.try_typing(key).unwrap();
        }
        events
    }

    /// The title and lines of the screen.
    pub fn text(&self) -> String {
        let page = self.screen().page;
        page.lines.iter().fold(page.title, |text, line| format!("{text}\n{line}"))
    }

    /// The choices, as `a. Attack, r. Run!`.
    fn menu(&self) -> String {
        let choices =
            self.screen().choices.into_iter().map(|choice| format!("{}. {}", choice.key, choice.label));
        choices.collect::<Vec<_>>().join(", ")
    }

    fn state(&mut self) -> &mut Journey {
        self.journey.as_mut().unwrap()
    }

    fn fighter(&mut self) -> &mut Fighter {
        &mut self.state().hero.fighter
    }

    fn room(&mut self) -> &mut Room {
        &mut self.state().here
    }

    fn bag(&mut self) -> Vec<String> {
        self.fighter().gear.bag.iter().map(|item| item.code.clone()).collect()
    }

    /// Takes the next step on the known way to `goal`, even into a fight.
    fn step_towards(&mut self, goal: Position) -> Option<Vec<Event>> {
        let exit = self.journey().filter(|_| !self.is_fighting())?.exit_towards(goal)?;
        Some(self.apply(WorldAction::Go(exit).into()).unwrap())
    }

    /// Attacks until the fight is over, and gives all that happened.
    pub fn fight_it_out(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.is_fighting() {
            events.extend(self.press("a"));
        }
        events
    }
}

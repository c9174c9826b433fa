//! Use cases 1 to 3: the main menu, creating a character and entering the world.

use super::{BEGIN, begun, gold, small_config};
use crate::games::rpg::rules::abilities::{Abilities, Ability};
use crate::games::rpg::rules::action::{LobbyAction, WorldAction};
use crate::games::rpg::rules::{Event, Game, Refusal, Setup};

fn fresh() -> Game {
    Game::new(Setup::load(&small_config()).unwrap(), 1, None)
}

#[test]
fn the_world_is_offered_only_once_there_is_a_character() {
    let mut game = fresh();
    assert_eq!(game.menu(), "a. Create Character, Q. Quit");
    assert_eq!(game.apply(LobbyAction::EnterWorld.into()), Err(Refusal::NotOffered));
    assert_eq!(game.apply(WorldAction::Buy(99).into()), Err(Refusal::NotOffered));
    assert_eq!(game.press("a a Ada r"), [Event::Unfinished("stats")]);
    assert_eq!(game.menu(), "a. Create Character, Q. Quit");
    assert_eq!(game.press("a b a R"), [Event::Created("Ada".into())]);
    assert_eq!(game.menu(), "a. Create Character, b. Enter World, Q. Quit");
    assert_eq!(game.press("q"), [Event::Quit]);
}

#[test]
fn stats_are_rolled_until_they_are_kept() {
    let mut game = fresh();
    game.press("a");
    assert_eq!(game.menu(), "a. Name Character, b. Roll for Stats, R. Return to previous menu");
    game.press("a Ada b");
    let first = game.screen().page.lines;
    game.press("b");
    let second = game.screen().page.lines;
    assert_ne!(first, second);
    assert_eq!(game.apply(LobbyAction::Keep(Abilities([20; 3])).into()), Err(Refusal::NotOffered));
    game.press("a b r r");
    let fighter = game.fighter().clone();
    assert_eq!(second, fighter.abilities.lines());
    assert_eq!(i32::from(fighter.hit_points), 10 + fighter.abilities.modifier(Ability::Constitution));
    assert_eq!(Vec::from_iter(fighter.gear.items().map(|item| item.code.as_str())), ["dagger", "padded"]);
    assert_eq!(fighter.coins, gold("10"));
}

#[test]
fn a_bad_name_or_key_is_refused_and_asked_again() {
    let mut game = fresh();
    assert_eq!(game.try_typing("?").unwrap_err().to_string(), "\"?\" is not a choice here. Choose A or Q.");
    game.press("a a");
    for name in [" ", "a\u{1b}[2J", &"é".repeat(25)] {
        assert_eq!(game.try_typing(name), Err(Refusal::BadName(24)));
    }
    game.try_typing(" Zoë \"the Bold\" ").unwrap();
    assert_eq!(game.text(), "Create Character\nName: Zoë \"the Bold\"");
}

#[test]
fn a_character_is_replaced_only_after_a_warning() {
    let mut game = begun(1);
    game.press("1 x a r q a");
    assert!(game.text().contains("already created a character: Ada"));
    game.press("n a y r");
    assert_eq!(game.bag(), ["mace"], "an unfinished character replaces nobody");
    game.press("a y a Bo b a r b");
    assert_eq!((game.state().hero.name.clone(), game.bag()), ("Bo".to_owned(), Vec::new()));
    game.press("1");
    assert!(game.text().contains("A mace"), "the world begins afresh");
}

#[test]
fn every_character_enters_at_the_same_safe_room() {
    let setup = Setup::load(&Default::default()).unwrap();
    for seed in 0..3 {
        let mut game = Game::new(setup.clone(), seed, None);
        let events = game.press(BEGIN);
        assert_eq!(events, [Event::Arrived(game.screen().page)]);
        assert_eq!(game.screen().page.title, "The Chapel of the Dry Step");
        assert!(game.room().foes.is_empty());
    }
}

//! Use cases 8 to 10: attacking, hostiles and dying.

use std::collections::BTreeSet;

use super::{begun, gold, sturdy};
use crate::games::rpg::rules::coins::Coins;
use crate::games::rpg::rules::{Event, Game, Refusal};

/// Who struck, in order: `h` for the hero and `f` for the foe.
fn blows(events: &[Event]) -> String {
    let striker = |event: &Event| match event {
        Event::Struck { .. } => Some('h'),
        Event::WasStruck { .. } => Some('f'),
        _ => None,
    };
    events.iter().filter_map(striker).collect()
}

/// Ada as a ghost, with 31 hit points to regain, killed in the fight that `keys` start.
fn killed(keys: &str) -> Game {
    let mut game = begun(1);
    (game.fighter().hit_points, game.fighter().most_hit_points) = (1, 31);
    game.press(keys);
    game.fight_it_out();
    assert!(game.state().hero.is_ghost());
    game
}

#[test]
fn attacking_rolls_initiative_fights_a_round_and_then_asks() {
    let mut orders = BTreeSet::new();
    for seed in 0..8 {
        let mut game = sturdy(seed);
        let first = blows(&game.press("n a 1"));
        assert_eq!(game.menu(), "a. Attack, u. Use Item, r. Run!");
        assert!(game.text().contains("Your Hit Points"));
        assert_eq!(blows(&game.press("a")), first);
        orders.insert(first);
    }
    assert_eq!(Vec::from_iter(orders), ["fh", "hf"]);
}

#[test]
fn a_potion_takes_the_heros_turn() {
    let mut game = sturdy(1);
    game.fighter().hit_points = 1000;
    game.press("1 x a 2 v a r r d n a 1 u");
    assert_eq!(game.menu(), "1. Small healing potion, r. Return");
    let events = game.press("1");
    assert!(matches!(events[..], [Event::Drank { healed: 3..=10, .. }, Event::WasStruck { .. }]));
    assert_eq!(game.try_typing("u"), Err(Refusal::NoPotions));
}

#[test]
fn running_takes_a_random_exit() {
    let fled_to = |seed| {
        let mut game = sturdy(seed);
        let exits = game.room().exits.clone();
        game.press("n a 1");
        game.room().exits = exits;
        game.press("r");
        game.room().place
    };
    assert!(BTreeSet::from_iter((0..10).map(fled_to)).len() >= 3);
}

#[test]
fn a_peaceful_character_that_was_fled_from_turns_hostile() {
    let mut game = sturdy(1);
    let events = game.press("n a 1 r n");
    assert!(matches!(events[..], [Event::Arrived(_), Event::Engaged { hero_first: true, .. }]));
    assert_eq!(blows(&game.press("a")), "hf");
}

#[test]
fn hostiles_have_the_initiative_on_the_first_visit_only() {
    let mut game = sturdy(1);
    let events = game.press("d");
    assert!(matches!(&events[0], Event::Arrived(page) if page.title == "Pit"));
    assert_eq!([blows(&events), blows(&game.press("a"))], ["fh", "fh"]);
    assert_eq!([blows(&game.press("r d")), blows(&game.press("a"))], ["", "hf"]);
}

#[test]
fn several_hostiles_come_in_order_of_initiative_and_leave_their_loot() {
    let first_foe = |seed| {
        let mut game = sturdy(seed);
        game.press("s");
        game.state().opponent().unwrap().name.to_string()
    };
    assert_eq!(BTreeSet::from_iter((0..8).map(first_foe)).len(), 2);

    let mut game = sturdy(1);
    game.press("s");
    game.fight_it_out();
    assert_eq!((game.state().hero.experience, game.fighter().level), (1200, 2));
    assert_eq!(game.fighter().coins, gold("10"), "coins come only from looting");
    game.press("x 1 v a 2 v a");
    assert_eq!(game.fighter().coins, gold("24"));
    assert_eq!(
        BTreeSet::from_iter(game.bag()),
        ["leather", "pelt", "shortsword", "tonic"].map(String::from).into()
    );
}

#[test]
fn a_ghost_can_only_move_and_look() {
    let mut game = killed("d");
    assert!(game.text().starts_with("Hall") && game.text().contains("Your body lies at Pit"));
    assert_eq!(game.screen().choices[4].detail, "Pit; towards your body");
    for (keys, menu) in [
        ("e", "w. West, v. Save, q. Quit"),
        ("w w", "e. East, v. Save, q. Quit"),
        ("e s", "n. North, v. Save, q. Quit"),
        ("n 1 x", "1. A beam, 2. A mace, 3. A chest, r. Return"),
        ("2", "r. Return"),
        ("r 3", "r. Return"),
        ("r r d d", "u. Up, x. Examine Objects, b. Enter Body, v. Save, q. Quit"),
    ] {
        game.press(keys);
        assert_eq!(game.menu(), menu);
    }
    game.press("x 1");
    assert!(game.text().ends_with("It still has a dagger and padded armour."));
}

#[test]
fn entering_the_body_revives_at_a_tenth_with_a_chance_to_flee() {
    let mut game = killed("d");
    assert_eq!((game.fighter().coins, game.fighter().gear.items().count()), (Coins::NONE, 0));
    game.press("s n d");
    let events = game.press("b");
    assert!(matches!(
        events[..],
        [Event::Revived(4), Event::Arrived(_), Event::Engaged { hero_first: true, .. }]
    ));
    assert_eq!((game.fighter().hit_points, game.fighter().gear.items().count()), (4, 2));
    assert!(game.room().objects.is_empty());
    assert!(blows(&game.press("r s")).starts_with('f'), "a ghost's visit does not count as the first");
}

#[test]
fn a_killer_that_was_peaceful_calms_down_and_keeps_the_coins() {
    let mut game = killed("n a 1");
    game.press("n b");
    assert!(!game.is_fighting());
    (game.fighter().hit_points, game.fighter().most_hit_points) = (5000, 5000);
    game.press("a 1");
    game.fight_it_out();
    game.press("x 1 v 1 t");
    assert_eq!(game.fighter().coins, gold("10"));
}

#[test]
fn the_fourth_level_raises_an_ability_of_the_players_choice() {
    let mut game = sturdy(1);
    game.state().hero.experience = 3600;
    game.press("d");
    assert!(game.fight_it_out().iter().any(|event| event.to_string() == "The end. You have won!"));
    game.fighter().abilities.0 = [20, 12, 13];
    let before = game.fighter().most_hit_points;
    game.press("c");
    assert!(game.menu().starts_with("1. Raise Dexterity, 2. Raise Constitution, V."));
    game.press("2");
    assert_eq!((game.fighter().abilities.0, game.fighter().most_hit_points), ([20, 12, 14], before + 4));
    assert!(game.menu().starts_with("V."));
}

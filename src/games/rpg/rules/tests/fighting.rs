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
        assert_eq!(game.menu(), "a. Attack, h. Heavy Blow, g. Guard, u. Use Item, r. Run!");
        assert!(game.text().contains("Your Hit Points"));
        let is_slow = game.state().is_foe_winding_up();
        assert_eq!(blows(&game.press("a")), if is_slow { "hf" } else { &first });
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
    assert!(matches!(events[..], [Event::Drank { healed: 3..=10, .. }, Event::WasStruck { .. }, ..]));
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
    let next = if game.state().is_foe_winding_up() { "hf" } else { "fh" };
    assert_eq!([blows(&events), blows(&game.press("a"))], ["fh", next]);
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
        ("e", "w. West, g. Travel, v. Save, q. Quit"),
        ("w w", "e. East, g. Travel, v. Save, q. Quit"),
        ("e s", "n. North, g. Travel, v. Save, q. Quit"),
        ("n 1 x", "1. A beam, 2. A mace, 3. A chest, r. Return"),
        ("2", "r. Return"),
        ("r 3", "r. Return"),
        ("r r d d", "u. Up, g. Travel, x. Examine Objects, b. Enter Body, v. Save, q. Quit"),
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
    assert!(game.fight_it_out().iter().any(|event| event.to_string().starts_with("The end. You have won!")));
    game.fighter().abilities.0 = [20, 12, 13];
    let before = game.fighter().most_hit_points;
    game.press("c");
    assert!(game.menu().starts_with("1. Raise Dexterity, 2. Raise Constitution, V."));
    game.press("2");
    assert_eq!((game.fighter().abilities.0, game.fighter().most_hit_points), ([20, 12, 14], before + 4));
    assert!(game.menu().starts_with("V."));
}

/// Ada, facing the hermit as he winds up.
fn facing_a_heavy_blow(seed: u64) -> Game {
    let mut game = sturdy(seed);
    game.press("n");
    let hermit = &mut game.room().foes[0];
    (hermit.winds_up, hermit.fighter.hit_points) = (100, 5000);
    assert!(matches!(game.press("a 1").last(), Some(Event::WoundUp(_))));
    game
}

#[test]
fn a_guard_stops_a_heavy_blow_and_gives_an_opening_for_one_round() {
    let mut game = facing_a_heavy_blow(1);
    let before = game.fighter().hit_points;
    assert!(matches!(game.press("g")[..], [Event::Parried(_)]));
    assert_eq!((game.try_typing("g"), game.fighter().hit_points), (Err(Refusal::NothingToGuard), before));
    let bonus = |event: Event| if let Event::Struck { blow, .. } = event { Some(blow.bonus) } else { None };
    assert_eq!([(); 2].map(|()| game.press("a").into_iter().find_map(bonus)), [Some(6), Some(2)]);
}

#[test]
fn only_a_heavy_blow_that_hits_breaks_the_foes() {
    let mut outcomes = BTreeSet::new();
    for (seed, key) in (0..40).zip(["a", "h"].into_iter().cycle()) {
        let mut game = facing_a_heavy_blow(seed);
        game.fighter().level = 6;
        match &game.press(key)[..] {
            [Event::Struck { blow, .. }, Event::Staggered(_)] => {
                outcomes.insert((key, blow.damage > 0, "broken"))
            }
            [Event::Struck { blow, .. }, Event::WasStruck { blow: answer, .. }] if answer.is_heavy => {
                outcomes.insert((key, blow.damage > 0, "struck"))
            }
            events => panic!("{events:?}"),
        };
    }
    let expected =
        [("a", false, "struck"), ("a", true, "struck"), ("h", false, "struck"), ("h", true, "broken")];
    assert_eq!(outcomes, expected.into());
}

#[test]
fn a_second_hostile_that_has_the_initiative_strikes() {
    let mut game = sturdy(1);
    let events = [game.press("s"), game.fight_it_out()].concat();
    let openings =
        events.windows(2).filter(|pair| matches!(pair[0], Event::Engaged { hero_first: false, .. }));
    assert_eq!(openings.map(blows).collect::<String>(), "ff");
}

#[test]
fn a_foe_that_was_run_from_attacks_whoever_enters_the_body() {
    let mut game = sturdy(1);
    game.press("n a 1 r n");
    game.fighter().hit_points = 1;
    game.fight_it_out();
    game.press("n b");
    assert!(game.is_fighting());
}

#[test]
fn foes_heal_while_the_hero_is_dead_or_resting_but_not_after_a_retreat() {
    for (keys, dies, is_healed) in [("r d", false, false), ("r z d", false, true), ("d b", true, true)] {
        let mut game = sturdy(1);
        game.press("d");
        game.room().foes[0].fighter.hit_points = 70;
        game.fighter().hit_points = 1;
        if dies {
            assert!(game.fight_it_out().contains(&Event::FoesHealed));
        }
        game.press(keys);
        assert_eq!(!game.room().foes[0].fighter.is_hurt(), is_healed, "{keys}");
    }
}

#[test]
fn the_ending_tells_turns_and_deaths_and_the_next_character_has_them_to_beat() {
    let win = |game: &mut Game, keys: &str| {
        (game.fighter().hit_points, game.fighter().most_hit_points) = (5000, 5000);
        game.press(keys);
        game.room().foes[0].fighter.hit_points = 1;
        game.fight_it_out().iter().find(|event| matches!(event, Event::Won { .. })).unwrap().to_string()
    };
    let mut game = killed("d");
    game.press("d b r");
    let before = game.state().record.turns;
    game.press("c r v e w");
    assert_eq!(game.state().record.turns, before + 2, "menus take no turns");
    let ending = win(&mut game, "d");
    let first = format!("{} turns and 1 death", game.state().record.turns);
    assert_eq!(ending, format!("The end. You have won! It took {first}."));
    game.press("q a y a Bo b a r");
    assert!(game.text().ends_with(&format!("Best Victory: Ada, with {first}")));
    assert!(win(&mut game, "b d").ends_with(&format!("and no deaths. That beats Ada, with {first}.")));
}

#[test]
fn once_faced_the_final_foe_raises_the_slain_while_the_hero_rests() {
    let mut game = sturdy(1);
    game.press("s");
    game.fight_it_out();
    let mut rest_after = |keys: &str| {
        game.press(keys);
        game.fighter().hit_points = 4000;
        game.press("z").pop().unwrap().to_string()
    };
    assert!(rest_after("n").starts_with("You rest"));
    assert_eq!(rest_after("d r"), "The Bellringer has raised the bandit again at Den, with all that it had.");
    assert!(rest_after("").starts_with("You rest"), "its room holds it already");
}

#[test]
fn the_words_say_who_began_a_fight() {
    let opening = |seed| {
        sturdy(seed)
            .press("n a 1")
            .iter()
            .find(|event| matches!(event, Event::Engaged { .. }))
            .unwrap()
            .to_string()
    };
    let openings = Vec::from_iter((0..12).map(opening));
    assert!(openings.iter().all(|words| words.starts_with("You attack the ")), "{openings:?}");
    assert!(openings.iter().any(|words| words.ends_with(", but lose the initiative.")));
}

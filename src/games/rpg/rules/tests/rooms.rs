//! Use cases 4 to 7: rooms, exits, the character screen and objects.

use super::{BEGIN, begun, gold};
use crate::base::Config;
use crate::games::rpg::rules::{Game, Refusal, Setup};
use crate::grid::Position;

#[test]
fn a_room_shows_what_is_in_it_and_a_menu_that_fits() {
    let mut game = begun(1);
    assert_eq!(
        game.text(),
        "Hall\nA safe hall.\nObvious Exits: North, East, South, West, Down, Climb the rope"
    );
    assert_eq!(
        game.menu(),
        "n. North, e. East, s. South, w. West, d. Down, 1. Climb the rope, c. Character, v. Save, q. Quit"
    );
    game.press("1");
    assert_eq!(game.text(), "Loft\nDust.\nObvious Exits: Down\nA beam\nA mace\nA chest");
    assert_eq!(game.menu(), "d. Down, x. Examine Objects, c. Character, v. Save, q. Quit");
    game.press("d n");
    assert!(game.text().ends_with("A hermit (peaceful; level 5, a deadly fight)"));
    assert_eq!(game.menu(), "s. South, a. Attack, c. Character, v. Save, q. Quit");
}

#[test]
fn exits_lead_on_by_key_or_name_and_tell_what_is_known() {
    let mut game = begun(1);
    game.press("EAST");
    assert_eq!(game.screen().page.title, "Bank");
    assert!(matches!(game.try_typing("n"), Err(Refusal::UnknownKey { .. })));
    game.press("W");
    let details: Vec<_> = game.screen().choices.into_iter().map(|choice| choice.detail).collect();
    assert_eq!(details[..5], ["", "Bank", "a deadly fight awaits", "", "a deadly fight awaits"]);
}

#[test]
fn the_way_to_a_room_goes_round_known_hostiles() {
    let mut game = Game::new(Setup::load(&Config::default()).unwrap(), 1, None);
    game.press(BEGIN);
    game.fighter().hit_points = 5000;
    let (kilns, wolf) = (Position::new(4, 3), Position::new(4, 2));
    // Round the ring of the mill, the pond, the camp and the kilns, which leaves only the wolf alive.
    for key in "n n n e e n w w".split(' ') {
        game.press(key);
        if game.room().place != wolf {
            game.fight_it_out();
        }
    }
    game.room().exits.retain(|exit| ["south", "east"].contains(&exit.name.to_string().as_str()));
    game.press("r");
    // From either side of the wolf, the other is two steps away through it.
    let (goal, round, through) = if game.room().place == kilns {
        (Position::new(5, 2), "east", "west")
    } else {
        (kilns, "east", "north")
    };
    for (goal, way) in [(goal, round), (wolf, through)] {
        let exit = game.state().exit_towards(goal).unwrap();
        assert_eq!(game.room().exits[exit].name.to_string(), way);
    }
}

#[test]
fn the_character_screen_shows_the_stats() {
    let mut game = begun(1);
    game.press("c");
    for fact in ["Name: Ada", "Level: 1", "Strength: 12 (+1)", "Armour Class: 12", "XP: 0", "Purse: 10 gold"]
    {
        assert!(game.text().contains(fact), "{fact}");
    }
    assert_eq!(game.menu(), "V. View Inventory, E. Equip Items, R. Return");
    game.press("r");
    assert_eq!(game.screen().page.title, "Hall");
}

#[test]
fn an_item_is_dropped_only_when_confirmed() {
    let mut game = begun(1);
    game.press("1 x 2 t r d c v 1");
    assert!(game.text().ends_with("Drop the mace?"));
    game.press("n");
    assert_eq!(game.menu(), "1. Mace, r. Return");
    game.press("1 y r r");
    assert!(game.bag().is_empty() && game.text().ends_with("A mace"));
}

#[test]
fn equipping_swaps_and_the_last_two_numbers_remove() {
    let mut game = begun(1);
    game.press("1 x a 2 v a r r c e");
    assert_eq!(game.menu(), "1. Mace, 2. Remove Weapon, 3. Remove Armour, r. Return");
    game.press("1");
    assert!(game.text().contains("Weapon: Mace"));
    game.press("3 3");
    assert_eq!(game.bag(), ["tonic", "dagger", "padded", "mace"]);
    assert!(game.text().ends_with("Weapon: Unarmed (damage 1d3)\nArmour: None"));
    assert_eq!(game.try_typing("4"), Err(Refusal::NotEquipped));
}

#[test]
fn containers_open_within_containers() {
    let mut game = begun(1);
    game.press("1 x 1");
    assert_eq!((game.text(), game.menu()), ("Beam\nOak.".to_owned(), "r. Return".to_owned()));
    game.press("r 3");
    assert_eq!(game.menu(), "v. View Contents, r. Return");
    game.press("v 2 v");
    assert_eq!(game.menu(), "1. 2.50 gold, a. Take All, r. Return");
    game.press("1 t");
    assert_eq!((game.fighter().coins, game.text()), (gold("12.5"), "Inside the chest".to_owned()));
    game.press("2 v");
    assert_eq!(game.text(), "Inside the box\nIt is empty.");
}

#[test]
fn rest_and_potions_heal_only_the_hurt() {
    let mut game = begun(1);
    game.press("1 x 3 v a r r c u");
    assert_eq!(game.try_typing("1"), Err(Refusal::Unhurt));
    game.fighter().hit_points = 1;
    game.press("1 r");
    assert!(game.fighter().hit_points >= 4 && game.bag().is_empty());
    game.fighter().hit_points = 1;
    assert!(!game.menu().contains("Rest"));
    game.press("d z");
    assert!(!game.fighter().is_hurt());
}

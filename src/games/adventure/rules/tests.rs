use std::sync::Arc;

use super::fixtures::{HALL, Player, WALKTHROUGH, config, script, small_game};
use super::*;
use crate::base::{Chance, Config};

/// Rooms numbered from 1, each given as `Name: passage, passage` and described as `In Name.`
fn rooms(rooms: &[&str]) -> String {
    let room = |(room, number): (&&str, usize)| {
        let (name, passages) = room.split_once(':').unwrap();
        format!("{number}\n{name}\nIn {name}.\n-----\n{}\n\n", passages.replace(',', "\n"))
    };
    rooms.iter().zip(1..).map(room).collect()
}

fn player(layout: &[&str], objects: &str, synonyms: &str) -> Player {
    Player::new(&script(&rooms(layout), objects, synonyms))
}

#[test]
fn the_bundled_game_is_won_by_its_walkthrough() {
    let mut player = Player::new(&small_game());
    assert!(player.types(WALKTHROUGH).contains("You win!"));
    assert_eq!(player.game.apply(Action::Look), Err(Refusal::Over));
    assert_eq!(player.game.save(Source::Named(String::new())), Err(Refusal::Over));
}

#[test]
fn every_puzzle_of_the_bundled_game_is_needed() {
    let steps = ["take bun", "take lantern", "take rope", "drop oars", "tide", "TROLL", "take clapper"];
    for step in steps {
        let mut player = Player::new(&small_game());
        assert!(!player.types(&WALKTHROUGH.replace(step, "look")).contains("You win!"), "{step}");
    }
}

#[test]
fn a_room_is_described_once_and_then_named_with_its_objects() {
    let mut player = player(&["Hall: NORTH 2", "Attic: SOUTH 1"], "Tin Cup\na dented cup\n2", "");
    let objects = "The following object is here:\na dented cup (TIN CUP)";
    assert_eq!(player.types("north"), format!("In Attic.\n{objects}"));
    assert_eq!(player.types("s, n"), format!("You are here: Attic.\n{objects}"));
    assert_eq!(player.types("LOOK"), format!("In Attic.\n{objects}"));
    assert_eq!(player.types("take  the tin cup"), "You have taken: TIN CUP.\nYou are here: Attic.");
    assert_eq!(player.types("s, drop all, i"), "Your inventory is empty.");
    assert_eq!(player.types("look"), format!("In Hall.\n{objects}"));
}

#[test]
fn the_first_passage_that_the_player_can_take_is_taken() {
    let layout =
        ["Hall: UP 9, UP 3/ghost, UP 2/key, UP 3, DOWN 2/KEY, WEST 9", "Vault: OUT 1", "Stairs: OUT 1"];
    let mut player = player(&layout, "KEY\na key\n3", "");
    let refusals = [("DOWN", Refusal::Locked), ("WEST", Refusal::Shut), ("EAST", Refusal::NoWay)];
    for (motion, refusal) in refusals {
        assert_eq!(player.game.apply(Action::Go(motion.into())), Err(refusal));
    }
    player.types("up, take key, out, up, out, up");
    assert_eq!((player.place(), player.game.carried().count()), ("Vault", 1));
}

#[test]
fn forced_rooms_are_described_every_time_and_pass_the_player_on() {
    let mut player =
        player(&["Hall: JUMP 2", "Chute: FORCED 0/KEY, FORCED 3", "Bend: forced 1"], "KEY\na\n1", "");
    assert!(player.types("jump, jump").starts_with("In Chute.\nIn Bend.\nYou are here: Hall."));
    assert!(player.types("take key, jump").starts_with("In Chute.\nThe game is over, after 3 moves."));
}

#[test]
fn a_forced_cycle_or_a_shut_forced_passage_leaves_the_player_playing() {
    let layout = ["Hall: A 2, B 4", "Tick: FORCED 3", "Tock: FORCED 2, OUT 1", "Cell: FORCED 1/KEY"];
    let mut player = player(&layout, "KEY\na key\n4", "");
    assert_eq!(player.types("a"), "In Tick.\nIn Tock.");
    assert!(player.types("forced").starts_with("Nothing comes of"));
    player.types("out, b, take key");
    assert_eq!(player.place(), "Cell");
    assert_eq!(player.types("again"), "You are here: Hall.");
}

#[test]
fn a_forced_room_without_a_description_is_named_only_if_the_player_stays() {
    let rooms = "1\nHall\n--\nIN 2\n\n2\nVeil\n--\nFORCED 3\n\n3\nLimbo\n--\nFORCED 3";
    assert_eq!(Player::new(&script(rooms, "", "")).types("in"), "You are here: Limbo.");
}

#[test]
fn a_very_long_forced_chain_is_followed_from_the_start() {
    let chain: String =
        (1..=5000).map(|room| format!("{room}\nStep\n--\nFORCED {}\n\n", (room + 1) % 5001)).collect();
    assert!(Player::new(&script(&chain, "", "")).game.is_over());
}

#[test]
fn each_word_is_replaced_once_and_the_games_words_come_first() {
    let layout = ["Hall: I 2, 42 2, Q 2, SAVE 2, HELP 2, DROP 2, B 2, N 2", "Yard: NORTH 1"];
    let player =
        player(&layout, "NUGGET\ngold\n1\n\nALL\nall\n1", "a=b\nb=c\nGOLD=nugget\ngrab = take\nN=NORTH");
    let go = |word: &str| Command::Act(Action::Go(word.into()));
    for (line, command) in [
        ("i", go("I")),
        ("42", go("42")),
        ("q", go("Q")),
        ("save", go("SAVE")),
        ("/save", Command::Save),
        ("help", Command::Act(Action::Help)),
        ("go help", go("HELP")),
        ("drop", go("DROP")),
        ("a", go("B")),
        ("n", go("N")),
        ("l", Command::Act(Action::Look)),
        ("grab gold", Command::Act(Action::Take("NUGGET".into()))),
        ("take all", Command::Act(Action::Take("ALL".into()))),
        ("sound off", Command::Sound(Some(false))),
    ] {
        assert_eq!(player.game.interpret(line), Ok(command), "{line}");
    }
}

#[test]
fn natural_wording_is_understood_unless_the_game_has_its_own_use_for_it() {
    let layout = ["Hall: NORTH 2, TIDE 2, WHY? 2, PUT 2", "Yard: SOUTH 1"];
    let mut player = player(&layout, "OARS\na pair of very long oars\n1\n\nTHE END\na book\n1", "");
    let (go, take) = (|word: &str| Action::Go(word.into()), |name: &str| Action::Take(name.into()));
    for (line, action) in [
        ("north.", go("NORTH")),
        ("the tide", go("TIDE")),
        ("say the tide!", go("TIDE")),
        ("why?", go("WHY?")),
        ("put down oars", go("PUT")),
        ("pick up the oars", take("OARS")),
        ("pick oars up", take("OARS")),
        ("take the long oars.", take("OARS")),
        ("take short oars", take("SHORT OARS")),
        ("take the end", take("THE END")),
        ("?", Action::Help),
    ] {
        assert_eq!(player.game.interpret(line), Ok(Command::Act(action)), "{line}");
    }
    assert!(player.types("norht").ends_with("Did you mean NORTH?"));
    assert!(player.types("tied").ends_with("HELP lists the commands."));
    assert!(player.types("take oars, north, put the oars down").contains("OARS"));
    assert_eq!(player.game.carried().count(), 0);
}

#[test]
fn a_secret_word_is_offered_only_once_it_has_worked() {
    let mut player = player(&["Hall: N 2", "Yard: XYZZY 1, FORCED 9"], "", "");
    player.types("xyzzy, n");
    assert_eq!((player.game.secrets().count(), player.game.directions().count()), (0, 0));
    assert_eq!(player.types("xyzzy, n, exits"), "You can try XYZZY.");
}

#[test]
fn a_troll_explains_itself_and_only_a_win_passes() {
    let mut player =
        player(&["Bridge: EAST 2/BigTroll, WEST 2/TROLL DOLL", "Bank: WEST 1"], "troll doll\na\n2", "1=EAST");
    assert_eq!(player.game.apply(Action::Go("WEST".into())), Err(Refusal::Locked));
    assert!(player.types("east").contains("never the number that the other just took"));
    assert!(player.types("east").starts_with("The troll is waiting"));
    assert!(player.types("99").starts_with("The troll is waiting"));
    assert!(player.types("1").starts_with("The troll takes"));
    while let Some(round) = player.game.round() {
        let blunder = round.choices().into_iter().find(|count| !round.winning_choices().contains(count));
        player.types(&blunder.map_or("flee".into(), |count| format!("take {count}")));
    }
    assert_eq!(player.place(), "Bridge");
    assert!(player.types("again, TROLL").ends_with("(TROLL DOLL)"));
}

#[test]
fn a_troll_in_a_forced_room_can_be_faced_again() {
    let mut player = player(&["Hall: IN 2", "Den: FORCED 0/TROLL"], "", "");
    player.types("in, flee");
    assert_eq!(player.place(), "Den");
    assert!(player.types("again, TROLL").contains("The game is over"));
}

#[test]
fn a_saved_game_resumes_as_it_was_and_a_refusal_changes_nothing() {
    let words: Vec<&str> =
        WALKTHROUGH.split(", ").chain(["drop all", "flee", "again", "2", "take", ""]).collect();
    let (mut chance, mut player) = (Chance::new(3), Player::new(&small_game()));
    for _ in 0..2000 {
        let before = player.game.clone();
        if let Ok(Command::Act(action)) = player.game.interpret(chance.pick(&words).unwrap())
            && player.game.apply(action).is_err()
        {
            assert_eq!(player.game, before);
        }
        player.beats_troll();
        match player.game.save(Source::Named(String::new())) {
            Ok(saved) => assert_eq!(Game::resume(Arc::clone(before.setup()), &saved).unwrap().0, player.game),
            Err(_) => drop(player.game.restart()),
        }
    }
}

#[test]
fn a_save_outlasts_edits_unless_its_room_is_gone() {
    let mut player = player(&["Hall: UP 2", "Attic: DOWN 1"], "KEY\na key\n1", "");
    player.types("take key, up");
    let saved = player.game.save(Source::Named(String::new())).unwrap();
    let setup = |rooms: &str, objects| Arc::new(Setup::read(&script(rooms, objects, ""), &config()).unwrap());
    let edited = setup(&format!("7\nNew\n--\n\n2\nLoft\n--\n\n{HALL}"), "CUP\na cup\n2\n\nKEY\na key\n7");
    let (game, _) = Game::resume(edited, &saved).unwrap();
    assert_eq!(
        (game.here().name.as_str(), game.carried().count(), game.objects_here().count()),
        ("Loft", 1, 1)
    );
    assert!(Game::resume(setup(HALL, ""), &saved).unwrap_err().to_string().contains("saved in \"Attic\""));
}

#[test]
fn absurd_figures_in_the_configuration_are_placed() {
    let shipped = Config::default().file("adventure.ron").unwrap();
    let faults = [
        ("heap: (11, 18)", "heap: (18, 11)"),
        ("(3, 4)", "(0, 4)"),
        ("rooms: 24", "rooms: 0"),
        ("\"LENS\"", "\" \""),
    ];
    for (right, wrong) in faults {
        let report =
            AdventureConfig::load(&Config::with_file("adventure.ron", &shipped.text().replace(right, wrong)))
                .unwrap_err();
        assert!(report.problems()[0].excerpt().unwrap().contains(wrong), "{report}");
    }
}

#[test]
fn every_room_that_the_ending_counts_can_be_found() {
    let ending = Player::new(&small_game()).types(&format!("w, e, {WALKTHROUGH}"));
    assert!(ending.ends_with("You found 17 of 17 rooms."), "{ending}");
    let mut player = player(&["Hall: OUT 2", "Fall: FORCED 0", "Attic: DOWN 1"], "", "");
    assert!(player.types("out").ends_with("You found 1 of 1 room."));
}

#[test]
fn objects_and_scenery_can_be_examined() {
    let mut player = Player::new(&small_game());
    assert_eq!(player.types("w, examine the sign"), "A sign pointing west says: Quicksand.");
    assert!(player.types("x shell").starts_with("It lies here:\na shell that murmurs"));
    assert_eq!(player.types("examine bun"), "You see nothing special about \"BUN\" here.");
    assert_eq!(player.types("examine"), player.types("look"));
    let bun = "You are carrying it:\na currant bun, good for many crumbs (BUN)";
    assert_eq!(player.types("e, n, w, take bun, look at bread"), bun);
    assert_eq!(player.types("e, look bun"), format!("{bun}\nCarrying it makes a difference here."));
}

#[test]
fn the_map_tells_what_was_seen_and_nothing_else() {
    assert_eq!(
        Player::new(&small_game()).types("n, n, w, map"),
        "You are at Bakery, 1 north and 1 west of Quay. You have found 3 of 17 rooms.\n\
         Bakery: east to Market. Not yet explored: down and out. Lying there: BUN.\n\
         Market: north turned you back, south to Quay, west to Bakery. Not yet explored: east.\n\
         Quay: north to Market. Not yet explored: east and west."
    );
}

#[test]
fn the_map_joins_neighbours_that_were_reached_the_long_way_round() {
    let mut player = player(&["Hall: E 2, S 4", "B: S 3", "C: W 4", "D: N 1"], "", "");
    assert_eq!(player.types("e, s, w, go to hall"), "You go north.\nYou are here: Hall.");
}

#[test]
fn a_map_that_defies_the_compass_gives_no_bearing_and_no_two_rooms_one_cell() {
    let mut player = player(&["Maze: N 2", "Maze: N 3", "Maze: N 1, S 4", "Pit: XYZZY 1"], "", "");
    let map = player.types("n, n, n, n, n, s, map");
    assert!(
        map.starts_with("You are at Pit. ") && map.contains("north to Maze (3)") && !map.contains("XYZZY")
    );
    let cells = player.game.explored_map().places.into_values().map(|place| place.cell);
    assert_eq!(std::collections::BTreeSet::from_iter(cells).len(), 4);
}

#[test]
fn go_to_walks_known_ways_and_stops_at_a_shut_one() {
    let mut player = Player::new(&small_game());
    assert!(player.types("go to bakery").starts_with("You know no way"));
    assert_eq!(
        player.types("n, w, take bun, e, n, n, go to the quay"),
        "You go south, south and south.\nYou are here: Quay."
    );
    assert_eq!(player.types("go to quay"), "You are there already.");
    assert!(player.types("go to marsh, drop bun, go to quay").ends_with("that you are not carrying."));
    assert_eq!(player.place(), "Orchard");
}

#[test]
fn faults_in_the_quests_are_placed() {
    let shipped = Config::default().file("quests.ron").unwrap();
    for (right, wrong) in
        [("\"ECHO\"", "\"an echo\""), ("\"HOLE\"", "\"help\""), ("\"GOAT\"", "\"?\""), ("\"KA\"", "\"\"")]
    {
        let config = Config::with_file("quests.ron", &shipped.text().replace(right, wrong));
        let report = AdventureConfig::load(&config).unwrap_err();
        assert!(report.problems()[0].excerpt().unwrap().contains(wrong), "{report}");
    }
}

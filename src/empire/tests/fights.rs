use super::*;

const FIELD: [&str; 3] = ["............", ".1....h...2.", "....~......."];
const TOWN: Position = at(1, 10);

#[test]
fn a_fight_does_the_harm_that_was_shown_and_wounds_weaken_until_they_heal() {
    let mut game = settled_game(&FIELD, &[]);
    let guard = for_blue(&mut game, |game| station(game, UnitKind::Spearman, at(1, 6)));
    station(&mut game, UnitKind::Spearman, at(0, 6));
    let rider = station(&mut game, UnitKind::Rider, at(1, 3));
    let Odds { attack, defence, from, .. } = game.view(RED).odds(rider, at(1, 6)).unwrap();
    assert_eq!((attack.total(), defence.total(), from), (5.0, 6.0, at(1, 5)));
    assert_eq!((&attack.bonuses[..], &defence.bonuses[..]), (&[("support", 25)][..], &[("terrain", 50)][..]));
    assert_eq!((defence.harm, attack.harm), (4, 5), "9 × 25 / 61, and the rest");

    let events = game.apply(Action::Attack(rider, at(1, 6))).unwrap();
    assert_eq!(log(&game, &events), ["Red's rider hit Blue's spearman for 4, and took 5."]);
    assert!(events.iter().any(|event| event.forbids_undo() && event.is_known_to(BLUE)));
    let wounds = |game: &Game| [guard, rider].map(|id| unit(game, id).wounds);
    assert_eq!(wounds(&game), [4, 5]);
    let attack = Encounter { turn: game.turn(), rival: RED, position: at(1, 6) };
    assert_eq!(game.history().chronicle(BLUE).attacked, [attack]);
    next_turn(&mut game);
    assert_eq!(wounds(&game), [2, 5], "the rider did not rest");
    assert!(game.view(RED).odds(rider, at(1, 6)).unwrap().attack.bonuses.contains(&("wounds", -25)));
    next_turn(&mut game);
    assert_eq!(wounds(&game), [0, 3]);
}

#[test]
fn walls_hold_off_riders_but_not_catapults_and_the_sea_weakens() {
    let mut game = settled_game(&FIELD, &[]);
    for_blue(&mut game, |game| game.apply(Action::Buy(CityId(1), Item::Building(Building::Walls))).unwrap());
    let rider = station(&mut game, UnitKind::Rider, at(1, 9));
    let catapult = station(&mut game, UnitKind::Catapult, at(0, 10));
    let defence = |id| game.view(RED).odds(id, TOWN).unwrap().defence.total();
    assert_eq!([defence(rider), defence(catapult)], [12.0, 8.0]);

    let sailor = station(&mut game, UnitKind::Rider, at(2, 4));
    for_blue(&mut game, |game| station(game, UnitKind::Worker, at(2, 5)));
    let odds = game.view(RED).odds(sailor, at(2, 5)).unwrap();
    assert_eq!(
        (odds.attack.total(), odds.defence.harm, odds.defence.falls()),
        (2.0, 9, false),
        "no one blow ends a unit"
    );
}

#[test]
fn a_city_falls_after_its_garrison_and_the_last_city_ends_the_game() {
    let mut game = settled_game(&FIELD, &[("attack: 7", "attack: 1000"), ("blow: 9", "blow: 10")]);
    for_blue(&mut game, |game| station(game, UnitKind::Spearman, TOWN));
    let [first, second] = [at(1, 9), at(0, 10)].map(|place| station(&mut game, UnitKind::Catapult, place));
    let events = game.apply(Action::Attack(first, TOWN)).unwrap();
    assert_eq!(log(&game, &events), ["Red's catapult defeated Blue's spearman."]);
    assert_eq!(game.apply(Action::Attack(first, TOWN)), Err(Refusal::NoMoves));
    let events = game.apply(Action::Attack(second, TOWN)).unwrap();
    assert_eq!(
        log(&game, &events),
        [
            "Red's catapult defeated Blue's militia.",
            "Red took Brightwell from Blue.",
            "Blue is out of the game.",
            "Red wins as the last left in the game."
        ]
    );
    assert_eq!((unit(&game, second).position, game.owner(at(0, 11))), (TOWN, Some(RED)));
    assert_eq!(game.ending(), Some(Ending::Conquest(RED)));
    assert_eq!((game.winners(), game.score(RED).victories), (vec![RED], 2 * game.config().score.victory));
    assert_eq!(
        game.history().chronicle(BLUE).attacked.last(),
        Some(&Encounter { turn: game.turn(), rival: RED, position: TOWN })
    );
}

#[test]
fn an_attack_needs_a_soldier_a_target_in_reach_and_no_truce() {
    let mut game = settled_game(&FIELD, &[("truce: 0", "truce: 30")]);
    let worker = station(&mut game, UnitKind::Worker, at(1, 9));
    let spearman = station(&mut game, UnitKind::Spearman, at(1, 7));
    assert_eq!(game.apply(Action::Attack(worker, TOWN)), Err(Refusal::NotASoldier));
    assert_eq!(game.apply(Action::Attack(spearman, at(1, 8))), Err(Refusal::NoTarget));
    assert_eq!(game.apply(Action::Attack(spearman, TOWN)), Err(Refusal::Truce(30)));
    while game.turn() <= 30 {
        next_turn(&mut game);
    }
    assert_eq!(game.apply(Action::Attack(spearman, TOWN)), Err(Refusal::OutOfReach));
}

#[test]
fn a_resting_unit_wakes_when_a_stranger_comes_next_to_it() {
    let mut game = settled_game(&FIELD, &[]);
    let guard = station(&mut game, UnitKind::Spearman, at(1, 6));
    game.apply(Action::Order(guard, Order::Rest)).unwrap();
    next_turn(&mut game);
    assert!(!unit(&game, guard).needs_orders());
    for_blue(&mut game, |game| station(game, UnitKind::Rider, at(1, 7)));
    assert!(unit(&game, guard).needs_orders());
}

#[test]
fn a_player_who_resigns_is_passed_over() {
    let map = drawn(&["1.......2.......3", ".................", "................."]);
    let mut game = Game::new(&setup(&map, &[Controller::Person; 3], 1, &Config::default()));
    game.apply(Action::Resign).unwrap();
    assert_eq!((game.current(), game.ending()), (BLUE, None));
    next_turn(&mut game);
    assert_eq!((game.current(), game.turn()), (BLUE, 2));
    game.apply(Action::Resign).unwrap();
    assert_eq!(game.ending(), Some(Ending::Conquest(PlayerId(2))));
}

use super::*;

const STRAIT: [&str; 5] = [
    "......^...~~~.......",
    "......^...~~~.......",
    "..1...^...~~~....2..",
    "......^...~~~.......",
    "..........~~~.......",
];

#[test]
fn the_map_starts_hidden_and_what_was_seen_is_remembered() {
    let mut game = rich_game(&STRAIT, &[]);
    let view = game.view(RED);
    assert_eq!(game.size().positions().filter(|&tile| view.is_explored(tile)).count(), 21);
    assert_eq!((view.tile(at(2, 6)), view.foreign_units().count()), (None, 0));
    game.apply(Action::Order(UnitId(0), Order::Go(at(2, 5)))).unwrap();
    let view = game.view(RED);
    assert_eq!(view.tile(at(2, 6)), Some(tile(&classic(), "mountain")));
    assert!(view.is_explored(at(2, 0)) && !view.sees(at(2, 0)));
}

#[test]
fn only_a_move_that_reveals_nothing_may_be_undone() {
    let mut game = rich_game(&STRAIT, &[]);
    let mut forbids =
        |to| game.apply(Action::Order(UnitId(0), Order::Go(to))).unwrap().iter().any(Event::forbids_undo);
    assert_eq!([forbids(at(2, 3)), forbids(at(2, 2))], [true, false]);
}

#[test]
fn a_route_tells_its_turns_and_fare_and_the_unit_keeps_to_them() {
    let mut game = settled_game(&STRAIT, &[]);
    let rider = station(&mut game, UnitKind::Rider, at(2, 14));
    let spearman = station(&mut game, UnitKind::Spearman, at(2, 3));
    game.apply(Action::Disband(rider)).unwrap();
    let route = game.view(RED).route(spearman, at(4, 13)).unwrap();
    assert_eq!((route.steps.len(), route.turns(), route.fare), (12, 6, 5));

    game.apply(Action::Order(spearman, Order::Go(at(4, 13)))).unwrap();
    assert_eq!(game.view(RED).planned_route(spearman).steps, route.steps[2..]);
    for turn in 1..=route.turns() {
        let money = game.view(RED).money();
        game.apply(Action::FollowOrders).unwrap();
        let due = route.steps.iter().rfind(|step| step.1 == turn).unwrap().0;
        assert_eq!(unit(&game, spearman).position, due);
        assert_eq!(money - game.view(RED).money(), if turn == 5 { 5 } else { 0 });
        next_turn(&mut game);
    }
    assert!(unit(&game, spearman).needs_orders());
}

#[test]
fn a_route_takes_hidden_tiles_for_land_and_is_mended_on_the_way() {
    let mut game = rich_game(&STRAIT, &[]);
    assert_eq!(game.view(RED).route(UnitId(0), at(2, 8)).unwrap().steps.len(), 6);
    game.apply(Action::Order(UnitId(0), Order::Go(at(2, 8)))).unwrap();
    (0..6).for_each(|_| drop(next_turn(&mut game)));
    assert_eq!(unit(&game, UnitId(0)).position, at(2, 8));
    assert_eq!(game.apply(Action::Order(UnitId(0), Order::Go(at(2, 6)))), Err(Refusal::Impassable));
    assert_eq!(game.apply(Action::Order(UnitId(0), Order::Go(at(9, 0)))), Err(Refusal::OffTheMap));
    assert_eq!(game.apply(Action::Order(UnitId(1), Order::Rest)), Err(Refusal::NoSuchUnit));
}

#[test]
fn a_boat_needs_its_fare() {
    let mut game =
        rich_game(&["....1~........2", "....~~........."], &[("first_money: 1000", "first_money: 4")]);
    let refusal = game.apply(Action::Order(UnitId(0), Order::Go(at(0, 5)))).unwrap_err();
    assert_eq!(refusal.to_string(), "Taking to the water costs 5, and you have 4.");
    assert!(!game.view(RED).reachable(UnitId(0)).contains(&at(0, 5)));
}

#[test]
fn units_pass_their_own_but_never_share_a_tile() {
    let mut game = settled_game(&["1......................2", "^^^^^^^^^^^^^^^^^^^^^^^^"], &[]);
    station(&mut game, UnitKind::Spearman, at(0, 2));
    let rider = station(&mut game, UnitKind::Rider, at(0, 1));
    let mut reachable = game.view(RED).reachable(rider);
    reachable.sort();
    assert_eq!(reachable, [at(0, 0), at(0, 3), at(0, 4), at(0, 5)]);
    assert_eq!(game.apply(Action::Order(rider, Order::Go(at(0, 2)))), Err(Refusal::Taken));
    game.apply(Action::Order(rider, Order::Go(at(0, 3)))).unwrap();
    assert_eq!((unit(&game, rider).position, unit(&game, rider).moves), (at(0, 3), 2));
}

#[test]
fn an_explorer_uncovers_the_whole_map_and_then_asks_for_orders() {
    let mut game = settled_game(&STRAIT, &[]);
    let rider = station(&mut game, UnitKind::Rider, at(2, 2));
    game.apply(Action::Order(rider, Order::Explore)).unwrap();
    let told = Vec::from_iter((0..15).flat_map(|_| next_turn(&mut game)));
    assert!(told.contains(&"Red's rider has stopped and needs new orders.".to_owned()), "{told:?}");
    assert!(game.size().positions().all(|tile| game.view(RED).is_explored(tile)));
    assert_eq!(game.apply(Action::Order(rider, Order::Explore)), Err(Refusal::NothingToExplore));
}

#[test]
fn the_next_idle_unit_goes_round_and_passes_over_those_with_orders() {
    let mut game = settled_game(&STRAIT, &[]);
    let [a, b, c] = [0, 1, 3].map(|column| station(&mut game, UnitKind::Spearman, at(2, column)));
    let next = |game: &Game, after| game.view(RED).next_idle_unit(after).map(|unit| unit.id);
    assert_eq!([None, Some(a), Some(c)].map(|after| next(&game, after)), [Some(a), Some(b), Some(a)]);
    for (id, order) in [(a, Order::Rest), (b, Order::Skip), (c, Order::Rest)] {
        game.apply(Action::Order(id, order)).unwrap();
    }
    assert_eq!(next(&game, None), None);
    next_turn(&mut game);
    assert_eq!(next(&game, Some(b)), Some(b));
}

#[test]
fn a_foreign_city_is_remembered_as_it_was_and_foreign_units_are_not() {
    let mut game = settled_game(&STRAIT, &[]);
    game.apply(Action::EndTurn).unwrap();
    station(&mut game, UnitKind::Spearman, at(2, 17));
    game.apply(Action::EndTurn).unwrap();
    let rider = station(&mut game, UnitKind::Rider, at(2, 14));
    let seen = game.view(RED).city_at(at(2, 17)).unwrap();
    assert_eq!(game.view(RED).foreign_units().count(), 1);

    game.apply(Action::Disband(rider)).unwrap();
    (0..20).for_each(|_| drop(next_turn(&mut game)));
    let view = game.view(RED);
    assert!(game.city(seen.id).size > seen.size);
    assert_eq!((view.city_at(at(2, 17)), view.owner(at(2, 16))), (Some(seen), Some(BLUE)));
    assert_eq!((view.foreign_units().count(), view.unit_at(at(2, 17))), (0, None));
}

use super::{UPDATE, build, drill, run, shipped, tower, upgrade};
use crate::base::Chance;
use crate::games::towers::rules::{Action, Event, Game, Refusal, Setup};
use crate::grid::Position;

const ONE: &str = r#"ticks: 0, enemies: {"armoured": 1}"#;

/// A game whose one enemy stands in the middle of `column` of the gate's row.
fn with_enemy_at(column: usize) -> Game {
    let mut game = drill(&[ONE]);
    game.apply(Action::NextWave).unwrap();
    let pace = game.config().enemy("armoured").unwrap().pace as usize;
    run(&mut game, 1 + column * pace);
    assert_eq!(game.enemies()[0].cell(), Position::new(1, column));
    game
}

fn assert_refused(game: &mut Game, action: Action, refusal: Refusal) {
    let before = game.clone();
    assert_eq!(game.apply(action), Err(refusal));
    assert_eq!(*game, before);
}

#[test]
fn the_classic_route_crosses_the_second_row_and_bends_as_previewed() {
    let mut game = drill(&[ONE]);
    assert_eq!(game.route(), Vec::from_iter((0..8).map(|column| Position::new(1, column))));
    let preview = game.route_around(Position::new(1, 3)).unwrap();
    let cell = build(&mut game, "simple", 1, 3);
    assert_eq!((preview.len(), &preview), (10, &game.route()));
    game.apply(Action::Sell(cell)).unwrap();
    assert_eq!(game.route().len(), 8);
}

#[test]
fn an_illegal_placement_is_refused_with_its_reason() {
    let mut game = Game::new(Setup::classic(shipped(), 1));
    for row in 0..5 {
        build(&mut game, "simple", row, 3);
    }
    for (row, column, refusal) in [
        (5, 3, Refusal::CutsRoute),
        (0, 3, Refusal::Occupied),
        (1, 0, Refusal::EndOfRoute),
        (1, 7, Refusal::EndOfRoute),
        (0, 0, Refusal::NoGround),
        (99, usize::MAX, Refusal::NoGround),
        (0, 6, Refusal::TooDear { price: 20, coins: 0 }),
    ] {
        let action = tower(&game, "simple", row, column);
        assert_refused(&mut game, action, refusal);
    }
    assert_refused(&mut game, Action::Build { kind: 99, cell: Position::new(0, 6) }, Refusal::NotForSale);
    assert_refused(&mut game, Action::Sell(Position::new(0, 6)), Refusal::NoTower);
}

#[test]
fn an_enemy_cannot_be_walled_into_a_pocket() {
    let mut game = with_enemy_at(3);
    for (row, column) in [(0, 3), (2, 3), (1, 4)] {
        build(&mut game, "simple", row, column);
    }
    let lid = tower(&game, "simple", 1, 2);
    assert_refused(&mut game, lid, Refusal::TrapsEnemy);
    run(&mut game, 400);
    assert_eq!(game.lives(), 19, "it walked out and round");
}

#[test]
fn an_enemy_under_a_new_tower_steps_back_or_else_aside() {
    let mut game = with_enemy_at(3);
    build(&mut game, "simple", 1, 3);
    assert_eq!(game.enemies()[0].cell(), Position::new(1, 2));

    let mut game = with_enemy_at(3);
    for (row, column) in [(1, 2), (0, 3), (1, 3)] {
        build(&mut game, "simple", row, column);
    }
    assert_eq!(game.enemies()[0].cell(), Position::new(2, 3));
}

#[test]
fn upgrades_are_paid_for_once_and_in_order_and_a_sale_refunds_four_fifths() {
    let mut game = Game::new(Setup::classic(shipped(), 1));
    let cell = build(&mut game, "simple", 0, 1);
    assert_refused(&mut game, Action::Upgrade { cell, upgrade: 1 }, Refusal::LevelSkipped);
    assert_refused(&mut game, Action::Upgrade { cell, upgrade: 9 }, Refusal::NotForSale);
    upgrade(&mut game, cell, "Level 2");
    assert_refused(&mut game, Action::Upgrade { cell, upgrade: 0 }, Refusal::AlreadyOwned);
    build(&mut game, "pulse", 0, 2);
    assert_refused(&mut game, Action::Upgrade { cell, upgrade: 1 }, Refusal::TooDear { price: 15, coins: 5 });
    assert_eq!(game.apply(Action::Sell(cell)), Ok(vec![Event::Sold { cell, coins: 28 }]));
    assert_eq!(game.coins(), 33);
}

#[test]
fn whatever_is_built_and_sold_no_enemy_is_stuck_or_inside_a_tower() {
    for seed in 0..12 {
        let mut game = drill(&[r#"ticks: 300, enemies: {"armoured": 12}"#, ONE]);
        let mut chance = Chance::new(seed);
        game.apply(Action::NextWave).unwrap();
        for _ in 0..400 {
            let cell = Position::new(chance.below(6), chance.below(8));
            let actions = [Action::Build { kind: 0, cell }, Action::Sell(cell), Action::Elapse(UPDATE)];
            game.apply(*chance.pick(&actions).unwrap()).ok();
            assert_eq!(game.route().last(), Some(&game.board().keep));
            assert!(
                game.enemies().iter().all(|enemy| !game.towers().contains_key(&enemy.cell())),
                "seed {seed}"
            );
        }
        run(&mut game, 600);
        assert_eq!((game.enemies_left(), game.lives()), (0, 8), "seed {seed}");
    }
}

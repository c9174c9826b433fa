use super::{build, drill, fight_wave, run, upgrade};
use crate::games::towers::rules::{Action, Event, Game, Point, Range};

fn against(enemies: &str) -> Game {
    drill(&[&format!("ticks: 0, enemies: {{{enemies}}}"), r#"ticks: 0, enemies: {"simple": 1}"#])
}

/// The damage that each enemy has taken, most first.
fn wounds(game: &Game) -> Vec<u32> {
    let lost = game.enemies().iter().map(|enemy| (1.0 - enemy.health_share()) * enemy.kind().health as f32);
    let mut wounds: Vec<u32> = lost.map(|lost| lost.round() as u32).collect();
    wounds.sort_by(|a, b| b.cmp(a));
    wounds
}

/// Sends the wave and runs to the end of the first update in which an enemy is hurt.
fn first_blood(game: &mut Game) -> Vec<u32> {
    game.apply(Action::NextWave).unwrap();
    (0..200).map(|_| (run(game, 1), wounds(game)).1).find(|wounds| wounds[0] > 0).unwrap()
}

#[test]
fn ranges_have_their_shapes() {
    let covered = |range: Range| {
        [(1.0, 0.0), (1.0, 1.0), (0.0, -1.5), (2.0, 0.0), (-4.5, 0.0), (4.0, 4.0)]
            .map(|(x, y)| u8::from(range.covers(Point::default(), Point { x, y })))
    };
    assert_eq!(covered(Range::Disc(1.5)), [1, 1, 1, 0, 0, 0]);
    assert_eq!(covered(Range::Ring(1.5, 4.5)), [0, 0, 0, 1, 1, 0]);
    assert_eq!(covered(Range::Plus(1.5)), [1, 0, 1, 0, 0, 0]);
}

#[test]
fn a_simple_tower_turns_and_then_deals_its_damage_times_its_level_in_every_update() {
    let mut game = against(r#""simple": 1"#);
    let cell = build(&mut game, "simple", 0, 3);
    upgrade(&mut game, cell, "Level 2");
    let at_rest = game.towers()[&cell].angle(1.0);
    assert_eq!(first_blood(&mut game), [4]);
    assert_ne!(game.towers()[&cell].angle(1.0), at_rest);
    run(&mut game, 10);
    assert_eq!(wounds(&game), [44]);
}

#[test]
fn a_missile_flies_to_one_enemy_and_with_shrapnel_hits_its_neighbours() {
    for (shrapnel, expected) in [(false, [150, 0]), (true, [150, 150])] {
        let mut game = against(r#""queen": 2"#);
        let cell = build(&mut game, "missile", 4, 2);
        if shrapnel {
            upgrade(&mut game, cell, "Shrapnel");
        }
        assert_eq!(first_blood(&mut game), expected);
    }
}

#[test]
fn a_pulse_tower_fires_four_shots_that_hit_each_enemy_once() {
    let mut game = against(r#""queen": 3"#);
    build(&mut game, "pulse", 0, 3);
    first_blood(&mut game);
    assert_eq!(game.shots().len(), 4);
    run(&mut game, 8);
    assert_eq!((wounds(&game), game.shots().len()), (vec![50; 3], 0));
}

#[test]
fn armour_stops_bullets_and_missiles_but_not_energy() {
    let mut game = against(r#""armoured": 1"#);
    build(&mut game, "simple", 0, 3);
    build(&mut game, "missile", 4, 3);
    let mut with_energy = game.clone();
    assert_eq!(fight_wave(&mut game), [Event::WaveSent(1), Event::Escaped { lives: 1 }]);
    build(&mut with_energy, "energy", 2, 3);
    assert!(matches!(fight_wave(&mut with_energy).last(), Some(Event::Killed { .. })));
}

#[test]
fn lightning_leaps_to_three_more_enemies_and_fades() {
    let mut game = against(r#""queen": 5"#);
    build(&mut game, "storm", 0, 3);
    assert_eq!(first_blood(&mut game), [80, 60, 45, 34, 0], "queens resist half");
}

#[test]
fn frost_slows_an_enemy_and_wears_off() {
    let mut plain = against(r#""queen": 1"#);
    let cell = build(&mut plain, "pulse", 0, 2);
    let mut frosty = plain.clone();
    upgrade(&mut frosty, cell, "Frost");
    first_blood(&mut frosty);
    first_blood(&mut plain);
    assert!(frosty.enemies()[0].is_chilled());
    let [slow, quick] =
        [&mut frosty, &mut plain].map(|game| (run(game, 90), game.enemies()[0].pose(1.0).0.x).1);
    assert!(slow < quick - 0.3 && !frosty.enemies()[0].is_chilled());
}

#[test]
fn a_carrier_lets_out_a_runner_for_each_third_of_its_health() {
    let mut game = against(r#""carrier": 1"#);
    build(&mut game, "missile", 4, 2);
    first_blood(&mut game);
    let runners = game.enemies().iter().filter(|enemy| enemy.kind().code == "runner").count();
    assert_eq!((wounds(&game)[0], runners), (150, 2));
    build(&mut game, "storm", 0, 4);
    let kills = run(&mut game, 200).into_iter().filter(|event| matches!(event, Event::Killed { .. })).count();
    assert_eq!((kills, game.lives()), (4, 20));
}

#[test]
fn every_enemy_inside_one_that_escapes_costs_a_life_too() {
    assert_eq!(fight_wave(&mut against(r#""queen": 1"#)).last(), Some(&Event::Escaped { lives: 13 }));
}

#[test]
fn kills_in_one_update_score_a_bonus_and_pay_only_their_points() {
    let mut game = against(r#""simple": 3"#);
    let cell = build(&mut game, "storm", 0, 3);
    upgrade(&mut game, cell, "Level 2");
    let coins = game.coins();
    fight_wave(&mut game);
    assert_eq!((game.score(), game.coins() - coins), (3 * 8, 15), "5 × √3 is 8.66");
}

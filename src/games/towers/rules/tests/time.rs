use std::time::Duration;

use super::{UPDATE, build, drill, run};
use crate::games::towers::rules::{Action, Event, Game, Outcome, Refusal, Speed};

const ONE: &str = r#"ticks: 10, enemies: {"simple": 1}"#;

fn battle() -> Game {
    let mut game = drill(&[r#"ticks: 200, enemies: {"runner": 9, "armoured": 9, "queen": 3}"#, ONE]);
    for (code, column) in ["simple", "missile", "pulse", "energy", "storm"].into_iter().zip(1..) {
        build(&mut game, code, 2, column);
    }
    game.apply(Action::NextWave).unwrap();
    game
}

fn after_frames(mut game: Game, frames: u32, frame: Duration) -> (Vec<Event>, Game) {
    let events = (0..frames).flat_map(|_| game.apply(Action::Elapse(frame)).unwrap()).collect();
    game.apply(Action::SetSpeed(Speed::Normal)).unwrap();
    (events, game)
}

#[test]
fn the_result_is_the_same_at_any_frame_rate_and_speed() {
    let expected = after_frames(battle(), 150, UPDATE);
    assert!(expected.1.score() > 0 && !expected.1.enemies().is_empty());
    for frames in [6, 32, 375, 1500] {
        assert_eq!(after_frames(battle(), frames, Duration::from_secs(6) / frames), expected);
    }
    let mut fast = battle();
    fast.apply(Action::SetSpeed(Speed::Quadruple)).unwrap();
    assert_eq!(after_frames(fast, 100, Duration::from_millis(15)), expected);
}

#[test]
fn a_simple_enemy_crosses_a_cell_in_twelve_updates_and_is_drawn_between_them() {
    let mut game = drill(&[ONE]);
    game.apply(Action::NextWave).unwrap();
    run(&mut game, 7 * 12);
    game.apply(Action::Elapse(UPDATE / 2)).unwrap();
    let x = |blend| game.enemies()[0].pose(blend).0.x;
    assert!((x(game.blend()) - x(0.0) - 1.0 / 24.0).abs() < 1e-4);
    assert_eq!(run(&mut game, 1), [Event::Escaped { lives: 1 }, Event::Ended(Outcome::Won)]);
}

#[test]
fn a_pause_stops_time_until_the_next_wave_which_may_overlap() {
    let mut game = drill(&[ONE, ONE]);
    game.apply(Action::NextWave).unwrap();
    game.apply(Action::SetPaused(true)).unwrap();
    let paused = game.clone();
    run(&mut game, 50);
    assert_eq!(game, paused);
    game.apply(Action::NextWave).unwrap();
    run(&mut game, 1);
    assert_eq!((game.enemies().len(), game.apply(Action::NextWave)), (2, Err(Refusal::NoMoreWaves)));
}

#[test]
fn a_long_stall_counts_as_one_second() {
    assert_eq!(after_frames(battle(), 1, Duration::MAX), after_frames(battle(), 25, UPDATE));
}

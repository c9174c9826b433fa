use super::{build, drill, run, upgrade};
use crate::games::towers::rules::{Action, Aim, Difficulty, Game, Mode, Save};

/// A fight with rubble, shots in flight, and enemies that are chilled, wounded or still waiting.
fn battle() -> Game {
    let mut game = drill(&[r#"ticks: 300, enemies: {"runner": 9, "armoured": 9, "queen": 6}"#; 2]);
    game.apply(Action::SetMode(Mode { difficulty: Difficulty::Hard, endless: true })).unwrap();
    let codes = ["simple", "missile", "pulse", "energy", "storm"];
    let cells =
        Vec::from_iter(codes.into_iter().zip(1..).map(|(code, column)| build(&mut game, code, 2, column)));
    upgrade(&mut game, cells[2], "Frost");
    game.apply(Action::SetAim { cell: cells[1], aim: Aim::Strongest }).unwrap();
    game.apply(Action::NextWave).unwrap();
    run(&mut game, 70);
    game.apply(Action::Sell(cells[3])).unwrap();
    game
}

#[test]
fn a_game_saved_at_any_instant_goes_on_as_it_would_have() {
    let mut game = battle();
    for _ in 0..7 {
        let save: Save = ron::from_str(&ron::to_string(&game.save()).unwrap()).unwrap();
        let mut resumed = Game::resume(game.setup().clone(), &save).unwrap();
        assert_eq!(resumed.is_paused(), game.enemies_left() > 0);
        resumed.apply(Action::SetPaused(false)).unwrap();
        assert_eq!(run(&mut resumed, 23), run(&mut game, 23));
        assert_eq!(resumed.save(), game.save());
    }
}

#[test]
fn a_save_that_does_not_fit_is_refused_with_the_cause() {
    let game = battle();
    let text = ron::to_string(&game.save()).unwrap();
    for (right, wrong, cause) in [
        (r#""storm""#, r#""laser""#, r#"the tower "laser""#),
        (r#""Frost""#, r#""Frost","Frost""#, r#"the upgrade "Frost""#),
        (r#""queen""#, r#""king""#, r#"the enemy "king""#),
        ("cell:(row:2", "cell:(row:99", "do not fit"),
        ("to:(row:1", "to:(row:99", "do not fit"),
        ("rubble:[", "rubble:[(row:1,column:0),", "do not fit"),
        ("wave:1", "wave:99999999999", "at a wave"),
    ] {
        let save: Save = ron::from_str(&text.replacen(right, wrong, 1)).unwrap();
        let reason = Game::resume(game.setup().clone(), &save).err().map(|unfit| unfit.to_string());
        assert!(reason.as_ref().is_some_and(|reason| reason.contains(cause)), "{wrong}: {reason:?}");
    }
}

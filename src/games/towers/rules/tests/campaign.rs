use super::player::{MIXED, Player};
use super::{Arc, fight_wave, shipped};
use crate::games::towers::rules::{Action, Event, Game, Outcome, Refusal, Setup};
use crate::grid::Position;

fn played(list: &'static [&'static str], seed: u64) -> Game {
    let mut game = Game::new(Setup::classic(shipped(), seed));
    Player::new(list).play(&mut game);
    game
}

#[test]
fn a_scripted_player_wins_all_twenty_waves() {
    for seed in [1, 2] {
        let mut game = played(MIXED, seed);
        assert_eq!((game.outcome(), game.wave()), (Some(Outcome::Won), 20), "seed {seed}");
        assert_eq!(game.apply(Action::NextWave), Err(Refusal::Over));
    }
}

#[test]
fn a_player_who_builds_nothing_loses_in_the_fifth_wave() {
    let mut game = Game::new(Setup::classic(shipped(), 1));
    let events: Vec<Event> = (0..5).flat_map(|_| fight_wave(&mut game)).collect();
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::Lost)));
    assert_eq!((game.lives(), game.score(), game.coins()), (0, 0, 100));
}

#[test]
fn simple_towers_alone_lose_even_with_endless_coins_and_the_most_lives() {
    assert_eq!(played(&["simple"], 1).outcome(), Some(Outcome::Lost));

    let mut config = Arc::unwrap_or_clone(shipped());
    config.classic.coins = 1_000_000;
    config.classic.lives = config.on_map.lives.most;
    let mut game = Game::new(Setup::classic(Arc::new(config), 1));
    Player::new(&["simple"]).play(&mut game);
    assert!(game.towers().values().all(|tower| tower.level() == 3) && game.towers().len() > 15);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn the_strongest_towers_do_not_win_alone_either() {
    for list in [&["missile"], &["energy"]] {
        assert_eq!(played(list, 1).outcome(), Some(Outcome::Lost), "{list:?}");
    }
}

#[test]
fn a_wall_of_four_preselected_towers_near_the_gate_stops_the_first_wave() {
    for (column, top) in [(2, 0), (2, 1), (3, 0)] {
        let mut game = Game::new(Setup::classic(shipped(), 1));
        let cells = (top..6).map(|row| Position::new(row, column));
        let built = cells.filter(|&cell| game.apply(Action::Build { kind: 0, cell }).is_ok()).take(4).count();
        fight_wave(&mut game);
        assert!(game.lives() == 20 && built == 4, "{built} from row {top} in column {column}");
    }
}

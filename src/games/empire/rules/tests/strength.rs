//! The bots, over many seeds.

use std::sync::LazyLock;

use super::*;

const GAMES: usize = 36;

/// Small worlds, each played from both sides, so that no start decides.
static WORLDS: LazyLock<Vec<Setup>> = LazyLock::new(|| {
    let styles = [Style::Pangaea, Style::Continents, Style::Islands];
    let map = |seed: usize| Recipe {
        players: Some(2),
        land: Some(50),
        ..recipe(20, 30, styles[seed % 3], seed as u64)
    };
    (0..GAMES / 4)
        .map(|seed| setup(&world(&classic(), map(seed)), &[HARD; 2], 0, &Config::default()))
        .collect()
});

fn bot(strength: Strength) -> BotConfig {
    WORLDS[0].config().bot(strength)
}

/// How many of the `games` the challenger wins. One without a style does nothing.
fn wins(challenger: Option<BotConfig>, holder: BotConfig, games: usize) -> usize {
    let is_won = |&number: &usize| {
        let mut setup = WORLDS[number / 4].clone();
        setup.seed = number as u64;
        setup.first = PlayerId(number as u8 / 2 % 2);
        let (mut game, side) = (Game::new(&setup), PlayerId(number as u8 % 2));
        while game.ending().is_none() {
            match if game.current() == side { challenger } else { Some(holder) } {
                Some(style) => bot::play_turn_as(&mut game, style),
                None => game.apply(Action::EndTurn).unwrap(),
            };
        }
        game.ending().unwrap().winner() == Some(side)
    };
    (0..games).filter(is_won).count()
}

#[test]
fn hard_beats_normal_in_two_games_of_three() {
    let won = wins(Some(bot(Strength::Hard)), bot(Strength::Normal), GAMES);
    assert!(3 * won >= 2 * GAMES, "{won}");
}

#[test]
fn normal_beats_easy_in_two_games_of_three() {
    let won = wins(Some(bot(Strength::Normal)), bot(Strength::Easy), GAMES);
    assert!(3 * won >= 2 * GAMES, "{won}");
}

#[test]
fn a_player_who_does_nothing_loses_to_the_weakest_bot() {
    assert_eq!(wins(None, bot(Strength::Easy), 12), 0);
}

#[test]
fn no_single_plan_beats_the_strongest_bot_more_often_than_not() {
    let hard = bot(Strength::Hard);
    for (plan, style, games) in [
        ("only settlers", BotConfig { army: 0, builds: false, ..hard }, GAMES),
        ("only soldiers", BotConfig { cities: 1, army: 100, builds: false, ..hard }, GAMES / 3),
        ("one city", BotConfig { cities: 1, ..hard }, GAMES / 3),
    ] {
        let won = wins(Some(style), hard, games);
        assert!(2 * won <= games, "{plan} won {won} of {games}");
    }
}

#[test]
fn bots_expand_improve_defend_and_attack() {
    let mut events = Vec::new();
    for setup in &WORLDS[..6] {
        let mut game = Game::new(setup);
        while game.ending().is_none() {
            events.extend(bot::play_turn(&mut game));
        }
    }
    let happened = |wanted: &dyn Fn(Happening) -> bool| events.iter().any(|event| wanted(event.what));
    for item in Item::all() {
        assert!(happened(&|what| matches!(what, Happening::Bought(_, bought) if bought == item)), "{item:?}");
    }
    assert!(
        happened(&|what| what == Happening::Cleaned)
            && happened(&|what| matches!(what, Happening::Stripped { .. }))
    );
    assert!(happened(&|what| matches!(what, Happening::Captured { .. })));
}

#[test]
fn bots_cross_the_sea_to_settle_and_to_conquer() {
    let map = drawn(&[
        "~~~~~~~~~~~~~~~~~~~~~~~~",
        "~a.a~~~~~.a..~~~~~~~~~~~",
        "~.1m~~~~~..m.~~~~~~.2.~~",
        "~a.a~~~~~.a..~~~~~~...~~",
        "~~~~~~~~~~~~~~~~~~~~~~~~",
    ]);
    let mut game = Game::new(&setup(&map, &[HARD, Controller::Bot(Strength::Easy)], 1, &Config::default()));
    while game.ending().is_none() {
        bot::play_turn(&mut game);
    }
    assert_eq!([game.owner(at(2, 10)), game.owner(at(2, 20))], [Some(RED); 2]);
}

#[test]
fn a_bot_plays_the_same_whatever_lies_where_it_has_not_looked() {
    let map = world(&classic(), Recipe { players: Some(2), ..recipe(30, 50, Style::Pangaea, 1) });
    let opening = |map: &Map| {
        let (mut game, mut events) = (Game::new(&setup(map, &[HARD; 2], 5, &Config::default())), Vec::new());
        while game.turn() <= 14 {
            events.extend(bot::play_turn(&mut game));
        }
        (game, events)
    };
    let (game, events) = opening(&map);
    let is_hidden = |&tile: &Position| game.player_ids().all(|player| !game.view(player).is_explored(tile));
    let mut other = map.clone();
    for (count, hidden) in map.size().positions().filter(is_hidden).enumerate() {
        other.set(hidden, tile(&classic(), ["grassland animals luxury", "mountain", "ocean"][count % 3]));
    }
    assert!(map.tiles().zip(other.tiles()).filter(|(a, b)| a != b).count() > 300);
    assert_eq!(opening(&other).1, events);
}

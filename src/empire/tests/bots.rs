//! The bots, over many seeds.

use std::sync::LazyLock;

use super::trials::{dealt, duel, plan};
use super::*;
use crate::grid::{Shape, Tiling, Wrap};

static WORLDS: LazyLock<Vec<Setup>> = LazyLock::new(|| trials::worlds(Size::new(24, 34), 2, 0..6));

#[test]
fn hard_beats_normal_in_two_games_of_three() {
    let share = duel(&WORLDS, plan(Strength::Hard), plan(Strength::Normal), 36);
    assert!(3.0 * share >= 2.0, "{share}");
}

#[test]
fn normal_beats_easy_in_two_games_of_three() {
    let share = duel(&WORLDS, plan(Strength::Normal), plan(Strength::Easy), 36);
    assert!(3.0 * share >= 2.0, "{share}");
}

#[test]
fn no_single_plan_beats_the_strongest_bot_more_often_than_not() {
    for (name, dumb) in trials::dumb_plans() {
        let share = duel(&WORLDS, dumb, plan(Strength::Hard), 12);
        assert!(share <= 0.5, "{name} won {share}");
    }
}

/// So few games leave each share a tenth of play. The benchmark `trials_of_the_bots` holds them to 20% to 50%.
#[test]
fn no_style_wins_nearly_always_or_hardly_ever() {
    let shares = trials::style_shares(&trials::worlds(Size::new(26, 40), 3, 0..9), 1);
    assert!(shares.iter().all(|share| (0.1..=0.6).contains(share)), "{shares:?}");
}

#[test]
fn twins_score_alike_on_every_grid() {
    for shape in Shape::ALL {
        let tiling = Tiling::new(shape, Wrap { x: shape.shifts_rows(), y: false });
        let [_, points] = trials::twin_shares(Size::new(16, 24), tiling, 25, 12);
        assert!((points - 0.5).abs() < 0.025, "{tiling}: {points}");
    }
}

#[test]
fn grassland_beats_land_that_is_half_desert() {
    let row = |row: usize| ".".repeat(11) + ["d.d.d.d.d.", ".d.d.d.d.d"][row % 2];
    let mut rows = Vec::from_iter((0..11).map(row));
    rows[5].replace_range(3..4, "1");
    rows[5].replace_range(17..18, "2");
    let world =
        setup(&drawn(&Vec::from_iter(rows.iter().map(String::as_str))), &[HARD; 2], 0, &Config::default());
    let wins = (0..24).filter(|&number| trials::play(&dealt(&world, number)).winners() == [RED]).count();
    assert!(wins >= 16, "{wins}");
}

#[test]
fn each_style_shows_its_manner() {
    let (mut founded, mut learnt, mut struck) = ([0; 3], [0; 3], [0; 3]);
    for (index, world) in trials::worlds(Size::new(26, 40), 3, 0..4).iter().enumerate() {
        for game in (0..3).map(|number| trials::play(&dealt(world, 3 * index + number))) {
            for id in game.player_ids() {
                let (player, chronicle) = (game.player(id), game.history().chronicle(id));
                founded[player.style as usize] += chronicle.founded.len();
                learnt[player.style as usize] += player.advances.len();
                chronicle
                    .attacked
                    .iter()
                    .for_each(|blow| struck[game.player(blow.rival).style as usize] += 1);
            }
        }
    }
    let foremost = |counts: [usize; 3]| Style::ALL.into_iter().max_by_key(|&style| counts[style as usize]);
    assert_eq!(
        [founded, learnt, struck].map(foremost),
        Style::ALL.map(Some),
        "{founded:?} {learnt:?} {struck:?}"
    );
}

#[test]
fn every_bot_has_a_city_by_turn_three() {
    let map = world(&classic(), Recipe { land: Some(40), ..recipe(40, 60, WorldStyle::Islands, 5) });
    let land = Vec::from_iter(map.size().positions().filter(|&tile| map.is_passable(tile)));
    for seed in 0..12 {
        // Any land at all, however poor or close to another start.
        let starts = land.iter().skip(seed).step_by(land.len() / 17).take(16).map(|&at| Marker::new(at, ""));
        let map = map.clone().with_markers(Markers { starts: starts.collect(), ..Markers::default() });
        let bots = [Controller::Bot(Strength::ALL[seed % 3]); 16];
        let mut game = Game::new(&setup(&map, &bots, seed as u64, &Config::default()));
        while game.turn() <= 3 {
            bot::play_turn(&mut game);
        }
        assert!(game.player_ids().all(|bot| game.view(bot).own_cities().next().is_some()), "seed {seed}");
    }
}

#[test]
fn bots_do_all_that_there_is_to_do_and_leave_no_hoard() {
    let mut happened = Vec::new();
    for number in 0..12 {
        let mut game = Game::new(&dealt(&WORLDS[number / 2], number));
        while game.ending().is_none() {
            happened.extend(bot::play_turn(&mut game).into_iter().map(|event| event.what));
        }
        for view in game.player_ids().filter(|&bot| !game.player(bot).is_out).map(|bot| game.view(bot)) {
            assert!(view.money() < 2 * view.budget().income() + view.price(Item::Festival), "game {number}");
        }
    }
    let has = |wanted: &dyn Fn(&Happening) -> bool| happened.iter().any(wanted);
    for item in Item::all().filter(|&item| item != Item::Building(Building::Walls)) {
        assert!(has(&|what| matches!(what, Happening::Bought(_, bought) if *bought == item)), "{item:?}");
    }
    assert!(has(&|what| *what == Happening::Cleaned) && has(&|what| matches!(what, Happening::Found(_))));
    assert!(has(&|what| matches!(what, Happening::Captured { .. })));
    assert!(has(&|what| matches!(what, Happening::PeaceMade { .. })));
}

#[test]
fn a_bot_learns_first_what_suits_its_land() {
    for (land, wanted) in [('.', "Farming"), ('h', "Mining"), ('~', "Fishing"), ('d', "Wells")] {
        let mut rows = vec![land.to_string().repeat(12) + "^......"; 11];
        rows[5].replace_range(5..6, "1");
        rows[5].replace_range(16..17, "2");
        let map = drawn(&Vec::from_iter(rows.iter().map(String::as_str)));
        let mut game = Game::new(&setup(&map, &[HARD; 2], 1, &Config::default()));
        while game.player(RED).advances.is_empty() {
            bot::play_turn(&mut game);
        }
        assert_eq!(game.config().advance(game.player(RED).advances[0]).unwrap().name, wanted);
    }
}

#[test]
fn builders_turn_on_a_runaway_leader_and_on_nobody_else() {
    let mut rows = vec![format!("{0}{1}{0}", ".".repeat(9), "a".repeat(9)); 11];
    for (at, start) in [(4, "1"), (13, "2"), (22, "3")] {
        rows[5].replace_range(at..=at, start);
    }
    let map = drawn(&Vec::from_iter(rows.iter().map(String::as_str)));
    // For each blow, whether it fell on a runaway leader.
    let blows = |runaway: &str| {
        let mut setup = setup(&map, &[HARD; 3], 1, &figures(&[("runaway: 125", runaway)]));
        setup.seats_mut().iter_mut().for_each(|seat| seat.style = Style::Builder);
        let (mut game, mut blows) = (Game::new(&setup), Vec::new());
        while game.ending().is_none() {
            let leader = game.player_ids().find(|&player| game.view(player).is_runaway(player));
            blows.extend(bot::play_turn(&mut game).iter().filter_map(|event| match event.what {
                Happening::Fought { enemy, .. } => Some(Some(enemy) == leader),
                _ => None,
            }));
        }
        blows
    };
    assert!(blows("runaway: 110").contains(&true));
    assert!(blows("runaway: 9000").is_empty());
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
    let mut setup = setup(
        &map,
        &[HARD, Controller::Bot(Strength::Easy)],
        1,
        &figures(&[("underdog: 85", "underdog: 0")]),
    );
    setup.seats_mut()[0].style = Style::Raider;
    let game = trials::play(&setup);
    assert_eq!([game.owner(at(2, 10)), game.owner(at(2, 20))], [Some(RED); 2]);
}

#[test]
fn a_bot_plays_the_same_whatever_lies_where_it_has_not_looked() {
    let map = trials::with_starts(world(&classic(), recipe(30, 50, WorldStyle::Pangaea, 1)), 2);
    // Where ruins lie depends on the land round the starts, seen or not.
    let config = figures(&[("steps: [5, 7, 9, 12]", "steps: []")]);
    let opening = |map: &Map| {
        let (mut game, mut events) = (Game::new(&setup(map, &[HARD; 2], 5, &config)), Vec::new());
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

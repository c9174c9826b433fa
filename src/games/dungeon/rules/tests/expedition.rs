//! Expeditions, and what follows a win.

use super::players::{Player, Style};
use crate::base::Config;
use crate::games::dungeon::rules::fixtures::{config, drawn, drawn_level, play_safely};
use crate::games::dungeon::rules::{
    Action, BestResults, DungeonConfig, Ending, Event, Game, Refusal, Save, Setup, Wanted, Ware,
};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Position;

fn shoot(game: &mut Game, direction: Direction, caves: usize) -> Vec<Event> {
    game.apply(Action::Shoot { direction, caves }).unwrap()
}

fn play(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.apply(action).unwrap();
    }
}

#[test]
fn deducing_outlasts_shooting_ahead_and_crooked_shots_outlast_both() {
    let config = config();
    let [blunt, deducing, crooked] = [Style::Blunt, Style::Deducing, Style::Crooked].map(|style| {
        let games = (0..16).map(|seed| Game::new(Setup::expedition(seed, &config).unwrap()));
        games.map(|game| Player::play(game, style, 14).setup().depth().unwrap()).sum::<usize>()
    });
    println!("Mean levels: {:.1?}", [blunt, deducing, crooked].map(|levels| levels as f64 / 16.0));
    assert!(
        blunt < deducing && 2 * blunt < crooked && 3 * deducing < 2 * crooked,
        "{blunt} {deducing} {crooked}"
    );
}

#[test]
fn shooting_ahead_still_wins_the_specified_game() {
    let config = config();
    let games = (0..50).map(|seed| Game::new(Setup::new(config.settings, seed, &config).unwrap()));
    let wins = games.filter(|game| Player::play(game.clone(), Style::Blunt, 1).ending() == Some(Ending::Won));
    assert!(wins.count() >= 48);
}

#[test]
fn levels_grow_can_be_won_with_two_arrows_and_have_nothing_behind_their_stairs() {
    let config = config();
    for seed in 0..20 {
        let first = Setup::expedition(seed, &config).unwrap();
        for depth in [1, 2, 7, 20, 1000] {
            let level = first.at_depth(depth).unwrap();
            assert!(
                level.layout.cut_off() == 0
                    && level.settings.otyughs >= first.settings.otyughs + depth.min(20) / 3
            );
            let mut game = Game::new(level);
            game.pack.arrows = 2;
            play_safely(&mut game);
            assert_eq!((game.is_at_exit(), game.ending()), (true, None));
        }
    }
}

#[test]
fn a_miss_draws_otyughs_towards_the_noise_but_not_the_guard() {
    let lines = ["S-.-.-O-.-E", "  | | | |", "  . . . ."];
    let lairs =
        |game: &Game| Vec::from_iter((0..6).filter(|&column| game.room(Position::new(0, column)).is_lair()));
    let mut single = Game::new(drawn(&lines));
    shoot(&mut single, East, 1);
    assert_eq!(lairs(&single), [3, 5]);

    let mut game = Game::new(drawn_level(&lines));
    play(&mut game, &[Action::Move(East), Action::Move(West)]);
    assert!(shoot(&mut game, East, 1).contains(&Event::Stirred));
    assert!(lairs(&game) == [2, 5] && game.visit(Position::new(0, 1)).unwrap().stale);
    assert!(shoot(&mut game, East, 1).contains(&Event::Sighted(Position::new(0, 1))));
    shoot(&mut game, East, 2);
    assert_eq!(lairs(&game), [2, 5], "it never walks into the player");
}

#[test]
fn only_a_hit_from_afar_leaves_an_arrow() {
    for (lines, arrows) in [(["S-E"], 1), (["S-.-E"], 2)] {
        let mut game = Game::new(drawn_level(&lines));
        shoot(&mut game, East, 1);
        shoot(&mut game, East, 1);
        while game.apply(Action::Move(East)).is_ok() {}
        game.apply(Action::UseExit).unwrap();
        assert_eq!(game.pack().arrows, arrows);
    }
}

#[test]
fn treasure_buys_from_the_trader_and_the_pack_goes_down() {
    let mut game = Game::new(drawn_level(&["S-E"]));
    assert_eq!(
        [Action::UseExit, Action::Descend].map(|action| game.apply(action)),
        [Err(Refusal::NoStairs), Err(Refusal::NoTrader)]
    );
    game.pack.worth = 1200;
    play_safely(&mut game);
    play(
        &mut game,
        &[Action::UseExit, Action::Buy(Ware::Shield), Action::Buy(Ware::Map), Action::Buy(Ware::Arrow)],
    );
    assert_eq!(game.apply(Action::Buy(Ware::Map)), Err(Refusal::Carried(Ware::Map)));
    assert_eq!(game.apply(Action::Buy(Ware::Arrow)), Err(Refusal::TooDear { price: 250, purse: 50 }));
    assert_eq!(game.apply(Action::Move(West)), Err(Refusal::WithTrader));
    let pack = game.pack();
    game.apply(Action::Descend).unwrap();
    assert_eq!((game.setup().depth(), game.pack(), game.kills()), (Some(2), pack, 1));
    assert!(game.knows(game.end()) && game.visit(game.end()).is_none());
}

#[test]
fn a_shield_saves_the_player_once() {
    let mut game = Game::new(drawn_level(&["S-E"]));
    game.pack.shield = true;
    assert_eq!(game.apply(Action::Move(East)), Ok(vec![Event::Moved(East), Event::Repelled]));
    assert_eq!(game.player(), game.start());
    game.apply(Action::Move(East)).unwrap();
    assert_eq!(game.ending(), Some(Ending::Eaten));
}

#[test]
fn a_winner_can_fetch_what_lies_behind_the_end_cave() {
    let mut game = Game::new(drawn(&["S-E-.", "  | |", ".-$ ."]));
    assert_eq!(game.apply(Action::ExploreOn), Err(Refusal::NothingBeyond));
    play_safely(&mut game);
    assert_eq!(game.places_beyond(), Some(4));
    play(&mut game, &[Action::ExploreOn, Action::Move(South), Action::Take(Wanted::Treasure)]);
    assert_eq!(game.apply(Action::UseExit), Err(Refusal::NoExit));
    play(&mut game, &[Action::Move(North), Action::UseExit]);
    assert_eq!((game.ending(), game.pack().worth, game.places_beyond()), (Some(Ending::Left), 123, None));
}

#[test]
fn a_save_resumes_exactly_or_else_at_the_top_of_its_level() {
    let mut game = Game::new(Setup::expedition(3, &config()).unwrap());
    assert_eq!(game.save(), None);
    play_safely(&mut game);
    play(&mut game, &[Action::UseExit, Action::Descend]);
    let exit = game.maze().exits(game.player()).iter().next().unwrap();
    shoot(&mut game, exit, 5);
    let text = ron::to_string(&game.save().unwrap()).unwrap();
    let resume = |text: &str| Game::resume(&ron::from_str::<Save>(text).unwrap(), &config());
    assert_eq!(resume(&text).as_ref(), Some(&game));
    let afresh = resume(&text.replace("seed:3", "seed:4")).unwrap();
    assert_eq!((afresh.setup().depth(), afresh.pack().arrows), (Some(2), game.pack().arrows + 1));
    assert_eq!(resume(&text.replace("depth:2", "depth:0")), None);
}

#[test]
fn results_rank_by_depth_and_keep_the_richest_win() {
    let (config, mut results) = (config(), BestResults::default());
    let mut record = |depth| {
        let mut game = Game::new(Setup::expedition(1, &config).unwrap().at_depth(depth).unwrap());
        game.apply(Action::GiveUp).unwrap();
        results.record(&game).unwrap_or_default()
    };
    assert!(
        record(1).is_empty()
            && record(3).contains("best")
            && record(2).contains("place 2")
            && record(3).is_empty()
    );
    let verdicts = [50, 20, 70].map(|worth| {
        let mut game = Game::new(drawn(&["S-E"]));
        game.pack.worth = worth;
        play_safely(&mut game);
        results.record(&game).is_some()
    });
    let tables = results.tables();
    assert_eq!(
        (verdicts, tables[1].rows.len(), tables[1].rows[1][0].as_str()),
        ([true, false, true], 2, "70")
    );
}

#[test]
fn a_mistake_in_the_figures_is_pointed_at() {
    const FILE: &str = "dungeon-expedition.ron";
    let text = Config::default().file(FILE).unwrap().text().to_owned();
    for (right, wrong) in
        [("earshot: 4", "earshot: 40"), ("(first: 5,", "(first: 1,"), ("most: 16", "most: 6")]
    {
        let report =
            DungeonConfig::load(&Config::with_file(FILE, &text.replacen(right, wrong, 1))).unwrap_err();
        assert!(report.problems()[0].excerpt().unwrap().contains(wrong), "{report}");
    }
}

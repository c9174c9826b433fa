use super::*;
use crate::empire::{self, Game, bot};
use crate::world::Team;

const LOPSIDED: [&str; 5] =
    ["a.a.a...........", ".a.a.a..........", "a.1.a........2..", ".a.a.a..........", "a.a.a..........."];

fn played(map: &Map, config: &Config, games: usize, seed: u64) -> Playtest {
    let playtest = Playtest::new(map, &EmpireJudge::load(config).unwrap(), seed).unwrap();
    playtest.run(games, &Progress::default()).unwrap();
    playtest
}

#[test]
fn a_verdict_is_kept_and_turns_stale_with_all_that_changes_the_games() {
    let (map, config) = (drawn(&LOPSIDED), quick_config(9));
    let found = verdict(&map, &config, &Progress::default()).unwrap();
    let kept = found.stored_in(&map);
    assert_eq!(current_verdict(&kept, &config), Some(found.clone()));
    let renamed = with(&kept, |markers| markers.starts[0] = Marker::new(markers.starts[0].position, "Red"));
    assert_eq!(current_verdict(&renamed, &config), Some(found.clone()));

    let mut painted = kept.clone();
    painted.set(at(0, 9), tile(&classic(), "hills"));
    let changes: [fn(&mut Markers); 3] = [
        |markers| markers.starts[1].position.row += 1,
        |markers| markers.tiling.wrap.x = true,
        |markers| markers.teams = vec![Team::new(vec![0, 1], "")],
    ];
    for changed in changes.map(|change| with(&kept, change)).into_iter().chain([painted]) {
        assert_eq!(
            (current_verdict(&changed, &config), Verdict::stored(&changed)),
            (None, Some(found.clone()))
        );
    }
    assert_eq!(current_verdict(&kept, &quick_config(10)), None);
    assert_eq!(
        Verdict::stored(&with(&kept, |markers| markers.verdict = Some("empire fairness=2".to_owned()))),
        None
    );
}

#[test]
fn the_word_fair_takes_enough_games_and_even_wins() {
    let graded = |figures: &str, wins: &str| {
        let line = format!("empire {figures} games=9 seed=1 scores=1/1 wins={wins} digest=0");
        Verdict::stored(&with(&drawn(&LOPSIDED), |markers| markers.verdict = Some(line))).unwrap().headline()
    };
    assert_eq!(graded("fairness=0.93 range=0.9/0.97", "0.9/1.1"), "Fair in Empire: 93%");
    assert_eq!(graded("fairness=0.93 range=0.9/0.97", "0.4/1.6"), "Nearly fair in Empire: 93%");
    assert_eq!(graded("fairness=0.8996 range=0.87/0.93", "1/1"), "Nearly fair in Empire: 89%");
    assert_eq!(graded("fairness=0.99 range=0.7/1", "1/1"), "Too early to tell in Empire: 99%");
    assert_eq!(graded("fairness=0.3 range=0.1/0.6", "0/2"), "Uneven in Empire: 30%");
}

#[test]
fn a_seed_gives_the_same_games_in_any_order_and_each_can_be_played_again() {
    let (map, config) = (drawn(&LOPSIDED), quick_config(12));
    let (whole, in_parts) = (played(&map, &config, 9, 1), played(&map, &config, 4, 1));
    assert_eq!(in_parts.run(9, &Progress::default()).unwrap(), whole.results());
    let setups = Vec::from_iter((0..9).map(|number| whole.replay(number).unwrap()));
    assert_eq!([0, 3, 6].map(|number| setups[number].turns), [12, 8, 16]);
    for round in setups.chunks(3) {
        assert!(
            empire::Style::ALL.iter().all(|style| round.iter().any(|setup| setup.seats()[1].style == *style))
        );
    }
    let mut game = Game::new(&setups[4]);
    while game.ending().is_none() {
        bot::play_turn(&mut game);
    }
    assert!(
        game.player_ids()
            .map(|player| game.score(player).total() as f64)
            .eq(whole.results().games()[4].scores.iter().copied())
    );
}

#[test]
fn the_better_land_wins_and_holds_its_own_side() {
    let results = played(&drawn(&LOPSIDED), &quick_config(30), 12, 1).results();
    assert!(results.starts()[0].share > 0.6 && results.fairness() < 0.85, "{:?}", results.starts());
    assert!(matches!(results.usual_holder(at(2, 2)), Some((0, 0.8..=1.0))));
}

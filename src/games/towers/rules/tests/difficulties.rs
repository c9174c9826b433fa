//! The difficulties, their bonuses, endless play, and the balance between the towers.

use super::player::{MIXED, Player};
use super::{Arc, build, drill, fight_wave, run, shipped};
use crate::base::Config;
use crate::games::towers::rules::{
    Action, Aim, Bonus, Difficulty, Event, Game, Mode, Outcome, Refusal, Setup, TowersConfig,
};
use crate::grid::Position;

const GRUBS: &str = r#"ticks: 40, enemies: {"simple": 4}"#;

/// A build order that never buys a Pulse or a Storm Tower.
const BLIND: &[&str] = &["missile", "energy", "simple", "simple", "energy"];

/// Purchases in order: a row, a column, and a tower to build or the place of an upgrade.
const PLAN: &str = "34:missile 12:energy 02:simple 02+0 02+2 22:simple 34+0 32:missile 44:simple 42:simple \
    54:pulse 24:simple 42+3 14:simple 42+0 12+0 54+0 54+1 22+0 42+2 34+1 02+1 14+0 42+1 44+3 14+2 32+0 24+3 \
    24+0 44+0 12+2 12+1 32+2 32+1 34+2 22+2 54+2 22+1 14+1 44+2 24+1 22+3 02+3 32+3 14+3 54+3 24+2 35:storm \
    15:missile 55:simple 36:simple 35+3 56:missile 36+0 44+1 35+2 15+3 56+0 35+0 45:missile 15+2 56+1 15+0 \
    55+0 15+1 36+2 34+3 35+1 36+1 45+0 55+2 45+2 36+3 45+1 55+3 56+2 45+3 46:energy 56+3 55+1 46+0";

fn mode(difficulty: Difficulty) -> Mode {
    Mode { difficulty, endless: false }
}

fn classic(difficulty: Difficulty) -> Game {
    Game::in_mode(Setup::classic(shipped(), 1), mode(difficulty))
}

fn drill_on(difficulty: Difficulty, groups: &[&str]) -> Game {
    let mut game = drill(groups);
    game.apply(Action::SetMode(mode(difficulty))).unwrap();
    game
}

#[test]
fn the_blind_build_order_wins_only_the_specified_game() {
    let outcomes = Difficulty::ALL.map(|difficulty| {
        let mut game = classic(difficulty);
        Player::new(BLIND).play(&mut game);
        game.outcome().unwrap()
    });
    assert_eq!(outcomes, [Outcome::Won, Outcome::Lost, Outcome::Lost]);
}

#[test]
fn the_same_player_wins_on_hard_with_a_pulse_and_a_storm_tower() {
    let mut game = classic(Difficulty::Hard);
    Player::new(MIXED).play(&mut game);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_plan_with_all_five_towers_wins_on_brutal() {
    let mut game = classic(Difficulty::Brutal);
    let purchase = |step: &str| {
        let digit = |place: usize| step[place..=place].parse().unwrap();
        match &step[2..3] {
            ":" => super::tower(&game, &step[3..], digit(0), digit(1)),
            _ => Action::Upgrade { cell: Position::new(digit(0), digit(1)), upgrade: digit(3) },
        }
    };
    let plan: Vec<Action> = PLAN.split(' ').map(purchase).collect();
    let mut plan = plan.into_iter().peekable();
    while game.outcome().is_none() {
        while plan.next_if(|&purchase| game.apply(purchase).is_ok()).is_some() {}
        fight_wave(&mut game);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

/// This holds for any board and any plan, as it counts only the enemies that neither kind can hurt at all.
#[test]
fn brutal_beats_every_pair_of_towers() {
    let config = shipped();
    let enemies: Vec<_> =
        (1..=20).flat_map(|wave| config.roll_call(wave, mode(Difficulty::Brutal))).collect();
    for (one, other) in
        config.towers.iter().flat_map(|one| config.towers.iter().map(move |other| (one, other)))
    {
        let immune = enemies
            .iter()
            .filter(|(kind, _)| [one, other].iter().all(|tower| kind.resistance(tower.weapon.harm) == 100));
        let lives: u32 = immune.map(|&(kind, count)| kind.lives * count as u32).sum();
        assert!(
            lives >= config.on_map.lives.most.max(config.classic.lives),
            "{} and {}",
            one.name,
            other.name
        );
    }
}

/// The lives lost to `group`, as healthy as in `wave` on Brutal, with 280 coins spent on the `kind`th tower.
fn lives_lost(config: &TowersConfig, group: &str, wave: usize, kind: usize) -> u32 {
    let mut drill = config.clone();
    for enemy in &mut drill.enemies {
        Arc::make_mut(enemy).health = config.health(enemy, wave, Difficulty::Brutal);
    }
    drill.waves = vec![ron::from_str(&format!("[({group})]")).unwrap()];
    (drill.classic.coins, drill.classic.lives) = (280, 1000);
    let mut game = Game::new(Setup::classic(Arc::new(drill), 1));
    // Missiles stand back from the route, and the others line it.
    let rows = if config.towers[kind].code == "missile" { [3, 4] } else { [2, 0] };
    let plots = rows.map(|row| [3, 4, 2, 5, 1, 6].map(|column| Position::new(row, column))).concat();
    let upgrades =
        (0..2).flat_map(|upgrade| plots.iter().map(move |&cell| Action::Upgrade { cell, upgrade }));
    for purchase in plots.iter().map(|&cell| Action::Build { kind, cell }).chain(upgrades) {
        game.apply(purchase).ok();
    }
    fight_wave(&mut game);
    1000 - game.lives()
}

#[test]
fn every_tower_is_the_best_buy_against_something() {
    let config = shipped();
    for (best, group, wave) in [
        ("simple", r#"ticks: 80, enemies: {"wisp": 2}"#, 5),
        ("missile", r#"ticks: 100, enemies: {"golem": 2}"#, 11),
        ("pulse", r#"ticks: 14, enemies: {"mite": 24}"#, 7),
        ("energy", r#"ticks: 600, enemies: {"armoured": 3}"#, 19),
        ("storm", r#"ticks: 156, enemies: {"armoured": 12}"#, 12),
    ] {
        let losses = config
            .towers
            .iter()
            .enumerate()
            .map(|(kind, tower)| (lives_lost(&config, group, wave, kind), &tower.code));
        let mut losses = Vec::from_iter(losses);
        losses.sort();
        assert!(losses[0].1 == best && losses[0].0 < losses[1].0, "{best}: {losses:?}");
    }
}

#[test]
fn selling_the_end_of_a_wall_costs_score_on_normal_and_turns_nobody_on_the_others() {
    for (difficulty, coins, turns) in
        [(Difficulty::Normal, 16, true), (Difficulty::Hard, 10, false), (Difficulty::Brutal, 5, false)]
    {
        let mut game = drill_on(difficulty, &[GRUBS, r#"ticks: 0, enemies: {"armoured": 1}"#, GRUBS]);
        let wall = [0, 1, 2, 3, 4].map(|row| build(&mut game, "simple", row, 3));
        fight_wave(&mut game);
        let (route, score) = (game.route(), game.score());
        game.apply(Action::NextWave).unwrap();
        run(&mut game, 40);
        game.apply(Action::SetPaused(true)).unwrap();
        assert_eq!(game.apply(Action::Sell(wall[0])), Ok(vec![Event::Sold { cell: wall[0], coins }]));
        assert_eq!((game.route() != route, game.score() < score), (turns, turns), "{difficulty:?}");

        game.apply(Action::SetPaused(false)).unwrap();
        run(&mut game, 400);
        assert!(game.rubble().is_empty() && game.route().len() < route.len());
        assert_eq!(game.sale(&game.towers()[&wall[1]]).coins, 16, "between waves");
    }
}

#[test]
fn an_early_wave_pays_once_it_is_beaten_without_loss() {
    for (difficulty, coins) in [(Difficulty::Normal, 0), (Difficulty::Hard, 5 + 10)] {
        let mut game = drill_on(difficulty, &[GRUBS, GRUBS, GRUBS]);
        assert_eq!(game.early_bonus(), Bonus::default());
        game.apply(Action::NextWave).unwrap();
        let is_reward = |event: &Event| matches!(event, Event::Rewarded(_));
        assert!(!fight_wave(&mut game.clone()).iter().any(is_reward));
        for column in 1..4 {
            build(&mut game, "energy", 2, column);
        }
        assert_eq!(fight_wave(&mut game).last(), Some(&Event::Rewarded(Bonus { coins, score: 10 })));
    }
}

#[test]
fn a_win_scores_its_lives_and_may_go_on_until_the_keep_falls() {
    let mut game = drill(&[GRUBS]);
    assert_eq!(game.apply(Action::PlayOn), Err(Refusal::NotWon));
    build(&mut game, "missile", 4, 2);
    fight_wave(&mut game);
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), 20 + 20 * 25));
    game.apply(Action::PlayOn).unwrap();
    assert_eq!((game.score(), game.apply(Action::SetMode(Mode::default()))), (20, Err(Refusal::Begun)));
    while game.outcome().is_none() {
        fight_wave(&mut game);
    }
    assert!(game.outcome() == Some(Outcome::Lost) && game.wave() > 10);
}

#[test]
fn endless_play_repeats_the_last_waves_and_outgrows_a_winning_player() {
    let (config, endless) = (shipped(), Mode { endless: true, ..Mode::default() });
    assert_eq!(
        [21, 25, 26].map(|wave| config.wave(wave, endless)),
        [16, 20, 16].map(|wave| config.wave(wave, endless))
    );
    let mut game = Game::in_mode(Setup::classic(config, 1), endless);
    Player::new(MIXED).play(&mut game);
    assert!((21..40).contains(&game.wave()), "{}", game.wave());
}

#[test]
fn a_tower_shoots_the_target_of_its_choice() {
    // The Queen is the strongest and the slowest, the Runner the weakest and the fastest.
    for (aim, hit) in
        [(Aim::First, "runner"), (Aim::Last, "queen"), (Aim::Strongest, "queen"), (Aim::Weakest, "runner")]
    {
        let mut game = drill(&[r#"ticks: 0, enemies: {"queen": 1, "simple": 1, "runner": 1}"#]);
        game.apply(Action::NextWave).unwrap();
        run(&mut game, 6);
        let cell = build(&mut game, "simple", 0, 1);
        game.apply(Action::SetAim { cell, aim }).unwrap();
        run(&mut game, 8);
        let wounded = game.enemies().iter().filter(|enemy| enemy.health_share() < 1.0);
        assert_eq!(Vec::from_iter(wounded.map(|enemy| enemy.kind().code.as_str())), [hit], "{aim:?}");
    }
}

#[test]
fn a_released_copy_of_the_figures_gets_the_difficulties() {
    let released = include_str!("../../../../../tests/fixtures/config-1/towers.ron");
    let config = TowersConfig::load(&Config::with_file(TowersConfig::FILE, released)).unwrap();
    assert!(config.roll_call(8, mode(Difficulty::Brutal)).iter().any(|(kind, _)| kind.code == "golem"));
}

#[test]
fn a_mistake_in_the_difficulties_is_reported_on_its_line() {
    const FILE: &str = "towers-difficulties.ron";
    let text = Config::default().file(FILE).unwrap().text().to_owned();
    for (right, wrong, cause) in [
        (r#"{"wisp": 9}"#, r#"{"wips": 9}"#, r#"did you mean "wisp"?"#),
        ("refund_percent: 25", "refund_percent: 125", "expected 0 to 100"),
        ("repeats: 5", "repeats: 0", "1 to 200"),
        ("lives: 3,", r#"carries: (enemy: "golem", count: 1),"#, "not listed above"),
    ] {
        let report =
            TowersConfig::load(&Config::with_file(FILE, &text.replacen(right, wrong, 1))).unwrap_err();
        let problem = &report.problems()[0];
        assert!(problem.message().contains(cause) && problem.excerpt().unwrap().contains(wrong), "{report}");
    }
}

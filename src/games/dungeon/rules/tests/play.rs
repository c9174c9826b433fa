//! Each rule of play, in a maze drawn for it.

use crate::games::dungeon::rules::fixtures::drawn;
use crate::games::dungeon::rules::{
    Action, Ending, Event, Game, Gem, Impact, Pack, Refusal, Setup, Smell, Wanted,
};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Position;

fn game(lines: &[&str]) -> Game {
    Game::new(drawn(lines))
}

fn walk(game: &mut Game, directions: &[Direction]) {
    for &direction in directions {
        game.apply(Action::Move(direction)).unwrap();
    }
}

fn shoot(game: &mut Game, direction: Direction, caves: usize) -> Impact {
    match game.apply(Action::Shoot { direction, caves }).unwrap()[1] {
        Event::Struck(impact) => impact,
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn an_arrow_follows_bends_and_counts_no_tunnels() {
    let mut game = game(&["S-. E", "  | |", "  .-."]);
    let events = game.apply(Action::Shoot { direction: East, caves: 1 }).unwrap();
    let Event::Shot { flight, .. } = &events[0] else { panic!("{events:?}") };
    assert_eq!(Vec::from_iter(flight.trail.steps.iter().map(|step| step.0)), [East, South, East, North]);
    assert_eq!(events[1], Event::Struck(Impact::Wound));
}

#[test]
fn an_arrow_crosses_a_cave_in_a_straight_line() {
    assert_eq!(shoot(&mut game(&["S-.-E", "  |", "  ."]), East, 2), Impact::Wound);
}

#[test]
fn an_arrow_cannot_turn_in_a_cave() {
    assert_eq!(shoot(&mut game(&["O-.-E", "  |", "  S"]), North, 2), Impact::Wall);
}

#[test]
fn an_arrow_hits_only_at_its_exact_distance() {
    let lines = ["S-.-O-.-E", "  | | |", "  . . ."];
    let impacts = [1, 2, 3, 4, 5].map(|caves| shoot(&mut game(&lines), East, caves));
    assert_eq!(impacts, [Impact::Floor, Impact::Wound, Impact::Floor, Impact::Wound, Impact::Wall]);
}

#[test]
fn an_arrow_stopped_short_in_a_lair_hits_nothing() {
    let mut game = game(&["S-E"]);
    assert_eq!([2, 1].map(|caves| shoot(&mut game, East, caves)), [Impact::Wall, Impact::Wound]);
}

#[test]
fn arrows_smells_and_feet_cross_a_wrapped_edge() {
    let mut game = game(&["S . E-"]);
    assert_eq!(game.smell(), Smell::Strong);
    assert_eq!([1, 1].map(|caves| shoot(&mut game, West, caves)), [Impact::Wound, Impact::Kill]);
    walk(&mut game, &[West]);
    assert_eq!((game.player(), game.ending()), (Position::new(0, 2), Some(Ending::Won)));
}

#[test]
fn an_arrow_that_comes_back_harms_nobody() {
    let mut game = game(&["E-S-.", "  | |", "  .-."]);
    assert_eq!((shoot(&mut game, East, 1), game.ending()), (Impact::Floor, None));
    assert_eq!(shoot(&mut game, South, 2), Impact::Wound, "it comes in from the east and flies on west");
}

#[test]
fn two_hits_kill_and_the_dead_do_not_smell() {
    let mut game = game(&["S-E"]);
    assert_eq!((shoot(&mut game, East, 1), game.smell()), (Impact::Wound, Smell::Strong));
    let shot = Action::Shoot { direction: East, caves: 1 };
    assert_eq!(game.apply(shot).unwrap()[1..], [Event::Struck(Impact::Kill), Event::Smelt(Smell::Fresh)]);
    assert_eq!(game.apply(shot).unwrap()[1..], [Event::Struck(Impact::Floor), Event::RanOut]);
    assert_eq!(game.apply(shot), Err(Refusal::NoArrows));
}

#[test]
fn smell_goes_by_the_moves_to_each_otyugh() {
    let cases: [(&[&str], Smell); 6] = [
        (&["S-E"], Smell::Strong),
        (&["S-.-E"], Smell::Faint),
        (&["S-.-.-E"], Smell::Fresh),
        (&["O-.-S-.-E"], Smell::Strong),
        (&["S E", "| |", ".-."], Smell::Fresh),
        (&["S-.", "| |", ".-O-.-E"], Smell::Faint),
    ];
    for (lines, smell) in cases {
        assert_eq!(game(lines).smell(), smell, "{lines:?}");
    }
}

#[test]
fn a_healthy_otyugh_eats_the_player_even_in_the_end_cave() {
    let mut game = game(&["S-E"]);
    assert_eq!(game.apply(Action::Move(East)).unwrap(), [Event::Moved(East), Event::Ended(Ending::Eaten)]);
    assert_eq!(game.apply(Action::Move(West)), Err(Refusal::Over));
}

#[test]
fn half_of_the_players_get_past_a_wounded_otyugh() {
    for (lines, survival) in [(["S-E"], Some(Ending::Won)), (["S-O E"], None)] {
        let setup = drawn(&lines);
        let endings = (0..1000).map(|luck| {
            let mut game = Game::new(Setup { luck, ..setup.clone() });
            shoot(&mut game, East, 1);
            walk(&mut game, &[East]);
            game.ending()
        });
        let (lived, died): (Vec<_>, Vec<_>) = endings.partition(|&ending| ending == survival);
        assert!((450..550).contains(&lived.len()) && died.iter().all(|&end| end == Some(Ending::Eaten)));
    }
}

#[test]
fn things_are_taken_by_kind_and_only_once() {
    let mut game = game(&["S-$ E"]);
    walk(&mut game, &[East]);
    game.apply(Action::Take(Wanted::Gem(Gem::Ruby))).unwrap();
    assert_eq!(game.pack(), Pack { arrows: 3, gems: [0, 1, 0], worth: 20, ..Pack::default() });
    game.apply(Action::Take(Wanted::Treasure)).unwrap();
    assert_eq!(game.look()[0].to_string(), "You are in a cave with an exit west. You see an arrow.");
    game.apply(Action::Take(Wanted::Everything)).unwrap();
    assert_eq!(game.pack().to_string(), "4 arrows, and treasure worth 123: 1 diamond, 1 ruby and 1 sapphire");
    assert_eq!(game.apply(Action::Take(Wanted::Arrow)), Err(Refusal::Missing(Wanted::Arrow)));
}

#[test]
fn the_winner_gets_the_treasure_of_the_end_cave() {
    let mut game = game(&["S-E"]);
    game.layout.rooms[Position::new(0, 1)].gems = [0, 70, 0];
    assert_eq!([1, 1].map(|caves| shoot(&mut game, East, caves))[1], Impact::Kill);
    walk(&mut game, &[East]);
    assert_eq!((game.pack().worth, game.record().as_str()), (70, "1 move, 1 Otyugh killed"));
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = game(&["S-E"]);
    let before = game.clone();
    for (action, refusal) in [
        (Action::Move(North), Refusal::Wall(North)),
        (Action::Shoot { direction: West, caves: 1 }, Refusal::Wall(West)),
        (Action::Shoot { direction: East, caves: 0 }, Refusal::OutOfRange { longest: 5 }),
        (Action::Shoot { direction: East, caves: 6 }, Refusal::OutOfRange { longest: 5 }),
        (Action::Take(Wanted::Everything), Refusal::Missing(Wanted::Everything)),
    ] {
        assert_eq!(game.apply(action), Err(refusal));
        assert_eq!(game, before);
    }
}
